/* One user of a prefixed copy of the library. It is compiled once for each, with USER as its name. */
#include <thimble/pallas.h>

#include "copy.h"

const char *USER(const char *backend)
{
    thimble_pallas_point twice, product;
    thimble_pallas_fr k;

    if (backend && thimble_backend_select(backend) != THIMBLE_OK)
        return NULL;
    thimble_pallas_fr_from_u64(&k, 3);
    thimble_pallas_point_mul_generator(&twice, &k);
    thimble_pallas_point_double(&twice, &twice);
    thimble_pallas_fr_from_u64(&k, 6);
    thimble_pallas_point_mul_generator(&product, &k);
    return thimble_pallas_point_equal(&twice, &product) ? thimble_backend() : NULL;
}
