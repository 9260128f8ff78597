/* eth_blob TRUSTED_SETUP: commits to a blob, cuts it into cells, loses half of them, and gets them back. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <thimble/eth_kzg.h>

enum {
    CELLS = THIMBLE_ETH_KZG_CELLS,
    CELL = THIMBLE_ETH_KZG_CELL_BYTES,
    POINT = THIMBLE_ETH_KZG_POINT_BYTES
};

static void check(const char *what, thimble_status status)
{
    printf("%s: %s\n", what, thimble_status_message(status));
    if (status != THIMBLE_OK)
        exit(EXIT_FAILURE);
}

static thimble_eth_kzg *load(const char *path)
{
    static char text[2 << 20]; /* the file is under 1 MiB */
    FILE *file = fopen(path, "rb");
    thimble_eth_kzg *kzg;

    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    check("load", thimble_eth_kzg_load(&kzg, text, fread(text, 1, sizeof text, file), NULL));
    (void)fclose(file);
    return kzg;
}

int main(int argc, char **argv)
{
    /* Each 32 bytes are a big-endian number below r, so a first byte of zero is safe. */
    static const uint8_t blob[THIMBLE_ETH_KZG_BLOB_BYTES] = "\0a blob that is mostly empty";
    static uint8_t cells[CELLS][CELL], proofs[CELLS][POINT], recovered[CELLS][CELL];
    uint8_t commitment[POINT], proof[POINT];
    uint64_t indices[CELLS / 2];

    if (argc != 2) {
        (void)fprintf(stderr, "usage: %s TRUSTED_SETUP\n", argv[0]);
        return EXIT_FAILURE;
    }
    thimble_eth_kzg *kzg = load(argv[1]);
    check("commit", thimble_eth_kzg_commit(commitment, kzg, blob, sizeof blob, NULL));
    check("prove", thimble_eth_kzg_prove_blob(proof, kzg, blob, sizeof blob, commitment, POINT, NULL));
    check("verify", thimble_eth_kzg_verify_blob(kzg, blob, sizeof blob, commitment, POINT, proof, POINT));

    check("precompute", thimble_eth_kzg_precompute(kzg, 1 << 20, NULL));
    check("cells", thimble_eth_kzg_compute_cells(*cells, *proofs, kzg, blob, sizeof blob, NULL));
    for (size_t i = 0; i < CELLS / 2; i++)
        indices[i] = CELLS / 2 + i;
    check("verify a cell", thimble_eth_kzg_verify_cells(kzg, commitment, POINT, indices, 1, cells[CELLS / 2],
                                                        CELL, proofs[CELLS / 2], POINT, NULL));
    check("recover", thimble_eth_kzg_recover_cells(*recovered, NULL, kzg, indices, CELLS / 2,
                                                   cells[CELLS / 2], sizeof cells / 2, NULL));
    thimble_eth_kzg_free(kzg);
    return memcmp(recovered, blob, sizeof blob) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
