// The worker's operations on BLS signatures, as Ethereum uses them.
#pragma once

#include <thimble/bls.h>

#include <array>

#include "peers/thimble/protocol.hpp"

namespace bench
{

// Each secret key signs its own limbs.
struct Signers {
    using Signature = thimble_bls_min_pk_signature;
    using Encoding = std::array<uint8_t, THIMBLE_BLS_MIN_PK_SIGNATURE_BYTES>;

    std::vector<thimble_bls_secret_key> secrets;
    std::vector<thimble_bls_min_pk_key> keys;
    std::vector<const uint8_t *> messages;
    std::vector<size_t> lengths;
    std::vector<Encoding> signatures;

    explicit Signers(const Request &request) : secrets(request.operand<thimble_bls_secret_key>(0))
    {
        for (size_t i = 0; i < secrets.size(); i++) {
            require(thimble_bls_min_pk_key_from_secret(&keys.emplace_back(), &secrets[i]));
            messages.push_back(reinterpret_cast<const uint8_t *>(&secrets[i]));
            lengths.push_back(sizeof secrets[i]);
            signatures.push_back(sign(i));
        }
    }

    Encoding sign(size_t i) const
    {
        Signature signature;
        Encoding out;
        require(thimble_bls_min_pk_sign(&signature, &secrets[i], messages[i], lengths[i], THIMBLE_BLS_POP,
                                        nullptr, 0));
        require(thimble_bls_min_pk_signature_encode(out.data(), out.size(), &signature, THIMBLE_COMPRESSED));
        return out;
    }

    Signature decode(size_t i) const
    {
        Signature out;
        require(thimble_bls_min_pk_signature_decode(&out, signatures[i].data(), sizeof(Encoding),
                                                    THIMBLE_COMPRESSED));
        return out;
    }
};

inline void serve_bls_sign(const Request &request)
{
    const Signers signers(request);
    serve<Signers::Encoding>(signers.keys.size(), [&](auto *out, size_t i) { *out = signers.sign(i); });
}

inline void serve_bls_verify(const Request &request)
{
    const Signers signers(request);
    serve<uint64_t>(signers.keys.size(), [&](uint64_t *holds, size_t i) {
        const auto signature = signers.decode(i);
        require(thimble_bls_min_pk_verify(&signature, &signers.keys[i], signers.messages[i],
                                          signers.lengths[i], THIMBLE_BLS_POP, nullptr, 0));
        *holds = 1;
    });
}

inline void serve_bls_batch(const Request &request)
{
    const Signers signers(request);
    const uint8_t seed[THIMBLE_SEED_BYTES] = {1};
    serve<uint64_t>(1, [&](uint64_t *holds, size_t) {
        std::vector<Signers::Signature> signatures;
        for (size_t i = 0; i < signers.keys.size(); i++)
            signatures.push_back(signers.decode(i));
        require(thimble_bls_min_pk_batch_verify(
            signatures.data(), signers.keys.data(), signers.messages.data(), signers.lengths.data(),
            signatures.size(), THIMBLE_BLS_POP, nullptr, 0, seed, &request.exec));
        *holds = 1;
    });
}

} // namespace bench
