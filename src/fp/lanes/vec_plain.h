/* Eight 64-bit words in plain C: the twin of vec_ifma.h, which lets any CPU, and Valgrind, run the vector
 * engine. */
#ifndef THIMBLE_FP_LANES_VEC_PLAIN_H
#define THIMBLE_FP_LANES_VEC_PLAIN_H

typedef struct {
    uint64_t word[8];
} vec;

#define MONT52(name) MONT52_SYMBOL(name##_twin)
#define VEC_INLINE inline

/* Defines a function whose word i is the expression. Out of line, since speed matters less here than size. */
#define VEC_FUNCTION(name, parameters, expression)   \
    static NOINLINE MAYBE_UNUSED vec name parameters \
    {                                                \
        vec r;                                       \
        for (size_t i = 0; i < 8; i++)               \
            r.word[i] = (expression);                \
        return r;                                    \
    }

VEC_FUNCTION(vec_broadcast, (uint64_t word), word)
VEC_FUNCTION(vec_add, (vec a, vec b), a.word[i] + b.word[i])
VEC_FUNCTION(vec_sub, (vec a, vec b), a.word[i] - b.word[i])
VEC_FUNCTION(vec_and, (vec a, vec b), a.word[i] & b.word[i])
VEC_FUNCTION(vec_or, (vec a, vec b), a.word[i] | b.word[i])
VEC_FUNCTION(vec_xor, (vec a, vec b), a.word[i] ^ b.word[i])

/* By fewer than 64 bits. */
VEC_FUNCTION(vec_shift_left, (vec a, unsigned bits), a.word[i] << bits)
VEC_FUNCTION(vec_shift_right, (vec a, unsigned bits), a.word[i] >> bits)
VEC_FUNCTION(vec_shift_signed, (vec a, unsigned bits), (uint64_t)((int64_t)a.word[i] >> bits))

/* mask ? b : a, where bit i of a mask is about word i. */
VEC_FUNCTION(vec_select, (vec a, vec b, unsigned mask),
             ct_select(a.word[i], b.word[i], ct_from_bit(mask >> i & 1)))

static inline unsigned vec_is_zero(vec a)
{
    unsigned mask = 0;

    for (size_t i = 0; i < 8; i++)
        mask |= (unsigned)(ct_is_zero(a.word[i]) & 1) << i;
    return mask;
}

static inline unsigned vec_is_negative(vec a)
{
    unsigned mask = 0;

    for (size_t i = 0; i < 8; i++)
        mask |= (unsigned)(a.word[i] >> 63) << i;
    return mask;
}

/* Word i of vector j is word j of the `count` <= 4 that lie `offset` bytes past places[i]. The rest are zero.
 */
static NOINLINE MAYBE_UNUSED void vec_gather(vec r[4], const void *const places[8], size_t offset,
                                             size_t count)
{
    memset(r, 0, 4 * sizeof *r);
    for (size_t i = 0; i < 8; i++) {
        for (size_t j = 0; j < count; j++)
            memcpy(&r[j].word[i], (const uint8_t *)places[i] + offset + 8 * j, 8);
    }
}

static NOINLINE MAYBE_UNUSED void vec_scatter(void *const places[8], size_t offset, size_t count,
                                              const vec a[4])
{
    for (size_t i = 0; i < 8; i++) {
        for (size_t j = 0; j < count; j++)
            memcpy((uint8_t *)places[i] + offset + 8 * j, &a[j].word[i], 8);
    }
}

#endif
