/* The public pairing functions, and the sharing of long products between threads.
 *
 * Needs: gt.inc, RESIDUES_MILLER_LOOP and RESIDUES_FINAL_EXP.
 */
#include "core/job.h"
#include "core/os.h"
#include "pairing/two_pairs.h"

enum {
    FEWEST_PAIRS_PER_THREAD = 4,           /* each thread repeats the squarings */
    MOST_PAIRING_THREADS = HOSTED ? 32 : 1 /* their products are on the stack */
};

static ct_mask g1_is_valid(const g1_affine *p)
{
    return fp_is_reduced(&p->x) & fp_is_reduced(&p->y);
}

void CURVE_NAME(miller_final_exp)(gt *out, const miller *a)
{
    ON_BEST(RESIDUES_FINAL_EXP, final_power)(out, a);
}

void CURVE_NAME(pairing)(gt *out, const g1_affine *p, const ec_affine *q)
{
    const ct_mask valid = g1_is_valid(p) & ec_affine_is_valid(q);
    miller f;

    ON_BEST(RESIDUES_MILLER_LOOP, one_loop)(&f, p, q);
    CURVE_NAME(miller_final_exp)(out, &f);
    ct_keep_bytes((uint8_t *)out, sizeof *out, valid);
    WIPE(f);
}

bool CURVE_NAME(two_pairings_cancel)(const g1_affine p[2], const ec_affine q[2])
{
    miller f;

    ON_BEST(RESIDUES_MILLER_LOOP, two_loops)(&f, p, q);
    CURVE_NAME(miller_final_exp)((gt *)&f, &f);
    return ct_to_bool(fe6_is_one(CONST_VALUE(&f)));
}

typedef struct {
    pair_arrays pairs;
    size_t n, tasks;
    bool on_residues; /* unless there are lines, which keep the engine that found them */
    job job;
    fe6 products[MOST_PAIRING_THREADS];
} pair_list;

static bool is_on_residues(const pair_list *list, size_t i)
{
    return list->pairs.lines ? list->pairs.lines[i]->on_residues : list->on_residues;
}

static void multiply_pairs(void *context, size_t index, uint32_t worker)
{
    pair_list *list = context;
    const size_t first = thimble_job_cut(list->n, list->tasks, index);
    const size_t end = thimble_job_cut(list->n, list->tasks, index + 1);
    miller f;

    for (size_t next = first; next < end;) {
        const bool on_residues = is_on_residues(list, next);
        size_t alike = 1;

        while (next + alike < end && is_on_residues(list, next + alike) == on_residues)
            alike++;
        next += ENGINE_PICK(on_residues, CURVE_NAME, shared_loop)(&f, &list->pairs, next, alike);
        fe6_mul(&list->products[worker], &list->products[worker], CONST_VALUE(&f));
    }
    WIPE(f);
    wipe_loop();
    thimble_job_advance(&list->job, end - first);
}

static void check_pairs(pair_list *list)
{
    ct_mask valid = CT_TRUE;

    job_require_array(&list->job, list->pairs.p, list->n, sizeof *list->pairs.p);
    if (list->pairs.lines)
        job_require_array(&list->job, list->pairs.lines, list->n, sizeof(void *));
    else
        job_require_array(&list->job, list->pairs.q, list->n, sizeof *list->pairs.q);
    if (!job_ok(&list->job))
        return;
    for (size_t i = 0; i < list->n; i++) {
        valid &= g1_is_valid(&list->pairs.p[i]);
        valid &= list->pairs.lines ? ct_from_bit(list->pairs.lines[i] != NULL)
                                   : ec_affine_is_valid(&list->pairs.q[i]);
    }
    DECLASSIFY(valid); /* the status tells it */
    job_require(&list->job, ct_to_bool(valid), THIMBLE_ERR_ARGUMENT);
}

/* r = the product of the Miller loops, or zero after a failure. Out of line, so that its large frame is gone
 * before the final exponentiation. */
static NOINLINE thimble_status miller_product(fe6 *r, const g1_affine *p, const ec_affine *q,
                                              const g2_lines *const *lines, size_t n,
                                              const thimble_exec *exec)
{
    pair_list list;

    list.pairs = (pair_arrays){p, q, lines};
    list.n = n;
    list.on_residues = residues_serve(RESIDUES_MILLER_LOOP);
    thimble_job_begin(&list.job, exec, n);
    check_pairs(&list);

    const uint32_t workers =
        thimble_job_threads(&list.job, MIN(n / FEWEST_PAIRS_PER_THREAD, MOST_PAIRING_THREADS));
    list.tasks = thimble_job_count_tasks(n, MOST_PAIRS_AT_ONCE, workers);
    for (uint32_t i = 0; i < workers; i++)
        fe6_set_one(&list.products[i]);
    thimble_job_run(&list.job, multiply_pairs, &list, list.tasks, workers);
    for (uint32_t i = 1; i < workers; i++)
        fe6_mul(&list.products[0], &list.products[0], &list.products[i]);

    const thimble_status status = thimble_job_end(&list.job);
    *r = list.products[0];
    if (status != THIMBLE_OK)
        memset(r, 0, sizeof *r);
    thimble_wipe(list.products, workers * sizeof *list.products);
    return status;
}

thimble_status CURVE_NAME(miller_loop)(miller *out, const g1_affine *p, const ec_affine *q, size_t n,
                                       const thimble_exec *exec)
{
    return miller_product(VALUE(out), p, q, NULL, n, exec);
}

thimble_status CURVE_NAME(miller_loop_lines)(miller *out, const g1_affine *p, const g2_lines *const *q,
                                             size_t n, const thimble_exec *exec)
{
    return miller_product(VALUE(out), p, NULL, q, n, exec);
}

void CURVE_NAME(miller_mul)(miller *out, const miller *a, const miller *b)
{
    fe6_mul(VALUE(out), CONST_VALUE(a), CONST_VALUE(b));
}

thimble_status CURVE_NAME(pairing_product)(gt *out, const g1_affine *p, const ec_affine *q, size_t n,
                                           const thimble_exec *exec)
{
    const thimble_status status = miller_product(VALUE(out), p, q, NULL, n, exec);

    if (status == THIMBLE_OK)
        CURVE_NAME(miller_final_exp)(out, (const miller *)out);
    return status;
}

thimble_status CURVE_NAME(pairing_check)(const g1_affine *p, const ec_affine *q, size_t n,
                                         const thimble_exec *exec)
{
    gt product;
    thimble_status status = CURVE_NAME(pairing_product)(&product, p, q, n, exec);

    status = ct_require(status, fe6_is_one(CONST_VALUE(&product)), THIMBLE_ERR_VERIFY);
    WIPE(product);
    return status;
}

thimble_status CURVE_NAME(g2_lines_new)(g2_lines **out, const ec_affine *q)
{
    const bool on_residues = residues_serve(RESIDUES_MILLER_LOOP);
    find_lines_function *find_lines = ENGINE_PICK(on_residues, CURVE_NAME, find_lines);

    *out = NULL;
    if (!ec_affine_is_valid(q))
        return THIMBLE_ERR_ARGUMENT;

    g2_lines *result = thimble_os_allocate(sizeof *result + RESIDUES_ALIGNMENT + find_lines(NULL, q));
    if (!result)
        return THIMBLE_ERR_MEMORY;
    result->is_identity = ec_affine_is_identity(q);
    result->on_residues = on_residues;
    result->lines = (uint8_t *)(result + 1) + (0 - (uintptr_t)(result + 1)) % RESIDUES_ALIGNMENT;
    find_lines(result->lines, q);
    *out = result;
    return THIMBLE_OK;
}

void CURVE_NAME(g2_lines_free)(g2_lines *lines)
{
    thimble_os_free(lines);
}
