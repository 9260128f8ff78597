// The trials of the kernels of src/fp/residues/choices.h.
#include "residues/call.hpp"
#include "residues/trials.hpp"

namespace residues
{

void try_select(bool with_assembly, size_t round)
{
    const size_t blocks = 1 + rng().index(24);
    const size_t place = round / 2 % 3;
    const Words inputs[] = {choose_words(blocks * select_words), choose_words(blocks * select_words)};
    Call call;

    call.input(1, inputs[0]);
    call.input(2, inputs[1]);
    call.input(3, {round % 2 == 0 ? 0 : UINT64_MAX});
    call.number(4, blocks);
    if (place == 0) {
        call.output(0, blocks * select_words);
    } else {
        call.alias(0, place, true);
    }
    call.run<void *, const void *, const void *, const uint64_t *, size_t>(select_routine.twin);
    require(call.result(0) == inputs[round % 2], "the choice is wrong");
    if (with_assembly) {
        call.compare(select_routine.assembly);
    }
}

void try_lookup(bool with_assembly, size_t round)
{
    const size_t entries = 1 + round % 16;
    const size_t stride = lookup_words * (1 + rng().index(8));
    const Words table = choose_words(entries * stride);
    const uint64_t absent[] = {entries, UINT64_MAX, (UINT64_C(1) << 63) + rng().index(entries),
                               (UINT64_C(1) << 32) + rng().index(entries)};
    const uint64_t index = round % 3 == 0 ? absent[round / 3 % 4] : rng().index(entries);
    Words expected(lookup_words);
    Call call;

    for (size_t i = 0; index < entries && i < lookup_words; i++) {
        expected[i] = table[index * stride + i];
    }
    call.output(0, lookup_words);
    call.input(1, table);
    call.input(2, {index});
    call.number(3, entries);
    call.number(4, stride * sizeof(uint64_t));
    call.run<void *, const void *, const uint64_t *, size_t, size_t>(lookup_routine.twin);
    require(call.result(0) == expected, "the choice is wrong");
    if (with_assembly) {
        call.compare(lookup_routine.assembly);
    }
}

} // namespace residues
