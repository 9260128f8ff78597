/* Taking an input apart. */
#include <stdlib.h>

#include "fuzz.h"

void take_bytes(void *out, size_t len, input *in)
{
    const size_t taken = len < in->left ? len : in->left;

    memset(out, 0, len);
    memcpy(out, in->next, taken);
    in->next += taken;
    in->left -= taken;
}

size_t take_integer(size_t len, input *in)
{
    uint8_t bytes[sizeof(size_t)];
    size_t value = 0;

    take_bytes(bytes, len, in);
    while (len-- > 0)
        value = value << 8 | bytes[len];
    return value;
}

static void *blocks[64];
static size_t block_count;

void *allocate(size_t size)
{
    EXPECT(block_count < COUNT_OF(blocks));
    return blocks[block_count++] = memset(malloc(size), UNTOUCHED, size);
}

void *copy_of(const void *bytes, size_t len)
{
    return memcpy(allocate(len), bytes, len);
}

void release_all(void)
{
    while (block_count > 0)
        free(blocks[--block_count]);
}

enum { FLIP, SET, FILL_ITEM, COPY_ITEM, WRITE_ITEM, INSERT, DELETE, CUT, KINDS_OF_EDIT };
enum { MOST_EDITS = 7, FROM_THE_END = 0x80 };

/* Returns the new length. There must be room for one more byte. */
static size_t edit(uint8_t *bytes, size_t len, size_t item_size, input *in)
{
    const uint8_t how = take_byte(in), value = take_byte(in);
    const size_t distance = take_integer(3, in) % len,
                 at = how & FROM_THE_END ? len - 1 - distance : distance;
    const size_t items = len / item_size, start = at - at % item_size;
    const size_t whole = start + item_size <= len ? item_size : 0;

    switch (how % KINDS_OF_EDIT) {
    case FLIP:
        bytes[at] ^= value;
        return len;
    case SET:
        bytes[at] = value;
        return len;
    case FILL_ITEM:
        memset(bytes + start, value, whole);
        return len;
    case COPY_ITEM:
        memmove(bytes + start, bytes + (whole ? value % items * item_size : 0), whole);
        return len;
    case WRITE_ITEM:
        take_bytes(bytes + start, whole, in);
        return len;
    case INSERT:
        memmove(bytes + at + 1, bytes + at, len - at);
        bytes[at] = value;
        return len + 1;
    case DELETE:
        memmove(bytes + at, bytes + at + 1, len - at - 1);
        return len - 1;
    default:
        return at;
    }
}

uint8_t *take_edited(const void *honest, size_t *len, size_t item_size, input *in)
{
    uint8_t *bytes = memcpy(allocate(*len + MOST_EDITS), honest, *len);

    for (size_t edits = take_byte(in) % (MOST_EDITS + 1); edits > 0 && *len > 0; edits--)
        *len = edit(bytes, *len, item_size, in);
    return copy_of(bytes, *len);
}
