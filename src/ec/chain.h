/* The fixed multipliers of a curve: its seed x, and the few others that its family needs.
 *
 * Needs: CHAIN_DIGITS, the length of the longest.
 */
#ifndef THIMBLE_EC_CHAIN_H
#define THIMBLE_EC_CHAIN_H

#include <stdint.h>

typedef struct {
    uint16_t length;
    uint16_t compressed;         /* GT squares in compressed form below this digit, where all are 0 or +-1 */
    uint8_t table;               /* each digit is zero, or in size one of this many first odd numbers */
    int8_t digits[CHAIN_DIGITS]; /* from the lowest; the highest is not zero */
} chain;

/* A step of Horner's rule in a polynomial of multipliers and the endomorphism: multiply the sum so far by a
 * chain's number, and add each power of the endomorphism times its coefficient. */
#define POLYNOMIAL_ROW(parts)        \
    struct {                         \
        uint8_t chain;               \
        int64_t coefficients[parts]; \
    }

#endif
