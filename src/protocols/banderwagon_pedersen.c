/* Pedersen commitments in Banderwagon. A full vector is an MSM on Bandersnatch's prepared bases. A few
 * entries cannot fill buckets, and read their multiples from a comb for each base instead. */
#include "protocols/banderwagon.h"

#include "core/os.h"
#include "ec/digits.h"
#include "msm/msm.h"

/* A scalar is cut into Booth's digits of `width` bits, and each row of a comb serves `columns` of them, with
 * doublings between. Entry j of row i is [(j + 1) 2^(i columns width)]base. A width of 0 stands for no comb.
 */
typedef struct {
    unsigned width, columns;
} comb_shape;

typedef struct WAGON_NAME(pedersen) {
    ec_bases *prepared;
    comb_shape shape;
    stored_addend *combs;
    size_t comb_entries; /* for each base */
    size_t n;
    ec_affine bases[];
} pedersen;

/* Measured times, in field products. */
enum { ADDITION = 11, DOUBLING = 8, WITHOUT_COMB = 6 * FR_BITS, FOLDING = 3000 };

/* ---- Making the tables ---- */

enum { MAX_COMB_WIDTH = 12 };

static unsigned count_digits_vartime(comb_shape shape)
{
    return CEIL_DIV(FR_BITS, shape.width);
}

static size_t count_entries_vartime(comb_shape shape)
{
    return (size_t)CEIL_DIV(count_digits_vartime(shape), shape.columns) << (shape.width - 1);
}

/* Of the shapes that fit, the one that multiplies one base fastest. */
static comb_shape choose_shape_vartime(size_t most_entries)
{
    comb_shape best = {0, 0};
    unsigned least = WITHOUT_COMB;

    for (unsigned width = 2; width <= MAX_COMB_WIDTH; width++) {
        for (comb_shape shape = {width, 1}; shape.columns <= count_digits_vartime(shape); shape.columns++) {
            const unsigned cost =
                count_digits_vartime(shape) * ADDITION + (shape.columns - 1) * width * DOUBLING;

            if (count_entries_vartime(shape) <= most_entries && cost < least) {
                least = cost;
                best = shape;
            }
        }
    }
    return best;
}

typedef struct {
    pedersen *pedersen;
    job *job;
} combing;

static void comb_task_vartime(void *context, size_t index, uint32_t worker)
{
    const combing *c = context;
    const comb_shape shape = c->pedersen->shape;
    const size_t entries = c->pedersen->comb_entries, row_length = (size_t)1 << (shape.width - 1);
    stored_addend *comb = c->pedersen->combs + index * entries;
    ec_point weight, multiple, block[FE_INV_BATCH];
    ec_affine affine[FE_INV_BATCH];

    (void)worker;
    ec_from_affine(&weight, &c->pedersen->bases[index]);
    multiple = weight;
    for (size_t done = 0, waiting = 0; done < entries;) {
        block[waiting++] = multiple;
        if (++done % row_length != 0) {
            ec_add_vartime(&multiple, &multiple, &weight);
        } else {
            ec_double_times(&multiple, (shape.columns - 1) * shape.width + 1);
            weight = multiple;
        }
        if (waiting == COUNT_OF(block) || done == entries) {
            ec_to_affine_array(affine, block, waiting);
            for (size_t i = 0; i < waiting; i++)
                EC_NAME(store_addend)(comb++, &affine[i]);
            waiting = 0;
        }
    }
    thimble_job_advance(c->job, 1);
}

/* The MSM's table stops growing early, so it chooses first, from half of the bytes. */
static void make_tables_vartime(pedersen *p, size_t table_bytes, job *j)
{
    thimble_exec quiet = j->exec;

    quiet.size = sizeof quiet;
    quiet.progress = NULL;
    job_fail(j, EC_NAME(bases_new)(&p->prepared, p->bases, p->n, THIMBLE_BASES_DEFAULT, &quiet));
    if (job_ok(j))
        job_fail(j, EC_NAME(bases_precompute)(p->prepared, table_bytes / 2, &quiet));
    if (!job_ok(j) || p->n == 0)
        return;

    const size_t left = MIN(table_bytes, PTRDIFF_MAX) - EC_NAME(bases_table_bytes)(p->prepared);
    p->shape = choose_shape_vartime(left / sizeof *p->combs / p->n);
    if (p->shape.width == 0)
        return;
    p->comb_entries = count_entries_vartime(p->shape);
    p->combs = thimble_os_allocate(p->n * p->comb_entries * sizeof *p->combs);
    job_require(j, p->combs != NULL, THIMBLE_ERR_MEMORY);
    thimble_job_run(j, comb_task_vartime, &(combing){p, j}, p->n, thimble_job_threads(j, p->n));
}

thimble_status WAGON_NAME(pedersen_new)(pedersen **out, const wagon_affine *bases, size_t n,
                                        size_t table_bytes, const thimble_exec *exec)
{
    pedersen *p = NULL;
    job j;

    thimble_job_begin(&j, exec, n);
    job_require_array(&j, bases, n, sizeof *bases);
    if (job_ok(&j))
        p = thimble_os_allocate(sizeof *p + n * sizeof *bases);
    job_require(&j, p != NULL, THIMBLE_ERR_MEMORY);
    if (p) {
        *p = (pedersen){.n = n};
        for (size_t i = 0; i < n; i++)
            p->bases[i] = (ec_affine){bases[i].x, bases[i].y};
        make_tables_vartime(p, table_bytes, &j);
    }

    const thimble_status status = thimble_job_end(&j);
    if (status != THIMBLE_OK) {
        WAGON_NAME(pedersen_free)(p);
        p = NULL;
    }
    *out = p;
    return status;
}

void WAGON_NAME(pedersen_free)(pedersen *p)
{
    if (p) {
        EC_NAME(bases_free)(p->prepared);
        thimble_os_free(p->combs);
    }
    thimble_os_free(p);
}

size_t WAGON_NAME(pedersen_table_bytes)(const pedersen *p)
{
    return p ? EC_NAME(bases_table_bytes)(p->prepared) + p->n * p->comb_entries * sizeof *p->combs : 0;
}

/* ---- A few entries ---- */

/* A sum of multiples of the bases. Terms wait until several can share their doublings. */
typedef struct {
    const pedersen *pedersen;
    ec_point total;
    size_t waiting, indices[EC_FEW_VARTIME];
    fr values[EC_FEW_VARTIME];
} sparse_sum;

static bool is_zero(const fr *value)
{
    return ct_to_bool(words_is_zero(value->limb, FR_WORDS));
}

/* r += one column of k times a base. A comb is rarely in cache, so its entries are asked for first. */
static void add_column_vartime(ec_point *r, const stored_addend *comb, comb_shape shape,
                               const uint64_t k[FR_WORDS], unsigned column)
{
    const stored_addend *entries[CEIL_DIV(FR_BITS, 2)];
    bool subtract[COUNT_OF(entries)];
    size_t count = 0;

    for (unsigned bit = column * shape.width; bit < FR_BITS; bit += shape.columns * shape.width) {
        const int32_t digit = booth_digit_at(k, FR_BITS, bit, shape.width);

        if (digit != 0) {
            entries[count] = &comb[digit_size(digit) - 1];
            PREFETCH(&entries[count]->x);
            PREFETCH(&entries[count]->product);
            PREFETCH(&entries[count]->product.limb[FP_WORDS - 1]);
            subtract[count++] = digit < 0;
        }
        comb += (size_t)1 << (shape.width - 1);
    }
    for (size_t i = 0; i < count; i++)
        EC_NAME(add_stored)(r, entries[i], subtract[i]);
}

static void sum_on_combs_vartime(ec_point *r, const sparse_sum *s)
{
    const pedersen *p = s->pedersen;
    uint64_t k[EC_FEW_VARTIME][FR_WORDS];

    for (size_t i = 0; i < s->waiting; i++) {
        FR_NAME(to_words)(k[i], &s->values[i]);
        fr_centre_words_vartime(k[i]);
    }
    ec_identity(r);
    for (unsigned column = p->shape.columns; column-- > 0;) {
        for (size_t i = 0; i < s->waiting; i++)
            add_column_vartime(r, p->combs + s->indices[i] * p->comb_entries, p->shape, k[i], column);
        ec_double_times(r, column > 0 ? p->shape.width : 0);
    }
}

static void settle_vartime(sparse_sum *s)
{
    ec_affine points[EC_FEW_VARTIME];
    ec_point sum;

    if (s->waiting == 0)
        return;
    if (s->pedersen->combs) {
        sum_on_combs_vartime(&sum, s);
    } else {
        for (size_t i = 0; i < s->waiting; i++)
            points[i] = s->pedersen->bases[s->indices[i]];
        ec_sum_of_few_vartime(&sum, points, s->values, s->waiting);
    }
    ec_add_vartime(&s->total, &s->total, &sum);
    s->waiting = 0;
}

static void add_term_vartime(sparse_sum *s, size_t index, const fr *value)
{
    if (is_zero(value))
        return;
    s->indices[s->waiting] = index;
    s->values[s->waiting] = *value;
    if (++s->waiting == EC_FEW_VARTIME)
        settle_vartime(s);
}

/* out = start + the sum of [new_values[i] - old_values[i]]bases[indices[i]], where NULL stands for old values
 * of zero. */
static thimble_status change_vartime(ec_point *out, const pedersen *p, const ec_point *start,
                                     const size_t *indices, const fr *old_values, const fr *new_values,
                                     size_t count)
{
    sparse_sum s = {.pedersen = p, .total = *start};

    ec_identity(out);
    if (!p || (count > 0 && (!indices || !new_values)))
        return THIMBLE_ERR_ARGUMENT;
    if (count > PTRDIFF_MAX / sizeof *new_values)
        return THIMBLE_ERR_LENGTH;
    for (size_t i = 0; i < count; i++) {
        fr change = new_values[i];

        if (indices[i] >= p->n)
            return THIMBLE_ERR_ARGUMENT;
        if (old_values)
            FR_NAME(sub)(&change, &change, &old_values[i]);
        add_term_vartime(&s, indices[i], &change);
    }
    settle_vartime(&s);
    *out = s.total;
    return THIMBLE_OK;
}

thimble_status WAGON_NAME(pedersen_commit_sparse_vartime)(wagon_point *out, const pedersen *p,
                                                          const size_t *indices, const fr *values,
                                                          size_t count)
{
    ec_identity(&out->opaque);
    return change_vartime(&out->opaque, p, &out->opaque, indices, NULL, values, count);
}

thimble_status WAGON_NAME(pedersen_update_vartime)(wagon_point *out, const pedersen *p,
                                                   const wagon_point *commitment, const size_t *indices,
                                                   const fr *old_values, const fr *new_values, size_t count)
{
    if (!old_values && count > 0) {
        ec_identity(&out->opaque);
        return THIMBLE_ERR_ARGUMENT;
    }
    return change_vartime(&out->opaque, p, &commitment->opaque, indices, old_values, new_values, count);
}

/* ---- Whole vectors ---- */

/* Whether the combs beat the MSM, whose additions are cheaper but which has its buckets to fold. */
static bool is_sparse_vartime(const pedersen *p, const fr *values, size_t n)
{
    const unsigned in_buckets = CEIL_DIV(FR_BITS, 8) * (ec_adder().lanes > 1 ? 2 : 7);
    uint64_t terms = 0;

    for (size_t i = 0; i < n; i++)
        terms += !is_zero(&values[i]);
    if (!p->combs)
        return terms <= EC_FEW_VARTIME;
    return terms * count_digits_vartime(p->shape) * ADDITION <= terms * in_buckets + FOLDING;
}

thimble_status WAGON_NAME(pedersen_commit_vartime)(wagon_point *out, const pedersen *p, const fr *values,
                                                   size_t n, const thimble_exec *exec)
{
    thimble_status status;

    if (p && values && n <= p->n && is_sparse_vartime(p, values, n)) {
        sparse_sum s = {.pedersen = p};
        job j;

        thimble_job_begin(&j, exec, n);
        ec_identity(&s.total);
        for (size_t i = 0; i < n; i++)
            add_term_vartime(&s, i, &values[i]);
        settle_vartime(&s);
        status = thimble_job_end(&j);
        out->opaque = s.total;
        if (status != THIMBLE_OK)
            ec_identity(&out->opaque);
    } else {
        status = EC_NAME(bases_msm_vartime)(&out->opaque, p ? p->prepared : NULL, values, n, exec);
    }
    wagon_normalise(out);
    return status;
}
