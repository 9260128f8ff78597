/* What the firmware asks of its board. Under QEMU or a debugger, the host answers by semihosting. */
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The firmware, which returns 0 for success. */
int main(void);

void board_print(const char *text);
__attribute__((noreturn)) void board_exit(bool success);

/* A request of Arm's semihosting, which RISC-V shares. */
int board_semihost(int operation, uintptr_t argument);

/* For the start-up code. */
void board_start(void);
void board_fault(void);

/* All that thimble needs of a C library. */
void *memcpy(void *restrict to, const void *restrict from, size_t len);
void *memset(void *to, int value, size_t len);

#endif
