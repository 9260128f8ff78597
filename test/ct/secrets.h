/* Secrets are memory that Valgrind believes undefined: it reports any branch or address that depends on one,
 * whatever the value. So one value is enough, except where the library declassifies and then branches. */
#ifndef THIMBLE_TEST_CT_SECRETS_H
#define THIMBLE_TEST_CT_SECRETS_H

#include <stdint.h>

#include <thimble/thimble.h>
#include <valgrind/memcheck.h>

#define SECRET(object) ((void)VALGRIND_MAKE_MEM_UNDEFINED(&(object), sizeof(object)))

/* Fresh secret bytes. */
void draw_secret(void *bytes, size_t len);

/* Declassify a result and check it, which shows that the call did its work and was not refused at the door.
 */
#define EXPECT(result, expected) expect(#result, (int64_t)(result), (expected))
#define SUCCEEDS(status) EXPECT(status, THIMBLE_OK)
void expect(const char *call, int64_t result, int64_t expected);

#endif
