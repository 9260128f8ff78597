/* <thimble/banderwagon.h>. */
#include <thimble/banderwagon.h>

#include "scalars.h"

#define LAW(name) thimble_banderwagon_point_##name
#define LAW_TYPE thimble_banderwagon_point
#define PEDERSEN(name) thimble_banderwagon_pedersen_##name
#define COMPRESSED_BYTES THIMBLE_BANDERWAGON_POINT_COMPRESSED_BYTES
#include "law.h"

enum { CALLERS = 8, WIDTH = 128, TABLE_BYTES = 1 << 19 };

typedef struct {
    LAW(affine) elements[WIDTH];
    uint8_t bytes[WIDTH * COMPRESSED_BYTES];
    OF_CURVE(fr) scalars[2];
} state;

static LAW(affine) bases[WIDTH];
static OF_CURVE(fr) values[WIDTH];
static thimble_banderwagon_pedersen *shared;

static void prepare(void)
{
    make_scalars(values, WIDTH);
    thimble_banderwagon_verkle_bases(bases, WIDTH);
    SUCCEEDS(PEDERSEN(new)(&shared, bases, WIDTH, TABLE_BYTES, &TEAM));
}

/* By both kinds of table. */
static thimble_status commit(LAW_TYPE *out, const thimble_banderwagon_pedersen *pedersen)
{
    const size_t indices[] = {0, WIDTH - 1};
    const thimble_status status = PEDERSEN(commit_vartime)(out, pedersen, values, WIDTH, &TEAM);
    LAW_TYPE sparse;
    LAW(affine) a;

    SUCCEEDS(PEDERSEN(commit_sparse_vartime)(&sparse, pedersen, indices, values, 2));
    SUCCEEDS(PEDERSEN(update_vartime)(&sparse, pedersen, &sparse, indices, values, values + 2, 2));
    if (status == THIMBLE_OK) {
        LAW(add)(out, out, &sparse);
        LAW(to_affine)(&a, out);
        LAW(from_affine)(out, &a);
    }
    return status;
}

static void tour(void *memory)
{
    state *s = memory;
    thimble_banderwagon_pedersen *pedersen;
    LAW_TYPE r[2];

    tour_law(&r[0], values);
    r[1] = r[0];
    DOES(s->scalars, LAW(map_to_scalar)(s->scalars, r));
    DOES(s->scalars, LAW(map_to_scalar_array)(s->scalars, r, 2));
    DOES(s->elements, thimble_banderwagon_verkle_bases(s->elements, 3));
    WORKS(s->bytes, LAW(encode_array)(s->bytes, sizeof s->bytes, bases, WIDTH, THIMBLE_COMPRESSED));
    ATTEMPT(s->elements,
            LAW(decode_array)(s->elements, NULL, WIDTH, s->bytes, sizeof s->bytes, THIMBLE_COMPRESSED, &TEAM),
            false);
    ATTEMPT(*r, LAW(msm)(r, bases, values, WIDTH, &TEAM), false);
    ATTEMPT(*r, LAW(msm_vartime)(r, bases, values, WIDTH, &TEAM), LAW(is_identity)(r));
    ANSWERS(PEDERSEN(table_bytes)(shared));
    ATTEMPT(*r, commit(r, shared), LAW(is_identity)(r));
    ATTEMPT_NEW(pedersen, PEDERSEN(new)(&pedersen, bases, WIDTH, TABLE_BYTES, &TEAM), PEDERSEN(free), *r,
                commit(r, pedersen));
}
