/* QEMU's RISC-V board. It has only RAM, and starts at its first address. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x80000000, LENGTH = 4M
    RAM (rw) : ORIGIN = 0x80400000, LENGTH = 64K
}
