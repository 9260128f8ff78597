/* memcpy and memset, for firmware with no C library. Secrets pass through them, so they must branch only on
 * addresses and lengths. */
#include "board.h"

typedef uint32_t __attribute__((may_alias)) word;

static bool is_aligned(const void *address)
{
    return (uintptr_t)address % sizeof(word) == 0;
}

void *memcpy(void *restrict to, const void *restrict from, size_t len)
{
    uint8_t *out = to, *const end = out + len;
    const uint8_t *in = from;

    if (is_aligned(out) && is_aligned(in)) {
        for (uint8_t *const tail = end - len % sizeof(word); out != tail; out += sizeof(word)) {
            *(word *)out = *(const word *)in;
            in += sizeof(word);
        }
    }
    while (out != end)
        *out++ = *in++;
    return to;
}

void *memset(void *to, int value, size_t len)
{
    uint8_t *out = to, *const end = out + len;

    if (is_aligned(out)) {
        const word four = (uint8_t)value * UINT32_C(0x01010101);

        for (uint8_t *const tail = end - len % sizeof(word); out != tail; out += sizeof(word))
            *(word *)out = four;
    }
    while (out != end)
        *out++ = (uint8_t)value;
    return to;
}
