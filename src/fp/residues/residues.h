/* Elements of Fp as residues, spread over the lanes of a few vectors (docs/residues.md). Constant time.
 *
 * Needs: fp.h; RESIDUES_NAME(name); RESIDUES_SIZE, the moduli in a base; RESIDUES_STACK, the most that a
 * kernel takes; and RESIDUES_KERNELS(X), which applies X to each kernel's name.
 */
#ifndef THIMBLE_FP_RESIDUES_RESIDUES_H
#define THIMBLE_FP_RESIDUES_RESIDUES_H

#include "fp/residues/choices.h"
#include "fp/residues/engine.h"
#include "fp/residues/table.h"

#define ENGINE_NAME(NAME, name) NAME(name##_on_residues)

/* Only kernels make these, and the generator proves that each keeps the bounds that the others rely on. An
 * element has many forms, so it has to leave before it is compared. All zeros is a form of zero. */
typedef struct {
    ALIGNED(RESIDUES_ALIGNMENT) uint64_t base[2][CEIL_DIV(RESIDUES_SIZE, VECTOR_LANES) * VECTOR_LANES];
} residues;

#define RESIDUES_TABLE RESIDUES_NAME(table)
extern const residues RESIDUES_TABLE[];
#define RESIDUES_ONE RESIDUES_TABLE[ROW_SPREAD + RESIDUES_SIZE]

/* A kernel computes one formula of tools/thimble_gen/residues/formulas.py: r and s from a and b, as far as it
 * has those. An output may be the same memory as an input of its own type. */
typedef KERNEL_ABI void residues_kernel(void *r, const void *a, const void *b, void *s);
#define DECLARE_KERNEL(name) residues_kernel RESIDUES_NAME(name), RESIDUES_NAME(name##_twin);
RESIDUES_KERNELS(DECLARE_KERNEL)

/* The two give the same bits, so the back end may change at any moment. */
#if !defined(THIMBLE_HAS_RESIDUE_TWIN)
#define ASSEMBLY_OR_TWIN(assembly, twin) assembly
#elif !defined(THIMBLE_HAS_IFMA)
#define ASSEMBLY_OR_TWIN(assembly, twin) twin
#else
#define ASSEMBLY_OR_TWIN(assembly, twin) (thimble_lanes_engine() == ENGINE_IFMA ? (assembly) : (twin))
#endif

#define KERNEL(name) KERNEL_NAMED(name)
#define KERNEL_NAMED(name) ASSEMBLY_OR_TWIN(RESIDUES_NAME(name), RESIDUES_NAME(name##_twin))
#define CHOICE(name) ASSEMBLY_OR_TWIN(thimble_residues_##name, thimble_residues_##name##_twin)

/* n elements from the stored form, which may be any words, and back to it. */
#define residues_enter RESIDUES_NAME(enter_array)
#define residues_leave RESIDUES_NAME(leave_array)
void residues_enter(residues *r, const fp *a, size_t n);
void residues_leave(fp *r, const residues *a, size_t n);

/* r = mask ? b : a, on objects of this size. */
static inline void residues_select(void *r, const void *a, const void *b, ct_mask mask, size_t size)
{
    CHOICE(select)(r, a, b, &mask, size / (sizeof mask * SELECT_WORDS));
}

/* r = entry `index` of a table, or zeros if it has none such. An entry is a multiple of three elements. */
static inline void residues_lookup(void *r, const void *table, size_t entries, uint64_t index, size_t size)
{
    for (size_t done = 0; done < size; done += sizeof(uint64_t) * LOOKUP_WORDS)
        CHOICE(lookup)((uint8_t *)r + done, (const uint8_t *)table + done, &index, entries, size);
}

/* Defines name(), which wipes what kernels leave behind, when their callers have `bytes` of their own. */
#define DEFINE_ENGINE_WIPER(name, bytes)                                       \
    DEFINE_STACK_WIPER(static, name##_stack, RESIDUES_STACK + 4096 + (bytes)); \
    static ALWAYS_INLINE void name(void)                                       \
    {                                                                          \
        CHOICE(clear_registers)();                                             \
        WIPE_STACK_WITH(name##_stack);                                         \
    }

#endif
