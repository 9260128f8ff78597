// One call of a routine, with its arguments between guards.
#pragma once

#include "residues/basics.hpp"
#include "residues/subject.h"

#include <array>

namespace residues
{

class Call
{
  public:
    /// An argument that points to these words.
    void input(size_t argument, const Words &words);

    /// An argument that points to junk, which the routine is to replace.
    void output(size_t argument, size_t count);

    /// An argument that points where an earlier one does.
    void alias(size_t argument, size_t earlier, bool is_output);

    void number(size_t argument, size_t value);

    /// Runs on a fresh copy of the arguments, and requires that nothing but outputs change. The function's
    /// type is the caller's to know.
    template <typename... Arguments> void run(any_function *function)
    {
        const Values values = lay_out();
        apply<Arguments...>(function, values, std::index_sequence_for<Arguments...>());
        check_guards();
    }

    /// After run(): requires that the assembly gives the same bits, and keeps the registers that it must.
    void compare(any_function *assembly);

    [[nodiscard]] Words result(size_t argument) const;

  private:
    using Values = std::array<uintptr_t, MOST_ARGUMENTS>;

    struct Span {
        size_t start, count;
        bool is_output;
    };

    template <typename... Arguments, size_t... i>
    static void apply(any_function *function, const Values &values, std::index_sequence<i...> /*indices*/)
    {
        reinterpret_cast<void (*)(Arguments...)>(function)(Arguments(values[i])...);
    }

    Values lay_out();
    void check_guards() const;
    [[nodiscard]] Words after() const;

    static constexpr size_t VECTOR = 8, GUARD = 4 * VECTOR;

    std::array<Span, MOST_ARGUMENTS> spans_{};
    Values numbers_{};
    Words before_ = choose_words(GUARD);
    Words storage_;
    uint64_t *memory_ = nullptr; ///< The first aligned word of storage_.
};

} // namespace residues
