"""Many puzzles at once: lists, pandas columns and NumPy arrays."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, overload

from . import _arrow, _columns, _forms
from ._arguments import Reading
from ._chunks import Items, Job, chunk_length
from ._native import Board, Plain, RowError
from ._results import VERDICTS, Verdict
from ._squares import Grid, Puzzle, form_of
from ._tables import Errors, Question, marks

if TYPE_CHECKING:
    import numpy
    import pandas
    from numpy.typing import NDArray

    _Integer = TypeVar("_Integer", bound=numpy.integer[Any])

_Answers = TypeVar("_Answers")

_WORDS = [verdict.value for verdict in VERDICTS]


@overload
def solve_many(
    puzzles: Sequence[str] | Iterator[str],
    *,
    threads: int | None = None,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
    errors: Errors = "raise",
) -> list[str | None]: ...
@overload
def solve_many(
    puzzles: Sequence[Puzzle] | Iterator[Puzzle],
    *,
    threads: int | None = None,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
    errors: Errors = "raise",
) -> list[Grid | None]: ...
@overload
def solve_many(
    puzzles: NDArray[_Integer],
    *,
    threads: int | None = None,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
    errors: Errors = "raise",
) -> NDArray[_Integer]: ...
@overload
def solve_many(
    puzzles: pandas.Series[Any],
    *,
    threads: int | None = None,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
    errors: Errors = "raise",
) -> pandas.Series[Any]: ...
@overload
def solve_many(
    puzzles: Iterable[Any],
    *,
    threads: int | None = None,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
    errors: Errors = "raise",
) -> Any: ...
def solve_many(
    puzzles: Any,
    *,
    threads: int | None = None,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
    errors: Errors = "raise",
) -> Any:
    """A solution for each puzzle, in order. `timeout` holds for each; `threads` defaults to all.

    A list or other iterable gives a list, with None where there is no solution. A pandas Series
    gives a Series. An integer array gives one of the same shape and type, with zeros for None.
    Arrow and Polars columns give their own kind. With `errors="mark"`, a bad row gets None too.
    """
    job = Job(Reading(box, symbols, rules), timeout, threads)
    if marks(errors):
        return Question(job, "solve", errors).column(puzzles)
    if _columns.is_foreign(puzzles):
        found = _solve_items(job, _columns.items_of(puzzles))
        job.note_unread_rules()
        return _columns.column_like(puzzles, (found, object if any(found) else str))
    if _columns.is_array_of_digits(puzzles):
        return _solve_array(job, _forms.integers(puzzles))
    if job.reading.is_default and (digits := _arrow.digits_in(puzzles)) is not None:
        values = _arrow.solutions_like(puzzles, _solve_array(job, digits, puzzles.index))
        return _series_like(puzzles, values, puzzles.dtype)
    if _forms.is_instance(puzzles, "pandas", "Series"):
        solutions = _solve_column(job, puzzles)
    else:
        solutions = _solve_items(job, puzzles)
    job.note_unread_rules()
    return solutions


@overload
def check_many(
    puzzles: Sequence[Any] | Iterator[Any],
    *,
    threads: int | None = None,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
    errors: Errors = "raise",
) -> list[Verdict]: ...
@overload
def check_many(
    puzzles: NDArray[_Integer],
    *,
    threads: int | None = None,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
    errors: Errors = "raise",
) -> NDArray[numpy.str_]: ...
@overload
def check_many(
    puzzles: pandas.Series[Any],
    *,
    threads: int | None = None,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
    errors: Errors = "raise",
) -> pandas.Series[str]: ...
@overload
def check_many(
    puzzles: Iterable[Any],
    *,
    threads: int | None = None,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
    errors: Errors = "raise",
) -> Any: ...
def check_many(
    puzzles: Any,
    *,
    threads: int | None = None,
    timeout: float | None = None,
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
    errors: Errors = "raise",
) -> Any:
    """The verdict on each puzzle, in order. A column or an integer array gives one of words.

    With `errors="mark"` all are words, and a bad row gets "invalid" or "timeout".
    """
    job = Job(Reading(box, symbols, rules), timeout, threads)
    if marks(errors):
        return Question(job, "check", errors).column(puzzles)
    if _columns.is_array_of_digits(puzzles):
        return _check_array(job, _forms.integers(puzzles))
    if job.reading.is_default and (digits := _arrow.digits_in(puzzles)) is not None:
        counts: Iterable[int] = _count_array(job, digits, puzzles.index).tobytes()
    else:
        found = bytearray()
        items = _columns.items_of(puzzles) if _columns.is_foreign(puzzles) else puzzles
        _answer_all(job, items, _check_chunk, lambda _, part: found.extend(part))
        counts = found
        job.note_unread_rules()
    if _forms.is_instance(puzzles, "pandas", "Series"):
        return _series_like(puzzles, [_WORDS[count] for count in counts], str)
    if _columns.is_foreign(puzzles):
        return _columns.column_like(puzzles, ([_WORDS[count] for count in counts], str))
    return [VERDICTS[count] for count in counts]


def _series_like(model: Any, values: Any, dtype: Any) -> Any:
    import pandas

    return pandas.Series(values, index=model.index, name=model.name, dtype=dtype, copy=False)


def _solve_items(job: Job, puzzles: Any) -> list[Any]:
    solutions: list[Any] = []

    def keep(_: int, answers: Items) -> None:
        if isinstance(answers, Plain):
            answers.append_to(solutions)
        else:
            solutions.extend(answers)

    _answer_all(job, puzzles, _solve_chunk, keep)
    return solutions


def _solve_column(job: Job, column: Any) -> Any:
    import numpy
    import pandas

    solutions = numpy.empty(len(column), object)

    def keep(start: int, answers: Items) -> None:
        if isinstance(answers, Plain):
            answers.write_to(solutions[start:])
        else:
            # One by one, or NumPy would take answers that are lists for another dimension.
            for row, answer in enumerate(answers, start):
                solutions[row] = answer

    _answer_all(job, column, _solve_chunk, keep)
    is_text = pandas.api.types.is_string_dtype(column.dtype)
    return _series_like(column, solutions, column.dtype if is_text else object)


def _answer_all(
    job: Job,
    puzzles: Any,
    answer: Callable[[Job, Items], _Answers],
    keep: Callable[[int, _Answers], object],
) -> None:
    _columns.refuse_other(puzzles)
    if _forms.is_instance(puzzles, "pandas", "Series"):
        chunks, labels = _cut_column(job, puzzles), puzzles.index
    else:
        chunks, labels = job.cut(puzzles), None
    job.run(chunks, lambda _, chunk: answer(job, chunk), keep, labels)


def _cut_column(job: Job, column: Any) -> Iterator[Items]:
    import numpy

    if column.dtype != object:
        return job.cut(column.tolist())
    return job.cut_objects(numpy.require(column.to_numpy(), requirements=["C", "ALIGNED"]))


def _solve_chunk(job: Job, chunk: Items) -> Items:
    if isinstance(chunk, Plain):
        return job.batch.solve_plain(chunk)
    if _is_all_text(chunk):
        return job.batch.solve_list(chunk)
    forms = _forms_of(job, chunk)
    solutions = job.batch.solve_list([board for board, _ in forms])
    return [solution and restore(solution) for solution, (_, restore) in zip(solutions, forms)]


def _check_chunk(job: Job, chunk: Items) -> bytes:
    if isinstance(chunk, Plain):
        return job.batch.check_plain(chunk)
    sources = chunk if _is_all_text(chunk) else [board for board, _ in _forms_of(job, chunk)]
    return job.batch.check_list(sources)


def _is_all_text(chunk: list[Any]) -> bool:
    return all(issubclass(kind, str) for kind in set(map(type, chunk)))


def _forms_of(job: Job, chunk: Iterable[Any]) -> list[_forms.Form]:
    forms = []
    for row, puzzle in enumerate(chunk):
        try:
            forms.append(form_of(puzzle, job.reading))
        except (TypeError, ValueError) as error:
            raise RowError(row, error) from None
    return forms


def _solve_array(job: Job, puzzles: NDArray[Any], labels: Any = None) -> NDArray[Any]:
    import numpy

    model = _model_for(job, puzzles)
    solutions = numpy.empty(puzzles.shape, puzzles.dtype)

    def solve(start: int, chunk: NDArray[Any]) -> None:
        place = solutions[start : start + len(chunk)]
        written = place if place.dtype == "u1" else numpy.empty(place.shape, "u1")
        job.batch.solve_digits(model, _digits(job, chunk, model), written.ravel())
        if written is not place:
            place[...] = written

    _run_slices(job, puzzles, model.size(), solve, labels)
    return solutions


def _check_array(job: Job, puzzles: NDArray[Any]) -> NDArray[Any]:
    import numpy

    verdicts: NDArray[Any] = numpy.array(_WORDS)[_count_array(job, puzzles)]
    return verdicts


def _count_array(job: Job, puzzles: NDArray[Any], labels: Any = None) -> NDArray[Any]:
    """The number of solutions of each puzzle, up to 2."""
    import numpy

    model = _model_for(job, puzzles)
    counts = numpy.empty(len(puzzles), "u1")

    def check(start: int, chunk: NDArray[Any]) -> None:
        found = job.batch.check_digits(model, _digits(job, chunk, model))
        counts[start : start + len(chunk)] = numpy.frombuffer(found, "u1")

    _run_slices(job, puzzles, model.size(), check, labels)
    return counts


def _model_for(job: Job, puzzles: NDArray[Any]) -> Board:
    """An empty board of the shape of the puzzles."""
    expected = f"expected an array of a shape like (N, 81) or (N, 9, 9), not {puzzles.shape}"
    if not _forms.is_grid_shape(puzzles.shape[1:]):
        raise ValueError(expected)
    try:
        size = _forms.size_for(math.prod(puzzles.shape[1:]))
    except ValueError as error:
        raise ValueError(f"{expected}: {error}") from None
    return job.reading.options.digits(bytes(size * size))


def _run_slices(
    job: Job,
    puzzles: NDArray[Any],
    size: int,
    answer: Callable[[int, NDArray[Any]], None],
    labels: Any,
) -> None:
    length = chunk_length(size, bool(job.reading.rules))
    slices = [puzzles[start : start + length] for start in range(0, len(puzzles), length)]
    if size == 9 and not job.reading.rules:
        job.run_briefly(slices, answer, labels)
    else:
        job.run(slices, answer, labels=labels)


def _digits(job: Job, chunk: NDArray[Any], model: Board) -> NDArray[numpy.uint8]:
    # Any other type could wrap around on its way into a byte.
    if chunk.dtype != "u1" and not 0 <= chunk.min() <= chunk.max() <= model.size():
        _forms_of(job, chunk)  # Raises the error of the first bad row.
    return chunk.astype("u1", copy=False).ravel()
