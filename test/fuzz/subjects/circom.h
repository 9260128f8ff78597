/* A second reader of iden3's container, for files that the library has accepted. */
#ifndef THIMBLE_TEST_FUZZ_SUBJECTS_CIRCOM_H
#define THIMBLE_TEST_FUZZ_SUBJECTS_CIRCOM_H

#include <thimble/r1cs.h>

#include "fuzz.h"

/* The file must start with these letters and this version, and its sections must fill it. Exactly one of them
 * has this kind. */
static inline input only_section(input file, const char *magic, size_t version, size_t kind)
{
    input found = {NULL, 0};

    EXPECT(file.left >= 12 && memcmp(file.next, magic, 4) == 0 && take_integer(8, &file) >> 32 == version);
    for (size_t count = take_integer(4, &file); count > 0; count--) {
        EXPECT(file.left >= 12);

        const size_t its_kind = take_integer(4, &file), len = take_integer(8, &file);
        EXPECT(len <= file.left && (its_kind != kind || !found.next));
        if (its_kind == kind)
            found = (input){file.next, len};
        file = (input){file.next + len, file.left - len};
    }
    EXPECT(file.left == 0 && found.next);
    return found;
}

/* Any file may be asked for its curve, and one that a curve's reader accepts names that curve. */
static inline void expect_curve(input file, thimble_status read, const char *wanted)
{
    const char *curve = "";
    const thimble_status status = thimble_circom_curve(&curve, file.next, file.left);

    EXPECT((status == THIMBLE_OK) == (curve != NULL));
    EXPECT(read != THIMBLE_OK || (curve && strcmp(curve, wanted) == 0));
}

#endif
