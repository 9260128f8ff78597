#include "model/definitions.hpp"

#include <stdexcept>
#include <vector>

namespace model
{

const Definition &definition(const std::string &name)
{
    // clang-format off
    static const std::vector<Definition> all = {
        {"bls12_381", Family::bls12, "-0xd201000000010000", 4, -1, {1, 1}, Twist::m, Flags::zcash,
         "300e47c99502f3af33ad2080847d528cabd90365a90ab98bc174565c27928591"},
        {"bls12_377", Family::bls12, "0x8508c00000000001", 1, -5, {0, 1}, Twist::d, Flags::three,
         "34d3cfdd14515a349c581628b226e970036d394383f7483d1b7935135011e7d5"},
        {"bn254", Family::bn, "0x44e992b44a6909f1", 3, -1, {9, 1}, Twist::d, Flags::two,
         "f6c2cfea2b4087b48fcbf3b2cf6406ae4b3ad54b9503f08539cd397c894e2c5d"},
        {"toy_bn", Family::bn, "1", 5, -1, {2, 1}, Twist::d, Flags::two, nullptr},
        {"toy_bls", Family::bls12, "4", 7, -1, {13, 1}, Twist::m, Flags::zcash, nullptr},
        {"toy_bls_even", Family::bls12, "-5", 1, -9, {6, 1}, Twist::d, Flags::three, nullptr},
    };
    // clang-format on
    for (const Definition &candidate : all) {
        if (name == candidate.name) {
            return candidate;
        }
    }
    throw std::invalid_argument("add " + name + " to test/model/definitions.cpp");
}

} // namespace model
