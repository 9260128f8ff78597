// Inputs that random ones miss.
#pragma once

#include "support/subject.hpp"

#include <array>

/// Values at the ends of a field, and those whose integer or Montgomery limbs are extreme.
std::vector<Int> edge_values(const Int &modulus);

/// Uniform values, and values whose integer or Montgomery limbs hold long runs of ones and zeros.
Int random_value(const Int &modulus);
std::vector<Int> random_values(const Int &modulus, size_t count);

/// Scalars at both ends of the range, and where windows and the GLV and GLS decompositions change.
const std::vector<Int> &edge_scalars();

/// A random point of the subgroup, of the whole curve, and of no curve of ours.
Point random_member(const Group &g);
Point random_point(const Group &g);
Point off_curve(const Group &g);

/// A random point for which the group law must be right: any, or on an incomplete curve a member.
Point random_summand(const Group &g);

/// Points of the curve whose x, or on an Edwards curve y, is just above zero or just below p: as an integer
/// for the first two, and as Montgomery limbs for the other two.
std::array<Point, 4> extreme_points(const Group &g);

/// Points whose order divides the cofactor: for each of its small primes, and for what is left after them. On
/// an Edwards curve these are all but the identity, those at infinity included.
const std::vector<Point> &torsion(const Group &g);

/// Affine points of the curve outside the subgroup: torsion alone, and added to a member.
std::vector<Point> strays(const Group &g);

/// Those for which the group law must be right.
std::vector<Point> stray_summands(const Group &g);

/// For each small prime of the cofactor, points of exactly that order, one in each eigenspace of phi
/// included.
const std::multimap<Int, Point> &prime_torsion(const Group &g);

/// The power of a that has norm 1 over the field below Fp^k.
Element to_unitary(const Element &a);

/// Elements of the cyclotomic subgroup other than 1, by the factor of GT's cofactor that their order divides.
const std::map<Int, Element> &gt_torsion();

/// An array of members with one point spoiled in each way, beside the status that a verifier owes it.
std::vector<Outcome> spoiled(const Group &g, const Bytes &points, size_t index = 0);

inline constexpr unsigned long small_prime_bound = 1UL << 20U;

/// The small primes that divide n, then what is left of n if that is not 1.
std::vector<Int> factors(Int n);

/// n without any of the primes of factor.
Int without(Int n, const Int &factor);
