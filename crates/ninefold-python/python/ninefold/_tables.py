"""Puts one question to every puzzle of a batch, and gathers the answers as columns."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _columns, _forms
from ._chunks import Job
from ._native import Board, RowError
from ._squares import Puzzle, form_of, puzzle_of

Errors = Literal["raise", "mark"]

# The columns of each question of table.rs. Where the type is a board's, it follows the puzzles.
COLUMNS: dict[str, dict[str, type]] = {
    "solve": {"solution": Board},
    "check": {"verdict": str},
    "line": {"line": str},
    "canonical": {"form": str},
    "key": {"key": object},
    "shuffle": {"puzzle": Board},
    "minimize": {"puzzle": Board},
    "grade": {"grade": str, "share": float},
    "rate": {
        "verdict": str,
        "rating": float,
        "ep": float,
        "ed": float,
        "level": str,
        "technique": str,
        "lower_bound": bool,
    },
    "explain": {
        "step": int,
        "technique": str,
        "rating": float,
        "placements": str,
        "eliminations": str,
        "text": str,
    },
}
# How many puzzles make a chunk. The slower questions have fewer, to even out the threads.
_LENGTHS = {"rate": 64, "explain": 32, "minimize": 64, "solve": 256, "check": 256, "grade": 256}


@dataclass
class Rows:
    columns: list[list[Any]]
    places: list[int] = field(default_factory=list)
    """For each row, that of its puzzle in the batch."""
    errors: list[str | None] = field(default_factory=list)


def marks(errors: object) -> bool:
    if errors not in ("raise", "mark"):
        raise ValueError(f'errors must be "raise" or "mark", not {errors!r}')
    return errors == "mark"


class Question:
    def __init__(self, job: Job, name: str, errors: Errors, **options: object) -> None:
        self._job, self._name, self._marks = job, name, marks(errors)
        self._native = name, json.dumps(options), len(COLUMNS[name])

    def rows(
        self,
        puzzles: list[Any],
        labels: Any = None,
        answers: Sequence[str] = (),
        keep: Callable[[Rows], object] | None = None,
    ) -> Rows:
        """All rows, unless `keep` takes them chunk by chunk."""
        whole = Rows([[] for _ in COLUMNS[self._name]])

        def gather(part: Rows) -> None:
            for column, more in zip(whole.columns, part.columns):
                column += more
            whole.places += part.places
            whole.errors += part.errors

        length = _LENGTHS.get(self._name, 4096)
        self._job.run(
            (puzzles[start : start + length] for start in range(0, len(puzzles), length)),
            lambda start, chunk: self._part(start, chunk, answers[start : start + len(chunk)]),
            lambda _, part: (keep or gather)(part),
            labels,
        )
        self._job.note_unread_rules(stacklevel=5)
        return whole

    def column(self, model: Any, puzzles: list[Any] | None = None, index: Any = None) -> Any:
        """The only column, of the kind of `model`. Its own items are the default `puzzles`."""
        puzzles = _columns.items_of(model) if puzzles is None else puzzles
        (values,) = self.rows(
            puzzles, _columns.labels_of(model) if index is None else index
        ).columns
        (kind,) = COLUMNS[self._name].values()
        if kind is Board and _columns.is_array_of_digits(model):
            import numpy

            blank = numpy.zeros(model.shape[1:], model.dtype)
            grids = [blank if it is None else it for it in values]
            return numpy.array(grids, model.dtype).reshape(-1, *model.shape[1:])
        if kind is Board:
            kind = str if all(it is None or isinstance(it, str) for it in values) else object
        return _columns.column_like(model, (values, kind), index)

    def table(self, model: Any, puzzles: list[Any], answers: Sequence[str] = ()) -> Any:
        labels = _columns.labels_of(model)
        found = self.rows(puzzles, labels, answers)
        kinds = COLUMNS[self._name]
        columns = {name: (values, kinds[name]) for name, values in zip(kinds, found.columns)}
        if "step" in columns:
            columns = {"row": (found.places, int), **columns}
        if self._marks:
            columns["error"] = found.errors, str
        return _columns.table_like(model, columns, None if labels is None else labels[found.places])

    def _part(self, start: int, chunk: list[Any], answers: Sequence[str]) -> Rows:
        failures: dict[int, Exception] = {}
        forms: dict[int, _forms.Form] = {}
        for place, puzzle in enumerate(chunk):
            try:
                if not isinstance(puzzle, str):
                    forms[place] = form_of(puzzle, self._job.reading)
            except (TypeError, ValueError) as error:
                failures[place] = error
        sources = chunk
        if forms or failures:
            sources = [
                "" if at in failures else forms.get(at, [it])[0] for at, it in enumerate(chunk)
            ]
        columns, places, errors = self._job.batch.table(self._native, sources, answers, start)
        failures = {**dict(errors), **failures}
        if failures and not self._marks:
            raise RowError(min(failures), failures[min(failures)])
        for row, place in enumerate(places if forms else []):
            if isinstance(board := columns[0][row], Board):
                is_puzzle = self._name != "solve" and isinstance(chunk[place], (Puzzle, dict))
                columns[0][row] = puzzle_of(board) if is_puzzle else forms[place][1](board)
        part = Rows(columns, [start + place for place in places], [None] * len(places))
        return self._marked(part, start, failures) if failures else part

    def _marked(self, part: Rows, start: int, failures: dict[int, Exception]) -> Rows:
        """With a row for each failure, which a column of verdicts or grades names."""
        names = list(COLUMNS[self._name])
        rows = list(zip(part.places, part.errors, *part.columns))
        for place, error in failures.items():
            word = "timeout" if isinstance(error, TimeoutError) else "invalid"
            fields = [word if name in ("verdict", "grade") else None for name in names]
            rows.append((start + place, str(error), *fields))
        places, errors, *columns = map(list, zip(*sorted(rows, key=lambda row: row[0])))
        return Rows(columns, places, errors)
