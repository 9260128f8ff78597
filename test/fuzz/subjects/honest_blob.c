#include "honest_blob.h"

thimble_eth_kzg *kzg;
uint8_t cells[CELLS][CELL], commitment[POINT], blob_proof[POINT], cell_proof[POINT];

/* Modulo any X^64 - c, the quotient of low + X^64 high is high. */
void make_honest_blob(void)
{
    enum { HALF = CELL / 32 };
    static fr values[2 * N];
    BLS(fr_domain) * domain;
    fr at_tau;

    if (kzg)
        return;
    make_points(0x1234567, N);
    SUCCEEDS(KZG(load)(&kzg, text, write_text(false), &ALONE));
    for (size_t i = 0; i < 2 * HALF; i++)
        BLS(fr_from_u64)(&values[i], i + 2);
    BLS(fr_inv_array)(values, values, 2 * HALF);
    BLS(fr_poly_evaluate)(&at_tau, values, 2 * HALF, &tau);
    encode_multiples(&commitment, &at_tau, 1);
    BLS(fr_poly_evaluate)(&at_tau, values + HALF, HALF, &tau);
    encode_multiples(&cell_proof, &at_tau, 1);

    SUCCEEDS(BLS(fr_domain_new)(&domain, 13, NULL, NULL));
    SUCCEEDS(BLS(fr_domain_fft)(values, domain, THIMBLE_BIT_REVERSED_ORDER, &ALONE));
    BLS(fr_domain_free)(domain);
    BLS(fr_to_bytes_array)(*cells, values, 2 * N);
    SUCCEEDS(KZG(prove_blob)(blob_proof, kzg, *cells, BLOB, commitment, POINT, &ALONE));
}

faults faults_of_scalars(const uint8_t *bytes, size_t len, size_t n)
{
    faults found = len == 32 * n ? 0 : FAULT(THIMBLE_ERR_LENGTH);
    uint8_t r[32];

    SUCCEEDS(thimble_curve_modulus(r, sizeof r, "bls12_381", "fr"));
    for (size_t at = 0; at + 32 <= len; at += 32) {
        if (memcmp(bytes + at, r, 32) >= 0)
            found |= FAULT(THIMBLE_ERR_ENCODING);
    }
    return found;
}

faults faults_of_points(const uint8_t *bytes, size_t len, size_t n)
{
    faults found = len == POINT * n ? 0 : FAULT(THIMBLE_ERR_LENGTH);
    BLS(g1_affine) p;

    for (size_t at = 0; at + POINT <= len; at += POINT)
        found |= FAULT(BLS(g1_decode)(&p, bytes + at, POINT, THIMBLE_COMPRESSED));
    return found;
}
