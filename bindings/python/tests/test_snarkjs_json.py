"""The JSON of snarkjs: what is written, what is forgiven, and what is refused."""

import codecs
import json
from collections.abc import Callable
from typing import Any

import pytest
from small_circuit import Product

import thimble
from thimble import bls12_377, bls12_381, bn254, snarkjs
from thimble.bn254 import G1, G2, Fp, Fr, FrArray, Groth16Proof, Groth16Verifier

VERIFIER = Product(bn254).verifier
PROOF = Groth16Proof(G1.generator(), G2.generator(), G1.identity())
KEY_TEXT, PROOF_TEXT = snarkjs.encode_verifier(VERIFIER), snarkjs.encode_proof(PROOF)


def changed(text: str, **members: object) -> str:
    """An ellipsis removes a member."""
    return json.dumps(
        {name: value for name, value in (json.loads(text) | members).items() if value is not ...}
    )


def listed(point: G2) -> list[list[str]]:
    return [*([str(int(n)) for n in coordinate] for coordinate in point.coordinates()), ["1", "0"]]


def test_what_is_written() -> None:
    assert json.loads(PROOF_TEXT) == {
        "pi_a": ["1", "2", "1"],
        "pi_b": listed(G2.generator()),
        "pi_c": ["0", "1", "0"],
        "protocol": "groth16",
        "curve": "bn128",
    }
    assert json.loads(snarkjs.encode_public(FrArray([0, -1]))) == ["0", str(Fr.modulus - 1)]
    g, h = bls12_377.G1.generator(), bls12_377.G2.generator()
    with pytest.raises(thimble.UnsupportedError):
        snarkjs.encode_proof(bls12_377.Groth16Proof(g, h, g))


@pytest.mark.parametrize("curve", [bn254, bls12_381])
def test_round_trips(curve: Any) -> None:
    verifier = Product(curve).verifier
    text = snarkjs.encode_verifier(verifier)
    assert f"thimble.{snarkjs.curve_of(text)}" == curve.__name__
    assert snarkjs.decode_verifier(curve.Groth16Verifier, text).points() == verifier.points()
    for k in (0, 5):
        proof = curve.Groth16Proof(*(k * group.generator() for group in (curve.G1, curve.G2, curve.G1)))
        assert snarkjs.decode_proof(curve.Groth16Proof, snarkjs.encode_proof(proof)) == proof
    for values in (curve.FrArray(), curve.FrArray([0, 1, -1])):
        assert snarkjs.decode_public(curve.FrArray, snarkjs.encode_public(values)) == values


SPELLINGS: list[Callable[[str], str | bytes]] = [
    lambda text: "\ufeff" + text,
    lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    lambda text: text.encode("utf-16"),
    lambda text: text.encode("utf-16-le"),
    lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    lambda text: json.dumps(json.loads(text), sort_keys=True, separators=(",", ":")),
    lambda text: changed(text, vk_alphabeta_12=[[["1", "2"]]], note='"[\\' * 99, size=1.5),
    lambda text: changed(text, curve="ALT_BN128"),
    lambda text: changed(text, curve=..., protocol=...),
]


@pytest.mark.parametrize("spell", SPELLINGS)
def test_what_is_forgiven(spell: Callable[[str], str | bytes]) -> None:
    assert snarkjs.decode_proof(Groth16Proof, spell(PROOF_TEXT)) == PROOF
    assert snarkjs.decode_verifier(Groth16Verifier, spell(KEY_TEXT)).points() == VERIFIER.points()


@pytest.mark.parametrize(
    "value",
    [
        *(str(n) for n in (Fr.modulus, Fr.modulus + 33, 2**256 + 33, -1)),
        *(
            "033",
            "+33",
            " 33",
            "33\n",
            "3_3",
            "0x21",
            "33.0",
            "3e1",
            "",
            "\u0663\u0663",
            "\x1b[2J",
            "9" * 9999,
        ),
        *(33, 33.0, True, None, ["33"], {}),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_a_value_has_one_spelling(value: object) -> None:
    with pytest.raises(thimble.EncodingError, match=r"^value 1: ") as caught:
        snarkjs.decode_public(FrArray, json.dumps(["1", value]))
    assert str(caught.value).isprintable() and len(str(caught.value)) < 150


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b" \n", "empty"),
        (b'["1"', "not JSON.*line 1"),
        (b'["1"] ["2"]', "not JSON"),
        (b'["\xff"]', "not text"),
        (b"[NaN]", "NaN"),
        (b"{}", "expected a list"),
        (b'{"a": 1, "\\u0061": 2}', '"a" appears twice'),
        (b"[" * 100_000, "nested"),
        (b'["\\\\",' + b'{"]":' * 100_000, "nested"),
        (b"[" + b"9" * 100_000 + b"]", "digits"),
        (b'"' + b'\\"' * 100_000 + b"\\", "not JSON"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_bad_documents(text: bytes, cause: str) -> None:
    with pytest.raises(thimble.EncodingError, match=cause):
        snarkjs.decode_public(FrArray, text)


def test_the_length_is_bounded() -> None:
    with pytest.raises(thimble.LengthError, match="64 MiB"):
        snarkjs.decode_public(FrArray, bytes(snarkjs.MOST_BYTES + 1))


@pytest.mark.parametrize(
    ("members", "error", "cause"),
    [
        ({"pi_a": ["1", "3", "1"]}, thimble.NotOnCurveError, "pi_a"),
        ({"pi_a": ["0", "0", "1"]}, thimble.NotOnCurveError, "pi_a"),
        ({"pi_a": ["4", "16", "2"]}, thimble.EncodingError, "third coordinate"),
        ({"pi_a": ["1", "2", "0"]}, thimble.EncodingError, "third coordinate"),
        ({"pi_a": ["1", str(Fp.modulus + 2), "1"]}, thimble.EncodingError, "modulus"),
        ({"pi_a": ["1", "2"]}, thimble.LengthError, "pi_a: expected 3"),
        ({"pi_a": "121"}, thimble.EncodingError, "expected a list"),
        ({"pi_b": ["1", "2", "1"]}, thimble.EncodingError, "pi_b"),
        ({"pi_b": [["0"], ["1"], ["0"]]}, thimble.LengthError, "pi_b"),
        ({"pi_b": [*listed(G2.generator())[:2], ["1", "1"]]}, thimble.EncodingError, "third coordinate"),
        ({"pi_b": listed(G2.map_to_curve_unchecked((Fp(1), Fp(2))))}, thimble.NotInSubgroupError, "pi_b"),
        ({"pi_c": ...}, thimble.EncodingError, '"pi_c" is missing'),
        ({"pi_a": ...}, thimble.EncodingError, "not a proof"),
        ({"protocol": "plonk"}, thimble.UnsupportedError, "plonk"),
        ({"curve": "bls12381"}, thimble.ArgumentError, "for bls12_381, not bn254"),
        ({"curve": None}, thimble.UnsupportedError, "null"),
    ],
)
def test_bad_proofs(members: dict[str, object], error: type[Exception], cause: str) -> None:
    with pytest.raises(error, match=cause):
        snarkjs.decode_proof(Groth16Proof, changed(PROOF_TEXT, **members))


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"nPublic": 2}, "needs 3 points, and it has 2"),
        ({"nPublic": 0}, "needs 1 points"),
        ({"nPublic": True}, "must be a count"),
        ({"nPublic": -1, "IC": []}, "must be a count"),
        ({"nPublic": ...}, "missing"),
        ({"IC": "ab"}, "IC: expected a list"),
        ({"IC": [["1", "2", "1"], ["1", "1", "1"]]}, r"IC\[1\]"),
        ({"vk_alpha_1": ["0", "1", "0"]}, "vk_alpha_1: .* identity"),
        ({"vk_gamma_2": [["0", "0"], ["1", "0"], ["0", "0"]]}, "vk_gamma_2: .* identity"),
        ({"vk_delta_2": ...}, "missing"),
        ({"curve": "bls12381"}, "not bn254"),
    ],
)
def test_bad_keys(members: dict[str, object], cause: str) -> None:
    with pytest.raises(thimble.Error, match=cause):
        snarkjs.decode_verifier(Groth16Verifier, changed(KEY_TEXT, **members))


def test_the_habits_of_rapidsnark() -> None:
    assert len(snarkjs.decode_public(bn254.FrArray, b"null")) == 0
    assert snarkjs.decode_public(bn254.FrArray, b'["33"]\0\0\0') == bn254.FrArray([33])
