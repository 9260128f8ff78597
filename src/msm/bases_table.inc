/* Precomputed multiples of prepared bases. With [2^span]P, [2^(2 span)]P, ... beside each base, the windows
 * cover only `span` bits, so there are fewer sets of buckets to fold, and each can be larger.
 *
 * Needs: bases.inc and mul_many.inc.
 */

/* The number of parts that makes a uniform MSM on all the bases fastest; 0 if no table of this size helps. */
static unsigned choose_parts_vartime(size_t n, size_t table_bytes, uint32_t threads)
{
    const msm_census census = uniform_census(n);
    const size_t most = MIN(table_bytes / sizeof(ec_affine) / n + 1, MSM_MAX_PARTS);
    msm_setting setting = setting_of(&(msm_input){.n = 0});
    setting.converts = false;

    uint64_t least = thimble_msm_outline_vartime(&setting, &UNTUNED, &census, threads, default_room(n)).time;
    unsigned best = 0;

    for (setting.table_parts = 2; setting.table_parts <= most; setting.table_parts++) {
        setting.table_span = CEIL_DIV(FR_BITS, setting.table_parts);

        const uint64_t time =
            thimble_msm_outline_vartime(&setting, &UNTUNED, &census, threads, default_room(n)).time;
        if (time < least - least / 64) {
            least = time;
            best = setting.table_parts;
        }
    }
    return best;
}

typedef struct {
    const ec_bases *bases;
    ec_affine *table;
    unsigned parts, span;
    bulk_crew crew;
} tabling;

static void table_task_vartime(void *context, size_t index, uint32_t worker)
{
    const tabling *t = context;
    const size_t first = index * t->crew.block, count = MIN(t->bases->n - first, t->crew.block),
                 each = t->parts - 1;
    const ec_affine *from = t->bases->chords + first;
    size_t from_stride = 1;

    for (size_t image = 0; image < each; image++) {
        ec_affine *to = t->table + first * each + image;

        double_points_vartime(&t->crew, worker, to, each, from, from_stride, count, t->span);
        from = to;
        from_stride = each;
    }
    thimble_job_advance(t->crew.job, count);
}

/* Ends the job. */
static thimble_status replace_table_vartime(ec_bases *bases, unsigned parts, job *j)
{
    tabling t = {.bases = bases, .parts = parts, .span = parts > 0 ? CEIL_DIV(FR_BITS, parts) : 0};

    if (parts > 0 && job_ok(j)) {
        t.table = thimble_os_allocate(bases->n * (parts - 1) * sizeof(ec_affine));
        job_require(j, t.table != NULL, THIMBLE_ERR_MEMORY);
        begin_crew_vartime(&t.crew, bases->n, 0, j);
        run_crew(&t.crew, table_task_vartime, &t, bases->n);
        end_crew(&t.crew);
    }

    const thimble_status status = thimble_job_end(j);
    thimble_os_free(status == THIMBLE_OK ? bases->table : t.table);
    if (status == THIMBLE_OK) {
        bases->table = t.table;
        bases->table_parts = t.parts;
        bases->table_span = t.span;
    }
    return status;
}

thimble_status EC_NAME(bases_precompute)(ec_bases *bases, size_t table_bytes, const thimble_exec *exec)
{
    job j;

    if (!bases)
        return THIMBLE_ERR_ARGUMENT;
    thimble_job_begin(&j, exec, bases->n);
    job_require(&j, !bases->edwards, THIMBLE_ERR_UNSUPPORTED);

    const uint32_t threads = thimble_job_threads(&j, bases->n / FEWEST_POINTS_PER_THREAD);
    return replace_table_vartime(bases,
                                 bases->n > 0 ? choose_parts_vartime(bases->n, table_bytes, threads) : 0, &j);
}

thimble_status EC_NAME(bases_precompute_tuned)(ec_bases *bases, unsigned parts, const thimble_exec *exec)
{
    job j;

    thimble_job_begin(&j, exec, bases->n);
    return replace_table_vartime(bases, parts, &j);
}

size_t EC_NAME(bases_table_bytes)(const ec_bases *bases)
{
    return bases && bases->table ? bases->n * (bases->table_parts - 1) * sizeof(ec_affine) : 0;
}
