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

    YIELD();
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

/* The slope rise/run of a line, in the room of a point. */
#define RUN x
#define RISE y

/* The third point on the line through p = (x, y, z), reflected. It overwrites the slope, and r may be p.
 *   V = x run^2,  X' = rise^2 - run^3 - 2V,  Y' = rise (V - X') - y run^3,  Z' = z run
 * A tangent (rise = 3x^2 + a z^4, run = 2y) gives the double by the same formulas, but for run^3 in X'.
 * Cost: 5M + 2S. */
static OWN_FRAME void follow_line(ec_point *r, const ec_point *p, ec_affine *slope, ct_mask tangent)
{
    fe v, t, *cube = &slope->RUN;

    YIELD();
    fe_sqr(&t, &slope->RUN);
    fe_mul(&r->Z, &p->Z, &slope->RUN);
    fe_mul(&v, &p->X, &t);
    fe_mul(cube, &slope->RUN, &t);
    fe_sqr(&r->X, &slope->RISE);
    fe_set_zero(&t);
    fe_select(&t, cube, &t, tangent);
    fe_add(&t, &t, &v);
    fe_sub(&r->X, &r->X, &v);
    fe_sub(&r->X, &r->X, &t);
    fe_sub(&v, &v, &r->X);
    fe_mul_diff(&r->Y, &slope->RISE, &v, &p->Y, cube);
}

/* From a point q with p's Z to the slope of their chord. */
static void find_chord(ec_affine *q, const ec_point *p)
{
    fe_sub(&q->RISE, &q->y, &p->Y);
    fe_sub(&q->RUN, &q->x, &p->X);
}

/* Where the chord's ends coincide, take the tangent at p. Returns whether they do. Cost: S. */
static OWN_FRAME ct_mask take_tangent(ec_affine *slope, const ec_point *p)
{
    fe t, rise;

    fe_sqr(&t, &p->X);

    const ct_mask tangent = fe_is_zero(&slope->RISE) & fe_is_zero(&slope->RUN);
    fe_mul_small(&rise, &t, 3);
    if (!WEIERSTRASS_A_IS_ZERO) {
        fe_sqr(&t, &p->Z);
        add_a_to_rise(&rise, &t);
    }
    fe_double(&t, &p->Y);
    fe_select(&slope->RISE, &slope->RISE, &rise, tangent);
    fe_select(&slope->RUN, &slope->RUN, &t, tangent);
    return tangent;
}

/* r = p + q, for two points other than the identity that have one Z; it overwrites q. Opposite points, and a
 * doubled point of order two, have run = 0 and so Z' = 0. */
static void add_co_z(ec_point *r, const ec_point *p, ec_affine *q)
{
    find_chord(q, p);
    follow_line(r, p, q, take_tangent(q, p));
}

/* Cost: 12M + 5S. */
void ec_add(ec_point *out, const ec_point *a, const ec_point *b)
{
    ec_affine q;
    ec_point sum;

    rescale(XY_OF(&sum), &a->X, &a->Y, &b->Z);
    rescale(&q, &b->X, &b->Y, &a->Z);
    fe_mul(&sum.Z, &a->Z, &b->Z);
    add_co_z(&sum, &sum, &q);
    ec_select(&sum, &sum, b, fe_is_zero(&a->Z));
    ec_select(out, &sum, a, fe_is_zero(&b->Z));
}

/* Cost: 8M + 4S. */
void ec_add_affine(ec_point *out, const ec_point *a, const ec_affine *b)
{
    const ct_mask a_is_identity = fe_is_zero(&a->Z);
    ec_affine q;
    ec_point sum;

    rescale(&q, &b->x, &b->y, &a->Z);
    add_co_z(&sum, a, &q);
    fe_set_one(&q.x);
    ec_affine_select(XY_OF(&sum), XY_OF(&sum), b, a_is_identity);
    fe_select(&sum.Z, &sum.Z, &q.x, a_is_identity);
    ec_select(out, &sum, a, ec_affine_is_identity(b));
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
        find_chord(&q, a);
        follow_line(r, a, &q, fe_is_zero(&q.RUN) ? take_tangent(&q, a) : 0);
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
