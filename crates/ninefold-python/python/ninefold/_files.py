"""Puzzles from a file."""

from __future__ import annotations

import os
import warnings
import weakref
from collections.abc import Iterable, Iterator
from typing import Protocol

from . import _native
from ._arguments import Reading
from ._squares import Puzzle, puzzle_of


class _BinaryFile(Protocol):
    def read(self, size: int, /) -> bytes: ...


def read(
    source: str | os.PathLike[str] | _BinaryFile,
    *,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
    format: str | None = None,
) -> Iterator[Puzzle]:
    """The puzzles at a path or in a binary file, in any format, read as they are asked for.

    A malformed puzzle raises `ValueError`, and the iterator can go on with the next. A guess that
    could change an answer gives a warning. A JPEG, PNG or WebP gives the puzzle that it shows, with
    a warning that names any doubtful cells.
    """
    return _Puzzles(source, Reading(box, symbols, rules, format))


class _Puzzles:
    """No generator, since that would end at its first exception."""

    def __init__(self, source: str | os.PathLike[str] | _BinaryFile, reading: Reading) -> None:
        self._close = None
        if isinstance(source, (str, os.PathLike)):
            source = open(source, "rb")  # noqa: SIM115 (it lives as long as the iterator)
            self._close = weakref.finalize(self, source.close)
        elif not hasattr(source, "read"):
            raise TypeError(f"expected a path or a binary file, not {type(source).__name__}")
        # A file's name need not be valid Unicode.
        self._name = str(getattr(source, "name", "the file")).encode(errors="replace").decode()
        # `read1` does not wait for a pipe to fill the buffer.
        read = getattr(source, "read1", source.read)
        self._reader = _native.Reader(read, self._name, reading.options)

    def __iter__(self) -> _Puzzles:
        return self

    def __next__(self) -> Puzzle:
        try:
            board, line, notes = next(self._reader)
        except StopIteration:
            if self._close:
                self._close()
            raise
        place = f"{self._name}, line {line}" if line else self._name
        for note in notes:
            warnings.warn(f"{place}: {note}", stacklevel=2)
        return puzzle_of(board)
