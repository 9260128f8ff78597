// A polynomial beside its values on a domain, for tests of the FFT.
#pragma once

#include "support/subject.hpp"

/// The library's root of order 2^log_n, by the model: a power of the smallest primitive root.
Int usual_root(unsigned log_n);

Handle new_domain(unsigned log_n, In root, In shift);

/// The status of a function that works in place, and what it makes of a copy of the values.
template <class Function, class... Arguments>
Outcome in_place(Function function, Bytes values, const Arguments &...arguments)
{
    const Status status = function(values, arguments...);
    return {status, values};
}

struct Transform {
    Transform(const std::vector<Int> &f, const Int &root, const Int &shift);

    /// A random polynomial on the usual domain.
    explicit Transform(unsigned log_n);

    Bytes coefficients;
    std::map<thimble_order, Bytes> values;
};
