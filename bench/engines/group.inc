/* The probes of a group. Needs: its header, its choices (RESIDUES_MUL and so on), and the name PROBES. */
#include "probe.h"

#define ON_BACKEND(name) ENGINE_PICK(residues_serve(true), EC_NAME, name)

static void mul(void *out, const probe_inputs *in)
{
    ON_BACKEND(mul)(out, in->element, in->k);
}

static void mul_vartime(void *out, const probe_inputs *in)
{
    ON_BACKEND(mul_vartime)(out, in->element, in->k);
}

static void mul_generator(void *out, const probe_inputs *in)
{
    ON_BACKEND(mul_table)(out, &EC_GENERATOR_TABLE, in->k);
}

static void mul_bytes(void *out, const probe_inputs *in)
{
    ON_BACKEND(mul_bytes)(out, in->element, in->k, sizeof(fr));
}

static void in_subgroup(void *out, const probe_inputs *in)
{
    *(bool *)out = ON_BACKEND(is_in_subgroup)(in->p) != 0;
}

static void clear_cofactor(void *out, const probe_inputs *in)
{
    ON_BACKEND(clear_cofactor)(out, in->element);
}

const probe PROBES[] = {
    {"mul", true, RESIDUES_MUL, mul},
    {"mul_vartime", true, RESIDUES_MUL_VARTIME, mul_vartime},
    {"mul_generator", true, RESIDUES_MUL_GENERATOR, mul_generator},
    {"mul_bytes", true, RESIDUES_MUL_BYTES, mul_bytes},
    {"in_subgroup", EC_HAS_COFACTOR, RESIDUES_IN_SUBGROUP, in_subgroup},
    {"clear_cofactor", EC_HAS_COFACTOR, RESIDUES_CLEAR_COFACTOR, clear_cofactor},
    {0},
};
