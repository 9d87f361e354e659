"""The kinds of column that a batch can be, and answers of the same kind. Nothing is imported that
the caller has not."""

from __future__ import annotations

from typing import Any

from . import _forms

# A column's values, and their type: str, float, int, bool, or object for any.
Column = tuple[list[Any], type]


def is_arrow(puzzles: object) -> bool:
    return any(_forms.is_instance(puzzles, "pyarrow", name) for name in ("Array", "ChunkedArray"))


def is_foreign(puzzles: object) -> bool:
    """Whether it is a column of Arrow or of Polars."""
    return is_arrow(puzzles) or _forms.is_instance(puzzles, "polars", "Series")


def is_array_of_digits(puzzles: Any) -> bool:
    return _forms.is_array(puzzles) and not (puzzles.ndim == 1 and puzzles.dtype.kind in "OTU")


def labels_of(puzzles: Any) -> Any:
    return puzzles.index if _forms.is_instance(puzzles, "pandas", "Series") else None


def refuse_other(puzzles: object) -> None:
    frames = [("pandas", "DataFrame"), ("polars", "DataFrame"), ("pyarrow", "Table")]
    if isinstance(puzzles, (str, bytes)) or any(_forms.is_instance(puzzles, *it) for it in frames):
        kind = _forms.kind_of(puzzles)
        raise TypeError(f"expected a list, a column or an array of puzzles, not {kind}")


def items_of(puzzles: Any) -> list[Any]:
    refuse_other(puzzles)
    if is_arrow(puzzles):
        return list(puzzles.to_pylist())
    return list(puzzles.to_list() if hasattr(puzzles, "to_list") else puzzles)


def column_like(model: Any, column: Column, index: Any = None) -> Any:
    values, kind = column
    if is_arrow(model):
        import pyarrow  # type: ignore[import-untyped,unused-ignore]

        types = {str: "string", float: "float64", int: "int64", bool: "bool"}
        return pyarrow.array(values, types.get(kind))
    if _forms.is_instance(model, "polars", "Series"):
        import polars

        own: Any = None if kind is object else kind
        return polars.Series(model.name, values, dtype=own)
    if _forms.is_instance(model, "pandas", "Series"):
        import pandas

        is_whole = kind is not bool or None not in values
        dtype: Any = {str: "string", bool: bool if is_whole else "boolean", int: "Int64"}.get(
            kind, kind
        )
        return pandas.Series(values, model.index if index is None else index, dtype, model.name)
    if _forms.is_array(model):
        import numpy

        return numpy.array(values, bool if kind is bool else object)
    return values


def table_like(model: Any, columns: dict[str, Column], index: Any = None) -> Any:
    """A table of the model's library, or else a dict of lists, which all of them take."""
    if not is_foreign(model) and labels_of(model) is None:
        return {name: values for name, (values, _) in columns.items()}
    own = {name: column_like(model, column, index) for name, column in columns.items()}
    if is_arrow(model):
        import pyarrow

        return pyarrow.table(own)
    if is_foreign(model):
        import polars

        return polars.DataFrame(own)
    import pandas

    first = next(iter(own.values()))
    return pandas.DataFrame({name: it.array for name, it in own.items()}, first.index)
