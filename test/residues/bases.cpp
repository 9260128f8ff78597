#include "residues/bases.hpp"

#include <algorithm>

namespace residues
{

using model::inverse;
using model::mod;

Bases::Bases(const subject &source)
    : p(from_words(source.p, source.words)), bound(source.bound * p), element_words(2 * source.lanes)
{
    const auto *moduli = static_cast<const uint64_t *>(source.moduli);
    const auto *one = static_cast<const uint64_t *>(source.one);
    const Int top = model::two_to(50);

    for (size_t i = 0; i < 2 * source.size; i++) {
        const size_t word = i / source.size * source.lanes + i % source.size;
        lanes_.push_back({word, from_words(moduli + word, 1), 0, 0, 0});
        products_[i / source.size] *= lanes_[i].modulus;
        // What a fold can leave of 64 bits.
        highest_ = std::max<Int>(highest_, top - 1 + (model::two_to(14) - 1) * (top - lanes_[i].modulus));
    }
    for (Lane &lane : lanes_) {
        const Int &m = lane.modulus;
        const Int others = products_[lane.word / source.lanes] / m;
        lane.scale = mod(from_words(one + lane.word, 1) * inverse(centred(products_[0], p), m), m);
        lane.unscale = inverse(lane.scale, m);
        lane.weight = mod(lane.unscale * inverse(others, m), m) * others;
    }
    m_inverse_ = inverse(products_[0], p);
}

Words Bases::encode(const Ints &integers) const
{
    Words words(integers.size() * element_words);
    for (size_t i = 0; i < integers.size(); i++) {
        for (const Lane &lane : lanes_) {
            Int residue = mod(integers[i] * lane.scale, lane.modulus);
            if (residue + lane.modulus <= highest_ && rng().index(4) != 0) {
                residue += lane.modulus;
            }
            words[i * element_words + lane.word] = to_words(residue, 1)[0];
        }
    }
    return words;
}

Int Bases::decode(const uint64_t *element, const Int &limit) const
{
    Words padding(element, element + element_words);
    Int sums[2];

    for (const Lane &lane : lanes_) {
        const Int residue = from_words(element + lane.word, 1);
        require(residue <= highest_, "a lane is too high");
        sums[2 * lane.word / element_words] += residue * lane.weight;
        padding[lane.word] = 0;
    }
    const Int integer = centred(sums[0], products_[0]);
    require(padding == Words(element_words), "an unused lane is not zero");
    require(integer == centred(sums[1], products_[1]), "the bases hold different integers");
    require(abs(integer) <= limit, "an integer is too large");
    return integer;
}

Int Bases::value_of(const Int &integer) const
{
    return mod(integer * m_inverse_, p);
}

Int Bases::standing_for(const Int &value, const Int &target, const Int &limit) const
{
    const Int integer = target + centred(value * products_[0] - target, p);
    return abs(integer) <= limit ? integer : Int(integer - sgn(integer) * p);
}

Int Bases::with_extreme_lanes(const Int &limit) const
{
    Int integer = 0;
    Int product = 1;

    for (size_t i = rng().index(lanes_.size());; i = (i + 1) % lanes_.size()) {
        const Lane &lane = lanes_[i];
        const Int &m = lane.modulus;
        if (product * m > 2 * limit) {
            return centred(integer, product);
        }
        const Int wanted = rng().index(4) == 0 ? Int(0) : highest_;
        integer += product * mod((wanted * lane.unscale - integer) * inverse(product, m), m);
        product *= m;
    }
}

Words Bases::saturated(size_t count, size_t quarters) const
{
    const uint64_t highest = to_words(highest_, 1)[0];
    Words words(count * element_words);

    for (size_t i = 0; i < count; i++) {
        for (const Lane &lane : lanes_) {
            words[i * element_words + lane.word] = rng().index(4) < quarters ? highest : 0;
        }
    }
    return words;
}

} // namespace residues
