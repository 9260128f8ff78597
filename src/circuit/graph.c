/* A circuit's life, its one error, and the arrays that it grows. */
#include "circuit/graph.h"

#include "core/os.h"

typedef struct {
    const char *name;
    void *memory;
} kept_block;

/* ---- Errors ---- */

bool thimble_builder_require(thimble_circuit *c, bool holds, thimble_status failure, const char *message)
{
    if (c && c->status == THIMBLE_OK && !holds) {
        c->status = failure;
        c->message = message;
    }
    return c && holds && c->status == THIMBLE_OK;
}

static bool require_growth(thimble_circuit *c, thimble_status status)
{
    return thimble_builder_require(c, status == THIMBLE_OK, status,
                                   status == THIMBLE_ERR_MEMORY ? "out of memory"
                                                                : "the circuit is too large");
}

bool thimble_builder_require_array(thimble_circuit *c, const void *array, size_t count)
{
    return thimble_builder_require(c, array || count == 0, THIMBLE_ERR_ARGUMENT, "an array is missing") &&
           thimble_builder_require(c, count < MIN(UINT32_MAX, PTRDIFF_MAX / sizeof(element)),
                                   THIMBLE_ERR_LENGTH, "an array is too long");
}

bool thimble_builder_require_wires(thimble_circuit *c, const thimble_wire *wires, size_t count)
{
    bool is_well = thimble_builder_require_array(c, wires, count);

    for (size_t i = 0; is_well && i < count; i++) {
        is_well = thimble_builder_require(c, wires[i] >> 32 == c->tag && index_of(wires[i]) < c->nodes.count,
                                          THIMBLE_ERR_ARGUMENT, "a wire is not one of this circuit's");
    }
    return is_well;
}

bool thimble_builder_require_value(thimble_circuit *c, element *out, const void *value, size_t len)
{
    if (!value || !c)
        return thimble_builder_require(c, false, THIMBLE_ERR_ARGUMENT, "a value is missing");
    if (!thimble_builder_require(c, len == 8 * c->field.words, THIMBLE_ERR_LENGTH,
                                 "a value does not have the size of this field's"))
        return false;
    *out = element_load(&c->field, value, 0);
    return thimble_builder_require(c, element_is_reduced(&c->field, *out), THIMBLE_ERR_ARGUMENT,
                                   "a value is not reduced");
}

thimble_status thimble_circuit_status(const thimble_circuit *c)
{
    return c ? c->status : THIMBLE_ERR_ARGUMENT;
}

const char *thimble_circuit_message(const thimble_circuit *c)
{
    return c ? c->message : "there is no circuit";
}

/* ---- Growth ---- */

static bool append(thimble_circuit *c, growing *array, const void *item, size_t size)
{
    return c->status == THIMBLE_OK && require_growth(c, thimble_growing_append(array, item, 1, size));
}

thimble_wire thimble_graph_add_node(thimble_circuit *c, node n)
{
    if (n.role != NO_ROLE)
        n.rank = c->role_counts[n.role];
    if (!append(c, &c->nodes, &n, sizeof n))
        return 0;
    if (n.role != NO_ROLE)
        c->role_counts[n.role]++;
    return (thimble_wire)c->tag << 32 | (c->nodes.count - 1);
}

void thimble_graph_add_term(thimble_circuit *c, thimble_wire a, uint32_t coefficient)
{
    const term t = {index_of(a), coefficient};

    (void)append(c, &c->terms, &t, sizeof t);
}

void thimble_graph_add_constraint(thimble_circuit *c, thimble_wire a, thimble_wire b, thimble_wire product)
{
    const constraint k = {{index_of(a), index_of(b), index_of(product)}, (uint32_t)c->nodes.count};

    (void)append(c, &c->constraints, &k, sizeof k);
}

void thimble_graph_add_hint(thimble_circuit *c, hint_record hint)
{
    if (append(c, &c->hints, &hint, sizeof hint))
        c->most_hint_inputs = MAX(c->most_hint_inputs, hint.in_count);
}

uint32_t thimble_graph_add_coefficient(thimble_circuit *c, element value)
{
    uint32_t number = 0;

    if (c->status == THIMBLE_OK)
        (void)require_growth(c, thimble_coefficients_number(&number, &c->coefficients, value.limb));
    return number;
}

void *thimble_builder_keep(thimble_circuit *c, size_t count, size_t size)
{
    kept_block block = {0};

    if (!require_growth(c, count < PTRDIFF_MAX / size ? THIMBLE_OK : THIMBLE_ERR_LENGTH))
        return NULL;
    block.memory = thimble_os_allocate(MAX(count, 1) * size);
    (void)require_growth(c, block.memory ? THIMBLE_OK : THIMBLE_ERR_MEMORY);
    if (block.memory && append(c, &c->kept, &block, sizeof block))
        return memset(block.memory, 0, count * size);
    thimble_os_free(block.memory);
    return NULL;
}

void *thimble_builder_keep_once(thimble_circuit *c, const char *name, size_t size)
{
    if (thimble_circuit_status(c) != THIMBLE_OK)
        return NULL;

    kept_block *blocks = c->kept.items;
    size_t named = 0;

    /* The named blocks come first, so that finding one is quick. */
    for (; named < c->kept.count && blocks[named].name; named++) {
        if (strcmp(name, blocks[named].name) == 0)
            return blocks[named].memory;
    }

    void *memory = thimble_builder_keep(c, 1, size);

    if (memory) {
        blocks = c->kept.items;
        blocks[c->kept.count - 1] = blocks[named];
        blocks[named] = (kept_block){name, memory};
    }
    return memory;
}

/* ---- Life ---- */

thimble_status thimble_circuit_new(thimble_circuit **out, const char *curve)
{
    any_field field;

    if (out)
        *out = NULL;
    if (!out || !curve)
        return THIMBLE_ERR_ARGUMENT;
    if (!thimble_any_field_find(&field, curve))
        return THIMBLE_ERR_UNSUPPORTED;

    thimble_circuit *c = thimble_os_allocate(sizeof *c);

    if (!c)
        return THIMBLE_ERR_MEMORY;
    /* Live circuits that are less than 256 GiB apart get different tags, and no tag is zero. */
    *c = (thimble_circuit){
        .field = field, .message = "no error", .tag = (uint32_t)((uintptr_t)c / 128) * 2 + 1};
    (void)require_growth(c, thimble_coefficients_begin(&c->coefficients, &field));

    const uint32_t values[] = {
        [ZERO_NODE] = thimble_graph_add_coefficient(c, ELEMENT_ZERO), [ONE_NODE] = COEFFICIENT_ONE};

    for (size_t i = 0; i < COUNT_OF(values); i++)
        (void)thimble_graph_add_node(
            c, (node){.kind = NODE_CONSTANT, .role = NO_ROLE, .is_bit = true, .first = values[i]});

    const thimble_status status = c->status;

    if (status == THIMBLE_OK)
        *out = c;
    else
        thimble_circuit_free(c);
    return status;
}

void thimble_circuit_free(thimble_circuit *c)
{
    if (!c)
        return;

    growing *const arrays[] = {&c->nodes, &c->terms, &c->constraints, &c->hints, &c->kept};

    for (size_t i = 0; i < c->kept.count; i++)
        thimble_os_free(((kept_block *)c->kept.items)[i].memory);
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        thimble_growing_free(arrays[i]);
    thimble_coefficients_free(&c->coefficients);
    thimble_os_free(c);
}

const any_field *thimble_builder_field(const thimble_circuit *c)
{
    return &c->field;
}

size_t thimble_circuit_constraint_count(const thimble_circuit *c)
{
    return c ? c->constraints.count : 0;
}

size_t thimble_circuit_variable_count(const thimble_circuit *c)
{
    const node past_all = {.role = ROLES};

    return c ? variable_of(c, &past_all) : 0;
}
