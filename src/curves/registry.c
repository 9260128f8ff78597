/* The curves of this build, for bindings. */
#include "core/words.h"

typedef enum { KIND_OTHER, KIND_PRIME_FIELD, KIND_GROUP } type_kind;

typedef struct {
    char name[16]; /* empty after the last */
    type_kind kind;
    uint32_t size;
    uint32_t encoded_sizes[4]; /* by thimble_encoding */
} type_entry;

enum { MAX_TYPES = 13 };

/* The prime fields are the first types, in the order of their moduli. */
typedef struct {
    char name[32];
    type_entry types[MAX_TYPES];
    uint64_t moduli[2][MAX_WORDS];
} curve_entry;

static const curve_entry curves[] = {
#include <curves/table.h>
};

static const curve_entry *find_curve(const char *name)
{
    for (size_t i = 0; name && i < COUNT_OF(curves); i++) {
        if (strcmp(name, curves[i].name) == 0)
            return &curves[i];
    }
    return NULL;
}

static const type_entry *find_type(const curve_entry *curve, const char *name)
{
    for (size_t i = 0; curve && name && curve->types[i].name[0]; i++) {
        if (strcmp(name, curve->types[i].name) == 0)
            return &curve->types[i];
    }
    return NULL;
}

static const char *list_types(const curve_entry *curve, size_t index, bool groups_only)
{
    for (size_t i = 0; curve && curve->types[i].name[0]; i++) {
        if ((!groups_only || curve->types[i].kind == KIND_GROUP) && index-- == 0)
            return curve->types[i].name;
    }
    return NULL;
}

const char *thimble_curve_name(size_t index)
{
    return index < COUNT_OF(curves) ? curves[index].name : NULL;
}

const char *thimble_curve_group(const char *curve, size_t index)
{
    return list_types(find_curve(curve), index, true);
}

const char *thimble_curve_type(const char *curve, size_t index)
{
    return list_types(find_curve(curve), index, false);
}

size_t thimble_curve_type_size(const char *curve, const char *type)
{
    const type_entry *entry = find_type(find_curve(curve), type);

    return entry ? entry->size : 0;
}

size_t thimble_curve_encoded_size(const char *curve, const char *type, thimble_encoding encoding)
{
    const type_entry *entry = find_type(find_curve(curve), type);

    return entry && (size_t)encoding < COUNT_OF(entry->encoded_sizes) ? entry->encoded_sizes[encoding] : 0;
}

thimble_status thimble_curve_modulus(uint8_t *out, size_t len, const char *curve, const char *field)
{
    const curve_entry *owner = find_curve(curve);
    const type_entry *entry = find_type(owner, field);

    if (out)
        memset(out, 0, len);
    if (!entry || entry->kind != KIND_PRIME_FIELD || (!out && len > 0))
        return THIMBLE_ERR_ARGUMENT;
    if (len != entry->size)
        return THIMBLE_ERR_LENGTH;
    thimble_words_to_bytes(out, owner->moduli[entry != owner->types], len / 8, BIG_ENDIAN_BYTES);
    return THIMBLE_OK;
}
