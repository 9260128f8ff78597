/* Vectors, polynomials and the FFT over Fr. */
#include "scalars.h"

enum { CALLERS = 8, LOG_COUNT = 13, COUNT = 1 << LOG_COUNT };

typedef struct {
    SELF_TYPE values[COUNT];
} state;

static SELF_TYPE given[COUNT + 1];
static SELF(domain) * shared;

static void prepare(void)
{
    make_scalars(given, COUNT_OF(given));
    SUCCEEDS(SELF(domain_new)(&shared, LOG_COUNT, NULL, given));
}

static void tour(void *memory)
{
    state *s = memory;
    SELF(domain) * domain;
    SELF_TYPE r, *values = s->values;

    SELF(add_array)(values, given, given + 1, COUNT);
    SELF(mul_array)(values, values, given, COUNT);
    SELF(sub_array)(values, values, given, COUNT);
    SELF(scale_array)(values, values, given, COUNT);
    DOES(r, SELF(inner_product)(&r, values, given, COUNT));
    DOES(r, SELF(poly_evaluate)(&r, values, COUNT, given));
    DOES(r, SELF(poly_divide_linear)(values, &r, values, COUNT, given));
    WORKS(r, SELF(root_of_unity)(&r, LOG_COUNT));

    ATTEMPT(*s, SELF(fft)(values, LOG_COUNT, &TEAM), IS_UNTOUCHED);
    ATTEMPT(*s, SELF(ifft)(values, LOG_COUNT, &TEAM), IS_UNTOUCHED);
    ATTEMPT(*s, SELF(domain_fft)(values, shared, THIMBLE_BIT_REVERSED_ORDER, &TEAM), IS_UNTOUCHED);
    ATTEMPT(*s, SELF(domain_ifft)(values, shared, THIMBLE_NATURAL_ORDER, &TEAM), IS_UNTOUCHED);
    ATTEMPT_NEW(domain, SELF(domain_new)(&domain, 4, NULL, given), SELF(domain_free), *s,
                SELF(domain_fft)(values, domain, THIMBLE_NATURAL_ORDER, &TEAM));
}
