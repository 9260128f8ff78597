#include "circuit/solver.h"
#include "protocols/r1cs/r1cs.h"

#include <stdio.h>
#include <stdlib.h>

#include "cheat.h"

/* The harness counts malloc and free, so all memory here comes from those. */
static void *zeros(size_t bytes)
{
    void *volatile memory = malloc(bytes + 1);

    return memset(memory, 0, bytes);
}

thimble_circuit *new_circuit(const char *curve)
{
    thimble_circuit *c;

    SUCCEEDS(thimble_circuit_new(&c, curve));
    return c;
}

void secret_inputs(thimble_circuit *c, thimble_wire *out, size_t count)
{
    for (size_t i = 0; i < count; i++)
        out[i] = thimble_circuit_secret_input(c);
}

void constants(thimble_circuit *c, thimble_wire *out, const void *values, size_t len)
{
    const size_t size = 8 * c->field.words;

    for (size_t i = 0; i < len / size; i++)
        out[i] = thimble_circuit_constant(c, (const uint8_t *)values + i * size, size);
}

void outputs(thimble_circuit *c, const thimble_wire *wires, size_t count)
{
    for (size_t i = 0; i < count; i++)
        thimble_circuit_output(c, wires[i]);
}

/* ---- Honest witnesses ---- */

/* NULL if a constraint does not hold. */
static uint64_t *witness_of(const thimble_circuit *c, const void *inputs, size_t len)
{
    const size_t bytes = thimble_circuit_variable_count(c) * 8 * c->field.words;
    uint64_t *witness = malloc(bytes);
    size_t failing;
    const thimble_status status =
        thimble_circuit_solve_vartime(witness, bytes, &failing, c, NULL, 0, inputs, len);

    if (status == THIMBLE_OK)
        return witness;
    EXPECT(status == THIMBLE_ERR_VERIFY && failing < thimble_circuit_constraint_count(c));
    free(witness);
    return NULL;
}

bool solves_to(const thimble_circuit *c, const void *inputs, size_t len, const void *expected,
               size_t expected_len)
{
    uint64_t *witness = witness_of(c, inputs, len);
    const bool is_right =
        witness && (!expected || (expected_len == 8 * c->field.words * c->role_counts[ROLE_OUTPUT] &&
                                  memcmp(witness + c->field.words, expected, expected_len) == 0));

    free(witness);
    return is_right;
}

bool solves(const thimble_circuit *c, const void *inputs, size_t len)
{
    return solves_to(c, inputs, len, NULL, 0);
}

/* ---- The exported rows ---- */

/* Told of each term's share in the derivative of constraint i, A B - C, by its variable. */
typedef void slope_sink(void *context, size_t i, uint32_t variable, element slope);

static bool differentiate(const thimble_circuit *c, const void *inputs, size_t len, slope_sink *sink,
                          void *context)
{
    const any_field *f = &c->field;
    uint64_t *witness = witness_of(c, inputs, len);
    thimble_r1cs *r1cs;
    bool holds = witness != NULL;

    SUCCEEDS(thimble_circuit_r1cs(&r1cs, c));
    EXPECT(thimble_r1cs_constraint_count(r1cs) == c->constraints.count);
    for (size_t i = 0; holds && i < c->constraints.count; i++) {
        element sides[3] = {{{0}}};

        for (size_t side = 0; side < 3; side++)
            thimble_r1cs_evaluate(sides[side].limb, r1cs, 3 * i + side, witness);
        holds = element_equal(f, element_mul(f, sides[0], sides[1]), sides[2]);

        const element factors[] = {sides[1], sides[0], element_neg(f, element_one(f))};

        for (size_t side = 0; side < 3; side++) {
            const r1cs_row row = r1cs_row_at(r1cs, 3 * i + side);

            for (const r1cs_term *t = row.terms; t < row.terms + row.count; t++) {
                const element weight = element_load(f, r1cs->coefficients.values.items, t->coefficient);

                sink(context, i, t->variable, element_mul(f, factors[side], weight));
            }
        }
    }
    thimble_r1cs_free(r1cs);
    free(witness);
    return holds;
}

static bool is_chosen_by_the_solver(const thimble_circuit *c, size_t variable)
{
    const size_t first_input = 1 + c->role_counts[ROLE_OUTPUT];

    return variable > 0 && (variable < first_input || variable >= first_input + c->role_counts[ROLE_SECRET]);
}

typedef struct {
    const any_field *field;
    size_t columns;
    element *cells;
} matrix;

/* One row, which mixes the constraints with weights that are large enough not to cancel. */
static void add_to_mixture(void *context, size_t i, uint32_t variable, element slope)
{
    const matrix *m = context;
    const element weight =
        element_from_u64(m->field, (i + 1) * (i + 1) * UINT64_C(0x9e3779b97f4a7c15) ^ i << 7);

    element_accumulate(m->field, &m->cells[variable], slope.limb, weight.limb);
}

bool rows_bind_every_variable(const thimble_circuit *c, const void *inputs, size_t len)
{
    const size_t count = thimble_circuit_variable_count(c);
    matrix m = {&c->field, count, zeros(count * sizeof(element))};
    bool binds = differentiate(c, inputs, len, add_to_mixture, &m);

    for (size_t variable = 0; binds && variable < count; variable++)
        binds = !is_chosen_by_the_solver(c, variable) || !element_is_zero(&c->field, m.cells[variable]);
    free(m.cells);
    return binds;
}

static void add_to_cell(void *context, size_t i, uint32_t variable, element slope)
{
    const matrix *m = context;
    element *cell = &m->cells[i * m->columns + variable];

    *cell = element_add(m->field, *cell, slope);
}

/* Use a row to clear a column from the others, and then drop it. Returns false if the column is empty. */
static bool eliminate(const matrix *m, size_t rows, size_t column)
{
    const any_field *f = m->field;
    element *const end = m->cells + rows * m->columns, *pivot = m->cells;

    while (pivot < end && element_is_zero(f, pivot[column]))
        pivot += m->columns;
    if (pivot == end)
        return false;

    const element scale = element_neg(f, element_inv(f, pivot[column]));

    for (element *row = pivot + m->columns; row < end; row += m->columns) {
        const element factor = element_mul(f, row[column], scale);

        for (size_t j = 0; j < column && !element_is_zero(f, factor); j++)
            element_accumulate(f, &row[j], pivot[j].limb, factor.limb);
    }
    memset(pivot, 0, m->columns * sizeof *pivot);
    return true;
}

bool witness_is_rigid(const thimble_circuit *c, const void *inputs, size_t len)
{
    const size_t rows = c->constraints.count, columns = thimble_circuit_variable_count(c);
    matrix m = {&c->field, columns, zeros(rows * columns * sizeof(element))};
    bool is_rigid = differentiate(c, inputs, len, add_to_cell, &m);

    for (size_t column = columns; is_rigid && column-- > 0;)
        is_rigid = !is_chosen_by_the_solver(c, column) || eliminate(&m, rows, column);
    free(m.cells);
    return is_rigid;
}

/* ---- Cheating ---- */

static thimble_status run_through(solver *s, const hint_record *hint)
{
    return thimble_solver_run_vartime(s, (size_t)hint->first_node + hint->out_count);
}

bool holds_with_forger(const thimble_circuit *c, const void *inputs, size_t len, forger *forge, void *context)
{
    struct {
        const char *name;
        size_t count;
    } seen[32] = {{0}}, *tally;
    solver s;
    thimble_status status = thimble_solver_begin_vartime(&s, c, NULL, 0, inputs, len);

    SUCCEEDS(status);
    for (size_t i = 0; status == THIMBLE_OK && i < c->hints.count; i++) {
        const hint_record *hint = hint_at(c, i);
        const hint_call call = {&c->field,
                                s.values + hint->first_node,
                                s.values + c->nodes.count,
                                hint->out_count,
                                hint->in_count,
                                hint->data};

        status = run_through(&s, hint);
        for (size_t j = 0; status == THIMBLE_OK && j < call.in_count; j++)
            call.in[j] = s.values[term_at(c, hint->first_term + j)->node];
        for (tally = seen; tally->name && strcmp(tally->name, hint->name) != 0;)
            tally++;
        tally->name = hint->name;
        if (status == THIMBLE_OK)
            forge(context, hint->name, tally->count++, &call);
    }
    if (status == THIMBLE_OK)
        status = thimble_solver_run_vartime(&s, SIZE_MAX);
    EXPECT(status == THIMBLE_OK || s.is_unsatisfied); /* a hint that gives up stops no cheat */
    thimble_solver_end(&s);
    return status == THIMBLE_OK;
}

typedef enum { TO_ZERO, TO_NEGATIVE, PLUS_ONE, PLUS_TWO, FAR_OUT, CHANGES } change;

static element changed(const any_field *f, element honest, change how)
{
    switch (how) {
    case TO_ZERO:
        return ELEMENT_ZERO;
    case TO_NEGATIVE:
        return element_neg(f, honest);
    case FAR_OUT: /* by 1/R, which is as large as any element */
        return element_add(f, honest, (element){{1}});
    default:
        return element_add(f, honest, element_from_u64(f, how == PLUS_ONE ? 1 : 2));
    }
}

/* s has just run the hint, and is left so. Returns how many of the changes to these outputs were accepted. */
static size_t try_changes(const solver *s, const hint_record *hint, size_t first, size_t count, size_t *tried)
{
    const any_field *f = &s->circuit->field;
    element *out = s->values + hint->first_node + first, *honest = malloc(count * sizeof *honest);
    size_t accepted = 0;

    memcpy(honest, out, count * sizeof *honest);
    for (change how = TO_ZERO; how < CHANGES; how++) {
        solver cheat = *s;
        bool differs = false;

        for (size_t i = 0; i < count; i++) {
            out[i] = changed(f, honest[i], how);
            differs |= !element_equal(f, out[i], honest[i]);
        }
        *tried += differs;
        if (differs &&
            (thimble_solver_run_vartime(&cheat, SIZE_MAX) != THIMBLE_ERR_VERIFY || !cheat.is_unsatisfied)) {
            printf("no constraint refuses change %d to outputs %zu to %zu of the hint '%s' at node %u\n", how,
                   first, first + count - 1, hint->name, hint->first_node);
            accepted++;
        }
    }
    memcpy(out, honest, count * sizeof *honest);
    free(honest);
    return accepted;
}

static bool is_listed(const char *name, const char *const *names)
{
    while (*names && strcmp(*names, name) != 0)
        names++;
    return *names != NULL;
}

bool refuses_hostile_hints(const thimble_circuit *c, const void *inputs, size_t len, thoroughness how)
{
    return refuses_hostile_hints_except(c, inputs, len, how, (const char *const[]){NULL});
}

bool refuses_hostile_hints_except(const thimble_circuit *c, const void *inputs, size_t len, thoroughness how,
                                  const char *const *spared)
{
    size_t tried = 0, accepted = 0;
    solver s;
    thimble_status status = thimble_solver_begin_vartime(&s, c, NULL, 0, inputs, len);

    for (size_t i = 0; status == THIMBLE_OK && i < c->hints.count; i++) {
        const hint_record *hint = hint_at(c, i);

        status = run_through(&s, hint);
        if (status != THIMBLE_OK)
            break;
        if (is_listed(hint->name, spared))
            continue;
        accepted += try_changes(&s, hint, 0, hint->out_count, &tried);
        for (size_t j = 0; hint->out_count > 1 && j < hint->out_count; j++) {
            if (how == EACH_OUTPUT || j == i / 2 % hint->out_count)
                accepted += try_changes(&s, hint, j, 1, &tried);
        }
    }
    if (status == THIMBLE_OK)
        status = thimble_solver_run_vartime(&s, SIZE_MAX);
    thimble_solver_end(&s);
    return status == THIMBLE_OK && tried > 0 && accepted == 0;
}
