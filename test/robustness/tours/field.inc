/* Fp or Fr. */
typedef SELF_TYPE element;

enum { CALLERS = 8, COUNT = 300 };

typedef struct {
    element array[COUNT];
    uint8_t bytes[COUNT * sizeof(element)];
} state;

static element given[COUNT];

static void prepare(void)
{
    thimble_expander e;

    for (size_t i = 0; i < COUNT; i++) {
        thimble_expander_begin_sha256(&e, (const uint8_t[]){(uint8_t)(i >> 8), (uint8_t)i}, 2);
        SUCCEEDS(SELF(hash_to_field)(&given[i], 1, &e));
    }
}

static void tour_bytes(state *s)
{
    thimble_expander e;
    element r;

    DOES(s->bytes, SELF(to_bytes)(s->bytes, given));
    WORKS(r, SELF(from_bytes)(&r, s->bytes, sizeof r));
    DOES(s->bytes, SELF(to_bytes_le)(s->bytes, given + 1));
    WORKS(r, SELF(from_bytes_le)(&r, s->bytes, sizeof r));
    DOES(s->bytes, SELF(to_bytes_array)(s->bytes, given, COUNT));
    WORKS(s->array, SELF(from_bytes_array)(s->array, COUNT, s->bytes, sizeof s->bytes));
    DOES(s->bytes, SELF(to_bytes_array_le)(s->bytes, given, COUNT));
    WORKS(s->array, SELF(from_bytes_array_le)(s->array, COUNT, s->bytes, sizeof s->bytes));
    DOES(r, SELF(from_bytes_reduce)(&r, s->bytes, sizeof s->bytes));
    DOES(r, SELF(from_bytes_reduce_le)(&r, s->bytes, sizeof s->bytes));
    DOES(r, SELF(from_u64)(&r, 5));
    thimble_expander_begin_sha256(&e, TAG, sizeof TAG);
    WORKS(s->array, SELF(hash_to_field)(s->array, 20, &e));
}

#ifdef IS_fr
static void tour_hints(void)
{
    element parts[2];
    bool signs[2] = {false};

    DOES(parts, SELF(fake_glv_split_vartime)(parts, parts + 1, signs, given));
#if HAS_GLV
    DOES(parts, SELF(glv_lambda)(parts));
    DOES(parts, SELF(glv_split)(parts, signs, given));
#endif
    NOTE(signs);
}
#endif

static void tour(void *memory)
{
    const element *a = given, *b = given + 1;
    state *s = memory;
    element r;

    tour_bytes(s);
    DOES(r, SELF(add)(&r, a, b));
    DOES(r, SELF(sub)(&r, a, b));
    DOES(r, SELF(mul)(&r, a, b));
    DOES(r, SELF(neg)(&r, a));
    DOES(r, SELF(inv)(&r, a));
    DOES(r, SELF(pow)(&r, a, SEED, sizeof SEED));
    DOES(r, SELF(select)(&r, a, b, true));
    DOES(r, SELF(sqr)(&r, a));
    WORKS(r, SELF(sqrt)(&r, &r));
    DOES(s->array, SELF(inv_array)(s->array, given, COUNT));
    ANSWERS(SELF(legendre)(a));
    ANSWERS(SELF(is_square)(a));
    ANSWERS(SELF(is_zero)(a));
    ANSWERS(SELF(is_odd)(a));
    ANSWERS(SELF(equal)(a, b));
#ifdef IS_fr
    tour_hints();
#endif
}
