/* A QEMU plugin that traces the addresses of instructions and data, in a guest with one thread. A region is
 * what runs between the functions of markers.h, and regions are numbered from 0. Each option names a file to
 * write:
 *
 *   summary=FILE  for each region: its number, its count of instructions, and a digest of its trace
 *   code=FILE     for each instruction that a region runs: the region, and the address; a few come twice
 *   events=FILE   the trace itself, of the region that region=N names
 *
 * An instruction whose condition fails counts as run. tracing.py builds and drives this. */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "qemu.h"

/* Instructions that run one after another. */
typedef struct {
    const char *function;
    uint64_t listed; /* regions below this number have had it written to `code` */
    size_t count;
    uint64_t addresses[];
} block;

static FILE *summary, *code, *events;
static uint64_t wanted_region;

static bool inside, logging;
static uint64_t region, instructions, digest;

/* A bijection of the digest, so traces that differ in one word never collide. */
static void absorb(uint64_t word)
{
    digest = (digest ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    digest ^= digest >> 32;
}

static void on_begin(unsigned cpu, void *context)
{
    (void)cpu, (void)context;
    inside = true;
    logging = events && region == wanted_region;
    instructions = digest = 0;
}

static void on_end(unsigned cpu, void *context)
{
    (void)cpu, (void)context;
    if (!inside)
        return;
    if (summary)
        fprintf(summary, "%" PRIu64 " %" PRIu64 " %016" PRIx64 "\n", region, instructions, digest);
    if (fflush(NULL) != 0) /* a guest may end without QEMU's running exit handlers */
        abort();
    inside = false;
    region++;
}

static void on_block(unsigned cpu, void *context)
{
    block *const b = context;

    (void)cpu;
    if (!inside)
        return;
    instructions += b->count;
    absorb(b->addresses[0] ^ (uint64_t)b->count << 52);
    if (logging)
        fprintf(events, "%zu instructions from %#" PRIx64 " in %s\n", b->count, b->addresses[0], b->function);
    if (code && b->listed <= region) {
        b->listed = region + 1;
        for (size_t i = 0; i < b->count; i++)
            fprintf(code, "%" PRIu64 " %" PRIx64 "\n", region, b->addresses[i]);
    }
}

/* The instruction's own address is absorbed too, since a condition can choose which of two makes an access.
 */
static void on_access(unsigned cpu, uint32_t kind, uint64_t address, void *context)
{
    const uint64_t *const instruction = context;

    (void)cpu, (void)kind;
    if (!inside)
        return;
    absorb(address ^ *instruction << 40);
    if (logging)
        fprintf(events, "access to %#" PRIx64 " by %#" PRIx64 "\n", address, *instruction);
}

/* The block is never freed, since QEMU may run its translation until the end. */
static void instrument(qemu_block *translation, const char *function)
{
    const size_t count = qemu_plugin_tb_n_insns(translation);
    block *const b = malloc(sizeof *b + count * sizeof *b->addresses);

    if (!b)
        abort();
    *b = (block){.function = function, .count = count};
    qemu_plugin_register_vcpu_tb_exec_cb(translation, on_block, QEMU_NO_REGISTERS, b);
    for (size_t i = 0; i < count; i++) {
        qemu_instruction *const instruction = qemu_plugin_tb_get_insn(translation, i);

        b->addresses[i] = qemu_plugin_insn_vaddr(instruction);
        qemu_plugin_register_vcpu_mem_cb(instruction, on_access, QEMU_NO_REGISTERS, QEMU_LOADS_AND_STORES,
                                         &b->addresses[i]);
    }
}

static void on_translation(qemu_id id, qemu_block *translation)
{
    const char *const symbol = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(translation, 0));
    const char *const function = symbol ? symbol : "?";

    (void)id;
    if (strcmp(function, "trace_begin") == 0)
        qemu_plugin_register_vcpu_tb_exec_cb(translation, on_begin, QEMU_NO_REGISTERS, NULL);
    else if (strcmp(function, "trace_end") == 0)
        qemu_plugin_register_vcpu_tb_exec_cb(translation, on_end, QEMU_NO_REGISTERS, NULL);
    else
        instrument(translation, function);
}

static bool opens(FILE **file, const char *prefix, const char *option)
{
    return strncmp(option, prefix, strlen(prefix)) == 0 && (*file = fopen(option + strlen(prefix), "w"));
}

int qemu_plugin_version;

__attribute__((constructor)) static void choose_version(void)
{
    qemu_plugin_version = qemu_plugin_scoreboard_new ? 2 : 1;
}

int qemu_plugin_install(qemu_id id, const void *machine, int argc, char **argv)
{
    (void)machine;
    for (int i = 0; i < argc; i++) {
        if (strncmp(argv[i], "region=", strlen("region=")) == 0) {
            wanted_region = strtoull(argv[i] + strlen("region="), NULL, 10);
        } else if (!opens(&summary, "summary=", argv[i]) && !opens(&code, "code=", argv[i]) &&
                   !opens(&events, "events=", argv[i])) {
            fprintf(stderr, "%s: no such option, or the file cannot be written\n", argv[i]);
            return 1;
        }
    }
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    return 0;
}
