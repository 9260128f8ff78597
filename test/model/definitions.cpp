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

const PlainDefinition *plain_definition(const std::string &name)
{
    static const char *const bls12_381_r =
        "0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001";
    static const char *const bn254_r = "0x30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001";
    static const char *const baby_jubjub_r =
        "0x60c89ce5c263405370a08b6d0302b0bab3eedb83920ee0a677297dc392126f1";
    static const char *const pallas_p = "0x40000000000000000000000000000000224698fc094cf91b992d30ed00000001";
    static const char *const vesta_p = "0x40000000000000000000000000000000224698fc0994a8dd8c46eb2100000001";
    static const char *const secp256k1_p =
        "0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f";
    static const char *const secq256k1_p =
        "0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141";

    // clang-format off
    static const std::vector<PlainDefinition> all = {
        {"bandersnatch", bls12_381_r, "0x1cfb69d4ca675f520cce760202687600ff8f87007419047174fd06b52876e7e1",
         "-5", "0x6389c12633c267cbc66e3bf86be3b6d8cb66677177e54f92b369f2f5188d58e7", 4, Flags::edwards,
         "a252ae18cc974166", Hash::sha256,
         "0x34df96a0ac7055362bf1674b6811b5ccc89beb1bcc56a6c49549d3aacd2438ae"},
        {"jubjub", bls12_381_r, "0xe7db4ea6533afa906673b0101343b00a6682093ccc81082d0970e5ed6f72cb7", "-1",
         "0x2a9318e74bfa2b48f5fd9207e6bd7fd4292d7f6d37579d2601065fd6d6343eb1", 8, Flags::jubjub,
         "92d1122b59d292aa"},
        {"baby_jubjub", bn254_r, baby_jubjub_r, "168700", "168696", 8, Flags::edwards, "bb957051872d7d8b"},
        {"baby_jubjub_reduced", bn254_r, baby_jubjub_r, "-1",
         "0x1aee90f15f2189693df072d799fd11fc039b2959ebb7c867d075ca8cf4d7eb8e", 8, Flags::edwards,
         "fe553f9f872d7d8b"},
        {"ed_on_bls12_377", "0x12ab655e9a2ca55660b44d1e5c37b00159aa76fed00000010a11800000000001",
         "0x4aad957a68b2955982d1347970dec005293a3afc43c8afeb95aee9ac33fd9ff", "-1", "3021", 4,
         Flags::edwards, "ccb26583ed9b4730"},
        {"ed_on_bw6_761",
         "0x1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f1ef3622fba094800170b5d44300000008508c00000000001",
         "0x35c748c2f8a21d58c760b80d94292763445b3e601ea271e1d75fe7d6eeb84234066d10f5d893814103486497d95295",
         "-1", "79743", 8, Flags::edwards, "5caa3035ed543cde"},
        {"ed_on_bls24_315", "0x196deac24a9da12b25fc7ec9cf927a98c8c480ece644e36419d0c5fd00c00001",
         "0x32dbd584953b42564bf8fd939f24f53138f389f67beda7e5558abe965b8f281", "-1",
         "0x1364b461fe4f25e36c2b80b474f231038b1570150b57d8897fb47f95676fa033", 8, Flags::edwards,
         "898810b228800001"},
        {"ed_on_bls24_317", "0x443f917ea68dafc2d0b097f28d83cd491cd1e79196bf0e7af000000000000001",
         "0x887f22fd4d1b5f85a1612fe51b079a91ffa0e80551b97b458b17ab6a69cb571", "-1",
         "0x2ddf3cfae4804bca8542c3aeb3899f39a30f3f04be8db8ed3dbcb70e1bae9719", 8, Flags::edwards,
         "03d4df6900000001"},
        {"ed_on_bw6_633",
         "0x4c23a02b586d650d3f7498be97c5eafdec1d01aa27a1ae0421ee5da52bde5026fe802ff40300001",
         "0x98474056b0daca1a7ee9317d2f8bd5fbd83a035540306f0f328ceee31a83eb95587428a793f7af", "-1",
         "0x476dda59ec986ff84528ec91622aa1abd9852fb8d6b6249376744f9409b71074dab648313c1d7fd", 8,
         Flags::edwards, "9615299cc01cccce"},
        {"pallas", pallas_p, vesta_p, "0", "5", 1, Flags::pasta, "0000000000000002", Hash::blake2b},
        {"vesta", vesta_p, pallas_p, "0", "5", 1, Flags::pasta, "0000000000000002", Hash::blake2b},
        {"secp256k1", secp256k1_p, secq256k1_p, "0", "7", 1, Flags::sec1, "16f81798fb10d4b8"},
        {"secq256k1", secq256k1_p, secp256k1_p, "0", "7", 1, Flags::sec1, "7702eda6d952677f"},
        {"grumpkin", bn254_r, "0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47", "0",
         "-17", 1, Flags::two, "00000001823f272c"},
        {"p256", "0xffffffff00000001000000000000000000000000ffffffffffffffffffffffff",
         "0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551", "-3",
         "0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b", 1, Flags::sec1,
         "d898c29637bf51f5"},
        {"p384",
         "0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000ffffffff",
         "0xffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973",
         "-3",
         "0xb3312fa7e23ee7e4988e056be3f82d19181d9c6efe8141120314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aef",
         1, Flags::sec1, "72760ab790ea0e5f", Hash::sha384},
        {"stark", "0x800000000000011000000000000000000000000000000000000000000000001",
         "0x800000000000010ffffffffffffffffb781126dcae7b2321e66a241adc64d2f", "1",
         "0x6f21413efbe40de150e596d72f7a8c5609ad26c15c915c1f4cdfcb99cee9e89", 1, Flags::sec1,
         "c943cfca36e8dc1f"},
        {"toy_jubjub", "1153", "149", "-1", "5", 8, Flags::jubjub},
        {"toy_edwards", "419", "109", "3", "8", 4, Flags::edwards},
        {"toy_bandersnatch", "1297", "307", "-5", "479", 4, Flags::edwards},
        {"toy_weierstrass", "211", "197", "2", "24", 1, Flags::sec1},
    };
    // clang-format on
    for (const PlainDefinition &candidate : all) {
        if (name == candidate.name) {
            return &candidate;
        }
    }
    return nullptr;
}

} // namespace model
