/* The variable-time MSM: the bucket method with signed digits, or Straus's for a few points.
 * docs/architecture.md describes the whole.
 *
 * Needs: few.inc, load.inc and bucket_method.inc.
 */

enum { DEFAULT_ROOM = 60 << 20, DEFAULT_ROOM_PER_POINT = 60, FEWEST_POINTS_PER_THREAD = 8 };

static const msm_tuning UNTUNED = {MSM_ANY_METHOD, MSM_EITHER_WAY, 0, 0, 0, 0, 0};

static msm_setting setting_of(const msm_input *input)
{
    return (msm_setting){
        .adder = ec_adder(),
        .sum_bytes = sizeof(ec_point),
        .degree = FE_DEGREE,
        .scalar_words = FR_WORDS,
        .parts = EC_PARTS,
        .part_bits = EC_PART_BITS,
        .table_parts = input->table_parts,
        .table_span = input->table_span,
        .edwards = input->edwards != NULL,
        .converts = EC_IS_EDWARDS && !input->chords,
        .inverts_for_images = EC_IS_EDWARDS,
    };
}

static size_t default_room(size_t n)
{
    return MAX(DEFAULT_ROOM, n * DEFAULT_ROOM_PER_POINT);
}

/* Make the terms of a chunk in thimble_msm_term_bytes of memory. */
static msm_census load_chunk_vartime(msm_terms *terms, const msm_input *chunk, const msm_setting *setting,
                                     msm_images images, uint8_t *memory, job *j)
{
    loading l = {.input = chunk, .planes = (void *)memory, .pitch = chunk->n, .job = j};

    if (images == MSM_WITH_ENDOMORPHISM)
        l.images = (void *)(memory + thimble_msm_plane_bytes(setting, images, chunk->n));
    if (setting->converts)
        l.copies =
            (ec_affine *)(void *)(memory + thimble_msm_term_bytes(setting, images, chunk->n)) - chunk->n;

    const msm_census census = load_terms_vartime(&l);
    *terms = (msm_terms){
        .n = chunk->n,
        .parts = l.images ? EC_PARTS : 1, /* NOLINT(bugprone-branch-clone): EC_PARTS may be 1 */
        .points = chunk->edwards ? (const void *)chunk->edwards : chunk->points.first,
        .stride = chunk->edwards ? sizeof *chunk->edwards : chunk->points.stride,
        .images = l.images,
        .planes = l.planes,
        .pitch = l.pitch,
        .part_words = l.images ? EC_PART_WORDS : 0,
        .bits = census.most_bits,
    };
    if (EC_IS_EDWARDS) {
        terms->points = l.copies ? l.copies : chunk->chords;
        terms->stride = sizeof(ec_affine);
    }
    if (images != MSM_FROM_TABLE)
        return census;
    terms->parts = chunk->table_parts;
    terms->span = chunk->table_span;
    terms->images = chunk->table;
    return thimble_msm_spread_vartime(&census, terms->parts, terms->span);
}

/* r = the input's sum. Advances the job by n. */
static void sum_input_vartime(ec_point *r, const msm_input *input, job *j, const msm_tuning *tuning)
{
    ec_identity(r);
    if (input->n == 0 || !job_ok(j))
        return;

    const msm_setting setting = setting_of(input);
    const msm_census estimate = sample_scalars_vartime(input, j);
    const uint32_t threads = thimble_job_threads(j, input->n / FEWEST_POINTS_PER_THREAD);
    const size_t room = thimble_job_room(j, default_room(input->n));
    const msm_outline outline = thimble_msm_outline_vartime(&setting, tuning, &estimate, threads, room);
    if (outline.chunk == 0) {
        add_few_at_a_time(r, input, false, threads, j);
        return;
    }

    const job_block block =
        thimble_job_take(j, thimble_msm_term_bytes(&setting, outline.images, outline.chunk));
    for (size_t first = 0; first < input->n && block.bytes && job_ok(j); first += outline.chunk) {
        const msm_input chunk = part_of_input(input, first, outline.chunk);
        msm_terms terms;
        const msm_census census =
            load_chunk_vartime(&terms, &chunk, &setting, outline.images, block.bytes, j);
        const msm_plan plan = thimble_msm_plan_vartime(&setting, tuning, &census, threads, room - block.cost);

        if (plan.method == MSM_STRAUS) {
            add_few_at_a_time(r, &chunk, false, threads, j);
        } else {
            const job_block more = thimble_job_take(j, msm_plan_bytes(&plan));

            if (more.bytes)
                add_by_buckets_vartime(r, &(bucket_run){&setting, &terms, plan, more.bytes, chunk.n, j});
            thimble_job_release(j, &more);
        }
    }
    thimble_job_release(j, &block);
}

void EC_NAME(msm_step_vartime)(ec_point *r, const ec_affine *points, const fr *scalars, size_t n, job *j)
{
    const msm_input input = input_of(points, scalars, n);

    sum_input_vartime(r, &input, j, &UNTUNED);
}

msm_forecast EC_NAME(msm_forecast_vartime)(size_t n)
{
    const msm_setting setting = setting_of(&(msm_input){.n = n});
    const size_t room = default_room(n);
    msm_census census = uniform_census(n);
    const msm_outline outline = thimble_msm_outline_vartime(&setting, &UNTUNED, &census, 1, room);

    if (outline.chunk == 0)
        return (msm_forecast){1, census, {.method = MSM_STRAUS}};
    census = uniform_census(outline.chunk);
    census = thimble_msm_outline_census_vartime(&setting, &outline, &census);

    const size_t left = room - thimble_msm_term_bytes(&setting, outline.images, outline.chunk);
    return (msm_forecast){CEIL_DIV(n, outline.chunk), census,
                          thimble_msm_plan_vartime(&setting, &UNTUNED, &census, 1, left)};
}

static void require_strided(job *j, strided items, size_t n, size_t item_bytes)
{
    job_require(j, items.stride >= item_bytes && (items.first || n == 0), THIMBLE_ERR_ARGUMENT);
    job_require(j, length_fits_vartime(n, items.stride), THIMBLE_ERR_LENGTH);
}

/* The input that a caller describes; the job fails if that is wrong. */
static msm_input check_input(job *j, strided points, strided scalars, thimble_scalar_form form, size_t n)
{
    job_require(j, form == THIMBLE_SCALARS_MONTGOMERY || form == THIMBLE_SCALARS_LITTLE_ENDIAN,
                THIMBLE_ERR_ARGUMENT);
    require_strided(j, points, n, sizeof(ec_affine));
    require_strided(j, scalars, n, sizeof(fr));
    return (msm_input){
        .n = n, .points = points, .scalars = scalars, .plain_scalars = form == THIMBLE_SCALARS_LITTLE_ENDIAN};
}

thimble_status EC_NAME(msm_strided_tuned_vartime)(ec_point *out, const void *points, size_t point_stride,
                                                  const void *scalars, size_t scalar_stride,
                                                  thimble_scalar_form form, size_t n,
                                                  const thimble_exec *exec, const msm_tuning *tuning)
{
    ec_point sum;
    job j;

    thimble_job_begin(&j, exec, n);

    const msm_input input =
        check_input(&j, (strided){points, point_stride}, (strided){scalars, scalar_stride}, form, n);
    sum_input_vartime(&sum, &input, &j, tuning);
    return finish_msm(out, &sum, &j);
}

thimble_status EC_NAME(msm_strided_vartime)(ec_point *out, const void *points, size_t point_stride,
                                            const void *scalars, size_t scalar_stride,
                                            thimble_scalar_form form, size_t n, const thimble_exec *exec)
{
    return EC_NAME(msm_strided_tuned_vartime)(out, points, point_stride, scalars, scalar_stride, form, n,
                                              exec, &UNTUNED);
}

thimble_status EC_NAME(msm_tuned_vartime)(ec_point *out, const ec_affine *points, const fr *scalars, size_t n,
                                          const thimble_exec *exec, const msm_tuning *tuning)
{
    return EC_NAME(msm_strided_tuned_vartime)(out, points, sizeof *points, scalars, sizeof *scalars,
                                              THIMBLE_SCALARS_MONTGOMERY, n, exec, tuning);
}

thimble_status EC_NAME(msm_vartime)(ec_point *out, const ec_affine *points, const fr *scalars, size_t n,
                                    const thimble_exec *exec)
{
    return EC_NAME(msm_tuned_vartime)(out, points, scalars, n, exec, &UNTUNED);
}
