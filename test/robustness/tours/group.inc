/* Single points of a group. */
#include "binder/group.h"
#include "scalars.h"

#define LAW SELF
#define LAW_TYPE point
#define COMPRESSED_BYTES SELF(encoded_size)(NULL, THIMBLE_COMPRESSED)
#include "law.h"

enum { CALLERS = 8 };

typedef struct {
    SELF(table) table;
} state;

static scalar k;

static void prepare(void)
{
    make_scalars(&k, 1);
}

static void tour_hashes(const coordinate *u)
{
    thimble_expander e;
    point r;

    WORKS(r, SELF(hash)(&r, SEED, sizeof SEED, TAG, sizeof TAG));
    thimble_expander_begin_sha256(&e, TAG, sizeof TAG);
    WORKS(r, SELF(hash_to_curve)(&r, &e));
    thimble_expander_begin_sha256(&e, TAG, sizeof TAG);
    WORKS(r, SELF(encode_to_curve)(&r, &e));
    DOES(r, SELF(map_to_curve)(&r, u));
    DOES(r, SELF(clear_cofactor)(&r, &r));
}

static void tour_encodings(affine a)
{
    uint8_t bytes[2 * sizeof a] = {0};

    for (thimble_encoding form = THIMBLE_COMPRESSED; form <= THIMBLE_ARK_UNCOMPRESSED; form++) {
        const size_t len = SELF(encoded_size)(&a, form);

        WORKS(bytes, SELF(encode)(bytes, len, &a, form));
        WORKS(a, SELF(decode_unchecked)(&a, bytes, len, form));
    }
}

static void tour(void *memory)
{
    state *s = memory;
    point p, r;

    tour_law(&p, &k);

    affine a = affine_of(&p);
    tour_hashes(&a.x);
    ANSWERS(SELF(is_on_curve)(&a));
    ANSWERS(SELF(in_subgroup)(&a));
    DOES(r, SELF(add_affine)(&r, &p, &a));
    DOES(r, SELF(select)(&r, &r, &p, false));
    DOES(r, SELF(mul_bytes)(&r, &p, SEED, sizeof SEED));
    SELF(mul_blinded)(&r, &p, &k, SEED); /* whose random coordinates depend on the order of bytes */
    DOES(a, a = affine_of(&r));
    SUCCEEDS(SELF(table_init)(&s->table, &a));
    DOES(r, SELF(mul_table)(&r, &s->table, &k));
    tour_encodings(a);
#ifdef IS_edwards
    affine form;
    WORKS(form, SELF(to_montgomery)(&form.x, &form.y, &a));
    WORKS(a, SELF(from_montgomery)(&a, &form.x, &form.y));
    WORKS(form, SELF(to_weierstrass)(&form.x, &form.y, &a));
    WORKS(a, SELF(from_weierstrass)(&a, &form.x, &form.y));
#endif
}
