/* A .ptau file. Nobody can make consistent powers by chance, so one that loads has the seeds' tau. */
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

/* The magic number, version 1, and then sections that fill the file exactly. */
static bool is_well_framed(input in)
{
    const bool begins_well = in.left >= 12 && take_integer(8, &in) == 0x0000000175617470;

    for (size_t count = take_integer(4, &in); count > 0; count--) {
        const bool has_heading = in.left >= 12;

        (void)take_integer(4, &in);

        const size_t len = take_integer(8, &in);
        if (!has_heading || len > in.left)
            return false;
        in = (input){in.next + len, in.left - len};
    }
    return begins_well && in.left == 0;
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
        EXPECT(is_well_framed(*in));
        expect_powers(kzg, n > 0 ? n : G1_COUNT);
        KZG(free)(kzg);
    } else {
        EXPECT(!kzg && status != THIMBLE_ERR_MEMORY && status != THIMBLE_ERR_CANCELLED);
    }
    return status;
}
