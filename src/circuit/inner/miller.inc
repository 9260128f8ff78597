/* The ate Miller loop over |x|, up to factors in the field of degree k/2.
 *
 * Needs: points.inc.
 */

typedef struct {
    point p, q; /* in G1 and G2 */
} pair;

/* Lines are k wires each. For each line of the loop in turn, the list has that of every pair. */
typedef struct {
    const tower *tower;
    thimble_wire *wires;
    size_t pairs, count;
} line_list;

static size_t lines_at_digit(int digit)
{
    return digit == 0 ? 1 : 2;
}

/* The line through s at p, divided by the y of p:  1 - slope (x/y) w + (slope s.x - s.y)/y w^3.
 * It is never zero, and it is 1 if both of those factors are given as zero. */
static void write_line(tower *t, thimble_wire *out, point s, ext slope, thimble_wire x_over_y,
                       thimble_wire one_over_y)
{
    ext line = ext_from_wire(t, t->k, t->one);

    ext_set_part(&line, 1, ext_scale(t, ext_neg(t, slope), x_over_y));
    ext_set_part(&line, 3, ext_scale(t, ext_mul_add(t, slope, s.x, ext_neg(t, s.y)), one_over_y));
    memcpy(out, line.c, t->k * sizeof *out);
}

/* s is a multiple of q between 2 and |x| whenever q is added, since no two digits in a row are set. So no
 * slope is 0/0. A pair that holds an identity gets lines that are 1. */
static void write_lines(tower *t, thimble_wire *out, size_t stride, const pair *operands)
{
    thimble_circuit *c = t->circuit;
    const thimble_wire q_is_identity = ext_test_zero(t, operands->q.y).is_zero;
    const thimble_wire one_over_y =
        thimble_circuit_select(c, ext_test_zero(t, operands->p.y).inverse.c[0], t->zero, q_is_identity);
    const thimble_wire x_over_y = thimble_circuit_mul(c, operands->p.x.c[0], one_over_y);
    const point q = point_or_generator(t, operands->q, q_is_identity);
    point s = q;

    for (size_t i = t->curve.seed_length - 1; i-- > 0;) {
        const int digit = t->curve.seed_digits[i];
        const point start = s;
        ext slopes[2];

        if (digit == 0) {
            slopes[0] = tangent_slope(t, s);
            s = sum_on_line(t, s, slopes[0], s.x);
        } else {
            s = point_double_add_unchecked(t, slopes, s, digit > 0 ? q : point_neg(t, q));
        }
        for (size_t j = 0; j < lines_at_digit(digit); j++, out += stride)
            write_line(t, out, start, slopes[j], x_over_y, one_over_y);
    }
}

/* The circuit keeps the list. NULL if it has failed. */
static const line_list *lines_of(tower *t, const pair *pairs, size_t n)
{
    line_list *lines = thimble_builder_keep(t->circuit, 1, sizeof *lines);
    size_t per_pair = 0;

    for (size_t i = 0; i < t->curve.seed_length - 1; i++)
        per_pair += lines_at_digit(t->curve.seed_digits[i]);

    thimble_wire *wires = thimble_builder_keep(t->circuit, n, per_pair * t->k * sizeof *wires);

    if (!lines || !wires)
        return NULL;
    *lines = (line_list){t, wires, n, n * per_pair};
    for (size_t i = 0; i < n; i++)
        write_lines(t, wires + i * t->k, n * t->k, &pairs[i]);
    return lines;
}

/* (1 + a w)(1 + b w) = 1 + a b v + (a + b) w */
static ext line_product(tower *t, ext first, ext second)
{
    const ext a = ext_part(first, 2, 1), b = ext_part(second, 2, 1);

    return ext_join(ext_add_wire(t, ext_shift(t, ext_mul(t, a, b), 1), t->one), ext_add(t, a, b));
}

/* Lines that are not constants cost less two at a time. */
static ext multiply_by_lines(tower *t, ext f, const thimble_wire *wires, size_t count)
{
    ext line = {.degree = t->k}, waiting = line;
    bool one_waits = false;

    for (size_t i = 0; i < count; i++) {
        memcpy(line.c, wires + i * t->k, t->k * sizeof *wires);
        if (span_width(t, &line) == 0) {
            f = ext_mul(t, f, line);
            continue;
        }
        if (one_waits)
            f = ext_mul(t, f, line_product(t, waiting, line));
        waiting = line;
        one_waits = !one_waits;
    }
    return one_waits ? ext_mul(t, f, waiting) : f;
}

/* The loop's value times c^|x|, which shares its squarings. The conjugate of c serves as its inverse. */
static ext miller_loop(tower *t, const line_list *lines, ext c)
{
    const thimble_wire *next = lines->wires;
    ext f = c;

    for (size_t i = t->curve.seed_length - 1; i-- > 0;) {
        const int digit = t->curve.seed_digits[i];
        const size_t count = lines->pairs * lines_at_digit(digit);

        f = ext_sqr(t, f);
        if (digit != 0)
            f = ext_mul(t, f, digit > 0 ? c : ext_conjugate(t, c));
        f = multiply_by_lines(t, f, next, count);
        next += count * t->k;
    }
    return f;
}

/* The loop's value alone, from the values of the lines. */
static value miller_value(const line_list *lines, const element *next)
{
    const tower *t = lines->tower;
    value f = thimble_value_monomial(t, t->k, 0), line = {.degree = t->k};

    for (size_t i = t->curve.seed_length - 1; i-- > 0;) {
        thimble_value_mul(t, &f, &f, &f);
        for (size_t j = 0; j < lines->pairs * lines_at_digit(t->curve.seed_digits[i]); j++, next += t->k) {
            memcpy(line.c, next, t->k * sizeof *next);
            thimble_value_mul(t, &f, &f, &line);
        }
    }
    return f;
}
