#include "support/many.hpp"
#include "support/samples.hpp"
#include "support/setup.hpp"
#include "support/transform.hpp"

#include <cstring>
#include <stdexcept>

namespace
{

constexpr thimble_scalar_form plain_form = THIMBLE_SCALARS_LITTLE_ENDIAN;

thimble_exec alone()
{
    thimble_exec exec{};
    exec.size = sizeof exec;
    exec.threads = 1;
    return exec;
}

void *address_in(const Outcome &made)
{
    void *object = nullptr;
    std::memcpy(static_cast<void *>(&object), made.out.data(), sizeof object);
    return object;
}

Job strided_job(const Group &g)
{
    const size_t size = subject().fr.size;
    const Terms terms(g, 100);
    const Bytes points = spread_out(terms.points, g.affine_size, g.affine_size + 1);
    const Bytes scalars = spread_out(scalars_in(plain_form, terms.scalars), size, size + 3);
    const auto call = [=, &g](Exec exec) {
        return outcome(g.size, g.msm_strided_vartime, points, g.affine_size + 1, scalars, size + 3,
                       plain_form, terms.size(), exec);
    };
    return {call, success(g.projective(terms.sum())), g.projective(g.model.identity())};
}

/// Each call has bases of its own, which must serve whether it fails or not.
Job precompute_job(const Group &g)
{
    const Terms terms(g, 40);
    const Outcome sum = success(terms.sum());
    const auto call = [=, &g](Exec exec) {
        const thimble_exec one = alone();
        Outcome made =
            outcome(sizeof(void *), g.bases_new, terms.points, terms.size(), THIMBLE_BASES_AFFINE, &one);
        if (made.status == THIMBLE_OK) {
            made.status = g.bases_precompute(address_in(made), 3 * terms.points.size(), exec);
        }
        return made;
    };
    const auto read = [=, &g](const Outcome &raw) {
        const Handle bases(address_in(raw), g.bases_free);
        if (bases && !(g.sum(g.bases_msm_vartime, bases.get(), terms.scalars, terms.size()) == sum)) {
            throw std::runtime_error("the bases give a wrong sum");
        }
        return Bytes{static_cast<uint8_t>(raw.status != THIMBLE_OK && g.bases_table_bytes(bases.get()) > 0)};
    };
    return {call, success(Bytes{0}), Bytes{0}, read};
}

Job vectors_job(const Group &g)
{
    const auto terms = std::make_shared<Terms>(g, 24, "short scalars");
    const std::shared_ptr<void> bases = g.prepare(terms->points, THIMBLE_BASES_DEFAULT);
    std::vector<size_t> lengths;
    Bytes sums;
    while (lengths.size() < 20) {
        lengths.push_back(terms->size() - (lengths.size() % 3));
        sums += g.projective(terms->sum(lengths.back()));
    }
    const auto call = [=, &g](Exec exec) {
        const std::vector<const void *> scalars(lengths.size(), terms->scalars.data());
        return outcome(sums.size(), g.bases_msm_many_vartime, bases.get(), scalars.data(), lengths.data(),
                       lengths.size(), exec);
    };
    return {call, success(sums), g.projective(g.model.identity()).repeated(lengths.size())};
}

/// A feed that fills the stream's buffer. The stream is finished afterwards, and must repeat any failure.
Job feed_job(const Group &g, bool strided)
{
    const size_t size = subject().fr.size;
    const auto terms = std::make_shared<RepeatedTerms>(g, overflowing(g, smallest_stream), "bits");
    const Bytes plain = scalars_in(plain_form, terms->scalars);
    const auto call = [=, &g](Exec exec) {
        Outcome made = outcome(sizeof(void *), g.stream_new, smallest_stream);
        void *stream = address_in(made);
        if (made.status == THIMBLE_OK) {
            made.status =
                strided ? g.stream_feed_strided_vartime(stream, terms->points, g.affine_size, plain, size,
                                                        plain_form, terms->size, exec)
                        : g.stream_feed_vartime(stream, terms->points, terms->scalars, terms->size, exec);
        }
        return made;
    };
    const auto read = [&g](const Outcome &raw) {
        const Handle stream(address_in(raw), g.stream_free);
        const Outcome sum = finish_stream(g, stream.get());
        if (stream && sum.status != raw.status) {
            throw std::runtime_error("the stream ended with another status than its feed");
        }
        return sum.out;
    };
    return {call, success(terms->sum(terms->size)), to_memory(g.model.identity()), read};
}

/// The output is the stream's address, and then the sum.
Job finish_job(const Group &g)
{
    const Terms terms(g, 100);
    const auto call = [=, &g](Exec exec) {
        const thimble_exec one = alone();
        const Outcome made = outcome(sizeof(void *), g.stream_new, smallest_stream);
        if (made.status != THIMBLE_OK) {
            return failure(made.status, made.out + to_memory(g.model.identity()));
        }
        require_ok(g.stream_feed_vartime(address_in(made), terms.points, terms.scalars, terms.size(), &one));
        const Outcome sum = finish_stream(g, address_in(made), exec);
        return Outcome{sum.status, made.out + sum.out};
    };
    const auto read = [&g](const Outcome &raw) {
        g.stream_free(address_in(raw));
        return raw.out.slice(sizeof(void *), g.affine_size);
    };
    return {call, success(terms.sum()), to_memory(g.model.identity()), read};
}

/// The fixed base has two blocks of scalars, which repeat to spare the model.
Job products_job(const Group &g, bool fixed)
{
    const Terms terms(g, fixed ? 26 : 48, fixed ? "one point" : "random");
    const size_t copies = fixed ? 20 : 1;
    const size_t n = copies * terms.size();
    const Bytes scalars = terms.scalars.repeated(copies);
    const auto call = [=, &g](Exec exec) {
        return outcome(n * g.affine_size, fixed ? g.mul_fixed_array_vartime : g.mul_array_vartime,
                       terms.points, scalars, n, exec);
    };
    return {call, success(multiples(g, product_logs(terms)).repeated(copies)), g.invalid().repeated(n)};
}

/// The points are unspecified after a cancellation, so those count as untouched.
Job point_fft_job(bool inverse)
{
    constexpr unsigned log_n = 6;
    const Group &g = subject().g1;
    const Terms terms(g, size_t{1} << log_n);
    const Bytes values = multiples(g, plain_dft(terms.logs, usual_root(log_n)));
    const Bytes from = inverse ? values : terms.points;
    const auto call = [=, &g](Exec exec) {
        return in_place(inverse ? g.ifft_vartime : g.fft_vartime, from, log_n, nullptr, exec);
    };
    const auto read = [=](const Outcome &raw) {
        return raw.status == THIMBLE_ERR_CANCELLED ? from : raw.out;
    };
    return {call, success(inverse ? terms.points : values), from, read};
}

} // namespace

void add_many_point_jobs(std::map<std::string, std::function<Job()>> &makers)
{
    for (const std::string &name : subject().group_names()) {
        const auto g = [=]() -> const Group & { return subject().group(name); };
        makers[name + "_msm_strided_vartime"] = [=] { return strided_job(g()); };
        makers[name + "_bases_precompute"] = [=] { return precompute_job(g()); };
        makers[name + "_bases_msm_many_vartime"] = [=] { return vectors_job(g()); };
        makers[name + "_stream_feed_vartime"] = [=] { return feed_job(g(), false); };
        makers[name + "_stream_feed_strided_vartime"] = [=] { return feed_job(g(), true); };
        makers[name + "_stream_finish_vartime"] = [=] { return finish_job(g()); };
        makers[name + "_mul_array_vartime"] = [=] { return products_job(g(), false); };
        makers[name + "_mul_fixed_array_vartime"] = [=] { return products_job(g(), true); };
    }
    if (subject().has_pairing()) {
        makers["g1_fft_vartime"] = [] { return point_fft_job(false); };
        makers["g1_ifft_vartime"] = [] { return point_fft_job(true); };
    }
}
