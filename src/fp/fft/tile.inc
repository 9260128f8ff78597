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

/* A worker's memory for a pass. Both arrays have 2^depth entries. Within a column, block b of level l has the
 * twiddle 2^l + b. */
typedef struct {
    lanes *rows, *twiddles;
    size_t block;         /* of the first column that the twiddles are for; SIZE_MAX if there are none yet */
    bool starts_with_one; /* the first twiddle of every level is 1 */
    const fp *next;       /* the tile to prefetch */
    size_t next_runs, run_stride, ticks;
} fft_tile;

static fft_tile tile_in(lanes *memory, unsigned depth)
{
    return (fft_tile){.rows = memory, .twiddles = memory + ((size_t)1 << depth), .block = SIZE_MAX};
}

enum { PREFETCH_PERIOD = 2 }; /* in products */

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
    tile->block = columns[0] >> pass->log_stride;
    tile->starts_with_one = !pass->constants->shifted && columns[LANES - 1] >> pass->log_stride == 0;
}

/* Ask for a share of the next tile, at a pace that memory can follow while products keep the core busy. */
static inline void prefetch_some(fft_tile *tile)
{
    const size_t tick = tile->ticks++;

    if (tick % PREFETCH_PERIOD == 0 && tick / PREFETCH_PERIOD < tile->next_runs)
        prefetch_bytes(tile->next + tick / PREFETCH_PERIOD * tile->run_stride, LANES * sizeof(fp));
}

/* In each block, the halves (a, b) become (a, t b). */
static void twist_level(fft_tile *tile, size_t blocks, size_t half)
{
    for (size_t block = tile->starts_with_one; block < blocks; block++) {
        lanes *b = tile->rows + (2 * block + 1) * half;

        for (size_t i = 0; i < half; i++) {
            lanes_mul(&b[i], &b[i].loose, &tile->twiddles[blocks + block].loose);
            prefetch_some(tile);
        }
    }
}

/* In each block, the halves (a, b) become (a + b, a - b). */
static void mix_level(fft_tile *tile, size_t blocks, size_t half)
{
    for (size_t block = 0; block < blocks; block++) {
        lanes *a = tile->rows + 2 * block * half, *b = a + half;

        for (size_t i = 0; i < half; i++)
            lanes_butterfly(&a[i], &b[i], &a[i], &b[i]);
    }
}

/* Cooley and Tukey's butterflies. */
static void forward_levels(fft_tile *tile, size_t rows)
{
    for (size_t blocks = 1, half = rows / 2; half > 0; blocks *= 2, half /= 2) {
        twist_level(tile, blocks, half);
        mix_level(tile, blocks, half);
    }
}

/* Gentleman and Sande's undo them, but for a factor 2 in each level. */
static void inverse_levels(fft_tile *tile, size_t rows)
{
    for (size_t blocks = rows / 2, half = 1; blocks > 0; blocks /= 2, half *= 2) {
        mix_level(tile, blocks, half);
        twist_level(tile, blocks, half);
    }
}

static void scale_rows(fft_tile *tile, size_t rows, const fp *entered)
{
    lanes factor;

    lanes_broadcast(&factor, entered);
    for (size_t i = 0; i < rows; i++)
        lanes_mul(&tile->rows[i], &tile->rows[i].loose, &factor.loose);
}

/* The index of a column's first element. */
static size_t column_start(const fft_pass *pass, size_t column)
{
    const size_t offset = column & (((size_t)1 << pass->log_stride) - 1);

    return ((column - offset) << pass->depth) + offset;
}

/* A tile is as many runs of LANES elements as it has rows, even where its columns lie end to end. */
static void expect_next_tile(fft_tile *tile, const fp *values, const fft_pass *pass, size_t column,
                             size_t end)
{
    tile->next = column < end ? values + column_start(pass, column) : NULL;
    tile->next_runs = (size_t)(column < end) << pass->depth;
    tile->run_stride = MAX((size_t)1 << pass->log_stride, LANES);
    tile->ticks = 0;
}

static void transform_tile(fp *values, fft_tile *tile, const fft_pass *pass, const size_t columns[LANES])
{
    const size_t rows = (size_t)1 << pass->depth, row_bytes = sizeof *values << pass->log_stride;
    const void *from[LANES];
    void *to[LANES];

    for (size_t i = 0; i < LANES; i++)
        from[i] = to[i] = values + column_start(pass, columns[i]);
    for (size_t row = 0; row < rows; row++)
        lanes_load(&tile->rows[row], from, row * row_bytes);
    (pass->constants->inverse ? inverse_levels : forward_levels)(tile, rows);
    if (pass->constants->inverse && pass->first == 0)
        scale_rows(tile, rows, &pass->constants->scale);
    for (size_t row = 0; row < rows; row++)
        lanes_store(to, row * row_bytes, &tile->rows[row]);
}

/* The columns [start, end). With fewer than LANES of them, the spare lanes repeat the last. */
static void transform_columns(fp *values, fft_tile *tile, const fft_pass *pass, size_t start, size_t end)
{
    for (size_t first = start; first < end; first += LANES) {
        size_t columns[LANES];

        for (size_t i = 0; i < LANES; i++)
            columns[i] = MIN(first + i, end - 1);
        if (tile->block != first >> pass->log_stride)
            make_twiddles(tile, pass, columns);
        expect_next_tile(tile, values, pass, first + LANES, end);
        transform_tile(values, tile, pass, columns);
    }
}
