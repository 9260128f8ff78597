#include "support/subject.hpp"

#include "support/settings.hpp"

#include <stdexcept>

namespace
{

std::vector<thimble_bases_form> forms_of(const model::Group &group)
{
    // y^2 = x^3 + 1 has a twisted Edwards form with a = -1 if 3 and 3 - 2 sqrt(3) are squares.
    const model::Field &field = group.field();
    const std::optional<Element> root = field.of(3).sqrt();
    if (group.b == field.of(1) && root && (field.of(3) - *root - *root).sqrt()) {
        return {THIMBLE_BASES_DEFAULT, THIMBLE_BASES_AFFINE, THIMBLE_BASES_EDWARDS};
    }
    return {THIMBLE_BASES_DEFAULT, THIMBLE_BASES_AFFINE};
}

} // namespace

Bytes blank(size_t size)
{
    Bytes room(size, 0xA5);
    return room;
}

void require_ok(Status status)
{
    if (status != THIMBLE_OK) {
        throw std::runtime_error(std::string("while preparing the test: ") + thimble_status_message(status));
    }
}

Bytes Field::of(const Int &value) const
{
    return model::to_memory(value, modulus);
}

Bytes Field::array(const std::vector<Int> &values) const
{
    Bytes memory;
    for (const Int &value : values) {
        memory += of(value);
    }
    return memory;
}

Bytes Field::plus_modulus(Bytes memory) const
{
    Int limbs;
    mpz_import(limbs.get_mpz_t(), size / sizeof(uint64_t), -1, sizeof(uint64_t), 0, 0, memory.data());
    limbs += modulus;
    if (model::bit_length(limbs) > 8 * size) {
        throw std::out_of_range("no room for the modulus");
    }
    mpz_export(memory.data(), nullptr, -1, sizeof(uint64_t), 0, 0, limbs.get_mpz_t());
    return memory;
}

// The generator is the one thing that the model takes from the library. The pairing's digest pins it.
Group::Group(const GroupApi &api, const model::Group &curve)
    : GroupApi(api), model(curve), forms_(forms_of(curve)),
      doublings_{read_affine(result(affine_size, generator))}
{
    while (doublings_.size() < model::bit_length(model.r)) {
        doublings_.push_back(doublings_.back() + doublings_.back());
    }
}

const Point &Group::multiple(const Int &k) const
{
    const Int reduced = model::mod(k, model.r);
    const auto [entry, is_new] = multiples_.try_emplace(reduced, model.identity());
    for (size_t i = 0; is_new && i < doublings_.size(); i++) {
        if (model::bit(reduced, i)) {
            entry->second = entry->second + doublings_[i];
        }
    }
    return entry->second;
}

Bytes Group::projective(const Point &point) const
{
    return result(size, from_affine, to_memory(point));
}

Bytes Group::scaled(const Point &point) const
{
    const Bytes detour = projective(rng().pick(doublings_));
    return result(size, sub, result(size, add, projective(point), detour), detour);
}

Point Group::read(const Bytes &projective) const
{
    return read_affine(result(affine_size, to_affine, projective));
}

Point Group::read_affine(const Bytes &affine) const
{
    const size_t half = affine_size / 2;
    return {from_memory(model.field(), affine), from_memory(model.field(), affine.slice(half, half))};
}

Outcome Group::sum(Sum function, In points, In scalars, size_t n, Exec exec) const
{
    const Outcome raw = outcome(size, function, points, scalars, n, exec);
    if (equal(raw.out, projective(multiple(1))) && equal(raw.out, projective(multiple(2)))) {
        throw std::runtime_error("a sum that equals every point");
    }
    return {raw.status, result(affine_size, to_affine, raw.out)};
}

Bytes Group::invalid() const
{
    return Bytes{0xFF}.repeated(affine_size);
}

model::Codec Group::codec(Encoding encoding) const
{
    return {model, subject().model.definition.flags, encoding};
}

const std::vector<thimble_bases_form> &Group::forms() const
{
    return forms_;
}

Handle Group::prepare(const Bytes &points, thimble_bases_form form) const
{
    void *bases = nullptr;
    require_ok(bases_new(&bases, points, points.size() / affine_size, form, nullptr));
    return {bases, bases_free};
}

Bytes gt_bytes(const Element &a)
{
    return to_gt_bytes(subject().model, a);
}

Bytes Gt::of(const Element &member) const
{
    const Bytes bytes = gt_bytes(member);
    Bytes memory = blank(size);
    require_ok(decode(memory, bytes, bytes.size(), THIMBLE_UNCOMPRESSED));
    return memory;
}

Element Gt::read(const Bytes &memory) const
{
    // The zero of a failure has no encoding.
    if (memory == Bytes(size)) {
        return subject().model.fpk.of(0);
    }
    Bytes bytes = blank(declared_uncompressed);
    require_ok(encode(bytes, bytes.size(), memory, THIMBLE_UNCOMPRESSED));
    return from_gt_bytes(subject().model, bytes);
}

Subject::Subject(const CurveApi &api)
    : model(model::definition(api.name)), has_twin(api.has_twin), fp{api.fp, model.fp.p}, fr{api.fr, model.r},
      vectors(api.vectors), g1(api.g1, model.g1), g2(api.g2, model.g2), pairing(api.pairing), gt{api.gt},
      kzg(api.kzg)
{
}

Element Subject::gt_power(const Int &k) const
{
    static const Element generator = model.pairing(g1.multiple(1), g2.multiple(1));
    static std::map<Int, Element> known;
    const Int reduced = model::mod(k, model.r);
    const auto entry = known.find(reduced);
    return (entry != known.end() ? entry : known.emplace(reduced, generator.pow(reduced)).first)->second;
}

bool Subject::is_toy() const
{
    return model::bit_length(model.r) < 64;
}

Element Subject::finish(const Bytes &miller) const
{
    return gt.read(result(gt.size, pairing.miller_final_exp, miller));
}

Handle Subject::lines(const Point &q) const
{
    void *object = nullptr;
    require_ok(pairing.g2_lines_new(&object, to_memory(q)));
    return {object, pairing.g2_lines_free};
}

std::vector<CurveApi> &bound_curves()
{
    static std::vector<CurveApi> curves;
    return curves;
}

const Subject &subject(const char *name)
{
    static const Subject only = [&] {
        for (const CurveApi &api : bound_curves()) {
            if (name != nullptr && std::string(name) == api.name) {
                return Subject(api);
            }
        }
        throw std::invalid_argument("no such curve in this build");
    }();
    return only;
}

bool operator==(const Outcome &a, const Outcome &b)
{
    return a.status == b.status && a.out == b.out;
}

std::ostream &operator<<(std::ostream &stream, const Outcome &outcome)
{
    return stream << thimble_status_message(outcome.status) << ", leaving " << outcome.out;
}

Outcome success(const Bytes &out)
{
    return {THIMBLE_OK, out};
}

Outcome success(const Point &out)
{
    return {THIMBLE_OK, to_memory(out)};
}

Outcome failure(Status status, const Bytes &out)
{
    return {status, out};
}

Outcome no_object(Status status)
{
    return {status, Bytes(sizeof(void *))};
}
