"""Checks of the arguments that several calls share."""

from __future__ import annotations

import operator
import os
import reprlib
from collections.abc import Iterable
from typing import Any

from . import _native

_LARGEST = 2**64 - 1
_MOST_THREADS = 1024
_SIDES_WITHOUT_BOXES = (5, 7, 11, 13)


def whole(name: str, value: Any, least: int = 0, most: int = _LARGEST) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {reprlib.repr(value)}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def given_or_new_seed(seed: int | None) -> int:
    return int.from_bytes(os.urandom(8), "little") if seed is None else whole("seed", seed)


def pair(name: str, value: Any) -> tuple[Any, Any]:
    if not isinstance(value, (tuple, list)) or len(value) != 2:
        raise ValueError(f"{name} must be a pair of numbers, not {reprlib.repr(value)}")
    return value[0], value[1]


def box_shape(box: object) -> tuple[int, int] | None:
    if box is None:
        return None
    rows, columns = pair("box", box)
    if rows == 1 and columns in _SIDES_WITHOUT_BOXES:
        return 1, int(columns)
    return whole("the rows of a box", rows, 2, 32), whole("the columns of a box", columns, 2, 32)


def thread_count(threads: int | None) -> int:
    if threads is not None:
        return min(whole("threads", threads, 1), _MOST_THREADS)
    # A process may be confined to some of the cores.
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def rule_texts(rules: object) -> list[str]:
    """A lone string is one rule."""
    if rules is None:
        return []
    texts = list(rules) if isinstance(rules, Iterable) and not isinstance(rules, str) else [rules]
    # A mapping would give its keys, and lose what they stand for.
    if hasattr(rules, "keys") or not all(isinstance(text, str) for text in texts):
        example = "['diagonal', 'killer 15 r1c1 r1c2']"
        raise TypeError(f"rules must be texts such as {example}, not {reprlib.repr(rules)}")
    return [str(text) for text in texts]


class Reading:
    """What the caller has said about the input."""

    def __init__(
        self, box: object, symbols: str | None, rules: object = None, format: str | None = None
    ) -> None:
        self.box = box_shape(box)
        self.symbols = symbols
        self.rules = rule_texts(rules)
        self.is_default = (self.box, symbols, format) == (None, None, None) and not self.rules
        self.options = _native.Options(self.box, symbols, format, self.rules)
