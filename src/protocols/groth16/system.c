#include "protocols/groth16/system.h"

void thimble_groth16_system_resize(key_contents *key, size_t constraints, size_t terms, job *j)
{
    thimble_r1cs *system = key->system;
    const size_t rows = ROWS_PER_CONSTRAINT * constraints;

    if (job_ok(j))
        job_fail(j, thimble_growing_reserve(&system->starts, rows, sizeof(uint32_t)));
    if (job_ok(j))
        job_fail(j, thimble_growing_reserve(&system->terms, terms, sizeof(r1cs_term)));
    if (!job_ok(j))
        return;
    system->starts.count = rows + 1;
    system->terms.count = terms;
    memset(system->starts.items, 0, (rows + 1) * sizeof(uint32_t));
}

void thimble_groth16_system_extend(key_contents *key, const thimble_r1cs *r1cs, job *j)
{
    enum { UNITS = COEFFICIENT_MINUS_ONE + 1 };
    const size_t constraints = thimble_r1cs_constraint_count(r1cs), inputs = key->shape.public_count + 1;
    const size_t rows = ROWS_PER_CONSTRAINT * constraints;
    uint32_t end = ((const uint32_t *)r1cs->starts.items)[rows];

    thimble_groth16_system_resize(key, constraints + inputs, end + inputs, j);
    if (job_ok(j))
        job_fail(j, thimble_growing_append(&key->system->coefficients.values,
                                           coefficient_at(&r1cs->coefficients, UNITS),
                                           r1cs->coefficients.values.count - UNITS, 8 * r1cs->field.words));
    if (!job_ok(j))
        return;

    uint32_t *starts = key->system->starts.items;
    r1cs_term *terms = key->system->terms.items;

    memcpy(starts, r1cs->starts.items, (rows + 1) * sizeof *starts);
    memcpy(terms, r1cs->terms.items, end * sizeof *terms);
    starts += rows + 1;
    for (uint32_t variable = 0; variable < inputs; variable++) {
        terms[end++] = (r1cs_term){variable, COEFFICIENT_ONE};
        for (size_t row = 0; row < ROWS_PER_CONSTRAINT; row++)
            *starts++ = end;
    }
    key->has_c = true;
}

static void hash_count(sha256 *hash, uint64_t count)
{
    thimble_groth16_hash_words(hash, &count, sizeof count);
}

void thimble_groth16_system_hash(sha256 *hash, const key_contents *key)
{
    const thimble_r1cs *system = key->system;
    const size_t rows = system->starts.count - 1;

    hash_count(hash, key->shape.variables);
    hash_count(hash, key->shape.public_count);
    hash_count(hash, rows);
    for (size_t i = 0; i < rows; i++) {
        const r1cs_row row = r1cs_row_at(system, i);

        hash_count(hash, row.count);
        for (size_t k = 0; k < row.count; k++) {
            hash_count(hash, row.terms[k].variable);
            thimble_groth16_hash_words(hash, coefficient_at(&system->coefficients, row.terms[k].coefficient),
                                       8 * system->field.words);
        }
    }
}

enum { ROWS_PER_TASK = 1024 };

typedef struct {
    uint64_t *values;
    const key_contents *key;
    const uint64_t *witness;
    size_t rows;
    job *job;
    size_t failing; /* shared between threads, which keep the least */
} evaluation;

/* Returns false if the constraint is known not to hold. */
static NOINLINE bool evaluate_constraint_vartime(const evaluation *e, size_t i)
{
    const thimble_r1cs *system = e->key->system;
    const size_t words = system->field.words;
    uint64_t *a = e->values + i * words, *b = a + e->rows * words, *product = b + e->rows * words;
    uint64_t c[MAX_WORDS];

    if (i >= thimble_r1cs_constraint_count(system)) {
        memset(a, 0, 8 * words);
        memset(b, 0, 8 * words);
        memset(product, 0, 8 * words);
        return true;
    }
    thimble_r1cs_evaluate(a, system, ROWS_PER_CONSTRAINT * i + ROW_A, e->witness);
    thimble_r1cs_evaluate(b, system, ROWS_PER_CONSTRAINT * i + ROW_B, e->witness);
    thimble_r1cs_evaluate(c, system, ROWS_PER_CONSTRAINT * i + ROW_C, e->witness);
    system->field.mul(product, a, b);
    return !e->key->has_c || words_equal(product, c, words);
}

static void evaluate_task_vartime(void *context, size_t index, uint32_t worker)
{
    evaluation *e = context;
    const size_t first = index * ROWS_PER_TASK, end = MIN(first + ROWS_PER_TASK, e->rows);
    size_t i = first;

    (void)worker;
    if (first > ATOMIC_LOAD(e->failing))
        return;
    while (i < end && evaluate_constraint_vartime(e, i))
        i++;
    for (size_t known = ATOMIC_LOAD(e->failing); i < end && i < known; known = ATOMIC_LOAD(e->failing))
        (void)ATOMIC_REPLACE(e->failing, known, i);
    WIPE_STACK();
    thimble_job_advance(e->job, end - first);
}

size_t thimble_groth16_system_evaluate_vartime(uint64_t *values, const key_contents *key,
                                               const uint64_t *witness, job *j)
{
    evaluation e = {values, key, witness, key->shape.rows, j, SIZE_MAX};
    const size_t tasks = CEIL_DIV(e.rows, ROWS_PER_TASK);

    thimble_job_run(j, evaluate_task_vartime, &e, tasks, thimble_job_threads(j, tasks));
    if (!job_ok(j))
        return SIZE_MAX;
    job_require(j, e.failing == SIZE_MAX, THIMBLE_ERR_VERIFY);
    return e.failing;
}
