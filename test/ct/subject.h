/* A subject calls every function of one type that takes a secret. CMake binds each template to every
 * curve that it suits, and lists the results. */
#ifndef THIMBLE_TEST_CT_SUBJECT_H
#define THIMBLE_TEST_CT_SUBJECT_H

#include <stddef.h>

typedef void subject(void);

/* Ends with NULL. */
extern subject *const subjects[];

#endif
