/* A KZG setup from a .ptau file, whose points have the layout of the affine types on a little-endian machine.
 *
 * Needs: kzg_setup.inc.
 */
#include "protocols/circom/sections.h"
#include "protocols/ptau.h"

/* Fill `len` bytes of points of either group. */
static void read_ptau_points(void *points, const uint8_t *in, size_t len, job *j)
{
    job_require(j, thimble_read_residues(points, in, len, FP_MODULUS, FP_WORDS), THIMBLE_ERR_ENCODING);
}

/* A ceremony starts from the standard generators, and its tau is not 0; nor 1, once someone has contributed.
 */
static void require_ceremony(job *j, const ec_affine *g, const g2_affine g2_powers[2])
{
    ec_affine generator;
    g2_affine g2_generator;

    EC_NAME(generator)(&generator);
    CURVE_NAME(g2_generator)(&g2_generator);
    job_require(j,
                memcmp(g, &generator, sizeof generator) == 0 &&
                    memcmp(&g2_powers[0], &g2_generator, sizeof g2_generator) == 0 &&
                    memcmp(&g2_powers[1], &g2_generator, sizeof g2_generator) != 0 &&
                    !g2_is_identity(&g2_powers[1]),
                THIMBLE_ERR_VERIFY);
}

thimble_status KZG_NAME(load_ptau)(kzg_setup **out, const uint8_t *file, size_t len, size_t n,
                                   const thimble_exec *exec)
{
    static const ptau_curve curve = {FP_WORDS, sizeof(ec_affine), sizeof(g2_affine)};
    ptau_powers found;
    g2_affine g2_powers[2];
    job j;

    const thimble_status status = thimble_ptau_find_powers(&found, file, len, FP_MODULUS, &curve);
    if (status != THIMBLE_OK || n > found.g1_count) {
        *out = NULL;
        return status != THIMBLE_OK ? status : THIMBLE_ERR_LENGTH;
    }

    /* Only [tau]G ties [tau]H to the rest, so it is checked even for a verifier, who needs G alone. */
    const size_t capacity = n > 0 ? n : found.g1_count, checked = MAX(capacity, 2);
    thimble_job_begin(&j, exec, 2 * checked);
    read_ptau_points(g2_powers, found.g2, sizeof g2_powers, &j);

    kzg_setup *kzg = allocate_setup(checked, g2_powers, &j);
    if (kzg) {
        read_ptau_points(kzg->powers, found.g1, checked * sizeof(ec_affine), &j);
        require_ceremony(&j, &kzg->powers[0], g2_powers);
        require_consistent_vartime(&j, kzg, g2_powers);
        kzg->n = capacity;
    }
    return finish_setup(out, kzg, &j);
}
