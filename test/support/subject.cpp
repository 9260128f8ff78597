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
    if (group.a.is_zero() && group.b == field.of(1) && root && (field.of(3) - *root - *root).sqrt()) {
        return {THIMBLE_BASES_DEFAULT, THIMBLE_BASES_AFFINE, THIMBLE_BASES_EDWARDS};
    }
    return {THIMBLE_BASES_DEFAULT, THIMBLE_BASES_AFFINE};
}

template <class Curve, class Definition> std::optional<Curve> model_of(const Definition *definition)
{
    return definition != nullptr ? std::optional<Curve>(std::in_place, *definition) : std::nullopt;
}

std::deque<Group> groups_of(const CurveApi &api, const Subject &s)
{
    std::deque<Group> groups;
    if (s.has_pairing()) {
        const model::Curve &curve = s.pairing_curve();
        groups.emplace_back("g1", api.g1, curve.g1, curve.definition.flags);
        groups.emplace_back("g2", api.g2, curve.g2, curve.definition.flags);
    } else {
        groups.emplace_back("point", api.point, s.plain_curve().group, s.plain_curve().definition.flags);
    }
    return groups;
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

bool Field::has_room() const
{
    return model::bit_length(modulus) < 8 * size;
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

// The generator is the one thing that the model takes from the library. Its definition pins it.
Group::Group(std::string called, const GroupApi &api, const model::Group &curve, model::Flags flags)
    : GroupApi(api), name(std::move(called)), model(curve), flags_(flags), forms_(forms_of(curve)),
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

// A detour would leave the domain of an incomplete curve, so the four Edwards coordinates are multiplied.
Bytes Group::scaled(const Point &point) const
{
    if (model.is_edwards()) {
        const Field &fp = subject().fp;
        const Bytes factor = fp.of(1 + rng().below(fp.modulus - 1));
        Bytes memory = projective(point);
        for (size_t start = 0; start < size; start += fp.size) {
            fp.mul(&memory[start], &memory[start], factor);
        }
        return memory;
    }
    const Bytes detour = projective(rng().pick(doublings_));
    return result(size, sub, result(size, add, projective(point), detour), detour);
}

bool Group::is_consistent(const Bytes &projective) const
{
    const Field &fp = subject().fp;
    const auto product = [&](size_t i) {
        return result(fp.size, fp.mul, &projective[i * fp.size], &projective[(i + 1) * fp.size]);
    };
    return !model.is_edwards() || product(0) == product(2);
}

Point Group::read(const Bytes &projective) const
{
    if (!is_consistent(projective)) {
        throw std::runtime_error("a point whose T is not XY/Z");
    }
    return read_affine(result(affine_size, to_affine, projective));
}

Point Group::read_affine(const Bytes &affine) const
{
    const size_t half = affine_size / 2;
    return model.at(from_memory(model.field(), affine), from_memory(model.field(), affine.slice(half, half)));
}

Outcome Group::sum(Sum function, In points, In scalars, size_t n, Exec exec) const
{
    const Outcome raw = outcome(size, function, points, scalars, n, exec);
    if (!is_consistent(raw.out) ||
        (equal(raw.out, projective(multiple(1))) && equal(raw.out, projective(multiple(2))))) {
        throw std::runtime_error("a sum that is no point");
    }
    return {raw.status, result(affine_size, to_affine, raw.out)};
}

Bytes Group::invalid() const
{
    return Bytes{0xFF}.repeated(affine_size);
}

model::Codec Group::codec(Encoding encoding) const
{
    return {model, flags_, encoding};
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
    return to_gt_bytes(subject().pairing_curve(), a);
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
        return subject().pairing_curve().fpk.of(0);
    }
    Bytes bytes = blank(declared_uncompressed);
    require_ok(encode(bytes, bytes.size(), memory, THIMBLE_UNCOMPRESSED));
    return from_gt_bytes(subject().pairing_curve(), bytes);
}

Subject::Subject(const CurveApi &api)
    : pairing_curve_(model_of<model::Curve>(api.gt.size > 0 ? &model::definition(api.name) : nullptr)),
      plain_curve_(model_of<model::PlainCurve>(model::plain_definition(api.name))), name(api.name),
      has_twin(api.has_twin), groups(groups_of(api, *this)), fp{api.fp, g1.model.field().p}, fr{api.fr, r},
      vectors(api.vectors), forms(api.forms), pairing(api.pairing), gt{api.gt}, kzg(api.kzg)
{
}

bool Subject::has_pairing() const
{
    return pairing_curve_.has_value();
}

const model::Curve &Subject::pairing_curve() const
{
    return pairing_curve_.value();
}

const model::PlainCurve &Subject::plain_curve() const
{
    if (!plain_curve_) {
        throw std::invalid_argument("test/model/definitions.cpp has no plain curve " + name);
    }
    return *plain_curve_;
}

const Group &Subject::group(const std::string &called) const
{
    return called == g1.name ? g1 : g2;
}

std::vector<std::string> Subject::group_names() const
{
    std::vector<std::string> names;
    for (const Group &g : groups) {
        names.push_back(g.name);
    }
    return names;
}

Point Subject::cleared(const Group &g, const Point &a) const
{
    return has_pairing() ? pairing_curve().clear_cofactor(g.model, a) : g.model.cofactor * a;
}

model::Hash Subject::hash() const
{
    return has_pairing() ? model::Hash::sha256 : plain_curve().definition.hash;
}

Element Subject::gt_power(const Int &k) const
{
    static const Element generator = pairing_curve().pairing(g1.multiple(1), g2.multiple(1));
    static std::map<Int, Element> known;
    const Int reduced = model::mod(k, r);
    const auto entry = known.find(reduced);
    return (entry != known.end() ? entry : known.emplace(reduced, generator.pow(reduced)).first)->second;
}

bool Subject::is_toy() const
{
    return model::bit_length(r) < 64;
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
