/* Pairings, precomputed lines and GT. */
#include "scalars.h"

/* Enough pairs for threads. The second half cancels the first. */
enum { CALLERS = 4, PAIRS = 10 };

typedef struct {
    SELF_TYPE e, r;
    OF_CURVE(miller) loop, other;
    uint8_t bytes[sizeof(SELF_TYPE)];
} state;

static OF_CURVE(g1_affine) p[PAIRS];
static OF_CURVE(g2_affine) q[PAIRS];
static const OF_CURVE(g2_lines) * shared[PAIRS];
static OF_CURVE(fr) k;

static void prepare(void)
{
    OF_CURVE(g2_lines) * lines;

    make_scalars(&k, 1);
    OF_CURVE(g2_generator)(q);
    SUCCEEDS(OF_CURVE(g2_lines_new)(&lines, q));
    for (size_t i = 0; i < PAIRS; i++) {
        OF_CURVE(g1_generator)(&p[i]);
        if (i >= PAIRS / 2)
            OF_CURVE(fp_neg)(&p[i].y, &p[i].y);
        q[i] = q[0];
        shared[i] = lines;
    }
}

static void tour_gt(state *s)
{
    DOES(s->r, SELF(identity)(&s->r));
    DOES(s->r, SELF(pow)(&s->r, &s->e, &k));
    DOES(s->r, SELF(inv)(&s->r, &s->r));
    DOES(s->r, SELF(mul)(&s->r, &s->r, &s->e));
    ANSWERS(SELF(is_identity)(&s->r));
    ANSWERS(SELF(equal)(&s->r, &s->e));

    for (thimble_encoding form = THIMBLE_COMPRESSED; form <= THIMBLE_UNCOMPRESSED; form++) {
        const size_t len = SELF(encoded_size)(form);

        WORKS(s->bytes, SELF(encode)(s->bytes, len, &s->r, form));
        WORKS(s->r, SELF(decode)(&s->r, s->bytes, len, form));
    }
}

/* Products of pairings use no working memory, so they never fail. */
static void tour(void *memory)
{
    state *s = memory;
    OF_CURVE(g2_lines) * lines;

    DOES(s->e, OF_CURVE(pairing)(&s->e, p, q));
    tour_gt(s);
    ATTEMPT(s->r, OF_CURVE(pairing_product)(&s->r, p, q, PAIRS - 1, &TEAM), false);
    ATTEMPT(s->r, OF_CURVE(pairing_check)(p, q, PAIRS, &TEAM), false);
    ATTEMPT(s->loop, OF_CURVE(miller_loop)(&s->loop, p, q, PAIRS - 1, &TEAM), false);
    ATTEMPT(s->other, OF_CURVE(miller_loop_lines)(&s->other, p, shared, PAIRS - 1, &TEAM), false);
    ATTEMPT_NEW(lines, OF_CURVE(g2_lines_new)(&lines, q), OF_CURVE(g2_lines_free), s->other,
                OF_CURVE(miller_loop_lines)(&s->other, p, (const OF_CURVE(g2_lines) *[]){lines}, 1, &TEAM));
    DOES(s->loop, OF_CURVE(miller_mul)(&s->loop, &s->loop, &s->other));
    DOES(s->r, OF_CURVE(miller_final_exp)(&s->r, &s->loop));
}
