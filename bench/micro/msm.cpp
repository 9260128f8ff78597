// Multi-scalar multiplication. The number in a row's name is log2 of its points.
#include <cstring>

#include "common/msm.hpp"
#include "micro/rows.hpp"

namespace bench
{

// Small MSMs take turns among several sets of scalars, for the reason that `variety` gives.
template <class G> class ScalarSets
{
    size_t n, sets;
    std::vector<typename G::Scalars::Element> scalars;

  public:
    explicit ScalarSets(size_t n)
        : n(n), sets(std::clamp<size_t>(4096 / n, 1, variety)),
          scalars(random_elements<typename G::Scalars>(n * sets))
    {
    }

    auto operator[](size_t turn) const
    {
        return &scalars[turn % sets * n];
    }
};

template <class G>
static void add_plain(const Rows &rows, const char *name, auto msm, unsigned log_n, uint32_t threads)
{
    rows.add(sized(name, log_n, threads), [=] {
        const size_t n = size_t{1} << log_n;
        return [=, points = cached_points<G>(n), scalars = ScalarSets<G>(n),
                exec = on_threads(threads)](size_t i) {
            typename G::Point sum;
            require(msm(&sum, points.data(), scalars[i], n, &exec));
        };
    });
}

template <class G> static bool has_form(thimble_bases_form form)
{
    typename G::Affine generator;
    typename G::Bases *bases;
    G::generator(&generator);
    const thimble_status status = G::bases_new(&bases, &generator, 1, form, &one_thread);
    G::bases_free(bases);
    return status != THIMBLE_ERR_UNSUPPORTED;
}

template <class G>
static void add_prepared(const Rows &rows, const std::string &form_name, thimble_bases_form form)
{
    if (!has_form<G>(form))
        return;
    rows.add(sized("bases_new/" + form_name, 16), [=] {
        return [=, points = cached_points<G>(size_t{1} << 16)](size_t) { prepared<G>(points, form); };
    });
    for (unsigned log_n = 8; log_n <= 20; log_n += 4) {
        rows.add(sized("bases_msm_vartime/" + form_name, log_n), [=] {
            const size_t n = size_t{1} << log_n;
            return [n, bases = prepared<G>(cached_points<G>(n), form), scalars = ScalarSets<G>(n)](size_t i) {
                typename G::Point sum;
                require(G::bases_msm_vartime(&sum, bases.get(), scalars[i], n, &one_thread));
            };
        });
    }
}

template <class G> static void add_skewed(const Rows &rows)
{
    for (const auto &shape : scalar_shapes<typename G::Scalars>()) {
        rows.add(sized("msm_vartime/" + shape.first, 16), [name = shape.first] {
            constexpr size_t n = size_t{1} << 16;
            return [points = cached_points<G>(n),
                    scalars = skewed_scalars<typename G::Scalars>(name, n)](size_t) {
                typename G::Point sum;
                require(G::msm_vartime(&sum, points.data(), scalars.data(), n, &one_thread));
            };
        });
    }
}

// Records of an odd length, each a point and a little-endian scalar.
template <class G> static void add_strided(const Rows &rows)
{
    rows.add(sized("msm_strided_vartime", 16), [] {
        constexpr size_t n = size_t{1} << 16, point_bytes = sizeof(typename G::Affine);
        constexpr size_t stride = point_bytes + sizeof(typename G::Scalars::Element) + 1;
        const auto points = cached_points<G>(n);
        const auto scalars = random_elements<typename G::Scalars>(n);
        std::vector<uint8_t> records(n * stride);
        for (size_t i = 0; i < n; i++) {
            std::memcpy(&records[i * stride], &points[i], point_bytes);
            G::Scalars::to_bytes_array_le(&records[i * stride + point_bytes], &scalars[i], 1);
        }
        return [records](size_t) {
            typename G::Point sum;
            require(G::msm_strided_vartime(&sum, records.data(), stride, &records[point_bytes], stride,
                                           THIMBLE_SCALARS_LITTLE_ENDIAN, n, &one_thread));
        };
    });
}

template <class G> static void add_streamed(const Rows &rows)
{
    for (const size_t mebibytes : {1, 16, 248}) {
        rows.add(sized("stream/" + std::to_string(mebibytes) + "MiB", 20), [=] {
            constexpr size_t piece = size_t{1} << 16;
            return [=, points = cached_points<G>(piece),
                    scalars = random_elements<typename G::Scalars>(piece)](size_t) {
                streamed<G>(points, scalars, 16, mebibytes << 20, one_thread);
            };
        });
    }
}

template <class G> static auto tabled(size_t n)
{
    auto bases = prepared<G>(cached_points<G>(n), THIMBLE_BASES_AFFINE);
    require(G::bases_precompute(bases.get(), SIZE_MAX, &one_thread));
    return bases;
}

template <class G> static void add_tabled(const Rows &rows)
{
    rows.add(sized("bases_precompute", 12), [] {
        cached_points<G>(size_t{1} << 12);
        return [](size_t) { tabled<G>(size_t{1} << 12); };
    });
    for (unsigned log_n : {6, 8, 12, 16}) {
        rows.add(sized("bases_msm_vartime/table", log_n), [=] {
            const size_t n = size_t{1} << log_n;
            return [n, bases = tabled<G>(n), scalars = ScalarSets<G>(n)](size_t i) {
                typename G::Point sum;
                require(G::bases_msm_vartime(&sum, bases.get(), scalars[i], n, &one_thread));
            };
        });
    }
}

template <class G> static void add_vectors(const Rows &rows, uint32_t threads)
{
    rows.add(sized("bases_msm_many_vartime/16_vectors", 8, threads), [=] {
        constexpr size_t n = 256, count = 16;
        return [bases = tabled<G>(n), scalars = ScalarSets<G>(n), exec = on_threads(threads)](size_t) {
            typename G::Point sums[count];
            const typename G::Scalars::Element *vectors[count];
            size_t lengths[count];
            for (size_t i = 0; i < count; i++) {
                vectors[i] = scalars[i];
                lengths[i] = n;
            }
            require(G::bases_msm_many_vartime(sums, bases.get(), vectors, lengths, count, &exec));
        };
    });
}

template <class G> static void add_products(const Rows &rows, const char *name, auto multiply, unsigned log_n)
{
    rows.add(sized(name, log_n), [=] {
        const size_t n = size_t{1} << log_n;
        return [=, points = cached_points<G>(n), scalars = ScalarSets<G>(n),
                out = std::vector<typename G::Affine>(n)](size_t i) mutable {
            require(multiply(out.data(), points.data(), scalars[i], n, &one_thread));
        };
    });
}

// Each call transforms what the last one left.
template <class G>
static void add_transform(const Rows &rows, const char *name, auto transform, uint32_t threads)
{
    for (unsigned log_n : {7, 12}) {
        rows.add(sized(name, log_n, threads), [=] {
            return [=, points = random_points<G>(size_t{1} << log_n), exec = on_threads(threads)](
                       size_t) mutable { require(transform(points.data(), log_n, nullptr, &exec)); };
        });
    }
}

template <class C, class G> static void add_group()
{
    const Rows rows = rows_of<C, G>(benchmark::kMillisecond);
    for (unsigned log_n : {1, 4, 8})
        add_plain<G>(rows, "msm", G::msm, log_n, 1);
    for (unsigned log_n : {1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20})
        add_plain<G>(rows, "msm_vartime", G::msm_vartime, log_n, 1);
    for (unsigned log_n : {8, 12, 16, 18, 20})
        add_plain<G>(rows, "msm_vartime", G::msm_vartime, log_n, 2);
    add_prepared<G>(rows, "affine", THIMBLE_BASES_AFFINE);
    add_prepared<G>(rows, "edwards", THIMBLE_BASES_EDWARDS);
    add_skewed<G>(rows);
    add_strided<G>(rows);
    add_streamed<G>(rows);
    add_tabled<G>(rows);
    for (unsigned log_n : {6, 12})
        add_products<G>(rows, "mul_array_vartime", G::mul_array_vartime, log_n);
    for (unsigned log_n : {6, 12, 16})
        add_products<G>(rows, "mul_fixed_array_vartime", G::mul_fixed_array_vartime, log_n);
    for (uint32_t threads : {1, 2}) {
        add_vectors<G>(rows, threads);
        if constexpr (requires { G::fft_vartime; }) {
            add_transform<G>(rows, "fft_vartime", G::fft_vartime, threads);
            add_transform<G>(rows, "ifft_vartime", G::ifft_vartime, threads);
        }
    }
}

void add_msm_rows()
{
    each_curve([]<class C>(C) { each_group<C>([]<class G>(G) { add_group<C, G>(); }); });
}

} // namespace bench
