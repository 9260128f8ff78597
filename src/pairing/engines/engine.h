/* What both engines (fp/residues/engine.h) do in a pairing, on values in the stored form.
 *
 * miller.inc, gt_powers.inc and final_exp.inc have the algorithms. They compute with an engine's fe6, line,
 * twist_point and `site`, a point of G1 at which lines are evaluated, for which scalars.inc and residues.inc
 * each define:
 *
 *   fe6_enter, fe6_leave                    from and to a gt or a miller
 *   fe6_set_one, _mul, _sqr, _inv, _conjugate, _frobenius, _select, _lookup, and cyclotomic_sqr
 *   twist_start, double_step, add_step      as in lines.inc
 *   site_enter, and a line_product          with begin_product, multiply_by_line and settle
 *   wipe_loop                               wipes what a Miller loop left on the stack
 *   DEFINE_POWER_WIPER(name, values)        defines the same for a power that holds that many fe6
 *
 * Needs: G2's ec.h, and the types g1_affine, g2_lines, miller and gt.
 */
#ifndef THIMBLE_PAIRING_ENGINES_ENGINE_H
#define THIMBLE_PAIRING_ENGINES_ENGINE_H

#include "fp/residues/engine.h"

enum { MOST_PAIRS_AT_ONCE = COMPACT ? 2 : 32 };

struct CURVE_NAME(g2_lines) {
    ct_mask is_identity;
    bool on_residues;
    void *lines; /* that engine's, later in the same block of memory */
};

typedef struct {
    const g1_affine *p;
    const ec_affine *q;
    const g2_lines *const *lines; /* of this engine, in place of q */
} pair_arrays;

typedef void one_loop_function(miller *r, const g1_affine *p, const ec_affine *q);
ENGINES_DECLARE(one_loop_function, CURVE_NAME, one_loop);

/* r = the product of the Miller loops of two public pairs. */
typedef void two_loops_function(miller *r, const g1_affine p[2], const ec_affine q[2]);
ENGINES_DECLARE(two_loops_function, CURVE_NAME, two_loops);

/* r = the product of the Miller loops of as many of the n >= 1 pairs from `first` on as there is room for.
 * Returns how many. */
typedef size_t shared_loop_function(miller *r, const pair_arrays *pairs, size_t first, size_t n);
ENGINES_DECLARE(shared_loop_function, CURVE_NAME, shared_loop);

/* Returns the size of q's lines, and writes them unless `lines` is NULL. */
typedef size_t find_lines_function(void *lines, const ec_affine *q);
ENGINES_DECLARE(find_lines_function, CURVE_NAME, find_lines);

typedef void final_power_function(gt *r, const miller *f);
ENGINES_DECLARE(final_power_function, CURVE_NAME, final_power);

typedef void gt_pow_function(gt *r, const gt *a, const fr *k);
ENGINES_DECLARE(gt_pow_function, CURVE_NAME, gt_pow);

/* For an element other than zero. */
typedef bool gt_membership_function(const gt *a);
ENGINES_DECLARE(gt_membership_function, CURVE_NAME, is_in_gt_vartime);

#endif
