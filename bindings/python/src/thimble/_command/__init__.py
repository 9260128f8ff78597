"""The command `thimble`."""

import argparse
from collections.abc import Sequence

from thimble._command import groth16
from thimble._command.messages import CommandError, Exit, say
from thimble._library import version

_EXITS = """exit codes:
  0    success
  1    the proof does not hold, or the witness breaks a constraint
  2    bad input or usage
  3    an output cannot be written, or memory ran out
  130  interrupted"""
_MOST_THREADS = 1024


def _threads(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 9 and 1 <= int(text) <= _MOST_THREADS):
        raise argparse.ArgumentTypeError(f"expected a number from 1 to {_MOST_THREADS}, not {text!r}")
    return int(text)


def _file(name: str) -> str:
    if not name:
        raise argparse.ArgumentTypeError("the name is empty")
    return name


def _action(name: str, summary: str, **files: tuple[str, str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=f"thimble groth16 {name}",
        description=summary,
        epilog=_EXITS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    for argument, (default, purpose) in files.items():
        parser.add_argument(argument, nargs="?", type=_file, default=default, metavar=default, help=purpose)
    parser.add_argument("--threads", type=_threads, metavar="N", help="the most threads (default: every CPU)")
    return parser


def _actions() -> dict[str, argparse.ArgumentParser]:
    prove = _action(
        "prove",
        "Prove that a witness satisfies a key's circuit. A file that is left out has the name below.",
        key=("circuit_final.zkey", "the proving key"),
        witness=("witness.wtns", "the witness"),
        proof=("proof.json", "where the proof goes"),
        public=("public.json", "where its public values go"),
    )
    prove.add_argument(
        "--r1cs", type=_file, metavar="circuit.r1cs", help="to name the first constraint that fails"
    )
    prove.set_defaults(run=groth16.prove)
    verify = _action(
        "verify",
        "Check a proof. A file that is left out has the name below.",
        key=("verification_key.json", "the verifying key"),
        public=("public.json", "the public values"),
        proof=("proof.json", "the proof"),
    )
    verify.set_defaults(run=groth16.verify)
    return {"prove": prove, "verify": verify}


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    """In two steps, since subparsers take no option between two files."""
    actions = _actions()
    parser = argparse.ArgumentParser(
        prog="thimble",
        description="Groth16 on the files of circom and snarkjs, for bn254 and bls12_381.",
        epilog="".join(action.format_usage() for action in actions.values()) + "\n" + _EXITS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"thimble {version()}")
    parser.add_argument("system", choices=["groth16"])
    parser.add_argument("action", choices=actions)
    rest = parser.add_argument(
        "rest", nargs=argparse.REMAINDER, help="see each action's --help", metavar="..."
    )
    rest.required = False
    chosen = parser.parse_args(arguments)
    return actions[chosen.action].parse_intermixed_args(chosen.rest)


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = vars(_parse(arguments))
        options.pop("run")(**options)
    except CommandError as error:
        say(str(error))
        return error.code
    except MemoryError:
        say("out of memory")
        return Exit.NO_RESOURCE
    except KeyboardInterrupt:
        say("interrupted")
        return Exit.INTERRUPTED
    return 0
