/* Any thimble_exec, on work of several kinds. It may refuse or cancel a call, but never change its result. */
#include <thimble/kzg.h>

#include "group.h"
#include "sized.h"

enum { LOG_POINTS = 6, POINTS = 1 << LOG_POINTS, LOG_VALUES = 9, VALUES = 1 << LOG_VALUES };
enum { MSM, FFT, FIXED_BASE, DECODE, OPEN, KINDS };

typedef union {
    affine points[POINTS];
    scalar values[VALUES];
} result;

static affine points[POINTS];
static uint8_t encoded[POINTS][sizeof(affine)];
static scalar scalars[VALUES];
static OF_CURVE(kzg) * kzg;
static result expected[KINDS];

static thimble_status work(result *out, size_t kind, const thimble_exec *exec)
{
    thimble_status status;
    point sum;

    memset(out, 0, sizeof *out);
    switch (kind) {
    case MSM:
        status = SELF(msm_vartime)(&sum, points, scalars, POINTS, exec);
        EXPECT(status == THIMBLE_OK || SELF(is_identity)(&sum));
        out->points[0] = affine_of(&sum);
        return status;
    case FFT:
        return OF_CURVE(fr_fft)(memcpy(out->values, scalars, sizeof scalars), LOG_VALUES, exec);
    case FIXED_BASE:
        return SELF(mul_fixed_array_vartime)(out->points, &points[1], scalars, POINTS / 2, exec);
    case DECODE:
        return SELF(decode_array)(out->points, NULL, POINTS, *encoded, sizeof encoded, THIMBLE_UNCOMPRESSED,
                                  exec);
    default:
        return OF_CURVE(kzg_open_vartime)(out->points, &out->values[VALUES - 1], kzg, scalars, POINTS,
                                          scalars, exec);
    }
}

static void prepare(void)
{
    make_multiples(points, POINTS);
    for (size_t i = 0; i < POINTS; i++)
        SUCCEEDS(SELF(encode)(encoded[i], sizeof *encoded, &points[i], THIMBLE_UNCOMPRESSED));
    for (size_t i = 0; i < VALUES; i++)
        OF_CURVE(fr_from_u64)(&scalars[i], i + 2);
    OF_CURVE(fr_inv_array)(scalars, scalars, VALUES);
    SUCCEEDS(OF_CURVE(kzg_new_insecure_vartime)(&kzg, scalars + 1, POINTS, &ALONE));
    for (uint8_t kind = 0; kind < KINDS; kind++) {
        SUCCEEDS(work(&expected[kind], kind, &ALONE));
        APPEND_BYTES(kind, 3, 0, 0, 0, 0, 0, 0, 0, 2, 200);
        APPEND_SIZE(sizeof(thimble_exec));
        sow();
        APPEND_BYTES(kind, 1, 0, 16, 0, 0, 32, 0, 3, 0, 2);
        APPEND_SIZE(sizeof(thimble_exec) + 8);
        sow();
    }
}

/* Starts some of the workers, one after another. */
static void execute(void *most, thimble_worker worker, void *task, uint32_t count)
{
    for (uint32_t i = 0; i < count && i < *(const uint8_t *)most; i++)
        worker(task);
}

typedef struct {
    size_t reports_left;
    uint64_t done, total;
    bool has_cancelled;
} observer;

static bool observe(void *context, uint64_t done, uint64_t total)
{
    observer *o = context;

    if (!o)
        return true; /* the struct ended before the context */
    EXPECT(!o->has_cancelled && done >= o->done && done <= total && (o->total == 0 || o->total == total));
    *o = (observer){o->reports_left - 1, done, total, o->reports_left == 1};
    return !o->has_cancelled;
}

static thimble_status trial(input *in)
{
    const size_t kind = take_byte(in) % KINDS;
    thimble_exec exec = {.threads = take_byte(in), .executor = execute};
    thimble_status refusal;
    static result out;

    exec.memory_limit = take_integer(3, in);
    exec.scratch_size = take_integer(3, in) % (1 << 20);

    const uint8_t offset = take_byte(in);
    uint8_t workers = take_byte(in);
    observer o = {.reports_left = take_byte(in)};
    exec.scratch = offset > 0 ? (uint8_t *)allocate(offset + exec.scratch_size) + offset : NULL;
    exec.executor_context = &workers;
    exec.progress = o.reports_left > 0 ? observe : NULL;
    exec.progress_context = &o;

    thimble_exec *given = take_sized(&refusal, &exec, sizeof exec, in);
    if (refusal == THIMBLE_OK && !exec.executor_context) {
        given->threads = 1; /* no fresh threads, and no executor without its context */
        exec.threads = 1;
    }
    if (refusal == THIMBLE_OK && exec.scratch_size > 0 && !exec.scratch)
        refusal = THIMBLE_ERR_ARGUMENT;

    const thimble_status status = work(&out, kind, given);
    EXPECT(status == (o.has_cancelled ? THIMBLE_ERR_CANCELLED : refusal));
    EXPECT(status != THIMBLE_OK || (SAME_BYTES(out, expected[kind]) && o.done == o.total));
    return status;
}
