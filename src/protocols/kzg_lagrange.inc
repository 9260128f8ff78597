/* KZG's prover for a polynomial f that is given by its values f_i at the n-th roots of unity w_i.
 *
 * Needs: kzg_prove.inc, and the type kzg_lagrange.
 */

struct KZG_NAME(lagrange) {
    size_t n;
    fr *roots;          /* the w_i, which lie after the points */
    ec_affine points[]; /* [L_i(tau)]G, where L_i is 1 at w_i and 0 at the other roots */
};

void KZG_NAME(lagrange_free)(kzg_lagrange *basis)
{
    thimble_os_free(basis);
}

/* Where root^i goes in the list. Either order is its own inverse. */
static size_t position_of(size_t i, unsigned log_n, thimble_order order)
{
    size_t reversed = 0;

    if (order == THIMBLE_NATURAL_ORDER)
        return i;
    for (unsigned bit = 0; bit < log_n; bit++)
        reversed = reversed << 1 | (i >> bit & 1);
    return reversed;
}

/* List the roots, and move the points from natural order to match. */
static void arrange_basis(kzg_lagrange *basis, const fr *root, unsigned log_n, thimble_order order)
{
    fr power = FR_ONE;

    for (size_t i = 0; i < basis->n; i++) {
        const size_t position = position_of(i, log_n, order);

        basis->roots[position] = power;
        FR_NAME(mul)(&power, &power, root);
        if (i < position) {
            const ec_affine t = basis->points[i];

            basis->points[i] = basis->points[position];
            basis->points[position] = t;
        }
    }
}

thimble_status KZG_NAME(lagrange_new)(kzg_lagrange **out, const kzg_setup *kzg, unsigned log_n,
                                      const fr *root, thimble_order order, const thimble_exec *exec)
{
    static const size_t item_bytes = sizeof(ec_affine) + sizeof(fr),
                        most = PTRDIFF_MAX / (sizeof(ec_affine) + sizeof(fr));
    fr usual_root;

    *out = NULL;
    if (!kzg || (order != THIMBLE_NATURAL_ORDER && order != THIMBLE_BIT_REVERSED_ORDER) ||
        FR_NAME(root_of_unity)(&usual_root, log_n) != THIMBLE_OK)
        return THIMBLE_ERR_ARGUMENT;
    if (log_n >= 8 * sizeof(size_t) || MIN(kzg->n, most) >> log_n == 0)
        return THIMBLE_ERR_LENGTH;

    const size_t n = (size_t)1 << log_n;
    kzg_lagrange *basis = thimble_os_allocate(sizeof *basis + n * item_bytes);
    if (!basis)
        return THIMBLE_ERR_MEMORY;
    basis->n = n;
    basis->roots = (void *)(basis->points + n);
    memcpy(basis->points, kzg->powers, n * sizeof(ec_affine));

    /* L_i(X) is the sum of (X/w_i)^k / n over k < n. The transform also checks root and exec. */
    const thimble_status status = EC_NAME(ifft_vartime)(basis->points, log_n, root, exec);
    if (status != THIMBLE_OK) {
        thimble_os_free(basis);
        return status;
    }
    arrange_basis(basis, root ? root : &usual_root, log_n, order);
    *out = basis;
    return THIMBLE_OK;
}

static void require_values(job *j, const kzg_lagrange *basis, const fr *values, size_t n)
{
    job_require(j, basis != NULL, THIMBLE_ERR_ARGUMENT);
    job_require(j, basis && n == basis->n, THIMBLE_ERR_LENGTH);
    require_reduced(j, values, n);
}

thimble_status KZG_NAME(lagrange_commit_vartime)(ec_affine *commitment, const kzg_lagrange *basis,
                                                 const fr *values, size_t n, const thimble_exec *exec)
{
    ec_point sum;
    job j;

    thimble_job_begin(&j, exec, n);
    require_values(&j, basis, values, n);
    ec_identity(&sum);
    if (basis && job_ok(&j))
        EC_NAME(msm_step_vartime)(&sum, basis->points, values, n, &j);
    return finish_point(commitment, &sum, &j);
}

/* ---- Opening: the quotient q = (f - y)/(X - z), by its values ---- */

typedef struct {
    const kzg_lagrange *basis;
    const fr *values;
    fr z, y;
    size_t m;  /* the index of z among the roots, or n */
    fr moment; /* the sum of the q_i w_i so far, if z is a root */
} lagrange_opening;

/* 1/(w_i - z) for `count` roots from `first` on; 0 for w_m. */
static void invert_differences(fr *r, const lagrange_opening *o, size_t first, size_t count)
{
    for (size_t i = 0; i < count; i++)
        FR_NAME(sub)(&r[i], &o->basis->roots[first + i], &o->z);
    FR_NAME(inv_array)(r, r, count);
}

/* The barycentric formula, for z off the domain: y = (1 - z^n)/n times the sum of f_i w_i/(w_i - z). */
static void evaluate_off_domain(lagrange_opening *o)
{
    const size_t n = o->basis->n;
    fr weights[128], sum = {{0}}, t;

    for (size_t first = 0; first < n; first += COUNT_OF(weights)) {
        const size_t count = MIN(n - first, COUNT_OF(weights));

        invert_differences(weights, o, first, count);
        FR_NAME(mul_array)(weights, weights, o->basis->roots + first, count);
        FR_NAME(inner_product)(&t, weights, o->values + first, count);
        FR_NAME(add)(&sum, &sum, &t);
    }
    t = o->z;
    for (size_t exponent = 1; exponent < n; exponent *= 2)
        FR_NAME(sqr)(&t, &t);
    FR_NAME(sub)(&t, &FR_ONE, &t);
    FR_NAME(mul)(&sum, &sum, &t);
    FR_NAME(from_u64)(&t, n);
    FR_NAME(inv)(&t, &t);
    FR_NAME(mul)(&o->y, &sum, &t);
}

/* q_i = (f_i - y)/(w_i - z), with 0 in the place of q_m. */
static void next_quotient_values(fr *scalars, void *context, size_t first, size_t count)
{
    lagrange_opening *o = context;
    fr t;

    invert_differences(scalars, o, first, count);
    for (size_t i = 0; i < count; i++) {
        FR_NAME(sub)(&t, &o->values[first + i], &o->y);
        FR_NAME(mul)(&scalars[i], &scalars[i], &t);
    }
    if (o->m < o->basis->n) {
        FR_NAME(inner_product)(&t, scalars, o->basis->roots + first, count);
        FR_NAME(add)(&o->moment, &o->moment, &t);
    }
}

/* Find y, and commit to q. Advances the job by n. */
static void open_values_vartime(ec_point *r, lagrange_opening *o, job *j)
{
    const kzg_lagrange *basis = o->basis;
    ec_point last;
    fr q_m;

    while (o->m < basis->n && memcmp(&basis->roots[o->m], &o->z, sizeof o->z) != 0)
        o->m++;
    if (o->m < basis->n)
        o->y = o->values[o->m];
    else
        evaluate_off_domain(o);
    weighted_sum_vartime(r, basis->points, basis->n, next_quotient_values, o, j);
    if (o->m == basis->n)
        return;

    /* The sum of all q_i w_i is n times q's coefficient of X^(n - 1), which is zero. So q_m = -moment/z. */
    FR_NAME(inv)(&q_m, &o->z);
    FR_NAME(mul)(&q_m, &q_m, &o->moment);
    FR_NAME(neg)(&q_m, &q_m);
    ec_sum_of_few_vartime(&last, &basis->points[o->m], &q_m, 1);
    ec_add_vartime(r, r, &last);
}

thimble_status KZG_NAME(lagrange_open_vartime)(ec_affine *proof, fr *value, const kzg_lagrange *basis,
                                               const fr *values, size_t n, const fr *z,
                                               const thimble_exec *exec)
{
    lagrange_opening o = {.basis = basis, .values = values, .z = *z};
    ec_point sum;
    job j;

    thimble_job_begin(&j, exec, n);
    require_values(&j, basis, values, n);
    require_reduced(&j, z, 1);
    ec_identity(&sum);
    if (basis && job_ok(&j))
        open_values_vartime(&sum, &o, &j);

    const thimble_status status = finish_point(proof, &sum, &j);
    *value = status == THIMBLE_OK ? o.y : (fr){{0}};
    return status;
}
