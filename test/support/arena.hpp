// The arguments of calls, each between unmapped pages.
#pragma once

#include "support/guarded.hpp"
#include "support/subject.hpp"

#include <list>

/// Inputs are read-only. Objects stay aligned when bytes do not.
class Arena
{
  public:
    explicit Arena(Place place) : place_(place)
    {
    }

    In in(const Bytes &object)
    {
        return put(inputs_, object, false).in();
    }
    In bytes_in(const Bytes &bytes)
    {
        return put(inputs_, bytes, true).in();
    }
    Out out(size_t size)
    {
        return put(outputs_, blank(size), false).out();
    }
    Out bytes_out(size_t size)
    {
        return put(outputs_, blank(size), true).out();
    }

    [[nodiscard]] Bytes outputs() const
    {
        Bytes all;
        for (const Guarded &output : outputs_) {
            all += output.contents();
        }
        return all;
    }

  private:
    const Guarded &put(std::list<Guarded> &list, const Bytes &contents, bool is_bytes)
    {
        return list.emplace_back(contents,
                                 place_ == Place::misaligned && !is_bytes ? Place::before_guard : place_);
    }

    Place place_;
    std::list<Guarded> inputs_, outputs_;
};
