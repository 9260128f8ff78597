/* Plants a different value in each callee-saved register, calls a kernel, and returns the bits that changed. */
#include "asm/asm.h"

#define WATCHED rbx, rbp, r12, r13, r14, r15
#define PLANTED 0x5ca1ab1e0ddba110

KERNEL_BEGIN(call_and_watch_registers)
    .set i, 0
    .irp r, WATCHED
    push %\r
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset %\r, 0
    movabs $PLANTED + i, %\r
    .set i, i + 1
    .endr
    push %rax /* aligns the stack */
    .cfi_adjust_cfa_offset 8

    mov %rdi, %r11
    mov %rsi, %rax
    .set i, 0
    .irp r, rdi, rsi, rdx, rcx, r8, r9
    mov 8 * i(%rax), %\r
    .set i, i + 1
    .endr
    call *%r11

    xor %eax, %eax
    .set i, 0
    .irp r, WATCHED
    movabs $PLANTED + i, %rcx
    xor %\r, %rcx
    or %rcx, %rax
    mov 48 - 8 * i(%rsp), %\r
    .set i, i + 1
    .endr
    add $56, %rsp
    .cfi_adjust_cfa_offset -56
    ret
KERNEL_END(call_and_watch_registers)
