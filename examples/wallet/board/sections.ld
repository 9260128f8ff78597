/* The layout on every board. Nothing copies initial values to RAM, so there must be none. */
ENTRY(reset)

SECTIONS {
    .text : {
        KEEP(*(.start))
        *(.text .text.* .rodata .rodata.* .srodata .srodata.*)
    } > FLASH

    .data : { *(.data .data.* .sdata .sdata.*) } > RAM
    ASSERT(SIZEOF(.data) == 0, "this firmware cannot have initialised writable data")

    .bss (NOLOAD) : ALIGN(8) {
        bss_start = .;
        *(.bss .bss.* .sbss .sbss.*)
        bss_end = .;
    } > RAM

    stack_top = ORIGIN(RAM) + LENGTH(RAM);

    /DISCARD/ : { *(.ARM.exidx* .eh_frame) }
}
