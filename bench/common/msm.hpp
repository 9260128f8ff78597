// The scalars that provers really have, and an MSM through a stream.
#pragma once

#include <functional>
#include <map>

#include "common/inputs.hpp"

namespace bench
{

// Each shape makes scalar i from 64 random bits and a list of uniform scalars, which has one for each i.
template <class F> auto scalar_shapes()
{
    using Element = typename F::Element;
    using Uniform = const std::vector<Element> &;
    static constexpr auto of = [](uint64_t value) {
        Element element;
        F::from_u64(&element, value);
        return element;
    };
    // A witness: two fifths zeros, three tenths ones, a tenth bytes, a tenth words, and a tenth uniform.
    static constexpr auto witness = [](size_t i, uint64_t bits, Uniform uniform) {
        const uint64_t kind = bits % 10;
        return kind < 7    ? of(kind >= 4)
               : kind == 7 ? of(bits >> 56)
               : kind == 8 ? of(bits >> 32)
                           : uniform[i];
    };
    // clang-format off
    return std::map<std::string, std::function<Element(size_t, uint64_t, Uniform)>>{
        {"zeros",        [](size_t, uint64_t, Uniform) { return of(0); }},
        {"half_zeros",   [](size_t i, uint64_t bits, Uniform uniform) { return bits % 2 ? uniform[i] : of(0); }},
        {"ones",         [](size_t, uint64_t, Uniform) { return of(1); }},
        {"bits",         [](size_t, uint64_t bits, Uniform) { return of(bits % 2); }},
        {"small",        [](size_t, uint64_t bits, Uniform) { return of(bits % 1024); }},
        {"64_bit",       [](size_t, uint64_t bits, Uniform) { return of(bits); }},
        {"few_distinct", [](size_t, uint64_t bits, Uniform uniform) { return uniform[bits % 16 % uniform.size()]; }},
        {"all_equal",    [](size_t, uint64_t, Uniform uniform) { return uniform[0]; }},
        {"witness",      witness},
    };
    // clang-format on
}

template <class F> auto skewed_scalars(const std::string &shape, size_t n)
{
    const auto shapes = scalar_shapes<F>();
    if (!shapes.contains(shape))
        fail("no shape of scalars is called " + shape);

    const auto &make = shapes.at(shape);
    const auto uniform = random_elements<F>(n);
    std::mt19937_64 random(4);
    std::vector<typename F::Element> scalars;
    for (size_t i = 0; i < n; i++)
        scalars.push_back(make(i, random(), uniform));
    return scalars;
}

// The sum of the same terms `feeds` times, through a new stream of that many bytes.
template <class G>
auto streamed(std::span<const typename G::Affine> points,
              std::span<const typename G::Scalars::Element> scalars, size_t feeds, size_t bytes,
              const thimble_exec &exec)
{
    typename G::Stream *stream;
    typename G::Point sum;
    require(G::stream_new(&stream, bytes));
    for (size_t i = 0; i < feeds; i++)
        require(G::stream_feed_vartime(stream, points.data(), scalars.data(), points.size(), &exec));
    require(G::stream_finish_vartime(&sum, stream, &exec));
    G::stream_free(stream);
    return sum;
}

} // namespace bench
