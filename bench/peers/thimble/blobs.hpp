// The worker's operations on Ethereum's blobs.
#pragma once

#include <thimble/bls12_381.h>
#include <thimble/eth_kzg.h>

#include <array>
#include <memory>

#include "peers/thimble/protocol.hpp"

namespace bench
{

// The operands, with the setup loaded and given its tables.
struct BlobWork {
    using Setup = std::shared_ptr<thimble_eth_kzg>;
    using Point = std::array<uint8_t, THIMBLE_ETH_KZG_POINT_BYTES>;

    const thimble_exec *exec;
    std::vector<char> text;
    std::vector<uint8_t> blob;
    Setup setup;

    explicit BlobWork(const Request &request)
        : exec(&request.exec), text(request.operand<char>(0)), blob(THIMBLE_ETH_KZG_BLOB_BYTES), setup(load())
    {
        const auto elements = request.operand<thimble_bls12_381_fr>(1);
        for (size_t i = 0; i < blob.size() / THIMBLE_ETH_KZG_SCALAR_BYTES; i++)
            thimble_bls12_381_fr_to_bytes(&blob[i * THIMBLE_ETH_KZG_SCALAR_BYTES], &elements.at(i));
        if (request.table_bytes > 0)
            require(thimble_eth_kzg_precompute(setup.get(), request.table_bytes, exec));
    }

    Setup load() const
    {
        thimble_eth_kzg *kzg;
        require(thimble_eth_kzg_load(&kzg, text.data(), text.size(), exec));
        return {kzg, thimble_eth_kzg_free};
    }

    Point commit(const Setup &on) const
    {
        Point out;
        require(thimble_eth_kzg_commit(out.data(), on.get(), blob.data(), blob.size(), exec));
        return out;
    }

    Point prove(const Point &commitment) const
    {
        Point out;
        require(thimble_eth_kzg_prove_blob(out.data(), setup.get(), blob.data(), blob.size(),
                                           commitment.data(), commitment.size(), exec));
        return out;
    }
};

inline void serve_blob_load(const Request &request)
{
    const BlobWork work(request);
    const auto load = [&](auto *out, size_t) { *out = work.load(); };
    serve<BlobWork::Setup>(1, load, [&](const auto &setup) { return work.commit(setup); });
}

inline void serve_blob_commit(const Request &request)
{
    const BlobWork work(request);
    serve<BlobWork::Point>(1, [&](auto *out, size_t) { *out = work.commit(work.setup); });
}

inline void serve_blob_prove(const Request &request)
{
    const BlobWork work(request);
    const auto commitment = work.commit(work.setup);
    serve<BlobWork::Point>(1, [&](auto *out, size_t) { *out = work.prove(commitment); });
}

inline void serve_blob_verify(const Request &request)
{
    const BlobWork work(request);
    const auto commitment = work.commit(work.setup), proof = work.prove(commitment);
    serve<uint64_t>(1, [&](uint64_t *holds, size_t) {
        require(thimble_eth_kzg_verify_blob(work.setup.get(), work.blob.data(), work.blob.size(),
                                            commitment.data(), commitment.size(), proof.data(),
                                            proof.size()));
        *holds = 1;
    });
}

inline void serve_blob_cells(const Request &request)
{
    struct Extended {
        uint8_t cells[THIMBLE_ETH_KZG_ALL_CELLS_BYTES], proofs[THIMBLE_ETH_KZG_ALL_PROOFS_BYTES];
    };
    const BlobWork work(request);
    serve<Extended>(1, [&](Extended *out, size_t) {
        require(thimble_eth_kzg_compute_cells(out->cells, out->proofs, work.setup.get(), work.blob.data(),
                                              work.blob.size(), work.exec));
    });
}

} // namespace bench
