/* Arm's MPS2 board with a Cortex-M4. Nothing writable is placed, since the program has only a stack. */
ENTRY(reset)
MEMORY { FLASH : ORIGIN = 0, LENGTH = 4M }
SECTIONS {
    .text : { LONG(0x20010000) LONG(reset | 1) *(.text*) *(.rodata*) *(.got*) } >FLASH
    .writable : { *(.data*) *(.bss*) } >FLASH
    /DISCARD/ : { *(.ARM.exidx*) }
}
ASSERT(SIZEOF(.writable) == 0, "nothing would initialise writable data")
