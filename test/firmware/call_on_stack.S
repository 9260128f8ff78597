/* thimble_status call_on_stack(thimble_status (*step)(void), void *top)
 *
 * Clears the registers first: a step saves them on its stack, which must not depend on what ran before. */
    .text
    .global call_on_stack

#ifdef __riscv

#define SAVED ra, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11

    .macro each_saved access
    .set .Loffset, 0
    .irp register, SAVED
    \access \register, .Loffset(sp)
    .set .Loffset, .Loffset + 4
    .endr
    .endm

call_on_stack:
    addi sp, sp, -64
    each_saved sw
    .irp register, SAVED, a2, a3, a4, a5, a6, a7, t0, t1, t2, t3, t4, t5, t6
    li \register, 0
    .endr
    mv s0, sp
    mv sp, a1
    jalr a0
    mv sp, s0
    each_saved lw
    addi sp, sp, 64
    ret

#else

    .syntax unified
    .thumb
    .thumb_func
call_on_stack:
    push {r4-r7, lr}
    mov r4, r8
    mov r5, r10
    mov r6, r11
    push {r4-r6}
    movs r2, #0
    .irp register, r3, r5, r6, r7, r8, r10, r11, r12
    mov \register, r2
    .endr
    mov r4, sp
    mov sp, r1
    blx r0
    mov sp, r4
    pop {r4-r6}
    mov r8, r4
    mov r10, r5
    mov r11, r6
    pop {r4-r7, pc}

#endif
