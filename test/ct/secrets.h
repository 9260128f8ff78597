/* Secrets, for two observers. To Valgrind they are undefined memory, and it reports any branch or address
 * that depends on one, whatever the value. Under QEMU the program runs once with each kind of secret, and the
 * traces must be the same. So a subject marks every secret input, and also derives it from a draw. */
#ifndef THIMBLE_TEST_CT_SECRETS_H
#define THIMBLE_TEST_CT_SECRETS_H

#include <stdint.h>

#include <thimble/thimble.h>
#include <valgrind/memcheck.h>

#define SECRET(object) ((void)VALGRIND_MAKE_MEM_UNDEFINED(&(object), sizeof(object)))

/* What every draw gives. The numbers from RANDOM up are seeds. */
enum { ZERO, ONE, MINUS_ONE, ALL_BITS, RANDOM };
void choose_secrets(unsigned kind);

/* Fresh secret bytes. MINUS_ONE gives 1, big-endian, and leaves the sign to draw_choice. */
void draw_secret(void *bytes, size_t len);
bool draw_choice(void);

/* Asks for two threads under Valgrind, and otherwise for one, since a trace follows no more. */
const thimble_exec *threads_to_watch(void);

/* Declassify a result and check it, which shows that the call did its work and was not refused at the door.
 * Only random secrets have their results checked. */
#define EXPECT(result, expected) expect(#result, (int64_t)(result), (expected))
#define SUCCEEDS(status) EXPECT(status, THIMBLE_OK)
void expect(const char *call, int64_t result, int64_t expected);

#endif
