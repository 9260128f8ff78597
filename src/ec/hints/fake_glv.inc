/* The public form of a scalar as a ratio of short integers.
 *
 * Needs: fr.h, and FR_FLOOR_ROOT = floor(sqrt r).
 */
#include "ec/hints/euclid.h"

void FR_NAME(fake_glv_split_vartime)(fr *u, fr *v, bool *v_is_negative, const fr *s)
{
    uint64_t s_words[FR_WORDS], u_words[FR_WORDS], v_words[FR_WORDS];

    FR_NAME(to_words)(s_words, s);
    *v_is_negative =
        thimble_half_euclid_vartime(u_words, v_words, s_words, FR_MODULUS, FR_FLOOR_ROOT, FR_WORDS);
    FR_NAME(from_words)(u, u_words);
    FR_NAME(from_words)(v, v_words);
}
