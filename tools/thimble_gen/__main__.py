"""python -m thimble_gen [--check] ROOT: brings the generated files under ROOT up to date with ROOT/curves."""

import argparse
import sys
from pathlib import Path

from thimble_gen import curve_file
from thimble_gen.curve import Curve
from thimble_gen.declarations import HeaderError
from thimble_gen.emit import FOLDERS, files_of
from thimble_gen.emitter import is_generated
from thimble_gen.errors import CurveError
from thimble_gen.plain import PlainCurve


def derive(path: Path) -> Curve | PlainCurve:
    definition = curve_file.read(path)
    return Curve(definition) if isinstance(definition, curve_file.Definition) else PlainCurve(definition)


def load(path: Path) -> Curve | PlainCurve:
    try:
        return derive(path)
    except CurveError as error:
        sys.exit(f"{path}: {error}")


def generated_files(root: Path) -> dict[Path, str]:
    paths = (path for folder in FOLDERS for path in (root / folder).rglob("*") if path.is_file())
    texts = {path: path.read_text(errors="replace") for path in paths}  # some are Python's caches
    return {path.relative_to(root): text for path, text in texts.items() if is_generated(text)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="thimble_gen", description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="change nothing, and fail if a file is out of date"
    )
    parser.add_argument("root", type=Path)
    arguments = parser.parse_args()
    root: Path = arguments.root

    paths = sorted((root / "curves").glob("*.toml"))
    if not paths:
        sys.exit(f"{root / 'curves'} holds no curve files")
    try:
        wanted = files_of([load(path) for path in paths], root)
    except HeaderError as error:
        sys.exit(str(error))
    present = generated_files(root)
    changed = sorted(path for path in wanted.keys() | present.keys() if wanted.get(path) != present.get(path))
    if by_hand := [path for path in changed if path not in present and (root / path).exists()]:
        sys.exit(f"{root / by_hand[0]} is in the way, and was not generated")
    if arguments.check and changed:
        sys.exit("\n".join(["Out of date; run scripts/generate:", *(f"  {root / path}" for path in changed)]))
    for path in changed:
        if path in wanted:
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(wanted[path])
        else:
            (root / path).unlink()


if __name__ == "__main__":
    main()
