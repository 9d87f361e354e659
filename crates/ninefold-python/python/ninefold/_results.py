"""What the calls return. Digits are numbers from 1, and only sentences use the puzzle's symbols."""

from __future__ import annotations

import enum
import functools
import re
from dataclasses import dataclass, fields, is_dataclass
from typing import Any, TypeVar, cast

_Result = TypeVar("_Result")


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
    """A "row", "column" or "box", counted from 1.

    A variant may also have a jigsaw's "region", a "diagonal" (1 falls from the left, and 2 rises),
    a windoku's "window", a disjoint "group" or an "extra" region.
    """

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
    """A link of a chain: the cell holds the digit or not, because of the links at `causes`.

    `text` is a sentence that stands alone. `pattern` is what the causes leave, if it rests on one.
    `cells` has its `cell`, or all cells of a group, which holds the digit if one of them does.
    """

    cell: Cell
    digit: int
    holds: bool
    causes: tuple[int, ...]
    text: str = ""
    pattern: Step | None = None
    cells: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Step:
    """One deduction. A "trial", which takes a digit from the solution, has no rating.

    Unless it `needs_candidates`, the placed digits are enough to check it. A chain's `conclusion`
    has the sentences after its links. A technique that only the player's style uses has no rating
    either, but `rank` orders the steps of one style by difficulty. `eureka` is a player's chain in
    that notation, and `groups` are the parts of the pattern that a drawing gives a colour each.
    `area` has the cells of its `units`. No step in a variant has a rating.
    """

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
    needs_candidates: bool = True
    conclusion: str = ""
    rank: int = 0
    eureka: str | None = None
    groups: tuple[tuple[Candidate, ...], ...] = ()
    area: tuple[Cell, ...] = ()

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Hint:
    """Its `kind` is "step", "mistakes", "solved" or "unsolvable". `text` gives no digit away.

    A step starts from `candidates`, a tuple for each cell. `uses_marks` tells whether the player's
    pencil marks went into them.
    """

    kind: str
    text: str
    step: Step | None
    wrong_entries: tuple[Cell, ...]
    wrong_pencil_marks: tuple[Cell, ...]
    candidates: tuple[tuple[int, ...], ...] | None = None
    uses_marks: bool = False

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Explanation:
    """The steps to a solution. It is not `complete` if the time ran out on the way.

    The first step starts from `candidates`, a tuple for each cell.
    """

    verdict: Verdict
    steps: tuple[Step, ...]
    complete: bool
    candidates: tuple[tuple[int, ...], ...] | None = None


@dataclass(frozen=True)
class Rating:
    """How hard a puzzle is. Only one with a unique solution has a rating.

    `rating` is that of the hardest step, `ep` of the hardest up to the first digit, and `ed` of the
    first. It is a `lower_bound` if the techniques do not finish the puzzle, if it is harder than
    `up_to`, or if the time ran out. Only in the last case is it not `complete`.
    """

    verdict: Verdict
    rating: float | None
    ep: float | None
    ed: float | None
    level: str | None
    technique: str | None
    lower_bound: bool
    complete: bool = True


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
    """What is wrong with a puzzle. It is not `complete` if the time ran out after the verdict.

    The cells of `conflict` and the `conflict_rules` cannot hold together. The filled cells break
    the `broken_rules` outright. With `unread_rules`, the verdict leaves out drawings or scripts.
    """

    verdict: Verdict
    text: str
    clashes: tuple[Clash, ...]
    conflict: tuple[Cell, ...]
    repairs: tuple[Repair, ...]
    ambiguity: Ambiguity | None
    wrong_entries: tuple[Cell, ...]
    wrong_pencil_marks: tuple[Cell, ...]
    complete: bool
    conflict_rules: tuple[str, ...] = ()
    broken_rules: tuple[str, ...] = ()
    unread_rules: bool = False

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Spare:
    """What could go, each alone, with the solution still unique. Only a unique puzzle has any.

    It is not `complete` if the time ran out after the verdict. With `unread_rules`, the answer
    leaves out drawings or scripts that may be rules.
    """

    verdict: Verdict
    spare_givens: tuple[Cell, ...]
    spare_rules: tuple[str, ...]
    complete: bool
    unread_rules: bool


@dataclass(frozen=True)
class Figure:
    """A "line", "polygon", "circle" or "text". Lengths are in cells, from the grid's top left.

    `points` are its corners or its centre, and `size` is a text's font size. Colours are names.
    Its `layer` is "under" or "over" the thin lines between cells. `rule` is an index into the
    puzzle's rules.
    """

    shape: str
    points: tuple[tuple[float, float], ...]
    radius: float
    text: str
    size: float
    stroke: str | None
    fill: str | None
    width: float
    dashes: tuple[float, ...]
    layer: str
    rule: int | None


@dataclass(frozen=True)
class UnitCells:
    """A "row", "column", "box" or "region", counted from 1, with the indexes of its cells."""

    kind: str
    number: int
    cells: tuple[int, ...]


@dataclass(frozen=True)
class Drawing:
    """What to draw and say of a puzzle's rules. A cell is its index in reading order, from 0.

    `margin` is the room for clues outside the grid. Each cell has its `clues` in words, and the
    `peers` that must differ from it. The `broken` cells break a unit or a rule as they stand.
    """

    margin: float
    figures: tuple[Figure, ...]
    statements: tuple[str, ...]
    clues: tuple[tuple[str, ...], ...]
    units: tuple[UnitCells, ...]
    peers: tuple[tuple[int, ...], ...]
    broken: tuple[int, ...]


@dataclass(frozen=True)
class Canonical:
    """The smallest line among a puzzle's equivalents. All numbers count from 1.

    If it is `transposed`, rows and columns are swapped first. `rows` and `columns` have the old
    line that each new one comes from, and `digits` the new digit that each old one becomes.
    """

    form: str
    transposed: bool
    rows: tuple[int, ...]
    columns: tuple[int, ...]
    digits: tuple[int, ...]

    def __str__(self) -> str:
        return self.form


@dataclass(frozen=True)
class Grade:
    """It is "right", or has the first fault of "malformed", "unfinished", "changes-given" and
    "breaks-rule".

    `share` is that of the puzzle's empty cells that the answer has right. `cells` have the fault.
    """

    grade: str
    share: float
    cells: tuple[Cell, ...]


def result(kind: type[_Result], answer: object) -> _Result:
    """The native half's `answer` as a `kind`. Keys that a class has no field for are left out."""
    return cast(_Result, _built(kind, answer))


def _built(kind: Any, value: Any) -> Any:
    if type(value) is list:
        return tuple([_built(kind, item) for item in value]) if value else ()
    if kind is None or value is None:
        return value
    if kind is Cell:
        return _cell(value["row"], value["column"])
    if kind is Verdict:
        return Verdict(value)
    # A frozen class's constructor takes several times as long, and a path has thousands of parts.
    plain, nested = _fields_of(kind)
    made = object.__new__(kind)
    parts = vars(made)
    for name in plain:
        parts[name] = value[name]
    for name, inner in nested:
        parts[name] = _built(inner, value[name])
    return made


_cell = functools.cache(Cell)


@functools.cache
def _fields_of(kind: Any) -> tuple[list[str], list[tuple[str, Any]]]:
    """The names of its plain fields, and the others, each with the class that its type mentions."""
    # The types stay text, since Python 3.9 cannot evaluate `Cell | None`.
    types = {field.name: str(field.type) for field in fields(kind)}
    nested = {name: _class_in(it) for name, it in types.items() if "[" in it or _class_in(it)}
    return [name for name in types if name not in nested], list(nested.items())


def _class_in(annotation: str) -> Any:
    named = (globals().get(word) for word in re.findall(r"\w+", annotation))
    return next((kind for kind in named if kind is Verdict or is_dataclass(kind)), None)
