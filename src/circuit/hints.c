/* Variables whose values the solver computes outside the constraints. */
#include "circuit/graph.h"
#include "core/os.h"

static bool require_arrays(thimble_circuit *c, const thimble_wire *out, size_t out_count,
                           const thimble_wire *in, size_t in_count)
{
    return thimble_builder_require_array(c, out, out_count) && thimble_builder_require_wires(c, in, in_count);
}

static void add_variables(thimble_circuit *c, thimble_wire *out, const thimble_wire *in, hint_record hint)
{
    const node output = {.kind = NODE_HINTED, .role = ROLE_INTERNAL, .first = (uint32_t)c->hints.count};

    hint.first_term = (uint32_t)c->terms.count;
    hint.first_node = (uint32_t)c->nodes.count;
    if (hint.out_count == 0)
        return;
    for (size_t i = 0; i < hint.in_count; i++)
        thimble_graph_add_term(c, in[i], COEFFICIENT_ONE);
    thimble_graph_add_hint(c, hint);
    for (size_t i = 0; i < hint.out_count; i++)
        out[i] = thimble_graph_add_node(c, output);
}

static void clear_after_failure(const thimble_circuit *c, thimble_wire *out, size_t count)
{
    if (thimble_circuit_status(c) != THIMBLE_OK && out &&
        count < MIN(UINT32_MAX, PTRDIFF_MAX / sizeof(element)))
        memset(out, 0, count * sizeof *out);
}

/* ---- The gadgets' own ---- */

static void add_constants(thimble_circuit *c, thimble_wire *out, const thimble_wire *in, hint_record hint)
{
    const size_t bytes = ((size_t)hint.out_count + hint.in_count) * sizeof(element);
    element *values = thimble_os_allocate(MAX(bytes, 1));

    (void)thimble_builder_require(c, values != NULL, THIMBLE_ERR_MEMORY, "out of memory");
    if (values) {
        const hint_call call = {&c->field,      values,        values + hint.out_count,
                                hint.out_count, hint.in_count, hint.data};

        memset(values, 0, bytes);
        for (size_t i = 0; i < hint.in_count; i++)
            (void)thimble_builder_is_constant(c, &call.in[i], in[i]);

        const thimble_status status = hint.solve(&call);

        (void)thimble_builder_require(c, status == THIMBLE_OK, status,
                                      "a gadget cannot take these constants");
        for (size_t i = 0; i < hint.out_count; i++)
            out[i] = thimble_builder_constant(c, values[i]);
    }
    thimble_os_free(values);
}

void thimble_builder_hint(thimble_circuit *c, thimble_wire *out, size_t out_count, const thimble_wire *in,
                          size_t in_count, const char *name, hint_function *solve, const void *data)
{
    const hint_record hint = {name, solve, data, .in_count = (uint32_t)in_count,
                              .out_count = (uint32_t)out_count};

    if (require_arrays(c, out, out_count, in, in_count)) {
        size_t constants = 0;

        while (constants < in_count && thimble_builder_is_constant(c, NULL, in[constants]))
            constants++;
        (constants == in_count ? add_constants : add_variables)(c, out, in, hint);
    }
    clear_after_failure(c, out, out_count);
}

/* ---- The caller's ---- */

typedef struct {
    thimble_hint hint;
    void *context;
} callers_hint;

/* An _fr may be shorter than an element, so the arrays close up for the call and spread out after it. */
static thimble_status solve_callers_vartime(const hint_call *call)
{
    const callers_hint *caller = call->data;

    for (size_t i = 0; i < call->in_count; i++)
        element_store(call->field, call->in, i, call->in[i]);

    thimble_status status =
        caller->hint(caller->context, call->out, call->out_count, call->in, call->in_count);

    for (size_t i = call->out_count; status == THIMBLE_OK && i-- > 0;) {
        call->out[i] = element_load(call->field, call->out, i);
        if (!element_is_reduced(call->field, call->out[i]))
            status = THIMBLE_ERR_ARGUMENT;
    }
    return status;
}

void thimble_circuit_hint(thimble_circuit *c, thimble_wire *out, size_t out_count, const thimble_wire *in,
                          size_t in_count, thimble_hint hint, void *context)
{
    callers_hint *caller = NULL;

    if (require_arrays(c, out, out_count, in, in_count) &&
        thimble_builder_require(c, hint != NULL, THIMBLE_ERR_ARGUMENT, "a hint's function is missing"))
        caller = thimble_builder_keep(c, 1, sizeof *caller);
    if (caller) {
        *caller = (callers_hint){hint, context};
        add_variables(c, out, in,
                      (hint_record){"caller's", solve_callers_vartime, caller, .in_count = (uint32_t)in_count,
                                    .out_count = (uint32_t)out_count});
    }
    clear_after_failure(c, out, out_count);
}
