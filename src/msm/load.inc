/* From the caller's points and scalars to the terms of the bucket method.
 *
 * Needs: input.inc and endomorphism.h.
 */

/* Count one scalar in two's complement. */
static inline void count_scalar_vartime(msm_census *census, const uint64_t *k, size_t words)
{
    const uint64_t sign = 0 - (k[words - 1] >> 63);
    uint64_t size[FR_WORDS];

    for (size_t i = 0; i < words; i++)
        size[i] = k[i] ^ sign;

    const unsigned bits = (unsigned)words_bit_length_vartime(size, words);
    const bool is_zero = bits == 0 && sign == 0;
    census->count++;
    census->nonzero += !is_zero;
    census->total_bits += bits + !is_zero;
    census->most_bits = MAX(census->most_bits, bits + 1);
}

static msm_census uniform_census(size_t n)
{
    return (msm_census){n, n, (uint64_t)n * FR_BITS, FR_BITS};
}

/* Estimate the census from scalars spread over the input. */
static msm_census sample_scalars_vartime(const msm_input *input, job *j)
{
    enum { SAMPLES = 61 }; /* a prime, so as not to fall in step with a pattern */
    const size_t samples = MIN(input->n, SAMPLES), weight = input->n / samples;
    msm_census census = {.most_bits = 1};

    for (size_t i = 0; i < samples; i++) {
        uint64_t k[FR_WORDS];

        read_integer_vartime(k, input, i * weight + i % weight, j);
        fr_centre_words_vartime(k);
        count_scalar_vartime(&census, k, FR_WORDS);
    }
    if (samples < input->n) {
        /* What the sample missed may be anything. */
        census.count = input->n;
        census.nonzero = (size_t)((census.nonzero + 1) * (uint64_t)input->n / (samples + 1));
        census.total_bits = (census.total_bits + FR_BITS) * input->n / (samples + 1);
    }
    return census;
}

typedef struct {
    const msm_input *input;
    uint64_t *planes;
    size_t pitch;
    ec_affine *images; /* NULL unless scalars are to be split */
    ec_affine *copies; /* of the points, in chord form; or NULL */
    job *job;

    size_t tasks;
    size_t nonzero, total_bits;         /* shared between threads */
    uint32_t lengths[FR_BITS / 32 + 1]; /* bit i is set if a task needed i bits */
} loading;

static inline void store_scalar(const loading *l, msm_census *census, size_t i, unsigned part,
                                const uint64_t *k, size_t words)
{
    for (size_t w = 0; w < words; w++)
        l->planes[(part * words + w) * l->pitch + i] = k[w];
    count_scalar_vartime(census, k, words);
}

static void load_point_vartime(const loading *l, msm_census *census, size_t i)
{
    const bool reads_point = !l->input->is_regular || (l->images && !EC_IS_EDWARDS) || l->copies;
    uint64_t k[FR_WORDS];
    ec_affine point;
    ec_split split;

    read_integer_vartime(k, l->input, i, l->job);
    if (reads_point) {
        if (read_point_vartime(&point, l->input, i, l->job))
            memset(k, 0, sizeof k);
        if (l->copies)
            l->copies[i] = point;
    }
    if (!l->images) {
        fr_centre_words_vartime(k);
        store_scalar(l, census, i, 0, k, FR_WORDS);
        return;
    }
    ec_split_words(&split, k);
    for (unsigned part = 0; part < EC_PARTS; part++) {
        store_scalar(l, census, i, part, split.part[part], EC_PART_WORDS);
        if (!EC_IS_EDWARDS && part > 0 && !words_is_zero(split.part[part], EC_PART_WORDS))
            chord_images(&l->images[i * (EC_PARTS - 1) + part - 1], &point, 1, part);
    }
}

/* An Edwards curve's points take an inversion for each of these, so they go together. */
static void convert_points_vartime(const loading *l, size_t first, size_t count)
{
    if (l->copies)
        ec_to_chord_form(l->copies + first, l->copies + first, count);
    if (l->images)
        chord_images(l->images + first, (l->copies ? l->copies : l->input->chords) + first, count, 1);
}

static void load_task_vartime(void *context, size_t index, uint32_t worker)
{
    loading *l = context;
    const size_t first = thimble_job_cut(l->input->n, l->tasks, index);
    const size_t end = thimble_job_cut(l->input->n, l->tasks, index + 1);
    msm_census census = {.most_bits = 1};

    (void)worker;
    for (size_t i = first; i < end; i++)
        load_point_vartime(l, &census, i);
    if (EC_IS_EDWARDS && job_ok(l->job))
        convert_points_vartime(l, first, end - first);
    (void)ATOMIC_ADD(l->nonzero, census.nonzero);
    (void)ATOMIC_ADD(l->total_bits, (size_t)census.total_bits);
    ATOMIC_OR(l->lengths[census.most_bits / 32], UINT32_C(1) << census.most_bits % 32);
}

/* For at most MSM_MAX_CHUNK points, and a `loading` that is zero after its job. */
static msm_census load_terms_vartime(loading *l)
{
    enum { POINTS_PER_TASK = 2048 };
    const size_t n = l->input->n;
    const uint32_t workers = thimble_job_threads(l->job, n / POINTS_PER_TASK);
    unsigned bits = FR_BITS;

    l->tasks = thimble_job_count_tasks(n, POINTS_PER_TASK, workers);
    thimble_job_run(l->job, load_task_vartime, l, l->tasks, workers);
    while (bits > 1 && !(l->lengths[bits / 32] >> bits % 32 & 1))
        bits--;
    return (msm_census){l->images ? n * EC_PARTS : n, l->nonzero, l->total_bits, bits};
}
