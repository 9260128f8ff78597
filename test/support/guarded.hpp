// Buffers placed so that a stray access is a crash or a visible change.
#pragma once

#include "support/api.hpp"

#include <array>

enum class Place : uint8_t {
    before_guard, ///< The byte after the last is not mapped.
    after_guard,  ///< The byte before the first is not mapped.
    misaligned,   ///< At an odd address: for bytes only.
};

inline constexpr std::array<Place, 3> byte_places = {Place::before_guard, Place::after_guard,
                                                     Place::misaligned};

/// A copy of some bytes between two pages that cannot be touched.
class Guarded
{
  public:
    Guarded(const Bytes &contents, Place place);
    ~Guarded();
    Guarded(const Guarded &) = delete;
    Guarded &operator=(const Guarded &) = delete;

    /// The address for an output, and for an input, which makes the pages read-only.
    [[nodiscard]] void *out() const;
    [[nodiscard]] const void *in() const;

    [[nodiscard]] Bytes contents() const;

  private:
    void protect(int access) const;

    size_t size_;
    size_t page_;
    size_t room_;
    uint8_t *mapping_;
    uint8_t *start_;
};
