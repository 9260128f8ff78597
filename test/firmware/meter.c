/* A QEMU plugin that counts the instructions between the markers of test/trace, and sees every call of
 * thimble_hook_yield. Its one option, report=FILE, names a file that gets these lines for each region:
 *
 *   ran COUNT FUNCTION                 for each block of instructions that ran
 *   stretch COUNT FUNCTION FUNCTION    last: the longest run with no yield, and whose yields bound it
 */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "qemu.h"

typedef struct block {
    struct block *next;
    const char *function;
    uint64_t length, runs;
} block;

typedef struct {
    uint64_t length;
    const char *from, *to;
} stretch;

static FILE *report;
static bool inside;
static block *blocks;
static stretch current, longest;

static void on_block(unsigned cpu, void *context)
{
    block *const b = context;

    (void)cpu;
    b->runs++;
    current.length += b->length;
    current.to = b->function;
}

static void on_yield(unsigned cpu, void *context)
{
    (void)cpu, (void)context;
    if (current.length > longest.length)
        longest = current;
    current = (stretch){.from = current.to, .to = current.to};
}

static void on_begin(unsigned cpu, void *context)
{
    (void)cpu, (void)context;
    inside = true;
    current = longest = (stretch){.from = "start", .to = "end"};
    for (block *b = blocks; b; b = b->next)
        b->runs = 0;
}

static void on_end(unsigned cpu, void *context)
{
    if (!inside) /* a marker may span two blocks */
        return;
    inside = false;
    current.to = "end";
    on_yield(cpu, context);
    for (const block *b = blocks; b; b = b->next) {
        if (b->runs > 0)
            fprintf(report, "ran %" PRIu64 " %s\n", b->length * b->runs, b->function);
    }
    fprintf(report, "stretch %" PRIu64 " %s %s\n", longest.length, longest.from, longest.to);
    if (fflush(report) != 0)
        abort();
}

static void on_translation(qemu_id id, qemu_block *translation)
{
    const qemu_instruction *const first = qemu_plugin_tb_get_insn(translation, 0);
    const char *const symbol = qemu_plugin_insn_symbol(first), *const function = symbol ? symbol : "?";
    block *b;

    (void)id;
    if (strcmp(function, "trace_begin") == 0 || strcmp(function, "trace_end") == 0) {
        qemu_plugin_register_vcpu_tb_exec_cb(translation, strcmp(function, "trace_end") ? on_begin : on_end,
                                             QEMU_NO_REGISTERS, NULL);
        return;
    }
    if (strcmp(function, "thimble_hook_yield") == 0)
        qemu_plugin_register_vcpu_tb_exec_cb(translation, on_yield, QEMU_NO_REGISTERS, NULL);

    b = malloc(sizeof *b);
    if (!b)
        abort();
    *b = (block){blocks, function, qemu_plugin_tb_n_insns(translation), 0};
    blocks = b;
    qemu_plugin_register_vcpu_tb_exec_cb(translation, on_block, QEMU_NO_REGISTERS, b);
}

int qemu_plugin_version;

__attribute__((constructor)) static void choose_version(void)
{
    qemu_plugin_version = qemu_plugin_scoreboard_new ? 2 : 1;
}

int qemu_plugin_install(qemu_id id, const void *machine, int argc, char **argv)
{
    static const char OPTION[] = "report=";

    (void)machine;
    if (argc != 1 || strncmp(argv[0], OPTION, strlen(OPTION)) != 0)
        return 1;
    report = fopen(argv[0] + strlen(OPTION), "w");
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    return report ? 0 : 1;
}
