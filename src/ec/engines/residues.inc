/* The residue engine of a group (engine.h). Sums and entries are both projective.
 *
 * Its additions are complete on a group of odd order. Otherwise they give (0, 0, 0) for points whose
 * difference has order two, and keep it from then on. That leaves as the identity, but element_is_identity
 * denies it.
 *
 * Needs: projective.h; EC_KERNEL(name), the name of one of this group's kernels; and EC_IMAGES(X), which
 * applies X to the endomorphism's powers.
 */

typedef projective element, entry;
typedef char entry_space;
DEFINE_MULTIPLES();

DEFINE_ENGINE_WIPER(wipe_engine, (CHAIN_TABLE + 8) * sizeof(element))
#define wipe_polynomial wipe_engine

static void element_identity(element *r)
{
    memset(r, 0, sizeof *r);
    r->y.c[0] = RESIDUES_ONE;
}

static void element_add(element *r, const element *a, const element *b)
{
    KERNEL(EC_KERNEL(add))(r, a, b, NULL);
}

static void element_double(element *r, const element *a)
{
    KERNEL(EC_KERNEL(double))(r, a, NULL, NULL);
}

static void element_double_times(element *r, size_t times)
{
    for (size_t i = 0; i < times; i++)
        element_double(r, r);
}

static void element_neg(element *r, const element *a)
{
    if (r != a)
        *r = *a;
    KERNEL(EC_KERNEL(negate))(&r->y, &r->y, NULL, NULL);
}

static void element_image(element *r, const element *a, unsigned power)
{
#define IMAGE(i)      \
    if (power == (i)) \
        KERNEL(EC_KERNEL(image_##i))(r, a, NULL, NULL);

    EC_IMAGES(IMAGE)
    if (power == 0 && r != a)
        *r = *a;
}

/* (X, Y, Z) is (X Z, Y, Z^3) in homogeneous coordinates, but an identity need not have Y != 0. */
static void element_enter(element *r, const ec_point *p)
{
    fe c[3];

    fe_set_one(&c[1]);
    fe_select(&c[1], &p->Y, &c[1], fe_is_zero(&p->Z));
    fe_mul(&c[0], &p->X, &p->Z);
    fe_sqr(&c[2], &p->Z);
    fe_mul(&c[2], &c[2], &p->Z);
    times_divisor(&c[0], &c[0]);
    times_divisor(&c[1], &c[1]);
    residues_enter((residues *)r, (const fp *)c, 3 * FE_DEGREE);
}

/* (x, y, z) is (x z, y z^2, z) in Jacobian coordinates. */
static void element_leave(ec_point *r, const element *a)
{
    residues_leave((fp *)r, (const residues *)a, 3 * FE_DEGREE);
    times_divisor(&r->Z, &r->Z);
    fe_mul(&r->X, &r->X, &r->Z);
    fe_mul(&r->Y, &r->Y, &r->Z);
    fe_mul(&r->Y, &r->Y, &r->Z);
}

static ct_mask element_is_identity(const element *a)
{
    fe y, z;

    residues_leave((fp *)&y, a->y.c, FE_DEGREE);
    residues_leave((fp *)&z, a->z.c, FE_DEGREE);
    return fe_is_zero(&z) & ~fe_is_zero(&y);
}

#define element_lookup(r, table, count, index) residues_lookup(r, table, count, index, sizeof(element))
#define element_add_entry(r, a, b, doubles_next) ((void)(doubles_next), element_add(r, a, b))
#define entry_image element_image

static void element_add_entry_vartime(element *r, const element *a, entry *b, bool subtract)
{
    if (subtract)
        element_neg(b, b);
    element_add(r, a, b);
}

/* (0, 0) is the identity once it has a y, and has lost its z. */
static void entry_enter(entry *r, const ec_affine *p, unsigned power)
{
    static const residues zero;
    const ct_mask identity = ec_affine_is_identity(p);
    ec_affine image;

    ec_affine_image(&image, p, power);
    projective_from_affine(r, &image);
    residues_select(r->y.c, r->y.c, &RESIDUES_ONE, identity, sizeof zero);
    residues_select(r->z.c, r->z.c, &zero, identity, sizeof zero);
}

static void entry_lookup(entry *r, const entry *table, int32_t digit)
{
    coordinate negated;

    element_lookup(r, table, MUL_TABLE, (uint64_t)digit_size(digit) - 1);
    KERNEL(EC_KERNEL(negate))(&negated, &r->y, NULL, NULL);
    residues_select(&r->y, &r->y, &negated, digit_is_negative(digit), sizeof negated);
    residues_select(r->y.c, r->y.c, &RESIDUES_ONE, ct_is_zero((uint32_t)digit), sizeof(residues));
}

/* The contract is that of multiples.inc. Each entry has its own z, so the shared one ends as 1. */
static void fill_multiples(const multiples *table, fe *z, const ec_affine *points, size_t n)
{
    for (size_t i = 0; i < n; i++) {
        entry *row = table->entries + i * table->each, twice;

        element_enter(&row[0], &(ec_point){{points[i].x, points[i].y, *z}});
        if (table->odd_only)
            element_double(&twice, &row[0]);
        for (size_t k = 1; k < table->each; k++) {
            if (table->odd_only || k % 2 == 0)
                element_add(&row[k], &row[k - 1], table->odd_only ? &twice : &row[0]);
            else
                element_double(&row[k], &row[k / 2]);
        }
    }
    fe_set_one(z);
}
