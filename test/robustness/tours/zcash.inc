/* The subject's part of <thimble/zcash.h>. */
#include <thimble/zcash.h>

enum { CALLERS = 8 };

typedef struct {
    SELF_TYPE p;
    SELF(affine) a;
} state;

static void prepare(void)
{
}

static void tour(void *memory)
{
    state *s = memory;

#if defined(IS_jubjub)
    ANSWERS(thimble_zcash_jubjub_group_hash_vartime(&s->a, "Zcash_gd", 8, TAG, sizeof TAG));
    WORKS(s->a, thimble_zcash_jubjub_find_group_hash_vartime(&s->a, "Zcash_gd", 8, TAG, sizeof TAG));
#elif defined(IS_pallas)
    WORKS(s->p, thimble_zcash_pallas_group_hash(&s->p, TAG, sizeof TAG, SEED, sizeof SEED));
#else
    WORKS(s->p, thimble_zcash_vesta_group_hash(&s->p, TAG, sizeof TAG, SEED, sizeof SEED));
#endif
}
