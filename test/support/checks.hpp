// One input through every function that takes it, against the model, with and without aliasing.
// The suites differ in where their inputs come from: edges, random draws, or all of a toy curve.
#pragma once

#include "support/pairs.hpp"
#include "support/terms.hpp"

void check_value(const Field &f, const Int &a);
void check_values(const Field &f, const Int &a, const Int &b);

/// For any point of the curve.
void check_point(const Group &g, const Point &a);

/// For any points of the curve, or members if it is incomplete.
void check_points(const Group &g, const Point &a, const Point &b);

/// For any coordinates.
void check_membership(const Group &g, const Point &a);

/// For a point of the curve outside the subgroup, by each function that checks one.
void check_refusal(const Group &g, const Point &stray);

/// [k][log]G, by each multiplication.
void check_multiple(const Group &g, const Int &log, const Int &k);

/// For any bytes.
void check_decoding(const Group &g, Encoding encoding, const Bytes &bytes);

/// For any point of the curve, in each encoding and back.
void check_encodings(const Group &g, const Point &a);

/// The status of a conversion to another form of an Edwards curve, and its two coordinates.
Outcome converted(FormsApi::Conversion convert, const Bytes &point);

/// For any point of an Edwards curve, at infinity or not: to each other form and back.
void check_forms(const Group &g, const Point &a);

/// For any element of Fp^k, and any of the field below as a compressed form.
void check_gt_decoding(const Element &a);
void check_gt_decompression(const Element &compressed);

/// For any two objects of one size.
void check_selection(Selection select, const Bytes &a, const Bytes &b);

/// The product of any pairs, by each function that computes it.
void check_product(const Pairs &pairs);

/// The sum of any terms, by each variable-time function that computes it.
void check_sum(const Group &g, const Terms &terms);
