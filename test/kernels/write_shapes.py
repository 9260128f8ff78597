"""Usage: write_shapes.py DIRECTORY LIMBS.

Writes the assembly of every shape of at most so many limbs, and of every length in radix 2^52.
"""

import sys
from itertools import product
from pathlib import Path

from thimble_gen.asm.ifma import MAX_LIMBS
from thimble_gen.asm.shape import Shape
from thimble_gen.asm.source import ARCHITECTURES, assembly, ifma_assembly


def main(directory: Path, most_limbs: int) -> None:
    for architecture, limbs, spare in product(ARCHITECTURES, range(1, most_limbs + 1), range(3)):
        shape = Shape(limbs, spare)
        path = directory / architecture / f"{shape.name}.S"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(assembly(architecture, shape))
    for limbs in range(1, MAX_LIMBS + 1):
        (directory / "x86_64" / f"mont52x{limbs}.S").write_text(ifma_assembly(limbs))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
