#include "circuit/solver.h"

#include "core/os.h"

static thimble_status check_array(const thimble_circuit *c, const void *array, size_t len, size_t count)
{
    if (!array && len > 0)
        return THIMBLE_ERR_ARGUMENT;
    return len == (uint64_t)count * 8 * c->field.words ? THIMBLE_OK : THIMBLE_ERR_LENGTH;
}

thimble_status thimble_solver_begin_vartime(solver *s, const thimble_circuit *c, const void *public_inputs,
                                            size_t public_len, const void *secret_inputs, size_t secret_len)
{
    thimble_status status = thimble_circuit_status(c);

    *s = (solver){.circuit = c};
    if (status == THIMBLE_OK)
        status = check_array(c, public_inputs, public_len, c->role_counts[ROLE_PUBLIC]);
    if (status == THIMBLE_OK)
        status = check_array(c, secret_inputs, secret_len, c->role_counts[ROLE_SECRET]);
    if (status != THIMBLE_OK)
        return status;
    s->value_count = c->nodes.count + c->most_hint_inputs;
    if (s->value_count < PTRDIFF_MAX / sizeof(element))
        s->values = thimble_os_allocate(s->value_count * sizeof(element));
    if (!s->values)
        return THIMBLE_ERR_MEMORY;
    for (size_t i = 0; i < c->nodes.count; i++) {
        const node *n = node_at(c, i);

        if (n->kind != NODE_INPUT)
            continue;
        s->values[i] =
            element_load(&c->field, n->role == ROLE_PUBLIC ? public_inputs : secret_inputs, n->rank);
        if (!element_is_reduced(&c->field, s->values[i]))
            return THIMBLE_ERR_ARGUMENT;
    }
    return THIMBLE_OK;
}

void thimble_solver_end(solver *s)
{
    if (s->values)
        thimble_wipe(s->values, s->value_count * sizeof(element));
    thimble_os_free(s->values);
}

/* The value of the node that a term names. */
static element operand(const solver *s, size_t term_index)
{
    return s->values[term_at(s->circuit, term_index)->node];
}

static element sum_of(const solver *s, const node *n)
{
    const thimble_circuit *c = s->circuit;
    element sum = ELEMENT_ZERO;

    for (size_t i = 0; i < n->count; i++) {
        const term *t = term_at(c, n->first + i);

        element_accumulate(&c->field, &sum, s->values[t->node].limb,
                           coefficient_at(&c->coefficients, t->coefficient));
    }
    return sum;
}

static thimble_status run_hint_vartime(solver *s, const hint_record *hint)
{
    const thimble_circuit *c = s->circuit;
    const hint_call call = {
        &c->field, s->values + hint->first_node, s->values + c->nodes.count, hint->out_count, hint->in_count,
        hint->data};

    for (size_t i = 0; i < call.in_count; i++)
        call.in[i] = operand(s, hint->first_term + i);
    memset(call.out, 0, call.out_count * sizeof *call.out);
    s->next_node += call.out_count;

    const size_t size = c->nodes.count + c->constraints.count;
    const thimble_status status = hint->solve(&call);

    return c->nodes.count + c->constraints.count == size ? status : THIMBLE_ERR_ARGUMENT;
}

static thimble_status step_vartime(solver *s)
{
    const thimble_circuit *c = s->circuit;
    const any_field *f = &c->field;
    const node *n = node_at(c, s->next_node);
    element *value = &s->values[s->next_node];

    switch (n->kind) {
    case NODE_HINTED:
        return run_hint_vartime(s, hint_at(c, n->first));
    case NODE_CONSTANT:
        *value = element_load(f, c->coefficients.values.items, n->first);
        break;
    case NODE_SUM:
        *value = sum_of(s, n);
        break;
    case NODE_PRODUCT:
        *value = element_add(f, element_mul(f, operand(s, n->first), operand(s, n->first + 1)),
                             operand(s, n->first + 2));
        break;
    default:
        break;
    }
    s->next_node++;
    return THIMBLE_OK;
}

static thimble_status check_constraints_vartime(solver *s)
{
    const thimble_circuit *c = s->circuit;

    for (; s->next_constraint < c->constraints.count; s->next_constraint++) {
        const constraint *k = constraint_at(c, s->next_constraint);

        if (k->node_count > s->next_node)
            break;
        s->is_unsatisfied =
            !element_equal(&c->field, element_mul(&c->field, s->values[k->side[0]], s->values[k->side[1]]),
                           s->values[k->side[2]]);
        if (s->is_unsatisfied)
            return THIMBLE_ERR_VERIFY;
    }
    return THIMBLE_OK;
}

thimble_status thimble_solver_run_vartime(solver *s, size_t end)
{
    thimble_status status = THIMBLE_OK;

    while (status == THIMBLE_OK && s->next_node < end) {
        status = check_constraints_vartime(s);
        if (s->next_node == s->circuit->nodes.count)
            break;
        if (status == THIMBLE_OK)
            status = step_vartime(s);
    }
    return status;
}

static void write_witness(void *witness, const solver *s)
{
    const thimble_circuit *c = s->circuit;

    element_store(&c->field, witness, 0, element_one(&c->field));
    for (size_t i = 0; i < c->nodes.count; i++) {
        if (node_at(c, i)->role != NO_ROLE)
            element_store(&c->field, witness, variable_of(c, node_at(c, i)), s->values[i]);
    }
}

thimble_status thimble_circuit_solve_vartime(void *witness, size_t witness_len, size_t *failing_constraint,
                                             const thimble_circuit *c, const void *public_inputs,
                                             size_t public_len, const void *secret_inputs, size_t secret_len)
{
    thimble_status status = thimble_circuit_status(c);
    solver s = {0};

    if (status == THIMBLE_OK)
        status = check_array(c, witness, witness_len, thimble_circuit_variable_count(c));
    if (status == THIMBLE_OK)
        status = thimble_solver_begin_vartime(&s, c, public_inputs, public_len, secret_inputs, secret_len);
    if (status == THIMBLE_OK)
        status = thimble_solver_run_vartime(&s, SIZE_MAX);
    if (status == THIMBLE_OK)
        write_witness(witness, &s);
    else if (witness && witness_len <= PTRDIFF_MAX)
        memset(witness, 0, witness_len);
    if (failing_constraint)
        *failing_constraint = s.is_unsatisfied ? s.next_constraint : SIZE_MAX;
    thimble_solver_end(&s);
    return status;
}
