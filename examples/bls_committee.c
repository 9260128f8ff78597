/* A committee signs one message as Ethereum's validators do, and a verifier checks the aggregate. */
#include <stdio.h>
#include <stdlib.h>

#include <thimble/bls.h>

enum { MEMBERS = 4 };

static const uint8_t BLOCK[] = "the block at slot 42";

/* What a member publishes. */
typedef struct {
    uint8_t key[THIMBLE_BLS_MIN_PK_KEY_BYTES];
    uint8_t proof[THIMBLE_BLS_MIN_PK_SIGNATURE_BYTES];
    uint8_t vote[THIMBLE_BLS_MIN_PK_SIGNATURE_BYTES];
} ballot;

static void check(thimble_status status)
{
    if (status != THIMBLE_OK) {
        fprintf(stderr, "%s\n", thimble_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static void vote(ballot *out, const thimble_bls_secret_key *master, uint32_t member)
{
    const uint32_t path[] = {12381, 3600, member, 0, 0}; /* a validator's signing key */
    thimble_bls_secret_key secret = *master;
    thimble_bls_min_pk_key key;
    thimble_bls_min_pk_signature proof, signature;

    for (size_t i = 0; i < sizeof path / sizeof *path; i++)
        check(thimble_bls_secret_key_derive(&secret, &secret, path[i]));
    check(thimble_bls_min_pk_key_from_secret(&key, &secret));
    check(thimble_bls_min_pk_prove_possession(&proof, &secret, NULL, 0));
    check(thimble_bls_min_pk_sign(&signature, &secret, BLOCK, sizeof BLOCK, THIMBLE_BLS_POP, NULL, 0));
    thimble_wipe(&secret, sizeof secret);

    check(thimble_bls_min_pk_key_encode(out->key, sizeof out->key, &key, THIMBLE_COMPRESSED));
    check(thimble_bls_min_pk_signature_encode(out->proof, sizeof out->proof, &proof, THIMBLE_COMPRESSED));
    check(thimble_bls_min_pk_signature_encode(out->vote, sizeof out->vote, &signature, THIMBLE_COMPRESSED));
}

static void count(const ballot ballots[MEMBERS])
{
    thimble_bls_min_pk_key keys[MEMBERS];
    thimble_bls_min_pk_signature votes[MEMBERS], proof, aggregate;

    for (size_t i = 0; i < MEMBERS; i++) {
        const ballot *b = &ballots[i];

        check(thimble_bls_min_pk_key_decode(&keys[i], b->key, sizeof b->key, THIMBLE_COMPRESSED));
        check(thimble_bls_min_pk_signature_decode(&proof, b->proof, sizeof b->proof, THIMBLE_COMPRESSED));
        check(thimble_bls_min_pk_verify_possession(&proof, &keys[i], NULL, 0));
        check(thimble_bls_min_pk_signature_decode(&votes[i], b->vote, sizeof b->vote, THIMBLE_COMPRESSED));
    }
    check(thimble_bls_min_pk_signature_aggregate(&aggregate, votes, MEMBERS));
    check(thimble_bls_min_pk_fast_aggregate_verify(&aggregate, keys, MEMBERS, BLOCK, sizeof BLOCK, NULL, 0));
}

int main(void)
{
    uint8_t seed[THIMBLE_SEED_BYTES];
    thimble_bls_secret_key master;
    ballot ballots[MEMBERS];

    check(thimble_random(seed));
    check(thimble_bls_secret_key_generate(&master, seed, sizeof seed, NULL, 0));
    thimble_wipe(seed, sizeof seed);
    for (uint32_t member = 0; member < MEMBERS; member++)
        vote(&ballots[member], &master, member);
    thimble_wipe(&master, sizeof master);

    count(ballots);
    printf("all %d members signed\n", MEMBERS);
    return EXIT_SUCCESS;
}
