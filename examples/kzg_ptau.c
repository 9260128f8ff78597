/* Usage: kzg_ptau FILE. Loads a snarkjs setup on bn254, commits to a table of squares, and proves one entry.
 */
#include <stdio.h>
#include <stdlib.h>

#include <thimble/kzg.h>

enum { LOG_N = 2, N = 1 << LOG_N };

static void check(thimble_status status)
{
    if (status != THIMBLE_OK) {
        fprintf(stderr, "kzg_ptau: %s\n", thimble_status_message(status));
        exit(1);
    }
}

/* A large setup is better mapped than read: only the pages of the powers that are taken will be touched. */
static thimble_bn254_kzg *load(const char *path)
{
    FILE *file = fopen(path, "rb");
    const long len = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    uint8_t *bytes = len >= 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)len + 1) : NULL;
    thimble_bn254_kzg *kzg;

    if (!bytes) {
        perror(path);
        exit(1);
    }

    const thimble_status status =
        thimble_bn254_kzg_load_ptau(&kzg, bytes, fread(bytes, 1, (size_t)len, file), N, NULL);
    free(bytes);
    fclose(file);
    check(status);
    return kzg;
}

int main(int argc, char **argv)
{
    thimble_bn254_kzg_lagrange *basis;
    thimble_bn254_g1_affine commitment, proof;
    thimble_bn254_fr squares[N], z, value;

    if (argc != 2) {
        fputs("usage: kzg_ptau FILE\n", stderr);
        return 2;
    }

    thimble_bn254_kzg *kzg = load(argv[1]);
    for (uint64_t i = 0; i < N; i++)
        thimble_bn254_fr_from_u64(&squares[i], i * i);
    check(thimble_bn254_kzg_lagrange_new(&basis, kzg, LOG_N, NULL, THIMBLE_NATURAL_ORDER, NULL));
    check(thimble_bn254_kzg_lagrange_commit_vartime(&commitment, basis, squares, N, NULL));

    /* Entry i is the value at the i-th power of the root of unity. */
    check(thimble_bn254_fr_root_of_unity(&z, LOG_N));
    thimble_bn254_fr_sqr(&z, &z);
    check(thimble_bn254_kzg_lagrange_open_vartime(&proof, &value, basis, squares, N, &z, NULL));
    check(thimble_bn254_kzg_verify(kzg, &commitment, &z, &squares[2], &proof));
    puts("proved that entry 2 is 4");

    thimble_bn254_kzg_lagrange_free(basis);
    thimble_bn254_kzg_free(kzg);
    return 0;
}
