/* Writes a circuit's constraints out as rows of variables.
 *
 * A row starts as one node of weight 1. The latest node that has a weight passes it on to its terms, which
 * are all earlier, so each node is met once however many paths lead to it. A sum that has been a row before
 * passes its weight straight to that row's variables, which keeps a long chain of sums from being walked
 * again.
 */
#include "circuit/graph.h"
#include "core/os.h"
#include "protocols/r1cs/r1cs.h"

typedef struct {
    element weight;
    uint32_t row; /* plus one, or 0 */
    bool is_waiting;
} node_state;

typedef struct {
    const thimble_circuit *circuit;
    thimble_r1cs *r1cs;
    node_state *states;
    uint32_t *node_of_variable;
    uint32_t *heap; /* of the waiting nodes, latest on top */
    size_t waiting;
} writer;

static void push(writer *w, uint32_t index)
{
    size_t at = w->waiting++;

    for (; at > 0 && w->heap[(at - 1) / 2] < index; at = (at - 1) / 2)
        w->heap[at] = w->heap[(at - 1) / 2];
    w->heap[at] = index;
}

static uint32_t pop(writer *w)
{
    const uint32_t top = w->heap[0], last = w->heap[--w->waiting];
    size_t at = 0;

    for (size_t child = 1; child < w->waiting; at = child, child = 2 * at + 1) {
        child += child + 1 < w->waiting && w->heap[child + 1] > w->heap[child];
        if (w->heap[child] < last)
            break;
        w->heap[at] = w->heap[child];
    }
    w->heap[at] = last;
    return top;
}

static void add_weight(writer *w, uint32_t index, const element *weight, const uint64_t *factor)
{
    node_state *state = &w->states[index];

    if (index == ZERO_NODE)
        return;
    if (!state->is_waiting) {
        state->is_waiting = true;
        state->weight = ELEMENT_ZERO;
        push(w, index);
    }
    element_accumulate(&w->circuit->field, &state->weight, weight->limb, factor);
}

/* Pass a node's weight on, or write its term if it is a variable. */
static thimble_status settle(writer *w, uint32_t index)
{
    const thimble_circuit *c = w->circuit;
    const node *n = node_at(c, index);
    node_state *state = &w->states[index];

    state->is_waiting = false;
    if (element_is_zero(&c->field, state->weight))
        return THIMBLE_OK;
    if (index == ONE_NODE || n->role != NO_ROLE)
        return thimble_r1cs_add_term(w->r1cs, index == ONE_NODE ? 0 : variable_of(c, n), state->weight.limb);
    if (n->kind == NODE_CONSTANT) {
        add_weight(w, ONE_NODE, &state->weight, coefficient_at(&c->coefficients, n->first));
    } else if (state->row > 0) {
        const r1cs_row row = r1cs_row_at(w->r1cs, state->row - 1);

        for (const r1cs_term *t = row.terms; t < row.terms + row.count; t++)
            add_weight(w, w->node_of_variable[t->variable], &state->weight,
                       coefficient_at(&w->r1cs->coefficients, t->coefficient));
    } else {
        for (const term *t = term_at(c, n->first); t < term_at(c, (size_t)n->first + n->count); t++)
            add_weight(w, t->node, &state->weight, coefficient_at(&c->coefficients, t->coefficient));
    }
    return THIMBLE_OK;
}

static thimble_status write_row(writer *w, uint32_t index)
{
    const element one = element_one(&w->circuit->field);
    thimble_status status = THIMBLE_OK;

    add_weight(w, index, &one, one.limb);
    while (status == THIMBLE_OK && w->waiting > 0)
        status = settle(w, pop(w));
    w->states[index].row = (uint32_t)w->r1cs->starts.count;
    return status == THIMBLE_OK ? thimble_r1cs_end_row(w->r1cs) : status;
}

static thimble_status write_rows(writer *w)
{
    const thimble_circuit *c = w->circuit;
    thimble_status status = THIMBLE_OK;

    w->r1cs->variables = (uint32_t)thimble_circuit_variable_count(c);
    w->r1cs->outputs = c->role_counts[ROLE_OUTPUT];
    w->r1cs->public_inputs = c->role_counts[ROLE_PUBLIC];
    w->r1cs->secret_inputs = c->role_counts[ROLE_SECRET];
    w->node_of_variable[0] = ONE_NODE;
    for (uint32_t i = 0; i < c->nodes.count; i++) {
        w->states[i] = (node_state){0};
        if (node_at(c, i)->role != NO_ROLE)
            w->node_of_variable[variable_of(c, node_at(c, i))] = i;
    }
    for (size_t i = 0; status == THIMBLE_OK && i < c->constraints.count; i++) {
        for (size_t side = 0; status == THIMBLE_OK && side < ROWS_PER_CONSTRAINT; side++)
            status = write_row(w, constraint_at(c, i)->side[side]);
    }
    return status;
}

thimble_status thimble_circuit_r1cs(thimble_r1cs **out, const thimble_circuit *c)
{
    const size_t bytes_per_node = sizeof(node_state) + 2 * sizeof(uint32_t);
    thimble_status status = thimble_circuit_status(c);
    writer w = {.circuit = c};

    if (!out)
        return THIMBLE_ERR_ARGUMENT;
    *out = NULL;
    if (status != THIMBLE_OK)
        return status;
    if (c->nodes.count < PTRDIFF_MAX / bytes_per_node)
        w.states = thimble_os_allocate(c->nodes.count * bytes_per_node);
    if (!w.states)
        return THIMBLE_ERR_MEMORY;
    w.heap = (uint32_t *)(w.states + c->nodes.count);
    w.node_of_variable = w.heap + c->nodes.count;
    status = thimble_r1cs_new(&w.r1cs, &c->field);
    if (status == THIMBLE_OK)
        status = write_rows(&w);
    thimble_os_free(w.states);
    if (status == THIMBLE_OK)
        *out = w.r1cs;
    else
        thimble_r1cs_free(w.r1cs);
    return status;
}
