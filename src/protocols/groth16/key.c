#include "protocols/groth16/key.h"

#include "core/os.h"

size_t thimble_groth16_part_count(const key_shape *shape, key_part part)
{
    switch (part) {
    case PART_INPUTS:
        return (size_t)shape->public_count + 1;
    case PART_A:
    case PART_B:
        return shape->variables;
    case PART_SECRETS:
        return shape->variables - shape->public_count - 1;
    case PART_H:
        return shape->rows;
    default:
        return 1;
    }
}

/* A small key would gain nothing by a tail, and a short tail would take many short steps to fold. A tiny
 * field may lack the four cosets that it needs. */
uint64_t thimble_groth16_rows_for(const key_curve *curve, uint64_t needed)
{
    enum { LEAST_HEAD = 16, MOST_FOLDS = 64 };
    const uint64_t head = UINT64_C(1) << log_of_power(needed);
    uint64_t tail = head < LEAST_HEAD || curve->fr.words == 1 ? head : CEIL_DIV(head, MOST_FOLDS);

    while (head + tail < needed)
        tail *= 2;
    return needed == head ? head : head + tail;
}

static uint64_t bytes_of_parts(const key_shape *shape, key_part first, key_part end)
{
    uint64_t bytes = 0;

    for (key_part part = first; part < end; part++)
        bytes += (uint64_t)thimble_groth16_part_count(shape, part) *
                 (part_is_in_g2(part) ? shape->curve.g2_bytes : shape->curve.g1_bytes);
    return bytes;
}

/* Half of the memory is left for sums of lengths, and for progress, which is counted in bytes. */
bool thimble_groth16_shape_is_possible(const key_shape *shape)
{
    const size_t tail = shape->rows > 0 ? shape->rows - head_rows(shape) : 0;

    return shape->public_count < shape->variables && shape->rows > 0 && (tail & (tail - 1)) == 0 &&
           shape->rows <= UINT32_C(1) << MIN(shape->curve.two_adicity, (unsigned)MOST_LOG_ROWS) &&
           bytes_of_parts(shape, PART_ALPHA, PARTS) <= PTRDIFF_MAX / 2;
}

size_t thimble_groth16_part_bytes(const key_shape *shape, key_part part)
{
    return (size_t)bytes_of_parts(shape, part, part + 1);
}

size_t thimble_groth16_point_bytes(const key_shape *shape)
{
    return (size_t)bytes_of_parts(shape, PART_ALPHA, PARTS);
}

void thimble_groth16_contents_allocate(key_contents *key, const key_shape *shape, job *j)
{
    uint8_t *block = job_ok(j) ? thimble_os_allocate(thimble_groth16_point_bytes(shape)) : NULL;

    key->shape = *shape;
    job_require(j, block != NULL, THIMBLE_ERR_MEMORY);
    if (!block)
        return;
    key->points[PART_ALPHA] = block;
    for (key_part part = PART_BETA; part < PARTS; part++)
        key->points[part] = block + bytes_of_parts(shape, PART_ALPHA, part);
    job_fail(j, thimble_r1cs_new(&key->system, &shape->curve.fr));
}

void thimble_groth16_contents_free(key_contents *key)
{
    thimble_os_free(key->points[PART_ALPHA]);
    thimble_r1cs_free(key->system);
}

void thimble_groth16_hash_words(sha256 *hash, const void *words, size_t len)
{
    uint8_t bytes[4 * SHA256_BLOCK_BYTES];

    for (size_t at = 0; at < len; at += sizeof bytes) {
        const size_t piece = MIN(len - at, sizeof bytes);

        thimble_words_to_bytes(bytes, (const uint64_t *)words + at / 8, piece / 8, LITTLE_ENDIAN_BYTES);
        thimble_sha256_feed(hash, bytes, piece);
    }
}
