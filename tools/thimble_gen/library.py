"""What a language's binding is generated from."""

from pathlib import Path

from thimble_gen import declarations
from thimble_gen.curve import Curve
from thimble_gen.emitter import is_generated
from thimble_gen.plain import PlainCurve

HEADERS = Path("include/thimble")
PROTOCOL_HEADERS = ("kzg", "groth16", "bls", "eth_kzg", "evm", "zcash", "banderwagon", "r1cs")
CIRCUIT_HEADERS = ("circuit", "circuit_edwards", "circuit_pairing")


class Library:
    """The C library as it will be once the generated files are written, which root may lack yet."""

    def __init__(self, root: Path, curves: list[Curve | PlainCurve], generated: dict[Path, str]) -> None:
        self._root, self._generated = root, generated
        self.curves = curves
        self.curve_names = [curve.name for curve in curves]

        on_disk = {HEADERS / path.name: path.read_text() for path in sorted((root / HEADERS).glob("*.h"))}
        texts = {path: text for path, text in on_disk.items() if not is_generated(text)}
        texts |= {path: text for path, text in generated.items() if path.parent == HEADERS}
        self.headers = {path.stem: declarations.parse(text, root / path) for path, text in texts.items()}
        self.enumerations = {name for header in self.headers.values() for name in header.enumerations}

    def read(self, path: str) -> str:
        return self._generated.get(Path(path)) or (self._root / path).read_text()
