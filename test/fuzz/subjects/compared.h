/* What the subjects that compare back ends share. Each has its own `compute`. */
#ifndef THIMBLE_TEST_FUZZ_COMPARED_H
#define THIMBLE_TEST_FUZZ_COMPARED_H

/* Elements of fp or fr whose stored limbs are the input's bytes, since that is where the carries are. A byte
 * before each says whether to negate it, which gives limbs just below the modulus's. */
#define DEFINE_TAKE(FIELD)                                                          \
    static inline void take_##FIELD(OF_CURVE(FIELD) * out, size_t count, input *in) \
    {                                                                               \
        for (; count > 0; count--, out++) {                                         \
            const bool negate = take_byte(in) & 1;                                  \
            uint8_t bytes[sizeof *out];                                             \
                                                                                    \
            take_bytes(bytes, sizeof bytes, in);                                    \
            OF_CURVE(FIELD##_from_bytes_reduce_le)(out, bytes, sizeof bytes);       \
            OF_CURVE(FIELD##_to_bytes_le)(bytes, out);                              \
            memcpy(out, bytes, sizeof bytes);                                       \
            if (negate)                                                             \
                OF_CURVE(FIELD##_neg)(out, out);                                    \
        }                                                                           \
    }
DEFINE_TAKE(fp)
DEFINE_TAKE(fr)

static void compute(input *in);

static thimble_status trial(input *in)
{
    return on_each_backend(compute, in);
}

#endif
