/* The Lagrange basis must give the bytes that the same polynomial's coefficients give. */
#include "one_curve.h"

typedef KZG(lagrange) lagrange;

enum { SMALL_LOG = 3, SMALL = 1 << SMALL_LOG, MOST = 256 };

static fr coefficients[MOST], values[MOST];

static void expect_same_opening(const kzg_setup *kzg, const lagrange *basis, size_t n, const fr *z,
                                const thimble_exec *exec)
{
    g1_affine proof, expected_proof;
    fr value = *z, expected_value;

    SUCCEEDS(KZG(open_vartime)(&expected_proof, &expected_value, kzg, coefficients, n, z, &ONE_THREAD));
    SUCCEEDS(KZG(lagrange_open_vartime)(&proof, &value, basis, values, n, &value, exec));
    EXPECT(SAME_BYTES(proof, expected_proof) && SAME_BYTES(value, expected_value));
}

static void test_domain(const kzg_setup *kzg, unsigned log_n, bool own_root, thimble_order order,
                        const thimble_exec *exec)
{
    const size_t n = (size_t)1 << log_n;
    g1_affine commitment, expected;
    FR(domain) * domain;
    lagrange *basis;
    fr root, z;

    SUCCEEDS(FR(root_of_unity)(&root, log_n));
    if (own_root)
        FR(inv)(&root, &root);
    for (size_t i = 0; i < n; i++)
        values[i] = coefficients[i] = arbitrary(i);
    SUCCEEDS(FR(domain_new)(&domain, log_n, &root, NULL));
    SUCCEEDS(FR(domain_fft)(values, domain, order, &ONE_THREAD));
    FR(domain_free)(domain);

    SUCCEEDS(KZG(lagrange_new)(&basis, kzg, log_n, own_root ? &root : NULL, order, &ONE_THREAD));
    SUCCEEDS(KZG(commit_vartime)(&expected, kzg, coefficients, n, &ONE_THREAD));
    SUCCEEDS(KZG(lagrange_commit_vartime)(&commitment, basis, values, n, exec));
    EXPECT(SAME_BYTES(commitment, expected));

    z = arbitrary(MOST);
    expect_same_opening(kzg, basis, n, &z, exec);
    expect_same_opening(kzg, basis, n, &root, exec);
    for (uint64_t small = 0; small < 2 && n <= SMALL; small++) {
        FR(from_u64)(&z, small);
        expect_same_opening(kzg, basis, n, &z, exec);
    }
    KZG(lagrange_free)(basis);
}

static bool new_fails(thimble_status status, const kzg_setup *kzg, unsigned log_n, const fr *root,
                      thimble_order order, const thimble_exec *exec)
{
    lagrange *basis = (lagrange *)values;

    return KZG(lagrange_new)(&basis, kzg, log_n, root, order, exec) == status && !basis;
}

static bool proving_fails(thimble_status status, const lagrange *basis, const fr *f, size_t n,
                          const thimble_exec *exec)
{
    g1_affine points[2] = {0};
    fr z = arbitrary(0), value = z;

    return KZG(lagrange_commit_vartime)(&points[0], basis, f, n, exec) == status &&
           KZG(lagrange_open_vartime)(&points[1], &value, basis, f, n, &z, exec) == status &&
           is_filled(points, sizeof points, 0xFF) && FR(is_zero)(&value);
}

static void test_refusals(const kzg_setup *kzg)
{
    lagrange *basis;
    g1_affine proof;
    fr bad = arbitrary(0);

    EXPECT(new_fails(THIMBLE_ERR_ARGUMENT, NULL, 1, NULL, THIMBLE_NATURAL_ORDER, NULL));
    EXPECT(new_fails(THIMBLE_ERR_ARGUMENT, kzg, 1, NULL, 2, NULL));
    EXPECT(new_fails(THIMBLE_ERR_ARGUMENT, kzg, 1, &bad, THIMBLE_NATURAL_ORDER, NULL));
    EXPECT(new_fails(THIMBLE_ERR_ARGUMENT, kzg, 1000, NULL, THIMBLE_NATURAL_ORDER, NULL));
    EXPECT(new_fails(THIMBLE_ERR_LENGTH, kzg, SMALL_LOG + 1, NULL, THIMBLE_NATURAL_ORDER, NULL));
    EXPECT(new_fails(THIMBLE_ERR_CANCELLED, kzg, 1, NULL, THIMBLE_NATURAL_ORDER, &CANCELLING));
    refused_allocation = allocations;
    EXPECT(new_fails(THIMBLE_ERR_MEMORY, kzg, 1, NULL, THIMBLE_NATURAL_ORDER, NULL));

    SUCCEEDS(KZG(lagrange_new)(&basis, kzg, 1, NULL, THIMBLE_NATURAL_ORDER, &ONE_THREAD));
    EXPECT(proving_fails(THIMBLE_ERR_ARGUMENT, NULL, values, 2, NULL));
    EXPECT(proving_fails(THIMBLE_ERR_ARGUMENT, basis, NULL, 2, NULL));
    EXPECT(proving_fails(THIMBLE_ERR_LENGTH, basis, values, 1, NULL));
    EXPECT(proving_fails(THIMBLE_ERR_LENGTH, basis, values, SIZE_MAX, NULL));
    EXPECT(proving_fails(THIMBLE_ERR_CANCELLED, basis, values, 2, &CANCELLING));
    memset(&bad, 0xFF, sizeof bad);
    EXPECT(KZG(lagrange_open_vartime)(&proof, &bad, basis, values, 2, &bad, NULL) == THIMBLE_ERR_ARGUMENT);
    memset(&values[1], 0xFF, sizeof *values);
    EXPECT(proving_fails(THIMBLE_ERR_ARGUMENT, basis, values, 2, NULL));
    KZG(lagrange_free)(basis);
    KZG(lagrange_free)(NULL);
}

/* With no working memory, an opening takes its values in pieces. It is slow, so it runs once. */
static void test_pieces(void)
{
    static bool done;
    const thimble_exec no_memory = {.size = sizeof no_memory, .threads = 1, .memory_limit = 1};
    const fr tau = arbitrary(MOST + 1);
    kzg_setup *kzg;

    if (done || strcmp(CURVE_STRING, "bn254") != 0)
        return;
    done = true;
    SUCCEEDS(KZG(new_insecure_vartime)(&kzg, &tau, MOST, &ONE_THREAD));
    test_domain(kzg, 8, false, THIMBLE_BIT_REVERSED_ORDER, &no_memory);
    KZG(free)(kzg);
}

void run_tests(void)
{
    fr tau = arbitrary(MOST + 1);
    kzg_setup *kzg;

    SUCCEEDS(KZG(new_insecure_vartime)(&kzg, &tau, 2 * SMALL - 1, &ONE_THREAD));
    test_domain(kzg, 0, false, THIMBLE_BIT_REVERSED_ORDER, &ONE_THREAD);
    test_domain(kzg, 2, false, THIMBLE_NATURAL_ORDER, &ONE_THREAD);
    test_domain(kzg, SMALL_LOG, true, THIMBLE_BIT_REVERSED_ORDER, &ONE_THREAD);
    test_refusals(kzg);
    KZG(free)(kzg);

    /* A tau in the domain makes all of the basis but one point the identity. */
    SUCCEEDS(FR(root_of_unity)(&tau, 2));
    SUCCEEDS(KZG(new_insecure_vartime)(&kzg, &tau, 4, &ONE_THREAD));
    test_domain(kzg, 2, true, THIMBLE_NATURAL_ORDER, &ONE_THREAD);
    KZG(free)(kzg);
    test_pieces();
}
