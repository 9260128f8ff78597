/* <thimble/circuit_pairing.h>: checks the caller's arguments, and converts elements to and from polynomials.
 */
#include <thimble/circuit_pairing.h>

#include "circuit/inner/tower.h"

#include "circuit/inner/linear.inc"
#include "circuit/inner/products.inc"
#include "circuit/inner/torus.inc"
#include "circuit/inner/points.inc"
#include "circuit/inner/miller.inc"
#include "circuit/inner/pairing.inc"
#include "circuit/inner/verifiers.inc"

enum { MAX_SQUARINGS = 4096 };

typedef enum { OF_ANY_FIELD, OF_A_GROUP, OF_GT } degrees;

typedef struct {
    tower *tower; /* NULL if the circuit has failed */
    bool degree_suits;
} gadget;

static bool suits(const inner_curve *curve, size_t degree, degrees allowed)
{
    const bool of_a_group = degree == 1 || degree == curve->d, of_gt = degree == 6 * curve->d;

    return allowed == OF_GT ? of_gt
                            : of_a_group || (allowed == OF_ANY_FIELD && (of_gt || degree == 3 * curve->d));
}

static gadget enter(thimble_circuit *c, size_t degree, degrees allowed)
{
    inner_curve curve;
    const bool degree_suits =
        c && thimble_inner_curve_find(&curve, thimble_builder_field(c)) && suits(&curve, degree, allowed);
    tower *t = thimble_tower_of(c);

    if (!thimble_builder_require(c, degree_suits, THIMBLE_ERR_LENGTH,
                                 "a degree does not suit the gadget and the inner curve"))
        t = NULL;
    return (gadget){t, degree_suits};
}

/* Write a result, or zeros once the circuit has failed. Only a degree that suits tells how long out is. */
static void give(gadget g, thimble_wire *out, size_t count, ext result)
{
    if (g.tower && thimble_builder_require_array(g.tower->circuit, out, count))
        ext_write(g.tower, out, result);
    if (out && g.degree_suits && (!g.tower || thimble_circuit_status(g.tower->circuit) != THIMBLE_OK))
        memset(out, 0, count * sizeof *out);
}

static void give_point(gadget g, thimble_wire *out, size_t degree, point result)
{
    give(g, out, degree, result.x);
    if (out && g.degree_suits)
        give(g, out + degree, degree, result.y);
}

static const ext NO_ELEMENT = {0};
static const point NO_POINT = {{0}, {0}};

const char *thimble_circuit_inner_curve(const thimble_circuit *c)
{
    inner_curve curve;

    return c && thimble_inner_curve_find(&curve, thimble_builder_field(c)) ? curve.name : NULL;
}

/* ---- The tower ---- */

void thimble_circuit_tower_mul(thimble_circuit *c, thimble_wire *out, const thimble_wire *a,
                               const thimble_wire *b, size_t degree)
{
    const gadget g = enter(c, degree, OF_ANY_FIELD);
    tower *t = g.tower;

    give(g, out, degree, t ? ext_mul(t, ext_read(t, a, degree), ext_read(t, b, degree)) : NO_ELEMENT);
}

void thimble_circuit_tower_sqr(thimble_circuit *c, thimble_wire *out, const thimble_wire *a, size_t degree)
{
    const gadget g = enter(c, degree, OF_ANY_FIELD);
    tower *t = g.tower;

    give(g, out, degree, t ? ext_sqr(t, ext_read(t, a, degree)) : NO_ELEMENT);
}

void thimble_circuit_tower_div(thimble_circuit *c, thimble_wire *out, const thimble_wire *a,
                               const thimble_wire *b, size_t degree)
{
    const gadget g = enter(c, degree, OF_ANY_FIELD);
    tower *t = g.tower;

    give(g, out, degree,
         t ? ext_mul(t, ext_read(t, a, degree), ext_inv(t, ext_read(t, b, degree))) : NO_ELEMENT);
}

void thimble_circuit_tower_frobenius(thimble_circuit *c, thimble_wire *out, const thimble_wire *a,
                                     unsigned power, size_t degree)
{
    const gadget g = enter(c, degree, OF_ANY_FIELD);
    tower *t = g.tower;

    give(g, out, degree, t ? ext_frobenius(t, ext_read(t, a, degree), power) : NO_ELEMENT);
}

void thimble_circuit_tower_cyclotomic_sqr(thimble_circuit *c, thimble_wire *out, const thimble_wire *a,
                                          unsigned count, size_t degree)
{
    (void)thimble_builder_require(c, count <= MAX_SQUARINGS, THIMBLE_ERR_LENGTH,
                                  "there are too many squarings in a row");

    const gadget g = enter(c, degree, OF_GT);
    tower *t = g.tower;

    give(g, out, degree, t ? cyclotomic_squares(t, ext_read(t, a, degree), count) : NO_ELEMENT);
}

/* ---- The torus ---- */

void thimble_circuit_torus_compress(thimble_circuit *c, thimble_wire *out, const thimble_wire *m,
                                    size_t degree)
{
    const gadget g = enter(c, degree, OF_GT);
    tower *t = g.tower;

    give(g, out, degree / 2, t ? torus_compress(t, ext_read(t, m, degree)) : NO_ELEMENT);
}

void thimble_circuit_torus_decompress(thimble_circuit *c, thimble_wire *out, const thimble_wire *a,
                                      size_t degree)
{
    const gadget g = enter(c, degree, OF_GT);
    tower *t = g.tower;

    give(g, out, degree, t ? torus_decompress(t, ext_read(t, a, degree / 2)) : NO_ELEMENT);
}

void thimble_circuit_torus_mul(thimble_circuit *c, thimble_wire *out, const thimble_wire *a,
                               const thimble_wire *b, size_t degree)
{
    const gadget g = enter(c, degree, OF_GT);
    tower *t = g.tower;

    give(g, out, degree / 2,
         t ? torus_mul(t, ext_read(t, a, degree / 2), ext_read(t, b, degree / 2)) : NO_ELEMENT);
}

void thimble_circuit_torus_sqr(thimble_circuit *c, thimble_wire *out, const thimble_wire *a, size_t degree)
{
    const gadget g = enter(c, degree, OF_GT);
    tower *t = g.tower;

    give(g, out, degree / 2, t ? torus_sqr(t, ext_read(t, a, degree / 2)) : NO_ELEMENT);
}

/* ---- G1 and G2 ---- */

void thimble_circuit_affine_assert_in_subgroup(thimble_circuit *c, const thimble_wire *p, size_t degree)
{
    tower *t = enter(c, degree, OF_A_GROUP).tower;

    if (t)
        point_assert_in_subgroup(t, point_read(t, p, degree));
}

void thimble_circuit_affine_add(thimble_circuit *c, thimble_wire *out, const thimble_wire *p,
                                const thimble_wire *q, size_t degree)
{
    const gadget g = enter(c, degree, OF_A_GROUP);
    tower *t = g.tower;

    give_point(g, out, degree,
               t ? point_add(t, point_read(t, p, degree), point_read(t, q, degree)) : NO_POINT);
}

void thimble_circuit_affine_mul(thimble_circuit *c, thimble_wire *out, const thimble_wire *p,
                                thimble_wire scalar, size_t degree)
{
    const gadget g = enter(c, degree, OF_A_GROUP);
    tower *t = g.tower;

    give_point(g, out, degree, t ? point_mul(t, point_read(t, p, degree), scalar) : NO_POINT);
}

static point point_add_incomplete(tower *t, point p, point q)
{
    assert_x_differs(t, p, q);
    return point_add_unchecked(t, p, q);
}

void thimble_circuit_affine_add_incomplete(thimble_circuit *c, thimble_wire *out, const thimble_wire *p,
                                           const thimble_wire *q, size_t degree)
{
    const gadget g = enter(c, degree, OF_A_GROUP);
    tower *t = g.tower;

    give_point(g, out, degree,
               t ? point_add_incomplete(t, point_read(t, p, degree), point_read(t, q, degree)) : NO_POINT);
}

/* A caller's point might be the identity, whose tangent would be free. */
static point point_double_incomplete(tower *t, point p)
{
    (void)ext_inv(t, p.y);
    return point_double(t, p);
}

void thimble_circuit_affine_double_incomplete(thimble_circuit *c, thimble_wire *out, const thimble_wire *p,
                                              size_t degree)
{
    const gadget g = enter(c, degree, OF_A_GROUP);
    tower *t = g.tower;

    give_point(g, out, degree, t ? point_double_incomplete(t, point_read(t, p, degree)) : NO_POINT);
}

void thimble_circuit_affine_double_add_incomplete(thimble_circuit *c, thimble_wire *out,
                                                  const thimble_wire *p, const thimble_wire *q, size_t degree)
{
    const gadget g = enter(c, degree, OF_A_GROUP);
    tower *t = g.tower;

    give_point(g, out, degree,
               t ? point_double_add(t, point_read(t, p, degree), point_read(t, q, degree)) : NO_POINT);
}

/* ---- Pairings and verifiers ---- */

/* The circuit keeps them. NULL if it has failed. */
static const pair *read_pairs(tower *t, const thimble_wire *p, const thimble_wire *q, size_t n)
{
    pair *pairs = NULL;

    if (t && thimble_builder_require_array(t->circuit, p, n) &&
        thimble_builder_require_wires(t->circuit, p, 2 * n) &&
        thimble_builder_require_wires(t->circuit, q, 2 * t->d * n))
        pairs = thimble_builder_keep(t->circuit, n, sizeof *pairs);
    for (size_t i = 0; pairs && i < n; i++)
        pairs[i] = (pair){take_point(t, &p, 1), take_point(t, &q, t->d)};
    return pairs;
}

void thimble_circuit_pairing(thimble_circuit *c, thimble_wire *out, const thimble_wire *p,
                             const thimble_wire *q, size_t n, size_t degree)
{
    const gadget g = enter(c, degree, OF_GT);
    tower *t = g.tower;
    const pair *pairs = read_pairs(t, p, q, n);

    give(g, out, degree, pairs ? pairing(t, pairs, n) : NO_ELEMENT);
}

void thimble_circuit_pairing_check(thimble_circuit *c, const thimble_wire *p, const thimble_wire *q, size_t n,
                                   size_t degree)
{
    tower *t = enter(c, degree, OF_GT).tower;
    const pair *pairs = read_pairs(t, p, q, n);

    if (pairs)
        assert_pairing_is_one(t, pairs, n);
}

void thimble_circuit_groth16_verify(thimble_circuit *c, const thimble_wire *key, const thimble_wire *proof,
                                    const thimble_wire *inputs, size_t n, size_t degree)
{
    tower *t = enter(c, degree, OF_GT).tower;

    if (t)
        verify_groth16(t, key, proof, inputs, n);
}

void thimble_circuit_bls_min_pk_verify(thimble_circuit *c, const thimble_wire *key, const thimble_wire *hash,
                                       const thimble_wire *signature, size_t degree)
{
    tower *t = enter(c, degree, OF_GT).tower;

    if (t)
        verify_bls(t, (pair){point_read(t, key, 1), point_read(t, hash, t->d)},
                   (pair){point_generator(t, 1), point_read(t, signature, t->d)});
}

void thimble_circuit_bls_min_sig_verify(thimble_circuit *c, const thimble_wire *key, const thimble_wire *hash,
                                        const thimble_wire *signature, size_t degree)
{
    tower *t = enter(c, degree, OF_GT).tower;

    if (t)
        verify_bls(t, (pair){point_read(t, hash, 1), point_read(t, key, t->d)},
                   (pair){point_read(t, signature, 1), point_generator(t, t->d)});
}

void thimble_circuit_kzg_verify(thimble_circuit *c, const thimble_wire *setup, const thimble_wire *commitment,
                                thimble_wire z, thimble_wire claimed, const thimble_wire *proof,
                                size_t degree)
{
    tower *t = enter(c, degree, OF_GT).tower;

    if (t)
        verify_kzg(t, setup, point_read(t, commitment, 1), z, claimed, point_read(t, proof, 1));
}
