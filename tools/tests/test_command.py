import re
import subprocess
import sys

import pytest


def generate(*arguments):
    command = [sys.executable, "-m", "thimble_gen", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_check_finds_missing_changed_and_leftover_files(tree):
    assert generate("--check", tree).returncode == 1
    assert generate(tree).returncode == 0
    assert generate("--check", tree).returncode == 0

    header = tree / "include/thimble/small.h"
    header.write_text(header.read_text() + "\n")
    assert "small.h" in generate("--check", tree).stderr

    (tree / "curves/small.toml").rename(tree / "curves/other.toml")
    (by_hand := tree / "include/thimble/by_hand.h").write_text("")
    assert generate(tree).returncode == 0
    assert not header.exists()
    assert by_hand.exists()


def test_a_byte_order_mark_and_windows_line_ends_are_read(tree):
    path = tree / "curves/small.toml"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert generate(tree).returncode == 0


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("seed = 5", "integer p"),
        ("seed = 7", "not prime"),
        ("seed = 1", "not prime"),
        ('seed = "four"', "neither an integer"),
        ("seed = ", "Invalid value"),
        ('family = "mnt"', "family must be"),
        ('encoding = "sec1"', "encoding must be"),
        ("b = 8", "G1"),
        ("b = 0", "b must"),
        ("u2 = -3", "u2 is a square"),
        ("xi = [0, 1]", "square or a cube"),
        ("xi = [1]", "coefficient"),
        ("y = 1", "G1"),
    ],
)
def test_a_bad_curve_is_refused_with_its_reason(tree, line, reason):
    path = tree / "curves/small.toml"
    path.write_text(re.sub(rf"(?m)^{line.split()[0]} = .*$", line, path.read_text(), count=1))
    result = generate(tree)
    assert result.returncode == 1
    assert result.stderr.startswith(f"{path}: ")
    assert reason in result.stderr
    assert not (tree / "src").exists()


@pytest.mark.parametrize(
    ("family", "seed", "choices"),
    [
        ("bn", "0x44e992b44a6909f1", ["x^3 + 3,", "u^2 = -1", "v^3 = 9 + u"]),
        ("bls12", "-0xd201000000010000", ["x^3 + 4,", "u^2 = -1", "v^3 = 1 + u"]),
        ("bls24", "0xd9018000", ["x^3 + 4,", "u^2 = -1", "v^2 = 1 + u"]),
    ],
)
def test_a_family_and_a_seed_are_enough(tree, family, seed, choices):
    (tree / "curves/small.toml").write_text(f'family = "{family}"\nseed = "{seed}"\n')
    assert generate(tree).returncode == 0
    header = (tree / "include/thimble/small.h").read_text()
    assert all(choice in header for choice in choices)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"inner": '"absent"'}, "No such file"),
        ({"inner": '"outer"'}, "inner curve must be"),
        ({"inner": '"../curves/small"'}, "short C identifier"),
        ({"h_t": 8589934709}, "below 2^30"),
        ({"h_y": 2}, "both even or both odd"),
        ({"trace_case": 1}, "trace case"),
        ({"seed": 4}, "unknown keys: seed"),
    ],
)
def test_a_bad_outer_curve_is_refused(tree, changes, reason):
    keys = {"family": '"bw6"', "inner": '"small"', "trace_case": 0, "h_t": 1, "h_y": 1} | changes
    (tree / "curves/outer.toml").write_text("".join(f"{key} = {value}\n" for key, value in keys.items()))
    assert reason in generate(tree).stderr


@pytest.mark.parametrize(
    ("text", "reason"),
    [("u2 = 9", "u2 is a square"), ("u2 = 0", "odd"), ("b = 1", "b gives"), ("b = " + "9" * 5000, "digits")],
    ids=["square", "zero", "other order", "huge"],
)
def test_a_bad_choice_is_refused_when_the_rest_is_left_out(tree, text, reason):
    (path := tree / "curves/small.toml").write_text(f'family = "bn"\nseed = 5\n{text}\n')
    error = generate(tree).stderr
    assert error.startswith(f"{path}: ")
    assert reason in error


def test_nothing_written_by_hand_is_replaced(tree):
    (by_hand := tree / "include/thimble/small.h").parent.mkdir(parents=True)
    by_hand.write_text("mine")
    assert "in the way" in generate(tree).stderr
    assert by_hand.read_text() == "mine"

    (tree / "curves/small.toml").rename(tree / "curves/hash.toml")
    assert "belongs to the library" in generate(tree).stderr
