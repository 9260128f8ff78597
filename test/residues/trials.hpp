// One trial of each kind of routine. Each holds the twin to its contract and then, if asked, the assembly to
// the twin. A failure throws.
#pragma once

#include "residues/bases.hpp"
#include "residues/meaning.hpp"

namespace residues
{

struct Trials {
    void formula(const routine &kernel, size_t round) const;
    void enter(const routine &kernel, size_t round) const;
    void enter_array(size_t round) const;
    void leave_array(size_t round) const;

    const subject &source;
    const Bases &bases;
    const Meaning *meaning; ///< Null in the trials of the assembly, which may be emulated, and need no model.
};

void try_select(bool with_assembly, size_t round);
void try_lookup(bool with_assembly, size_t round);

} // namespace residues
