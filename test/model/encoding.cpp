#include "model/encoding.hpp"

#include <algorithm>
#include <bitset>
#include <stdexcept>

namespace model
{
namespace
{

constexpr size_t limb_size = sizeof(uint64_t);

bool is_reduced(const Element &a)
{
    return std::all_of(a.c.begin(), a.c.end(), [&](const Int &c) { return c < a.field->p; });
}

Element reversed(Element a)
{
    std::reverse(a.c.begin(), a.c.end());
    return a;
}

} // namespace

size_t limb_bytes(const Int &modulus)
{
    return (bit_length(modulus) + 63) / 64 * limb_size;
}

Bytes to_memory(const Int &value, const Int &modulus)
{
    Bytes memory(limb_bytes(modulus));
    const Int residue = mod(value << (8 * memory.size()), modulus);
    mpz_export(memory.data(), nullptr, -1, limb_size, 0, 0, residue.get_mpz_t());
    return memory;
}

Bytes to_memory(const Element &a)
{
    Bytes memory;
    for (const Int &c : a.c) {
        memory += to_memory(c, a.field->p);
    }
    return memory;
}

Bytes to_memory(const Point &a)
{
    return to_memory(a.x) + to_memory(a.y);
}

Element from_memory(const Field &field, const Bytes &memory)
{
    const size_t size = limb_bytes(field.p);
    Element residue = field.of(0);
    for (size_t i = 0; i < field.degree; i++) {
        const Bytes limbs = memory.slice(i * size, size);
        mpz_import(residue.c[i].get_mpz_t(), size / limb_size, -1, limb_size, 0, 0, limbs.data());
    }
    if (!is_reduced(residue)) {
        throw std::out_of_range("limbs that are not reduced: " + memory.hex());
    }
    return residue / field.of({two_to(8 * size)});
}

Bytes to_bytes(const Element &a)
{
    Bytes bytes;
    for (auto c = a.c.rbegin(); c != a.c.rend(); ++c) {
        bytes += to_bytes(*c, limb_bytes(a.field->p));
    }
    return bytes;
}

Bytes to_gt_bytes(const Curve &curve, const Element &a)
{
    return to_bytes(curve.definition.family == Family::bls24 ? reversed(a) : a);
}

Element from_gt_bytes(const Curve &curve, const Bytes &bytes)
{
    const size_t size = limb_bytes(curve.p);
    Element a = curve.fpk.of(0);
    for (size_t i = 0; i < a.c.size(); i++) {
        a.c[i] = to_int(bytes.slice(i * size, size));
    }
    return curve.definition.family == Family::bls24 ? a : reversed(a);
}

Element compress(const Element &a)
{
    return (a + a.field->of(1)).part(0) / a.part(1);
}

Codec::Codec(const Group &group, Flags flags, thimble_encoding encoding)
    : group_(group), compressed_(encoding == THIMBLE_COMPRESSED || encoding == THIMBLE_ARK_COMPRESSED)
{
    const Patterns one_bit_or_none = compressed_ ? Patterns{0x80, 0x00, 0x00, 0x80} : Patterns{};
    if (encoding >= THIMBLE_ARK_COMPRESSED && flags != Flags::zcash) {
        little_endian_ = true;
        whole_limbs_ = false;
        patterns_ = group.is_edwards() ? one_bit_or_none : Patterns{0xC0, 0x40, 0x00, 0x80};
    } else if (flags == Flags::two) {
        patterns_ = compressed_ ? Patterns{0xC0, 0x40, 0x80, 0xC0} : Patterns{0xC0, 0x00, 0x00, 0x00};
    } else if (flags == Flags::three || flags == Flags::zcash) {
        patterns_ = compressed_ ? Patterns{0xE0, 0xC0, 0x80, 0xA0} : Patterns{0xE0, 0x40, 0x00, 0x00};
    } else if (flags == Flags::sec1) {
        is_sec1_ = sign_is_parity_ = true;
        whole_limbs_ = false;
        patterns_ = compressed_ ? Patterns{0xFF, 0x00, 0x02, 0x03} : Patterns{0xFF, 0x00, 0x04, 0x04};
    } else {
        little_endian_ = compressed_;
        sign_is_parity_ = flags != Flags::edwards;
        patterns_ = one_bit_or_none;
    }
}

size_t Codec::size() const
{
    return ((compressed_ ? 1 : 2) * group_.field().degree * coefficient_size()) + (has_extra_byte() ? 1 : 0);
}

size_t Codec::coefficient_size() const
{
    const Int &p = group_.field().p;
    return whole_limbs_ ? limb_bytes(p) : (bit_length(p) + 7) / 8;
}

bool Codec::has_extra_byte() const
{
    return bit_length(group_.field().p) + std::bitset<8>(patterns_.mask).count() > 8 * coefficient_size();
}

uint8_t Codec::flag_mask() const
{
    return patterns_.mask;
}

size_t Codec::flag_byte() const
{
    return little_endian_ ? size() - 1 : 0;
}

Bytes Codec::lay_out(const Point &a) const
{
    const auto write = [&](const Element &e) {
        Bytes lowest_first;
        for (const Int &c : e.c) {
            lowest_first += to_bytes(c, coefficient_size()).reversed();
        }
        return little_endian_ ? lowest_first : lowest_first.reversed();
    };
    const Bytes coordinates = compressed_ ? write(group_.is_edwards() ? a.y : a.x) : write(a.x) + write(a.y);
    const Bytes extra(has_extra_byte() ? 1 : 0);
    return little_endian_ ? coordinates + extra : extra + coordinates;
}

bool Codec::is_negative(const Point &a) const
{
    const Element &dropped = group_.is_edwards() ? a.x : a.y;
    return sign_is_parity_ ? bit(dropped.c[0], 0) : dropped.is_largest();
}

Bytes Codec::encode(const Point &a) const
{
    if (is_sec1_ && a.is_identity()) {
        return {0};
    }
    const uint8_t sign = is_negative(a) ? patterns_.negative : patterns_.positive;
    Bytes bytes = lay_out(a);
    bytes[flag_byte()] |= a.is_identity() ? patterns_.infinity : sign;
    return bytes;
}

/// Coordinate number index, not reduced.
Element Codec::read(const Bytes &bytes, size_t index) const
{
    Element e = group_.field().of(0);
    const size_t size = coefficient_size();
    const size_t start = has_extra_byte() && !little_endian_ ? 1 : 0;
    const Bytes raw = bytes.slice(start + (index * size * e.c.size()), size * e.c.size());
    const Bytes highest_first = little_endian_ ? raw.reversed() : raw;
    for (size_t i = 0; i < e.c.size(); i++) {
        e.c[e.c.size() - 1 - i] = to_int(highest_first.slice(i * size, size));
    }
    return e;
}

Codec::Decoded Codec::decode(Bytes bytes) const
{
    const Point identity = group_.identity();
    if (bytes == encode(identity)) {
        return {THIMBLE_OK, identity};
    }
    if (bytes.size() != size()) {
        return {is_sec1_ && bytes.size() == 1 ? THIMBLE_ERR_ENCODING : THIMBLE_ERR_LENGTH, identity};
    }

    const Bytes given = bytes;
    const uint8_t flags = bytes[flag_byte()] & patterns_.mask;
    bytes[flag_byte()] ^= flags;
    Point point = group_.at(read(bytes, 0), read(bytes, compressed_ ? 0 : 1));
    if ((flags != patterns_.positive && flags != patterns_.negative) || !is_reduced(point.x) ||
        !is_reduced(point.y) || lay_out(point) != bytes) {
        return {THIMBLE_ERR_ENCODING, identity};
    }
    if (compressed_) {
        const std::optional<Point> lifted = group_.lift(point.x);
        if (!lifted) {
            return {THIMBLE_ERR_NOT_ON_CURVE, identity};
        }
        point = is_negative(*lifted) == (flags == patterns_.negative) ? *lifted : -*lifted;
    }
    if (encode(point) != given) {
        return {THIMBLE_ERR_ENCODING, identity};
    }
    return {group_.on_curve(point) ? THIMBLE_OK : THIMBLE_ERR_NOT_ON_CURVE, point};
}

} // namespace model
