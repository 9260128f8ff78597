/* How an object file spells a kernel: symbols, sections, landing pads and hardening notes. ELF only. */
#ifndef THIMBLE_ASM_ASM_H
#define THIMBLE_ASM_ASM_H

/* clang-format off */
#define SYMBOL(name) name

#ifdef __arm__
#if !defined(__thumb2__) || !defined(__ARM_FEATURE_DSP) || defined(__ARMEB__)
#error the armv7em kernels need Thumb-2 with the DSP extension, on a little-endian core
#endif
    .syntax unified
    .thumb
    .cfi_sections .debug_frame /* which takes no flash */
#define KERNEL_ALIGNMENT 2
#else
#define KERNEL_ALIGNMENT 5
    /* One byte, whose lowest bit is clear while the C twins are selected (core/backend.h). */
    .hidden thimble_backend_flags
#endif

#if defined(__x86_64__) && defined(__CET__)
#define LANDING_PAD endbr64
#define FEATURE_PROPERTY 0xc0000002 /* GNU_PROPERTY_X86_FEATURE_1_AND */
#define FEATURE_BITS __CET__
#elif defined(__arm__) && defined(__ARM_FEATURE_BTI_DEFAULT)
#define LANDING_PAD bti
#elif defined(__aarch64__) && (defined(__ARM_FEATURE_BTI_DEFAULT) || defined(__ARM_FEATURE_PAC_DEFAULT))
#define LANDING_PAD hint 34 /* bti c, spelt so that any assembler takes it */
#define FEATURE_PROPERTY 0xc0000000 /* GNU_PROPERTY_AARCH64_FEATURE_1_AND */
#define FEATURE_BITS 3 /* BTI, and PAC: a return address never leaves x30, so none needs signing */
#else
#define LANDING_PAD
#endif

#ifdef __aarch64__
#define PAGE(name) SYMBOL(name)
#define PAGE_OFFSET(name) :lo12:SYMBOL(name)
#endif

#define KERNEL_BEGIN(name)                  \
    .section .text.name, "ax", %progbits;   \
    .globl name;                            \
    .hidden name;                           \
    .type name, %function;                  \
    .p2align KERNEL_ALIGNMENT;              \
    name:                                   \
    .cfi_startproc;                         \
    LANDING_PAD

/* What only the kernel before it calls, in the same section. */
#define PART_BEGIN(name)                    \
    .type name, %function;                  \
    .p2align KERNEL_ALIGNMENT;              \
    name:                                   \
    .cfi_startproc

#define KERNEL_END(name)                    \
    .cfi_endproc;                           \
    .size name, . - name

    /* Without these notes the linker would drop the protection from the whole program. */
    .section .note.GNU-stack, "", %progbits
#ifdef FEATURE_PROPERTY
    .section .note.gnu.property, "a", %note
    .p2align 3
    .long 4, 16, 5 /* name size, description size, NT_GNU_PROPERTY_TYPE_0 */
    .asciz "GNU"
    .long FEATURE_PROPERTY, 4, FEATURE_BITS, 0
#endif
/* clang-format on */

#endif
