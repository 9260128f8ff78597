// The curve under test: each part of its API beside the matching part of the model.
#pragma once

#include "model/encoding.hpp"
#include "model/plain_curve.hpp"
#include "support/api.hpp"

#include <deque>
#include <map>
#include <memory>

using model::Element;
using model::Point;

/// Room for an output, holding a pattern that no function would leave there.
Bytes blank(size_t size);

/// An object of the library that is released at the end of its scope.
using Handle = std::unique_ptr<void, Release>;

/// Throws unless a call that only prepares a test succeeded.
void require_ok(Status status);

/// What a call that can fail gave back.
struct Outcome {
    Status status;
    Bytes out;
};

struct Field : FieldApi {
    const Int &modulus;

    [[nodiscard]] Bytes of(const Int &value) const;
    [[nodiscard]] Bytes array(const std::vector<Int> &values) const;

    /// Whether the modulus has a spare bit, so that it can be added to any limbs.
    [[nodiscard]] bool has_room() const;

    /// The same residue in limbs that are not reduced.
    [[nodiscard]] Bytes plus_modulus(Bytes memory) const;
};

struct Group : GroupApi {
    Group(std::string called, const GroupApi &api, const model::Group &curve, model::Flags flags);

    /// [k] times the generator, by the model.
    [[nodiscard]] const Point &multiple(const Int &k) const;

    /// The point in projective form, with Z = 1 or with some other Z.
    [[nodiscard]] Bytes projective(const Point &point) const;
    [[nodiscard]] Bytes scaled(const Point &point) const;

    /// Whether T is XY/Z, if the point has a T.
    [[nodiscard]] bool is_consistent(const Bytes &projective) const;

    /// The model's view of a point in memory. Throws unless it is consistent.
    [[nodiscard]] Point read(const Bytes &projective) const;
    [[nodiscard]] Point read_affine(const Bytes &affine) const;

    /// The status of a sum, and its output in affine form.
    [[nodiscard]] Outcome sum(Sum function, In points, In scalars, size_t n, Exec exec = nullptr) const;

    /// What a failure leaves in an affine point.
    [[nodiscard]] Bytes invalid() const;

    [[nodiscard]] model::Codec codec(Encoding encoding) const;

    /// Every form of prepared bases that this group must offer.
    [[nodiscard]] const std::vector<thimble_bases_form> &forms() const;
    [[nodiscard]] Handle prepare(const Bytes &points, thimble_bases_form form) const;

    const std::string name;
    const model::Group &model;

  private:
    model::Flags flags_;
    std::vector<thimble_bases_form> forms_;
    std::vector<Point> doublings_;
    mutable std::map<Int, Point> multiples_;
};

/// The encoding of an element of Fp^k, or of its torus form, by the model.
Bytes gt_bytes(const Element &a);

struct Gt : GtApi {
    /// The library's form of a member of GT.
    [[nodiscard]] Bytes of(const Element &member) const;

    /// The model's view of an element in memory.
    [[nodiscard]] Element read(const Bytes &memory) const;
};

class Subject
{
    const std::optional<model::Curve> pairing_curve_;
    const std::optional<model::PlainCurve> plain_curve_;

  public:
    explicit Subject(const CurveApi &api);

    /// The model of the curve. The one of the other kind throws.
    [[nodiscard]] bool has_pairing() const;
    [[nodiscard]] const model::Curve &pairing_curve() const;
    [[nodiscard]] const model::PlainCurve &plain_curve() const;

    [[nodiscard]] const Group &group(const std::string &called) const;
    [[nodiscard]] std::vector<std::string> group_names() const;

    /// What _clear_cofactor must give, by the model.
    [[nodiscard]] Point cleared(const Group &g, const Point &a) const;

    /// The hash of the curve's suites.
    [[nodiscard]] model::Hash hash() const;

    /// The pairing of the generators to the power k, by the model.
    [[nodiscard]] Element gt_power(const Int &k) const;

    /// Whether r is so small that coincidences, such as a forgery that verifies, are common.
    [[nodiscard]] bool is_toy() const;

    /// The final exponentiation of a Miller loop.
    [[nodiscard]] Element finish(const Bytes &miller) const;
    [[nodiscard]] Handle lines(const Point &q) const;

    const std::string name;
    const bool has_twin;
    const std::deque<Group> groups;
    const Group &g1 = groups.front(); ///< On a plain curve, its only group.
    const Group &g2 = groups.back();
    const Int &r = g1.model.r;
    const Field fp, fr;
    const VectorApi vectors;
    const FormsApi forms;
    const PairingApi pairing;
    const Gt gt;
    const KzgApi kzg;
};

/// The first call names the curve, once for the whole run.
const Subject &subject(const char *name = nullptr);

/// The output of a function that returns nothing else.
template <class Function, class... Arguments>
Bytes result(size_t size, Function function, const Arguments &...arguments)
{
    Bytes out = blank(size);
    function(out, arguments...);
    return out;
}

bool operator==(const Outcome &a, const Outcome &b);
std::ostream &operator<<(std::ostream &stream, const Outcome &outcome);

Outcome success(const Bytes &out);
Outcome success(const Point &out);
Outcome failure(Status status, const Bytes &out);

template <class Function, class... Arguments>
Outcome outcome(size_t size, Function function, const Arguments &...arguments)
{
    Bytes out = blank(size);
    const Status status = function(out, arguments...);
    return {status, out};
}

/// What a constructor gives when it fails: a status and NULL.
Outcome no_object(Status status);
