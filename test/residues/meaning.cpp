#include "residues/meaning.hpp"

#include <algorithm>

namespace residues
{
namespace
{

using model::Element;
using model::Field;
using model::Group;
using model::Point;

Element choose_unit(const Field &field)
{
    return field.numbered(1 + rng().below(field.order - 1));
}

Element coordinate(const Field &field, const Ints &values, size_t index)
{
    const Int *first = &values.at(index * field.degree);
    return field.of(Ints(first, first + field.degree));
}

Ints joined(std::initializer_list<Element> elements)
{
    Ints values;
    for (const Element &element : elements) {
        values.insert(values.end(), element.c.begin(), element.c.end());
    }
    return values;
}

/// The basis of a field, each element to the power p.
std::vector<Element> frobenius_of_basis(const Field &field, const Field &top)
{
    if (field.below == nullptr) {
        return {top.of(1)};
    }
    std::vector<Element> images = frobenius_of_basis(*field.below, top);
    const Element root = top.of(field.root().pow(field.p).c);
    while (images.size() < field.degree) {
        images.push_back(images[images.size() - field.below->degree] * root);
    }
    return images;
}

std::vector<Point> some_points(const Group &group)
{
    std::vector<Point> points;
    while (points.size() < 2) {
        if (const std::optional<Point> point = group.lift(choose_unit(group.field()))) {
            points.push_back(*point);
        }
    }
    while (points.size() < 32) {
        points.push_back(points.back() + points.rbegin()[1]);
    }
    return points;
}

/// (x, y, z) stands for (x, y)/(divisor z), where the divisor is xi unless b is small without it.
Element divisor_of(const model::Curve &curve, const Group &group)
{
    const auto is_small = [&](const Int &c) { return abs(centred(c, curve.p)) < 256; };
    const bool divides = &group == &curve.g2 && !std::all_of(group.b.c.begin(), group.b.c.end(), is_small);
    return divides ? curve.xi : group.field().of(1);
}

Ints choose_projective(const Point &a, const Element &divisor)
{
    const Field &field = *divisor.field;
    const Element z = rng().index(4) == 0 ? field.of(1) : choose_unit(field);
    return a.is_identity() ? joined({a.x, z, a.x}) : joined({a.x * divisor * z, a.y * divisor * z, z});
}

Point to_affine(const Ints &values, const Element &divisor)
{
    const Field &field = *divisor.field;
    const Element x = coordinate(field, values, 0);
    const Element y = coordinate(field, values, 1);
    const Element z = values.size() == 2 * field.degree ? field.of(1) : coordinate(field, values, 2);
    if (z.is_zero()) {
        require(x.is_zero() && !y.is_zero(), "a point with z = 0 is not the identity");
        return {field.of(0), field.of(0)};
    }
    const Element scale = (divisor * z).inverse();
    return {x * scale, y * scale};
}

/// (l0, l1, l2) is the line l0 y - l1 x + l2 = 0. A Miller loop never asks for a vertical one.
void check_line(const Ints &line, const Point &a, const Point &b)
{
    const std::optional<Element> m = a.is_identity() || b.is_identity() ? std::nullopt : slope(a, b);
    if (m) {
        const Element scale = coordinate(*m->field, line, 0);
        require(!scale.is_zero() && line == joined({scale, scale * *m, scale * (*m * a.x - a.y)}),
                "the line is wrong");
    }
}

} // namespace

Meaning::Meaning(const std::string &curve)
    : curve_(model::definition(curve)), frobenius_of_basis_(frobenius_of_basis(curve_.fpk, curve_.fpk)),
      psi_of_ones_(curve_.psi({curve_.fq.of(1), curve_.fq.of(1)})), g1_points_(some_points(curve_.g1)),
      g2_points_(some_points(curve_.g2))
{
}

bool Meaning::is_total(const Signature &kernel)
{
    return kernel.a != Kind::point && kernel.operation != "cyclotomic_sqr";
}

Operands Meaning::choose_inputs(const Signature &kernel) const
{
    Operands values;

    if (is_total(kernel)) {
        values.a.resize(kernel.length(kernel.a));
        values.b.resize(kernel.length(kernel.b));
        for (Ints *input : {&values.a, &values.b}) {
            std::generate(input->begin(), input->end(), [&] { return rng().below(curve_.p); });
        }
        return values;
    }
    if (kernel.a == Kind::sextic) {
        values.a = choose_cyclotomic().c;
        return values;
    }

    const Group &group = group_of(kernel);
    const Element divisor = divisor_of(curve_, group);
    const std::vector<Point> &points = kernel.on_g1 ? g1_points_ : g2_points_;
    const Point &b = points[rng().index(points.size())];
    const Point special[] = {b, -b, group.identity()};

    if (kernel.b == Kind::affine && b.is_identity()) {
        return choose_inputs(kernel);
    }
    values.a = choose_projective(
        rng().index(3) == 0 ? special[rng().index(3)] : points[rng().index(points.size())], divisor);
    if (kernel.b == Kind::point) {
        values.b = choose_projective(rng().index(8) == 0 ? group.identity() : b, divisor);
    } else if (kernel.b == Kind::affine) {
        values.b = joined({b.x * divisor, b.y * divisor});
    }
    return values;
}

void Meaning::check(const Signature &kernel, const Operands &values) const
{
    if (kernel.a == Kind::point) {
        check_points(kernel, values);
    } else {
        require(values.r == in_fields(kernel, values), "the value is wrong");
    }
}

const Group &Meaning::group_of(const Signature &kernel) const
{
    return kernel.on_g1 ? curve_.g1 : curve_.g2;
}

/// In any field of the tower.
Element Meaning::frobenius(Element a, size_t power) const
{
    for (; power > 0; power--) {
        Ints sum(a.c.size());
        for (size_t i = 0; i < sum.size(); i++) {
            for (size_t j = 0; j < sum.size(); j++) {
                sum[j] += a.c[i] * frobenius_of_basis_[i].c[j];
            }
        }
        a = a.field->of(sum);
    }
    return a;
}

/// A unit to the power (q^3 - 1)(q + 1), where q is the order of G2's field.
Element Meaning::choose_cyclotomic() const
{
    const Element unit = choose_unit(curve_.fpk);
    const Element unitary = frobenius(unit, 3 * curve_.fq.degree) / unit;
    return frobenius(unitary, curve_.fq.degree) * unitary;
}

/// The value of a line at a point that has been moved to the twist, and on an M twist, times w^3.
Element Meaning::sparse(const Ints &line) const
{
    const auto term = [&](size_t index, int power) {
        return curve_.fpk.of(coordinate(curve_.fq, line, index).c) * curve_.fpk.root().pow(power);
    };
    return curve_.definition.twist == model::Twist::d ? term(0, 0) + term(1, 1) + term(2, 3)
                                                      : term(0, 3) + term(1, 2) + term(2, 0);
}

Point Meaning::image(const Signature &kernel, Point a) const
{
    for (size_t i = 0; i < kernel.power; i++) {
        a = kernel.degree == 1
                ? curve_.phi(group_of(kernel), a)
                : Point{frobenius(a.x, 1) * psi_of_ones_.x, frobenius(a.y, 1) * psi_of_ones_.y};
    }
    return a;
}

Ints Meaning::in_fields(const Signature &kernel, const Operands &values) const
{
    const std::string &operation = kernel.operation;
    const Field &fq = group_of(kernel).field();

    if (operation == "negate") {
        return (-fq.of(values.a)).c;
    }
    if (operation == "line_value") {
        return joined({coordinate(fq, values.a, 0) * fq.of(Ints{values.b[1]}),
                       coordinate(fq, values.a, 1) * fq.of(Ints{values.b[0]}), coordinate(fq, values.a, 2)});
    }
    const Element a = curve_.fpk.of(values.a);
    if (operation == "frobenius" || operation == "conjugate") {
        return frobenius(a, operation == "conjugate" ? 3 * fq.degree : kernel.power).c;
    }
    if (operation == "mul_sparse") {
        return (a * sparse(values.b)).c;
    }
    return (a * (operation == "mul" ? curve_.fpk.of(values.b) : a)).c;
}

void Meaning::check_points(const Signature &kernel, const Operands &values) const
{
    const Element divisor = divisor_of(curve_, group_of(kernel));
    const Point a = to_affine(values.a, divisor);
    const Point b = values.b.empty() ? a : to_affine(values.b, divisor);
    const Point difference = a - b;

    if (!difference.is_identity() && difference.y.is_zero()) {
        require(values.r == Ints(values.r.size()), "an exceptional sum is not (0, 0, 0)");
    } else {
        require(to_affine(values.r, divisor) == (kernel.operation == "image" ? image(kernel, a) : a + b),
                "the point is wrong");
    }
    if (kernel.s == Kind::line && (values.b.empty() || !difference.is_identity())) {
        check_line(values.s, a, b);
    }
}

} // namespace residues
