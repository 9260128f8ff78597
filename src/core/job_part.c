#include "core/job_part.h"

/* units * done / total, to sixteen bits, so that nothing overflows. It never falls as done rises. */
static size_t share_vartime(size_t units, uint64_t done, uint64_t total)
{
    while (total > UINT16_MAX) {
        done >>= 1;
        total >>= 1;
    }

    const size_t above = (size_t)done, below = (size_t)total;
    return above == below ? units : units / below * above + units % below * above / below;
}

static bool relay_vartime(void *context, uint64_t done, uint64_t total)
{
    job_part *part = context;
    const size_t share = share_vartime(part->units, done, total);

    thimble_job_advance(part->job, share - part->reported);
    part->reported = share;
    return job_ok(part->job);
}

const thimble_exec *thimble_job_part(job_part *part, job *j, size_t units)
{
    *part = (job_part){.exec = thimble_job_delegate(j, 0, 1), .job = j, .units = units};
    part->exec.progress = j->exec.progress ? relay_vartime : NULL;
    part->exec.progress_context = part;
    return &part->exec;
}
