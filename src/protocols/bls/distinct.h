/* The basic scheme's rule that the messages of an aggregate differ. */
#ifndef THIMBLE_PROTOCOLS_BLS_DISTINCT_H
#define THIMBLE_PROTOCOLS_BLS_DISTINCT_H

#include "core/job.h"

typedef struct {
    const uint8_t *const *bytes;
    const size_t *lens;
    size_t n;
} message_list;

/* Fail the job with THIMBLE_ERR_VERIFY if two messages are equal. */
void thimble_bls_require_distinct_vartime(job *j, const message_list *messages);

#endif
