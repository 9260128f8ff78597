/* Roots of unity, domains, and the public transforms.
 *
 * Needs: fft.h, and FP_ROOT_OF_UNITY of order 2^FP_TWO_ADICITY.
 */
#include "core/os.h"

typedef struct FP_NAME(domain) {
    fft_constants forward, inverse;
} fft_domain;

thimble_status FP_NAME(root_of_unity)(fp *out, unsigned log_n)
{
    *out = log_n <= FP_TWO_ADICITY ? FP_ROOT_OF_UNITY : FP_ZERO;
    for (unsigned order = FP_TWO_ADICITY; order > log_n; order--)
        fp_sqr(out, out);
    return log_n <= FP_TWO_ADICITY ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT;
}

static thimble_status check_size(unsigned log_n)
{
    if (log_n > FP_TWO_ADICITY)
        return THIMBLE_ERR_ARGUMENT;
    return log_n < 8 * sizeof(size_t) && PTRDIFF_MAX / sizeof(fp) >> log_n > 0 ? THIMBLE_OK
                                                                               : THIMBLE_ERR_LENGTH;
}

/* Whether the order is exactly 2^log_n. */
static bool has_order(const fp *root, unsigned log_n)
{
    fp power = *root, minus_one;

    if (!fp_is_reduced(root) || log_n == 0)
        return fp_equal(root, &FP_ONE) && log_n == 0;
    for (unsigned i = 1; i < log_n; i++)
        fp_sqr(&power, &power);
    fp_neg(&minus_one, &FP_ONE);
    return fp_equal(&power, &minus_one);
}

/* The caller has set engine, log_n and inverse. A NULL root is the usual one, and a NULL shift is 1. */
static void derive_constants(fft_constants *c, const fp *root, const fp *shift)
{
    fft_enter_function *enter = LANES_PICK(c->engine, FP_NAME, fft_enter);
    fp w = root ? *root : FP_ROOT_OF_UNITY, g = shift ? *shift : FP_ONE;

    for (unsigned order = FP_TWO_ADICITY; !root && order > c->log_n; order--)
        fp_sqr(&w, &w);
    c->shifted = !fp_equal(&g, &FP_ONE);
    if (c->inverse)
        fp_inv(&w, &w);
    if (c->inverse && c->shifted)
        fp_inv(&g, &g);
    c->scale = FP_ONE;
    for (unsigned i = 0; i < c->log_n; i++) {
        c->roots[c->log_n - 1 - i] = w;
        c->shifts[i] = g;
        fp_sqr(&w, &w);
        fp_sqr(&g, &g);
        fp_halve(&c->scale, &c->scale);
    }
    enter(c->roots, c->log_n);
    enter(c->shifts, c->log_n);
    enter(&c->scale, 1);
}

thimble_status FP_NAME(domain_new)(fft_domain **out, unsigned log_n, const fp *root, const fp *shift)
{
    const thimble_status status = check_size(log_n);

    *out = NULL;
    if (status != THIMBLE_OK)
        return status;
    if ((root && !has_order(root, log_n)) || (shift && (!fp_is_reduced(shift) || fp_is_zero(shift))))
        return THIMBLE_ERR_ARGUMENT;

    fft_domain *domain = *out = thimble_os_allocate(sizeof *domain);
    if (!domain)
        return THIMBLE_ERR_MEMORY;
    domain->forward = (fft_constants){.engine = thimble_lanes_engine(), .log_n = log_n};
    domain->inverse = (fft_constants){.engine = domain->forward.engine, .log_n = log_n, .inverse = true};
    derive_constants(&domain->forward, root, shift);
    derive_constants(&domain->inverse, root, shift);
    return THIMBLE_OK;
}

void FP_NAME(domain_free)(fft_domain *domain)
{
    thimble_os_free(domain);
}

static thimble_status transform(fp *values, const fft_constants *c, thimble_order order,
                                const thimble_exec *exec)
{
    job j;

    if (!values || !c || (order != THIMBLE_NATURAL_ORDER && order != THIMBLE_BIT_REVERSED_ORDER))
        return THIMBLE_ERR_ARGUMENT;
    thimble_job_begin(&j, exec, fft_units(c->log_n, order));
    if (job_ok(&j))
        LANES_PICK(c->engine, FP_NAME, fft_step)(values, c, order, &j);
    return thimble_job_end(&j);
}

thimble_status FP_NAME(domain_fft)(fp *values, const fft_domain *domain, thimble_order order,
                                   const thimble_exec *exec)
{
    return transform(values, domain ? &domain->forward : NULL, order, exec);
}

thimble_status FP_NAME(domain_ifft)(fp *values, const fft_domain *domain, thimble_order order,
                                    const thimble_exec *exec)
{
    return transform(values, domain ? &domain->inverse : NULL, order, exec);
}

static thimble_status transform_once(fp *values, unsigned log_n, bool inverse, const thimble_exec *exec)
{
    const thimble_status status = check_size(log_n);
    fft_constants c = {.engine = thimble_lanes_engine(), .log_n = log_n, .inverse = inverse};

    if (status != THIMBLE_OK)
        return status;
    derive_constants(&c, NULL, NULL);
    return transform(values, &c, THIMBLE_NATURAL_ORDER, exec);
}

thimble_status FP_NAME(fft)(fp *values, unsigned log_n, const thimble_exec *exec)
{
    return transform_once(values, log_n, false, exec);
}

thimble_status FP_NAME(ifft)(fp *values, unsigned log_n, const thimble_exec *exec)
{
    return transform_once(values, log_n, true, exec);
}
