/* The probes of a pairing. Needs: its header, its choices (RESIDUES_GT_POW and so on), and the name PROBES.
 */
#include "pairing/engines/engine.h"
#include "probe.h"

#define ON_BACKEND(name) ENGINE_PICK(residues_serve(true), CURVE_NAME, name)

static void miller_loop(void *out, const probe_inputs *in)
{
    ON_BACKEND(one_loop)(out, in->p, in->q);
}

/* An element of GT serves as a Miller value. */
static void final_exp(void *out, const probe_inputs *in)
{
    ON_BACKEND(final_power)(out, in->element);
}

static void gt_pow(void *out, const probe_inputs *in)
{
    ON_BACKEND(gt_pow)(out, in->element, in->k);
}

static void gt_membership(void *out, const probe_inputs *in)
{
    *(bool *)out = ON_BACKEND(is_in_gt_vartime)(in->element);
}

const probe PROBES[] = {
    {"miller_loop", true, RESIDUES_MILLER_LOOP, miller_loop},
    {"final_exp", true, RESIDUES_FINAL_EXP, final_exp},
    {"gt_pow", true, RESIDUES_GT_POW, gt_pow},
    {"gt_membership", true, RESIDUES_GT_MEMBERSHIP, gt_membership},
    {0},
};
