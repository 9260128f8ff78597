#include "support/terms.hpp"

#include "support/samples.hpp"
#include "support/settings.hpp"

#include <functional>

namespace
{

struct Term {
    long which;
    Int k;
};

/// Chooses term number i >= 1, given a random scalar of its own and one that all terms share.
using Shape = std::function<Term(long i, const Int &own, const Int &shared)>;

long random_small_point()
{
    return static_cast<long>(rng().index(7)) - 3;
}

const std::vector<std::pair<std::string, Shape>> &all_shapes()
{
    using K = const Int &;
    // clang-format off
    static const std::vector<std::pair<std::string, Shape>> shapes = {
        {"random",             [](long i, K own, K) { return Term{i, own}; }},
        {"zero scalars",       [](long i, K, K) { return Term{i, 0}; }},
        {"one scalar",         [](long i, K, K shared) { return Term{i, shared}; }},
        {"minus one",          [](long i, K, K) { return Term{i, -1}; }},
        {"bits",               [](long i, K own, K) { return Term{i, own % 2}; }},
        {"short scalars",      [](long i, K own, K) { return Term{i, own % 65536}; }},
        {"mostly bits",        [](long i, K own, K) { return Term{i, i % 16 == 1 ? own : own % 2}; }},
        {"edge scalars",       [](long i, K, K) { return Term{i, rng().pick(edge_scalars())}; }},
        {"identities",         [](long, K own, K) { return Term{0, own}; }},
        {"holes",              [](long i, K own, K) { return Term{i % 3 == 1 ? 0 : i, i % 5 == 2 ? Int(0) : own}; }},
        {"one point",          [](long, K own, K) { return Term{1, own}; }},
        {"one term",           [](long, K, K shared) { return Term{1, shared}; }},
        {"opposite points",    [](long i, K, K shared) { return Term{i % 2 == 0 ? i - 1 : -i, shared}; }},
        {"opposite scalars",   [](long i, K, K shared) { return Term{1, i % 2 == 0 ? shared : -shared}; }},
        {"few of each",        [](long, K own, K shared) { return Term{random_small_point(), shared * (own % 3)}; }},
    };
    // clang-format on
    return shapes;
}

/// Points in arithmetic progression, each with its logarithm, after the identity.
const std::pair<Int, Point> &listed_point(const Group &g, size_t index)
{
    static std::map<const Group *, std::vector<std::pair<Int, Point>>> lists;
    std::vector<std::pair<Int, Point>> &list = lists[&g];
    if (list.empty()) {
        Random random("listed points");
        for (const Int &log : {Int(0), random.below(g.model.r), random.below(g.model.r)}) {
            list.emplace_back(log, g.multiple(log));
        }
    }
    while (list.size() <= index) {
        list.emplace_back(list.back().first + list[1].first, list.back().second + list[1].second);
    }
    return list[index];
}

} // namespace

std::vector<std::string> Terms::shapes()
{
    std::vector<std::string> names;
    for (const auto &shape : all_shapes()) {
        names.push_back(shape.first);
    }
    return names;
}

Terms::Terms(const Group &g, size_t n, const std::string &shape) : g_(g)
{
    const std::map<std::string, Shape> by_name(all_shapes().begin(), all_shapes().end());
    const Shape &choose = by_name.at(shape);
    const Int shared = rng().below(g.model.r);
    for (long i = 1; size() < n; i++) {
        const Term term = choose(i, rng().below(g.model.r), shared);
        append(term.which, term.k);
    }
}

Terms::Terms(const Group &g, const std::vector<Int> &multipliers) : g_(g)
{
    for (const Int &k : multipliers) {
        append(static_cast<long>(size()) + 1, k);
    }
}

const Point &Terms::sum(size_t n) const
{
    return g_.multiple(partial_sums_.at(n));
}

const Point &Terms::sum() const
{
    return sum(size());
}

size_t Terms::size() const
{
    return logs.size();
}

void Terms::append(long which, const Int &k)
{
    const auto &[log, point] = listed_point(g_, static_cast<size_t>(std::abs(which)));
    points += to_memory(which < 0 ? -point : point);
    scalars += subject().fr.of(k);
    logs.push_back(which < 0 ? -log : log);
    weights.push_back(k);
    partial_sums_.emplace_back(partial_sums_.back() + k * logs.back());
}
