/* The sections of circom's files, in the container of sections.h. Counts have 4 bytes unless it says so.
 *
 *   .r1cs  1  the modulus r; the numbers of variables, outputs, public inputs, secret inputs, labels (8
 * bytes) and constraints 2  for each of A, B and C of each constraint: its number of terms, and the variable
 * and coefficient of each 3  the label of each variable (8 bytes) 4, 5  custom gates, and their uses .wtns  1
 * the modulus r, and the number of elements 2  the elements
 */
#ifndef THIMBLE_PROTOCOLS_CIRCOM_FORMATS_H
#define THIMBLE_PROTOCOLS_CIRCOM_FORMATS_H

#include "protocols/circom/sections.h"

enum { R1CS_HEADER = 1, R1CS_CONSTRAINTS, R1CS_LABELS, R1CS_GATES, R1CS_GATE_USES, R1CS_KINDS };
enum { R1CS_LABEL_BYTES = 8 };

static MAYBE_UNUSED const file_format R1CS_FILE = {"r1cs", .version = 1, .needed = R1CS_LABELS,
                                                   .known = R1CS_GATE_USES};

enum { WTNS_HEADER = 1, WTNS_ELEMENTS, WTNS_KINDS };

static MAYBE_UNUSED const file_format WTNS_FILE = {"wtns", .version = 2, .needed = WTNS_ELEMENTS,
                                                   .known = WTNS_ELEMENTS};

#endif
