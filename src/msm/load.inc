/* From the caller's points and scalars to the terms of the bucket method.
 *
 * Needs: msm.h and endomorphism.h.
 */

typedef struct {
    const ec_affine *points;
    const edwards_base *edwards; /* the same points, or NULL */
    const fr *scalars;
    size_t n;
} msm_input;

static msm_input part_of_input(const msm_input *input, size_t first, size_t most)
{
    return (msm_input){input->points + first, input->edwards ? input->edwards + first : NULL,
                       input->scalars + first, MIN(input->n - first, most)};
}

/* Count one scalar in two's complement. */
static inline void count_scalar_vartime(msm_census *census, const uint64_t *k, size_t words)
{
    const uint64_t sign = 0 - (k[words - 1] >> 63);
    uint64_t size[FR_WORDS];

    for (size_t i = 0; i < words; i++)
        size[i] = k[i] ^ sign;

    const unsigned bits = (unsigned)words_bit_length_vartime(size, words);
    const bool is_zero = bits == 0 && sign == 0;
    census->terms += !is_zero;
    census->total_bits += bits + !is_zero;
    census->most_bits = MAX(census->most_bits, bits + 1);
}

/* Estimate the census from scalars spread over the input. */
static msm_census sample_scalars_vartime(const msm_input *input)
{
    enum { SAMPLES = 61 }; /* a prime, so as not to fall in step with a pattern */
    const size_t samples = MIN(input->n, SAMPLES), weight = input->n / samples;
    msm_census census = {0, 0, 1};

    for (size_t i = 0; i < samples; i++) {
        uint64_t k[FR_WORDS];

        FR_NAME(to_signed)(k, &input->scalars[i * weight + i % weight]);
        count_scalar_vartime(&census, k, FR_WORDS);
    }
    if (samples < input->n) {
        /* What the sample missed may be anything. */
        census.terms = (size_t)((census.terms + 1) * (uint64_t)input->n / (samples + 1));
        census.total_bits = (census.total_bits + FR_BITS) * input->n / (samples + 1);
    }
    return census;
}

typedef struct {
    const msm_input *input;
    msm_terms *terms;
    ec_affine *images;
    size_t tasks;
    job *job;

    size_t nonzero, total_bits;         /* shared between threads */
    uint32_t lengths[FR_BITS / 32 + 1]; /* bit i is set if a task needed i bits */
} loading;

static inline void store_term(const msm_terms *terms, msm_census *census, size_t term, const uint64_t *k,
                              size_t words)
{
    for (size_t i = 0; i < words; i++)
        terms->planes[i * terms->parts * terms->n + term] = k[i];
    count_scalar_vartime(census, k, words);
}

static void load_point_vartime(const loading *l, msm_census *census, size_t i)
{
    const ec_affine *point = &l->input->points[i];
    const bool is_identity = ec_affine_is_identity(point);
    const size_t n = l->terms->n;
    uint64_t k[FR_WORDS] = {0};
    ec_split split;

    if (l->terms->parts == 1) {
        if (!is_identity)
            FR_NAME(to_signed)(k, &l->input->scalars[i]);
        store_term(l->terms, census, i, k, FR_WORDS);
        return;
    }
    if (!is_identity)
        FR_NAME(to_words)(k, &l->input->scalars[i]);
    ec_split_words(&split, k);
    for (unsigned part = 0; part < EC_PARTS; part++) {
        store_term(l->terms, census, part * n + i, split.part[part], EC_PART_WORDS);
        if (part > 0 && !words_is_zero(split.part[part], EC_PART_WORDS))
            ec_affine_image(&l->images[(part - 1) * n + i], point, part);
    }
}

static void load_task_vartime(void *context, size_t index, uint32_t worker)
{
    loading *l = context;
    const size_t end = thimble_job_cut(l->input->n, l->tasks, index + 1);
    msm_census census = {0, 0, 1};

    (void)worker;
    for (size_t i = thimble_job_cut(l->input->n, l->tasks, index); i < end; i++) {
        job_require(l->job, ec_affine_is_valid(&l->input->points[i]), THIMBLE_ERR_ARGUMENT);
        load_point_vartime(l, &census, i);
    }
    (void)ATOMIC_ADD(l->nonzero, census.terms);
    (void)ATOMIC_ADD(l->total_bits, (size_t)census.total_bits);
    (void)ATOMIC_OR(l->lengths[census.most_bits / 32], UINT32_C(1) << census.most_bits % 32);
}

/* Fill the planes, and the images that follow them in memory. An invalid point fails the job. */
static msm_census load_terms_vartime(msm_terms *terms, const msm_input *input, ec_affine *images, job *j)
{
    enum { POINTS_PER_TASK = 2048 };
    const uint32_t workers = thimble_job_threads(j, input->n / POINTS_PER_TASK);
    loading l = {input, terms, images, thimble_job_count_tasks(input->n, POINTS_PER_TASK, workers),
                 j,     0,     0,      {0}};

    thimble_job_run(j, load_task_vartime, &l, l.tasks, workers);
    terms->points = input->edwards ? (const void *)input->edwards : input->points;
    terms->images = images;
    terms->bits = FR_BITS;
    while (terms->bits > 1 && !(l.lengths[terms->bits / 32] >> terms->bits % 32 & 1))
        terms->bits--;
    return (msm_census){l.nonzero, l.total_bits, terms->bits};
}
