/* Arm's MPS2+ with a Cortex-M33, which starts in the secure state. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 4M
    RAM (rw) : ORIGIN = 0x38000000, LENGTH = 64K
}
