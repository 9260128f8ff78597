// The worker's side of the protocol in bench/README.md.
#pragma once

#include <chrono>
#include <cinttypes>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <vector>

#include "common/support.hpp"

namespace bench
{

struct Request {
    std::string curve, operation;
    std::vector<std::string> operands;
    thimble_exec exec;
    thimble_bases_form bases_form;
    size_t table_bytes, feeds;

    template <class T> std::vector<T> operand(size_t index) const
    {
        const std::string &path = operands.at(index);
        std::vector<T> items(std::filesystem::file_size(path) / sizeof(T));
        if (!std::ifstream(path, std::ios::binary)
                 .read(reinterpret_cast<char *>(items.data()), items.size() * sizeof(T)))
            fail("cannot read " + path);
        return items;
    }
};

template <class T> void print_limbs(const T &value)
{
    uint64_t limbs[sizeof(T) / 8];
    std::memcpy(limbs, &value, sizeof value);
    for (uint64_t limb : limbs)
        std::printf("%016" PRIx64, limb);
}

// Times work(&out, i) over all i < n, as often as asked. Reports each out as finish gives it, off the clock.
template <class Out, class Finish = std::identity> void serve(size_t n, auto work, Finish finish = {})
{
    using Clock = std::chrono::steady_clock;
    std::vector<Out> outs(n);
    std::cout << "ready" << std::endl;
    for (uint64_t repeats; std::cin >> repeats;) {
        const auto start = Clock::now();
        while (repeats--) {
            for (size_t i = 0; i < n; i++)
                work(&outs[i], i);
        }
        std::cout << std::chrono::nanoseconds(Clock::now() - start).count() << ' ';
        for (const Out &out : outs)
            print_limbs(finish(out));
        std::cout << std::endl;
    }
}

} // namespace bench
