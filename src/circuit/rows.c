/* Writes a circuit's constraints out as rows of variables.
 *
 * A row starts as one node of weight 1. The latest node that has a weight passes it on to its terms, which
 * are all earlier, so each node is met once however many paths lead to it.
 *
 * Many rows may lead into one long chain or large tree of sums, such as a counter or a moving sum. So some of
 * the sums that have several users are first written out by themselves. Such a checkpoint passes its weight
 * straight to its variables. It is kept only if it passes over more sums than it has terms, so a row takes
 * time in proportion to the length of the sums that it uses.
 */
#include "circuit/graph.h"
#include "core/os.h"
#include "protocols/r1cs/r1cs.h"

/* Many sums may branch off just where a checkpoint is due. This ration keeps their cost linear. */
enum { STEPS_PER_NODE = 256 };

typedef struct {
    element weight;
    uint32_t checkpoint; /* its row plus one, or 0 */
    uint32_t sums;       /* between it and the checkpoints and variables, at most */
    uint32_t length;     /* of the sums that were last written out below it: the greatest */
    uint8_t users;       /* counted up to 2 */
    bool is_waiting;
} node_state;

typedef struct {
    const thimble_circuit *circuit;
    thimble_r1cs *checkpoints;
    node_state *states;
    uint32_t *node_of_variable;
    uint32_t *heap; /* of the waiting nodes, latest on top */
    size_t waiting;
    uint64_t steps; /* how often a weight has been passed on */
    uint32_t sums;  /* that the latest row went through */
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
    w->steps++;
    element_accumulate(&w->circuit->field, &state->weight, weight->limb, factor);
}

/* Pass a node's weight on, or write its term if it is a variable. */
static thimble_status settle(writer *w, thimble_r1cs *target, uint32_t index)
{
    const thimble_circuit *c = w->circuit;
    const node *n = node_at(c, index);
    node_state *state = &w->states[index];

    state->is_waiting = false;
    if (element_is_zero(&c->field, state->weight))
        return THIMBLE_OK;
    if (index == ONE_NODE || n->role != NO_ROLE)
        return thimble_r1cs_add_term(target, index == ONE_NODE ? 0 : variable_of(c, n), state->weight.limb);
    if (n->kind == NODE_CONSTANT) {
        add_weight(w, ONE_NODE, &state->weight, coefficient_at(&c->coefficients, n->first));
    } else if (state->checkpoint > 0) {
        const r1cs_row row = r1cs_row_at(w->checkpoints, state->checkpoint - 1);

        for (const r1cs_term *t = row.terms; t < row.terms + row.count; t++)
            add_weight(w, w->node_of_variable[t->variable], &state->weight,
                       coefficient_at(&w->checkpoints->coefficients, t->coefficient));
    } else {
        w->sums++;
        for (const term *t = term_at(c, n->first); t < term_at(c, (size_t)n->first + n->count); t++)
            add_weight(w, t->node, &state->weight, coefficient_at(&c->coefficients, t->coefficient));
    }
    return THIMBLE_OK;
}

static thimble_status write_terms(writer *w, thimble_r1cs *target, uint32_t index)
{
    const element one = element_one(&w->circuit->field);
    thimble_status status = THIMBLE_OK;

    w->sums = 0;
    add_weight(w, index, &one, one.limb);
    while (status == THIMBLE_OK && w->waiting > 0)
        status = settle(w, target, pop(w));
    return status;
}

/* For each sum, in order. */
static thimble_status make_checkpoint_if_due(writer *w, uint32_t index)
{
    const node *n = node_at(w->circuit, index);
    node_state *state = &w->states[index];

    state->sums = 1;
    for (size_t i = 0; i < n->count; i++) {
        const node_state *below = &w->states[term_at(w->circuit, n->first + i)->node];

        state->sums += MIN(below->sums, UINT32_MAX - state->sums);
        if (state->length < below->length)
            state->length = below->length;
    }
    if (state->users < 2 || state->sums / 2 <= state->length || w->steps > (uint64_t)index * STEPS_PER_NODE)
        return THIMBLE_OK;

    const size_t start = w->checkpoints->terms.count;
    const thimble_status status = write_terms(w, w->checkpoints, index);

    state->length = (uint32_t)(w->checkpoints->terms.count - start);
    state->sums = w->sums;
    if (status != THIMBLE_OK || state->length >= state->sums) {
        w->checkpoints->terms.count = start;
        return status;
    }
    state->checkpoint = (uint32_t)w->checkpoints->starts.count;
    state->sums = 0;
    return thimble_r1cs_end_row(w->checkpoints);
}

static void add_user(node_state *state)
{
    state->users += state->users < 2;
}

static void survey(writer *w)
{
    const thimble_circuit *c = w->circuit;

    w->node_of_variable[0] = ONE_NODE;
    for (uint32_t i = 0; i < c->nodes.count; i++) {
        const node *n = node_at(c, i);

        w->states[i] = (node_state){0};
        if (n->role != NO_ROLE)
            w->node_of_variable[variable_of(c, n)] = i;
        for (size_t j = 0; n->kind == NODE_SUM && j < n->count; j++)
            add_user(&w->states[term_at(c, n->first + j)->node]);
    }
    for (size_t i = 0; i < ROWS_PER_CONSTRAINT * c->constraints.count; i++)
        add_user(&w->states[constraint_at(c, i / ROWS_PER_CONSTRAINT)->side[i % ROWS_PER_CONSTRAINT]]);
}

static thimble_status write_rows(writer *w, thimble_r1cs *r1cs)
{
    const thimble_circuit *c = w->circuit;
    thimble_status status = THIMBLE_OK;

    r1cs->variables = (uint32_t)thimble_circuit_variable_count(c);
    r1cs->outputs = c->role_counts[ROLE_OUTPUT];
    r1cs->public_inputs = c->role_counts[ROLE_PUBLIC];
    r1cs->secret_inputs = c->role_counts[ROLE_SECRET];
    survey(w);
    for (uint32_t i = 0; status == THIMBLE_OK && i < c->nodes.count; i++) {
        if (node_at(c, i)->kind == NODE_SUM)
            status = make_checkpoint_if_due(w, i);
    }
    for (size_t i = 0; status == THIMBLE_OK && i < ROWS_PER_CONSTRAINT * c->constraints.count; i++) {
        status =
            write_terms(w, r1cs, constraint_at(c, i / ROWS_PER_CONSTRAINT)->side[i % ROWS_PER_CONSTRAINT]);
        if (status == THIMBLE_OK)
            status = thimble_r1cs_end_row(r1cs);
    }
    return status;
}

thimble_status thimble_circuit_r1cs(thimble_r1cs **out, const thimble_circuit *c)
{
    const size_t bytes_per_node = sizeof(node_state) + 2 * sizeof(uint32_t);
    thimble_status status = thimble_circuit_status(c);
    writer w = {.circuit = c};
    thimble_r1cs *r1cs = NULL;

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
    status = thimble_r1cs_new(&w.checkpoints, &c->field);
    if (status == THIMBLE_OK)
        status = thimble_r1cs_new(&r1cs, &c->field);
    if (status == THIMBLE_OK)
        status = write_rows(&w, r1cs);
    thimble_os_free(w.states);
    thimble_r1cs_free(w.checkpoints);
    if (status == THIMBLE_OK)
        *out = r1cs;
    else
        thimble_r1cs_free(r1cs);
    return status;
}
