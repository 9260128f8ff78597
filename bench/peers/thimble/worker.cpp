// thimble_bench_worker [OPTION...] CURVE OPERATION OPERAND...
// The options are --backend=NAME, --threads=N, --memory-limit=BYTES, --bases=default|affine|edwards,
// --table=BYTES and --feeds=N.
// With options alone, it names the library's version and back end, and then each curve and its first group.
#include <bit>
#include <map>

#include "common/chain.hpp"
#include "common/curves.hpp"
#include "common/encoded.hpp"
#include "common/inputs.hpp"
#include "common/msm.hpp"
#include "peers/thimble/blobs.hpp"
#include "peers/thimble/protocol.hpp"
#include "peers/thimble/signatures.hpp"

namespace bench
{

using Operations = std::map<std::string, void (*)(const Request &)>;

template <class F> static void add_field(Operations &to)
{
    using Element = typename F::Element;
    to["fp_mul"] = [](const Request &request) {
        const auto factors = request.operand<Element>(0);
        serve<Element>(1, [&](Element *product, size_t) {
            *product = factors[0];
            for (const Element &factor : std::span(factors).subspan(1))
                F::mul(product, product, &factor);
        });
    };
    to["fp_inv"] = [](const Request &request) {
        const auto a = request.operand<Element>(0);
        serve<Element>(a.size(), [&](Element *out, size_t i) { F::inv(out, &a[i]); });
    };
}

// Each call transforms what the last one left, so the reported values come from one more, off the clock.
template <class F, bool on_domain> static void serve_fft(const Request &request)
{
    const auto coefficients = request.operand<typename F::Element>(0);
    const unsigned log_n = std::countr_zero(coefficients.size());
    const auto domain = domain_of<F>(log_n);
    auto values = coefficients;
    const auto transform = [&](auto...) {
        require(on_domain ? F::domain_fft(values.data(), domain.get(), THIMBLE_NATURAL_ORDER, &request.exec)
                          : F::fft(values.data(), log_n, &request.exec));
    };
    serve<int>(1, transform, [&](int) {
        std::array<typename F::Element, 61> samples;
        values = coefficients;
        transform();
        for (size_t i = 0; i < samples.size(); i++)
            samples[i] = values[i * values.size() / samples.size()];
        return samples;
    });
}

template <class G> static typename G::Affine affine(const typename G::Point &p)
{
    typename G::Affine out;
    G::to_affine(&out, &p);
    return out;
}

template <class G, auto mul> static void serve_mul(const Request &request)
{
    const auto points = projective<G>(request.operand<typename G::Affine>(0));
    const auto scalars = request.operand<typename G::Scalars::Element>(1);
    const auto work = [&](auto *out, size_t i) { mul(out, &points[i], &scalars[i]); };
    serve<typename G::Point>(points.size(), work, affine<G>);
}

template <class G> static void serve_msm(const Request &request)
{
    const auto points = request.operand<typename G::Affine>(0);
    const auto scalars = request.operand<typename G::Scalars::Element>(1);
    const auto work = [&](auto *sum, size_t) {
        require(G::msm_vartime(sum, points.data(), scalars.data(), points.size(), &request.exec));
    };
    serve<typename G::Point>(1, work, affine<G>);
}

template <class G> static void serve_bases_msm(const Request &request)
{
    const auto bases = prepared<G>(request.operand<typename G::Affine>(0), request.bases_form);
    if (request.table_bytes > 0)
        require(G::bases_precompute(bases.get(), request.table_bytes, &request.exec));
    const auto scalars = request.operand<typename G::Scalars::Element>(1);
    const auto work = [&](auto *sum, size_t) {
        require(G::bases_msm_vartime(sum, bases.get(), scalars.data(), scalars.size(), &request.exec));
    };
    serve<typename G::Point>(1, work, affine<G>);
}

// The sum is reported over the number of feeds, so that it must agree with a plain MSM of the operands.
template <class G> static void serve_stream(const Request &request)
{
    const auto points = request.operand<typename G::Affine>(0);
    const auto scalars = request.operand<typename G::Scalars::Element>(1);
    const auto work = [&](auto *sum, size_t) {
        *sum = streamed<G>(points, scalars, request.feeds, 0, request.exec);
    };
    serve<typename G::Point>(1, work, [&](typename G::Point sum) {
        typename G::Scalars::Element share;
        G::Scalars::from_u64(&share, request.feeds);
        G::Scalars::inv(&share, &share);
        G::mul(&sum, &sum, &share);
        return affine<G>(sum);
    });
}

template <class G> static void serve_decode(const Request &request)
{
    const auto encodings = compressed<G>(request.operand<typename G::Affine>(0));
    serve<typename G::Affine>(encodings.size(), [&](auto *out, size_t i) {
        require(G::decode(out, encodings[i].data(), encodings[i].size(), THIMBLE_COMPRESSED));
    });
}

template <class G, auto decode> static void serve_decode_array(const Request &request)
{
    const EncodedPoints<G> in(request.operand<typename G::Affine>(0));
    serve<typename G::Affine>(in.n, [&](auto *out, size_t i) {
        if (i == 0) // One call fills the whole array.
            (in.*decode)(out, request.exec);
    });
}

template <class G> static void serve_hash(const Request &request)
{
    const auto messages = request.operand<typename G::Scalars::Element>(0);
    const auto work = [&](auto *out, size_t i) { hash<G>(out, messages[i]); };
    serve<typename G::Point>(messages.size(), work, affine<G>);
}

template <class G> static void add_group(Operations &to)
{
    const std::string group = G::name;
    to[group + "_mul"] = serve_mul<G, G::mul>;
    to[group + "_mul_vartime"] = serve_mul<G, G::mul_vartime>;
    to[group + "_msm"] = serve_msm<G>;
    to[group + "_bases_msm"] = serve_bases_msm<G>;
    to[group + "_hash"] = serve_hash<G>;
    to[group + "_stream"] = serve_stream<G>;
    to[group + "_decode"] = serve_decode<G>;
    to[group + "_decode_array"] = serve_decode_array<G, &EncodedPoints<G>::exact>;
    to[group + "_decode_array_seeded"] = serve_decode_array<G, &EncodedPoints<G>::seeded>;
}

// The coefficients of an element of GT, lowest first. The type is opaque, so they come from its encoding,
// which has the highest first except on BLS24.
template <class C> static auto coefficients(const typename C::Gt &a)
{
    constexpr size_t width = sizeof(typename C::Fp::Element), degree = sizeof a / width;
    std::array<typename C::Fp::Element, degree> out;
    uint8_t bytes[degree * width];
    require(C::gt_encode(bytes, sizeof bytes, &a, THIMBLE_UNCOMPRESSED));
    for (size_t i = 0; i < degree; i++)
        require(C::Fp::from_bytes(&out[degree == 24 ? i : degree - 1 - i], &bytes[i * width], width));
    return out;
}

template <class C> static void add_pairing(Operations &to)
{
    to["pairing"] = [](const Request &request) {
        const auto p = request.operand<typename C::G1::Affine>(0);
        const auto q = request.operand<typename C::G2::Affine>(1);
        const auto work = [&](auto *out, size_t i) { C::pairing(out, &p[i], &q[i]); };
        serve<typename C::Gt>(p.size(), work, coefficients<C>);
    };
    to["check"] = [](const Request &request) {
        const auto p = request.operand<typename C::G1::Affine>(0);
        const auto q = request.operand<typename C::G2::Affine>(1);
        serve<uint64_t>(1, [&](uint64_t *holds, size_t) {
            *holds = C::pairing_check(p.data(), q.data(), p.size(), &request.exec) == THIMBLE_OK;
        });
    };
}

// Inline, so that a build without bls12_381 refers to none of these.
inline void add_ethereum(Operations &to)
{
    to["bls_sign"] = serve_bls_sign;
    to["bls_verify"] = serve_bls_verify;
    to["bls_batch"] = serve_bls_batch;
    to["blob_load"] = serve_blob_load;
    to["blob_commit"] = serve_blob_commit;
    to["blob_prove"] = serve_blob_prove;
    to["blob_verify"] = serve_blob_verify;
    to["blob_cells"] = serve_blob_cells;
}

// Inline for the same reason. It reports the public input.
inline void serve_groth16(const Request &request)
{
    const Chain chain(request.operand<Chain::Fr>(0), on_threads(0));
    serve<int>(1, [&](auto...) { chain.prove(request.exec); }, [&](int) { return chain.witness[1]; });
}

static Operations operations_on(const std::string &curve)
{
    Operations all;
    each_curve([&]<class C>(C) {
        if (curve != C::name)
            return;
        add_field<typename C::Fp>(all);
        if constexpr (HasFft<C>) {
            all["fr_fft"] = serve_fft<typename C::Fr, false>;
            all["fr_domain_fft"] = serve_fft<typename C::Fr, true>;
        }
        each_group<C>([&]<class G>(G) { add_group<G>(all); });
        if constexpr (HasPairing<C>)
            add_pairing<C>(all);
        if constexpr (std::string_view(C::name) == "bls12_381")
            add_ethereum(all);
        if constexpr (std::string_view(C::name) == "bn254")
            all["groth16_prove"] = serve_groth16;
    });
    return all;
}

static thimble_bases_form bases_form_called(const std::string &name)
{
    if (name == "affine")
        return THIMBLE_BASES_AFFINE;
    if (name == "edwards")
        return THIMBLE_BASES_EDWARDS;
    if (name != "default")
        fail("no form of bases is called " + name);
    return THIMBLE_BASES_DEFAULT;
}

} // namespace bench

int main(int argc, char **argv)
{
    using namespace bench;
    take_backend(argc, argv);
    thimble_exec exec = on_threads(std::stoul(take_option(argc, argv, "threads", "1")));
    exec.memory_limit = std::stoull(take_option(argc, argv, "memory-limit", "0"));
    const thimble_bases_form form = bases_form_called(take_option(argc, argv, "bases", "default"));
    const size_t table_bytes = std::stoull(take_option(argc, argv, "table", "0"));
    const size_t feeds = std::stoull(take_option(argc, argv, "feeds", "1"));
    if (argc == 1) {
        std::cout << "thimble " << thimble_version() << " on " << thimble_backend() << '\n';
        each_curve([]<class C>(C) { std::cout << C::name << ' ' << C::G1::name << '\n'; });
        return EXIT_SUCCESS;
    }
    if (argc < 4)
        fail("usage: thimble_bench_worker [OPTION...] CURVE OPERATION OPERAND...");

    const Request request{argv[1], argv[2], {argv + 3, argv + argc}, exec, form, table_bytes, feeds};
    const Operations operations = operations_on(request.curve);
    if (operations.contains(request.operation))
        operations.at(request.operation)(request);
    else
        std::cout << "unsupported\n";
}
