/* A .ptau file. Nobody can make consistent powers by chance, so one that loads has the seeds' tau. */
#include "circom.h"
#include "protocols/ptau_file.h"

static void prepare(void)
{
    static const char *const orders[] = {"123", "73217"};

    make_powers(arbitrary(0));
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        write_file(orders[i]);
        APPEND_BYTES(i);
        append(file, file_len);
        sow();
    }

    /* Every twist here has points outside G2, which changing bytes would never find. */
    ON_CURVE(g2) outsider;
    ON_CURVE(g2_map_to_curve)(&outsider, &g2_powers[0].x);
    ON_CURVE(g2_to_affine)(&g2_powers[1], &outsider);
    write_file("123");
    APPEND_BYTES(0);
    append(file, file_len);
    sow();
}

static void expect_powers(const kzg_setup *kzg, size_t n)
{
    fr monomial[G1_COUNT] = {0};
    g1_affine commitment;

    EXPECT(n <= G1_COUNT && KZG(capacity)(kzg) == n);
    for (size_t i = 0; i < n; i++) {
        memset(monomial, 0, sizeof monomial);
        FR(from_u64)(&monomial[i], 1);
        SUCCEEDS(KZG(commit_vartime)(&commitment, kzg, monomial, i + 1, &ALONE));
        EXPECT(SAME_BYTES(commitment, g1_powers[i]));
    }
}

static thimble_status trial(input *in)
{
    const size_t n = take_byte(in) % (G1_COUNT + 2);
    kzg_setup *kzg = allocate(1);

    const thimble_status status = KZG(load_ptau)(&kzg, in->next, in->left, n, &ALONE);
    if (status == THIMBLE_OK) {
        for (size_t kind = HEADER; kind <= TAU_G2; kind++)
            (void)only_section(*in, "ptau", 1, kind);
        expect_powers(kzg, n > 0 ? n : G1_COUNT);
        KZG(free)(kzg);
    } else {
        EXPECT(!kzg && status != THIMBLE_ERR_MEMORY && status != THIMBLE_ERR_CANCELLED);
    }
    return status;
}
