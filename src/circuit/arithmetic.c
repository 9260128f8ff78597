/* Wires, their sums and products, and constraints. Work on constants is done at once. */
#include "circuit/graph.h"

static bool is_well(const thimble_circuit *c)
{
    return thimble_circuit_status(c) == THIMBLE_OK;
}

static thimble_wire wire_at(const thimble_circuit *c, uint32_t index)
{
    return is_well(c) ? (thimble_wire)c->tag << 32 | index : 0;
}

/* ---- Inputs and constants ---- */

static thimble_wire input(thimble_circuit *c, node_role role)
{
    return c ? thimble_graph_add_node(c, (node){.kind = NODE_INPUT, .role = (uint8_t)role}) : 0;
}

thimble_wire thimble_circuit_public_input(thimble_circuit *c)
{
    return input(c, ROLE_PUBLIC);
}

thimble_wire thimble_circuit_secret_input(thimble_circuit *c)
{
    return input(c, ROLE_SECRET);
}

thimble_wire thimble_builder_constant(thimble_circuit *c, element value)
{
    if (!is_well(c) || element_is_zero(&c->field, value))
        return wire_at(c, ZERO_NODE);

    const uint32_t number = thimble_graph_add_coefficient(c, value);

    if (number == COEFFICIENT_ONE)
        return wire_at(c, ONE_NODE);
    return thimble_graph_add_node(c, (node){.kind = NODE_CONSTANT, .role = NO_ROLE, .first = number});
}

thimble_wire thimble_circuit_constant(thimble_circuit *c, const void *value, size_t value_len)
{
    element read;

    return thimble_builder_require_value(c, &read, value, value_len) ? thimble_builder_constant(c, read) : 0;
}

thimble_wire thimble_circuit_constant_u64(thimble_circuit *c, uint64_t value)
{
    return c ? thimble_builder_constant(c, element_from_u64(&c->field, value)) : 0;
}

bool thimble_builder_is_constant(thimble_circuit *c, element *value, thimble_wire a)
{
    if (!thimble_builder_require_wires(c, &a, 1) || node_at(c, index_of(a))->kind != NODE_CONSTANT)
        return false;
    if (value)
        *value = element_load(&c->field, c->coefficients.values.items, node_at(c, index_of(a))->first);
    return true;
}

/* ---- Sums ---- */

thimble_wire thimble_builder_sum(thimble_circuit *c, const thimble_wire *wires, const element *weights,
                                 size_t count)
{
    if (!thimble_builder_require_wires(c, wires, count))
        return 0;

    const any_field *f = &c->field;
    const size_t first = c->terms.count;
    element offset = ELEMENT_ZERO, value;

    for (size_t i = 0; i < count; i++) {
        if (element_is_zero(f, weights[i]))
            continue;
        if (thimble_builder_is_constant(c, &value, wires[i]))
            element_accumulate(f, &offset, weights[i].limb, value.limb);
        else
            thimble_graph_add_term(c, wires[i], thimble_graph_add_coefficient(c, weights[i]));
    }
    if (c->terms.count == first)
        return thimble_builder_constant(c, offset);
    if (!element_is_zero(f, offset))
        thimble_graph_add_term(c, ONE_NODE, thimble_graph_add_coefficient(c, offset));
    if (c->terms.count == first + 1 && term_at(c, first)->coefficient == COEFFICIENT_ONE)
        return wire_at(c, term_at(c, --c->terms.count)->node);
    return thimble_graph_add_node(c, (node){.kind = NODE_SUM,
                                            .role = NO_ROLE,
                                            .first = (uint32_t)first,
                                            .count = (uint32_t)(c->terms.count - first)});
}

thimble_wire thimble_builder_scale(thimble_circuit *c, thimble_wire a, element weight)
{
    return thimble_builder_sum(c, &a, &weight, 1);
}

/* a + weight b */
static thimble_wire add_multiple(thimble_circuit *c, thimble_wire a, thimble_wire b, element weight)
{
    const thimble_wire wires[] = {a, b};
    const element weights[] = {element_one(&c->field), weight};

    return thimble_builder_sum(c, wires, weights, 2);
}

thimble_wire thimble_circuit_add(thimble_circuit *c, thimble_wire a, thimble_wire b)
{
    return c ? add_multiple(c, a, b, element_one(&c->field)) : 0;
}

thimble_wire thimble_circuit_sub(thimble_circuit *c, thimble_wire a, thimble_wire b)
{
    return c ? add_multiple(c, a, b, element_neg(&c->field, element_one(&c->field))) : 0;
}

thimble_wire thimble_circuit_neg(thimble_circuit *c, thimble_wire a)
{
    return thimble_circuit_sub(c, wire_at(c, ZERO_NODE), a);
}

/* ---- Products ---- */

/* A variable that is constrained to be a b + addend. */
static thimble_wire product_variable(thimble_circuit *c, node_role role, thimble_wire a, thimble_wire b,
                                     thimble_wire addend)
{
    const thimble_wire operands[] = {a, b, addend};

    if (!thimble_builder_require_wires(c, operands, COUNT_OF(operands)))
        return 0;

    const node n = {.kind = NODE_PRODUCT, .role = (uint8_t)role, .first = (uint32_t)c->terms.count};

    for (size_t i = 0; i < COUNT_OF(operands); i++)
        thimble_graph_add_term(c, operands[i], COEFFICIENT_ONE);

    const thimble_wire result = thimble_graph_add_node(c, n);

    thimble_graph_add_constraint(c, a, b, thimble_circuit_sub(c, result, addend));
    return is_well(c) ? result : 0;
}

thimble_wire thimble_builder_mul_add(thimble_circuit *c, thimble_wire a, thimble_wire b, thimble_wire addend)
{
    element factor;

    if (thimble_builder_is_constant(c, &factor, a))
        return add_multiple(c, addend, b, factor);
    if (thimble_builder_is_constant(c, &factor, b))
        return add_multiple(c, addend, a, factor);
    return product_variable(c, ROLE_INTERNAL, a, b, addend);
}

thimble_wire thimble_circuit_mul(thimble_circuit *c, thimble_wire a, thimble_wire b)
{
    return thimble_builder_mul_add(c, a, b, wire_at(c, ZERO_NODE));
}

void thimble_circuit_output(thimble_circuit *c, thimble_wire a)
{
    (void)product_variable(c, ROLE_OUTPUT, a, wire_at(c, ONE_NODE), wire_at(c, ZERO_NODE));
}

static thimble_status solve_quotient_vartime(const hint_call *call)
{
    call->out[0] = element_mul(call->field, call->in[0], element_inv(call->field, call->in[1]));
    return THIMBLE_OK;
}

thimble_wire thimble_builder_div_unchecked(thimble_circuit *c, thimble_wire a, thimble_wire b)
{
    const thimble_wire operands[] = {a, b};
    thimble_wire quotient;
    element divisor;

    if (thimble_builder_is_constant(c, &divisor, b) && !element_is_zero(&c->field, divisor))
        return thimble_builder_scale(c, a, element_inv(&c->field, divisor));
    thimble_builder_hint(c, &quotient, 1, operands, 2, "quotient", solve_quotient_vartime, NULL);
    thimble_circuit_assert_product(c, b, quotient, a);
    return is_well(c) ? quotient : 0;
}

thimble_wire thimble_circuit_inv(thimble_circuit *c, thimble_wire a)
{
    return thimble_builder_div_unchecked(c, wire_at(c, ONE_NODE), a);
}

/* ---- Constraints ---- */

void thimble_circuit_assert_product(thimble_circuit *c, thimble_wire a, thimble_wire b, thimble_wire product)
{
    const thimble_wire sides[] = {a, b, product};
    element values[3] = {{{0}}};
    bool is_constant[3];

    if (!thimble_builder_require_wires(c, sides, COUNT_OF(sides)))
        return;
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        is_constant[i] = thimble_builder_is_constant(c, &values[i], sides[i]);

    const bool vanishes = index_of(a) == ZERO_NODE || index_of(b) == ZERO_NODE;

    if (is_constant[2] && (vanishes || (is_constant[0] && is_constant[1]))) {
        (void)thimble_builder_require(
            c, element_equal(&c->field, element_mul(&c->field, values[0], values[1]), values[2]),
            THIMBLE_ERR_VERIFY, "a constraint on constants does not hold");
    } else {
        thimble_graph_add_constraint(c, a, b, product);
    }
}

void thimble_circuit_assert_equal(thimble_circuit *c, thimble_wire a, thimble_wire b)
{
    thimble_circuit_assert_product(c, a, wire_at(c, ONE_NODE), b);
}
