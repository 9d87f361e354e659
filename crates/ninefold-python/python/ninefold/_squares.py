"""`Puzzle` and `Grid`, and the board in a puzzle of any form."""

from __future__ import annotations

import html
import json
import math
import numbers
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Union

from . import _drawing, _forms
from ._arguments import Reading
from ._native import Board

if TYPE_CHECKING:
    from numpy.typing import NDArray


class _Square:
    __slots__ = ("_board",)
    _board: Board

    @property
    def size(self) -> int:
        """The number of rows."""
        return self._board.size()

    @property
    def box(self) -> tuple[int, int]:
        """The rows and columns of a box. A grid of a prime size has none, and (1, size) here."""
        rows, columns = _position(self._board)["box"]
        return rows, columns

    @property
    def symbols(self) -> str:
        """The characters of the digits 1, 2, 3 and so on, or "numbers"."""
        return str(_position(self._board)["symbols"])

    def __str__(self) -> str:
        return self._board.line()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"

    def __eq__(self, other: object) -> bool:
        if isinstance(other, _Square) and isinstance(other, Grid) == isinstance(self, Grid):
            return self._board == other._board
        return NotImplemented

    def __hash__(self) -> int:
        return hash(self._board)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        """Its givens as a square, so that a list of them makes an array such as (N, 9, 9)."""
        import numpy

        digits = numpy.frombuffer(self._board.digits(), numpy.uint8)
        return digits.reshape(self.size, self.size).astype(dtype or numpy.uint8)


class Puzzle(_Square):
    """A board to be solved, from a puzzle in any form. `str()` gives its givens as a line.

    `entries` is the player's grid so far, in any form. `pencil_marks` has rows of cells, each with
    the only digits that it may hold, or with none to allow any. Both constrain the solutions.
    `rules` are added to its own, as texts such as "diagonal" or "killer 15 r1c1 r1c2".
    """

    __slots__ = ()

    def __init__(
        self,
        puzzle: PuzzleLike,
        *,
        box: tuple[int, int] | None = None,
        symbols: str | None = None,
        rules: Iterable[str] | None = None,
        entries: PuzzleLike | None = None,
        pencil_marks: Sequence[Sequence[Iterable[int] | None]] | None = None,
    ) -> None:
        self._board = form_of(puzzle, Reading(box, symbols, rules))[0]
        changes: dict[str, object] = {}
        if entries is not None:
            changes["entries"] = list(form_of(entries, Reading(self.box, self.symbols))[0].digits())
        if pencil_marks is not None:
            changes["pencil_marks"] = _marks(pencil_marks, self.size)
        self._board = _changed(self._board, changes)

    @property
    def givens(self) -> tuple[tuple[int, ...], ...]:
        """The rows of digits that the puzzle starts with. 0 is a blank."""
        return _forms.in_rows(self._board.digits())

    @property
    def entries(self) -> tuple[tuple[int, ...], ...] | None:
        """The rows of digits that a player has entered, if there are any."""
        entries = _position(self._board).get("entries")
        return _forms.in_rows(entries) if entries else None

    @property
    def pencil_marks(self) -> tuple[tuple[tuple[int, ...], ...], ...] | None:
        """The rows of each cell's pencil marks, if there are any."""
        marks = _position(self._board).get("pencil_marks")
        return _forms.in_rows([tuple(digits) for digits in marks]) if marks else None

    @property
    def rules(self) -> tuple[str, ...]:
        """Its rules beyond rows, columns and boxes."""
        return tuple(self._board.rules())

    @property
    def unread_rules(self) -> bool:
        """Whether it came with drawings or scripts that may be rules. Answers leave those out."""
        return bool(_position(self._board).get("unread_rules"))

    def __repr__(self) -> str:
        rules = f" with {'; '.join(self.rules)}" if self.rules else ""
        return f"<{type(self).__name__} {self}{rules}>"

    def __getstate__(self) -> str:
        return self._board.json()

    def __setstate__(self, state: str) -> None:
        self._board = Board.from_json(state)

    def _repr_html_(self) -> str:
        if self.rules:
            # A table would pass for a classic puzzle.
            return f"<code>{html.escape(repr(self))}</code>"
        return _drawing.table(_position(self._board), self._board.labels())


class Grid(_Square):
    """The solution of a `Puzzle`. `str()` gives it as a line."""

    __slots__ = ("_givens",)
    _givens: bytes

    def __init__(self) -> None:
        raise TypeError("a Grid only comes from solving a Puzzle")

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        """The rows of digits, which count from 1 whatever their symbols."""
        return _forms.in_rows(self._board.digits())

    def __getstate__(self) -> tuple[str, bytes]:
        return self._board.json(), self._givens

    def __setstate__(self, state: tuple[str, bytes]) -> None:
        self._board, self._givens = Board.from_json(state[0]), state[1]

    def _repr_html_(self) -> str:
        position = {"box": self.box, "givens": self._givens, "entries": self._board.digits()}
        return _drawing.table(position, self._board.labels())


if TYPE_CHECKING:
    PuzzleLike = Union[str, Puzzle, Grid, Mapping[str, Any], Sequence[Any], NDArray[Any]]


def puzzle_of(board: Board) -> Puzzle:
    puzzle = Puzzle.__new__(Puzzle)
    puzzle._board = board
    return puzzle


def form_of(puzzle: object, reading: Reading) -> _forms.Form:
    """The board in `puzzle`, and a function that puts a solution into the same form."""
    if isinstance(puzzle, str):
        return reading.options.text(puzzle), Board.line
    if isinstance(puzzle, _Square):
        is_overridden = reading.box or reading.symbols or reading.rules
        board = reading.options.board(puzzle._board) if is_overridden else puzzle._board
        return board, lambda solution: _grid_of(solution, board)
    if isinstance(puzzle, Mapping):
        return form_of(
            puzzle_of(reading.options.json(json.dumps(dict(puzzle)))), Reading(None, None)
        )
    if isinstance(puzzle, (list, tuple)):
        return _forms.from_lists(puzzle, reading)
    if _forms.is_array(puzzle):
        return _forms.from_array(puzzle, reading)
    raise TypeError(
        f"a puzzle is a string, nested lists, a NumPy array, a dict or a Puzzle, "
        f"not {_described(puzzle)}"
    )


def answer_text(answer: Any) -> str:
    """An answer of any form as text. What is no grid stays none."""
    if isinstance(answer, (str, _Square)):
        return str(answer).encode(errors="replace").decode()
    return json.dumps(answer, default=lambda it: it.tolist() if hasattr(it, "tolist") else str(it))


def _described(value: object) -> str:
    """What was given in place of a puzzle, and the way out of the usual mistakes."""
    if value is None or value is getattr(sys.modules.get("pandas"), "NA", None):
        return f"{value}, a missing value"
    if isinstance(value, float) and math.isnan(value):
        return "NaN, a missing value"
    if isinstance(value, numbers.Real):
        return "a number, which loses leading zeros; read puzzles as text, such as with dtype=str"
    return _forms.kind_of(value)


def _grid_of(solution: Board, puzzle: Board) -> Grid:
    grid = Grid.__new__(Grid)
    grid._board, grid._givens = solution, puzzle.digits()
    return grid


def _position(board: Board) -> dict[str, Any]:
    return dict(json.loads(board.json()))


def _changed(board: Board, changes: dict[str, Any]) -> Board:
    if not changes:
        return board
    return Board.from_json(json.dumps({**_position(board), **changes}))


def _marks(rows: Sequence[Sequence[Iterable[int] | None]], size: int) -> list[list[int]]:
    if len(rows) != size:
        raise ValueError(f"the pencil marks have {len(rows)} rows, but the puzzle has {size}")
    return [
        [] if marks is None else [_forms.digit(mark, index, size) for mark in marks]
        for index, marks in enumerate(_forms.cells_of(rows))
    ]
