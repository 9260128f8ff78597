"""Zcash's group hashes. One whose curve this build lacks raises ImportError."""

from typing import TYPE_CHECKING

from thimble._common import Buffer
from thimble._library import Functions

if TYPE_CHECKING:
    from thimble import jubjub, pallas, vesta

_c = Functions(kind="zcash")


def pallas_group_hash(domain: Buffer, message: Buffer) -> "pallas.Point":
    """GroupHash of Orchard, for a domain such as b"z.cash:Orchard"."""
    from thimble.pallas import Point

    return Point._made(_c.pallas_group_hash, domain, message)


def vesta_group_hash(domain: Buffer, message: Buffer) -> "vesta.Point":
    """Likewise on Vesta."""
    from thimble.vesta import Point

    return Point._made(_c.vesta_group_hash, domain, message)


def jubjub_group_hash_vartime(domain: Buffer, message: Buffer) -> "jubjub.Point":
    """GroupHash of Sapling, for a domain of 8 bytes. About 55% of messages raise NotOnCurveError."""
    from thimble.jubjub import Point

    return Point._made_affine(_c.jubjub_group_hash_vartime, domain, message)


def jubjub_find_group_hash_vartime(domain: Buffer, message: Buffer) -> "jubjub.Point":
    """FindGroupHash, which appends a counter until GroupHash succeeds."""
    from thimble.jubjub import Point

    return Point._made_affine(_c.jubjub_find_group_hash_vartime, domain, message)
