/* What a circuit holds: a list of nodes, each computed from earlier ones, and constraints on them.
 *
 * A linear combination is a node that refers to others, and is written out in terms of variables only for the
 * constraint system. A running sum therefore takes constant space for each step.
 */
#ifndef THIMBLE_CIRCUIT_GRAPH_H
#define THIMBLE_CIRCUIT_GRAPH_H

#include "circuit/builder.h"
#include "protocols/r1cs/coefficients.h"

/* The kinds of variable, in the order of a witness. */
typedef enum { ROLE_OUTPUT, ROLE_PUBLIC, ROLE_SECRET, ROLE_INTERNAL, ROLES, NO_ROLE = ROLES } node_role;

typedef enum {
    NODE_CONSTANT, /* coefficient number `first` */
    NODE_INPUT,
    NODE_SUM,     /* of the terms [first, first + count) */
    NODE_PRODUCT, /* a b + addend, which are the nodes of three terms from `first` */
    NODE_HINTED   /* one of the outputs of hint number `first` */
} node_kind;

typedef struct {
    uint8_t kind, role;
    bool is_bit;   /* constraints say so */
    uint32_t rank; /* among the variables of its role */
    uint32_t first, count;
} node;

typedef struct {
    uint32_t node, coefficient;
} term;

/* The nodes of A, B and C, and how many nodes there were when it was made. */
typedef struct {
    uint32_t side[3], node_count;
} constraint;

typedef struct {
    const char *name;
    hint_function *solve;
    const void *data;
    uint32_t first_term, in_count;  /* the terms that name its inputs */
    uint32_t first_node, out_count; /* its outputs */
} hint_record;

struct thimble_circuit {
    any_field field;
    thimble_status status;
    const char *message;
    uint32_t tag; /* the upper half of its wires, whose lower half is a node */
    uint32_t role_counts[ROLES];
    size_t most_hint_inputs;
    coefficients coefficients;
    growing nodes, terms, constraints, hints, kept;
};

/* Every circuit starts with these constants. */
enum { ZERO_NODE, ONE_NODE };

static inline node *node_at(const thimble_circuit *c, size_t index)
{
    return (node *)c->nodes.items + index;
}

static inline const term *term_at(const thimble_circuit *c, size_t index)
{
    return (const term *)c->terms.items + index;
}

static inline const constraint *constraint_at(const thimble_circuit *c, size_t index)
{
    return (const constraint *)c->constraints.items + index;
}

static inline const hint_record *hint_at(const thimble_circuit *c, size_t index)
{
    return (const hint_record *)c->hints.items + index;
}

/* Where the value of a node that has a role is in a witness. */
static inline uint32_t variable_of(const thimble_circuit *c, const node *n)
{
    uint32_t variable = 1 + n->rank;

    for (size_t role = 0; role < n->role; role++)
        variable += c->role_counts[role];
    return variable;
}

static inline uint32_t index_of(thimble_wire a)
{
    return (uint32_t)a;
}

/* ---- Adding to a circuit that is not NULL. Each does nothing once it has failed. ---- */

thimble_wire thimble_graph_add_node(thimble_circuit *c, node n);
void thimble_graph_add_term(thimble_circuit *c, thimble_wire a, uint32_t coefficient);
void thimble_graph_add_constraint(thimble_circuit *c, thimble_wire a, thimble_wire b, thimble_wire product);
void thimble_graph_add_hint(thimble_circuit *c, hint_record hint);
uint32_t thimble_graph_add_coefficient(thimble_circuit *c, element value);

#endif
