/* <thimble/kzg.h>. */
#include "protocols/ptau_file.h"
#include "scalars.h"

/* Enough coefficients for buckets and threads. */
enum { CALLERS = 4, DEGREE = 48, LOG_BASIS = 3, BASIS = 1 << LOG_BASIS };

typedef struct {
    g1_affine proof;
    fr values[2];
} opening;

typedef struct {
    opening single, batch;
    g1_affine commitments[2];
} state;

static fr f[DEGREE], z;
static kzg_setup *shared;
static KZG(lagrange) * shared_basis;

static void prepare(void)
{
    const fr tau = arbitrary(100);

    z = arbitrary(101);
    make_scalars(f, DEGREE);
    make_powers(tau);
    write_file("123");
    SUCCEEDS(KZG(new_insecure_vartime)(&shared, &tau, DEGREE, &TEAM));
    SUCCEEDS(KZG(lagrange_new)(&shared_basis, shared, LOG_BASIS, NULL, THIMBLE_NATURAL_ORDER, &TEAM));
}

#define ATTEMPT_SETUP(call) \
    ATTEMPT_NEW(kzg, call, KZG(free), *out, KZG(commit_vartime)(out, kzg, f, 3, &TEAM))

static void tour_setups(g1_affine *out)
{
    KZG(lagrange) * basis;
    kzg_setup *kzg;

    ANSWERS(KZG(capacity)(shared));
    ATTEMPT_SETUP(KZG(new)(&kzg, g1_powers, G1_COUNT, g2_powers, &TEAM));
    ATTEMPT_SETUP(KZG(new_unchecked)(&kzg, g1_powers, G1_COUNT, g2_powers, &TEAM));
    ATTEMPT_SETUP(KZG(new_insecure_vartime)(&kzg, &z, G1_COUNT, &TEAM));
    ATTEMPT_SETUP(KZG(load_ptau)(&kzg, file, file_len, 0, &TEAM));
    ATTEMPT_NEW(basis, KZG(lagrange_new)(&basis, shared, 2, NULL, THIMBLE_BIT_REVERSED_ORDER, &TEAM),
                KZG(lagrange_free), *out, KZG(lagrange_commit_vartime)(out, basis, f, 4, &TEAM));
}

static void tour_provers(state *s)
{
    const fr *const polynomials[] = {f, f};
    const size_t lengths[] = {DEGREE, DEGREE};
    opening *o = &s->single, *b = &s->batch;
    g1_affine *c = s->commitments;

    ATTEMPT(*c, KZG(lagrange_commit_vartime)(c, shared_basis, f, BASIS, &TEAM), IS_INVALID(*c));
    ATTEMPT(*o, KZG(lagrange_open_vartime)(&o->proof, o->values, shared_basis, f, BASIS, &z, &TEAM),
            IS_INVALID(o->proof) && IS_ZERO(o->values));
    ATTEMPT(*c, KZG(commit_vartime)(c, shared, f, DEGREE, &TEAM), IS_INVALID(*c));
    ATTEMPT(*o, KZG(open_vartime)(&o->proof, o->values, shared, f, DEGREE, &z, &TEAM),
            IS_INVALID(o->proof) && IS_ZERO(o->values));
    c[1] = c[0];
    ATTEMPT(*b, KZG(batch_open_vartime)(&b->proof, b->values, shared, polynomials, lengths, c, 2, &z, &TEAM),
            IS_INVALID(b->proof) && IS_ZERO(b->values));
}

static void tour(void *memory)
{
    state *s = memory;
    const opening *o = &s->single, *b = &s->batch;

    tour_setups(s->commitments);
    tour_provers(s);
    SUCCEEDS(KZG(verify)(shared, s->commitments, &z, o->values, &o->proof));
    ATTEMPT(*s, KZG(batch_verify)(shared, s->commitments, &z, b->values, 2, &b->proof, &TEAM), true);
    ATTEMPT(*s, KZG(verify_many)(shared, s->commitments, &z, o->values, &o->proof, 1, SEED, &TEAM), true);
}
