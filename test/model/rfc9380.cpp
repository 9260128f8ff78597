#include "model/rfc9380.hpp"

#include "model/blake2b.hpp"
#include "model/plain_curve.hpp"
#include "model/sha256.hpp"
#include "model/sha512.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <sstream>

namespace model
{
namespace
{

using Table = std::map<std::string, std::vector<Int>>;

/// The numbers under each key of one table of a TOML file, flattened. Other words count as keys.
Table read_table(const std::string &path, const std::string &header)
{
    std::ifstream file(path);
    Table table;
    std::string key;
    bool inside = false;
    for (std::string line; std::getline(file, line);) {
        line = line.substr(0, line.find('#'));
        inside = line.rfind('[', 0) == 0 ? line == header : inside;
        std::replace_if(line.begin(), line.end(), [](char c) { return c != '-' && isalnum(c) == 0; }, ' ');
        std::istringstream words(inside ? line : "");
        for (std::string word; words >> word;) {
            if (isalpha(word[0]) != 0) {
                key = word;
                table[key];
            } else {
                table[key].emplace_back(word);
            }
        }
    }
    return table;
}

std::vector<Element> grouped(const Field &field, const std::vector<Int> &numbers)
{
    std::vector<Element> elements;
    std::vector<Int> c;
    for (const Int &number : numbers) {
        c.push_back(mod(number, field.p));
        if (c.size() == field.degree || &number == &numbers.back()) {
            elements.push_back(field.of(c));
            c.clear();
        }
    }
    return elements;
}

bool sgn0(const Element &a)
{
    const auto first = std::find_if(a.c.begin(), a.c.end(), [](const Int &c) { return c != 0; });
    return first != a.c.end() && bit(*first, 0);
}

Element with_sign(const Element &a, bool sign)
{
    return sgn0(a) == sign ? a : -a;
}

/// The value at x of a polynomial's derivative of some order.
Element derivative_at(const std::vector<Element> &polynomial, size_t order, const Element &x)
{
    Element sum = x.field->of(0);
    for (size_t i = polynomial.size(); i-- > order;) {
        int factor = 1;
        for (size_t j = 0; j < order; j++) {
            factor *= static_cast<int>(i - j);
        }
        sum = sum * x + x.field->of(factor) * polynomial[i];
    }
    return sum;
}

} // namespace

const HashFunction with_sha256 = {[](const Bytes &message, size_t) { return sha256(message); }, 32, 64};
const HashFunction with_sha384 = {[](const Bytes &message, size_t) { return sha384(message); }, 48, 128};
const HashFunction with_sha512 = {[](const Bytes &message, size_t) { return sha512(message); }, 64, 128};
const HashFunction with_blake2b = {[](const Bytes &message, size_t) { return blake2b(message); }, 64, 128};

const HashFunction &hash_function(Hash hash)
{
    return hash == Hash::sha256 ? with_sha256 : hash == Hash::sha384 ? with_sha384 : with_blake2b;
}

Bytes expand_message(const HashFunction &hash, const Bytes &message, Bytes dst, size_t length)
{
    if (dst.size() > 255) {
        const std::string oversize = "H2C-OVERSIZE-DST-";
        dst = hash.digest(Bytes(oversize.begin(), oversize.end()) + dst, hash.size);
    }
    dst += to_bytes(dst.size(), 1);
    if (hash.block == 0) {
        return hash.digest(message + to_bytes(length, 2) + dst, length);
    }
    const Bytes b0 =
        hash.digest(Bytes(hash.block) + message + to_bytes(length, 2) + Bytes(1) + dst, hash.size);
    Bytes b = hash.digest(b0 + Bytes{1} + dst, hash.size);
    Bytes uniform = b;
    for (int i = 2; uniform.size() < length; i++) {
        b = hash.digest(to_bytes(to_int(b0) ^ to_int(b), hash.size) + to_bytes(i, 1) + dst, hash.size);
        uniform += b;
    }
    return uniform.slice(0, length);
}

// The security level k is half of the digest.
size_t bytes_per_coefficient(const Int &p, Hash hash)
{
    return (bit_length(p) + (4 * hash_function(hash).size) + 7) / 8;
}

std::vector<Element> to_elements(const Field &field, const Bytes &uniform, size_t each)
{
    std::vector<Int> numbers;
    for (size_t start = 0; start < uniform.size(); start += each) {
        numbers.push_back(to_int(uniform.slice(start, each)));
    }
    return grouped(field, numbers);
}

HashSuite::HashSuite(const std::string &curve, const std::string &name, const Group &group)
    : group_(group), f_(group.field()), a_(group.a), b_(group.b), z_(f_.of(1)), scale_(f_.of(1))
{
    Table table;
    for (const char *folder : {SOURCE_ROOT "/curves/", SOURCE_ROOT "/test/toy/curves/"}) {
        table.merge(read_table(folder + curve + ".toml", "[" + name + ".hash]"));
    }
    is_sswu_ = table.count("sswu") > 0;
    kernel_ = grouped(f_, table["kernel"]);
    for (const auto &[key, value] : {std::pair{"A", &a_}, {"B", &b_}, {"Z", &z_}, {"scale", &scale_}}) {
        *value = table[key].empty() ? *value : grouped(f_, table[key])[0];
    }
    if (is_sswu_) {
        return;
    }
    // find_z_svdw and find_z_ell2 try 1, -1, 2, -2, ...
    z_ = f_.of(1);
    for (int tried = 1; group.is_edwards() ? z_.is_square() : !suits_svdw(); tried++) {
        z_ = tried % 2 == 1 ? -z_ : f_.of(1) - z_;
    }
}

Element HashSuite::g(const Element &x) const
{
    return x * x * x + a_ * x + b_;
}

bool HashSuite::suits_svdw() const
{
    const Element h = -(f_.of(3) * z_ * z_ + f_.of(4) * a_) / (f_.of(4) * g(z_));
    return !h.is_zero() && h.sqrt() && (g(z_).sqrt() || g(-z_ / f_.of(2)).sqrt());
}

Point HashSuite::svdw(const Element &u) const
{
    const Element h = f_.of(3) * z_ * z_ + f_.of(4) * a_;
    const Element tv1 = f_.of(1) - u * u * g(z_);
    const Element tv2 = f_.of(1) + u * u * g(z_);
    const Element tv3 = (tv1 * tv2).inverse();
    const Element offset = u * tv1 * tv3 * with_sign((-g(z_) * h).sqrt().value(), false);
    const Element middle = -z_ / f_.of(2);
    const Element x3 = z_ - f_.of(4) * g(z_) / h * (tv2 * tv2 * tv3).pow(2);
    for (const Element &x : {middle - offset, middle + offset, x3}) {
        if (const auto y = g(x).sqrt()) {
            return group_.at(x, with_sign(*y, sgn0(u)));
        }
    }
    throw std::logic_error("SvdW found no point");
}

Point HashSuite::sswu(const Element &u) const
{
    const Element t = z_ * u * u;
    const Element tv1 = (t * t + t).inverse();
    const Element x1 = tv1.is_zero() ? b_ / (z_ * a_) : -b_ / a_ * (f_.of(1) + tv1);
    if (const auto y = g(x1).sqrt()) {
        return isogeny(x1, with_sign(*y, sgn0(u)));
    }
    if (tv1.is_zero()) {
        return group_.identity(); // Z breaks the fourth criterion
    }
    return isogeny(t * x1, with_sign(g(t * x1).sqrt().value(), sgn0(u)));
}

// Section 6.7.1 on the Montgomery form K t^2 = s^3 + J s^2 + s, then the rational map of appendix D.1.
Point HashSuite::elligator2(const Element &u) const
{
    const auto [j, k] = montgomery_coefficients(group_);
    const Element one = f_.of(1);
    const Element c = j / k;
    const auto root_at = [&, k = k](const Element &x) { return (((x + c) * x + k.pow(-2)) * x).sqrt(); };
    const Element divisor = one + z_ * u * u;
    const Element x1 = divisor.is_zero() ? -c : -c / divisor;
    const bool is_first = root_at(x1).has_value();
    const Element x = is_first ? x1 : -x1 - c;
    const Element s = k * x;
    const Element t = k * with_sign(root_at(x).value(), is_first);
    return t.is_zero() || s == -one ? group_.identity() : group_.at(s / t, (s - one) / (s + one));
}

// Velu's sums, through s_n, the sum of 1/(x - root)^n over the kernel's abscissas. Y is y dX/dx.
Point HashSuite::isogeny(const Element &x, const Element &y) const
{
    if (kernel_.empty()) {
        return group_.at(x, y);
    }
    const auto n = [&](int value) { return f_.of(value); };
    const Element d = derivative_at(kernel_, 0, x);
    if (d.is_zero()) {
        return group_.identity();
    }
    const Element s1 = derivative_at(kernel_, 1, x) / d;
    const Element s2 = s1 * s1 - derivative_at(kernel_, 2, x) / d;
    const Element s3 = (derivative_at(kernel_, 3, x) / d - s1 * s1 * s1 + n(3) * s1 * s2) / n(2);
    const size_t k = kernel_.size() - 1;
    const Element count = n(static_cast<int>(k));
    const Element slope = n(3) * x * x + a_;
    const Element weight = n(k == 1 && g(-kernel_[0]).is_zero() ? 1 : 2); // points for each abscissa
    const Element image = x + weight * (count * x + kernel_[k - 1] - slope * s1 + n(2) * g(x) * s2);
    const Element stretch = n(1) + weight * (count - n(6) * x * s1 + n(3) * slope * s2 - n(4) * g(x) * s3);
    return group_.at(scale_.pow(2) * image, scale_.pow(3) * y * stretch);
}

Point HashSuite::map_to_curve(const Element &u) const
{
    return group_.is_edwards() ? elligator2(u) : is_sswu_ ? sswu(u) : svdw(u);
}

std::vector<Element> HashSuite::exceptional_inputs() const
{
    const Element one = f_.of(1);
    std::vector<Element> squares = {f_.of(0), -one / z_, one / g(z_), -one / g(z_)};
    if (group_.is_edwards()) {
        // Neither s = -1 nor another root of t can be met. These give s = 1, where y = 0, if it can.
        const Element ratio = -montgomery_coefficients(group_).first - one;
        squares = {f_.of(0), -one / z_, ratio / z_, (ratio * z_).inverse()};
    }
    if (kernel_.size() == 2) {
        // x1 is the root where t^2 + t = s, and x2 is where 1/t solves that.
        const Element s = (a_ * kernel_[0] / b_ - one).inverse();
        if (const auto root = (one + f_.of(4) * s).sqrt()) {
            for (const Element &t : {(*root - one) / f_.of(2), (-*root - one) / f_.of(2)}) {
                squares.insert(squares.end(), {t / z_, (t * z_).inverse()});
            }
        }
    }
    std::vector<Element> inputs;
    for (const Element &square : squares) {
        if (const auto u = square.sqrt()) {
            inputs.insert(inputs.end(), {*u, -*u});
        }
    }
    return inputs;
}

} // namespace model
