/* What kind of build this is. docs/embedded.md describes the settings. */
#ifndef THIMBLE_CORE_CONFIG_H
#define THIMBLE_CORE_CONFIG_H

/* No operating system, and one back end. */
#ifdef THIMBLE_FREESTANDING
#define HOSTED 0
#else
#define HOSTED 1
#endif

/* Stack and code size come before speed. A hosted build may ask for this, to test it. */
#if defined(THIMBLE_COMPACT) || !HOSTED
#define COMPACT 1
#else
#define COMPACT 0
#endif

/* A table on the stack has 2^(THIMBLE_WINDOW - 1) entries. */
#ifndef THIMBLE_WINDOW
#define THIMBLE_WINDOW (COMPACT ? 3 : 5)
#endif
#if THIMBLE_WINDOW < 2 || THIMBLE_WINDOW > 5
#error "THIMBLE_WINDOW must be from 2 to 5"
#endif

/* Bytes to add to each wipe of the stack, for a compiler whose frames are larger than they allow for. */
#ifndef THIMBLE_EXTRA_WIPE
#define THIMBLE_EXTRA_WIPE 0
#endif

#endif
