// The trials of entering and leaving. The stored form of a value is that times 2^(64 words), modulo p.
#include "residues/call.hpp"
#include "residues/trials.hpp"

namespace residues
{
namespace
{

constexpr size_t DIGIT_BITS = 52;

/// Below 2^bits: all ones, zero, around p, or anything.
Int choose_stored(const Int &p, size_t bits, size_t round)
{
    const Int top = model::two_to(bits);
    const Int choices[] = {top - 1,         0, 1, p - 1, p, p + 1, rng().below(p), rng().below(top),
                           rng().below(top)};
    return choices[round % std::size(choices)];
}

void check_entered(const Trials &trials, const uint64_t *element, const Int &stored)
{
    const Int value = trials.bases.value_of(trials.bases.decode(element, trials.bases.bound));
    require(((value << 64 * trials.source.words) - stored) % trials.bases.p == 0, "the value is wrong");
}

} // namespace

void Trials::enter(const routine &kernel, size_t round) const
{
    Words digits((64 * source.words + DIGIT_BITS - 1) / DIGIT_BITS);
    const Int stored = choose_stored(bases.p, DIGIT_BITS * digits.size(), round);
    Call call;

    for (size_t i = 0; i < digits.size(); i++) {
        digits[i] = to_words((stored >> DIGIT_BITS * i) % model::two_to(DIGIT_BITS), 1)[0];
    }
    call.output(0, bases.element_words);
    call.input(1, digits);
    call.run<void *, const void *, const void *, void *>(kernel.twin);
    check_entered(*this, call.result(0).data(), stored);
    if (meaning == nullptr) {
        call.compare(kernel.assembly);
    }
}

void Trials::enter_array(size_t round) const
{
    const size_t count = rng().index(4);
    Words stored;
    Call call;

    for (size_t i = 0; i < count; i++) {
        const Words words = to_words(choose_stored(bases.p, 64 * source.words, round + i), source.words);
        stored.insert(stored.end(), words.begin(), words.end());
    }
    call.output(0, count * bases.element_words);
    call.input(1, stored);
    call.number(2, count);
    call.run<void *, const void *, size_t>(source.enter_array);
    for (size_t i = 0; i < count; i++) {
        check_entered(*this, &call.result(0)[i * bases.element_words],
                      from_words(&stored[i * source.words], source.words));
    }
}

void Trials::leave_array(size_t round) const
{
    const Int &most = bases.bound;
    const int sign = round % 2 == 0 ? 1 : -1;
    const Ints integers = {0,
                           sign,
                           sign * bases.p,
                           sign * most,
                           sign * (most - 1),
                           sign * rng().below(most),
                           bases.with_extreme_lanes(most)};
    Call call;

    call.output(0, integers.size() * source.words);
    call.input(1, bases.encode(integers));
    call.number(2, integers.size());
    call.run<void *, const void *, size_t>(source.leave_array);
    for (size_t i = 0; i < integers.size(); i++) {
        const Int expected = (bases.value_of(integers[i]) << 64 * source.words) % bases.p;
        require(from_words(&call.result(0)[i * source.words], source.words) == expected,
                "the value is wrong");
    }
}

} // namespace residues
