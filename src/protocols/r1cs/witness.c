#include "protocols/r1cs/r1cs.h"

ct_mask thimble_witness_is_reduced(const any_field *field, const uint64_t *witness, size_t count)
{
    ct_mask reduced = CT_TRUE;

    for (size_t i = 0; i < count; i++)
        reduced &= words_less(witness + i * field->words, field->modulus, field->words);
    return reduced;
}

thimble_status thimble_witness_check_form(const any_field *field, const uint64_t *witness, size_t count)
{
    ct_mask well_formed =
        words_equal(witness, field->one, field->words) & thimble_witness_is_reduced(field, witness, count);

    DECLASSIFY(well_formed); /* the status tells it */
    return well_formed ? THIMBLE_OK : THIMBLE_ERR_ARGUMENT;
}

static NOINLINE bool holds(const thimble_r1cs *r1cs, size_t constraint, const uint64_t *witness)
{
    uint64_t sums[ROWS_PER_CONSTRAINT][MAX_WORDS];

    for (size_t row = 0; row < ROWS_PER_CONSTRAINT; row++)
        thimble_r1cs_evaluate(sums[row], r1cs, ROWS_PER_CONSTRAINT * constraint + row, witness);
    r1cs->field.mul(sums[ROW_A], sums[ROW_A], sums[ROW_B]);

    ct_mask equal = words_equal(sums[ROW_A], sums[ROW_C], r1cs->field.words);
    DECLASSIFY(equal); /* the caller is told which constraint fails */
    return equal;
}

thimble_status thimble_r1cs_check_vartime(size_t *failing_constraint, const thimble_r1cs *r1cs,
                                          const void *witness, size_t witness_len)
{
    const size_t constraints = thimble_r1cs_constraint_count(r1cs);
    size_t i = 0;

    if (failing_constraint)
        *failing_constraint = SIZE_MAX;
    if (!r1cs || (!witness && witness_len > 0))
        return THIMBLE_ERR_ARGUMENT;
    if (witness_len == 0 || witness_len != (uint64_t)r1cs->variables * 8 * r1cs->field.words)
        return THIMBLE_ERR_LENGTH;

    const thimble_status status = thimble_witness_check_form(&r1cs->field, witness, r1cs->variables);
    if (status != THIMBLE_OK)
        return status;
    while (i < constraints && holds(r1cs, i, witness))
        i++;
    WIPE_STACK();
    if (failing_constraint && i < constraints)
        *failing_constraint = i;
    return i == constraints ? THIMBLE_OK : THIMBLE_ERR_VERIFY;
}
