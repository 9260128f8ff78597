/* Functions that firmware may define in place of the library's own, at link time.
 *
 * Only a freestanding build (THIMBLE_FREESTANDING) has them, as weak symbols. Define them in an object file:
 * a linker does not search an archive for a symbol that it already has.
 */
#ifndef THIMBLE_HOOKS_H
#define THIMBLE_HOOKS_H

#include <thimble/hash.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Called all through long operations, to feed a watchdog or to run other tasks. The default does nothing.
 *
 *  It is called often, so count the calls if feeding is slow. When it is called does not depend on secrets,
 *  outside _vartime functions. It runs on the caller's stack, with secrets in registers and in the frames
 *  above. Calls that take a thimble_exec report to its progress callback, and may call this seldom. */
void thimble_hook_yield(void);

/** The device's SHA-256, for every use of that hash. Define all three or none.
 *
 *  All of a hash's state must lie in *hash: several are open at once, one may be copied by assignment, and
 *  one may be abandoned. The bytes may be secret and have any alignment; len may be 0, and bytes then NULL.
 *  The library wipes the state after _end. These cannot fail, so reset the device if its engine does. */
void thimble_hook_sha256_begin(thimble_sha256 *hash);
void thimble_hook_sha256_feed(thimble_sha256 *hash, const void *bytes, size_t len);
void thimble_hook_sha256_end(uint8_t digest[THIMBLE_SHA256_BYTES], thimble_sha256 *hash);

#ifdef __cplusplus
}
#endif

#endif
