"""What the libraries export, import and ask of the loader: READELF SHARED STATIC HEADERS CURVE..."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

# Nothing here aborts, prints or reads the environment, and support/watch.cpp wraps every source of memory.
ALLOWED_IMPORTS = re.compile(
    r"malloc|free|madvise|pthread_(create|join|setcancelstate|attr_\w+)|sched_getaffinity|__sched_cpucount"
    r"|sched_yield|sysconf|getentropy|(__)?mem(cpy|move|set|cmp)(_chk)?|bcmp|strcmp|strlen|_*getauxval"
    r"|__stack_chk_(fail|guard)"
    r"|__cxa_finalize|__gmon_start__|_ITM_\w+"
)
READELF, SHARED, STATIC, HEADERS, *CURVES = sys.argv[1:]


def readelf(option: str, path: str) -> str:
    return subprocess.run(
        [READELF, "--wide", option, path], check=True, capture_output=True, text=True
    ).stdout


def global_symbols(listing: str, *, defined: bool) -> set[str]:
    rows = re.findall(r"(?:GLOBAL|WEAK) +\w+ +(\w+) +([\w.]+)", listing)
    return {name for section, name in rows if (section != "UND") == defined}


def declared() -> set[str]:
    def functions(name: str) -> set[str]:
        text = (Path(HEADERS) / f"{name}.h").read_text()
        return set(re.findall(r"^THIMBLE_API[^;(]*?\b(thimble_\w+)\s*\(", text, re.MULTILINE))

    common = "thimble", "hash", "r1cs", "circuit", "circuit_edwards", "circuit_pairing"
    names = {name for header in common for name in functions(header)}
    for curve in CURVES:
        prefixes = f"thimble_{curve}_kzg_", f"thimble_{curve}_groth16_", f"thimble_zcash_{curve}_"
        protocols = functions("kzg") | functions("groth16") | functions("zcash")
        names |= functions(curve) | {name for name in protocols if name.startswith(prefixes)}
    for name in functions("evm"):
        if ("bn254" if "bn254" in name else "bls12_381") in CURVES:
            names.add(name)
    if "bls12_381" in CURVES:
        names |= functions("bls")
    if "bandersnatch" in CURVES:
        names |= functions("banderwagon")
    if "bls12_381" in CURVES:
        names |= functions("eth_kzg")
    return names


def symbol_faults() -> Iterator[str]:
    dynamic = readelf("--dyn-syms", SHARED)
    exported = {name for name in global_symbols(dynamic, defined=True) if not name.startswith("THIMBLE_")}
    yield from (f"{name} is declared but not exported" for name in declared() - exported)
    yield from (f"{name} is exported but not declared" for name in exported - declared())
    for name in exported - set(re.findall(r"(\w+)@@THIMBLE_\d", dynamic)):
        yield f"{name} has no symbol version"
    for name in global_symbols(dynamic, defined=False):
        if not ALLOWED_IMPORTS.fullmatch(name):
            yield f"{name} is imported"
    for name in global_symbols(readelf("--syms", STATIC), defined=True):
        if not name.startswith("thimble_"):
            yield f"{name} in the static library lacks the prefix"


def loader_faults() -> Iterator[str]:
    segments, dynamic = readelf("--segments", SHARED), readelf("--dynamic", SHARED)
    if not re.search(r"GNU_STACK.* RW ", segments) or " RWE " in segments:
        yield "the stack or a segment is both writable and executable"
    if not re.search(r"SONAME.*\[libthimble(-subset-\w+)?\.so\.\d+\]", dynamic):
        yield "there is no versioned soname"
    if "TEXTREL" in dynamic:
        yield "the code needs relocating"


def object_faults() -> Iterator[str]:
    """The choice of back end is the only global state."""
    for member in readelf("--sections", STATIC).split("File: ")[1:]:
        name = member.splitlines()[0]
        for section, size in re.findall(r"\] (\.\S+) +\w+ +\w+ \w+ (\w+)", member):
            writable = re.match(r"\.t?(data|bss)", section) and not section.startswith(".data.rel.ro")
            if int(size, 16) and (writable or section.startswith(".init_array")) and "(backend.c" not in name:
                yield f"{name} has global state in {section}"


if __name__ == "__main__":
    faults = sorted([*symbol_faults(), *loader_faults(), *object_faults()])
    print("\n".join(faults) or f"{len(declared())} functions are exported, and nothing else")
    sys.exit(1 if faults else 0)
