#include "column.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { REASON_BYTES = 128 };

static const char *noun(const column *c)
{
    return c->holds_points ? "point" : "scalar";
}

bool column_fail(const column *c, outcome *o, thimble_status status, const char *reason)
{
    return outcome_fail(o, status, c->holds_points ? THIMBLE_MPI_IN_POINT_FILE : THIMBLE_MPI_IN_SCALAR_FILE,
                        "the file of %ss: %s (%s)", noun(c), reason, c->path);
}

void column_fail_at(const column *c, outcome *o, thimble_status status, uint64_t index)
{
    if (outcome_fail(o, status, c->holds_points ? THIMBLE_MPI_IN_POINT : THIMBLE_MPI_IN_SCALAR,
                     "%s %" PRIu64 ": %s (%s)", noun(c), index, thimble_status_message(status), c->path))
        o->fault.index = index;
}

static void fail_with_errno(const column *c, outcome *o)
{
    const int error = errno;
    char reason[REASON_BYTES] = "unknown error";

    (void)strerror_r(error, reason, sizeof reason);
    if (column_fail(c, o, THIMBLE_ERR_ARGUMENT, reason))
        o->fault.system_error = error;
}

void column_open(column *c, outcome *o)
{
    struct stat file;

    if (!is_ok(o))
        return;

    /* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
    c->descriptor = open(c->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    c->is_open = c->descriptor >= 0;
    if (!c->is_open || fstat(c->descriptor, &file) != 0 || fcntl(c->descriptor, F_SETFL, 0) != 0)
        fail_with_errno(c, o);
    else if (!S_ISREG(file.st_mode))
        column_fail(c, o, THIMBLE_ERR_ARGUMENT, "it is not a regular file");
    else if (c->offset > (uint64_t)file.st_size)
        column_fail(c, o, THIMBLE_ERR_LENGTH, "it ends before the offset");
    else
        c->bytes = (uint64_t)file.st_size - c->offset;
}

void column_close(column *c)
{
    if (c->is_open)
        close(c->descriptor);
    c->is_open = false;
}

void column_require(const column *c, outcome *o, uint64_t n, bool is_exact)
{
    char reason[REASON_BYTES];

    if (column_count(c) >= n && (!is_exact || c->bytes == n * c->item_bytes))
        return;
    (void)snprintf(reason, sizeof reason, "%" PRIu64 " bytes are %s %" PRIu64 " %ss of %zu bytes", c->bytes,
                   column_count(c) < n ? "too few for" : "more than", n, noun(c), c->item_bytes);
    column_fail(c, o, THIMBLE_ERR_LENGTH, reason);
}

static void read_bytes(const column *c, outcome *o, uint8_t *out, uint64_t start, size_t len)
{
    for (size_t done = 0; done < len && is_ok(o);) {
        const ssize_t got = pread(c->descriptor, out + done, len - done, (off_t)(c->offset + start + done));

        if (got > 0)
            done += (size_t)got;
        else if (got == 0)
            column_fail(c, o, THIMBLE_ERR_LENGTH, "it has shrunk since it was opened");
        else if (errno != EINTR)
            fail_with_errno(c, o);
    }
}

void column_read(const column *c, outcome *o, void *out, uint64_t first, size_t n)
{
    read_bytes(c, o, out, first * c->item_bytes, n * c->item_bytes);
}

void column_read_ahead(const column *c, uint64_t first, size_t n)
{
#ifdef POSIX_FADV_WILLNEED
    if (n > 0) /* which would stand for all the rest */
        (void)posix_fadvise(c->descriptor, (off_t)(c->offset + first * c->item_bytes),
                            (off_t)(n * c->item_bytes), POSIX_FADV_WILLNEED);
#else
    (void)c, (void)first, (void)n;
#endif
}

void column_fingerprint(const column *c, outcome *o, uint8_t out[THIMBLE_SHA256_BYTES], uint64_t n)
{
    enum { GAPS = 15, SAMPLE_BYTES = 1024 };
    uint8_t sample[SAMPLE_BYTES] = {0};
    const uint64_t bytes = n * c->item_bytes;
    const size_t len = (size_t)MIN(bytes, sizeof sample);
    thimble_sha256 hash;

    thimble_sha256_begin(&hash);
    thimble_sha256_feed(&hash, &c->bytes, sizeof c->bytes);
    for (unsigned i = 0; i <= GAPS; i++) {
        read_bytes(c, o, sample, i < GAPS ? (bytes - len) / GAPS * i : bytes - len, len);
        thimble_sha256_feed(&hash, sample, len);
    }
    thimble_sha256_end(out, &hash);
}
