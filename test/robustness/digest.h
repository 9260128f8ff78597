/* Every run of a tour must note the same values, on any machine. */
#ifndef THIMBLE_TEST_ROBUSTNESS_DIGEST_H
#define THIMBLE_TEST_ROBUSTNESS_DIGEST_H

#include <stddef.h>

/* Note the integers of `unit` bytes each that make up an object. The order of their bytes does not matter,
 * and neither does the width of a size_t. */
void note(const void *object, size_t size, size_t unit);

/* For an object whose members are all of one width. */
#define UNIT_OF(object) __alignof__(__typeof__(object))
#define NOTE(object) note(&(object), sizeof(object), UNIT_OF(object))

#endif
