#include "support/pairs.hpp"

#include "support/terms.hpp"

Pairs::Pairs(size_t n)
{
    const Terms left(subject().g1, n);
    const Terms right(subject().g2, n);
    p = left.points;
    q = right.points;
    for (size_t i = 0; i < n; i++) {
        log += left.logs[i] * right.logs[i];
    }
}

void Pairs::append(const Int &a, const Int &b)
{
    p += to_memory(subject().g1.multiple(a));
    q += to_memory(subject().g2.multiple(b));
    log += a * b;
}

void Pairs::cancel()
{
    append(-log, 1);
}

size_t Pairs::size() const
{
    return p.size() / subject().g1.affine_size;
}

Element Pairs::product() const
{
    return subject().gt_power(log);
}

Lines::Lines(const Bytes &q)
{
    const size_t size = subject().g2.affine_size;
    for (size_t start = 0; start < q.size(); start += size) {
        owned.push_back(subject().lines(subject().g2.read_affine(q.slice(start, size))));
        pointers.push_back(owned.back().get());
    }
}
