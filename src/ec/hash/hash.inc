/* Hashing to the group: RFC 9380, section 3.
 *
 * Needs: ec.h; BEGIN_EXPANDER, for the suite's hash function; and from a map's file, map_one and map_two,
 * which gives the sum of two images, with the cofactor cleared if MAP_TWO_CLEARS.
 */

/* A map has room for a vector of inputs. */
DEFINE_STACK_WIPER(static, wipe_map_stack, WIPE_DEPTH(8192 + 9 * sizeof(fe) * INVERSE_ROOTS, GROUP_STACK));

/* Out of line, so that the wipe reaches what it leaves. */
static NOINLINE void map(ec_point *out, const fe *u, size_t count)
{
    if (count == 1)
        map_one(out, u);
    else
        map_two(out, u);
}

void EC_NAME(map_to_curve)(ec_point *out, const fe *u)
{
    fe copy = *u;

    map(out, &copy, 1);
    WIPE(copy);
    WIPE_STACK_WITH(wipe_map_stack);
}

void EC_NAME(map_to_subgroup)(ec_point *out, fp *u, size_t count)
{
    map(out, (const fe *)u, count);
    if (count == 1 || !MAP_TWO_CLEARS)
        EC_NAME(clear_cofactor)(out, out);
    thimble_wipe(u, count * sizeof(fe));
    WIPE_STACK_WITH(wipe_map_stack);
}

static thimble_status hash_and_map(ec_point *out, thimble_expander *expander, size_t count)
{
    fp u[2 * FE_DEGREE];
    const thimble_status status = FP_NAME(hash_to_field)(u, count * FE_DEGREE, expander);

    if (status == THIMBLE_OK)
        EC_NAME(map_to_subgroup)(out, u, count);
    else
        ec_identity(out);
    return status;
}

thimble_status EC_NAME(encode_to_curve)(ec_point *out, thimble_expander *expander)
{
    return hash_and_map(out, expander, 1);
}

thimble_status EC_NAME(hash_to_curve)(ec_point *out, thimble_expander *expander)
{
    return hash_and_map(out, expander, 2);
}

thimble_status EC_NAME(hash)(ec_point *out, const uint8_t *msg, size_t msg_len, const uint8_t *dst,
                             size_t dst_len)
{
    thimble_expander expander;

    BEGIN_EXPANDER(&expander, dst, dst_len);
    thimble_expander_feed(&expander, msg, msg_len);
    return hash_and_map(out, &expander, 2);
}
