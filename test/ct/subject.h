/* A subject calls every function of one type that takes a secret. CMake binds field.inc, group.inc and
 * pairing.inc to every curve, and lists the results. */
#ifndef THIMBLE_TEST_CT_SUBJECT_H
#define THIMBLE_TEST_CT_SUBJECT_H

#include <stddef.h>

typedef void subject(void);

/* Ends with NULL. */
extern subject *const subjects[];

#endif
