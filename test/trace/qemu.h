/* As much of QEMU's plugin interface as plugin.c uses. Debian packages no header for it. */
#ifndef THIMBLE_TEST_TRACE_QEMU_H
#define THIMBLE_TEST_TRACE_QEMU_H

#include <stddef.h>
#include <stdint.h>

typedef uint64_t qemu_id;
typedef struct qemu_block qemu_block;
typedef struct qemu_instruction qemu_instruction;

enum { QEMU_NO_REGISTERS = 0, QEMU_LOADS_AND_STORES = 3 };

size_t qemu_plugin_tb_n_insns(const qemu_block *block);
qemu_instruction *qemu_plugin_tb_get_insn(const qemu_block *block, size_t index);
uint64_t qemu_plugin_insn_vaddr(const qemu_instruction *instruction);
const char *qemu_plugin_insn_symbol(const qemu_instruction *instruction);

void qemu_plugin_register_vcpu_tb_trans_cb(qemu_id id, void (*translated)(qemu_id, qemu_block *));
void qemu_plugin_register_vcpu_tb_exec_cb(qemu_block *block, void (*entered)(unsigned cpu, void *context),
                                          int registers, void *context);
void qemu_plugin_register_vcpu_mem_cb(qemu_instruction *instruction,
                                      void (*accessed)(unsigned cpu, uint32_t kind, uint64_t address,
                                                       void *context),
                                      int registers, int accesses, void *context);

/* Only from QEMU 9.0, which wants version 2 of the interface. The functions above are the same in it. */
__attribute__((weak)) void *qemu_plugin_scoreboard_new(size_t size);

/* What a plugin defines. */
extern int qemu_plugin_version;
int qemu_plugin_install(qemu_id id, const void *machine, int argc, char **argv);

#endif
