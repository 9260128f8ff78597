/* What every Edwards gadget takes and gives. */
#include "circuit/edwards/edwards.h"

#define DECLARE(name) void thimble_##name##_describe_edwards(edwards_curve *out);
EACH_EDWARDS_CURVE(DECLARE)

static bool find_curve(edwards_curve *out, const char *curve)
{
#define TRY(name)                               \
    if (curve && strcmp(curve, #name) == 0) {   \
        thimble_##name##_describe_edwards(out); \
        return true;                            \
    }
    EACH_EDWARDS_CURVE(TRY)
    (void)out; /* a build may have none */
    (void)curve;
    return false;
}

bool thimble_edwards_begin(edwards *e, point *p, thimble_circuit *c, const thimble_wire in[2],
                           const char *curve)
{
    *e = (edwards){.circuit = c};
    *p = (point){0, 0};
    if (!thimble_builder_require(c, find_curve(&e->curve, curve), THIMBLE_ERR_UNSUPPORTED,
                                 "this build has no Edwards curve of that name") ||
        !thimble_builder_require(
            c, any_field_has_modulus(thimble_builder_field(c), e->curve.modulus, e->curve.words),
            THIMBLE_ERR_UNSUPPORTED, "that Edwards curve is not over the circuit's field") ||
        !thimble_builder_require_wires(c, in, 2))
        return false;
    *p = (point){in[0], in[1]};
    e->zero = thimble_circuit_constant_u64(c, 0);
    e->one = thimble_circuit_constant_u64(c, 1);
    e->two = thimble_circuit_constant_u64(c, 2);
    e->a = constant(e, e->curve.a);
    e->d = constant(e, e->curve.d);
    return thimble_circuit_status(c) == THIMBLE_OK;
}

void thimble_edwards_end(thimble_circuit *c, thimble_wire out[2], point p)
{
    const bool is_well = thimble_builder_require_array(c, out, 2);

    if (out) {
        out[0] = is_well ? p.x : 0;
        out[1] = is_well ? p.y : 0;
    }
}
