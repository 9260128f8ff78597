#include "residues/call.hpp"

#include <algorithm>

namespace residues
{

void Call::input(size_t argument, const Words &words)
{
    const Words guard = choose_words(GUARD + (0 - words.size()) % VECTOR);

    spans_.at(argument) = {before_.size(), words.size(), false};
    before_.insert(before_.end(), words.begin(), words.end());
    before_.insert(before_.end(), guard.begin(), guard.end());
}

void Call::output(size_t argument, size_t count)
{
    input(argument, choose_words(count));
    spans_.at(argument).is_output = true;
}

void Call::alias(size_t argument, size_t earlier, bool is_output)
{
    spans_.at(argument) = spans_.at(earlier);
    spans_.at(argument).is_output = is_output;
}

void Call::number(size_t argument, size_t value)
{
    numbers_.at(argument) = value;
}

void Call::compare(any_function *assembly)
{
    const Words expected = after();

    require(watched_call(assembly, lay_out().data()) == 0, "the assembly changed a callee-saved register");
    check_guards();
    require(after() == expected, "the assembly differs from its twin");
}

Words Call::result(size_t argument) const
{
    const Span &span = spans_.at(argument);
    return {memory_ + span.start, memory_ + span.start + span.count};
}

Call::Values Call::lay_out()
{
    Values values = numbers_;

    storage_.resize(before_.size() + VECTOR);
    memory_ =
        storage_.data() + (0 - reinterpret_cast<uintptr_t>(storage_.data()) / sizeof(uint64_t)) % VECTOR;
    std::copy(before_.begin(), before_.end(), memory_);
    for (size_t i = 0; i < values.size(); i++) {
        if (spans_[i].count != 0) {
            values[i] = reinterpret_cast<uintptr_t>(memory_ + spans_[i].start);
        }
    }
    return values;
}

void Call::check_guards() const
{
    Words rest = after();

    for (const Span &span : spans_) {
        if (span.is_output) {
            std::copy_n(&before_[span.start], span.count, &rest[span.start]);
        }
    }
    require(rest == before_, "memory outside the outputs changed");
}

Words Call::after() const
{
    return {memory_, memory_ + before_.size()};
}

} // namespace residues
