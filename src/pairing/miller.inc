/* The Miller loop of the optimal ate pairing, for several pairs that share their squarings. Constant time.
 *
 * Needs: an engine (engines/engine.h), G2's endomorphism.h, MILLER_START and MILLER_STEPS.
 */

enum { MILLER_LINES = COUNT_OF(MILLER_STEPS) };

/* The code +-(i + 1) stands for +- the endomorphism's power i of q. */
static void coded_point(ec_affine *r, const ec_affine *q, int code)
{
    ec_affine_image(r, q, (unsigned)(code < 0 ? -code : code) - 1);
    if (code < 0)
        fe_neg(&r->y, &r->y);
}

static OWN_FRAME void first_point(twist_point *t, const ec_affine *q)
{
    ec_affine start;

    coded_point(&start, q, MILLER_START);
    twist_start(t, &start);
}

/* Take one step of MILLER_STEPS: 0 doubles t, and any other code adds its point. */
static OWN_FRAME void take_step(line *l, twist_point *t, const ec_affine *q, size_t index)
{
    ec_affine term;

    if (MILLER_STEPS[index] == 0) {
        double_step(l, t);
        return;
    }
    coded_point(&term, q, MILLER_STEPS[index]);
    add_step(l, t, &term, index + 1 == MILLER_LINES);
}

size_t ENGINE_NAME(CURVE_NAME, find_lines)(void *lines, const ec_affine *q)
{
    twist_point t;

    if (lines) {
        first_point(&t, q);
        for (size_t index = 0; index < MILLER_LINES; index++)
            take_step((line *)lines + index, &t, q, index);
    }
    return MILLER_LINES * sizeof(line);
}

/* If P or Q is the identity, each line's value becomes 1 or w^3, which the final exponentiation sends to 1.
 */
typedef struct {
    site p;
    twist_point multiple; /* how far the loop has taken */
    const ec_affine *q;   /* Q; or if that is NULL, */
    const line *lines;    /* Q's lines */
    ct_mask is_trivial;
} miller_pair;

static void begin_pair(miller_pair *pair, const pair_arrays *from, size_t i)
{
    site_enter(&pair->p, &from->p[i]);
    pair->is_trivial = fp_is_zero(&from->p[i].x) & fp_is_zero(&from->p[i].y);
    if (from->lines) {
        pair->q = NULL;
        pair->lines = from->lines[i]->lines;
        pair->is_trivial |= from->lines[i]->is_identity;
    } else {
        pair->q = &from->q[i];
        pair->is_trivial |= ec_affine_is_identity(pair->q);
        first_point(&pair->multiple, pair->q);
    }
}

/* `pairs` has room for n >= 1, and is wiped. Out of line, so that the caller can wipe the stack that it used.
 */
static NOINLINE void miller_loop(miller *r, miller_pair *pairs, const pair_arrays *from, size_t first,
                                 size_t n)
{
    line_product f;
    line computed;

    for (size_t i = 0; i < n; i++)
        begin_pair(&pairs[i], from, first + i);
    begin_product(&f);
    for (size_t index = 0; index < MILLER_LINES; index++) {
        if (index > 0 && MILLER_STEPS[index] == 0) {
            settle(&f);
            fe6_sqr(&f.value, &f.value);
        }
        for (miller_pair *pair = pairs; pair < pairs + n; pair++) {
            if (pair->q)
                take_step(&computed, &pair->multiple, pair->q, index);
            multiply_by_line(&f, pair->q ? &computed : &pair->lines[index], &pair->p, pair->is_trivial);
        }
    }
    settle(&f);
    fe6_leave(r, &f.value);
    thimble_wipe(pairs, n * sizeof *pairs);
}

void ENGINE_NAME(CURVE_NAME, one_loop)(miller *r, const g1_affine *p, const ec_affine *q)
{
    miller_pair pair;

    miller_loop(r, &pair, &(pair_arrays){p, q, NULL}, 0, 1);
    wipe_loop();
}

void ENGINE_NAME(CURVE_NAME, two_loops)(miller *r, const g1_affine p[2], const ec_affine q[2])
{
    miller_pair pairs[2];

    miller_loop(r, pairs, &(pair_arrays){p, q, NULL}, 0, 2);
}

size_t ENGINE_NAME(CURVE_NAME, shared_loop)(miller *r, const pair_arrays *pairs, size_t first, size_t n)
{
    miller_pair room[MIN((size_t)MOST_PAIRS_AT_ONCE, 36 * 1024 / sizeof(miller_pair))];

    n = MIN(n, COUNT_OF(room));
    miller_loop(r, room, pairs, first, n);
    wipe_loop();
    return n;
}
