#include "model/definitions.hpp"

#include <stdexcept>

namespace model
{

const Definition &definition(const std::string &name)
{
    // clang-format off
    static const std::vector<Definition> all = {
        {"bls12_381", Family::bls12, "-0xd201000000010000", 4, {{-1}, {1, 1}}, Twist::m, Flags::zcash,
         "300e47c99502f3af33ad2080847d528cabd90365a90ab98bc174565c27928591"},
        {"bls12_377", Family::bls12, "0x8508c00000000001", 1, {{-5}, {0, 1}}, Twist::d, Flags::three,
         "34d3cfdd14515a349c581628b226e970036d394383f7483d1b7935135011e7d5"},
        {"bls12_379", Family::bls12, "0x9b04000000000001", 1, {{-5}, {5, 1}}, Twist::d, Flags::three,
         "3cfceee410353260aa0029b685995d97141838e54fe829af39959c5abd4dd96b"},
        {"bn254", Family::bn, "0x44e992b44a6909f1", 3, {{-1}, {9, 1}}, Twist::d, Flags::two,
         "f6c2cfea2b4087b48fcbf3b2cf6406ae4b3ad54b9503f08539cd397c894e2c5d"},
        {"bls24_315", Family::bls24, "-0xbfcfffff", 1, {{13}, {0, 1}, {0, 0, 1, 0}}, Twist::d, Flags::three,
         "d1f139d1314cff354a255ca910ecfe3cbe7fe9e97e2d3770c3cbdb925e42a2cc"},
        {"bls24_317", Family::bls24, "0xd9018000", 4, {{-1}, {1, 1}, {0, 0, 1, 0}}, Twist::m, Flags::three,
         "26dd0dac3bd9b90b1ad5c05b79c787b418f3ecfddebf0af04eb3b8755a275093"},
        {"bw6_761", Family::bw6, "0x8508c00000000001", -1, {{-4}}, Twist::m, Flags::three,
         "206237147e01e766d8ab67b8f6acdac491985ede58bcd54d75354789f63c9e3e", Lift{Family::bls12, 3, 13, 9}},
        {"bw6_764", Family::bw6, "0x9b04000000000001", 1, {{2}}, Twist::m, Flags::three,
         "e055a54ebadcad3db9086fd4418d6db3b6f8a3ffe39582aee8f96baf2ded36c2", Lift{Family::bls12, 3, -25, 3}},
        {"bw6_633", Family::bw6, "-0xbfcfffff", 4, {{2}}, Twist::m, Flags::three,
         "3ff6388c11a149de0f4af5198ad8287239fe6ca90a92048f230e276398118e97", Lift{Family::bls24, 0, -7, -1}},
        {"bw6_672", Family::bw6, "-0xbfcfffff", -4, {{3}}, Twist::d, Flags::three,
         "fe7802b7082a34cf291c32da4b2be660c70cc0e76d1df735fc5af8109ac7c5ea", Lift{Family::bls24, 3, 5111800, 0}},
        {"bn383", Family::bn, "0x49e69d16fdc80216226909f1", 6, {{-1}, {2, 1}}, Twist::m, Flags::two},
        {"toy_bn", Family::bn, "1", 5, {{-1}, {2, 1}}, Twist::d, Flags::two},
        {"toy_bls", Family::bls12, "4", 7, {{-1}, {13, 1}}, Twist::m, Flags::zcash},
        {"toy_bls_even", Family::bls12, "-5", 1, {{-9}, {6, 1}}, Twist::d, Flags::three},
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
