"""The classes that each curve specialises: for reading, and for hints in code that takes any curve."""

from thimble.generic._array import Array
from thimble.generic._field import Field, FieldArray, GlvScalar, Scalar
from thimble.generic._group import GroupArray, GroupElement
from thimble.generic._kzg import Kzg, KzgLagrange
from thimble.generic._msm import Bases, Stream, Table
from thimble.generic._pairing import GT, Lines, Miller
from thimble.generic._point import EdwardsPoint, FftPointArray, Point, PointArray
from thimble.generic._polynomial import Domain, Vector

__all__ = [
    "GT",
    "Array",
    "Bases",
    "Domain",
    "EdwardsPoint",
    "FftPointArray",
    "Field",
    "FieldArray",
    "GlvScalar",
    "GroupArray",
    "GroupElement",
    "Kzg",
    "KzgLagrange",
    "Lines",
    "Miller",
    "Point",
    "PointArray",
    "Scalar",
    "Stream",
    "Table",
    "Vector",
]
