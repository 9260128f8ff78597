/* Writing the rows of a system. */
#include "protocols/r1cs/r1cs.h"

thimble_status thimble_r1cs_add_term(thimble_r1cs *r1cs, uint32_t variable, const uint64_t *coefficient)
{
    r1cs_term term = {.variable = variable};

    if (words_is_zero(coefficient, r1cs->field.words))
        return THIMBLE_OK;

    const thimble_status status =
        thimble_coefficients_number(&term.coefficient, &r1cs->coefficients, coefficient);
    return status == THIMBLE_OK ? thimble_growing_append(&r1cs->terms, &term, 1, sizeof term) : status;
}

/* Put a term in the hole at `at`, or below it, in a heap that has its largest variable on top. */
static void sink(r1cs_term *heap, size_t count, size_t at, r1cs_term term)
{
    for (size_t child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].variable > heap[child].variable;
        if (heap[child].variable <= term.variable)
            break;
        heap[at] = heap[child];
    }
    heap[at] = term;
}

/* Heapsort, which no order of a file's terms makes slow. */
static void sort(r1cs_term *terms, size_t count)
{
    for (size_t i = count / 2; i-- > 0;)
        sink(terms, count, i, terms[i]);
    while (count > 1) {
        const r1cs_term last = terms[--count];

        terms[count] = terms[0];
        sink(terms, count, 0, last);
    }
}

/* Sort the terms from `start` on, and add them again, one for each variable. They can only become fewer, so
 * they do not move, and none is overwritten before it is read. */
static thimble_status merge(thimble_r1cs *r1cs, size_t start)
{
    r1cs_term *terms = r1cs->terms.items;
    const size_t end = r1cs->terms.count;
    thimble_status status = THIMBLE_OK;

    sort(terms + start, end - start);
    r1cs->terms.count = start;
    for (size_t i = start; i < end && status == THIMBLE_OK;) {
        const uint32_t variable = terms[i].variable;
        uint64_t sum[MAX_WORDS] = {0};

        for (; i < end && terms[i].variable == variable; i++)
            r1cs->field.add(sum, sum, coefficient_at(&r1cs->coefficients, terms[i].coefficient));
        status = thimble_r1cs_add_term(r1cs, variable, sum);
    }
    return status;
}

thimble_status thimble_r1cs_end_row(thimble_r1cs *r1cs)
{
    const r1cs_term *terms = r1cs->terms.items;
    const size_t start =
        r1cs->starts.count ? ((const uint32_t *)r1cs->starts.items)[r1cs->starts.count - 1] : 0;
    size_t i = start + 1;

    while (i < r1cs->terms.count && terms[i - 1].variable < terms[i].variable)
        i++;

    const thimble_status status = i < r1cs->terms.count ? merge(r1cs, start) : THIMBLE_OK;
    const uint32_t end = (uint32_t)r1cs->terms.count;

    return status == THIMBLE_OK ? thimble_growing_append(&r1cs->starts, &end, 1, sizeof end) : status;
}
