/* SHA-256's compression on the SHA-2 instructions of AArch64, four rounds at a time.
 *
 * Needs: round_constants.
 */
#include <arm_neon.h>

/* Compilers disagree on how one function gets the intrinsics, while every assembler takes this. */
#define SHA2(instruction) ".arch_extension sha2\n\t" instruction

/* The next four words of the schedule, from the last sixteen. */
static uint32x4_t schedule(uint32x4_t w0, uint32x4_t w4, uint32x4_t w8, uint32x4_t w12)
{
    __asm__(SHA2("sha256su0 %0.4s, %1.4s") : "+w"(w0) : "w"(w4));
    __asm__(SHA2("sha256su1 %0.4s, %1.4s, %2.4s") : "+w"(w0) : "w"(w8), "w"(w12));
    return w0;
}

static NOINLINE void compress_natively(uint32_t state[8], const uint8_t *blocks, size_t count)
{
    for (; count > 0; count--, blocks += SHA256_BLOCK_BYTES) {
        uint32x4_t abcd = vld1q_u32(state), efgh = vld1q_u32(state + 4), w[4];

        UNROLL
        for (size_t i = 0; i < 16; i++) {
            w[i % 4] = i < 4 ? vreinterpretq_u32_u8(vrev32q_u8(vld1q_u8(blocks + 16 * i)))
                             : schedule(w[i % 4], w[(i + 1) % 4], w[(i + 2) % 4], w[(i + 3) % 4]);

            const uint32x4_t input = vaddq_u32(w[i % 4], vld1q_u32(round_constants + 4 * i)), before = abcd;
            __asm__(SHA2("sha256h %q0, %q1, %2.4s") : "+w"(abcd) : "w"(efgh), "w"(input));
            __asm__(SHA2("sha256h2 %q0, %q1, %2.4s") : "+w"(efgh) : "w"(before), "w"(input));
        }
        vst1q_u32(state, vaddq_u32(abcd, vld1q_u32(state)));
        vst1q_u32(state + 4, vaddq_u32(efgh, vld1q_u32(state + 4)));
    }
}
