// The functions that decode and check arrays of points, behind one interface.
#pragma once

#include "support/subject.hpp"

#include <array>

enum class Check : uint8_t { unchecked, exact, seeded };

inline constexpr std::array<Check, 3> all_checks = {Check::unchecked, Check::exact, Check::seeded};

/// Enough points for the seeded functions to take subset sums on one thread.
inline constexpr size_t enough_for_sums = 256;

/// An output that is the index of the first bad point, and then any points.
Outcome verdict(Status status, size_t first_bad, const Bytes &points = {});

Outcome decode_points(const Group &g, Check check, const Bytes &bytes, Encoding encoding, const Bytes &seed,
                      Exec exec = nullptr);
Outcome check_points_in_memory(const Group &g, Check check, const Bytes &points, const Bytes &seed,
                               Exec exec = nullptr);

/// Points of the curve in memory, encoded end to end.
Bytes encode_points(const Group &g, const Bytes &points, Encoding encoding);
