/* The scalar engine of a pairing (engine.h).
 *
 * Needs: cyclotomic.inc and lines.inc. compressed_pow.inc has its fixed powers, if there is room.
 */
#include "pairing/engines/engine.h"

#define ENGINE_NAME(NAME, name) NAME(name##_on_scalars)
#if !COMPACT
#define ELEMENT_HAS_OWN_CHAINS
#endif

/* The public gt and miller types both hold an fe6. */
#define VALUE(object) ((fe6 *)(object))
#define CONST_VALUE(object) ((const fe6 *)(object))

#define fe6_enter(r, a) (*(r) = *CONST_VALUE(a))
#define fe6_leave(r, a) (*VALUE(r) = *(a))
#define fe6_lookup(r, table, count, index) \
    words_lookup((uint64_t *)(r), (const uint64_t *)(table), count, index, FE6_WORDS)

#define wipe_loop() WIPE_STACK_WITH(wipe_loop_stack)

typedef struct {
    fp negated_x, y;
} site;

/* These go deeper than the operations on points, and deeper still in a larger field. */
DEFINE_STACK_WIPER(static, wipe_loop_stack, WIPE_DEPTH(2048 + 20 * sizeof(fe6), 512 + 8 * sizeof(fe6)));
#define DEFINE_POWER_WIPER(name, values)                                                  \
    DEFINE_STACK_WIPER(static, name##_stack,                                              \
                       WIPE_DEPTH(56 * sizeof(fe6), 512 + ((values) + 3) * sizeof(fe6))); \
    static ALWAYS_INLINE void name(void)                                                  \
    {                                                                                     \
        WIPE_STACK_WITH(name##_stack);                                                    \
    }

static void site_enter(site *r, const g1_affine *p)
{
    fp_neg(&r->negated_x, &p->x);
    r->y = p->y;
}

static OWN_FRAME void line_value(fe6_sparse *value, const line *l, const site *p, ct_mask is_trivial)
{
    fe6_sparse trivial;

    fe_mul_fp(&value->s, &l->y_factor, &p->y);
    fe_mul_fp(TWIST_IS_D ? &value->d0 : &value->d1, &l->x_factor, &p->negated_x);
    *(TWIST_IS_D ? &value->d1 : &value->d0) = l->constant;

    memset(&trivial, 0, sizeof trivial);
    fe_set_one(&trivial.s);
    words_select((uint64_t *)value, (const uint64_t *)value, (const uint64_t *)&trivial, is_trivial,
                 3 * FE_WORDS);
}

/* A product that takes lines two at a time, since their own product is cheap. */
typedef struct {
    fe6 value;
    fe6_sparse waiting;
    bool started, is_waiting;
} line_product;

static void begin_product(line_product *f)
{
    f->started = f->is_waiting = false;
}

static OWN_FRAME void multiply_by_line(line_product *f, const line *l, const site *p, ct_mask is_trivial)
{
    fe6_sparse second;
    fe6 both;

    f->is_waiting = !f->is_waiting;
    line_value(f->is_waiting ? &f->waiting : &second, l, p, is_trivial);
    if (f->is_waiting)
        return;
    fe6_sparse_product(f->started ? &both : &f->value, &f->waiting, &second);
    if (f->started)
        fe6_mul(&f->value, &f->value, &both);
    f->started = true;
}

/* Make `value` the whole product. */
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
