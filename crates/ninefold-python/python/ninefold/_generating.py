"""New puzzles."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable
from typing import Any

from . import _native
from ._arguments import box_shape, given_or_new_seed, pair, rule_texts, thread_count, whole
from ._squares import Puzzle, puzzle_of


def generate(
    *,
    size: int | None = None,
    box: tuple[int, int] | None = None,
    difficulty: str | float | tuple[float, float] | None = None,
    symmetry: str | None = None,
    givens: int | tuple[int, int] | None = None,
    minimal: bool = False,
    technique: str | None = None,
    rules: str | Iterable[str] | None = None,
    pattern: str | None = None,
    seed: int | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> Puzzle:
    """A new puzzle with exactly one solution, of size 9 unless `size` or `box` say otherwise.

    `difficulty` is a level such as "hard", a rating, or the lowest and the highest rating. `givens`
    is a number, or the fewest and the most. A `seed` gives the same puzzle within one version.

    `rules` names variants that the puzzle then needs, such as "killer" or "anti-knight". Its
    `difficulty` is then "easy", "hard" or by default "medium". A `pattern` has "x" for each cell
    that is to hold a given and "." for the rest, or is a puzzle.
    """
    (puzzle,) = generate_many(
        1,
        size=size,
        box=box,
        difficulty=difficulty,
        symmetry=symmetry,
        givens=givens,
        minimal=minimal,
        technique=technique,
        rules=rules,
        pattern=pattern,
        seed=seed,
        threads=threads,
        timeout=timeout,
    )
    return puzzle


def generate_many(
    count: int,
    *,
    size: int | None = None,
    box: tuple[int, int] | None = None,
    difficulty: str | float | tuple[float, float] | None = None,
    symmetry: str | None = None,
    givens: int | tuple[int, int] | None = None,
    minimal: bool = False,
    technique: str | None = None,
    rules: str | Iterable[str] | None = None,
    pattern: str | None = None,
    seed: int | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> list[Puzzle]:
    """`count` new puzzles, as from `generate`.

    `timeout` holds for all of them together. The `TimeoutError` has those found as its `puzzles`.
    """
    wishes = {
        "size": None if size is None else whole("size", size, 4, 64),
        "box": box_shape(box),
        "difficulty": _difficulty(difficulty),
        "symmetry": _name("symmetry", symmetry),
        "givens": _givens(givens),
        "minimal": bool(minimal),
        "technique": _name("technique", technique),
        "rules": rule_texts(rules),
        "pattern": None if pattern is None else str(pattern),
    }
    count = whole("count", count)
    seed = given_or_new_seed(seed)
    boards = _native.generate(json.dumps(wishes), count, seed, thread_count(threads), timeout)
    puzzles = [puzzle_of(board) for board in boards]
    if len(puzzles) < count:
        error = TimeoutError(f"the time limit ran out after {len(puzzles)} of {count} puzzles")
        vars(error)["puzzles"] = puzzles
        raise error
    return puzzles


def _name(kind: str, name: object) -> str | None:
    if name is None or isinstance(name, str):
        return name
    raise TypeError(f"{kind} must be a name, not {name!r}")


def _difficulty(difficulty: object) -> str | list[float] | None:
    if difficulty is None or isinstance(difficulty, str):
        return difficulty
    ratings = [float(rating) for rating in _ends("a range of ratings", difficulty)]
    if not all(map(math.isfinite, ratings)):
        raise ValueError(f"ratings must be finite, not {difficulty}")
    return ratings


def _givens(givens: object) -> list[int] | None:
    if givens is None:
        return None
    return [whole("givens", end, 0, 64 * 64) for end in _ends("givens", givens)]


def _ends(name: str, wish: object) -> tuple[Any, Any]:
    """A single number is a range too."""
    return pair(name, wish) if isinstance(wish, (tuple, list)) else (wish, wish)
