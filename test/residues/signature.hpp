// What each kernel reads and writes, told by its name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace residues
{

enum class Kind : uint8_t { none, coordinate, affine, point, line, site, sextic };

/// The kernel f(r, a, b, s) named [g1_|g2_]operation[_power].
struct Signature {
    Signature(const std::string &curve, const std::string &kernel);

    /// In elements of Fp.
    [[nodiscard]] size_t length(Kind kind) const;

    bool on_g1;
    std::string operation;
    size_t power = 0;
    size_t degree; ///< Of a coordinate.
    Kind r = Kind::none, a = Kind::none, b = Kind::none, s = Kind::none;
};

} // namespace residues
