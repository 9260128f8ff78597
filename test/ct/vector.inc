/* Vectors and polynomials over the scalar field, and its FFT.
 *
 * Needs: CURVE(name), SELF(name) and SUBJECT.
 */
#include "scalar.inc"
#include "subject.h"

/* Enough for Horner's rule to use lanes, and for the FFT to use working memory. */
enum { LOG_N = 9, N = 1 << LOG_N, WITH_TAIL = 101 };

static self a[N], b[N];

static void vectors(void)
{
    const self z = secret_scalar();
    self r;

    SELF(add_array)(a, a, b, WITH_TAIL);
    SELF(sub_array)(a, a, b, WITH_TAIL);
    SELF(mul_array)(a, a, b, WITH_TAIL);
    SELF(scale_array)(a, a, &z, WITH_TAIL);
    SELF(inner_product)(&r, a, b, WITH_TAIL);
    SELF(poly_evaluate)(&r, a, WITH_TAIL, &z);
    SELF(poly_divide_linear)(a, &r, a, WITH_TAIL, &z);
}

static void transforms(void)
{
    SELF(domain) * domain;
    self shift;

    SUCCEEDS(SELF(fft)(a, LOG_N, NULL));
    SUCCEEDS(SELF(ifft)(a, LOG_N, NULL));
    SELF(from_u64)(&shift, 5);
    SUCCEEDS(SELF(domain_new)(&domain, 2, NULL, &shift));
    SUCCEEDS(SELF(domain_fft)(a, domain, THIMBLE_BIT_REVERSED_ORDER, NULL));
    SUCCEEDS(SELF(domain_ifft)(a, domain, THIMBLE_BIT_REVERSED_ORDER, NULL));
    SELF(domain_free)(domain);
}

subject SUBJECT;
void SUBJECT(void)
{
    for (size_t i = 0; i < N; i++) {
        a[i] = secret_scalar();
        b[i] = secret_scalar();
    }
    vectors();
    transforms();
}
