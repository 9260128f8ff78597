/* Start-up and semihosting for RV32, in machine mode. */
    .option arch, +zicsr

    .section .start, "ax"
    .global reset
reset:
    la sp, stack_top
    la t0, board_fault
    csrw mtvec, t0
    j board_start

    .text
    .global board_semihost
    .balign 16 /* the host knows a request by these three instructions, which must share a page */
board_semihost:
    slli zero, zero, 0x1f
    ebreak
    srai zero, zero, 7
    ret
