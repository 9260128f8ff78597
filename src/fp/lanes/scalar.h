/* The scalar engine of lanes.h: one lane, always fully reduced, on the ordinary kernels. */
#ifndef THIMBLE_FP_LANES_SCALAR_H
#define THIMBLE_FP_LANES_SCALAR_H

static inline void lanes_load(lanes *r, const void *const places[LANES], size_t offset)
{
    memcpy(r, (const uint8_t *)places[0] + offset, sizeof *r);
}

static inline void lanes_store(void *const places[LANES], size_t offset, const lanes *a)
{
    memcpy((uint8_t *)places[0] + offset, a, sizeof *a);
}

static inline void lanes_broadcast(lanes *r, const fe *a)
{
    r->loose.value = *a;
}

static inline void lanes_add_loose(lanes_loose *r, const lanes *a, const lanes *b)
{
    fe_add(&r->value, &a->loose.value, &b->loose.value);
}

static inline void lanes_sub_loose(lanes_loose *r, const lanes *a, const lanes *b)
{
    fe_sub(&r->value, &a->loose.value, &b->loose.value);
}

static inline void lanes_signed_sub_loose(lanes_loose *r, lanes_mask negate, const lanes *a, const lanes *b)
{
    fe t;

    fe_neg_if(&t, &a->loose.value, ct_from_bit(negate));
    fe_sub(&r->value, &t, &b->loose.value);
}

static inline void lanes_add(lanes *r, const lanes *a, const lanes *b)
{
    lanes_add_loose(&r->loose, a, b);
}

static inline void lanes_sub(lanes *r, const lanes *a, const lanes *b)
{
    lanes_sub_loose(&r->loose, a, b);
}

static inline void lanes_butterfly(lanes *sum, lanes *difference, const lanes *a, const lanes *b)
{
    for (size_t i = 0; i < FE_DEGREE; i++)
        fp_butterfly((fp *)sum + i, (fp *)difference + i, (const fp *)a + i, (const fp *)b + i);
}

static inline void lanes_mul(lanes *r, const lanes_loose *a, const lanes_loose *b)
{
    fe_mul(&r->loose.value, &a->value, &b->value);
}

static inline void lanes_sqr(lanes *r, const lanes_loose *a)
{
    fe_sqr(&r->loose.value, &a->value);
}

static inline void lanes_mul_scaled_up(lanes *r, const lanes *a, const lanes_loose *b)
{
    lanes_mul(r, &a->loose, b);
}

#if FE_DEGREE == 1
static inline void lanes_mul_stored(lanes *r, const lanes *a, const lanes *b)
{
    lanes_mul(r, &a->loose, &b->loose);
}

static inline void lanes_mul_first(lanes *r, const lanes_loose *a, const lanes_loose *b, size_t used)
{
    (void)used;
    lanes_mul(r, a, b);
}

static inline void lanes_sqr_first(lanes *r, const lanes_loose *a, size_t used)
{
    (void)used;
    lanes_sqr(r, a);
}
#endif

static inline void lanes_reduce(lanes *r, const lanes *a)
{
    *r = *a;
}

static inline void lanes_enter(lanes *r, const lanes *a)
{
    *r = *a;
}

static inline void lanes_leave(lanes *r, const lanes *a)
{
    *r = *a;
}

static inline void lanes_scale_down(lanes *r, const lanes *a)
{
    *r = *a;
}

static inline void lanes_select(lanes_loose *r, const lanes_loose *a, const lanes_loose *b, lanes_mask mask)
{
    fe_select(&r->value, &a->value, &b->value, ct_from_bit(mask & 1));
}

static inline lanes_mask lanes_same(const lanes *a, const lanes *b)
{
    return fe_equal(&a->loose.value, &b->loose.value) & 1;
}

#endif
