"""Usage: omissions.py HEADER... OBJECT...

Fails if a header declares a function that may take a secret, and no object calls it.
"""

import re
import sys
from pathlib import Path

from binaries import Patterns, output_of

DECLARATION = re.compile(r"^THIMBLE_API[^;(]*?\b(thimble_\w+)\s*\(", re.MULTILINE)


def main(*files: str) -> int:
    headers = "\n".join(Path(file).read_text() for file in files if file.endswith(".h"))
    objects = [file for file in files if file.endswith(".o")]
    public = Patterns("public-functions.txt")
    secret = {name for name in DECLARATION.findall(headers) if name not in public}
    omitted = secret - set(output_of("nm", "--format=just-symbols", "--undefined-only", *objects).split())
    for name in sorted(omitted):
        print(f"{name} is neither called by test/ct nor listed in public-functions.txt")
    print(f"{len(secret) - len(omitted)} of {len(secret)} functions are called on secrets")
    return 1 if omitted or not secret else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
