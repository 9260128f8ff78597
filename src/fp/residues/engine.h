/* The two engines for single operations, as their callers see them: the scalar one, and residues
 * (docs/residues.md).
 *
 * An algorithm is a template that both compile, and that names its linkable functions with ENGINE_NAME.
 * Callers declare both, and choose by the back end and by what suits the curve:
 *
 *     ENGINES_DECLARE(mul_function, EC_NAME, mul);
 *     ENGINE_PICK(residues_serve(RESIDUES_MUL), EC_NAME, mul)(out, p, k);
 */
#ifndef THIMBLE_FP_RESIDUES_ENGINE_H
#define THIMBLE_FP_RESIDUES_ENGINE_H

#include "core/backend.h"

enum { RESIDUES_ALIGNMENT = 64 };

#define ENGINES_DECLARE(type, NAME, name) type NAME(name##_on_scalars), NAME(name##_on_residues)

#if defined(THIMBLE_HAS_IFMA) || defined(THIMBLE_HAS_RESIDUE_TWIN)
#define ENGINE_PICK(on_residues, NAME, name) \
    ((on_residues) ? NAME(name##_on_residues) : NAME(name##_on_scalars))

static inline bool residues_serve(bool suits_curve)
{
    return suits_curve && thimble_lanes_engine() != ENGINE_SCALAR;
}
#else
#define ENGINE_PICK(on_residues, NAME, name) ((void)(on_residues), NAME(name##_on_scalars))

static inline bool residues_serve(bool suits_curve)
{
    (void)suits_curve;
    return false;
}
#endif

#endif
