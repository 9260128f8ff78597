// Whether two sets of times differ.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

namespace bench
{

struct Mean {
    double value, variance = 0; // The variance is that of the mean, not of a sample.

    explicit Mean(std::span<const double> samples)
        : value(std::accumulate(samples.begin(), samples.end(), 0.0) / samples.size())
    {
        for (double x : samples)
            variance += (x - value) * (x - value);
        variance /= samples.size() * (samples.size() - 1.0);
    }
};

inline double welch_t(const Mean &a, const Mean &b)
{
    return a.value == b.value ? 0 : (a.value - b.value) / std::sqrt(a.variance + b.variance);
}

// The largest |t| on all samples, and on those up to a few percentiles of both sets together. Interruptions
// only add time, so cropping takes away most of the noise. It also turns unequal spreads into unequal means.
inline double largest_t(std::vector<double> a, std::vector<double> b)
{
    constexpr size_t fewest = 30; // With fewer, t is far from normal.
    std::vector<double> both(a.size() + b.size());
    std::ranges::sort(a);
    std::ranges::sort(b);
    std::ranges::merge(a, b, both.begin());

    double largest = 0;
    for (size_t percentile : {100, 99, 90, 75, 50, 25}) {
        const double limit = both[(both.size() - 1) * percentile / 100];
        const std::span x(a.begin(), std::ranges::upper_bound(a, limit));
        const std::span y(b.begin(), std::ranges::upper_bound(b, limit));
        if (x.size() >= fewest && y.size() >= fewest)
            largest = std::max(largest, std::abs(welch_t(Mean(x), Mean(y))));
    }
    return largest;
}

} // namespace bench
