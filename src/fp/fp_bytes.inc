/* Elements of a prime field to and from bytes.
 *
 * Needs: fp.h.
 */
#include "core/yield.h"

ct_mask FP_NAME(read)(fp *r, const uint8_t *in, byte_order order)
{
    uint64_t words[FP_WORDS];

    thimble_words_from_bytes(words, FP_WORDS, in, FP_BYTES, order);

    const ct_mask reduced = words_less(words, FP_MODULUS, FP_WORDS);
    fp_from_words(r, words);
    fp_select(r, &FP_ZERO, r, reduced);
    WIPE(words);
    return reduced;
}

void FP_NAME(write)(uint8_t *out, const fp *a, byte_order order)
{
    uint64_t words[FP_WORDS];

    fp_to_words(words, a);
    thimble_words_to_bytes(out, words, FP_WORDS, order);
    WIPE(words);
}

static thimble_status read_array(fp *out, size_t n, const uint8_t *in, size_t len, byte_order order)
{
    ct_mask reduced = CT_TRUE;

    if (n > SIZE_MAX / FP_BYTES || len != n * FP_BYTES)
        return THIMBLE_ERR_LENGTH;
    if (n > 0 && (!out || !in))
        return THIMBLE_ERR_ARGUMENT;
    for (size_t i = 0; i < n; i++)
        reduced &= fp_read(&out[i], in + i * FP_BYTES, order);
    for (size_t i = 0; i < n; i++)
        fp_select(&out[i], &FP_ZERO, &out[i], reduced);
    return ct_require(THIMBLE_OK, reduced, THIMBLE_ERR_ENCODING);
}

static thimble_status read_one(fp *out, const uint8_t *in, size_t len, byte_order order)
{
    if (len == FP_BYTES && in)
        return read_array(out, 1, in, len, order);
    *out = FP_ZERO;
    return len == FP_BYTES ? THIMBLE_ERR_ARGUMENT : THIMBLE_ERR_LENGTH;
}

/* Horner's rule on digits of FP_BYTES bytes. The radix is R, whose stored form is R^2. */
static void read_reducing(fp *out, const uint8_t *in, size_t len, byte_order order)
{
    fp sum = FP_ZERO, digit;
    size_t size = len;

    while (size > FP_BYTES) { /* the top digit's size, with no division for a small core to link or run */
        size -= FP_BYTES;
        HIDE(size_t, size);
    }
    for (size_t left = len; left > 0; size = FP_BYTES) {
        const uint8_t *bytes = in + (order == LITTLE_ENDIAN_BYTES ? left - size : len - left);

        YIELD();
        thimble_words_from_bytes(digit.limb, FP_WORDS, bytes, size, order);
        fp_from_words(&digit, digit.limb);
        fp_mul(&sum, &sum, &FP_R_SQUARED);
        fp_add(&sum, &sum, &digit);
        left -= size;
    }
    *out = sum;
    WIPE(sum);
    WIPE(digit);
}

thimble_status FP_NAME(from_bytes)(fp *out, const uint8_t *in, size_t len)
{
    return read_one(out, in, len, BIG_ENDIAN_BYTES);
}

thimble_status FP_NAME(from_bytes_le)(fp *out, const uint8_t *in, size_t len)
{
    return read_one(out, in, len, LITTLE_ENDIAN_BYTES);
}

void FP_NAME(from_bytes_reduce)(fp *out, const uint8_t *in, size_t len)
{
    read_reducing(out, in, len, BIG_ENDIAN_BYTES);
}

void FP_NAME(from_bytes_reduce_le)(fp *out, const uint8_t *in, size_t len)
{
    read_reducing(out, in, len, LITTLE_ENDIAN_BYTES);
}

thimble_status FP_NAME(from_bytes_array)(fp *out, size_t n, const uint8_t *in, size_t len)
{
    return read_array(out, n, in, len, BIG_ENDIAN_BYTES);
}

thimble_status FP_NAME(from_bytes_array_le)(fp *out, size_t n, const uint8_t *in, size_t len)
{
    return read_array(out, n, in, len, LITTLE_ENDIAN_BYTES);
}

void FP_NAME(to_bytes)(uint8_t *out, const fp *a)
{
    fp_write(out, a, BIG_ENDIAN_BYTES);
}

void FP_NAME(to_bytes_le)(uint8_t *out, const fp *a)
{
    fp_write(out, a, LITTLE_ENDIAN_BYTES);
}

void FP_NAME(to_bytes_array)(uint8_t *out, const fp *a, size_t n)
{
    for (size_t i = 0; i < n; i++)
        fp_write(out + i * FP_BYTES, &a[i], BIG_ENDIAN_BYTES);
}

void FP_NAME(to_bytes_array_le)(uint8_t *out, const fp *a, size_t n)
{
    for (size_t i = 0; i < n; i++)
        fp_write(out + i * FP_BYTES, &a[i], LITTLE_ENDIAN_BYTES);
}
