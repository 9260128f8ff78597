/* The C library lists its curves when it is compiled. Here they are packages, so each adds its own Fr as the
 * program starts, before any Go runs. */
#include "fp/any_field.h"

typedef struct linked_field {
    void (*describe)(any_field *out);
    const struct linked_field *next;
} linked_field;

void thimble_go_link_field(linked_field *field);
