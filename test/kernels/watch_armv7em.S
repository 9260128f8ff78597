/* Plants a different value in each callee-saved register, calls a kernel, and returns the bits that changed. */
#include "asm/asm.h"

#define WATCHED r4, r5, r6, r7, r8, r9, r10, r11
#define PLANTED 0x5ca1ab00

KERNEL_BEGIN(call_and_watch_registers)
    push {r3, WATCHED, lr} /* r3 keeps the stack aligned */
    mov r12, r0
    ldm r1, {r0-r5}
    push {r4, r5}
    .set i, 1
    .irp r, WATCHED
    ldr \r, =PLANTED + i
    .set i, i + 1
    .endr

    blx r12

    add sp, #8
    movs r0, #0
    .set i, 1
    .irp r, WATCHED
    ldr r1, =PLANTED + i
    eor r1, \r
    orr r0, r1
    .set i, i + 1
    .endr
    pop {r3, WATCHED, pc}
    .ltorg
KERNEL_END(call_and_watch_registers)
