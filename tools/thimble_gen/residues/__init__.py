"""The residue engine: its moduli, its formulas, and the plans that prove and order them. docs/residues.md."""
