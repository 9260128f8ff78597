/* Calls bn254's precompiles as an EVM would, to check that e(G + G, H) e([r - 2]G, H) = 1. */
#include <stdio.h>
#include <string.h>

#include <thimble/bn254.h>
#include <thimble/evm.h>

enum { WORD = 32, G1_BYTES = 2 * WORD, PAIR_BYTES = 6 * WORD };

/* Returns false if the call fails, which in an EVM spends all of its gas. */
static bool call(unsigned address, uint8_t *out, const uint8_t *in, size_t in_len)
{
    const thimble_status status = address == 0x06   ? thimble_evm_bn254_add(out, in, in_len)
                                  : address == 0x07 ? thimble_evm_bn254_mul(out, in, in_len)
                                                    : thimble_evm_bn254_pairing(out, in, in_len);

    printf("0x%02x on %zu bytes: %s\n", address, in_len, thimble_status_message(status));
    return status == THIMBLE_OK;
}

static void put_g2_generator(uint8_t *out)
{
    thimble_bn254_g2_affine h;

    thimble_bn254_g2_generator(&h);
    thimble_bn254_fp_to_bytes(out, &h.x.c[1]);
    thimble_bn254_fp_to_bytes(out + WORD, &h.x.c[0]);
    thimble_bn254_fp_to_bytes(out + 2 * WORD, &h.y.c[1]);
    thimble_bn254_fp_to_bytes(out + 3 * WORD, &h.y.c[0]);
}

int main(void)
{
    static const uint8_t g[G1_BYTES] = {[WORD - 1] = 1, [2 * WORD - 1] = 2};
    uint8_t in[2 * G1_BYTES], pairs[2 * PAIR_BYTES], verdict[WORD];
    thimble_bn254_fr k;

    memcpy(in, g, G1_BYTES);
    memcpy(in + G1_BYTES, g, G1_BYTES);
    if (!call(0x06, pairs, in, sizeof in))
        return 1;

    thimble_bn254_fr_from_u64(&k, 2);
    thimble_bn254_fr_neg(&k, &k);
    thimble_bn254_fr_to_bytes(in + G1_BYTES, &k);
    if (!call(0x07, pairs + PAIR_BYTES, in, G1_BYTES + WORD))
        return 1;

    put_g2_generator(pairs + G1_BYTES);
    put_g2_generator(pairs + PAIR_BYTES + G1_BYTES);
    if (!call(0x08, verdict, pairs, sizeof pairs))
        return 1;
    printf("the product is %s\n", verdict[WORD - 1] ? "1" : "not 1");
    return verdict[WORD - 1] ? 0 : 1;
}
