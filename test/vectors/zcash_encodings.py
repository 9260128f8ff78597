"""zkcrypto's encodings of the first thousand multiples of each generator."""

from collections.abc import Iterator
from pathlib import Path

from binding import COMPRESSED, UNCOMPRESSED, Curve, chunks
from runner import Case, run, unless_refused


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    for group in (curve.g1, curve.g2):
        for form, encoding in (("compressed", COMPRESSED), ("uncompressed", UNCOMPRESSED)):
            data = (folder / f"{group.name}_{form}_valid_test_vectors.dat").read_bytes()
            point = bytes(group.size)
            for i, record in enumerate(chunks(data, len(data) // 1000)):
                yield f"decode {group.name} {form} {i}", unless_refused(group.decode, record, encoding), point
                yield f"encode {group.name} {form} {i}", group.encode(point, encoding), record
                point = group.apply("add_affine", point, group.generator())


if __name__ == "__main__":
    run(cases)
