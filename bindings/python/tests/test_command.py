"""The command, on the files of a model. Most tests call its main, which saves starting Python."""

import errno
import json
import os
import pty
import resource
import signal
import socket
import subprocess
import sys
import termios
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn, TypeAlias

import pytest
from small_circuit import Product, container

from thimble import bls12_377, bls12_381, bn254, circom, snarkjs
from thimble._command import main

MODEL, OTHER = Product(bn254), Product(bls12_381)
ZKEY, WTNS, KEY = Path("circuit_final.zkey"), Path("witness.wtns"), Path("verification_key.json")
PROOF, PUBLIC, R1CS = Path("proof.json"), Path("public.json"), Path("circuit.r1cs")
PROVE = f"prove {ZKEY} {WTNS}"
COMMAND = [sys.executable, "-m", "thimble", "groth16"]

Run: TypeAlias = Callable[[str], tuple[int, str]]


def lay_out(model: Product) -> None:
    ZKEY.write_bytes(model.zkey)
    WTNS.write_bytes(model.wtns(1, 33, 3, 11))
    R1CS.write_bytes(model.r1cs((0, 0, 0), (2, 3, 1)))
    KEY.write_text(snarkjs.encode_verifier(model.verifier))


@pytest.fixture(autouse=True)
def folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    lay_out(MODEL)
    PROOF.write_text("an old proof")
    PUBLIC.write_text("old values")


@pytest.fixture
def run(capfd: pytest.CaptureFixture[str]) -> Run:
    def call(line: str) -> tuple[int, str]:
        return main(["groth16", *line.split()]), "".join(capfd.readouterr())

    return call


@contextmanager
def nothing_changes() -> Iterator[None]:
    def contents() -> dict[Path, object]:
        return {path: path.is_file() and path.read_bytes() for path in Path().iterdir()}

    before = contents()
    yield
    assert contents() == before


def refusal(run: Run, line: str, code: int = 2) -> str:
    with nothing_changes():
        found, message = run(line)
    assert found == code and message.startswith("thimble: ") and message.count("\n") == 1
    return message.removeprefix("thimble: ")


@pytest.mark.parametrize("model", [MODEL, OTHER])
def test_proving_and_verifying(run: Run, model: Product) -> None:
    lay_out(model)
    assert run("prove") == (0, "") and run("verify") == (0, "OK\n")
    assert run(f"prove {ZKEY} --threads 2 {WTNS} a b --r1cs {R1CS}") == (0, "")
    assert run(f"verify {KEY} b a --threads=1") == (0, "OK\n")
    assert json.loads(Path("b").read_text()) == ["33"] and Path("a").read_text() != PROOF.read_text()
    assert len(list(Path().iterdir())) == 8
    PUBLIC.write_text('["34"]')
    assert refusal(run, "verify", 1).startswith("proof.json: the proof does not hold")


def test_a_forgeable_key_earns_a_warning(run: Run) -> None:
    lay_out(Product(bn254, delta=1))
    assert run("prove") == (0, "")
    code, output = run("verify")
    assert code == 0 and "anyone can forge" in output


def test_a_false_witness(run: Run) -> None:
    WTNS.write_bytes(MODEL.wtns(1, 34, 3, 11))
    assert "Add --r1cs" in refusal(run, "prove", 1)
    assert refusal(run, f"prove --r1cs {R1CS}", 1).startswith(
        "witness.wtns: it breaks constraint 1 of circuit"
    )
    R1CS.write_bytes(MODEL.r1cs((0, 0, 0)))
    assert refusal(run, f"prove --r1cs {R1CS}").startswith(f"{ZKEY}: it is damaged or for another circuit")


def zkey_with(kind: int, body: bytes) -> bytes:
    return container(b"zkey", 1, MODEL.sections | {kind: body})


@pytest.mark.parametrize(
    ("path", "contents", "cause"),
    [
        (ZKEY, None, "No such file"),
        (ZKEY, b"", "empty"),
        (ZKEY, b"{}", "expected a .zkey file"),
        (ZKEY, MODEL.wtns(1), "this is a .wtns file"),
        (ZKEY, MODEL.zkey[:-1], "cut short"),
        (ZKEY, zkey_with(1, b"\2\0\0\0"), "not a Groth16 key"),
        (ZKEY, zkey_with(5, b"\1" * 256), "curve"),
        (WTNS, None, "No such file"),
        (WTNS, MODEL.wtns(1, 33, 3, 11)[:-1], "cut short"),
        (WTNS, MODEL.wtns(2, 33, 3, 11), "first value"),
        (WTNS, MODEL.wtns(1, 33, 3, 11 + bn254.Fr.modulus), "out of range"),
        (WTNS, MODEL.wtns(1, 33, 3), "it has 3 values, and circuit"),
        (WTNS, OTHER.wtns(1, 33, 3, 11), f"it is for bls12_381, and {ZKEY} is for bn254"),
        (WTNS, circom.encode_witness(bls12_377.FrArray([1])), "snarkjs has only"),
        (R1CS, None, "No such file"),
        (R1CS, MODEL.r1cs((2, 3, 4)), "out of range"),
    ],
    ids=lambda value: str(value) if isinstance(value, str | Path) else "",
)
def test_bad_input_to_prove(run: Run, path: Path, contents: bytes | None, cause: str) -> None:
    path.unlink() if contents is None else path.write_bytes(contents)
    for line in [f"prove --r1cs {R1CS}", "prove"][: 1 if path == R1CS else 2]:
        message = refusal(run, line)
        assert message.startswith(f"{path}: ") and cause in message


@pytest.mark.parametrize(
    ("path", "old", "new", "cause"),
    [
        (KEY, '"curve"', '"kurve"', '"curve" is missing'),
        (KEY, "bn128", "secp256k1", "must be"),
        (KEY, "groth16", "plonk", "plonk"),
        (KEY, '"nPublic": 1', '"nPublic": 2', "nPublic"),
        (PROOF, "bn128", "bls12381", "for bls12_381, not bn254"),
        (PROOF, "}", "", "not JSON"),
        (PUBLIC, "33", str(33 + bn254.Fr.modulus), "modulus"),
        (PUBLIC, '"33"', '"33", "0"', f"it has 2 values, and {KEY} takes 1"),
        (PUBLIC, '"33"', "", "it has 0 values"),
    ],
)
def test_bad_input_to_verify(run: Run, path: Path, old: str, new: str, cause: str) -> None:
    run("prove")
    path.write_text(path.read_text().replace(old, new))
    message = refusal(run, "verify")
    assert message.startswith(f"{path}: ") and cause in message


def test_files_in_the_wrong_places(run: Run) -> None:
    run("prove")
    assert refusal(run, f"verify {KEY} {PROOF} {PUBLIC}").startswith("public.json: expected a proof")
    assert "this is a .zkey file" in refusal(run, f"verify {ZKEY}")
    assert "not a verification key" in refusal(run, f"verify {PROOF}")
    assert "directory" in refusal(run, "verify .")
    assert "longer than" in refusal(run, "verify /dev/zero")
    assert "expected a .zkey" in refusal(run, "prove /dev/zero")


@pytest.mark.parametrize(
    "line", ["", "setup", "prove --threads 0", "prove --threads x", "prove --r1cs=", "verify a b c d"]
)
def test_bad_usage(run: Run, line: str) -> None:
    with nothing_changes(), pytest.raises(SystemExit) as caught:
        run(line)
    assert caught.value.code == 2


def test_pipes(run: Run) -> None:
    def piped(path: Path) -> int:
        reader, writer = os.pipe()
        with os.fdopen(writer, "wb") as file:
            file.write(path.read_bytes())
        return reader

    for action, paths, expected in (("prove", (ZKEY, WTNS), ""), ("verify", (KEY, PUBLIC, PROOF), "OK\n")):
        readers = list(map(piped, paths))
        assert run(action + "".join(f" /dev/fd/{reader}" for reader in readers)) == (0, expected)
        for reader in readers:
            os.close(reader)
    code, output = run(f"{PROVE} /dev/null /dev/stdout")
    assert (code, json.loads(output)) == (0, ["33"])


@pytest.mark.parametrize("outputs", [f"{WTNS}", f"a ./{ZKEY}", f"{R1CS}", "a a", "a to_a", "hard", "soft"])
def test_an_output_is_no_other_file(run: Run, outputs: str) -> None:
    Path("hard").hardlink_to(ZKEY)
    Path("soft").symlink_to(WTNS)
    Path("to_a").symlink_to("a")
    assert "the same file as" in refusal(run, f"{PROVE} {outputs} --r1cs {R1CS}")


@pytest.mark.parametrize("second", ["missing/public.json", ".", "new/", f"{KEY}/x", "x" * 300, "/dev/full"])
def test_an_unwritable_second_output(run: Run, second: str) -> None:
    for first in (PROOF, "new.json"):
        assert refusal(run, f"{PROVE} {first} {second}", 3).startswith(f"{second}: ")


def test_an_output_replaces_no_file_of_circom(run: Run) -> None:
    Path("other.zkey").write_bytes(OTHER.zkey)
    assert refusal(run, f"{PROVE} other.zkey") == "other.zkey: this output would replace a .zkey file\n"
    assert "/dev/stdout" in refusal(run, f"{PROVE} -")


def test_the_standard_output_may_be_a_socket() -> None:
    ours, theirs = socket.socketpair()
    with ours, theirs:
        subprocess.run(
            [*COMMAND, *PROVE.split(), str(PROOF), "/dev/stdout"], stdout=theirs.fileno(), check=True
        )
        assert json.loads(ours.recv(1000)) == ["33"]


def test_the_working_folder_may_be_gone(run: Run, tmp_path: Path) -> None:
    (tmp_path / "gone").mkdir()
    os.chdir("gone")
    (tmp_path / "gone").rmdir()
    code, output = run(f"prove {tmp_path / ZKEY} {tmp_path / WTNS}")
    assert code == 3 and "proof.json: No such file" in output


def test_ctrl_c_while_the_outputs_are_tried(run: Run, monkeypatch: pytest.MonkeyPatch) -> None:
    before_call(monkeypatch, "fsync", 1, lambda: signal.raise_signal(signal.SIGINT))
    assert refusal(run, "prove", 130) == "interrupted\n"


def test_an_output_keeps_its_link_and_its_mode(run: Run) -> None:
    Path("link").symlink_to(PROOF)
    PROOF.chmod(0o640)
    assert run(f"{PROVE} link") == (0, "") and run("verify") == (0, "OK\n")
    assert Path("link").is_symlink() and PROOF.stat().st_mode & 0o777 == 0o640


def before_call(patch: pytest.MonkeyPatch, name: str, number: int, act: Callable[[], None]) -> None:
    """Act before the call with this number, from 1, of a function of os."""
    real, calls = getattr(os, name), []

    def counted(*arguments: Any, **keywords: Any) -> Any:
        calls.append(name)
        if len(calls) == number:
            act()
        return real(*arguments, **keywords)

    patch.setattr(os, name, counted)


def fill_the_disk() -> NoReturn:
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.mark.parametrize("first", [PROOF, "new.json"])
@pytest.mark.parametrize("has_links", [True, False])
@pytest.mark.parametrize(("name", "number"), [("fsync", 3), ("fsync", 4), ("replace", 1), ("replace", 2)])
def test_a_failure_at_any_step_changes_nothing(
    run: Run, monkeypatch: pytest.MonkeyPatch, first: str, has_links: bool, name: str, number: int
) -> None:
    before_call(monkeypatch, name, number, fill_the_disk)
    if not has_links:
        monkeypatch.setattr(os, "link", lambda *arguments: fill_the_disk())
    assert "No space left" in refusal(run, f"{PROVE} {first}", 3)


def test_an_old_output_that_cannot_be_put_back_is_kept(run: Run, monkeypatch: pytest.MonkeyPatch) -> None:
    before_call(monkeypatch, "replace", 2, fill_the_disk)
    before_call(monkeypatch, "replace", 3, fill_the_disk)
    code, output = run("prove")
    assert code == 3 and Path(output.splitlines()[0].split(" are in ")[1]).read_text() == "an old proof"


def test_ctrl_c_while_proving(run: Run, monkeypatch: pytest.MonkeyPatch) -> None:
    def interrupt(done: int, total: int) -> None:
        raise KeyboardInterrupt

    prove = bn254.Groth16Key.prove_vartime
    monkeypatch.setattr(
        bn254.Groth16Key, "prove_vartime", lambda *both, **_: prove(*both, progress=interrupt)
    )
    assert refusal(run, "prove", 130) == "interrupted\n"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_between_the_two_outputs_is_too_late(
    run: Run, monkeypatch: pytest.MonkeyPatch, number: signal.Signals
) -> None:
    before_call(monkeypatch, "replace", 2, lambda: signal.raise_signal(number))
    handler = signal.signal(number, signal.default_int_handler)
    try:
        assert run("prove") == (0, "") and run("verify") == (0, "OK\n")
    finally:
        assert signal.signal(number, handler) is signal.default_int_handler


def test_a_file_that_does_not_fit() -> None:
    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    with nothing_changes():
        done = subprocess.run(
            [*COMMAND, "prove"], preexec_fn=limit, capture_output=True, text=True, timeout=60
        )
    assert (done.returncode, done.stderr) == (3, "thimble: proof.json: File too large\n")


def test_a_terminal_gets_a_progress_bar() -> None:
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    subprocess.run([*COMMAND, "prove"], stderr=theirs, check=True, timeout=60)
    os.close(theirs)
    shown = b""
    with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as terminal:
        while piece := terminal.read(4096):
            shown += piece
    assert b"reading the key" in shown and b"proving" in shown and b"%" in shown


def test_only_that_bar_imports_tqdm() -> None:
    script = (
        "import sys, thimble._command as c; sys.exit(c.main(['groth16', 'prove']) or 'tqdm' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, timeout=60)
