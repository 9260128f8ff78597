/* An element of GT from bytes. */
typedef SELF_TYPE gt;

static void prepare(void)
{
    OF_CURVE(g1_affine) p;
    OF_CURVE(g2_affine) q;
    uint8_t bytes[sizeof(gt)];
    gt samples[2];

    OF_CURVE(g1_generator)(&p);
    OF_CURVE(g2_generator)(&q);
    OF_CURVE(pairing)(&samples[0], &p, &q);
    SELF(identity)(&samples[1]);
    for (uint8_t encoding = 0; encoding <= THIMBLE_UNCOMPRESSED; encoding++) {
        for (size_t i = 0; i < COUNT_OF(samples); i++) {
            SUCCEEDS(SELF(encode)(bytes, SELF(encoded_size)(encoding), &samples[i], encoding));
            APPEND_BYTES(encoding);
            append(bytes, SELF(encoded_size)(encoding));
            sow();
        }
    }
}

/* By plain products, since _pow assumes what is to be shown. */
static bool has_order_r(const gt *a)
{
    uint8_t r[sizeof(OF_CURVE(fr))];
    gt power;

    SUCCEEDS(thimble_curve_modulus(r, sizeof r, CURVE_STRING, "fr"));
    SELF(identity)(&power);
    for (size_t bit = 0; bit < 8 * sizeof r; bit++) {
        SELF(mul)(&power, &power, &power);
        if (r[bit / 8] << bit % 8 & 0x80)
            SELF(mul)(&power, &power, a);
    }
    return SELF(is_identity)(&power);
}

static thimble_status trial(input *in)
{
    const thimble_encoding encoding = take_encoding(in);
    const size_t size = SELF(encoded_size)(encoding);
    uint8_t bytes[sizeof(gt)];
    gt a;

    const thimble_status status = SELF(decode)(&a, in->next, in->left, encoding);
    if (size == 0)
        EXPECT(status ==
               (encoding > THIMBLE_ARK_UNCOMPRESSED ? THIMBLE_ERR_ARGUMENT : THIMBLE_ERR_UNSUPPORTED));
    else
        EXPECT((status == THIMBLE_ERR_LENGTH) == (in->left != size));
    if (status == THIMBLE_OK) {
        EXPECT(has_order_r(&a));
        EXPECT(SELF(encode)(bytes, size, &a, encoding) == THIMBLE_OK && memcmp(bytes, in->next, size) == 0);
    } else {
        EXPECT(IS_ZERO(a));
    }
    return status;
}
