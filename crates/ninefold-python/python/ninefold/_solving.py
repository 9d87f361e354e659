"""The calls on one puzzle."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeVar, overload

from . import _native
from ._arguments import Reading, whole
from ._results import (
    VERDICTS,
    Canonical,
    Diagnosis,
    Drawing,
    Explanation,
    Grade,
    Hint,
    Rating,
    Spare,
    Verdict,
    result,
)
from ._squares import Grid, Puzzle, answer_text, form_of

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

    from ._squares import PuzzleLike

    _Integer = TypeVar("_Integer", bound=numpy.integer[Any])


@overload
def solve(
    puzzle: str,
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> str | None: ...
@overload
def solve(
    puzzle: Puzzle | Grid | Mapping[str, Any],
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Grid | None: ...
@overload
def solve(
    puzzle: list[list[str]],
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> list[list[str]] | None: ...
@overload
def solve(
    puzzle: list[list[int]] | list[list[int | None]],
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> list[list[int]] | None: ...
@overload
def solve(
    puzzle: NDArray[_Integer],
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> NDArray[_Integer] | None: ...
@overload
def solve(
    puzzle: Sequence[Any],
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Any: ...
def solve(
    puzzle: PuzzleLike,
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Any:
    """A solution in the form of the puzzle, or None if there is none."""
    if type(puzzle) is str and box is None and symbols is None and rules is None:
        return _native.solve(puzzle, timeout)
    board, restore = form_of(puzzle, Reading(box, symbols, rules))
    solution = _native.solve(board, timeout)
    return None if solution is None else restore(solution)


@overload
def solutions(
    puzzle: str,
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Iterator[str]: ...
@overload
def solutions(
    puzzle: Puzzle | Grid | Mapping[str, Any],
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Iterator[Grid]: ...
@overload
def solutions(
    puzzle: list[list[str]],
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Iterator[list[list[str]]]: ...
@overload
def solutions(
    puzzle: list[list[int]] | list[list[int | None]],
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Iterator[list[list[int]]]: ...
@overload
def solutions(
    puzzle: NDArray[_Integer],
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Iterator[NDArray[_Integer]]: ...
@overload
def solutions(
    puzzle: Sequence[Any],
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Iterator[Any]: ...
def solutions(
    puzzle: PuzzleLike,
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Iterator[Any]:
    """All solutions, one by one. `timeout` holds for all of them together, from this call."""
    board, restore = form_of(puzzle, Reading(box, symbols, rules))
    return map(restore, _native.Solutions(board, timeout))


def is_solvable(
    puzzle: PuzzleLike,
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> bool:
    """Whether the puzzle has a solution."""
    return _native.count(_source(puzzle, box, symbols, rules), 1, timeout) == 1


def check(
    puzzle: PuzzleLike,
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Verdict:
    """Whether the puzzle is "unsolvable", has a "unique" solution, or has "multiple" ones."""
    return VERDICTS[_native.count(_source(puzzle, box, symbols, rules), 2, timeout)]


def count(
    puzzle: PuzzleLike,
    limit: int = _native.COUNT_LIMIT,
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> int:
    """The number of solutions, or `limit` if there are at least that many."""
    return _native.count(_source(puzzle, box, symbols, rules), whole("limit", limit), timeout)


def diagnose(
    puzzle: PuzzleLike,
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Diagnosis:
    """Why the puzzle has no solution or several, and which of a player's entries are wrong."""
    return result(Diagnosis, _ask("diagnose", puzzle, timeout, Reading(box, symbols, rules)))


def candidates(
    puzzle: PuzzleLike,
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> tuple[tuple[int, ...], ...]:
    """For each cell in reading order, the digits that it holds in some solution."""
    cells = _ask("candidates", puzzle, timeout, Reading(box, symbols, rules))
    return tuple(map(tuple, cells))


def spare(
    puzzle: PuzzleLike,
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Spare:
    """The givens and the rules of which each could go alone, with the solution still unique."""
    return result(Spare, _ask("spare", puzzle, timeout, Reading(box, symbols, rules)))


def figures(
    puzzle: PuzzleLike,
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Drawing:
    """What to draw and say of the puzzle's rules. There is no search."""
    return result(Drawing, _ask("figures", puzzle, timeout, Reading(box, symbols, rules)))


def hint(
    puzzle: PuzzleLike,
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
    marks: Literal["candidates", "notes"] = "candidates",
    style: Literal["rating", "player"] = "rating",
) -> Hint:
    """The easiest next step from the player's position. Mistakes come before any step.

    As "notes", the player's `marks` are never a mistake, and are used only if every empty cell has
    some and a solution fits them all. The `style` "player" uses the techniques that players name.
    """
    return result(
        Hint, _ask("hint", puzzle, timeout, Reading(box, symbols, rules), marks=marks, style=style)
    )


def explain(
    puzzle: PuzzleLike,
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
    marks: Literal["candidates", "notes"] = "candidates",
    style: Literal["rating", "player"] = "rating",
) -> Explanation:
    """Every step from the puzzle to its solution, as a person would take them.

    With `marks="notes"` it starts from the player's position, as `hint` does.
    """
    answer = _ask(
        "explain", puzzle, timeout, Reading(box, symbols, rules), marks=marks, style=style
    )
    return result(Explanation, answer)


def rate(
    puzzle: PuzzleLike,
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
    up_to: float | None = None,
) -> Rating:
    """How hard the puzzle is for a person. Past `up_to` or `timeout` it gets a lower bound."""
    return result(Rating, _ask("rate", puzzle, timeout, Reading(box, symbols, rules), up_to=up_to))


def starting_candidates(
    puzzle: PuzzleLike,
    *,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> tuple[tuple[int, ...], ...]:
    """For each cell in reading order, the digits that a person's steps start from."""
    cells = _ask("starting-candidates", puzzle, None, Reading(box, symbols, rules))
    return tuple(map(tuple, cells))


def canonical(
    puzzle: PuzzleLike,
    *,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
) -> Canonical:
    """The form that a puzzle of up to 9x9 shares with its equivalents, and the way there."""
    return result(Canonical, _ask("canonical", puzzle, None, Reading(box, symbols)))


def grade(
    puzzle: PuzzleLike,
    answer: object,
    *,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Grade:
    """Grades a grid in any form, or the last one in a text. Any solution is right."""
    reading = Reading(box, symbols, rules)
    return result(Grade, _ask("grade", puzzle, timeout, reading, answer=answer_text(answer)))


def _ask(
    question: str, puzzle: object, timeout: float | None, reading: Reading, **options: object
) -> Any:
    """The engine's answer as plain data. `options` are those that only this question has."""
    board = form_of(puzzle, reading)[0]
    return json.loads(_native.ask(question, board, json.dumps(options), timeout))


def _source(puzzle: object, box: object, symbols: str | None, rules: object) -> str | _native.Board:
    """Plain text stays as it is, because building a board takes longer than an easy puzzle."""
    if type(puzzle) is str and box is None and symbols is None and rules is None:
        return puzzle
    return form_of(puzzle, Reading(box, symbols, rules))[0]
