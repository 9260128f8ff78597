/* How ELF, Mach-O and COFF spell a kernel: symbols, sections, unwinding, landing pads and hardening notes. */
#ifndef THIMBLE_ASM_ASM_H
#define THIMBLE_ASM_ASM_H

/* clang-format off */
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

/* Each format defines:
 *     SYMBOL(name)        a name of C, as the linker knows it
 *     HIDDEN(name)        says that the library does not export this symbol
 *     KERNEL_BEGIN(name)  starts a function that other files call
 *     PART_BEGIN(name)    starts one that only the kernel before it calls, in the same section
 *     KERNEL_END(name)    ends either
 *     PAGE(name), PAGE_OFFSET(name)  the two parts of an address, on AArch64 */
#if defined(__APPLE__)

#define UNDERSCORED(name) _##name
#define SYMBOL(name) UNDERSCORED(name)
#define HIDDEN(name)
#define PAGE(name) SYMBOL(name)@PAGE
#define PAGE_OFFSET(name) SYMBOL(name)@PAGEOFF

/* A macro of the assembler has lines. On AArch64 a semicolon would start a comment. */
.macro part_begin symbol
    .p2align KERNEL_ALIGNMENT
\symbol:
    .cfi_startproc
.endm

.macro kernel_begin symbol
    .globl \symbol
    .private_extern \symbol
    part_begin \symbol
    LANDING_PAD
.endm

#define KERNEL_BEGIN(name) kernel_begin SYMBOL(name)
#define PART_BEGIN(name) part_begin SYMBOL(name)
#define KERNEL_END(name) .cfi_endproc

    .text
    .subsections_via_symbols

#elif defined(_WIN32)

#define SYMBOL(name) name
#define HIDDEN(name)

#define PART_BEGIN(name)                    \
    .p2align KERNEL_ALIGNMENT;              \
    .seh_proc name;                         \
    name:

#define KERNEL_BEGIN(name)                  \
    .globl name;                            \
    .def name; .scl 2; .type 32; .endef;    \
    PART_BEGIN(name)                        \
    LANDING_PAD

#define KERNEL_END(name) .seh_endproc

    .text

#else

#define SYMBOL(name) name
#define HIDDEN(name) .hidden name
#define PAGE(name) name
#define PAGE_OFFSET(name) :lo12:name

#define KERNEL_BEGIN(name)                  \
    .section .text.name, "ax", %progbits;   \
    .globl name;                            \
    .hidden name;                           \
    .type name, %function;                  \
    .p2align KERNEL_ALIGNMENT;              \
    name:                                   \
    .cfi_startproc;                         \
    LANDING_PAD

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

#endif

/* The notes of a frame on x86-64. Each follows its instruction, but for PROBE: Windows grows a stack only
 * if its pages are touched in order, so that comes first. */
#if defined(_WIN32)
#define PUSHED(register) .seh_pushreg register
#define PROBE(depth) testb %al, -depth(%rsp)
#define RESERVED(bytes) .seh_stackalloc bytes
#define FRAME_READY .seh_endprologue
#define RELEASED(bytes)
#define POPPED(register)
#elif defined(__x86_64__)
#define PUSHED(register) .cfi_adjust_cfa_offset 8; .cfi_rel_offset register, 0
#define PROBE(depth)
#define RESERVED(bytes) .cfi_adjust_cfa_offset bytes
#define FRAME_READY
#define RELEASED(bytes) .cfi_adjust_cfa_offset -bytes
#define POPPED(register) .cfi_adjust_cfa_offset -8; .cfi_restore register
#endif

#ifndef __arm__
    /* One byte, whose lowest bit is clear while the C twins are selected (core/backend.h). */
    HIDDEN(thimble_backend_flags)
#endif
/* clang-format on */

#endif
