/* The single-party setup. docs/groth16.md has the formulas.
 *
 * Needs: key.inc.
 */
#include "protocols/groth16/system.h"

/* The first four are in the order of a key's parts. */
enum { TRAPDOOR_ALPHA, TRAPDOOR_BETA, TRAPDOOR_GAMMA, TRAPDOOR_DELTA, TRAPDOOR_TAU, TRAPDOOR_SCALARS };

/* The units of progress for the scalars of a row, and for a product in each group. */
enum { UNITS_FOR_SCALARS = 3, UNITS_IN_G1 = 12, UNITS_IN_G2 = 12 * sizeof(g2_affine) / sizeof(ec_affine) };

typedef struct {
    key_contents *key;
    row_layout layout;
    fr trapdoor[TRAPDOOR_SCALARS];
    fr *basis;                     /* one for each row */
    fr *sums[ROWS_PER_CONSTRAINT]; /* each variable's polynomials in A, B and C, at tau */
    job *job;
} setup;

static fr unshifted_tau(const setup *s)
{
    fr r;

    FR_NAME(inv)(&r, &s->layout.shift);
    FR_NAME(mul)(&r, &r, &s->trapdoor[TRAPDOOR_TAU]);
    return r;
}

/* No part is zero, and tau lies neither on the rows nor on their coset. Only a toy curve ever tries twice. */
static bool is_usable_vartime(const setup *s)
{
    const fr unshifted = unshifted_tau(s);
    const fr on_rows = vanishing_at(&s->layout, &s->trapdoor[TRAPDOOR_TAU]),
             on_coset = vanishing_at(&s->layout, &unshifted);
    bool usable = !FR_NAME(is_zero)(&on_rows) && !FR_NAME(is_zero)(&on_coset);

    for (size_t i = 0; i < TRAPDOOR_SCALARS; i++)
        usable &= !FR_NAME(is_zero)(&s->trapdoor[i]);
    return usable;
}

static void derive_trapdoor_vartime(setup *s, const uint8_t seed[THIMBLE_SEED_BYTES])
{
    uint64_t drawn = 0;
    sha256 common;

    transcript_begin(&common, "thimble groth16 setup " GROTH16_CURVE);
    thimble_sha256_feed(&common, seed, THIMBLE_SEED_BYTES);
    thimble_groth16_system_hash(&common, s->key);
    do {
        for (size_t i = 0; i < TRAPDOOR_SCALARS; i++)
            transcript_draw(&s->trapdoor[i], &common, drawn++);
    } while (!is_usable_vartime(s));
    WIPE(common);
}

/* out[i] = factor L_i(x) for the rows p of one block, where L_i is 1 on row i and 0 on all the others:
 *   L_i(x) = Z(x) / ((x/p - 1) size constant W(p)),
 * if Z vanishes on all the rows and W on the other block. For the quotient it is also divided by Z(shift p),
 * whose first factor is the same for the whole block. Advances the job by the size. */
static void fill_block(fr *out, const setup *s, size_t which, const fr *x, const fr *factor,
                       bool for_quotient)
{
    enum { PIECE = 1 << 12 };
    const row_block *block = &s->layout.blocks[which], *other = &s->layout.blocks[BLOCKS - 1 - which];
    const fr at_x = vanishing_at(&s->layout, x);
    fr scale, shifted, step, turned, power_step, powers[2], w;

    FR_NAME(mul)(&shifted, &block->offset, &s->layout.shift);
    w = for_quotient ? block_vanishing_at(block, &shifted) : FR_ONE;
    FR_NAME(from_u64)(&scale, block->size);
    FR_NAME(mul)(&scale, &scale, &block->constant);
    FR_NAME(mul)(&scale, &scale, &w);
    FR_NAME(inv)(&scale, &scale);
    FR_NAME(mul)(&scale, &scale, &at_x);
    FR_NAME(mul)(&scale, &scale, factor);

    FR_NAME(inv)(&step, &block->root);
    FR_NAME(inv)(&turned, &block->offset);
    FR_NAME(mul)(&turned, &turned, x); /* x/p */
    raise_to(&power_step, &block->root, other->size);
    raise_to(&powers[0], &block->offset, other->size); /* what W has of p, and of shift p */
    raise_to(&powers[1], &shifted, other->size);
    for (size_t first = 0; first < block->size && job_ok(s->job); first += PIECE) {
        const size_t count = MIN(block->size - first, PIECE);

        for (fr *value = out + first; value < out + first + count; value++) {
            FR_NAME(sub)(value, &turned, &FR_ONE);
            FR_NAME(mul)(&turned, &turned, &step);
            for (size_t i = 0; i <= for_quotient; i++) {
                FR_NAME(sub)(&w, &powers[i], &other->constant);
                FR_NAME(mul)(value, value, &w);
                FR_NAME(mul)(&powers[i], &powers[i], &power_step);
            }
        }
        FR_NAME(inv_array)(out + first, out + first, count);
        FR_NAME(scale_array)(out + first, out + first, &scale, count);
        thimble_job_advance(s->job, count);
    }
}

static void fill_basis(const setup *s, const fr *x, const fr *factor, bool for_quotient)
{
    fill_block(s->basis, s, HEAD, x, factor, for_quotient);
    fill_block(s->basis + s->layout.blocks[HEAD].size, s, TAIL, x, factor, for_quotient);
}

/* Advances the job by 2n at most. */
static void evaluate_polynomials(const setup *s)
{
    enum { CONSTRAINTS_PER_REPORT = 1 << 12 };
    const thimble_r1cs *system = s->key->system;
    fr product;

    fill_basis(s, &s->trapdoor[TRAPDOOR_TAU], &FR_ONE, false);
    for (size_t i = 0; i < thimble_r1cs_constraint_count(system) && job_ok(s->job); i++) {
        for (size_t matrix = 0; matrix < ROWS_PER_CONSTRAINT; matrix++) {
            const r1cs_row row = r1cs_row_at(system, ROWS_PER_CONSTRAINT * i + matrix);

            for (const r1cs_term *term = row.terms; term < row.terms + row.count; term++) {
                fr *sum = &s->sums[matrix][term->variable];

                FR_NAME(mul)(&product, &s->basis[i],
                             (const void *)coefficient_at(&system->coefficients, term->coefficient));
                FR_NAME(add)(sum, sum, &product);
            }
        }
        if (i % CONSTRAINTS_PER_REPORT == CONSTRAINTS_PER_REPORT - 1)
            thimble_job_advance(s->job, CONSTRAINTS_PER_REPORT);
    }
}

static size_t units_of_part(const key_shape *shape, key_part part)
{
    return thimble_groth16_part_count(shape, part) * (part_is_in_g2(part) ? UNITS_IN_G2 : UNITS_IN_G1);
}

/* A part's points are its group's generator times these scalars. */
static void fill_part_vartime(const setup *s, key_part part, const fr *scalars)
{
    const size_t n = thimble_groth16_part_count(&s->key->shape, part);
    job_part step;
    const thimble_exec *exec = thimble_job_part(&step, s->job, units_of_part(&s->key->shape, part));
    void *out = s->key->points[part];
    g2_affine h;

    CURVE_NAME(g2_generator)(&h);
    if (job_ok(s->job))
        job_fail(s->job, part_is_in_g2(part)
                             ? CURVE_NAME(g2_mul_fixed_array_vartime)(out, &h, scalars, n, exec)
                             : EC_NAME(mul_fixed_array_vartime)(out, &EC_GENERATOR, scalars, n, exec));
}

/* The variables from `first` on have (beta A + alpha B + C) / divisor. */
static void fill_combined_part_vartime(const setup *s, key_part part, size_t first, const fr *divisor)
{
    const size_t n = thimble_groth16_part_count(&s->key->shape, part);
    fr *a = s->sums[ROW_A] + first, *b = s->sums[ROW_B] + first, *c = s->sums[ROW_C] + first;
    fr inverse;

    FR_NAME(inv)(&inverse, divisor);
    FR_NAME(scale_array)(a, a, &s->trapdoor[TRAPDOOR_BETA], n);
    FR_NAME(scale_array)(b, b, &s->trapdoor[TRAPDOOR_ALPHA], n);
    FR_NAME(add_array)(c, c, a, n);
    FR_NAME(add_array)(c, c, b, n);
    FR_NAME(scale_array)(c, c, &inverse, n);
    fill_part_vartime(s, part, c);
}

/* Row i, at p, has L_i(tau / shift) Z(tau) / (Z(shift p) delta). */
static void fill_quotient_part_vartime(const setup *s)
{
    const fr x = unshifted_tau(s), at_tau = vanishing_at(&s->layout, &s->trapdoor[TRAPDOOR_TAU]);
    fr factor;

    FR_NAME(inv)(&factor, &s->trapdoor[TRAPDOOR_DELTA]);
    FR_NAME(mul)(&factor, &factor, &at_tau);
    fill_basis(s, &x, &factor, true);
    fill_part_vartime(s, PART_H, s->basis);
}

/* Every secret is in this function's block, its frame or those below it. */
static NOINLINE void fill_points_vartime(key_contents *key, const uint8_t seed[THIMBLE_SEED_BYTES], job *j)
{
    const size_t variables = key->shape.variables, inputs = key->shape.public_count + 1,
                 rows = key->shape.rows;
    setup s = {.key = key, .layout = layout_of(key), .job = j};
    const size_t bytes = (rows + ROWS_PER_CONSTRAINT * variables) * sizeof(fr);
    const job_block block = thimble_job_take(j, bytes);

    if (!block.bytes)
        return;
    s.basis = memset(block.bytes, 0, bytes);
    for (size_t matrix = 0; matrix < ROWS_PER_CONSTRAINT; matrix++)
        s.sums[matrix] = s.basis + rows + matrix * variables;

    derive_trapdoor_vartime(&s, seed);
    evaluate_polynomials(&s);
    for (key_part part = PART_ALPHA; part < PART_INPUTS; part++)
        fill_part_vartime(&s, part, &s.trapdoor[part]);
    fill_part_vartime(&s, PART_A, s.sums[ROW_A]);
    fill_part_vartime(&s, PART_B, s.sums[ROW_B]);
    fill_combined_part_vartime(&s, PART_INPUTS, 0, &s.trapdoor[TRAPDOOR_GAMMA]);
    fill_combined_part_vartime(&s, PART_SECRETS, inputs, &s.trapdoor[TRAPDOOR_DELTA]);
    fill_quotient_part_vartime(&s);

    thimble_wipe(block.bytes, bytes);
    thimble_job_release(j, &block);
}

DEFINE_STACK_WIPER(static, wipe_deep_stack, 64 * 1024);

static thimble_status shape_for(key_shape *out, const thimble_r1cs *r1cs)
{
    const uint64_t rows = (uint64_t)thimble_r1cs_constraint_count(r1cs) + thimble_r1cs_public_count(r1cs) + 1;

    *out = (key_shape){.curve = this_curve(),
                       .variables = r1cs->variables,
                       .public_count = (uint32_t)thimble_r1cs_public_count(r1cs)};
    out->rows = (uint32_t)MIN(thimble_groth16_rows_for(&out->curve, rows), UINT32_MAX);
    if (!any_field_has_modulus(&r1cs->field, FR_MODULUS, FR_WORDS))
        return THIMBLE_ERR_ARGUMENT;
    return thimble_groth16_shape_is_possible(out) ? THIMBLE_OK : THIMBLE_ERR_LENGTH;
}

thimble_status GROTH16_NAME(setup_single_party_vartime)(groth16_key **out, const thimble_r1cs *r1cs,
                                                        const uint8_t seed[THIMBLE_SEED_BYTES],
                                                        const thimble_exec *exec)
{
    key_contents key = {0};
    key_shape shape;
    job j;

    const thimble_status status = r1cs && seed ? shape_for(&shape, r1cs) : THIMBLE_ERR_ARGUMENT;
    if (status != THIMBLE_OK) {
        *out = NULL;
        return status;
    }

    size_t units = (size_t)UNITS_FOR_SCALARS * shape.rows + 1;
    for (key_part part = PART_ALPHA; part < PARTS; part++)
        units += units_of_part(&shape, part);
    thimble_job_begin(&j, exec, units);
    thimble_groth16_contents_allocate(&key, &shape, &j);
    thimble_groth16_system_extend(&key, r1cs, &j);
    choose_domain(&key);
    fill_points_vartime(&key, seed, &j);
    WIPE_STACK_WITH(wipe_deep_stack);
    return finish_key(out, &key, &j);
}
