"""The classes that each curve specialises: for reading, and for hints in code that takes any curve."""

from thimble.generic._array import Array
from thimble.generic._circuit import Circuit
from thimble.generic._field import Field, FieldArray, GlvScalar, Scalar
from thimble.generic._gadgets import EdwardsGadgets, Gadgets
from thimble.generic._groth16 import Groth16Key, Groth16Proof, Groth16Verifier
from thimble.generic._group import GroupArray, GroupElement
from thimble.generic._kzg import Kzg, KzgLagrange
from thimble.generic._msm import Bases, Stream, Table
from thimble.generic._pairing import GT, Lines, Miller
from thimble.generic._pairing_gadgets import PairingGadgets
from thimble.generic._point import EdwardsPoint, FftPointArray, Point, PointArray
from thimble.generic._polynomial import Domain, Vector
from thimble.generic._r1cs import R1cs
from thimble.generic._wire import Wire, Wires

__all__ = [
    "GT",
    "Array",
    "Bases",
    "Circuit",
    "Domain",
    "EdwardsGadgets",
    "EdwardsPoint",
    "FftPointArray",
    "Field",
    "FieldArray",
    "Gadgets",
    "GlvScalar",
    "Groth16Key",
    "Groth16Proof",
    "Groth16Verifier",
    "GroupArray",
    "GroupElement",
    "Kzg",
    "KzgLagrange",
    "Lines",
    "Miller",
    "PairingGadgets",
    "Point",
    "PointArray",
    "R1cs",
    "Scalar",
    "Stream",
    "Table",
    "Vector",
    "Wire",
    "Wires",
]
