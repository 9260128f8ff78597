// How a row of the benchmark is declared.
#pragma once

#include <benchmark/benchmark.h>

#include <string>

#include "common/curves.hpp"
#include "common/inputs.hpp"

namespace bench
{

// Short operations take turns among this many inputs, so that no branch predictor can learn one.
constexpr size_t variety = 256;

// Adds rows whose names share a prefix and whose times share a unit.
struct Rows {
    std::string prefix;
    benchmark::TimeUnit unit;

    // setup() runs off the clock, and only if the row is chosen. It returns the work to time: a function of
    // an index below `variety`.
    void add(const std::string &name, auto setup) const
    {
        const auto run = [setup](benchmark::State &state) {
            auto work = setup();
            size_t turn = 0;
            for (auto _ : state) {
                work(turn++ % variety);
                benchmark::ClobberMemory();
            }
        };
        benchmark::RegisterBenchmark((prefix + name).c_str(), run)->Unit(unit)->UseRealTime();
    }
};

// Rows named <curve>/..., or <curve>/<part>_... for a field or group.
template <class C> Rows rows_of(benchmark::TimeUnit unit)
{
    return {std::string(C::name) + "/", unit};
}

template <class C, class Part> Rows rows_of(benchmark::TimeUnit unit)
{
    return {rows_of<C>(unit).prefix + Part::name + "_", unit};
}

inline std::string sized(const std::string &name, unsigned size, uint32_t threads = 1)
{
    return name + "/" + std::to_string(size) + "/threads:" + std::to_string(threads);
}

void add_field_rows();
void add_vector_rows();
void add_group_rows();
void add_msm_rows();
void add_pairing_rows();
void add_kzg_rows();

} // namespace bench
