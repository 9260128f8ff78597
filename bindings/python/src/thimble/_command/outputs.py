"""Writing several files, all or none."""

import errno
import os
import shutil
import signal
import stat
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from thimble._command.inputs import MAGICS
from thimble._command.messages import CommandError, Exit, about, say

_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


@contextmanager
def _uninterrupted() -> Iterator[list[int]]:
    """For moments: to stop within one would leave a file behind, or one new file beside an old one.

    Gives the list of the signals that it held back.
    """
    held: list[int] = []
    with ExitStack() as stack:
        for number in _ENDING_SIGNALS:
            stack.callback(signal.signal, number, signal.signal(number, lambda came, _: held.append(came)))
        yield held


def _resolved(path: str) -> Path:
    return Path(os.path.realpath(path))


def _are_one(a: str, b: str) -> bool:
    with suppress(OSError):
        return Path(a).samefile(b)
    return _resolved(a) == _resolved(b)


def _descriptor_of(path: str) -> int | None:
    """That of the standard output or error, if the path is one. A socket cannot be opened again."""
    for descriptor in (1, 2):
        with suppress(OSError):
            if os.path.samestat(Path(path).stat(), os.fstat(descriptor)):
                return descriptor
    return None


def _is_stream(path: str) -> bool:
    """Whether it must be written as it is: a pipe, a device, or the file behind /dev/stdout."""
    try:
        found = Path(path).stat()
    except FileNotFoundError:
        return False
    return not stat.S_ISREG(found.st_mode) or _descriptor_of(path) is not None


def _refuse_to_lose(path: str) -> None:
    """Arguments in the wrong order must not cost a key."""
    with suppress(OSError), Path(path).open("rb") as file:
        if (magic := file.read(4)) in MAGICS:
            raise CommandError(f"{path}: this output would replace a .{magic.decode()} file")


def _spare_name(stack: ExitStack, beside: Path) -> Path:
    spare = beside.with_name(f".thimble-{os.urandom(8).hex()}")
    stack.callback(_remove, spare)
    return spare


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _stage(stack: ExitStack, target: Path, text: str) -> Path:
    staged = _spare_name(stack, target)
    with staged.open("xb") as file:
        with suppress(OSError):  # there is no old file, or the file system has no modes
            shutil.copymode(target, staged)
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())
    return staged


def _keep(stack: ExitStack, target: Path) -> Path | None:
    if not target.exists():
        return None
    kept = _spare_name(stack, target)
    try:
        kept.hardlink_to(target)
    except OSError:
        shutil.copy2(target, kept)
    return kept


def _restore(spares: ExitStack, target: Path, kept: Path | None) -> None:
    try:
        if kept:
            kept.replace(target)
        else:
            target.unlink()
    except OSError as error:
        spares.pop_all()
        rescue = f", and its old contents are in {kept}" if kept else ""
        say(f"{target}: it is new and cannot be taken back ({error.strerror}){rescue}")


def check(outputs: list[str], inputs: Iterable[str]) -> None:
    """Refuse, before any long work, what write would be wrong or unable to write."""
    earlier = dict.fromkeys(inputs, "the input")
    for path in outputs:
        if path == "-":
            raise CommandError("-: write /dev/stdout for the standard output, or ./- for a file")
        for other, role in earlier.items():
            with about(path, Exit.NO_RESOURCE):
                if _are_one(path, other):
                    raise CommandError(f"{path}: this output is the same file as {role} {other}")
        earlier[path] = "the output"
    for path in outputs:
        with about(path, Exit.NO_RESOURCE):
            is_stream = _is_stream(path)
            if Path(path).is_dir() or path.endswith("/"):
                raise OSError(os.strerror(errno.EISDIR))
            if Path(path).exists() and not os.access(path, os.W_OK):
                raise OSError(os.strerror(errno.EACCES))
            if not is_stream:
                _refuse_to_lose(path)
                with _uninterrupted() as signals, ExitStack() as stack:
                    _stage(stack, _resolved(path), "")
                for number in signals:
                    signal.raise_signal(number)


def write(texts: dict[str, str]) -> None:
    """Streams come first, since they can block and cannot be undone. Then every file changes, or none."""
    targets = {}
    for path, text in texts.items():
        with about(path, Exit.NO_RESOURCE):
            if _is_stream(path):
                descriptor = _descriptor_of(path)
                with os.fdopen(os.dup(descriptor), "wb") if descriptor else Path(path).open("ab") as stream:
                    stream.write(text.encode())
            else:
                targets[path] = _resolved(path)

    with _uninterrupted(), ExitStack() as spares, ExitStack() as undo:
        ready = {}
        for path, target in targets.items():
            with about(path, Exit.NO_RESOURCE):
                ready[path] = _stage(spares, target, texts[path]), _keep(spares, target)
        for path, (staged, kept) in ready.items():
            with about(path, Exit.NO_RESOURCE):
                staged.replace(targets[path])
            undo.callback(_restore, spares, targets[path], kept)
        undo.pop_all()
