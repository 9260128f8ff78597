/* The equations of Groth16, BLS signatures and KZG, on the caller's wires.
 *
 * Needs: pairing.inc.
 */

/* The next point of an array that has been checked. */
static point take_point(tower *t, const thimble_wire **wires, size_t degree)
{
    *wires += 2 * degree;
    return point_read(t, *wires - 2 * degree, degree);
}

/* e(alpha, beta) e(the inputs' sum, gamma) e(c, delta) e(-a, b) = 1 */
static void verify_groth16(tower *t, const thimble_wire *key, const thimble_wire *proof,
                           const thimble_wire *inputs, size_t n)
{
    pair pairs[4];

    if (!thimble_builder_require_wires(t->circuit, inputs, n) ||
        !thimble_builder_require_wires(t->circuit, key, 2 + 6 * t->d + 2 * (n + 1)) ||
        !thimble_builder_require_wires(t->circuit, proof, 4 + 2 * t->d))
        return;
    pairs[0].p = take_point(t, &key, 1);
    for (size_t i = 0; i < 3; i++)
        pairs[i].q = take_point(t, &key, t->d);
    pairs[1].p = take_point(t, &key, 1);
    for (size_t i = 0; i < n; i++)
        pairs[1].p = point_add(t, pairs[1].p, point_mul(t, take_point(t, &key, 1), inputs[i]));
    pairs[3].p = point_neg(t, take_point(t, &proof, 1));
    pairs[3].q = take_point(t, &proof, t->d);
    pairs[2].p = take_point(t, &proof, 1);
    assert_pairing_is_one(t, pairs, COUNT_OF(pairs));
}

/* The key and the hash have the same pairing as the generator and the signature. */
static void verify_bls(tower *t, pair key_and_hash, pair generator_and_signature)
{
    const pair pairs[] = {{point_neg(t, key_and_hash.p), key_and_hash.q}, generator_and_signature};

    (void)ext_inv(t, key_and_hash.p.y);
    (void)ext_inv(t, key_and_hash.q.y);
    assert_pairing_is_one(t, pairs, COUNT_OF(pairs));
}

/* e(commitment - [value]G + [z]proof, H) e(-proof, [tau]H) = 1, which multiplies in G1 only. */
static void verify_kzg(tower *t, const thimble_wire *setup, point commitment, thimble_wire z,
                       thimble_wire claimed, point proof)
{
    pair pairs[2];

    if (!thimble_builder_require_wires(t->circuit, setup, 2 + 4 * t->d))
        return;
    commitment = point_add(t, commitment, point_neg(t, point_mul(t, take_point(t, &setup, 1), claimed)));
    pairs[0].p = point_add(t, commitment, point_mul(t, proof, z));
    pairs[0].q = take_point(t, &setup, t->d);
    pairs[1].p = point_neg(t, proof);
    pairs[1].q = take_point(t, &setup, t->d);
    assert_pairing_is_one(t, pairs, COUNT_OF(pairs));
}
