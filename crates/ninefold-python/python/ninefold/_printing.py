"""Puzzle books, and pictures of one puzzle."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, Union

from . import _columns, _native
from ._arguments import Reading
from ._squares import form_of

if TYPE_CHECKING:
    from ._squares import PuzzleLike

FontFile = Union[str, "os.PathLike[str]"]


def book(
    puzzles: Iterable[Any],
    to: Literal["pdf", "svg"] = "pdf",
    *,
    title: str | None = None,
    title_page: bool = False,
    subtitle: str | None = None,
    author: str | None = None,
    copyright: str | None = None,
    paper: str = "a4",
    gutter: str | None = None,
    sections: Literal["level"] | Iterable[str] | None = None,
    first_number: int = 1,
    per_page: int | None = None,
    large_print: bool = False,
    solutions: bool = True,
    levels: bool = True,
    fonts: FontFile | Iterable[FontFile] = (),
    timeout: float | None = None,
) -> bytes:
    """The bytes of a puzzle book. An SVG is one picture, with its pages one below the other.

    `paper` is a name or a size such as `"6x9in"`, and `gutter` a length such as `"0.25in"`.
    `sections` is `"level"`, or the heading of each puzzle's section.
    """
    if to not in ("pdf", "svg"):
        raise ValueError(f'to must be "pdf" or "svg", not {to!r}')
    boards = [form_of(puzzle, Reading(None, None))[0] for puzzle in _columns.items_of(puzzles)]
    if sections is not None and not isinstance(sections, str):
        sections = list(_columns.items_of(sections))
        if not all(isinstance(heading, str) for heading in sections):
            raise TypeError("sections: each heading must be a string")
    design = {
        "titlePage": title_page,
        "subtitle": subtitle,
        "author": author,
        "copyright": copyright,
        "gutter": gutter,
        "sections": sections,
        "firstNumber": first_number,
        "largePrint": large_print,
    }
    layout = {
        "title": title,
        "paper": paper,
        "perPage": per_page,
        "solutions": solutions,
        "levels": levels,
        "design": design,
    }
    return _warned(
        *_native.book(boards, json.dumps(layout), _paths(fonts, to), to == "svg", timeout)
    )


def picture(
    puzzle: PuzzleLike,
    to: Literal["svg", "png", "pdf"] = "svg",
    *,
    solution: bool = False,
    pixels: int = 1500,
    fonts: FontFile | Iterable[FontFile] = (),
    box: tuple[int, int] | None = None,
    symbols: str | None = None,
    rules: Iterable[str] | None = None,
    timeout: float | None = None,
) -> bytes:
    """The bytes of a picture of the puzzle alone, or of its `solution`. A PNG is `pixels` wide."""
    if to not in ("svg", "png", "pdf"):
        raise ValueError(f'to must be "svg", "png" or "pdf", not {to!r}')
    board = form_of(puzzle, Reading(box, symbols, rules))[0]
    return _warned(*_native.picture(board, to, solution, pixels, _paths(fonts, to), timeout))


def _paths(fonts: FontFile | Iterable[FontFile], to: str) -> list[str]:
    paths = [fonts] if isinstance(fonts, (str, os.PathLike)) else list(fonts)
    if paths and to == "svg":
        raise ValueError("fonts are for PDF and PNG; the viewer of an SVG chooses its own")
    return [os.fspath(path) for path in paths]


def _warned(file: bytes, messages: list[str]) -> bytes:
    for message in messages:
        warnings.warn(message, stacklevel=3)
    return file
