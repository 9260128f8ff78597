// The trials of the kernels that compute a formula.
#include "residues/call.hpp"
#include "residues/trials.hpp"

namespace residues
{
namespace
{

enum Argument : uint8_t { R, A, B, S };

/// What a round feeds a kernel. The last stands for no integers, so only the assembly's trials have it.
enum class Draw : uint8_t { meaningful, meaningful_at_bound, edges, extreme_lanes, worst_signs, saturated };

class Formula
{
  public:
    Formula(const Trials &trials, const routine &kernel)
        : trials_(trials), bases_(trials.bases), kernel_(kernel), kinds_(trials.source.curve, kernel.name)
    {
    }

    void run(size_t round) const
    {
        const Meaning *meaning = trials_.meaning;
        const size_t draws = meaning != nullptr ? 5 : 6;
        const auto draw = static_cast<Draw>(round % draws);
        const bool same_inputs = kinds_.a == kinds_.b && rng().index(8) == 0;

        if (draw == Draw::saturated) {
            const size_t quarters = 4 - round / draws % 5;
            const Words a = bases_.saturated(kinds_.length(kinds_.a), quarters);
            call(a, bases_.saturated(kinds_.length(kinds_.b), quarters), same_inputs)
                .compare(kernel_.assembly);
            return;
        }

        Operands in = choose_integers(draw);
        in.b = same_inputs ? in.a : in.b;
        const Words a = bases_.encode(in.a);
        Call done = call(a, bases_.encode(in.b), same_inputs);
        const Operands values = {values_of(decode(done.result(R), kinds_.r)), values_of(in.a),
                                 values_of(in.b), values_of(decode(done.result(S), kinds_.s))};
        if (meaning == nullptr) {
            done.compare(kernel_.assembly);
        } else if (draw <= Draw::meaningful_at_bound || Meaning::is_total(kinds_)) {
            meaning->check(kinds_, values);
        }
    }

  private:
    [[nodiscard]] Int limit(Kind kind) const
    {
        return bases_.bound * (kind == Kind::line ? trials_.source.line_slack : 1);
    }

    /// Runs the twin, with r in a place of its own, or in that of an input of its kind.
    [[nodiscard]] Call call(const Words &a, const Words &b, bool same_inputs) const
    {
        const size_t place = rng().index(3);
        Call made;

        made.input(A, a);
        if (same_inputs) {
            made.alias(B, A, false);
        } else {
            made.input(B, b);
        }
        if (place == A || (place == B && kinds_.b == kinds_.r)) {
            made.alias(R, place, true);
        } else {
            made.output(R, kinds_.length(kinds_.r) * bases_.element_words);
        }
        made.output(S, kinds_.length(kinds_.s) * bases_.element_words);
        made.run<void *, const void *, const void *, void *>(kernel_.twin);
        return made;
    }

    [[nodiscard]] Ints decode(const Words &words, Kind kind) const
    {
        Ints integers;
        for (size_t i = 0; i < words.size(); i += bases_.element_words) {
            integers.push_back(bases_.decode(&words[i], limit(kind)));
        }
        return integers;
    }

    [[nodiscard]] Ints values_of(Ints integers) const
    {
        for (Int &integer : integers) {
            integer = bases_.value_of(integer);
        }
        return integers;
    }

    [[nodiscard]] Operands choose_integers(Draw draw) const
    {
        Operands in = {{}, Ints(kinds_.length(kinds_.a)), Ints(kinds_.length(kinds_.b)), {}};

        if (draw == Draw::worst_signs) {
            in = worst_signs();
        } else if (draw <= Draw::meaningful_at_bound && trials_.meaning != nullptr) {
            in = trials_.meaning->choose_inputs(kinds_);
        } else {
            for (Ints *input : {&in.a, &in.b}) {
                for (Int &value : *input) {
                    value = rng().below(bases_.p);
                }
            }
        }
        for (Int &value : in.a) {
            value = choose_integer(draw, value, limit(kinds_.a));
        }
        for (Int &value : in.b) {
            value = choose_integer(draw, value, limit(kinds_.b));
        }
        return in;
    }

    [[nodiscard]] Int choose_integer(Draw draw, const Int &value, const Int &most) const
    {
        const int sign = rng().index(2) == 0 ? 1 : -1;
        const Int edges[] = {0, 1, bases_.p - 1, bases_.p, bases_.p + 1, most - 1, most};

        switch (draw) {
        case Draw::meaningful:
            return bases_.standing_for(value, sign * rng().below(most), most);
        case Draw::meaningful_at_bound:
            return bases_.standing_for(value, sign * most, most);
        case Draw::edges:
            return sign * edges[rng().index(std::size(edges))];
        case Draw::extreme_lanes:
            return bases_.with_extreme_lanes(most);
        default:
            return value * (most - static_cast<unsigned>(rng().index(2)));
        }
    }

    /// Signs under which the terms of one coefficient add up. On inputs of +-1, its value is their sum.
    [[nodiscard]] Operands worst_signs() const
    {
        const size_t a_length = kinds_.length(kinds_.a);
        const size_t r_length = kinds_.length(kinds_.r);
        const size_t target = rng().index(r_length + kinds_.length(kinds_.s));
        const int direction = rng().index(2) == 0 ? 1 : -1;
        const Words units = bases_.encode(
            {bases_.standing_for(1, 0, bases_.bound), bases_.standing_for(-1, 0, bases_.bound)});
        Ints signs(a_length + kinds_.length(kinds_.b), 1);

        const auto score = [&]() -> Int {
            Words inputs[2];
            for (size_t i = 0; i < signs.size(); i++) {
                const uint64_t *unit = &units[signs[i] < 0 ? bases_.element_words : 0];
                Words &input = inputs[i < a_length ? 0 : 1];
                input.insert(input.end(), unit, unit + bases_.element_words);
            }
            const Words out = call(inputs[0], inputs[1], false).result(target < r_length ? R : S);
            const Int integer =
                bases_.decode(&out[target % r_length * bases_.element_words], limit(Kind::line));
            return direction * centred(bases_.value_of(integer), bases_.p);
        };

        Int best = score();
        for (Int &sign : signs) {
            sign = -1;
            if (const Int now = score(); now > best) {
                best = now;
            } else {
                sign = 1;
            }
        }
        const Int *middle = signs.data() + a_length;
        return {{}, Ints(middle - a_length, middle), Ints(middle, middle + kinds_.length(kinds_.b)), {}};
    }

    const Trials &trials_;
    const Bases &bases_;
    const routine &kernel_;
    const Signature kinds_;
};

} // namespace

void Trials::formula(const routine &kernel, size_t round) const
{
    Formula(*this, kernel).run(round);
}

} // namespace residues
