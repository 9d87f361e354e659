"""What is made for people and other programs: formats, and a search to watch."""

from __future__ import annotations

import json
import warnings
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Literal

from . import _native
from ._arguments import Reading
from ._results import Candidate, Cell
from ._squares import form_of

if TYPE_CHECKING:
    from ._squares import PuzzleLike


def write(
    puzzle: PuzzleLike,
    to: str = "line",
    *,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> str:
    """The text of a file with the puzzle, in the format `to`. What that loses gets a warning."""
    board = form_of(puzzle, Reading(box, symbols, rules))[0]
    written = json.loads(_native.ask("write", board, json.dumps({"to": to}), None))
    for loss in written["losses"]:
        warnings.warn(loss, stacklevel=2)
    return str(written["text"])


def walk(
    puzzle: PuzzleLike,
    algorithm: Literal["backtrack", "fewest", "singles"] = "singles",
    *,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
) -> Iterator[Candidate]:
    """Each digit that the textbook search places. The digit 0 means that it empties the cell."""
    changes = _native.Walk(form_of(puzzle, Reading(box, symbols))[0], algorithm)
    return (Candidate(Cell(row, column), digit) for row, column, digit in changes)
