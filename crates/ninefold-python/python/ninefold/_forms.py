"""Lists and arrays as boards, each with the way back into its form."""

from __future__ import annotations

import math
import operator
import re
import reprlib
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from ._arguments import Reading
from ._native import Board

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Form = tuple[Board, Callable[[Board], Any]]

_Item = TypeVar("_Item")
_LARGEST_SIZE = 64


def is_instance(value: object, module: str, name: str) -> bool:
    """Imports nothing: whoever holds an instance has imported its module."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def is_array(value: object) -> bool:
    return is_instance(value, "numpy", "ndarray")


def kind_of(value: object) -> str:
    """The type's name for an error, with the call that makes it fit."""
    name = type(value).__name__
    if is_instance(value, "pandas", "DataFrame") or is_instance(value, "pandas", "Series"):
        return f"a {name}; if it has a digit in each cell, pass its to_numpy()"
    return "bytes; decode() them" if isinstance(value, bytes) else f"an object of type {name}"


def in_rows(cells: Sequence[_Item]) -> tuple[tuple[_Item, ...], ...]:
    size = math.isqrt(len(cells))
    return tuple(tuple(cells[start : start + size]) for start in range(0, len(cells), size))


def cells_of(rows: Sequence[Any]) -> list[Any]:
    _check_size(len(rows))
    for number, row in enumerate(rows, 1):
        if not _is_row(row):
            raise ValueError(f"row {number} is {reprlib.repr(row)}, which is no list of cells")
        if len(row) != len(rows):
            raise ValueError(f"row {number} has {len(row)} cells, but there are {len(rows)} rows")
    return [cell for row in rows for cell in row]


def digit(cell: Any, index: int, size: int) -> int:
    try:
        number = 0 if cell is None else operator.index(cell)
    except TypeError:
        raise _bad_cell(reprlib.repr(cell), index, size, "a digit is a whole number") from None
    if not 0 <= number <= size:
        raise _bad_cell(str(number), index, size, f"the digits of this grid are 1 to {size}")
    return number


def size_for(cells: int) -> int:
    size = math.isqrt(cells)
    if size * size != cells:
        raise ValueError(f"{cells} cells do not make a square grid")
    _check_size(size)
    return size


def from_lists(source: Sequence[Any], reading: Reading) -> Form:
    first = source[0] if source else None
    is_nested = _is_row(first) and (not isinstance(first, str) or len(first) > 1)
    cells = cells_of(source) if is_nested else source
    size = size_for(len(cells))
    is_written = isinstance(next((cell for cell in cells if cell is not None), None), str)
    board = (_from_characters if is_written else _from_numbers)(cells, size, reading)
    outer, inner = _maker_of(source), _maker_of(first)

    def restore(solution: Board) -> Any:
        values: Sequence[Any] = solution.digits()
        if is_written:
            labels = solution.labels()
            values = [labels[value] for value in values]
        return outer(map(inner, in_rows(values)) if is_nested else values)

    return board, restore


def integers(source: Any) -> NDArray[Any]:
    """The plain array, with what is masked as blanks."""
    import numpy

    if source.dtype.kind not in "iu":
        advice = "; astype(int) converts whole numbers" if source.dtype.kind == "f" else ""
        raise ValueError(f"expected an array of integers, not of {source.dtype}{advice}")
    is_masked = is_instance(source, "numpy.ma", "MaskedArray")
    return numpy.asarray(source.filled(0) if is_masked else source)


def is_grid_shape(shape: tuple[int, ...]) -> bool:
    return len(shape) == 1 or (len(shape) == 2 and shape[0] == shape[1])


def from_array(source: Any, reading: Reading) -> Form:
    import numpy

    if source.dtype.kind == "O" and source.ndim == 1 and all(map(is_array, source)):
        # pandas reads nested lists from Parquet as an array of arrays.
        source = numpy.array(source.tolist())
    array = integers(source)
    shape, dtype = array.shape, array.dtype
    if not is_grid_shape(shape):
        raise ValueError(f"expected a square or flat array, not one of shape {shape}")
    size = size_for(array.size)

    def restore(solution: Board) -> Any:
        return numpy.frombuffer(solution.digits(), numpy.uint8).reshape(shape).astype(dtype)

    return _from_numbers(array.ravel().tolist(), size, reading), restore


def _from_numbers(cells: Sequence[Any], size: int, reading: Reading) -> Board:
    try:
        digits = bytes(cells)
    except (TypeError, ValueError):
        digits = bytes(digit(cell, index, size) for index, cell in enumerate(cells))
    return reading.options.digits(digits)


def _from_characters(cells: Sequence[Any], size: int, reading: Reading) -> Board:
    line = "".join(_character(cell, index, size, reading) for index, cell in enumerate(cells))
    try:
        return reading.options.text(line)
    except ValueError as error:
        # The caller wrote no line.
        raise ValueError(re.sub(r"^line \d+, column \d+: ", "", str(error))) from None


def _character(cell: object, index: int, size: int, reading: Reading) -> str:
    if cell is None or (isinstance(cell, str) and cell in ("", " ")):
        return "."
    if not isinstance(cell, str) or len(cell) != 1:
        raise _bad_cell(reprlib.repr(cell), index, size, "a cell is one character here")
    if cell.isalnum() or cell in (reading.symbols or ""):
        return cell
    # In a line, any other might be read as a border or the start of a comment.
    if cell not in "._-*":
        raise _bad_cell(repr(cell), index, size, "that is neither a symbol nor a blank")
    return "."


def _is_row(value: Any) -> bool:
    return isinstance(value, (list, tuple, str)) or (is_array(value) and value.ndim == 1)


def _maker_of(model: object) -> Callable[[Any], Any]:
    if isinstance(model, str):
        return "".join
    return tuple if isinstance(model, tuple) else list


def _check_size(size: int) -> None:
    if not 4 <= size <= _LARGEST_SIZE:
        raise ValueError(f"a grid has 4 to {_LARGEST_SIZE} rows, not {size}")


def _bad_cell(shown: str, index: int, size: int, rule: str) -> ValueError:
    return ValueError(f"r{index // size + 1}c{index % size + 1} holds {shown}, but {rule}")
