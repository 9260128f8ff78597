#include "protocols/eth_kzg/setup_text.h"

#include "core/bytes.h"

typedef struct {
    const char *next, *end;
    const char *word; /* the last one taken */
    size_t word_len;
    thimble_status status;
} reader;

static bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/* Returns whether there was another word. */
static bool take_word(reader *r)
{
    while (r->next < r->end && is_space(*r->next))
        r->next++;
    for (r->word = r->next; r->next < r->end && !is_space(*r->next);)
        r->next++;
    r->word_len = (size_t)(r->next - r->word);
    return r->word_len > 0;
}

static void require(reader *r, bool holds, thimble_status failure)
{
    if (r->status == THIMBLE_OK && !holds)
        r->status = failure;
}

/* 16 for anything but a hexadecimal digit. */
static unsigned digit_value(char c)
{
    const unsigned decimal = (unsigned char)c - (unsigned)'0',
                   letter = ((unsigned char)c | 0x20U) - (unsigned)'a';

    return decimal < 10 ? decimal : letter < 6 ? 10 + letter : 16;
}

static void expect_count(reader *r, size_t expected)
{
    size_t count = 0;

    require(r, take_word(r), THIMBLE_ERR_LENGTH);
    for (size_t i = 0; i < r->word_len; i++) {
        require(r, digit_value(r->word[i]) < 10, THIMBLE_ERR_ENCODING);
        count = count > expected ? count : 10 * count + digit_value(r->word[i]);
    }
    require(r, count == expected, THIMBLE_ERR_LENGTH);
}

static void read_points(reader *r, uint8_t *out, size_t count, size_t size)
{
    for (; count > 0 && r->status == THIMBLE_OK; count--) {
        require(r, take_word(r), THIMBLE_ERR_LENGTH);

        const size_t prefix = r->word_len >= 2 && r->word[0] == '0' && (r->word[1] | 0x20) == 'x' ? 2 : 0;
        const char *digits = r->word + prefix;
        const bool is_cut_off = r->next == r->end && r->word_len < prefix + 2 * size;
        require(r, r->word_len == prefix + 2 * size, is_cut_off ? THIMBLE_ERR_LENGTH : THIMBLE_ERR_ENCODING);
        for (size_t i = 0; i < size && r->status == THIMBLE_OK; i++) {
            const unsigned high = digit_value(digits[2 * i]), low = digit_value(digits[2 * i + 1]);

            require(r, (high | low) < 16, THIMBLE_ERR_ENCODING);
            *out++ = (uint8_t)(high << 4 | low);
        }
    }
}

thimble_status thimble_eth_kzg_parse_vartime(setup_bytes *out, const char *text, size_t len)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const size_t mark = sizeof byte_order_mark - 1;

    if (len < mark)
        return THIMBLE_ERR_LENGTH;

    reader r = {.next = text + (memcmp(text, byte_order_mark, mark) == 0 ? mark : 0), .end = text + len};
    expect_count(&r, BLOB_ELEMENTS);
    expect_count(&r, G2_POWERS);
    read_points(&r, out->lagrange, BLOB_ELEMENTS, POINT_BYTES);
    read_points(&r, out->g2_powers, G2_POWERS, (size_t)2 * POINT_BYTES);
    read_points(&r, out->powers, BLOB_ELEMENTS, POINT_BYTES);
    require(&r, !take_word(&r), THIMBLE_ERR_LENGTH);
    return r.status;
}
