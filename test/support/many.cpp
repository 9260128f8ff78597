#include "support/many.hpp"

#include "model/polynomial.hpp"
#include "support/samples.hpp"
#include "support/setup.hpp"

Bytes spread_out(const Bytes &items, size_t size, size_t stride)
{
    const size_t n = items.size() / size;
    Bytes spread(n == 0 ? 0 : ((n - 1) * stride) + size, 0xFF);
    for (size_t i = 0; i < n; i++) {
        std::copy_n(&items[i * size], size, &spread[i * stride]);
    }
    return spread;
}

Bytes scalars_in(thimble_scalar_form form, const Bytes &scalars)
{
    const Field &fr = subject().fr;
    return form == THIMBLE_SCALARS_MONTGOMERY
               ? scalars
               : result(scalars.size(), fr.little_endian.to_bytes_array, scalars, scalars.size() / fr.size);
}

Bytes multiples(const Group &g, const std::vector<Int> &logs)
{
    Bytes points;
    for (const Int &log : logs) {
        points += to_memory(g.multiple(log));
    }
    return points;
}

std::vector<Int> product_logs(const Terms &terms)
{
    std::vector<Int> logs = terms.logs;
    for (size_t i = 0; i < logs.size(); i++) {
        logs[i] *= terms.weights[i];
    }
    return logs;
}

std::vector<Int> plain_dft(const std::vector<Int> &coefficients, const Int &root)
{
    const Int &r = subject().r;
    std::vector<Int> values;
    for (Int z = 1; values.size() < coefficients.size(); z = z * root % r) {
        values.push_back(model::value_at(coefficients, z, r));
    }
    return values;
}

// The period is a prime, so that it falls in step with no buffer.
RepeatedTerms::RepeatedTerms(const Group &g, size_t at_least, const std::string &shape)
    : period(g, 251, shape), size(((at_least / period.size()) + 1) * period.size()),
      points(period.points.repeated(size / period.size())),
      scalars(period.scalars.repeated(size / period.size()))
{
}

Point RepeatedTerms::sum(size_t n) const
{
    return Int(n / period.size()) * period.sum() + period.sum(n % period.size());
}

size_t overflowing(const Group &g, size_t stream_bytes)
{
    return (stream_bytes / (g.affine_size + subject().fr.size)) + 1;
}

Handle new_stream(const Group &g, size_t bytes)
{
    return adopt(outcome(sizeof(void *), g.stream_new, bytes), g.stream_free);
}

Outcome finish_stream(const Group &g, Out stream, Exec exec)
{
    const Outcome raw = outcome(g.size, g.stream_finish_vartime, stream, exec);
    return {raw.status, result(g.affine_size, g.to_affine, raw.out)};
}
