/* What the fuzzers share. A target is a list of subjects, and the first byte of an input picks one. */
#ifndef THIMBLE_TEST_FUZZ_FUZZ_H
#define THIMBLE_TEST_FUZZ_FUZZ_H

#include "protocols/expect.h"

/* What is left of an input. Past its end it reads as zeros. */
typedef struct {
    const uint8_t *next;
    size_t left;
} input;

typedef struct {
    const char *name;
    /* Make what every trial needs, and sow the seeds. */
    void (*prepare)(void);
    /* Try an input, and return the library's verdict on it. A false EXPECT ends the program. */
    thimble_status (*trial)(input *in);
} subject;
#define SUBJECT(name) {name, prepare, trial}

/* Ends with NULL. */
extern const subject *const subjects[];

void take_bytes(void *out, size_t len, input *in);
size_t take_integer(size_t len, input *in);

static inline uint8_t take_byte(input *in)
{
    return (uint8_t)take_integer(1, in);
}

/* One of the four, or an unknown one. */
static inline thimble_encoding take_encoding(input *in)
{
    return take_byte(in) % 5;
}

/* Memory of exactly this size, filled with UNTOUCHED, which lasts until the trial ends. */
enum { UNTOUCHED = 0xA5 };
void *allocate(size_t size);
void *copy_of(const void *bytes, size_t len);
void release_all(void);

/* A copy of honest bytes, changed by a short list of edits. That reaches into data which is too long to be an
 * input itself. Some edits work on a whole item, and some change *len. A zero byte is the empty list. */
uint8_t *take_edited(const void *honest, size_t *len, size_t item_size, input *in);

/* A seed is put together from pieces, and then sown. */
void append(const void *bytes, size_t len);
void append_noise(size_t len);
void sow(void);
#define APPEND_BYTES(...) append((const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))

/* Run a computation on each back end that the CPU has. All must record the same bytes. */
thimble_status on_each_backend(void (*compute)(input *in), const input *in);
void record(const void *bytes, size_t len);
#define RECORD(object) record(&(object), sizeof(object))
#define RECORD_VALUE(value) record(&(int32_t){value}, sizeof(int32_t))

/* Threads would make the counters, and so the course of a seeded run, differ from one run to the next. */
static const thimble_exec ALONE = {.size = sizeof ALONE, .threads = 1};

#endif
