/* The group's fast endomorphism (phi over Fp, and psi over an extension), and scalars split along its powers.
 * With one part there is none.
 *
 * Needs: ec.h; EC_PARTS, EC_PART_BITS, EC_ROUNDING and EC_NEGATED_BASIS (tools/thimble_gen/lattice.py); and
 * on a Weierstrass curve EC_ENDOMORPHISM, where power i sends (x, y) to EC_ENDOMORPHISM[i - 1] times
 * (x^(p^i), y^(p^i)). An Edwards curve's is in engines/edwards.inc.
 */
#ifndef THIMBLE_EC_ENDOMORPHISM_H
#define THIMBLE_EC_ENDOMORPHISM_H

enum { EC_PART_WORDS = CEIL_DIV(EC_PART_BITS, 64) };

/* k = the sum of part[i] lambda^i, where lambda is the endomorphism's eigenvalue. Each part is a two's
 * complement integer of EC_PART_BITS bits. */
typedef struct {
    uint64_t part[EC_PARTS][EC_PART_WORDS];
} ec_split;

/* Babai's rounding: take from (k, 0, ...) the lattice vector whose coordinates are nearest. The parts are
 * short, so everything after the rounding is computed modulo 2^(64 EC_PART_WORDS). k is an integer in [0, r).
 */
static inline void ec_split_words(ec_split *r, const uint64_t k[FR_WORDS])
{
    memset(r, 0, sizeof *r);
    memcpy(r->part[0], k, sizeof r->part[0]);
#if EC_PARTS == 1
    fr_lower_words_if(r->part[0], fr_words_are_upper(k)); /* exactly, since r may leave no bit to spare */
#else
    enum { FRACTION_WORDS = FR_WORDS + 1 };

    for (size_t row = 0; row < EC_PARTS; row++) {
        uint64_t scaled[FRACTION_WORDS + EC_PART_WORDS] = {[FRACTION_WORDS - 1] = UINT64_C(1) << 63};

        words_mul_add(scaled, COUNT_OF(scaled), k, FR_WORDS, EC_ROUNDING[row], COUNT_OF(EC_ROUNDING[row]));
        for (size_t i = 0; i < EC_PARTS; i++)
            words_mul_add(r->part[i], EC_PART_WORDS, scaled + FRACTION_WORDS, EC_PART_WORDS,
                          EC_NEGATED_BASIS[row][i], EC_PART_WORDS);
    }
#endif
}

/* Out of line, so that WIPE_STACK reaches what it leaves. */
static NOINLINE MAYBE_UNUSED void ec_split_scalar(ec_split *r, const fr *k)
{
    uint64_t words[FR_WORDS];

    FR_NAME(to_words)(words, k);
    ec_split_words(r, words);
    WIPE(words);
}

#if !EC_IS_EDWARDS

/* r = the endomorphism's power of p, for a power in EC_ENDOMORPHISM. If p has a hidden Z, that must lie in
 * Fp. */
static inline void ec_affine_image(ec_affine *r, const ec_affine *p, unsigned power)
{
    fe_frobenius(&r->x, &p->x, power);
    fe_frobenius(&r->y, &p->y, power);
    if (power > 0 && EC_PARTS > 1)
        fe_mul(&r->x, &r->x, &EC_ENDOMORPHISM[power - 1].x);
    if (power > 0 && FE_DEGREE > 1) /* phi leaves y alone */
        fe_mul(&r->y, &r->y, &EC_ENDOMORPHISM[power - 1].y);
}

static inline void ec_image(ec_point *r, const ec_point *p, unsigned power)
{
    ec_affine xy = {p->X, p->Y};

    ec_affine_image(&xy, &xy, power);
    r->X = xy.x;
    r->Y = xy.y;
    fe_frobenius(&r->Z, &p->Z, power);
}

#endif

#endif
