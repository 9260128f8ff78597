"""python -m thimble_gen.reference [--check] ROOT: brings ROOT/docs/api up to date with the public headers."""

import argparse
import sys
from pathlib import Path

from thimble_gen.declarations import HeaderError
from thimble_gen.reference.pages import BANNER, pages_of


def main() -> None:
    parser = argparse.ArgumentParser(prog="thimble_gen.reference", description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="change nothing, and fail if a page is out of date"
    )
    parser.add_argument("root", type=Path)
    arguments = parser.parse_args()
    folder: Path = arguments.root / "docs/api"

    try:
        wanted = pages_of(arguments.root)
    except HeaderError as error:
        sys.exit(str(error))
    present = {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*.md")}
    if by_hand := [name for name, text in present.items() if not text.startswith(BANNER)]:
        sys.exit(f"{folder / by_hand[0]} is in the way, and was not generated")
    stale = sorted(name for name in wanted | present if wanted.get(name) != present.get(name))
    if arguments.check and stale:
        sys.exit(f"Out of date in {folder}; run scripts/generate: {', '.join(stale)}")
    folder.mkdir(parents=True, exist_ok=True)
    for name in stale:
        if name in wanted:
            (folder / name).write_text(wanted[name], encoding="utf-8")
        else:
            (folder / name).unlink()


if __name__ == "__main__":
    main()
