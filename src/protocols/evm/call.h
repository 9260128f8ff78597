/* What every precompile does with its arguments. Each writes out last, since it may overlap the input. */
#ifndef THIMBLE_PROTOCOLS_EVM_CALL_H
#define THIMBLE_PROTOCOLS_EVM_CALL_H

#include <thimble/evm.h>

#include "core/bytes.h"
#include "core/job.h"

enum { EVM_WORD_BYTES = 32 };

static inline thimble_exec one_thread(void)
{
    return (thimble_exec){.size = sizeof(thimble_exec), .threads = 1};
}

static inline thimble_status check_input(const uint8_t *in, size_t in_len, bool length_is_allowed)
{
    if (!in && in_len > 0)
        return THIMBLE_ERR_ARGUMENT;
    return length_is_allowed ? THIMBLE_OK : THIMBLE_ERR_LENGTH;
}

/* How many items make up the input exactly; 0 if no number does. */
static inline size_t count_items_vartime(size_t in_len, size_t item_bytes)
{
    return in_len <= PTRDIFF_MAX && in_len % item_bytes == 0 ? in_len / item_bytes : 0;
}

static inline thimble_status refuse(uint8_t *out, size_t out_len, thimble_status status)
{
    memset(out, 0, out_len);
    return status;
}

#endif
