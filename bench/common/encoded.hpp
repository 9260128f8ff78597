// Compressed points that lie end to end, and the ways to decode them all.
#pragma once

#include "common/inputs.hpp"

namespace bench
{

inline constexpr uint8_t check_seed[THIMBLE_SEED_BYTES] = {1};

template <class G> struct EncodedPoints {
    using Affine = typename G::Affine;

    size_t n;
    std::vector<uint8_t> bytes;

    explicit EncodedPoints(std::span<const Affine> points) : n(points.size())
    {
        for (const auto &one : compressed<G>(points))
            bytes.insert(bytes.end(), one.begin(), one.end());
    }

    void exact(Affine *out, const thimble_exec &exec) const
    {
        require(G::decode_array(out, nullptr, n, bytes.data(), bytes.size(), THIMBLE_COMPRESSED, &exec));
    }

    void unchecked(Affine *out, const thimble_exec &exec) const
    {
        require(G::decode_array_unchecked(out, nullptr, n, bytes.data(), bytes.size(), THIMBLE_COMPRESSED,
                                          &exec));
    }

    void seeded(Affine *out, const thimble_exec &exec) const
    {
        require(G::decode_array_seeded(out, nullptr, n, bytes.data(), bytes.size(), THIMBLE_COMPRESSED,
                                       check_seed, &exec));
    }
};

} // namespace bench
