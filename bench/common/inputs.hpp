// Inputs that look random and are the same in every run.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <random>
#include <span>
#include <vector>

#include "common/support.hpp"

namespace bench
{

// Uniform elements of a field.
template <class F> auto random_elements(size_t n, uint64_t seed = 1)
{
    std::mt19937_64 random(seed);
    std::vector<typename F::Element> elements(n);
    for (auto &element : elements) {
        std::array<uint64_t, sizeof element / 8 + 2> wide;
        std::ranges::generate(wide, std::ref(random));
        F::from_bytes_reduce(&element, reinterpret_cast<const uint8_t *>(wide.data()), sizeof wide);
    }
    return elements;
}

template <class F> auto domain_of(unsigned log_n, const typename F::Element *shift = nullptr)
{
    typename F::Domain *domain;
    require(F::domain_new(&domain, log_n, nullptr, shift));
    return std::unique_ptr<typename F::Domain, decltype(F::domain_free)>(domain, F::domain_free);
}

// Distinct points of a group, for one addition each: a walk whose steps are drawn from a few random points.
// With a single step, sums of different points would coincide, and an MSM would meet its special cases.
template <class G> auto random_points(size_t n)
{
    constexpr size_t step_count = 64, batch = 1024;
    std::vector<typename G::Point> steps;
    for (const auto &k : random_elements<typename G::Scalars>(step_count, 2))
        G::mul_generator(&steps.emplace_back(), &k);

    std::mt19937_64 random(3);
    std::vector<typename G::Affine> points(n);
    std::vector<typename G::Point> walk(batch);
    typename G::Point position = steps[0];
    for (size_t done = 0; done < n; done += batch) {
        const size_t count = std::min(batch, n - done);
        for (size_t i = 0; i < count; i++) {
            G::add(&position, &position, &steps[random() % step_count]);
            walk[i] = position;
        }
        G::to_affine_array(&points[done], walk.data(), count);
    }
    return points;
}

// random_points, kept for later calls. Asking for more points than before ends the life of earlier spans.
template <class G> std::span<const typename G::Affine> cached_points(size_t n)
{
    static std::vector<typename G::Affine> cache;
    if (cache.size() < n)
        cache = random_points<G>(n);
    return {cache.data(), n};
}

template <class G> auto projective(std::span<const typename G::Affine> affine)
{
    std::vector<typename G::Point> points;
    for (const auto &p : affine)
        G::from_affine(&points.emplace_back(), &p);
    return points;
}

template <class G> auto compressed(std::span<const typename G::Affine> points)
{
    std::vector<std::vector<uint8_t>> encodings;
    for (const auto &p : points) {
        auto &bytes = encodings.emplace_back(G::encoded_size(&p, THIMBLE_COMPRESSED));
        require(G::encode(bytes.data(), bytes.size(), &p, THIMBLE_COMPRESSED));
    }
    return encodings;
}

template <class G> auto prepared(std::span<const typename G::Affine> points, thimble_bases_form form)
{
    typename G::Bases *bases;
    require(G::bases_new(&bases, points.data(), points.size(), form, &one_thread));
    return std::unique_ptr<typename G::Bases, decltype(G::bases_free)>(bases, G::bases_free);
}

// An even number of pairs whose pairings multiply to 1, in couples (2P, Q), (-P, 2Q). With (P, Q), (-P, Q)
// some libraries would skip most of the final exponentiation.
template <class C> struct BalancedPairs {
    std::vector<typename C::G1::Affine> p;
    std::vector<typename C::G2::Affine> q;

    explicit BalancedPairs(size_t n)
        : p(random_points<typename C::G1>(n)), q(random_points<typename C::G2>(n))
    {
        for (size_t i = 0; i + 1 < n; i += 2) {
            p[i + 1] = apply<typename C::G1>(C::G1::neg, p[i]);
            p[i] = apply<typename C::G1>(C::G1::twice, p[i]);
            q[i + 1] = apply<typename C::G2>(C::G2::twice, q[i]);
        }
    }

    thimble_status check(const thimble_exec &exec) const
    {
        return C::pairing_check(p.data(), q.data(), p.size(), &exec);
    }

  private:
    template <class G> static auto apply(auto map, typename G::Affine affine)
    {
        typename G::Point point;
        G::from_affine(&point, &affine);
        map(&point, &point);
        G::to_affine(&affine, &point);
        return affine;
    }
};

// The message is the memory of a scalar, and the tag is the one that the peers' workers use.
template <class G> void hash(typename G::Point *out, const typename G::Scalars::Element &message)
{
    static constexpr uint8_t dst[] = "THIMBLE-BENCH-V01-CS01-with-XMD:SHA-256_RO_";
    require(G::hash(out, reinterpret_cast<const uint8_t *>(&message), sizeof message, dst, sizeof dst - 1));
}

} // namespace bench
