"""What the command tells its user."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum

from thimble._errors import Error


class Exit(IntEnum):
    FALSE = 1
    BAD_INPUT = 2
    NO_RESOURCE = 3
    INTERRUPTED = 130


class CommandError(Exception):
    def __init__(self, message: str, code: Exit = Exit.BAD_INPUT) -> None:
        super().__init__(message)
        self.code = code


def write_line(descriptor: int, text: str) -> None:
    """Unbuffered, so that a closed or full stream cannot change the exit code."""
    with suppress(OSError):
        os.write(descriptor, os.fsencode(f"{text}\n"))


def say(message: str) -> None:
    write_line(2, f"thimble: {message}")


@contextmanager
def about(path: str, code: Exit = Exit.BAD_INPUT) -> Iterator[None]:
    """Put a failure down to this file."""
    try:
        yield
    except MemoryError:
        raise CommandError(f"{path}: out of memory", Exit.NO_RESOURCE) from None
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror or error}", code) from None
    except (Error, ImportError) as error:
        raise CommandError(f"{path}: {error}", code) from None


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None] | None]:
    """A callback that draws on a terminal, or None anywhere else."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield None
        return

    from tqdm import tqdm  # which is slow to import

    form = "{desc} {percentage:3.0f}% |{bar}| {elapsed}"
    with tqdm(desc=title, total=1000, leave=False, miniters=1, bar_format=form) as bar:

        def show(done: int, total: int) -> None:
            bar.update(1000 * done // max(total, 1) - bar.n)

        yield show
