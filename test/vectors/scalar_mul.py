"""Constantine's scalar multiplications, by each function that can compute one."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from binding import Curve, Group
from runner import Case, run


def read_point(group: Group, point: dict[str, Any]) -> bytes:
    parts = [[c] if isinstance(c, str) else [c["c0"], c["c1"]] for c in (point["x"], point["y"])]
    return group.point([int(text, 16) for part in parts for text in part])


def cases(curve: Curve, folder: Path) -> Iterator[Case]:
    for number, group in enumerate(curve.groups, 1):
        files = folder.glob(f"tv_*_G{number}_*.json")
        (path,) = (path for path in files if path.name.lower().startswith(f"tv_{curve.name}_"))
        for vector in json.loads(path.read_text())["vectors"]:
            name = f"{group.name} {vector['id']}"
            p, q = read_point(group, vector["P"]), read_point(group, vector["Q"])
            k = int(vector["scalar"], 16)
            for verb in ("mul", "mul_vartime"):
                yield f"{name} {verb}", group.apply(verb, p, curve.element("fr", k % curve.r)), q
            yield f"{name} mul_bytes", group.apply("mul_bytes", p, k.to_bytes(32, "big"), 32), q
            yield f"{name} msm", group.msm([p], [k]), q


if __name__ == "__main__":
    run(cases)
