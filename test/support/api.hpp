// The public functions of one curve with their pointer types erased, so that each test is compiled once for
// every field, group and curve. binding.cpp.in fills the tables in.
#pragma once

#include "model/integer.hpp"

#include <thimble/hash.h>
#include <thimble/thimble.h>

using model::Bytes;
using model::Int;
using Status = thimble_status;
using Encoding = thimble_encoding;
using Exec = const thimble_exec *;

/// An argument that the library writes to.
class Out
{
  public:
    Out(void *address) : address_(address)
    {
    }
    Out(Bytes &bytes) : address_(bytes.empty() ? nullptr : bytes.data())
    {
    }
    template <class T> operator T *() const
    {
        return static_cast<T *>(address_);
    }

  private:
    void *address_;
};

/// An argument that the library reads. No bytes become NULL, which every function must accept.
class In
{
  public:
    In(const void *address) : address_(address)
    {
    }
    In(const Bytes &bytes) : address_(bytes.empty() ? nullptr : bytes.data())
    {
    }
    template <class T> operator const T *() const
    {
        return static_cast<const T *>(address_);
    }

  private:
    const void *address_;
};

using Constant = void (*)(Out);
using Unary = void (*)(Out, In);
using Binary = void (*)(Out, In, In);
using Question = bool (*)(In);
using Comparison = bool (*)(In, In);
using Selection = void (*)(Out, In, In, bool);
using Map = void (*)(Out, In, size_t);
using Power = void (*)(Out, In, In, size_t);
using Decoder = Status (*)(Out, In, size_t, Encoding);
using Encoder = Status (*)(Out, size_t, In, Encoding);
using Sum = Status (*)(Out, In, In, size_t, Exec);
using StridedSum = Status (*)(Out, In, size_t, In, size_t, thimble_scalar_form, size_t, Exec);
using PointTransform = Status (*)(Out, unsigned, In, Exec);
using Release = void (*)(Out);
using Count = size_t (*)(In);

/// The functions of one byte order.
struct ByteOrderApi {
    Status (*from_bytes)(Out, In, size_t);
    Status (*from_bytes_array)(Out, size_t, In, size_t);
    Map from_bytes_reduce, to_bytes_array;
    Unary to_bytes;
};

struct FieldApi {
    size_t size, declared_bits, declared_bytes;
    ByteOrderApi big_endian, little_endian;
    void (*from_u64)(Out, uint64_t);
    Binary add, sub, mul;
    Unary neg, sqr, inv;
    Map inv_array;
    Power pow;
    Status (*sqrt)(Out, In);
    Status (*hash_to_field)(Out, size_t, thimble_expander *);
    int32_t (*legendre)(In);
    Question is_square, is_zero, is_odd;
    Comparison equal;
    Selection select;
};

using Combination = void (*)(Out, In, In, size_t);

/// What Fr has beyond a FieldApi.
struct VectorApi {
    unsigned two_adicity;
    Combination add_array, sub_array, mul_array, scale_array, inner_product;
    void (*poly_evaluate)(Out, In, size_t, In);
    void (*poly_divide_linear)(Out, Out, In, size_t, In);
    Status (*root_of_unity)(Out, unsigned);
    Status (*fft)(Out, unsigned, Exec);
    Status (*ifft)(Out, unsigned, Exec);
    Status (*domain_new)(Out, unsigned, In, In);
    Release domain_free;
    Status (*domain_fft)(Out, In, thimble_order, Exec);
    Status (*domain_ifft)(Out, In, thimble_order, Exec);
};

struct GroupApi {
    size_t size, affine_size, table_size, table_rows, declared_compressed, declared_uncompressed;
    Decoder decode, decode_unchecked;
    Status (*decode_array)(Out, Out, size_t, In, size_t, Encoding, Exec);
    Status (*decode_array_unchecked)(Out, Out, size_t, In, size_t, Encoding, Exec);
    Status (*decode_array_seeded)(Out, Out, size_t, In, size_t, Encoding, In, Exec);
    Status (*check_array)(Out, In, size_t, Exec);
    Status (*check_array_seeded)(Out, In, size_t, In, Exec);
    void (*adder_scalar)(); ///< On pairing curves. Hidden, and only for C to call: see subsets.h.
    Encoder encode;
    size_t (*encoded_size)(In, Encoding);
    Status (*from_coordinates)(Out, In, In);
    Question is_on_curve, in_subgroup, is_identity;
    Constant generator, identity;
    Unary from_affine, to_affine, neg, twice, clear_cofactor, mul_generator;
    Map to_affine_array;
    Comparison equal;
    Selection select;
    Binary add, add_affine, sub, mul, mul_vartime;
    void (*mul_blinded)(Out, In, In, In);
    Power mul_bytes;
    Status (*table_init)(Out, In);
    Binary mul_table;
    Status (*hash)(Out, In, size_t, In, size_t);
    Status (*hash_to_curve)(Out, thimble_expander *), (*encode_to_curve)(Out, thimble_expander *);
    Unary map_to_curve;
    Sum msm, msm_vartime, bases_msm_vartime;
    Status (*bases_new)(Out, In, size_t, thimble_bases_form, Exec);
    Release bases_free;
    Count bases_count, bases_table_bytes;
    Status (*bases_precompute)(Out, size_t, Exec);
    Status (*bases_msm_many_vartime)(Out, In, In, In, size_t, Exec);
    StridedSum msm_strided_vartime, stream_feed_strided_vartime;
    Status (*stream_new)(Out, size_t);
    Release stream_free;
    Status (*stream_finish_vartime)(Out, Out, Exec);
    Sum stream_feed_vartime, mul_array_vartime, mul_fixed_array_vartime;
    PointTransform fft_vartime, ifft_vartime; ///< On G1 only.

    /// Hidden entries, whose last argument is an msm_tuning.
    Status (*msm_tuned_vartime)(Out, In, In, size_t, Exec, In);
    Status (*bases_msm_tuned_vartime)(Out, In, In, size_t, Exec, In);

    /// Hidden too: a table of so many parts.
    Status (*bases_precompute_tuned)(Out, unsigned, Exec);
};

/// The other forms of a twisted Edwards curve.
struct FormsApi {
    using Conversion = Status (*)(Out, Out, In);
    using Return = Status (*)(Out, In, In);

    Conversion to_montgomery, to_weierstrass;
    Return from_montgomery, from_weierstrass;
};

struct PairingApi {
    size_t miller_size;
    Binary pairing, miller_mul;
    Sum pairing_product, miller_loop, miller_loop_lines;
    Status (*pairing_check)(In, In, size_t, Exec);
    Unary miller_final_exp;
    Status (*g2_lines_new)(Out, In);
    Release g2_lines_free;
};

struct GtApi {
    size_t size, declared_compressed, declared_uncompressed;
    Constant identity;
    Question is_identity;
    Comparison equal;
    Binary mul, pow;
    Unary inv;
    Encoder encode;
    Decoder decode;
    size_t (*encoded_size)(Encoding);
};

struct KzgApi {
    using Constructor = Status (*)(Out, In, size_t, In, Exec);

    Constructor create, new_unchecked;
    Status (*new_insecure_vartime)(Out, In, size_t, Exec);
    Release free;
    Count capacity;
    Sum commit_vartime;
    Status (*open_vartime)(Out, Out, In, In, size_t, In, Exec);
    Status (*verify)(In, In, In, In, In);
    Status (*batch_open_vartime)(Out, Out, In, In, In, In, size_t, In, Exec);
    Status (*batch_verify)(In, In, In, In, size_t, In, Exec);
    Status (*verify_many)(In, In, In, In, In, size_t, In, Exec);
};

/// What a curve lacks is zero.
struct CurveApi {
    const char *name;
    bool has_twin; ///< Whether portable-lanes has the twin of the lanes on this curve.
    FieldApi fp, fr;
    VectorApi vectors;
    GroupApi g1, g2, point;
    FormsApi forms;
    PairingApi pairing;
    GtApi gt;
    KzgApi kzg;
};

/// The curves that this executable was linked with. Each binding adds its own.
std::vector<CurveApi> &bound_curves();
