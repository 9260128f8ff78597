/* Start-up and semihosting for any Cortex-M. */
    .syntax unified
    .thumb

    .section .start, "a"
    .word stack_top
    .word reset
    .word board_fault /* NMI */
    .word board_fault /* HardFault, which every other fault becomes */

    .text
    .global reset
    .thumb_func
reset:
    bl board_start

    .global board_semihost
    .thumb_func
board_semihost:
    bkpt 0xab
    bx lr
