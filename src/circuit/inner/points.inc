/* G1 and G2 in affine coordinates, on y^2 = x^3 + b. The identity is (0, 0), which is not on the curve.
 *
 * Needs: products.inc.
 */

typedef struct {
    ext x, y;
} point;

static point point_read(tower *t, const thimble_wire *wires, size_t degree)
{
    return (point){ext_read(t, wires, degree), ext_read(t, wires ? wires + degree : NULL, degree)};
}

static point point_generator(const tower *t, size_t degree)
{
    const uint64_t *coordinates = t->curve.generator[degree > 1];

    return (point){ext_load(t, coordinates, degree),
                   ext_load(t, coordinates + degree * t->field->words, degree)};
}

static point point_neg(const tower *t, point p)
{
    return (point){p.x, ext_neg(t, p.y)};
}

static point point_select(const tower *t, point p, point q, thimble_wire bit)
{
    p.x = ext_select(t, p.x, q.x, bit);
    p.y = ext_select(t, p.y, q.y, bit);
    return p;
}

static point point_clear_if(const tower *t, point p, thimble_wire bit)
{
    const ext zero = ext_from_wire(t, p.x.degree, t->zero);

    return point_select(t, p, (point){zero, zero}, bit);
}

/* The generator in place of the identity, given a bit that says which p is. Free. */
static point point_or_generator(const tower *t, point p, thimble_wire is_identity)
{
    const point g = point_generator(t, p.x.degree);

    return (point){ext_add(t, p.x, ext_scale(t, g.x, is_identity)),
                   ext_add(t, p.y, ext_scale(t, g.y, is_identity))};
}

/* ---- Chords and tangents, for points on the curve ----
 *
 * A slope is free where it is 0/0. A tangent's never is, as (0, 0) is not on the curve. A chord's is for p =
 * q, so the caller must know that the two x differ, or constrain them to. */

static void assert_x_differs(tower *t, point p, point q)
{
    (void)ext_inv(t, ext_sub(t, q.x, p.x));
}

static ext chord_slope_unchecked(tower *t, point p, point q)
{
    return ext_div_unchecked(t, ext_sub(t, q.y, p.y), ext_sub(t, q.x, p.x));
}

static ext tangent_slope(tower *t, point p)
{
    return ext_div_unchecked(t, ext_times(t, ext_sqr(t, p.x), 3, 2), p.y);
}

static ext sum_x(tower *t, ext slope, ext x1, ext x2)
{
    return ext_sqr_add(t, slope, ext_neg(t, ext_add(t, x1, x2)));
}

/* The sum of p and the other point on a line through it, which has this x. */
static point sum_on_line(tower *t, point p, ext slope, ext other_x)
{
    const ext x = sum_x(t, slope, p.x, other_x);

    return (point){x, ext_mul_add(t, slope, ext_sub(t, p.x, x), ext_neg(t, p.y))};
}

static point point_double(tower *t, point p)
{
    return sum_on_line(t, p, tangent_slope(t, p), p.x);
}

static point point_add_unchecked(tower *t, point p, point q)
{
    return sum_on_line(t, p, chord_slope_unchecked(t, p, q), q.x);
}

/* (p + q) + p, without the y of p + q, after Eisenträger, Lauter and Montgomery, "Fast Elliptic Curve
 * Arithmetic and Improved Weil Pairing Evaluation". Both lines pass through p. The second slope is 0/0 only
 * if p has order two and p + q = p, which no point q on the curve gives. */
static point point_double_add_unchecked(tower *t, ext slopes[2], point p, point q)
{
    slopes[0] = chord_slope_unchecked(t, p, q);

    const ext x = sum_x(t, slopes[0], p.x, q.x);

    slopes[1] = ext_div_add_unchecked(t, ext_times(t, p.y, 2, 1), ext_sub(t, p.x, x), ext_neg(t, slopes[0]));
    return sum_on_line(t, p, slopes[1], x);
}

static point point_double_add(tower *t, point p, point q)
{
    ext slopes[2];

    assert_x_differs(t, p, q);
    return point_double_add_unchecked(t, slopes, p, q);
}

/* ---- The whole group ---- */

/* In a group of odd order only the identity has y = 0. Every inverse here is that of a zero test, so none is
 * free. */
static point point_add(tower *t, point p, point q)
{
    const zero_test p_y = ext_test_zero(t, p.y);
    const zero_test q_y = ext_test_zero(t, q.y);
    const zero_test run = ext_test_zero(t, ext_sub(t, q.x, p.x));
    const zero_test heights = ext_test_zero(t, ext_add(t, p.y, q.y));
    const ext rise = ext_select(t, ext_sub(t, q.y, p.y), ext_times(t, ext_sqr(t, p.x), 3, 2), run.is_zero);
    const ext slope = ext_mul(t, rise, ext_select(t, run.inverse, p_y.inverse, run.is_zero));
    const thimble_wire are_opposite =
        thimble_builder_known_bit(t->circuit, thimble_circuit_mul(t->circuit, run.is_zero, heights.is_zero));
    const point sum = point_clear_if(t, sum_on_line(t, p, slope, q.x), are_opposite);

    return point_select(t, point_select(t, sum, q, p_y.is_zero), p, q_y.is_zero);
}

/* p if the bit is 1, and -p if it is 0. */
static point point_signed(const tower *t, point p, thimble_wire bit)
{
    return (point){p.x, ext_select(t, ext_neg(t, p.y), p.y, bit)};
}

/* For a scalar s of n bits, s | 1 = 2^(n-1) + the sum over i < n - 1 of (2 bit[i + 1] - 1) 2^i. Taken lowest
 * first, the sum so far is odd and smaller than the 2^i that joins it, and the two together are below r, so
 * their x differ. Only the last two additions can meet an exception. The doublings of a constant point are
 * free. */
static point point_mul(tower *t, point p, thimble_wire scalar)
{
    thimble_wire bits[MAX_FR_BITS] = {0};
    uint64_t largest[MAX_FR_WORDS] = {0};

    memcpy(largest, t->curve.r.words, 8 * t->curve.r.count);
    largest[0]--;

    const size_t n = thimble_builder_bounded_bits(t->circuit, bits, scalar, largest);
    const thimble_wire is_identity = ext_test_zero(t, p.y).is_zero;
    const point base = point_or_generator(t, p, is_identity);
    point sum = point_signed(t, base, bits[1]), power = base;

    for (size_t i = 1; i < n - 1; i++) {
        power = point_double(t, power);
        sum = point_add_unchecked(t, sum, point_signed(t, power, bits[i + 1]));
    }
    sum = point_add(t, sum, point_double(t, power));
    sum = point_add(t, sum, point_clear_if(t, point_neg(t, base), bits[0]));
    return point_clear_if(t, sum, is_identity);
}

/* ---- Membership ---- */

/* [x]p, for any point on the curve. An exception, which no point of the group meets, is unsatisfiable. */
static point point_mul_seed(tower *t, point p)
{
    point r = p;

    for (size_t i = t->curve.seed_length - 1; i-- > 0;) {
        const int digit = t->curve.seed_digits[i];

        r = digit == 0 ? point_double(t, r) : point_double_add(t, r, digit > 0 ? p : point_neg(t, p));
    }
    return t->curve.seed_is_negative ? point_neg(t, r) : r;
}

/* (w^(2(p-1)) x^p, w^(3(p-1)) y^p) */
static point point_psi(tower *t, point q)
{
    const ext factor = ext_load(t, t->curve.w_factor, t->d), square = ext_sqr(t, factor);

    return (point){ext_mul(t, ext_frobenius(t, q.x, 1), square),
                   ext_mul(t, ext_frobenius(t, q.y, 1), ext_mul(t, square, factor))};
}

static void assert_equal(const tower *t, point p, point q)
{
    for (size_t i = 0; i < p.x.degree; i++) {
        thimble_circuit_assert_equal(t->circuit, p.x.c[i], q.x.c[i]);
        thimble_circuit_assert_equal(t->circuit, p.y.c[i], q.y.c[i]);
    }
}

/* The library's own tests, which the generator proves exact: p + phi([x^d]p) = 0 on G1, and psi(p) = [x]p on
 * G2. The curve's equation rules out an identity that is not claimed. */
static void point_assert_in_subgroup(tower *t, point p)
{
    const size_t degree = p.x.degree;
    thimble_wire coordinates[2 * MAX_TWIST_DEGREE];

    memcpy(coordinates, p.x.c, degree * sizeof *coordinates);
    memcpy(coordinates + degree, p.y.c, degree * sizeof *coordinates);
    p = point_or_generator(t, p, thimble_builder_claim_zero(t->circuit, coordinates, 2 * degree));

    const ext cube = ext_sqr_add(t, p.y, ext_neg(t, ext_load(t, t->curve.b[degree > 1], degree)));

    ext_assert_product(t, ext_sqr(t, p.x), p.x, cube);
    if (degree > 1) {
        assert_equal(t, point_mul_seed(t, p), point_psi(t, p));
        return;
    }

    point image = {ext_mul(t, p.x, ext_load(t, t->curve.beta, 1)), ext_neg(t, p.y)};

    for (size_t i = 0; i < t->d; i++)
        image = point_mul_seed(t, image);
    assert_equal(t, image, p);
}
