/* The table of the kernels in src/fp/mont.h. The assembly does not link until each of its kernels has a row
 * here, and the row needs a function of the same name in model.c.
 *
 * A row is X(name, number of operands, outputs, inputs). The operands are the arguments before m, and each
 * has a letter. A capital stands for a pair.
 *
 *   e  an element, in [0, p)
 *   n  any n words, which may be the same memory as an element
 *   w  a wide value, in [0, pR)
 *   q  a wide value below 2p^2, which may be the same memory as any wide value
 *   c  a wide result that needs to be right only modulo p
 */
#ifndef THIMBLE_TEST_KERNELS_KERNELS_H
#define THIMBLE_TEST_KERNELS_KERNELS_H

#define KERNELS_OF_EVERY_SHAPE(X) \
    X(add, 3, "e", "ee")          \
    X(sub, 3, "e", "ee")          \
    X(butterfly, 4, "ee", "ee")   \
    X(mul, 3, "e", "en")          \
    X(sqr, 2, "e", "e")

#define WIDE_KERNELS(X)             \
    X(mul_sum, 5, "e", "eeee")      \
    X(mul_wide, 3, "w", "ee")       \
    X(mul_sum_wide, 5, "w", "eeee") \
    X(reduce, 2, "e", "w")          \
    X(wide_add, 3, "w", "ww")       \
    X(wide_sub, 3, "w", "ww")

#define PRODUCTS_OF_PAIRS(X, kind)   \
    X(kind##_mul, 3, "E", "EE")      \
    X(kind##_sqr, 2, "E", "E")       \
    X(kind##_mul_wide, 3, "C", "EE") \
    X(kind##_sqr_wide, 2, "C", "E")

#define PAIR_KERNELS(X)                  \
    X(pair_add, 3, "E", "EE")            \
    X(pair_sub, 3, "E", "EE")            \
    X(pair_wide_add, 3, "W", "WW")       \
    X(pair_wide_sub, 3, "W", "WW")       \
    PRODUCTS_OF_PAIRS(X, complex)        \
    PRODUCTS_OF_PAIRS(X, negative)       \
    PRODUCTS_OF_PAIRS(X, positive)       \
    X(negative_add_turned, 3, "W", "WQ") \
    X(positive_add_turned, 3, "W", "WQ")

#define KERNELS_ON_SINGLES(X) KERNELS_OF_EVERY_SHAPE(X) WIDE_KERNELS(X)
#define ALL_KERNELS(X) KERNELS_ON_SINGLES(X) PAIR_KERNELS(X)

#define KERNEL_ID(name, ...) KERNEL_##name,
typedef enum { ALL_KERNELS(KERNEL_ID) KERNEL_COUNT } kernel_id;

/* With m, as many as x86-64 passes in registers. */
enum { MAX_OPERANDS = 5, MAX_ARGUMENTS = MAX_OPERANDS + 1 };

#endif
