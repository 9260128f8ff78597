"""Usage: uncalled.py LIBRARY OBJECT... Fails if the library exports a function that no object calls.

Curves share their templates, so a call on one curve stands for the function of that name on each.
"""

import re
import subprocess
import sys


def symbols(*arguments: str) -> set[str]:
    listing = subprocess.run(["nm", *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout
    return set(re.findall(r" [TU] (thimble_\w+)", listing))


def main(library: str, *objects: str) -> int:
    exported = symbols("--dynamic", "--defined-only", library)
    curves = [name.removesuffix("fp_add") for name in exported if name.endswith("_fp_add")]
    any_curve = re.compile("|".join(sorted(curves, key=len, reverse=True)))

    def on_any_curve(names: set[str]) -> set[str]:
        return {any_curve.sub("thimble_<curve>_", name) for name in names}

    wanted = on_any_curve(exported)
    omitted = wanted - on_any_curve(symbols("--undefined-only", *objects))
    for name in sorted(omitted):
        print(f"no tour in test/robustness/tours calls {name}")
    print(f"the tours call {len(wanted) - len(omitted)} of {len(wanted)} functions")
    return 1 if omitted or not curves else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
