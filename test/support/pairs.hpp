// Pairs of points whose logarithms are known, so that the model needs only one power for their product.
#pragma once

#include "support/subject.hpp"

struct Pairs {
    /// n random pairs.
    explicit Pairs(size_t n = 0);

    /// Appends ([a]G, [b]H), or the pair that makes the product 1.
    void append(const Int &a, const Int &b);
    void cancel();

    [[nodiscard]] size_t size() const;
    [[nodiscard]] Element product() const;

    Bytes p, q;
    Int log = 0;
};

/// The lines of each point of an array, as _miller_loop_lines takes them.
struct Lines {
    explicit Lines(const Bytes &q);

    std::vector<Handle> owned;
    std::vector<const void *> pointers;
};
