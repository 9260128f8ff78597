"""EIP-2494's tests. The reduced form of the curve runs them through the map of curves.json."""

import json
from collections.abc import Iterator
from pathlib import Path

from binding import Curve
from definition import entry_of, integer
from runner import Case, run, unless_refused


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    file = json.loads((folder / "eip2494.json").read_text())
    spec = folder.parents[1] / "spec"
    entry, (group,) = entry_of(curve.name, spec), curve.groups
    scale = integer(entry["from_baby_jubjub"]["f"]) if curve.name == "baby_jubjub_reduced" else 1

    def read(xy: list[str]) -> bytes:
        return group.point([scale * int(xy[0]) % curve.p, int(xy[1])], in_subgroup=False)

    yield "p", curve.p, int(file["field_modulus"])
    yield "r", curve.r, int(file["subgroup_order"])
    original = entry_of("baby_jubjub", spec)
    yield "generator", group.generator(), read([str(integer(original[c])) for c in "xy"])
    for test in file["add"]:
        p, q, total = (read(test[key]) for key in ("p", "q", "sum"))
        yield test["name"], group.apply("add", p, group.projective(q)), total
        yield f"{test['name']}, mixed", group.apply("add_affine", p, q), total
        if p == q:
            yield f"{test['name']}, by _double", group.apply("double", p), total
    for test in file["on_curve"]:
        yield f"{test['p']} is on the curve", unless_refused(read, test["p"]) is not None, test["result"]
    for test in file["mul"]:
        p, product = read(test["p"]), read(test["product"])
        yield test["name"], group.apply("mul_bytes", p, int(test["k"]).to_bytes(32, "big"), 32), product
        if test["k"] == file["cofactor"]:
            yield f"{test['name']}, by _clear_cofactor", group.apply("clear_cofactor", p), product
            yield f"{test['name']}, outside", unless_refused(group.point, group.integers(p)), None


if __name__ == "__main__":
    run(cases)
