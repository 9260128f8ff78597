// The public C interface as one type for each curve, so that a benchmark is written once, as a template:
// Curve::G1::mul is thimble_<curve>_g1_mul. The members are constants, so the calls are direct.
// Where a curve has one group, G1 is its `point`.
#pragma once

#include <thimble/kzg.h>

#include "curve_headers.hpp"
#include "curve_list.hpp"

#define BIND(prefix, verb) static constexpr auto verb = prefix##_##verb

#define BIND_FIELD(F, label)                   \
    static constexpr const char *name = label; \
    using Element = F;                         \
    BIND(F, from_bytes);                       \
    BIND(F, from_bytes_reduce);                \
    BIND(F, from_u64);                         \
    BIND(F, to_bytes_array_le);                \
    BIND(F, add);                              \
    BIND(F, mul);                              \
    BIND(F, sqr);                              \
    BIND(F, inv);                              \
    BIND(F, sqrt)

#define BIND_VECTORS(F)          \
    using Domain = F##_domain;   \
    BIND(F, add_array);          \
    BIND(F, mul_array);          \
    BIND(F, scale_array);        \
    BIND(F, inv_array);          \
    BIND(F, inner_product);      \
    BIND(F, poly_evaluate);      \
    BIND(F, poly_divide_linear); \
    BIND(F, fft);                \
    BIND(F, ifft);               \
    BIND(F, domain_new);         \
    BIND(F, domain_free);        \
    BIND(F, domain_fft)

#define BIND_GROUP(G, label)                   \
    static constexpr const char *name = label; \
    using Scalars = Fr;                        \
    using Point = G;                           \
    using Affine = G##_affine;                 \
    using Table = G##_table;                   \
    using Bases = G##_bases;                   \
    using Stream = G##_stream;                 \
    static constexpr auto twice = G##_double;  \
    BIND(G, identity);                         \
    BIND(G, generator);                        \
    BIND(G, from_affine);                      \
    BIND(G, to_affine);                        \
    BIND(G, to_affine_array);                  \
    BIND(G, encoded_size);                     \
    BIND(G, encode);                           \
    BIND(G, decode);                           \
    BIND(G, decode_array);                     \
    BIND(G, decode_array_unchecked);           \
    BIND(G, decode_array_seeded);              \
    BIND(G, check_array);                      \
    BIND(G, check_array_seeded);               \
    BIND(G, in_subgroup);                      \
    BIND(G, clear_cofactor);                   \
    BIND(G, hash);                             \
    BIND(G, neg);                              \
    BIND(G, add);                              \
    BIND(G, add_affine);                       \
    BIND(G, mul);                              \
    BIND(G, mul_vartime);                      \
    BIND(G, mul_generator);                    \
    BIND(G, table_init);                       \
    BIND(G, mul_table);                        \
    BIND(G, msm);                              \
    BIND(G, msm_vartime);                      \
    BIND(G, bases_new);                        \
    BIND(G, bases_free);                       \
    BIND(G, bases_precompute);                 \
    BIND(G, bases_msm_many_vartime);           \
    BIND(G, msm_strided_vartime);              \
    BIND(G, stream_new);                       \
    BIND(G, stream_free);                      \
    BIND(G, stream_feed_vartime);              \
    BIND(G, stream_finish_vartime);            \
    BIND(G, mul_array_vartime);                \
    BIND(G, mul_fixed_array_vartime);          \
    BIND(G, bases_msm_vartime)

#define BIND_PAIRING(C)         \
    using Gt = C##_gt;          \
    using Miller = C##_miller;  \
    using Lines = C##_g2_lines; \
    BIND(C, pairing);           \
    BIND(C, pairing_check);     \
    BIND(C, miller_loop);       \
    BIND(C, miller_loop_lines); \
    BIND(C, miller_final_exp);  \
    BIND(C, g2_lines_new);      \
    BIND(C, g2_lines_free);     \
    BIND(C, gt_inv);            \
    BIND(C, gt_pow);            \
    BIND(C, gt_encode)

#define BIND_KZG(K)                \
    using Setup = K;               \
    BIND(K, new_insecure_vartime); \
    BIND(K, free);                 \
    BIND(K, commit_vartime);       \
    BIND(K, open_vartime);         \
    BIND(K, verify)

#define BIND_FIELDS(curve, more_of_fr)                      \
    static constexpr const char *name = #curve;             \
    struct Fp {                                             \
        BIND_FIELD(thimble_##curve##_fp, "fp");             \
    };                                                      \
    struct Fr {                                             \
        BIND_FIELD(thimble_##curve##_fr, "fr");             \
        BIND(thimble_##curve##_fr, fake_glv_split_vartime); \
        more_of_fr;                                         \
    }

#define BIND_PAIRING_CURVE(curve)                               \
    struct curve {                                              \
        BIND_FIELDS(curve, BIND_VECTORS(thimble_##curve##_fr)); \
        struct G1 {                                             \
            BIND_GROUP(thimble_##curve##_g1, "g1");             \
            BIND(thimble_##curve##_g1, fft_vartime);            \
            BIND(thimble_##curve##_g1, ifft_vartime);           \
        };                                                      \
        struct G2 {                                             \
            BIND_GROUP(thimble_##curve##_g2, "g2");             \
        };                                                      \
        struct Kzg {                                            \
            BIND_KZG(thimble_##curve##_kzg);                    \
        };                                                      \
        BIND_PAIRING(thimble_##curve);                          \
    };

#define BIND_ONE_GROUP(curve, more_of_fr)                 \
    struct curve {                                        \
        BIND_FIELDS(curve, more_of_fr);                   \
        struct G1 {                                       \
            BIND_GROUP(thimble_##curve##_point, "point"); \
        };                                                \
    };

#define BIND_FFT_CURVE(curve) BIND_ONE_GROUP(curve, BIND_VECTORS(thimble_##curve##_fr))
#define BIND_PLAIN_CURVE(curve) BIND_ONE_GROUP(curve, )

namespace bench
{

BENCH_EACH_PAIRING_CURVE(BIND_PAIRING_CURVE)
BENCH_EACH_FFT_CURVE(BIND_FFT_CURVE)
BENCH_EACH_PLAIN_CURVE(BIND_PLAIN_CURVE)

template <class C>
concept HasPairing = requires { typename C::G2; };

template <class C>
concept HasFft = requires { typename C::Fr::Domain; };

// Calls visit(Curve{}) for every curve of this build.
void each_curve(auto visit)
{
#define VISIT(curve) visit(curve{});
    BENCH_EACH_PAIRING_CURVE(VISIT)
    BENCH_EACH_FFT_CURVE(VISIT)
    BENCH_EACH_PLAIN_CURVE(VISIT)
#undef VISIT
}

// Calls visit(Group{}) for every group of a curve.
template <class C> void each_group(auto visit)
{
    visit(typename C::G1{});
    if constexpr (HasPairing<C>)
        visit(typename C::G2{});
}

} // namespace bench
