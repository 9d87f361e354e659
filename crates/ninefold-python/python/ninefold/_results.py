"""What the calls return. Digits are numbers from 1, and only sentences use the puzzle's symbols."""

from __future__ import annotations

import enum
import json
from dataclasses import dataclass, fields
from typing import Any


class Verdict(str, enum.Enum):
    """Whether a puzzle has no solution, one or several. Each equals its word."""

    UNSOLVABLE = "unsolvable"
    UNIQUE = "unique"
    MULTIPLE = "multiple"

    def __str__(self) -> str:
        return self.value


# By the number of solutions, up to 2.
VERDICTS = tuple(Verdict)


@dataclass(frozen=True, order=True)
class Cell:
    """A place in the grid, counted from 1."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row}c{self.column}"


@dataclass(frozen=True)
class Unit:
    """A "row", "column" or "box", counted from 1."""

    kind: str
    number: int

    def __str__(self) -> str:
        return f"{self.kind} {self.number}"


@dataclass(frozen=True)
class Candidate:
    """A digit in a cell."""

    cell: Cell
    digit: int


@dataclass(frozen=True)
class Inference:
    """A link of a chain: the cell holds the digit or not, because of the links at `causes`."""

    cell: Cell
    digit: int
    holds: bool
    causes: tuple[int, ...]


@dataclass(frozen=True)
class Step:
    """One deduction. A "trial", which takes a digit from the solution, has no rating."""

    technique: str
    title: str
    rating: float | None
    text: str
    focus: Unit | None
    cells: tuple[Cell, ...]
    digits: tuple[int, ...]
    units: tuple[Unit, ...]
    chains: tuple[tuple[Inference, ...], ...]
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Hint:
    """Its `kind` is "step", "mistakes", "solved" or "unsolvable". `text` gives no digit away."""

    kind: str
    text: str
    step: Step | None
    wrong_entries: tuple[Cell, ...]
    wrong_pencil_marks: tuple[Cell, ...]

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Explanation:
    """The steps to a solution. It is not `complete` if the time ran out on the way."""

    verdict: Verdict
    steps: tuple[Step, ...]
    complete: bool


@dataclass(frozen=True)
class Rating:
    """How hard a puzzle is. Only one with a unique solution has a rating.

    `rating` is that of the hardest step, `ep` of the hardest up to the first digit, and `ed` of the
    first. It is a `lower_bound` if the techniques do not finish the puzzle.
    """

    verdict: Verdict
    rating: float | None
    ep: float | None
    ed: float | None
    level: str | None
    technique: str | None
    lower_bound: bool


@dataclass(frozen=True)
class Clash:
    """A digit that a unit holds more than once."""

    cells: tuple[Cell, ...]
    digit: int
    unit: Unit


@dataclass(frozen=True)
class Repair:
    """An edit of one given: "change" it to `digit`, "shift" it `to` a cell, or "remove" it."""

    kind: str
    cell: Cell
    digit: int | None
    to: Cell | None


@dataclass(frozen=True)
class Ambiguity:
    """There are `count` solutions, or more if `limited`. Adding `givens` leaves one."""

    count: int
    limited: bool
    cells: tuple[Cell, ...]
    givens: tuple[Candidate, ...]


@dataclass(frozen=True)
class Diagnosis:
    """What is wrong with a puzzle. It is not `complete` if the time ran out after the verdict."""

    verdict: Verdict
    text: str
    clashes: tuple[Clash, ...]
    conflict: tuple[Cell, ...]
    repairs: tuple[Repair, ...]
    ambiguity: Ambiguity | None
    wrong_entries: tuple[Cell, ...]
    wrong_pencil_marks: tuple[Cell, ...]
    complete: bool

    def __str__(self) -> str:
        return self.text


_PARTS = (Ambiguity, Candidate, Cell, Clash, Inference, Repair, Step, Unit)
_CLASS_BY_KEYS = {
    frozenset(field.name for field in fields(kind)): kind
    for kind in (*_PARTS, Diagnosis, Explanation, Hint, Rating)
}


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _result(members: dict[str, Any]) -> object:
    if "verdict" in members:
        members["verdict"] = Verdict(members["verdict"])
    frozen: dict[str, Any] = {key: _frozen(value) for key, value in members.items()}
    return _CLASS_BY_KEYS[frozenset(members)](**frozen)


# Turns the native half's JSON into results. An object's keys tell its class.
decode = json.JSONDecoder(object_hook=_result).decode
