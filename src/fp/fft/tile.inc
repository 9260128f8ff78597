/* Some consecutive levels of the FFT on one tile: LANES columns, each an independent transform in its lane.
 *
 * Needs: lanes.h and fft.h.
 *
 * Level l has 2^l blocks of 2h coefficients. Block b holds f mod (X^2h - t^2), and its butterflies split that
 * into blocks 2b and 2b + 1, which hold f mod (X^h - t) and f mod (X^h + t). Its twiddle t is g^h times
 * roots[i + 1] for each bit i of b. After the last level, element i is f(g w^k), where k is i in reverse.
 */

/* The levels [first, first + depth). They mix only the 2^depth elements of a column, which lie in one block
 * of the first level, 2^log_stride apart. Columns are numbered in the order of their first elements. */
typedef struct {
    const fft_constants *constants;
    unsigned first, depth, log_stride;
} fft_pass;

/* Each array has 2^depth entries. Within a column, block b of level l has the twiddle 2^l + b. */
typedef struct {
    lanes *rows, *twiddles;
    bool starts_with_one; /* so does every level */
} fft_tile;

/* The twiddle of each column's first block at the last level of the pass. */
static void leading_twiddle(lanes *r, const fft_pass *pass, const size_t columns[LANES])
{
    lanes product;

    lanes_broadcast(r, &pass->constants->shifts[pass->log_stride]);
    for (unsigned bit = 0; bit < pass->first; bit++) {
        lanes_mask has_bit = 0;

        for (size_t i = 0; i < LANES; i++)
            has_bit |= (lanes_mask)(columns[i] >> (pass->log_stride + bit) & 1) << i;
        if (has_bit == 0)
            continue;
        lanes_broadcast(&product, &pass->constants->roots[pass->depth + bit]);
        lanes_mul(&product, &product.loose, &r->loose);
        lanes_select(&r->loose, &r->loose, &product.loose, has_bit);
    }
}

/* Cost: one product each. */
static void make_twiddles(fft_tile *tile, const fft_pass *pass, const size_t columns[LANES])
{
    const size_t last = (size_t)1 << (pass->depth - 1);
    lanes *twiddles = tile->twiddles, root;

    leading_twiddle(&twiddles[last], pass, columns);
    for (size_t level = last; level > 1; level /= 2)
        lanes_sqr(&twiddles[level / 2], &twiddles[level].loose);
    for (unsigned bit = 0; bit + 1 < pass->depth; bit++) {
        const size_t known = (size_t)1 << bit;

        lanes_broadcast(&root, &pass->constants->roots[bit + 1]);
        for (size_t level = 2 * known; level <= last; level *= 2) {
            for (size_t b = level; b < level + known; b++)
                lanes_mul(&twiddles[b + known], &twiddles[b].loose, &root.loose);
        }
    }
    tile->starts_with_one = !pass->constants->shifted && columns[LANES - 1] >> pass->log_stride == 0;
}

/* (a, b) becomes (a + b, a - b). */
static void plain_butterflies(lanes *a, lanes *b, size_t count)
{
    for (size_t i = 0; i < count; i++)
        lanes_butterfly(&a[i], &b[i], &a[i], &b[i]);
}

/* Cooley and Tukey's butterfly is (a + t b, a - t b). Products that follow each other overlap best. */
static void forward_level(const fft_tile *tile, size_t blocks, size_t half)
{
    for (size_t b = tile->starts_with_one; b < blocks; b++) {
        lanes *upper = tile->rows + (2 * b + 1) * half;

        for (size_t i = 0; i < half; i++)
            lanes_mul(&upper[i], &upper[i].loose, &tile->twiddles[blocks + b].loose);
    }
    for (size_t b = 0; b < blocks; b++)
        plain_butterflies(tile->rows + 2 * b * half, tile->rows + (2 * b + 1) * half, half);
}

static void inverse_level(const fft_tile *tile, size_t blocks, size_t half)
{
    for (size_t b = 0; b < blocks; b++)
        plain_butterflies(tile->rows + 2 * b * half, tile->rows + (2 * b + 1) * half, half);
    for (size_t b = tile->starts_with_one; b < blocks; b++) {
        lanes *upper = tile->rows + (2 * b + 1) * half;

        for (size_t i = 0; i < half; i++)
            lanes_mul(&upper[i], &upper[i].loose, &tile->twiddles[blocks + b].loose);
    }
}

static void transform_rows(const fft_tile *tile, const fft_pass *pass)
{
    const size_t rows = (size_t)1 << pass->depth;

    if (!pass->constants->inverse) {
        for (size_t blocks = 1, half = rows / 2; half > 0; blocks *= 2, half /= 2)
            forward_level(tile, blocks, half);
        return;
    }
    for (size_t blocks = rows / 2, half = 1; blocks > 0; blocks /= 2, half *= 2)
        inverse_level(tile, blocks, half);
    if (pass->first == 0) {
        lanes scale;

        lanes_broadcast(&scale, &pass->constants->scale);
        for (size_t i = 0; i < rows; i++)
            lanes_mul(&tile->rows[i], &tile->rows[i].loose, &scale.loose);
    }
}

static void transform_tile(fp *values, const fft_tile *tile, const fft_pass *pass,
                           const size_t columns[LANES])
{
    const size_t rows = (size_t)1 << pass->depth, stride = (size_t)1 << pass->log_stride;
    const void *from[LANES];
    void *to[LANES];

    for (size_t i = 0; i < LANES; i++) {
        const size_t offset = columns[i] & (stride - 1);

        from[i] = to[i] = values + (columns[i] - offset) * rows + offset;
    }
    for (size_t row = 0; row < rows; row++)
        lanes_load(&tile->rows[row], from, row * stride * sizeof *values);
    transform_rows(tile, pass);
    for (size_t row = 0; row < rows; row++)
        lanes_store(to, row * stride * sizeof *values, &tile->rows[row]);
}
