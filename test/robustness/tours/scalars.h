/* Elements of the curve's Fr that fill all their limbs. */
#ifndef THIMBLE_TEST_ROBUSTNESS_SCALARS_H
#define THIMBLE_TEST_ROBUSTNESS_SCALARS_H

static inline void make_scalars(OF_CURVE(fr) * out, size_t n)
{
    for (size_t i = 0; i < n; i++)
        OF_CURVE(fr_from_u64)(&out[i], 1000003 + i);
    OF_CURVE(fr_inv_array)(out, out, n);
}

#endif
