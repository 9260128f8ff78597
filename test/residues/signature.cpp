#include "residues/signature.hpp"

#include "model/definitions.hpp"
#include "residues/basics.hpp"

namespace residues
{

Signature::Signature(const std::string &curve, const std::string &kernel)
    : on_g1(kernel.rfind("g1_", 0) == 0),
      operation(kernel.substr(on_g1 || kernel.rfind("g2_", 0) == 0 ? 3 : 0)),
      degree(on_g1 ? 1 : size_t{1} << (model::definition(curve).tower.size() - 1))
{
    static const struct {
        const char *operation;
        Kind r, a, b = Kind::none, s = Kind::none;
    } rows[] = {
        {"double", Kind::point, Kind::point},
        {"add", Kind::point, Kind::point, Kind::point},
        {"negate", Kind::coordinate, Kind::coordinate},
        {"image", Kind::point, Kind::point},
        {"mul", Kind::sextic, Kind::sextic, Kind::sextic},
        {"mul_sparse", Kind::sextic, Kind::sextic, Kind::line},
        {"sqr", Kind::sextic, Kind::sextic},
        {"cyclotomic_sqr", Kind::sextic, Kind::sextic},
        {"conjugate", Kind::sextic, Kind::sextic},
        {"frobenius", Kind::sextic, Kind::sextic},
        {"double_step", Kind::point, Kind::point, Kind::none, Kind::line},
        {"add_step", Kind::point, Kind::point, Kind::affine, Kind::line},
        {"line_value", Kind::line, Kind::line, Kind::site},
    };

    if (const size_t digits = operation.find_first_of("123456789"); digits != std::string::npos) {
        power = std::stoul(operation.substr(digits));
        operation.resize(digits - 1);
    }
    for (const auto &row : rows) {
        if (operation == row.operation) {
            r = row.r;
            a = row.a;
            b = row.b;
            s = row.s;
        }
    }
    require(r != Kind::none, "this kernel needs a row in signature.cpp, and a meaning");
}

size_t Signature::length(Kind kind) const
{
    switch (kind) {
    case Kind::coordinate:
        return degree;
    case Kind::affine:
        return 2 * degree;
    case Kind::point:
    case Kind::line:
        return 3 * degree;
    case Kind::site:
        return 2;
    case Kind::sextic:
        return 6 * degree;
    default:
        return 0;
    }
}

} // namespace residues
