"""Usage: omissions.py LIBRARY OBJECT... Fails if the objects leave out an export that may take a secret."""

import sys

from binaries import Patterns, output_of


def symbols(*arguments: str) -> set[str]:
    names = output_of("nm", "--format=just-symbols", *arguments).split()
    return {name.partition("@")[0] for name in names if name.startswith("thimble_")}


def main(library: str, *objects: str) -> int:
    public = Patterns("public-functions.txt")
    secret = {name for name in symbols("--dynamic", "--defined-only", library) if name not in public}
    omitted = secret - symbols("--undefined-only", *objects)
    for name in sorted(omitted):
        print(f"{name} is neither called by test/ct nor listed in public-functions.txt")
    print(f"{len(secret) - len(omitted)} of {len(secret)} functions are called on secrets")
    return 1 if omitted or not secret else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
