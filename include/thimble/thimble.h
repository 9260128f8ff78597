/* thimble: what every curve and protocol shares.
 *
 * These rules hold in every header of the library.
 *
 * Arguments  Outputs come first. An output may be the same object as an input; arrays that overlap in any
 *            other way are not allowed. A pointer may be NULL where its length or count is zero, and where
 *            a contract says so. Bytes may have any alignment, and no type needs more than uint64_t does.
 * Secrets    A function is constant time in the values that it is given (not in lengths and counts), unless
 *            its name ends in _vartime or its contract says that its inputs are public.
 * Failure    What can fail returns a thimble_status, and a verification that does not hold is a failure.
 *            An affine point that could not be produced is left *invalid*: filled with 0xFF bytes, which
 *            _in_subgroup, _encode, the MSMs, the pairings and every verifier refuse. Other outputs become
 *            zero, the identity or NULL. The library never aborts, prints or reads the environment.
 * Threads    There is nothing to initialise. Every function may be called from any thread and after fork,
 *            and an object passed as const may be shared between threads.
 */
#ifndef THIMBLE_THIMBLE_H
#define THIMBLE_THIMBLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The CMake targets and the pkg-config file of a build with THIMBLE_SYMBOL_PREFIX define this. */
#ifdef THIMBLE_PREFIXED
#include <thimble/prefix.h>
#endif

#define THIMBLE_VERSION_MAJOR 0
#define THIMBLE_VERSION_MINOR 1
#define THIMBLE_VERSION_PATCH 0
#define THIMBLE_VERSION_STRING "0.1.0"

#if defined(_WIN32) && defined(THIMBLE_BUILDING) && !defined(THIMBLE_FREESTANDING)
#define THIMBLE_API __declspec(dllexport)
#elif defined(__GNUC__) && defined(THIMBLE_BUILDING) && !defined(THIMBLE_FREESTANDING)
#define THIMBLE_API __attribute__((visibility("default")))
#else
#define THIMBLE_API
#endif

#if defined(__GNUC__)
#define THIMBLE_MUST_USE __attribute__((warn_unused_result))
#else
#define THIMBLE_MUST_USE
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Status ---- */

/** Later releases may add statuses: treat any but THIMBLE_OK as a failure. */
typedef int32_t thimble_status;
enum {
    THIMBLE_OK = 0,
    THIMBLE_ERR_ARGUMENT = 1,        /* an invalid point, an unknown option, a missing array */
    THIMBLE_ERR_LENGTH = 2,          /* a length or count that is wrong, or too large to address */
    THIMBLE_ERR_ENCODING = 3,        /* bytes that are not the one canonical form of a value */
    THIMBLE_ERR_NOT_ON_CURVE = 4,    /* coordinates that do not satisfy the curve's equation */
    THIMBLE_ERR_NOT_IN_SUBGROUP = 5, /* an element outside the subgroup of prime order */
    THIMBLE_ERR_VERIFY = 6,          /* well-formed input, but the claim is false */
    THIMBLE_ERR_MEMORY = 7,          /* an allocation failed */
    THIMBLE_ERR_CANCELLED = 8,       /* the progress callback asked to stop */
    THIMBLE_ERR_UNSUPPORTED = 9      /* not in this release, this build or this CPU */
};

/** A short English phrase for any status, known or not. Never NULL. */
THIMBLE_API const char *thimble_status_message(thimble_status status);

/** THIMBLE_VERSION_STRING of the library that is running. */
THIMBLE_API const char *thimble_version(void);

/* ---- Secrets ---- */

/** Set len bytes to zero in a way that the compiler cannot remove. */
THIMBLE_API void thimble_wipe(void *memory, size_t len);

enum { THIMBLE_SEED_BYTES = 32 };

/** Fill a seed from the operating system's generator. Hosted builds only.
 *  Returns THIMBLE_ERR_UNSUPPORTED, with the seed zero, if the system has none or refuses. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_random(uint8_t seed[THIMBLE_SEED_BYTES]);

/* ---- Encodings ---- */

typedef int32_t thimble_encoding;
enum {
    THIMBLE_COMPRESSED = 0,      /* the curve's usual form, which its header names */
    THIMBLE_UNCOMPRESSED = 1,    /* likewise, with both coordinates */
    THIMBLE_ARK_COMPRESSED = 2,  /* arkworks' CanonicalSerialize */
    THIMBLE_ARK_UNCOMPRESSED = 3 /* likewise, with both coordinates */
};

/** How prepared bases store their points. Results do not depend on it. */
typedef int32_t thimble_bases_form;
enum {
    THIMBLE_BASES_DEFAULT = 0, /* the form that is fastest for this group */
    THIMBLE_BASES_AFFINE = 1,  /* Weierstrass points, for batch-affine buckets */
    THIMBLE_BASES_EDWARDS = 2  /* twisted Edwards points, on the groups that have such a form */
};

/** How scalars lie in another library's memory. Either form has the size of an _fr. */
typedef int32_t thimble_scalar_form;
enum {
    THIMBLE_SCALARS_MONTGOMERY = 0,   /* the layout of an _fr */
    THIMBLE_SCALARS_LITTLE_ENDIAN = 1 /* the bytes of an integer below r, lowest first */
};

/** How a polynomial's values at n = 2^k points are listed. */
typedef int32_t thimble_order;
enum {
    THIMBLE_NATURAL_ORDER = 0,     /* the value at point i has index i */
    THIMBLE_BIT_REVERSED_ORDER = 1 /* its index has the k bits of i in reverse */
};

/* ---- Long work ---- */

/** One helping of a call's work. It returns when no work is left to start, and never waits for another. */
typedef void (*thimble_worker)(void *work);

/** Call worker(work) up to count times, on any threads and in any order, and return once every call that
 *  was started has returned. Starting fewer, or none, costs speed only. */
typedef void (*thimble_executor)(void *context, thimble_worker worker, void *work, uint32_t count);

/** Told that done of total units are finished; returns true to go on and false to cancel.
 *  Within one call total is fixed, done never falls, and success ends with done == total. It runs on any of
 *  the call's threads, one at a time, and not again after it has returned false. */
typedef bool (*thimble_progress)(void *context, uint64_t done, uint64_t total);

/** How long work runs. NULL, or zero in a member, means the default:
 *
 *      thimble_exec exec = {.size = sizeof exec, .threads = 4};
 *
 *  Members past size read as zero. Any function that takes one may return THIMBLE_ERR_ARGUMENT (size below 8,
 *  above 4096 or ending inside a member; scratch_size without scratch), THIMBLE_ERR_UNSUPPORTED (a non-zero
 *  member that this release does not know), THIMBLE_ERR_MEMORY or THIMBLE_ERR_CANCELLED. */
typedef struct thimble_exec {
    /** sizeof(thimble_exec) as the caller compiled it. */
    uint32_t size;
    /** At most this many threads, the caller's included, and never more than 1024. 1 creates no thread;
     *  0 means the CPUs that the process may use. A thread that cannot be created costs speed only. */
    uint32_t threads;
    /** A ceiling in bytes on the call's working memory, which leaves out thread stacks and any object that
     *  the call returns. The call fits itself to any ceiling, at some cost in speed, unless its contract
     *  names a least one. */
    size_t memory_limit;
    /** Working memory for this call, in place of the heap, at any alignment. Its size is a ceiling too.
     *  Afterwards it holds values derived from the inputs. */
    void *scratch;
    size_t scratch_size;
    /** The caller's own threads, in place of fresh ones. */
    thimble_executor executor;
    void *executor_context;
    thimble_progress progress;
    void *progress_context;
} thimble_exec;

/* ---- Back ends ---- */

/** The arithmetic in use: "portable", "x86_64-adx", "x86_64-ifma", "aarch64" or "armv7em"; later releases
 *  may add names. The default is the best that the CPU and the operating system allow. A freestanding build
 *  has just one. */
THIMBLE_API const char *thimble_backend(void);

/** Switch back ends, for tests and benchmarks. It is atomic, and results do not depend on it.
 *  Returns THIMBLE_ERR_UNSUPPORTED for a name that this build or CPU lacks, THIMBLE_ERR_ARGUMENT for NULL. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_backend_select(const char *name);

/* ---- The curves of this build, for bindings ----
 *
 * Names are the parts of thimble_<curve>_<type>_<verb>. Lists end with NULL. An unknown or NULL name gives
 * NULL or 0. Hosted builds only. */

/** The index-th curve: "bls12_381", ... */
THIMBLE_API const char *thimble_curve_name(size_t index);

/** The curve's index-th group of points: "g1", "g2". */
THIMBLE_API const char *thimble_curve_group(const char *curve, size_t index);

/** The curve's index-th type of fixed size: "fp", "fr", "g1", "g1_affine", "gt", ... */
THIMBLE_API const char *thimble_curve_type(const char *curve, size_t index);

/** sizeof that type. */
THIMBLE_API size_t thimble_curve_type_size(const char *curve, const char *type);

/** The longest encoding of an element of a group or of "gt"; 0 if it lacks that encoding. */
THIMBLE_API size_t thimble_curve_encoded_size(const char *curve, const char *type, thimble_encoding encoding);

/** Write the modulus of "fp" or "fr", big-endian, in exactly thimble_curve_type_size bytes.
 *  Returns THIMBLE_ERR_ARGUMENT for an unknown name, or THIMBLE_ERR_LENGTH; out is then zero. */
THIMBLE_API THIMBLE_MUST_USE thimble_status thimble_curve_modulus(uint8_t *out, size_t len, const char *curve,
                                                                  const char *field);

#ifdef __cplusplus
}
#endif

#endif
