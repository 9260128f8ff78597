#include "exhaustive/census.hpp"

#include "support/samples.hpp"
#include "support/settings.hpp"

#include <algorithm>

namespace
{

constexpr size_t most_points = 12000;

/// The group that subgroup and a generate, or subgroup itself if that would have more than limit points.
std::vector<Point> extend(const std::vector<Point> &subgroup, const Point &a, size_t limit)
{
    std::vector<Point> larger = subgroup;
    for (Point step = a; std::find(subgroup.begin(), subgroup.end(), step) == subgroup.end();
         step = step + a) {
        for (const Point &member : subgroup) {
            larger.push_back(member + step);
        }
        if (larger.size() > limit) {
            return subgroup;
        }
    }
    return larger;
}

} // namespace

Census::Census(const Group &g) : r(g.model.r.get_ui())
{
    const Detour own("census");
    std::vector<Point> offsets = {g.model.identity()};
    for (const Point &a : torsion(g)) {
        offsets = extend(offsets, a, most_points / r);
    }
    for (int i = 0; i < 64; i++) {
        offsets = extend(offsets, g.model.r * random_point(g), most_points / r);
    }
    complete_ = offsets.size() == g.model.cofactor;

    for (const Point &a : offsets) {
        std::vector<size_t> &sums = torsion_sums_.emplace_back();
        for (const Point &b : offsets) {
            sums.push_back(std::find(offsets.begin(), offsets.end(), a + b) - offsets.begin());
        }
        for (size_t k = 0; k < r; k++) {
            points.push_back(a + g.multiple(k));
            affine.push_back(to_memory(points.back()));
            projective.push_back(g.scaled(points.back()));
        }
    }
    summands = g.model.is_complete() ? size() : r;
}

size_t Census::size() const
{
    return points.size();
}

bool Census::is_complete() const
{
    return complete_;
}

size_t Census::add(size_t a, size_t b) const
{
    return (torsion_sums_[a / r][b / r] * r) + ((a + b) % r);
}

size_t Census::negate(size_t a) const
{
    const std::vector<size_t> &sums = torsion_sums_[a / r];
    return ((std::find(sums.begin(), sums.end(), 0) - sums.begin()) * r) + ((r - a % r) % r);
}

const Census &census(const Group &g)
{
    static std::map<const Group *, Census> taken;
    return taken.try_emplace(&g, g).first->second;
}
