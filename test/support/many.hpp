// Helpers for the functions of many points: other libraries' layouts, streams, and arrays of products.
#pragma once

#include "support/jobs.hpp"
#include "support/terms.hpp"

inline constexpr size_t smallest_stream = size_t{1} << 20U;

/// Items of this size, `stride` bytes apart with 0xFF between them. Nothing follows the last.
Bytes spread_out(const Bytes &items, size_t size, size_t stride);

/// Montgomery residues in the given form.
Bytes scalars_in(thimble_scalar_form form, const Bytes &scalars);

/// [logs[i]]G for each i, as affine points in memory.
Bytes multiples(const Group &g, const std::vector<Int> &logs);

/// The logarithms of the terms' products.
std::vector<Int> product_logs(const Terms &terms);

/// The plain DFT: the polynomial with these coefficients at each power of the root.
std::vector<Int> plain_dft(const std::vector<Int> &coefficients, const Int &root);

/// Some terms over and over, so that there can be many at little cost to the model.
struct RepeatedTerms {
    RepeatedTerms(const Group &g, size_t at_least, const std::string &shape);

    /// The sum of the first n.
    [[nodiscard]] Point sum(size_t n) const;

    const Terms period;
    const size_t size;
    const Bytes points, scalars;
};

/// More terms than a stream of this many bytes can hold.
size_t overflowing(const Group &g, size_t stream_bytes);

Handle new_stream(const Group &g, size_t bytes = smallest_stream);

/// The status of _stream_finish_vartime, and its output in affine form.
Outcome finish_stream(const Group &g, Out stream, Exec exec = nullptr);

/// Adds the jobs of these functions to those of jobs.cpp.
void add_many_point_jobs(std::map<std::string, std::function<Job()>> &makers);
