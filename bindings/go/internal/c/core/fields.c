// clang-format off
//go:build !thimble_system
// clang-format on

#include "fields.h"

static const linked_field *fields;

void thimble_go_link_field(linked_field *field)
{
    field->next = fields;
    fields = field;
}

bool thimble_any_field_find(any_field *out, const char *curve)
{
    for (const linked_field *field = fields; curve && field; field = field->next) {
        field->describe(out);
        if (strcmp(out->curve, curve) == 0)
            return true;
    }
    return false;
}
