/* The scalar engine of a Weierstrass group (engine.h): Jacobian sums, and entries that share one Z.
 *
 * Needs: weierstrass.inc and endomorphism.h.
 */
#include "ec/engines/plain_elements.h"

#define element_image ec_image
#define element_is_identity(a) fe_is_zero(&(a)->Z)

typedef ec_affine entry;
typedef fe entry_space;
#define entry_enter ec_affine_image
#define entry_image ec_affine_image
#define entry_lookup(r, table, digit) ec_affine_lookup(r, table, MUL_TABLE, digit)
#define element_add_entry(r, a, b, doubles_next) ((void)(doubles_next), ec_add_affine(r, a, b))
#define element_add_entry_vartime ec_add_affine_vartime

DEFINE_MULTIPLES();
#include "ec/multiples.inc"
