/* The Miller loop of the optimal ate pairing, for several pairs that share their squarings. Constant time.
 *
 * Needs: lines.inc, and the type g1_affine.
 */

enum { MILLER_LINES = COUNT_OF(MILLER_STEPS) };

struct CURVE_NAME(g2_lines) {
    ct_mask is_identity;
    line lines[MILLER_LINES];
};

typedef struct {
    fp negated_x, y;      /* of P */
    ct_mask is_trivial;   /* P or Q is the identity */
    const line *lines;    /* Q's lines; or if NULL, */
    const ec_affine *q;   /* Q itself, */
    twist_point multiple; /* and how far the loop has taken it */
} miller_pair;

static void begin_pair(miller_pair *pair, const g1_affine *p, ct_mask q_is_identity)
{
    fp_neg(&pair->negated_x, &p->x);
    pair->y = p->y;
    pair->is_trivial = (fp_is_zero(&p->x) & fp_is_zero(&p->y)) | q_is_identity;
}

static void pair_with_point(miller_pair *pair, const g1_affine *p, const ec_affine *q)
{
    begin_pair(pair, p, ec_affine_is_identity(q));
    pair->lines = NULL;
    pair->q = q;
    first_point(&pair->multiple, q);
}

static void pair_with_lines(miller_pair *pair, const g1_affine *p, const g2_lines *q)
{
    begin_pair(pair, p, q->is_identity);
    pair->lines = q->lines;
}

/* The value at P of the pair's next line. For a trivial pair it is 1 or w^3, which the final exponentiation
 * sends to 1. */
static void next_line(fe6_sparse *value, miller_pair *pair, size_t index)
{
    const line *l = pair->lines ? &pair->lines[index] : NULL;
    fe6_sparse trivial;
    line computed;

    if (!l) {
        take_step(&computed, &pair->multiple, pair->q, index);
        l = &computed;
    }
    fe_mul_fp(&value->s, &l->y_factor, &pair->y);
    fe_mul_fp(TWIST_IS_D ? &value->d0 : &value->d1, &l->x_factor, &pair->negated_x);
    *(TWIST_IS_D ? &value->d1 : &value->d0) = l->constant;

    memset(&trivial, 0, sizeof trivial);
    fe_set_one(&trivial.s);
    words_select((uint64_t *)value, (const uint64_t *)value, (const uint64_t *)&trivial, pair->is_trivial,
                 3 * FE_WORDS);
}

/* A product that takes lines two at a time, since their own product is cheap. */
typedef struct {
    fe6 value;
    fe6_sparse waiting;
    bool started, is_waiting;
} line_product;

static void multiply_by_line(line_product *f, const fe6_sparse *l)
{
    fe6 both;

    f->is_waiting = !f->is_waiting;
    if (f->is_waiting) {
        f->waiting = *l;
        return;
    }
    fe6_sparse_product(f->started ? &both : &f->value, &f->waiting, l);
    if (f->started)
        fe6_mul(&f->value, &f->value, &both);
    f->started = true;
}

static void settle(line_product *f)
{
    if (!f->is_waiting)
        return;
    if (f->started)
        fe6_mul_sparse(&f->value, &f->value, &f->waiting);
    else
        fe6_from_sparse(&f->value, &f->waiting);
    f->started = true;
    f->is_waiting = false;
}

/* For n >= 1. Wipes the pairs, and is out of line so that the caller can wipe the stack that it used. */
static NOINLINE void miller_loop(fe6 *r, miller_pair *pairs, size_t n)
{
    line_product f;
    fe6_sparse l;

    f.started = f.is_waiting = false;
    for (size_t index = 0; index < MILLER_LINES; index++) {
        if (index > 0 && MILLER_STEPS[index] == 0) {
            settle(&f);
            fe6_sqr(&f.value, &f.value);
        }
        for (size_t i = 0; i < n; i++) {
            next_line(&l, &pairs[i], index);
            multiply_by_line(&f, &l);
        }
    }
    settle(&f);
    *r = f.value;
    thimble_wipe(pairs, n * sizeof *pairs);
}
