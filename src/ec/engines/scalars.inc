/* The scalar engine of a group (engine.h): Jacobian sums, and entries that share one Z.
 *
 * Needs: weierstrass.inc and endomorphism.h.
 */

#define ENGINE_NAME(NAME, name) NAME(name##_on_scalars)
#define wipe_engine() WIPE_STACK()

typedef ec_point element;
#define element_identity ec_identity
#define element_add ec_add
#define element_neg ec_neg
#define element_double ec_double
#define element_image ec_image
#define element_enter(r, p) (*(r) = *(p))
#define element_leave(r, a) (*(r) = *(a))
#define element_is_identity(a) fe_is_zero(&(a)->Z)
#define element_lookup(r, table, count, index) \
    words_lookup((uint64_t *)(r), (const uint64_t *)(table), count, index, EC_POINT_WORDS)

typedef ec_affine entry;
typedef fe entry_space;
#define entry_enter(r, p) (*(r) = *(p))
#define entry_image ec_affine_image
#define entry_lookup ec_affine_lookup
#define element_add_entry ec_add_affine
#define element_add_entry_vartime ec_add_affine_vartime

DEFINE_MULTIPLES();
#include "ec/multiples.inc"
