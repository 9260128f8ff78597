/* Banderwagon, the group of Ethereum's Verkle trees, and Pedersen commitments in it. It is in a build if
 * bandersnatch is.
 *
 * Take the points of Bandersnatch whose order divides 2r, and count (x, y) and (-x, -y) as one element. That
 * is a group of prime order r, whose scalars are those of Bandersnatch. Its functions are those of a curve's
 * _point, under the same contracts, but the types do not mix: use _from_coordinates to bring a point in.
 * <thimble/thimble.h> has the rules on aliasing, secrets, failure and threads.
 */
#ifndef THIMBLE_BANDERWAGON_H
#define THIMBLE_BANDERWAGON_H

#include <thimble/bandersnatch.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    THIMBLE_BANDERWAGON_POINT_COMPRESSED_BYTES = 32,
    THIMBLE_BANDERWAGON_POINT_UNCOMPRESSED_BYTES = 64,
    THIMBLE_BANDERWAGON_VERKLE_WIDTH = 256
};

/** An element for storing, encoding and MSMs. Functions take either of its two points, and give the one with
 *  y > (p-1)/2, so that equal elements have equal bytes. The identity is given as (0, -1). */
typedef struct thimble_banderwagon_point_affine {
    thimble_bandersnatch_fp x, y;
} thimble_banderwagon_point_affine;

/** An element for computing with. The contents are opaque, and no storage format. */
typedef struct thimble_banderwagon_point {
    thimble_bandersnatch_point opaque;
} thimble_banderwagon_point;

/** Bases prepared for commitments. */
typedef struct thimble_banderwagon_pedersen thimble_banderwagon_pedersen;

/* ---- Encodings ----
 *
 * Of the point with y > (p-1)/2, THIMBLE_COMPRESSED is x and THIMBLE_UNCOMPRESSED is x || y, big-endian, as
 * in go-ipa. The two ARK encodings are THIMBLE_ERR_UNSUPPORTED, and any other is THIMBLE_ERR_ARGUMENT. */

/** Decode an element from untrusted bytes. Whatever decodes encodes to the same bytes. Returns the first
 *  check to fail: THIMBLE_ERR_LENGTH, THIMBLE_ERR_ENCODING (a coordinate of p or more, or the smaller y),
 *  THIMBLE_ERR_NOT_ON_CURVE, THIMBLE_ERR_NOT_IN_SUBGROUP; out is then invalid. The input is public: running
 *  time depends on it. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_banderwagon_point_decode(
    thimble_banderwagon_point_affine *out, const uint8_t *in, size_t len, thimble_encoding encoding);

/** Decode n public elements that lie end to end, on lanes and threads, and with no working memory.
 *  Arguments and failures are those of thimble_bandersnatch_point_decode_array. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_banderwagon_point_decode_array(
    thimble_banderwagon_point_affine *out, size_t *first_bad, size_t n, const uint8_t *in, size_t len,
    thimble_encoding encoding, const thimble_exec *exec);

/** Encode one element, or n end to end, in exactly len bytes.
 *  Returns THIMBLE_ERR_LENGTH, THIMBLE_ERR_ARGUMENT for a NULL array or an invalid point, or
 *  THIMBLE_ERR_NOT_ON_CURVE; all of out is then zero. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_banderwagon_point_encode(
    uint8_t *out, size_t len, const thimble_banderwagon_point_affine *p, thimble_encoding encoding);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_banderwagon_point_encode_array(
    uint8_t *out, size_t len, const thimble_banderwagon_point_affine *p, size_t n, thimble_encoding encoding);

/** The element of the point (x, y), which may be either of its two.
 *  Returns THIMBLE_ERR_ENCODING for limbs that are not reduced, THIMBLE_ERR_NOT_ON_CURVE or
 *  THIMBLE_ERR_NOT_IN_SUBGROUP; out is then invalid. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_banderwagon_point_from_coordinates(
    thimble_banderwagon_point_affine *out, const thimble_bandersnatch_fp *x,
    const thimble_bandersnatch_fp *y);

/** x/y, which differs for every element, as an integer modulo r: the value that a Verkle node commits to for
 *  its child. The identity gives 0. The array form needs one inversion, and arrays that do not overlap. */
THIMBLE_API void thimble_banderwagon_point_map_to_scalar(thimble_bandersnatch_fr *out,
                                                         const thimble_banderwagon_point *p);
THIMBLE_API void thimble_banderwagon_point_map_to_scalar_array(thimble_bandersnatch_fr *out,
                                                               const thimble_banderwagon_point *p, size_t n);

/* ---- The group ---- */

/** The element of Bandersnatch's generator, and the identity. */
THIMBLE_API void thimble_banderwagon_point_generator(thimble_banderwagon_point_affine *out);
THIMBLE_API void thimble_banderwagon_point_identity(thimble_banderwagon_point *out);

/** Change form. The array form shares inversions between its n elements, uses no heap, and needs arrays that
 *  do not overlap. */
THIMBLE_API void thimble_banderwagon_point_from_affine(thimble_banderwagon_point *out,
                                                       const thimble_banderwagon_point_affine *p);
THIMBLE_API void thimble_banderwagon_point_to_affine(thimble_banderwagon_point_affine *out,
                                                     const thimble_banderwagon_point *p);
THIMBLE_API void thimble_banderwagon_point_to_affine_array(thimble_banderwagon_point_affine *out,
                                                           const thimble_banderwagon_point *p, size_t n);

/** Compare elements. Equal elements may differ in their bytes. */
THIMBLE_API bool thimble_banderwagon_point_is_identity(const thimble_banderwagon_point *p);
THIMBLE_API bool thimble_banderwagon_point_equal(const thimble_banderwagon_point *a,
                                                 const thimble_banderwagon_point *b);

/** The group law, which has no exceptions. */
THIMBLE_API void thimble_banderwagon_point_add(thimble_banderwagon_point *out,
                                               const thimble_banderwagon_point *a,
                                               const thimble_banderwagon_point *b);
THIMBLE_API void thimble_banderwagon_point_sub(thimble_banderwagon_point *out,
                                               const thimble_banderwagon_point *a,
                                               const thimble_banderwagon_point *b);
THIMBLE_API void thimble_banderwagon_point_neg(thimble_banderwagon_point *out,
                                               const thimble_banderwagon_point *p);
THIMBLE_API void thimble_banderwagon_point_double(thimble_banderwagon_point *out,
                                                  const thimble_banderwagon_point *p);

/** [k]p, and [k] times the generator. */
THIMBLE_API void thimble_banderwagon_point_mul(thimble_banderwagon_point *out,
                                               const thimble_banderwagon_point *p,
                                               const thimble_bandersnatch_fr *k);
THIMBLE_API void thimble_banderwagon_point_mul_vartime(thimble_banderwagon_point *out,
                                                       const thimble_banderwagon_point *p,
                                                       const thimble_bandersnatch_fr *k);
THIMBLE_API void thimble_banderwagon_point_mul_generator(thimble_banderwagon_point *out,
                                                         const thimble_bandersnatch_fr *k);

/** The sum of [scalars[i]]points[i] over i < n. Costs and failures are those of
 *  thimble_bandersnatch_point_msm and _msm_vartime. */
THIMBLE_API THIMBLE_MUST_USE thimble_status
thimble_banderwagon_point_msm(thimble_banderwagon_point *out, const thimble_banderwagon_point_affine *points,
                              const thimble_bandersnatch_fr *scalars, size_t n, const thimble_exec *exec);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_banderwagon_point_msm_vartime(
    thimble_banderwagon_point *out, const thimble_banderwagon_point_affine *points,
    const thimble_bandersnatch_fr *scalars, size_t n, const thimble_exec *exec);

/* ---- Pedersen commitments ----
 *
 * The commitment to a vector is the sum of [values[i]]bases[i]. It binds if nobody knows a relation between
 * the bases, and hides nothing. These functions leak their values: for secret ones, use _point_msm on the
 * bases. They return THIMBLE_ERR_ARGUMENT for a NULL array or object, and THIMBLE_ERR_LENGTH for a count that
 * cannot fit in memory. A commitment that fails is the identity. */

/** Derive the first n bases from the seed "eth_verkle_oct_2021". Verkle trees use _VERKLE_WIDTH of them. */
THIMBLE_API void thimble_banderwagon_verkle_bases(thimble_banderwagon_point_affine *out, size_t n);

/** Copy n public bases into an object, with tables of at most table_bytes in all, which may be 0.
 *  Commitments do not depend on the tables, only their speed does.
 *  Returns THIMBLE_ERR_ARGUMENT for an invalid point; *out is NULL after any failure. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_banderwagon_pedersen_new(
    thimble_banderwagon_pedersen **out, const thimble_banderwagon_point_affine *bases, size_t n,
    size_t table_bytes, const thimble_exec *exec);

/** Release the object, and give the size of its tables. Both accept NULL. */
THIMBLE_API void thimble_banderwagon_pedersen_free(thimble_banderwagon_pedersen *pedersen);
THIMBLE_API size_t thimble_banderwagon_pedersen_table_bytes(const thimble_banderwagon_pedersen *pedersen);

/** Commit to n values, followed by zeros. A zero costs almost nothing.
 *  Returns THIMBLE_ERR_LENGTH if there are fewer bases. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_banderwagon_pedersen_commit_vartime(
    thimble_banderwagon_point *out, const thimble_banderwagon_pedersen *pedersen,
    const thimble_bandersnatch_fr *values, size_t n, const thimble_exec *exec);

/** Commit to a vector that is zero but for values[i] at indices[i], for i < count; or from the commitment to
 *  a vector, make the one in which the entry at indices[i] has gone from old_values[i] to new_values[i].
 *
 *  Both take a time in proportion to count, on one thread and with no heap. An index may repeat, and its
 *  changes add up. Nothing checks that the old values are the vector's.
 *  Returns THIMBLE_ERR_ARGUMENT for an index that has no base. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_banderwagon_pedersen_commit_sparse_vartime(
    thimble_banderwagon_point *out, const thimble_banderwagon_pedersen *pedersen, const size_t *indices,
    const thimble_bandersnatch_fr *values, size_t count);
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_banderwagon_pedersen_update_vartime(
    thimble_banderwagon_point *out, const thimble_banderwagon_pedersen *pedersen,
    const thimble_banderwagon_point *commitment, const size_t *indices,
    const thimble_bandersnatch_fr *old_values, const thimble_bandersnatch_fr *new_values, size_t count);

#ifdef __cplusplus
}
#endif

#endif
