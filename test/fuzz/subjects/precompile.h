/* The precompiles' layout of coordinates, and how a precompile is held to a foreseen answer. */
#ifndef THIMBLE_TEST_FUZZ_PRECOMPILE_H
#define THIMBLE_TEST_FUZZ_PRECOMPILE_H

#include <thimble/evm.h>

typedef OF_CURVE(fp) fp;
typedef thimble_status precompile(uint8_t *out, const uint8_t *in, size_t len);

#ifdef IS_bn254
enum { FP_BYTES = 32, HIGHEST_FIRST = 1 };
#else
enum { FP_BYTES = 64, HIGHEST_FIRST = 0 };
#endif
enum { PADDING = FP_BYTES - sizeof(fp), WORD = 32 };

#define BYTES_OF(object) (sizeof(object) / sizeof(fp) * FP_BYTES)

/* Where coefficient i of an object lies. Only a point of G2 has four. */
static inline size_t place_of(size_t i, size_t size)
{
    return (size == 4 * sizeof(fp) ? i ^ HIGHEST_FIRST : i) * FP_BYTES;
}

static inline bool read_coefficients(void *out, size_t size, const uint8_t *bytes)
{
    for (size_t i = 0; i < size / sizeof(fp); i++) {
        const uint8_t *at = bytes + place_of(i, size);

        if (!is_filled(at, PADDING, 0) ||
            OF_CURVE(fp_from_bytes)((fp *)out + i, at + PADDING, sizeof(fp)) != THIMBLE_OK)
            return false;
    }
    return true;
}

static inline uint8_t *written(const void *object, size_t size)
{
    const size_t len = size / sizeof(fp) * FP_BYTES;
    uint8_t *bytes = memset(allocate(len), 0, len);

    for (size_t i = 0; i < size / sizeof(fp); i++)
        OF_CURVE(fp_to_bytes)(bytes + place_of(i, size) + PADDING, (const fp *)object + i);
    return bytes;
}

#define READ(object, bytes) read_coefficients(&(object), sizeof(object), bytes)
#define WRITTEN(object) written(&(object), sizeof(object))
#define APPEND_WRITTEN(object) append(WRITTEN(object), BYTES_OF(object))

/* `copies` of what is left of the input, which makes a long one cheaply. */
static inline input repeated(const input *in, size_t copies)
{
    uint8_t *bytes = allocate(copies * in->left);

    for (size_t i = 0; i < copies; i++)
        memcpy(bytes + i * in->left, in->next, in->left);
    return (input){bytes, copies * in->left};
}

/* The answer is NULL if the call must fail. Half of the calls write over their input. */
static inline thimble_status expect_answer(precompile *call, input in, const uint8_t *answer,
                                           size_t answer_len)
{
    const bool in_place = in.left >= answer_len && in.next[in.left - 1] & 1;
    uint8_t *out = in_place ? copy_of(in.next, in.left) : allocate(answer_len);
    const thimble_status status = call(out, in_place ? out : in.next, in.left);

    EXPECT((status == THIMBLE_OK) == (answer != NULL));
    EXPECT(answer ? memcmp(out, answer, answer_len) == 0 : is_filled(out, answer_len, 0));
    return status;
}

#endif
