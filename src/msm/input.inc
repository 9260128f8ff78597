/* The points and scalars of an MSM, where the caller has them.
 *
 * Needs: msm.h.
 */

/* Items `stride` bytes apart, at any alignment. */
typedef struct {
    const uint8_t *first;
    size_t stride;
} strided;

typedef struct {
    size_t n;
    strided points, scalars;
    bool plain_scalars; /* little-endian integers, in place of Montgomery residues */

    /* From prepared bases. */
    bool is_regular;             /* every point is valid, and none is left out */
    const edwards_base *edwards; /* the same points, or NULL */
    const ec_affine *chords;     /* the same in chord form, on an Edwards curve */
    const ec_affine *table;      /* table_parts - 1 images for each point (terms.h), or NULL */
    unsigned table_parts, table_span;
} msm_input;

static msm_input input_of(const ec_affine *points, const fr *scalars, size_t n)
{
    return (msm_input){.n = n,
                       .points = {(const void *)points, sizeof *points},
                       .scalars = {(const void *)scalars, sizeof *scalars}};
}

static msm_input part_of_input(const msm_input *input, size_t first, size_t most)
{
    msm_input part = *input;

    part.n = MIN(input->n - first, most);
    part.points.first += first * part.points.stride;
    part.scalars.first += first * part.scalars.stride;
    if (part.edwards)
        part.edwards += first;
    if (part.chords)
        part.chords += first;
    if (part.table)
        part.table += first * (part.table_parts - 1);
    return part;
}

/* An invalid point fails the job. */
static inline void read_point(ec_affine *r, const msm_input *input, size_t i, job *j)
{
    memcpy(r, input->points.first + i * input->points.stride, sizeof *r);

    ct_mask valid = ec_affine_is_valid(r);
    DECLASSIFY(valid); /* the status tells it */
    job_require(j, ct_to_bool(valid), THIMBLE_ERR_ARGUMENT);
}

/* Whether buckets must leave a point out. They cannot take the identity, nor therefore an Edwards curve's
 * (0, -1), whose image and even multiples are the identity. Banderwagon has it as its own identity. */
static inline bool is_left_out_vartime(const ec_affine *p)
{
    return EC_IS_EDWARDS ? fe_is_zero(&p->x) : ec_affine_is_identity(p);
}

/* read_point, which returns whether the point is left out. The top words nearly always settle both questions.
 */
static inline bool read_point_vartime(ec_affine *r, const msm_input *input, size_t i, job *j)
{
    bool is_ordinary = true;

    memcpy(r, input->points.first + i * input->points.stride, sizeof *r);
    for (size_t k = 0; k < (size_t)2 * FE_DEGREE; k++)
        is_ordinary &= CONST_COEFFICIENT(r, k)->limb[FP_WORDS - 1] - 1 < FP_MODULUS[FP_WORDS - 1] - 1;
    if (is_ordinary)
        return false;
    read_point(r, input, i, j);
    return is_left_out_vartime(r);
}

/* A plain scalar of r or more fails the job, and counts as zero. */
static inline void read_scalar(fr *r, const msm_input *input, size_t i, job *j)
{
    const uint8_t *bytes = input->scalars.first + i * input->scalars.stride;

    if (input->plain_scalars)
        job_fail(j, FR_NAME(from_bytes_le)(r, bytes, sizeof *r));
    else
        memcpy(r, bytes, sizeof *r);
}

/* The same, as an integer in [0, r). */
static inline void read_integer_vartime(uint64_t k[FR_WORDS], const msm_input *input, size_t i, job *j)
{
    const uint8_t *bytes = input->scalars.first + i * input->scalars.stride;
    fr residue;

    if (input->plain_scalars) {
        thimble_words_from_bytes(k, FR_WORDS, bytes, sizeof residue, LITTLE_ENDIAN_BYTES);
        if (words_less(k, FR_MODULUS, FR_WORDS))
            return;
    }
    read_scalar(&residue, input, i, j);

    /* Most of a witness is zeros and ones, which need no product. */
    const ct_mask is_one = words_equal(residue.limb, FR_ONE.limb, FR_WORDS);
    memset(k, 0, sizeof residue);
    k[0] = is_one & 1;
    if (!(is_one | words_is_zero(residue.limb, FR_WORDS)))
        FR_NAME(to_words)(k, &residue);
}
