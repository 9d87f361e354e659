"""Batch calls for whole collections.

Each takes a list, a NumPy array, or a column of pandas, Arrow or Polars, and gives a column or a
table of the same kind. The table for a list or an array is a dict of lists. With `errors="mark"`, a
row that is malformed, refused or out of time gets a missing value, and the call goes on.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal

from . import _columns
from ._arguments import Reading, given_or_new_seed, whole
from ._chunks import Job
from ._native import Seen
from ._squares import answer_text
from ._tables import Errors, Question


def rate_many(
    puzzles: Iterable[Any],
    *,
    up_to: float | None = None,
    errors: Errors = "raise",
    threads: int | None = None,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Any:
    """A table with the columns verdict, rating, ep, ed, level, technique and lower_bound."""
    job = Job(Reading(box, symbols, rules), timeout, threads)
    return Question(job, "rate", errors, up_to=up_to).table(puzzles, _columns.items_of(puzzles))


def explain_many(
    puzzles: Iterable[Any],
    *,
    style: Literal["rating", "player"] = "rating",
    errors: Errors = "raise",
    threads: int | None = None,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Any:
    """A table with a row for each step, whose column `row` is the place of its puzzle, from 0.

    The others are step, technique, rating, placements, eliminations and text.
    """
    job = Job(Reading(box, symbols, rules), timeout, threads)
    return Question(job, "explain", errors, style=style).table(puzzles, _columns.items_of(puzzles))


def grade_many(
    puzzles: Iterable[Any],
    answers: Iterable[Any],
    *,
    errors: Errors = "raise",
    threads: int | None = None,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Any:
    """A table with the columns grade and share, as `grade` gives them. A bad answer is no error."""
    job = Job(Reading(box, symbols, rules), timeout, threads)
    items, texts = _columns.items_of(puzzles), list(map(answer_text, _columns.items_of(answers)))
    if len(items) != len(texts):
        raise ValueError(f"there are {len(items)} puzzles, but {len(texts)} answers")
    return Question(job, "grade", errors).table(puzzles, items, texts)


def minimize_many(
    puzzles: Iterable[Any],
    *,
    keep_symmetry: bool = False,
    seed: int = 0,
    errors: Errors = "raise",
    threads: int | None = None,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Any:
    """Each puzzle with no given to spare, in its own form. It must have exactly one solution."""
    job = Job(Reading(box, symbols, rules), timeout, threads)
    options = {"keep_symmetry": bool(keep_symmetry), "seed": whole("seed", seed)}
    return Question(job, "minimize", errors, **options).column(puzzles)


def canonical_many(
    puzzles: Iterable[Any],
    *,
    errors: Errors = "raise",
    threads: int | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
) -> Any:
    """The line that each puzzle shares with its equivalents, as `canonical` gives it."""
    job = Job(Reading(box, symbols), None, threads)
    return Question(job, "canonical", errors).column(puzzles)


def shuffle_many(
    puzzles: Iterable[Any],
    *,
    seed: int | None = None,
    count: int = 1,
    errors: Errors = "raise",
    threads: int | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
) -> Any:
    """`count` random equivalents of each puzzle, one after the other, in its own form.

    The moves depend only on the seed and the row. So with the same `seed` and `count`, a column of
    solutions is moved along with its puzzles.
    """
    job = Job(Reading(box, symbols), None, threads)
    seed = given_or_new_seed(seed)
    count, labels = whole("count", count, 1), _columns.labels_of(puzzles)
    copies = [puzzle for puzzle in _columns.items_of(puzzles) for _ in range(count)]
    index = None if labels is None else labels.repeat(count)
    return Question(job, "shuffle", errors, seed=seed).column(puzzles, copies, index)


def dedupe(
    puzzles: Iterable[Any],
    *,
    against: Iterable[Any] = (),
    errors: Errors = "raise",
    threads: int | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
) -> Any:
    """For each puzzle, whether to keep it: if no earlier one is equivalent, and none in `against`.

    So `frame[dedupe(frame["puzzle"])]` drops the others. A row that is marked as bad gets False.
    A bad one in `against` is always an error, since its equivalents would slip through.
    """
    seen = Seen()

    def admitted(batch: Iterable[Any], errors: Errors) -> list[bool]:
        kept: list[bool] = []
        question = Question(Job(Reading(box, symbols), None, threads), "key", errors)
        items, labels = _columns.items_of(batch), _columns.labels_of(batch)
        question.rows(items, labels, keep=lambda part: kept.extend(seen.admit(part.columns[0])))
        return kept

    try:
        admitted(against, "raise")
    except ValueError as error:
        raise ValueError(f"against: {error}") from None
    return _columns.column_like(puzzles, (admitted(puzzles, errors), bool))


def to_lines(
    puzzles: Iterable[Any],
    *,
    errors: Errors = "raise",
    threads: int | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
) -> Any:
    """Each puzzle as one line of text, which any table can store. A variant's is JSON."""
    return Question(Job(Reading(box, symbols, rules), None, threads), "line", errors).column(
        puzzles
    )
