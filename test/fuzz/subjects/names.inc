/* Any strings as the names of a curve, a type and a back end. Only those that the library lists mean
 * anything. */

static void prepare(void)
{
    static const char names[] = CURVE_STRING "\0" TYPE_STRING;

    APPEND_BYTES(sizeof(SELF_TYPE));
    append(names, sizeof names);
    sow();
    APPEND_BYTES(0);
    append("portable", 8);
    sow();
}

static const char *take_string(input *in)
{
    const uint8_t *end = memchr(in->next, 0, in->left);
    const size_t size = (end ? (size_t)(end - in->next) : in->left) + 1;
    char *string = allocate(size);

    take_bytes(string, size, in);
    return string;
}

static thimble_status trial(input *in)
{
    const size_t len = take_byte(in);
    const char *curve = take_string(in), *type = take_string(in), *backend = thimble_backend();
    uint8_t *modulus = allocate(len);
    bool is_curve = false, is_type = false;

    const bool is_selected = thimble_backend_select(curve) == THIMBLE_OK;
    EXPECT(strcmp(thimble_backend(), is_selected ? curve : backend) == 0);
    SUCCEEDS(thimble_backend_select(backend));

    for (size_t i = 0; thimble_curve_name(i); i++)
        is_curve |= strcmp(thimble_curve_name(i), curve) == 0;
    for (size_t i = 0; thimble_curve_type(curve, i); i++)
        is_type |= strcmp(thimble_curve_type(curve, i), type) == 0;
    EXPECT((thimble_curve_group(curve, 0) != NULL) == is_curve && (is_curve || !is_type));
    EXPECT((thimble_curve_type_size(curve, type) > 0) == is_type);
    EXPECT(is_type || thimble_curve_encoded_size(curve, type, THIMBLE_COMPRESSED) == 0);

    const bool is_field = is_type && (strcmp(type, "fp") == 0 || strcmp(type, "fr") == 0);
    const thimble_status status = thimble_curve_modulus(modulus, len, curve, type);
    EXPECT(status == (!is_field                                     ? THIMBLE_ERR_ARGUMENT
                      : len != thimble_curve_type_size(curve, type) ? THIMBLE_ERR_LENGTH
                                                                    : THIMBLE_OK));
    EXPECT(status == THIMBLE_OK ? modulus[len - 1] & 1 : is_filled(modulus, len, 0));
    return status;
}
