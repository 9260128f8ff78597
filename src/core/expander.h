/* The output of an expander, read in pieces, so that none of any length needs a buffer. */
#ifndef THIMBLE_CORE_EXPANDER_H
#define THIMBLE_CORE_EXPANDER_H

#include <thimble/hash.h>

enum { MAX_EXPANDED_BYTES = 65535, MAX_DIGEST_BYTES = 64 };

typedef struct {
    thimble_expander *source;
    uint8_t first[MAX_DIGEST_BYTES], latest[MAX_DIGEST_BYTES]; /* b_0 and b_i of expand_message_xmd */
    uint8_t index;                                             /* i */
    size_t unread;                                             /* bytes of b_i */
} expansion;

/* Close the message, for an output of len bytes that is bound for `destination`. */
void thimble_expansion_begin(expansion *x, thimble_expander *source, const void *destination, size_t len);

/* The next bytes. After a failure it returns false, and they are unspecified. */
bool thimble_expansion_read(expansion *x, uint8_t *out, size_t len);

/* Wipes the expansion and its source, and returns their first failure. */
thimble_status thimble_expansion_end(expansion *x);

#endif
