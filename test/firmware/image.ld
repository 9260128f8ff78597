/* Sets the steps apart from what they call, so that the size of .library is what firmware would pay. */
SECTIONS {
    .steps : { */test/firmware/*(.text .text.* .rodata .rodata.* .srodata .srodata.*) }
    .library : { *(.text .text.* .rodata .rodata.* .srodata .srodata.*) }
    .bss : ALIGN(4096) { *(.bss .bss.* .sbss .sbss.*) }
    /DISCARD/ : { *(.ARM.exidx* .eh_frame) }
}
