/* The scalar fields of this build, by name. */
#include <curves/lists.h>

#include "fp/any_field.h"

#define DECLARE(name) void thimble_##name##_fr_describe(any_field *out);
EACH_CURVE(DECLARE)

bool thimble_any_field_find(any_field *out, const char *curve)
{
#define TRY(name)                             \
    if (curve && strcmp(curve, #name) == 0) { \
        thimble_##name##_fr_describe(out);    \
        return true;                          \
    }
    EACH_CURVE(TRY)
    return false;
}
