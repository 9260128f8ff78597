// Which function goes in which slot of api.hpp. Needs FUNCTION, SIZE and CONSTANT, and fills in `api`.
#pragma once

#define BIND(type, verb) api.type.verb = FUNCTION(type##_##verb)

#define BIND_BYTE_ORDER(f, order, suffix)                                    \
    api.f.order.from_bytes = FUNCTION(f##_from_bytes##suffix);               \
    api.f.order.from_bytes_array = FUNCTION(f##_from_bytes_array##suffix);   \
    api.f.order.from_bytes_reduce = FUNCTION(f##_from_bytes_reduce##suffix); \
    api.f.order.to_bytes = FUNCTION(f##_to_bytes##suffix);                   \
    api.f.order.to_bytes_array = FUNCTION(f##_to_bytes_array##suffix)

#define BIND_FIELD(f, F)                        \
    api.f.size = SIZE(f);                       \
    api.f.declared_bits = CONSTANT(F##_BITS);   \
    api.f.declared_bytes = CONSTANT(F##_BYTES); \
    BIND_BYTE_ORDER(f, big_endian, );           \
    BIND_BYTE_ORDER(f, little_endian, _le);     \
    BIND(f, from_u64);                          \
    BIND(f, add);                               \
    BIND(f, sub);                               \
    BIND(f, mul);                               \
    BIND(f, neg);                               \
    BIND(f, sqr);                               \
    BIND(f, inv);                               \
    BIND(f, inv_array);                         \
    BIND(f, pow);                               \
    BIND(f, sqrt);                              \
    BIND(f, hash_to_field);                     \
    BIND(f, legendre);                          \
    BIND(f, is_square);                         \
    BIND(f, is_zero);                           \
    BIND(f, is_odd);                            \
    BIND(f, equal);                             \
    BIND(f, select)

#define BIND_FR(verb) api.vectors.verb = FUNCTION(fr_##verb)

#define BIND_VECTORS()                                  \
    api.vectors.two_adicity = CONSTANT(FR_TWO_ADICITY); \
    BIND_FR(add_array);                                 \
    BIND_FR(sub_array);                                 \
    BIND_FR(mul_array);                                 \
    BIND_FR(scale_array);                               \
    BIND_FR(inner_product);                             \
    BIND_FR(poly_evaluate);                             \
    BIND_FR(poly_divide_linear);                        \
    BIND_FR(root_of_unity);                             \
    BIND_FR(fft);                                       \
    BIND_FR(ifft);                                      \
    BIND_FR(domain_new);                                \
    BIND_FR(domain_free);                               \
    BIND_FR(domain_fft);                                \
    BIND_FR(domain_ifft)

#define BIND_GROUP(g, G)                                            \
    api.g.size = SIZE(g);                                           \
    api.g.affine_size = SIZE(g##_affine);                           \
    api.g.table_size = SIZE(g##_table);                             \
    api.g.table_rows = CONSTANT(G##_TABLE_ROWS);                    \
    api.g.declared_compressed = CONSTANT(G##_COMPRESSED_BYTES);     \
    api.g.declared_uncompressed = CONSTANT(G##_UNCOMPRESSED_BYTES); \
    api.g.twice = FUNCTION(g##_double);                             \
    BIND(g, decode);                                                \
    BIND(g, decode_unchecked);                                      \
    BIND(g, decode_array);                                          \
    BIND(g, decode_array_unchecked);                                \
    BIND(g, decode_array_seeded);                                   \
    BIND(g, check_array);                                           \
    BIND(g, check_array_seeded);                                    \
    BIND(g, encode);                                                \
    BIND(g, encoded_size);                                          \
    BIND(g, from_coordinates);                                      \
    BIND(g, is_on_curve);                                           \
    BIND(g, in_subgroup);                                           \
    BIND(g, is_identity);                                           \
    BIND(g, generator);                                             \
    BIND(g, identity);                                              \
    BIND(g, from_affine);                                           \
    BIND(g, to_affine);                                             \
    BIND(g, to_affine_array);                                       \
    BIND(g, neg);                                                   \
    BIND(g, clear_cofactor);                                        \
    BIND(g, equal);                                                 \
    BIND(g, select);                                                \
    BIND(g, add);                                                   \
    BIND(g, add_affine);                                            \
    BIND(g, sub);                                                   \
    BIND(g, mul);                                                   \
    BIND(g, mul_vartime);                                           \
    BIND(g, mul_generator);                                         \
    BIND(g, table_init);                                            \
    BIND(g, mul_table);                                             \
    BIND(g, hash);                                                  \
    BIND(g, hash_to_curve);                                         \
    BIND(g, encode_to_curve);                                       \
    BIND(g, map_to_curve);                                          \
    BIND(g, mul_blinded);                                           \
    BIND(g, mul_bytes);                                             \
    BIND(g, msm);                                                   \
    BIND(g, msm_vartime);                                           \
    BIND(g, bases_new);                                             \
    BIND(g, bases_free);                                            \
    BIND(g, bases_count);                                           \
    BIND(g, bases_table_bytes);                                     \
    BIND(g, bases_precompute);                                      \
    BIND(g, bases_precompute_tuned);                                \
    BIND(g, bases_msm_many_vartime);                                \
    BIND(g, msm_strided_vartime);                                   \
    BIND(g, stream_new);                                            \
    BIND(g, stream_free);                                           \
    BIND(g, stream_feed_vartime);                                   \
    BIND(g, stream_feed_strided_vartime);                           \
    BIND(g, stream_finish_vartime);                                 \
    BIND(g, mul_array_vartime);                                     \
    BIND(g, mul_fixed_array_vartime);                               \
    BIND(g, msm_tuned_vartime);                                     \
    BIND(g, bases_msm_tuned_vartime);                               \
    BIND(g, bases_msm_vartime)

#define BIND_FORMS()                                             \
    api.forms.to_montgomery = FUNCTION(point_to_montgomery);     \
    api.forms.to_weierstrass = FUNCTION(point_to_weierstrass);   \
    api.forms.from_montgomery = FUNCTION(point_from_montgomery); \
    api.forms.from_weierstrass = FUNCTION(point_from_weierstrass)

#define BIND_PAIRING()                                           \
    api.pairing.miller_size = SIZE(miller);                      \
    api.pairing.pairing = FUNCTION(pairing);                     \
    api.pairing.pairing_product = FUNCTION(pairing_product);     \
    api.pairing.pairing_check = FUNCTION(pairing_check);         \
    api.pairing.miller_loop = FUNCTION(miller_loop);             \
    api.pairing.miller_loop_lines = FUNCTION(miller_loop_lines); \
    api.pairing.miller_mul = FUNCTION(miller_mul);               \
    api.pairing.miller_final_exp = FUNCTION(miller_final_exp);   \
    api.pairing.g2_lines_new = FUNCTION(g2_lines_new);           \
    api.pairing.g2_lines_free = FUNCTION(g2_lines_free)

#define BIND_GT()                                                   \
    api.gt.size = SIZE(gt);                                         \
    api.gt.declared_compressed = CONSTANT(GT_COMPRESSED_BYTES);     \
    api.gt.declared_uncompressed = CONSTANT(GT_UNCOMPRESSED_BYTES); \
    BIND(gt, identity);                                             \
    BIND(gt, is_identity);                                          \
    BIND(gt, equal);                                                \
    BIND(gt, mul);                                                  \
    BIND(gt, inv);                                                  \
    BIND(gt, pow);                                                  \
    BIND(gt, encode);                                               \
    BIND(gt, decode);                                               \
    BIND(gt, encoded_size)

#define BIND_KZG()                      \
    api.kzg.create = FUNCTION(kzg_new); \
    BIND(kzg, new_unchecked);           \
    BIND(kzg, new_insecure_vartime);    \
    BIND(kzg, free);                    \
    BIND(kzg, capacity);                \
    BIND(kzg, commit_vartime);          \
    BIND(kzg, open_vartime);            \
    BIND(kzg, verify);                  \
    BIND(kzg, batch_open_vartime);      \
    BIND(kzg, batch_verify);            \
    BIND(kzg, verify_many)
