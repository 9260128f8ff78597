"""The byte formats of points, as far as their sizes go. src/ec/format.c has the rest."""

from thimble_gen.groups import Group

# For each format, compressed and then not: its flag bits, and whether it trims a coefficient's zero bytes.
Traits = tuple[tuple[int, bool], tuple[int, bool]]

OWN: dict[str, Traits] = {
    "zcash": ((3, False), (3, False)),
    "flags3": ((3, False), (3, False)),
    "flags2": ((2, False), (2, False)),
    "sec1": ((8, True), (8, True)),
    "pasta": ((1, False), (0, False)),
    "jubjub": ((1, False), (0, False)),
    "edwards": ((1, False), (0, False)),
}


def encoded_sizes(encoding: str, group: Group) -> list[int]:
    """By thimble_encoding."""
    fp, sizes = group.fp, []
    ark: Traits = ((1, True), (0, True)) if group.is_edwards else ((2, True), (2, True))
    for traits in (OWN[encoding], OWN[encoding] if encoding == "zcash" else ark):
        for coordinates, (flags, trims) in enumerate(traits, 1):
            size = -(-fp.bits // 8) if trims else fp.bytes
            sizes.append(size * coordinates * group.degree + (8 * size - fp.bits < flags))
    return sizes
