/* Where a key's rows lie, and the FFTs that take a polynomial from them to their coset.
 *
 * The rows are a head and a tail, each a coset of a subgroup whose order is a power of two. The tail is the
 * smaller, and may be empty. It spares a circuit that is just past a power of two from paying for the next.
 *
 * Needs: FR_TWO_ADICITY, and the type fr_domain.
 */

enum { HEAD, TAIL, BLOCKS };

/* The points offset root^i, on which X^size - constant vanishes. For no points, that is 1. */
typedef struct {
    size_t size;
    fr root, offset, constant;
} row_block;

typedef struct {
    row_block blocks[BLOCKS];
    fr shift; /* the coset is the rows times this */
} row_layout;

/* r = a^exponent, for 0 or a power of two. */
static void raise_to(fr *r, const fr *a, size_t exponent)
{
    *r = exponent > 0 ? *a : FR_ONE;
    for (; exponent > 1; exponent >>= 1)
        FR_NAME(sqr)(r, r);
}

static row_layout layout_of(const key_contents *key)
{
    const size_t head = head_rows(&key->shape), tail = key->shape.rows - head;
    row_layout l = {.blocks = {{.size = head, .offset = FR_ONE, .constant = FR_ONE}, {.size = tail}}};

    memcpy(&l.shift, key->shift, sizeof(fr));
    memcpy(&l.blocks[HEAD].root, key->root, sizeof(fr));
    if (tail > 0) {
        raise_to(&l.blocks[TAIL].root, &l.blocks[HEAD].root, head / tail);
        FR_NAME(sqr)(&l.blocks[TAIL].offset, &l.shift);
        raise_to(&l.blocks[TAIL].constant, &l.blocks[TAIL].offset, tail);
    }
    return l;
}

static fr block_vanishing_at(const row_block *block, const fr *x)
{
    fr r;

    raise_to(&r, x, block->size);
    FR_NAME(sub)(&r, &r, &block->constant);
    return r;
}

static fr vanishing_at(const row_layout *l, const fr *x)
{
    const fr head = block_vanishing_at(&l->blocks[HEAD], x);
    fr r = block_vanishing_at(&l->blocks[TAIL], x);

    FR_NAME(mul)(&r, &r, &head);
    return r;
}

/* With g the least non-square, the root is g^((r - 1)/n) for a head of n, and the shift is g^2. But if there
 * is no tail and 2n divides r - 1, the shift is g^((r - 1)/2n). Those are snarkjs's choices. */
static void choose_domain(key_contents *key)
{
    const size_t head = head_rows(&key->shape);
    const unsigned spare = FR_TWO_ADICITY - log_of_power(head);
    uint8_t odd_part[sizeof(fr)];
    fr g = FR_ONE, root, shift;

    while (FR_NAME(is_square)(&g))
        FR_NAME(add)(&g, &g, &FR_ONE);
    for (size_t i = 0; i < sizeof odd_part; i++)
        odd_part[sizeof odd_part - 1 - i] =
            (uint8_t)words_bits(FR_MODULUS, FR_WORDS, FR_TWO_ADICITY + 8 * i, 8);
    FR_NAME(pow)(&root, &g, odd_part, sizeof odd_part);
    FR_NAME(sqr)(&shift, &g);
    for (unsigned i = 0; i < spare; i++) {
        if (key->shape.rows == head)
            shift = root;
        FR_NAME(sqr)(&root, &root);
    }
    memcpy(key->root, &root, sizeof root);
    memcpy(key->shift, &shift, sizeof shift);
}

/* ---- From the rows to the coset ---- */

typedef struct {
    row_layout layout;
    fr_domain *rows[BLOCKS], *coset[BLOCKS];
} row_transform;

/* Only a file can have a root of another order, or blocks that meet. Theirs are the cosets of 1, shift^2,
 * shift and shift^3. */
static void prepare_transform(row_transform *t, const key_contents *key, job *j)
{
    const size_t blocks = key->shape.rows > head_rows(&key->shape) ? BLOCKS : 1;
    thimble_status status = THIMBLE_OK;
    fr power = FR_ONE;

    t->layout = layout_of(key);
    for (size_t i = 0; i < blocks && status == THIMBLE_OK; i++) {
        const row_block *block = &t->layout.blocks[i];
        fr shifted;

        FR_NAME(mul)(&shifted, &block->offset, &t->layout.shift);
        status = FR_NAME(domain_new)(&t->rows[i], log_of_power(block->size), &block->root, &block->offset);
        if (status == THIMBLE_OK)
            status = FR_NAME(domain_new)(&t->coset[i], log_of_power(block->size), &block->root, &shifted);
    }
    job_fail(j, status == THIMBLE_ERR_ARGUMENT ? THIMBLE_ERR_ENCODING : status);
    for (size_t i = 1; i < 2 * blocks; i++) {
        FR_NAME(mul)(&power, &power, &t->layout.shift);

        const fr vanishing = block_vanishing_at(&t->layout.blocks[HEAD], &power);
        job_require(j, !FR_NAME(is_zero)(&vanishing), THIMBLE_ERR_ENCODING);
    }
}

static void free_transform(row_transform *t)
{
    for (size_t i = 0; i < BLOCKS; i++) {
        FR_NAME(domain_free)(t->rows[i]);
        FR_NAME(domain_free)(t->coset[i]);
    }
}

/* out = the polynomial of the head's size, modulo X^m - x^m for the tail's m. */
static void fold(fr *out, const fr *polynomial, const row_layout *l, const fr *x)
{
    const size_t m = l->blocks[TAIL].size;
    fr power;

    raise_to(&power, x, m);
    memset(out, 0, m * sizeof *out);
    for (size_t end = l->blocks[HEAD].size; end > 0; end -= m) {
        FR_NAME(scale_array)(out, out, &power, m);
        FR_NAME(add_array)(out, out, polynomial + end - m, m);
    }
}

static void rescale(fr *values, size_t n, const fr *from, const fr *to)
{
    fr ratio;

    FR_NAME(inv)(&ratio, from);
    FR_NAME(mul)(&ratio, &ratio, to);
    FR_NAME(scale_array)(values, values, &ratio, n);
}

/* From a polynomial's remainders by the two blocks of the rows, to those by the blocks of the coset. With V
 * for what vanishes on the head, it is head + V q, where q has the tail's size. V is constant on each of the
 * blocks. */
static void change_remainders(fr *head, fr *tail, fr *spare, const row_layout *l)
{
    const size_t m = l->blocks[TAIL].size;
    const fr *offset = &l->blocks[TAIL].offset;
    fr shifted;

    FR_NAME(mul)(&shifted, offset, &l->shift);

    const fr on_tail = block_vanishing_at(&l->blocks[HEAD], offset);
    const fr on_shifted_tail = block_vanishing_at(&l->blocks[HEAD], &shifted);
    const fr on_shifted_head = block_vanishing_at(&l->blocks[HEAD], &l->shift);

    fold(spare, head, l, offset);
    FR_NAME(sub_array)(spare, tail, spare, m); /* V q, on the tail */
    fold(tail, head, l, &shifted);
    rescale(spare, m, &on_tail, &on_shifted_tail);
    FR_NAME(add_array)(tail, tail, spare, m);
    rescale(spare, m, &on_shifted_tail, &on_shifted_head);
    FR_NAME(add_array)(head, head, spare, m);
}

typedef thimble_status fft_function(fr *values, const fr_domain *domain, thimble_order order,
                                    const thimble_exec *exec);

static void transform_blocks(fr *values, fft_function *fft, fr_domain *const domains[BLOCKS],
                             const row_layout *l, job *j)
{
    job_part step;

    for (size_t i = 0; i < BLOCKS && domains[i] && job_ok(j); values += l->blocks[i++].size)
        job_fail(
            j, fft(values, domains[i], THIMBLE_NATURAL_ORDER, thimble_job_part(&step, j, l->blocks[i].size)));
}

/* From a polynomial's values on the rows to those on the coset. spare has the tail's size. Advances the job
 * by twice the number of rows. */
static void move_to_coset(fr *values, fr *spare, const row_transform *t, job *j)
{
    transform_blocks(values, FR_NAME(domain_ifft), t->rows, &t->layout, j);
    if (t->layout.blocks[TAIL].size > 0 && job_ok(j))
        change_remainders(values, values + t->layout.blocks[HEAD].size, spare, &t->layout);
    transform_blocks(values, FR_NAME(domain_fft), t->coset, &t->layout, j);
}
