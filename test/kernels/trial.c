#include "trial.h"

#include <ctype.h>
#include <string.h>

#include "draw.h"

/* Operands hold one number or two. These are numbered in order, from the first output or the first input. */
enum { MAX_NUMBERS = 2 * MAX_OPERANDS };

typedef struct {
    char kind; /* the letter of kernels.h, in lower case */
    bool is_output;
    size_t numbers;
    size_t size; /* of one number, in elements */
} operand;

static size_t operand_count(const kernel *k)
{
    return strlen(k->outputs) + strlen(k->inputs);
}

static operand operand_of(const kernel *k, size_t i)
{
    const size_t outputs = strlen(k->outputs);
    const int letter = i < outputs ? k->outputs[i] : k->inputs[i - outputs];
    const char kind = (char)tolower(letter);

    return (operand){kind, i < outputs, isupper(letter) ? 2 : 1, strchr("wqc", kind) ? 2 : 1};
}

static mpz_srcptr bound_of(operand o, const modulus *m)
{
    return o.kind == 'e' ? m->p : o.kind == 'n' ? m->radix : o.kind == 'q' ? m->two_products : m->p_radix;
}

static bool is_allowed(const aliasing *a, const kernel *k)
{
    for (size_t i = 0; i < operand_count(k); i++) {
        const size_t owner = a->owner[i];
        const operand x = operand_of(k, i), y = operand_of(k, owner);

        if (owner != i &&
            (a->owner[owner] != owner || x.is_output || x.numbers != y.numbers || x.size != y.size))
            return false;
    }
    return true;
}

size_t allowed_aliasings(aliasing out[MAX_ALIASINGS], const kernel *k)
{
    aliasing a = {{0}};
    size_t count = 0, i;

    /* Count through every list of owners, with digit i in base i + 1. */
    do {
        if (is_allowed(&a, k))
            out[count++] = a;
        for (i = 0; i < operand_count(k) && a.owner[i]++ == i; i++)
            a.owner[i] = 0;
    } while (i < operand_count(k));
    return count;
}

static void put(uint64_t *words, size_t count, const mpz_t x)
{
    memset(words, 0, 8 * count);
    mpz_export(words, NULL, -1, 8, 0, 0, x);
}

static void get(mpz_t x, const uint64_t *words, size_t count)
{
    mpz_import(x, count, -1, 8, 0, 0, words);
}

/* One number of an operand: where it is, and what it may be. */
typedef struct {
    uint64_t *words;
    size_t count;
    operand operand;
} place;

typedef struct {
    uint64_t *arguments[MAX_ARGUMENTS];
    place outputs[MAX_NUMBERS], inputs[MAX_NUMBERS];
    size_t output_count, input_count;
    mpz_t expected[MAX_NUMBERS], given[MAX_NUMBERS], scratch;
} call;

static void lay_out(call *c, const trial *t)
{
    const kernel *k = &kernels[t->id];

    for (size_t i = 0; i < operand_count(k); i++) {
        const operand o = operand_of(k, i);
        const size_t count = o.size * t->modulus->limbs;

        c->arguments[i] = guarded_words(t->aliasing.owner[i], o.numbers * count, t->guard);
        for (size_t j = 0; j < o.numbers; j++) {
            place *const next = o.is_output ? &c->outputs[c->output_count++] : &c->inputs[c->input_count++];

            *next = (place){c->arguments[i] + j * count, count, o};
        }
    }
}

/* The last argument: p, then -1/p mod 2^64, and for some kernels c, (c - 1)/2 and (c + 1)/2. */
static void write_modulus(call *c, const trial *t)
{
    const size_t n = t->modulus->limbs;
    const bool has_c = kernel_takes_c(t->id);
    uint64_t *const m = guarded_words(MAX_OPERANDS, n + (has_c ? 4 : 1), t->guard);

    if (has_c) {
        m[n + 1] = t->modulus->c;
        m[n + 2] = t->modulus->c / 2;
        m[n + 3] = m[n + 2] + 1;
    }
    put(m, n, t->modulus->p);
    m[n] = negated_inverse(m[0]);
    c->arguments[operand_count(&kernels[t->id])] = m;
}

static void write_inputs(call *c, const trial *t)
{
    /* The narrower kinds go last, so that memory that two kinds share suits both. */
    for (size_t turn = 0; turn < 2 * c->input_count; turn++) {
        const size_t i = c->input_count - 1 - turn % c->input_count;
        const place in = c->inputs[i];
        const mpz_srcptr bound = bound_of(in.operand, t->modulus);

        if ((strchr("eq", in.operand.kind) != NULL) != (turn >= c->input_count))
            continue;
        if (t->largest)
            mpz_sub_ui(c->given[i], bound, 1);
        else
            draw_operand(c->given[i], bound, c->given[(i + in.operand.numbers) % c->input_count], t->modulus);
        put(in.words, in.count, c->given[i]);
    }
    for (size_t i = 0; i < c->input_count; i++)
        get(c->given[i], c->inputs[i].words, c->inputs[i].count);
}

static const char *check_outputs(call *c, const modulus *m)
{
    for (size_t i = 0; i < c->output_count; i++) {
        const place out = c->outputs[i];
        const mpz_srcptr bound = bound_of(out.operand, m);

        get(c->scratch, out.words, out.count);
        if (mpz_cmp(c->scratch, bound) >= 0)
            return "gave a result that is out of range";
        if (!mpz_congruent_p(c->scratch, c->expected[i], out.operand.kind == 'c' ? m->p : bound))
            return "gave a wrong result";
    }
    return NULL;
}

static const char *check_inputs(call *c)
{
    for (size_t i = 0; i < c->input_count; i++) {
        bool is_an_output = false;

        for (size_t j = 0; j < c->output_count; j++)
            is_an_output |= c->outputs[j].words == c->inputs[i].words;
        get(c->scratch, c->inputs[i].words, c->inputs[i].count);
        if (!is_an_output && mpz_cmp(c->scratch, c->given[i]) != 0)
            return "changed an input";
    }
    return NULL;
}

static void describe(call *c, const trial *t, const char *fault)
{
    const kernel *k = &kernels[t->id];

    fprintf(stderr, "%s, %zu limbs, %u spare bits: %s %s\n  operands in buffers", t->subject->implementation,
            t->subject->limbs, t->subject->spare_bits, k->name, fault);
    for (size_t i = 0; i < operand_count(k); i++)
        fprintf(stderr, " %zu", t->aliasing.owner[i]);
    gmp_fprintf(stderr, "\n  p        %#Zx\n", t->modulus->p);
    for (size_t i = 0; i < c->input_count; i++)
        gmp_fprintf(stderr, "  input    %#Zx\n", c->given[i]);
    for (size_t i = 0; i < c->output_count; i++) {
        get(c->scratch, c->outputs[i].words, c->outputs[i].count);
        mpz_mod(c->expected[i], c->expected[i], bound_of(c->outputs[i].operand, t->modulus));
        gmp_fprintf(stderr, "  output   %#Zx\n  expected %#Zx\n", c->scratch, c->expected[i]);
    }
}

bool trial_passes(const trial *t)
{
    call c = {0};

    mpz_init(c.scratch);
    for (size_t i = 0; i < MAX_NUMBERS; i++)
        mpz_inits(c.expected[i], c.given[i], NULL);

    lay_out(&c, t);
    write_modulus(&c, t);
    write_inputs(&c, t);
    kernels[t->id].model(c.expected, c.given, t->modulus);

    const char *fault = t->subject->run(t->id, c.arguments);
    if (!fault)
        fault = check_outputs(&c, t->modulus);
    if (!fault)
        fault = check_inputs(&c);
    if (fault)
        describe(&c, t, fault);

    mpz_clear(c.scratch);
    for (size_t i = 0; i < MAX_NUMBERS; i++)
        mpz_clears(c.expected[i], c.given[i], NULL);
    return !fault;
}
