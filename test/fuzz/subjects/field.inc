/* Field elements from bytes, alone and in arrays, against a comparison of the bytes with the modulus. */
typedef SELF_TYPE element;

enum { SIZE = sizeof(element), LITTLE = 1, WRONG_COUNT = 2, IN_PLACE = 4 };

static uint8_t modulus[SIZE];

static void prepare(void)
{
    SUCCEEDS(thimble_curve_modulus(modulus, SIZE, CURVE_STRING, TYPE_STRING));
    for (uint8_t flags = 0; flags <= LITTLE; flags++) {
        for (size_t n = 1; n <= 10; n += 9) {
            APPEND_BYTES(flags);
            for (size_t i = 0; i < n; i++) {
                uint8_t bytes[SIZE];
                element a;

                SELF(from_u64)(&a, i + 1);
                SELF(neg)(&a, &a);
                (flags ? SELF(to_bytes_le) : SELF(to_bytes))(bytes, &a);
                append(bytes, SIZE);
            }
            sow();
        }
    }
}

static bool is_below_modulus(const uint8_t *bytes, bool little)
{
    for (size_t i = 0; i < SIZE; i++) {
        const uint8_t byte = bytes[little ? SIZE - 1 - i : i];

        if (byte != modulus[i])
            return byte < modulus[i];
    }
    return false;
}

/* By Horner's rule. */
static element value_of(const uint8_t *bytes, size_t len, bool little)
{
    element value = {{0}}, radix, digit;

    SELF(from_u64)(&radix, 256);
    for (size_t i = 0; i < len; i++) {
        SELF(from_u64)(&digit, bytes[little ? len - 1 - i : i]);
        SELF(mul)(&value, &value, &radix);
        SELF(add)(&value, &value, &digit);
    }
    return value;
}

static thimble_status read_one(element *out, const uint8_t *bytes, size_t len, bool little)
{
    const element value = value_of(bytes, len, little);
    uint8_t again[SIZE];

    (little ? SELF(from_bytes_reduce_le) : SELF(from_bytes_reduce))(out, bytes, len);
    EXPECT(SAME_BYTES(*out, value));

    const thimble_status status = (little ? SELF(from_bytes_le) : SELF(from_bytes))(out, bytes, len);
    EXPECT(status == (len != SIZE                       ? THIMBLE_ERR_LENGTH
                      : is_below_modulus(bytes, little) ? THIMBLE_OK
                                                        : THIMBLE_ERR_ENCODING));
    (little ? SELF(to_bytes_le) : SELF(to_bytes))(again, out);
    EXPECT(status == THIMBLE_OK ? SAME_BYTES(*out, value) && memcmp(again, bytes, SIZE) == 0 : IS_ZERO(*out));
    return status;
}

static thimble_status trial(input *in)
{
    const uint8_t flags = take_byte(in), *bytes = in->next;
    const bool little = flags & LITTLE;
    const size_t len = in->left, n = len / SIZE + (flags & WRONG_COUNT ? 1 : 0);
    const bool in_place = flags & IN_PLACE && len == n * SIZE;
    element *array = in_place ? copy_of(bytes, len) : allocate(n * SIZE), one;

    (void)read_one(&one, bytes, len, little);

    const thimble_status status = (little ? SELF(from_bytes_array_le) : SELF(from_bytes_array))(
        array, n, in_place ? (const uint8_t *)array : bytes, len);
    if (len != n * SIZE) {
        EXPECT(status == THIMBLE_ERR_LENGTH && is_filled(array, n * SIZE, UNTOUCHED));
        return status;
    }
    for (size_t i = 0; i < n; i++) {
        if (read_one(&one, bytes + i * SIZE, SIZE, little) != THIMBLE_OK) {
            EXPECT(status == THIMBLE_ERR_ENCODING && is_filled(array, len, 0));
            return status;
        }
        EXPECT(status != THIMBLE_OK || SAME_BYTES(array[i], one));
    }
    (little ? SELF(to_bytes_array_le) : SELF(to_bytes_array))((uint8_t *)array, array, n);
    EXPECT(status == THIMBLE_OK && memcmp(array, bytes, len) == 0);
    return status;
}
