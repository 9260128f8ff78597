/* Plants a different value in each callee-saved register, calls a kernel, and returns the bits that changed.
 * x18 is among them, as some platforms reserve it. */
#include "asm/asm.h"

#define WATCHED x18, x19, x20, x21, x22, x23, x24, x25, x26, x27, x28, x29, d8, d9, d10, d11, d12, d13, d14, d15
#define PLANTED 0x5ca1ab1e0ddba100
#define FRAME 176

KERNEL_BEGIN(call_and_watch_registers)
    sub sp, sp, #FRAME
    .cfi_def_cfa_offset FRAME
    str x30, [sp]
    .cfi_rel_offset x30, 0
    .set i, 1
    .irp r, WATCHED
    str \r, [sp, #8 * i]
    .cfi_rel_offset \r, 8 * i
    ldr \r, =PLANTED + i
    .set i, i + 1
    .endr

    mov x16, x0
    ldp x4, x5, [x1, #32]
    ldp x2, x3, [x1, #16]
    ldp x0, x1, [x1]
    blr x16

    mov x0, #0
    .set i, 1
    .irp r, WATCHED
    str \r, [sp, #FRAME - 8] /* through memory, to treat both kinds of register alike */
    ldr x1, [sp, #FRAME - 8]
    ldr x2, =PLANTED + i
    eor x1, x1, x2
    orr x0, x0, x1
    ldr \r, [sp, #8 * i]
    .set i, i + 1
    .endr
    ldr x30, [sp]
    add sp, sp, #FRAME
    .cfi_def_cfa_offset 0
    ret
    .ltorg
KERNEL_END(call_and_watch_registers)
