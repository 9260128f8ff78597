"""The proof of the bounds in radix 2^52, and the shape of the IFMA kernels."""

import re

import pytest

from thimble_gen.asm import ifma
from thimble_gen.errors import CurveError
from thimble_gen.lanes import Lanes, lanes_of

LENGTHS = range(1, ifma.MAX_LIMBS + 1)
ARITHMETIC = {"vpmadd52luq", "vpmadd52huq", "vpaddq", "vpandq", "vpxorq", "vpsrlq"}
MOVES = {"vmovdqu64", "vpbroadcastq"}


def words_of(p):
    return -(-p.bit_length() // 64)


def test_the_proof_refuses_every_shorter_form(shipped):
    for field in shipped.fields:
        field.lanes.prove(field.u2, field.eta_real)
        for limbs in range(1, field.lanes.limbs):
            with pytest.raises(CurveError):
                Lanes(field.modulus, field.limbs, limbs).prove(field.u2, field.eta_real)


def test_the_proof_refuses_a_form_that_holds_the_modulus_but_not_its_sums():
    """In five limbs (4p)^2 / 2^260 is below p for any p of four words, but Fp2 has more to add."""
    p = (1 << 256) - 189
    with pytest.raises(CurveError, match="overflows"):
        Lanes(p, 4, 5).prove(-1)
    with pytest.raises(CurveError, match="overflows"):
        Lanes((1 << 832) - 1, 13, 16).prove(None)
    with pytest.raises(CurveError, match="overflows"):
        Lanes((1 << 254) - 1, 4, 5).prove(-255)


def test_a_field_that_no_form_holds_is_refused():
    p = (1 << ifma.RADIX_BITS * ifma.MAX_LIMBS) - 1
    with pytest.raises(CurveError, match="no form"):
        lanes_of(p, words_of(p), None)


def test_every_modulus_of_the_specification_has_a_form(all_curves):
    moduli = [
        (int(curve[name], 16), curve.get("tower", {}).get("u2", 0) if name == "p" else 0)
        for kind in ("pairing", "twisted_edwards", "weierstrass")
        for curve in all_curves[kind].values()
        for name in ("p", "r")
    ]
    assert len(moduli) > 50
    for p, u2 in moduli:
        lanes = lanes_of(p, words_of(p), u2 or None)
        assert 16 * p <= lanes.radix <= p << 64 + ifma.RADIX_BITS
        assert lanes.radix == 4**lanes.scale_bits << 64 * lanes.words
        assert sum(digit << ifma.RADIX_BITS * i for i, digit in enumerate(lanes.digits(4 * p))) == 4 * p


@pytest.mark.parametrize("limbs", LENGTHS)
def test_kernels_are_straight_lines_with_fixed_addresses(limbs):
    """Nothing can jump or write a general register, so each address is an argument plus a constant."""
    for signature, lines in ifma.kernels(limbs).items():
        names = re.findall(r"\w+", signature)[1:]
        pointers = dict(zip(ifma.ARGUMENTS, names, strict=False))
        assert lines[-2:] == ["vzeroupper", "ret"]
        stored = False
        for line in lines[:-2]:
            mnemonic, operands = line.split("\t")
            assert mnemonic in ARITHMETIC | MOVES, line
            *_, target = operands = operands.split(", ")
            for operand in operands:
                if re.fullmatch(r"%[yz]mm([12]?\d|3[01])|\$\d+", operand):
                    continue
                address = re.fullmatch(r"(\d+)\((%\w+)\)(\{1to[48]\})?", operand)
                assert address, line
                offset, name = int(address[1]), pointers[address[2]]
                assert offset < (8 * (limbs + 2) if name == "m" else 64 * limbs), line
                assert (name == "r") == (operand is target), line
                assert name == "r" or not stored, f"{line}: the output may have replaced this"
                stored |= name == "r"
