/* The text of Ethereum's setup, edited. Checking its points takes seconds, so text that parses is as a rule
 * only compared with a second reading of it. */
#include <stdlib.h>

#include "honest_blob.h"

/* The library's own header would clash with the names above. */
typedef struct {
    uint8_t lagrange[N][POINT], g2_powers[G2_POWERS][2 * POINT], powers[N][POINT];
} setup_bytes;
thimble_status thimble_eth_kzg_parse_vartime(setup_bytes *out, const char *text, size_t len);

enum { LINE = 2 * POINT + 1 };

/* Starts the inputs that are loaded in full. */
static const uint8_t IN_FULL[] = {'f', 'u', 'l', 'l'};

static size_t text_len;

static void prepare(void)
{
    make_honest_blob();
    text_len = write_text(true);
    for (uint8_t how = 0; how < 8; how++) {
        APPEND_BYTES(0, 0, 0, 0, 1, how | (how & 1) << 7, ' ', 3 * how, 0, 0);
        sow();
    }
    append(IN_FULL, sizeof IN_FULL);
    APPEND_BYTES(1, 0, 1, 40, 0, 0); /* another digit in the first point */
    sow();
}

#define SPACE " \t\n\v\f\r"
#define DECIMAL "0123456789"

static bool read_number(const char **next, unsigned long expected)
{
    const char *word = *next + strspn(*next, SPACE);
    const size_t len = strcspn(word, SPACE);

    *next = word + len;
    return len == strspn(word, DECIMAL) && strtoul(word, NULL, 10) == expected;
}

static bool read_points(uint8_t *out, size_t count, size_t size, const char **next)
{
    for (; count > 0; count--) {
        const char *word = *next + strspn(*next, SPACE);

        if (word[0] == '0' && (word[1] == 'x' || word[1] == 'X'))
            word += 2;
        if (strcspn(word, SPACE) != 2 * size || strspn(word, DECIMAL "abcdefABCDEF") != 2 * size)
            return false;
        for (size_t i = 0; i < size; i++, word += 2)
            *out++ = (uint8_t)((word[0] % 16 + word[0] / 64 * 9) * 16 + word[1] % 16 + word[1] / 64 * 9);
        *next = word;
    }
    return true;
}

/* The format as <thimble/eth_kzg.h> words it, by the C library's string functions. */
static bool read_again(setup_bytes *out, const char *edited, size_t len)
{
    char *terminated = memcpy(allocate(len + 1), edited, len);

    terminated[len] = '\0';

    const char *next = terminated + (strncmp(terminated, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    return read_number(&next, N) && read_number(&next, G2_POWERS) &&
           read_points(*out->lagrange, N, POINT, &next) &&
           read_points(*out->g2_powers, G2_POWERS, 2 * POINT, &next) &&
           read_points(*out->powers, N, POINT, &next) && next + strspn(next, SPACE) == terminated + len;
}

static thimble_status trial(input *in)
{
    static setup_bytes parsed, expected;
    uint8_t mode[sizeof IN_FULL];
    size_t len = text_len;

    take_bytes(mode, sizeof mode, in);

    const char *edited = (const char *)take_edited(text, &len, LINE, in);
    const thimble_status status = thimble_eth_kzg_parse_vartime(&parsed, edited, len);
    EXPECT((status == THIMBLE_OK) == read_again(&expected, edited, len));
    EXPECT(status == THIMBLE_OK ? SAME_BYTES(parsed, expected)
                                : status == THIMBLE_ERR_LENGTH || status == THIMBLE_ERR_ENCODING);
    if (status == THIMBLE_OK && !SAME_BYTES(mode, IN_FULL))
        return status;

    const bool is_honest = status == THIMBLE_OK && SAME_BYTES(parsed.lagrange, lagrange) &&
                           SAME_BYTES(parsed.g2_powers, g2_powers) && SAME_BYTES(parsed.powers, powers);
    thimble_eth_kzg *setup = allocate(1);
    const thimble_status loaded = KZG(load)(&setup, edited, len, &ALONE);
    EXPECT((loaded == THIMBLE_OK) == is_honest && (setup != NULL) == is_honest);
    EXPECT(status == THIMBLE_OK || loaded == status);
    KZG(free)(setup);
    return loaded;
}
