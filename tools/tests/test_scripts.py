import subprocess
from pathlib import Path

LIB = Path(__file__).resolve().parents[2] / "scripts" / "lib.sh"


def in_parallel(*commands):
    script = f'set -euo pipefail; source "{LIB}"; in_parallel "$@"'
    return subprocess.run(
        ["bash", "-c", script, "bash", *commands], capture_output=True, text=True, check=False
    )


def test_success_shows_every_output():
    result = in_parallel("echo one", "echo two", "echo three")
    assert (result.returncode, sorted(result.stdout.split()), result.stderr) == (
        0,
        ["one", "three", "two"],
        "",
    )


def test_a_nested_failure_ends_with_its_cause():
    result = in_parallel("in_parallel 'seq 1000; false; seq 2000' 'seq 3000'", "seq 4000")
    assert result.returncode == 1
    assert result.stderr.split()[-2:] == ["999", "1000"]
    assert "4000" not in result.stderr
