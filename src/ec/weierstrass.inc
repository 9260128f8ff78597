/* The group law of y^2 = x^3 + a x + b in Jacobian coordinates. Only its equation depends on b.
 *
 * Needs: ec.h and EC_B. Costs count products (M) and squarings (S) in fe, for a = 0.
 */

void ec_identity(ec_point *out)
{
    memset(out, 0, sizeof *out);
}

bool EC_NAME(is_identity)(const ec_point *p)
{
    return ct_to_bool(fe_is_zero(&p->Z));
}

void ec_neg(ec_point *out, const ec_point *p)
{
    *out = *p;
    fe_neg(&out->Y, &out->Y);
}

/* r = (x z^2, y z^3): the same point, with its Z multiplied by z. Cost: 3M + S. */
static void rescale(ec_affine *r, const fe *x, const fe *y, const fe *z)
{
    fe power;

    fe_sqr(&power, z);
    fe_mul(&r->x, x, &power);
    fe_mul(&power, &power, z);
    fe_mul(&r->y, y, &power);
}

void ec_from_affine(ec_point *out, const ec_affine *p)
{
    const ct_mask identity = ec_affine_is_identity(p);

    out->X = p->x;
    out->Y = p->y;
    fe_set_one(&out->Z);
    fe_select(&out->Z, &out->Z, &out->X, identity);
}

bool EC_NAME(equal)(const ec_point *a, const ec_point *b)
{
    const ct_mask a_identity = fe_is_zero(&a->Z), b_identity = fe_is_zero(&b->Z);
    ec_affine p, q;

    rescale(&p, &a->X, &a->Y, &b->Z);
    rescale(&q, &b->X, &b->Y, &a->Z);
    return ct_to_bool(ct_select(fe_equal(&p.x, &q.x) & fe_equal(&p.y, &q.y), a_identity & b_identity,
                                a_identity | b_identity));
}

/* The usual doubling with Z' halved, which saves additions:
 *   L = (3 X^2 + a Z^4) / 2,  T = X Y^2,  X' = L^2 - 2T,  Y' = L (T - X') - Y^4,  Z' = Y Z
 * Valid for every point. Cost: 3M + 4S, of which two share a reduction. */
void ec_double(ec_point *out, const ec_point *p)
{
    fe l, yy, t, half;

    fe_sqr(&l, &p->X);
    fe_sqr(&yy, &p->Y);
    if (!WEIERSTRASS_A_IS_ZERO) {
        half = l;
        fe_sqr(&t, &p->Z);
        add_a_to_rise(&half, &t);
    }
    fe_halve(&half, WEIERSTRASS_A_IS_ZERO ? &l : &half);
    fe_mul(&out->Z, &p->Y, &p->Z);
    fe_add(&l, &l, &half);
    fe_mul(&t, &p->X, &yy); /* the last read of p */
    fe_sqr(&out->X, &l);
    fe_double(&half, &t);
    fe_sub(&out->X, &out->X, &half);
    fe_sub(&t, &t, &out->X);
    fe_mul_diff(&out->Y, &l, &t, &yy, &yy);
}

void ec_double_times(ec_point *r, size_t times)
{
    for (size_t i = 0; i < times; i++)
        ec_double(r, r);
}

/* The third point on the line of slope rise/run through (x, y), reflected:
 *   V = x run^2,  X' = rise^2 - run^3 - 2V,  Y' = rise (V - X') - y run^3,  Z' = z run
 * A tangent (rise = 3x^2 + a z^4, run = 2y) gives the double by the same formulas, but for run^3 in X'.
 * Cost: 5M + 2S. */
static void follow_line(ec_point *r, const fe *x, const fe *y, const fe *z, const fe *rise, const fe *run,
                        ct_mask tangent)
{
    fe v, cube, new_x, t;

    fe_sqr(&t, run);
    fe_sqr(&new_x, rise);
    fe_mul(&v, x, &t);
    fe_mul(&cube, run, &t);
    fe_set_zero(&t);
    fe_select(&t, &cube, &t, tangent);
    fe_sub(&new_x, &new_x, &v);
    fe_add(&t, &t, &v);
    fe_mul(&r->Z, z, run);
    fe_sub(&r->X, &new_x, &t);
    fe_sub(&v, &v, &r->X);
    fe_mul_diff(&r->Y, rise, &v, y, &cube);
}

/* r = (x, y, z) + (q, z), for two points other than the identity. Opposite points, and a doubled point of
 * order two, have run = 0 and so Z' = 0. */
static void add_co_z(ec_point *r, const fe *x, const fe *y, const ec_affine *q, const fe *z)
{
    fe rise, run, t, u;

    fe_sqr(&t, x);
    fe_sub(&rise, &q->y, y);
    fe_sub(&run, &q->x, x);

    const ct_mask tangent = fe_is_zero(&rise) & fe_is_zero(&run);
    fe_mul_small(&u, &t, 3);
    if (!WEIERSTRASS_A_IS_ZERO) {
        fe_sqr(&t, z);
        add_a_to_rise(&u, &t);
    }
    fe_double(&t, y);
    fe_select(&rise, &rise, &u, tangent);
    fe_select(&run, &run, &t, tangent);
    follow_line(r, x, y, z, &rise, &run, tangent);
}

static void add_co_z_vartime(ec_point *r, const fe *x, const fe *y, const ec_affine *q, const fe *z)
{
    fe rise, run;

    fe_sub(&rise, &q->y, y);
    fe_sub(&run, &q->x, x);
    if (fe_is_zero(&run))
        add_co_z(r, x, y, q, z);
    else
        follow_line(r, x, y, z, &rise, &run, 0);
}

/* Cost: 12M + 5S. */
void ec_add(ec_point *out, const ec_point *a, const ec_point *b)
{
    ec_affine p, q;
    ec_point sum;
    fe z;

    rescale(&p, &a->X, &a->Y, &b->Z);
    rescale(&q, &b->X, &b->Y, &a->Z);
    fe_mul(&z, &a->Z, &b->Z);
    add_co_z(&sum, &p.x, &p.y, &q, &z);
    ec_select(&sum, &sum, b, fe_is_zero(&a->Z));
    ec_select(out, &sum, a, fe_is_zero(&b->Z));
}

/* Cost: 8M + 4S. */
void ec_add_affine(ec_point *out, const ec_point *a, const ec_affine *b)
{
    ec_affine q;
    ec_point sum, lifted;

    rescale(&q, &b->x, &b->y, &a->Z);
    add_co_z(&sum, &a->X, &a->Y, &q, &a->Z);
    ec_from_affine(&lifted, b);
    ec_select(&sum, &sum, &lifted, fe_is_zero(&a->Z));
    ec_select(out, &sum, a, fe_is_zero(&lifted.Z));
}

void ec_add_vartime(ec_point *r, const ec_point *a, const ec_point *b)
{
    if (fe_is_zero(&a->Z))
        *r = *b;
    else if (fe_is_zero(&b->Z))
        *r = *a;
    else
        ec_add(r, a, b);
}

/* Cost: 8M + 3S. */
void ec_add_affine_vartime(ec_point *r, const ec_point *a, const ec_affine *b, bool subtract)
{
    ec_affine q = *b;

    if (subtract)
        fe_neg(&q.y, &q.y);
    if (ec_affine_is_identity(b)) {
        *r = *a;
    } else if (fe_is_zero(&a->Z)) {
        ec_from_affine(r, &q);
    } else {
        rescale(&q, &q.x, &q.y, &a->Z);
        add_co_z_vartime(r, &a->X, &a->Y, &q, &a->Z);
    }
}

static ct_mask meets_equation(const ec_affine *p)
{
    fe left, right;

    fe_sqr(&left, &p->y);
    weierstrass_right_side(&right, &p->x, &EC_B);
    return fe_equal(&left, &right) | ec_affine_is_identity(p);
}

/* The y^2 of n points from their x alone. */
static void squares_of_missing_coordinates(fe *r, const ec_affine *p, size_t n)
{
    for (size_t i = 0; i < n; i++)
        weierstrass_right_side(&r[i], &p[i].x, &EC_B);
}
