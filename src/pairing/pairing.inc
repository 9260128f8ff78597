/* The public pairing functions, and the sharing of long products between threads.
 *
 * Needs: miller.inc, final_exp.inc, and the type miller.
 */
#include "core/job.h"
#include "core/os.h"

enum {
    MOST_PAIRS_AT_ONCE = 32,
    FEWEST_PAIRS_PER_THREAD = 4, /* each thread repeats the squarings */
    MOST_PAIRING_THREADS = 32    /* their products are on the stack */
};

static ct_mask g1_is_valid(const g1_affine *p)
{
    return fp_is_reduced(&p->x) & fp_is_reduced(&p->y);
}

void CURVE_NAME(pairing)(gt *out, const g1_affine *p, const ec_affine *q)
{
    const ct_mask valid = g1_is_valid(p) & ec_affine_is_valid(q);
    miller_pair pair;
    fe6 f;

    pair_with_point(&pair, p, q);
    miller_loop(&f, &pair, 1);
    final_exponentiation(VALUE(out), &f);
    ct_keep_bytes((uint8_t *)out, sizeof *out, valid);
    WIPE(f);
}

typedef struct {
    const g1_affine *p;
    const ec_affine *q;
    const g2_lines *const *lines; /* in place of q */
    size_t n, tasks;
    job job;
    fe6 products[MOST_PAIRING_THREADS];
} pair_list;

static void multiply_pairs(void *context, size_t index, uint32_t worker)
{
    pair_list *list = context;
    const size_t first = thimble_job_cut(list->n, list->tasks, index);
    const size_t count = thimble_job_cut(list->n, list->tasks, index + 1) - first;
    miller_pair pairs[MOST_PAIRS_AT_ONCE];
    fe6 f;

    for (size_t i = 0; i < count; i++) {
        if (list->lines)
            pair_with_lines(&pairs[i], &list->p[first + i], list->lines[first + i]);
        else
            pair_with_point(&pairs[i], &list->p[first + i], &list->q[first + i]);
    }
    miller_loop(&f, pairs, count);
    fe6_mul(&list->products[worker], &list->products[worker], &f);
    WIPE(f);
    WIPE_DEEP_STACK();
    thimble_job_advance(&list->job, count);
}

static void check_pairs(pair_list *list)
{
    ct_mask valid = CT_TRUE;

    job_require_array(&list->job, list->p, list->n, sizeof *list->p);
    if (list->lines)
        job_require_array(&list->job, list->lines, list->n, sizeof(void *));
    else
        job_require_array(&list->job, list->q, list->n, sizeof *list->q);
    if (!job_ok(&list->job))
        return;
    for (size_t i = 0; i < list->n; i++) {
        valid &= g1_is_valid(&list->p[i]);
        valid &= list->lines ? ct_from_bit(list->lines[i] != NULL) : ec_affine_is_valid(&list->q[i]);
    }
    DECLASSIFY(valid); /* the status tells it */
    job_require(&list->job, ct_to_bool(valid), THIMBLE_ERR_ARGUMENT);
}

/* r = the product of the Miller loops, or zero after a failure. */
static thimble_status miller_product(fe6 *r, const g1_affine *p, const ec_affine *q,
                                     const g2_lines *const *lines, size_t n, const thimble_exec *exec)
{
    pair_list list;

    list.p = p;
    list.q = q;
    list.lines = lines;
    list.n = n;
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

void CURVE_NAME(miller_final_exp)(gt *out, const miller *a)
{
    final_exponentiation(VALUE(out), CONST_VALUE(a));
}

thimble_status CURVE_NAME(pairing_product)(gt *out, const g1_affine *p, const ec_affine *q, size_t n,
                                           const thimble_exec *exec)
{
    const thimble_status status = miller_product(VALUE(out), p, q, NULL, n, exec);

    if (status == THIMBLE_OK)
        final_exponentiation(VALUE(out), CONST_VALUE(out));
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
    twist_point t;

    *out = NULL;
    if (!ec_affine_is_valid(q))
        return THIMBLE_ERR_ARGUMENT;

    g2_lines *result = thimble_os_allocate(sizeof *result);
    if (!result)
        return THIMBLE_ERR_MEMORY;
    result->is_identity = ec_affine_is_identity(q);
    first_point(&t, q);
    for (size_t index = 0; index < MILLER_LINES; index++)
        take_step(&result->lines[index], &t, q, index);
    *out = result;
    return THIMBLE_OK;
}

void CURVE_NAME(g2_lines_free)(g2_lines *lines)
{
    thimble_os_free(lines);
}
