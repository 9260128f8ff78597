/* Field arithmetic on every back end. */
#include "compared.h"

enum { COUNT = 11 }; /* a full set of lanes, and a tail */

static void prepare(void)
{
    append_noise(COUNT * (1 + sizeof(SELF_TYPE)));
    sow();
    for (size_t i = 0; i < COUNT; i++)
        APPEND_BYTES(i & 1, i / 2, [sizeof(SELF_TYPE)] = 0);
    sow();
}

#if HAS_VECTORS && defined(IS_fr)
static void compute_vectors(SELF_TYPE a[COUNT])
{
    SELF_TYPE out[COUNT], remainder;

    SELF(mul_array)(out, a, a + 1, COUNT - 1);
    SELF(scale_array)(out, out, a, COUNT - 1);
    SELF(sub_array)(out, out, a, COUNT - 1);
    SELF(inner_product)(&out[COUNT - 1], a, a, COUNT);
    RECORD(out);
    SELF(poly_divide_linear)(out, &remainder, a, COUNT, a);
    RECORD(out), RECORD(remainder);

    SELF_TYPE values[128];
    for (size_t i = 0; i < COUNT_OF(values); i++)
        values[i] = a[i % COUNT];
    SUCCEEDS(SELF(fft)(values, 7, &ALONE));
    RECORD(values);
}
#endif

static void compute(input *in)
{
    SELF_TYPE a[COUNT], out[COUNT];

#ifdef IS_fp
    take_fp(a, COUNT, in);
#else
    take_fr(a, COUNT, in);
#endif
    for (size_t i = 0; i + 1 < COUNT; i++) {
        SELF(add)(&out[0], &a[i], &a[i + 1]);
        SELF(sub)(&out[1], &a[i], &a[i + 1]);
        SELF(mul)(&out[2], &a[i], &a[i + 1]);
        SELF(sqr)(&out[3], &a[i]);
        record(out, 4 * sizeof *out);
    }
    SELF(inv_array)(out, a, COUNT);
    RECORD(out);
    RECORD_VALUE(SELF(sqrt)(out, a));
    RECORD(out[0]);
#if HAS_VECTORS && defined(IS_fr)
    compute_vectors(a);
#endif
}
