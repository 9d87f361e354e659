"""What a type checker must infer. It is only checked, never run."""

from __future__ import annotations

from collections.abc import Iterator

import ninefold
import numpy
import pandas
from numpy.typing import NDArray
from typing_extensions import assert_type


def use(
    text: str, rows: list[list[int]], array: NDArray[numpy.int8], column: pandas.Series[str]
) -> None:
    assert_type(ninefold.solve(text), "str | None")
    assert_type(ninefold.solve(rows), "list[list[int]] | None")
    assert_type(ninefold.solve(array), "NDArray[numpy.int8] | None")
    assert_type(ninefold.solve(ninefold.generate()), "ninefold.Grid | None")
    assert_type(ninefold.solutions(text), Iterator[str])
    assert_type(ninefold.solve_many([text]), "list[str | None]")
    assert_type(ninefold.solve_many(ninefold.read(text)), "list[ninefold.Grid | None]")
    assert_type(ninefold.solve_many(array), NDArray[numpy.int8])
    assert_type(ninefold.check_many([rows]), list[ninefold.Verdict])
    assert_type(ninefold.check_many(column), "pandas.Series[str]")
    assert_type(ninefold.solve({"size": 4, "rules": [text]}), "ninefold.Grid | None")
    assert_type(ninefold.spare(text, rules=["diagonal"]).spare_rules, tuple[str, ...])
    assert_type(ninefold.rate(text).rating, "float | None")
    assert_type(ninefold.generate(rules=["killer"]).rules, tuple[str, ...])
