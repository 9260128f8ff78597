/* The elements of an engine (engine.h) whose running sums are the group's own ec_point. */
#ifndef THIMBLE_EC_ENGINES_PLAIN_ELEMENTS_H
#define THIMBLE_EC_ENGINES_PLAIN_ELEMENTS_H

#define ENGINE_NAME(NAME, name) NAME(name##_on_scalars)
#define wipe_engine() WIPE_STACK_WITH(wipe_below_table)
#define wipe_polynomial() WIPE_GROUP_STACK()

typedef ec_point element;
#define element_identity ec_identity
#define element_add ec_add
#define element_neg ec_neg
#define element_double ec_double
#define element_double_times ec_double_times
#define element_enter(r, p) (*(r) = *(p))
#define element_leave(r, a) (*(r) = *(a))
#define element_lookup(r, table, count, index) \
    words_lookup((uint64_t *)(r), (const uint64_t *)(table), count, index, EC_POINT_WORDS)

#endif
