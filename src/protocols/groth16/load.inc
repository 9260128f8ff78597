/* Keys from files, and back. Progress is counted in bytes.
 *
 * Needs: key.inc.
 */
#include "protocols/groth16/files.h"

/* Advances the job by an eighth of the part's bytes. */
static void read_part(const key_contents *key, const key_file *file, key_part part, job *j)
{
    enum { PIECE = 4096 * sizeof(fp) };
    const size_t len = thimble_groth16_part_bytes(&file->shape, part);

    for (size_t at = 0; at < len && job_ok(j); at += PIECE) {
        const size_t piece = MIN(len - at, PIECE);

        job_require(j,
                    thimble_read_residues((uint8_t *)key->points[part] + at, file->points[part] + at, piece,
                                          FP_MODULUS, FP_WORDS),
                    THIMBLE_ERR_ENCODING);
        thimble_job_advance(j, piece / 8);
    }
}

/* Advances the job by the part's bytes. The seed may be known, since it is hashed with the points. */
static void require_part_in_group(job *j, const key_contents *key, key_part part)
{
    static const uint8_t seed[THIMBLE_SEED_BYTES] = {0};
    const size_t n = thimble_groth16_part_count(&key->shape, part);
    job_part step;
    const thimble_exec *exec = thimble_job_part(&step, j, thimble_groth16_part_bytes(&key->shape, part));

    if (job_ok(j))
        job_fail(j, part_is_in_g2(part)
                        ? CURVE_NAME(g2_check_array_seeded)(NULL, key->points[part], n, seed, exec)
                        : EC_NAME(check_array_seeded)(NULL, key->points[part], n, seed, exec));
}

typedef enum { FROM_ZKEY, FROM_OWN_FORMAT } key_source;
typedef enum { CHECK_VERIFYING_KEY, CHECK_ALL } key_checks;

static thimble_status load_key(groth16_key **out, key_source source, key_checks checks, const uint8_t *in,
                               size_t len, const thimble_exec *exec)
{
    const key_curve curve = this_curve();
    key_contents key = {0};
    key_file file;
    job j;

    const thimble_status status =
        (source == FROM_ZKEY ? thimble_groth16_zkey_open : thimble_groth16_file_open)(&file, &curve, in, len);
    if (status != THIMBLE_OK) {
        *out = NULL;
        return status;
    }

    const size_t point_bytes = thimble_groth16_point_bytes(&file.shape);
    const size_t inputs = thimble_groth16_part_count(&file.shape, PART_INPUTS);
    const size_t read = source == FROM_ZKEY ? file.system.left : len;
    thimble_job_begin(&j, exec,
                      read + point_bytes / 8 + inputs + 2 + (checks == CHECK_ALL ? point_bytes : 0));
    (source == FROM_ZKEY ? thimble_groth16_zkey_read : thimble_groth16_file_read)(&key, &file, &j);
    if (!file.domain && job_ok(&j))
        choose_domain(&key);
    for (key_part part = PART_ALPHA; part < PARTS; part++)
        read_part(&key, &file, part, &j);
    if (job_ok(&j))
        require_verifying_key(&j, key.points[PART_ALPHA], key.points[PART_INPUTS], inputs);
    for (key_part part = PART_A; part < PARTS && checks == CHECK_ALL && job_ok(&j); part++)
        require_part_in_group(&j, &key, part);
    return finish_key(out, &key, &j);
}

thimble_status GROTH16_NAME(key_load_zkey)(groth16_key **out, const uint8_t *file, size_t len,
                                           const thimble_exec *exec)
{
    return load_key(out, FROM_ZKEY, CHECK_ALL, file, len, exec);
}

thimble_status GROTH16_NAME(key_load_zkey_unchecked)(groth16_key **out, const uint8_t *file, size_t len,
                                                     const thimble_exec *exec)
{
    return load_key(out, FROM_ZKEY, CHECK_VERIFYING_KEY, file, len, exec);
}

thimble_status GROTH16_NAME(key_decode)(groth16_key **out, const uint8_t *in, size_t len,
                                        const thimble_exec *exec)
{
    return load_key(out, FROM_OWN_FORMAT, CHECK_ALL, in, len, exec);
}

thimble_status GROTH16_NAME(key_decode_unchecked)(groth16_key **out, const uint8_t *in, size_t len,
                                                  const thimble_exec *exec)
{
    return load_key(out, FROM_OWN_FORMAT, CHECK_VERIFYING_KEY, in, len, exec);
}

size_t GROTH16_NAME(key_encoded_size)(const groth16_key *key)
{
    return thimble_groth16_file_size(key ? &key->contents : NULL);
}

thimble_status GROTH16_NAME(key_encode)(uint8_t *out, size_t len, const groth16_key *key,
                                        const thimble_exec *exec)
{
    return thimble_groth16_file_write(out, len, key ? &key->contents : NULL, exec);
}
