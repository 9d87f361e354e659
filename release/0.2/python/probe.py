"""Describes the installed Python package, and uses what release 0.2 added."""

from __future__ import annotations

import dataclasses
import enum
import inspect
import json
import pickle
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import ninefold
import numpy
import pandas

PUZZLES = Path(__file__).resolve().parent.parent / "puzzles"
SMALL = "...3..4114..3..."
FULL = "4123234114323214"
CLASH = "...3..4114..4..."
DIAGONAL = "123.3..........."
RULES = ["diagonal", "odd r1c1"]


def plain(value: Any) -> object:
    """The value as JSON, with the names of its types."""
    kind = type(value).__name__
    if isinstance(value, enum.Enum):
        return {kind: value.value}
    if dataclasses.is_dataclass(value):
        return {kind: {name: plain(field) for name, field in vars(value).items()}}
    if isinstance(value, (ninefold.Puzzle, ninefold.Grid)):
        names = ["rows"] if kind == "Grid" else ["givens", "rules", "unread_rules"]
        parts = {name: getattr(value, name) for name in ["size", "box", "symbols", *names]}
        return {kind: {"str": str(value), **parts}}
    if isinstance(value, numpy.ndarray):
        return {kind: value.tolist(), "dtype": value.dtype.kind}
    if isinstance(value, pandas.Series):
        return {kind: value.fillna("missing").to_dict()}
    if isinstance(value, pandas.DataFrame):
        return {kind: list(value.columns)}
    if isinstance(value, Iterator):
        return {"Iterator": list(map(plain, value))}
    if isinstance(value, (list, tuple)):
        return {kind: list(map(plain, value))}
    return value


def note(name: str, value: object) -> None:
    print(json.dumps([name, value]))


def observe(name: str, call: Callable[..., object], *arguments: Any, **keywords: Any) -> None:
    try:
        note(name, plain(call(*arguments, **keywords)))
    except (TimeoutError, TypeError, ValueError) as error:
        kinds = {kind.__name__: True for kind in type(error).__mro__}
        note(name, {"raises": kinds, "puzzles": hasattr(error, "puzzles")})


def interface() -> None:
    for name in ninefold.__all__:
        item = getattr(ninefold, name)
        if item is ninefold.Verdict:
            note(name, {each.name: [each.value, str(each), each == each.value] for each in item})
            continue
        parameters = {
            key: {
                "kind": each.kind.name,
                "place": None if each.kind is each.KEYWORD_ONLY else place,
                "default": "none" if each.default is each.empty else repr(each.default),
            }
            for place, (key, each) in enumerate(inspect.signature(item).parameters.items())
        }
        note(f"signature of {name}", {"parameters": parameters})
        if inspect.isclass(item):
            note(f"{name} hashes", item.__hash__ is not None)


def one_puzzle() -> None:
    for name in ["solve", "check", "count", "candidates", "spare"]:
        observe(f"{name}, variant", getattr(ninefold, name), DIAGONAL, rules=RULES)
    for name in ["figures", "hint", "explain"]:
        observe(f"shape of {name}, variant", getattr(ninefold, name), DIAGONAL, rules=RULES)
    observe("diagnose, variant", ninefold.diagnose, "2" + "." * 15, rules=RULES)
    observe("shape of hint, player", ninefold.hint, SMALL, style="player", marks="notes")
    observe("rate, up_to", ninefold.rate, SMALL, up_to=2.0)
    observe("starting_candidates", ninefold.starting_candidates, SMALL)
    observe("shape of canonical", ninefold.canonical, SMALL)
    observe("grade", ninefold.grade, SMALL, "41232341143232..")
    observe("write", ninefold.write, SMALL, "line")
    observe("walk", ninefold.walk, SMALL, "backtrack")
    note("book", ninefold.book([SMALL], paper="6x9in", sections=["One"])[:5].decode())
    note("picture", [ninefold.picture(SMALL)[:4].decode(), ninefold.picture(SMALL, "png")[1]])
    note("generate", ninefold.check(ninefold.generate(size=6, rules=["killer"], seed=1)))


def many_puzzles() -> None:
    batch = [SMALL, CLASH, SMALL]
    for name in ["rate_many", "canonical_many", "dedupe", "to_lines"]:
        observe(name, getattr(ninefold, name), batch)
        observe(f"{name}, a Series", getattr(ninefold, name), pandas.Series(batch))
    observe("shape of explain_many", ninefold.explain_many, [SMALL])
    observe("grade_many", ninefold.grade_many, [SMALL, SMALL], [FULL, "none"])
    observe("check_many, marked", ninefold.check_many, [SMALL, "123"], errors="mark")
    observe("dedupe, against", ninefold.dedupe, batch, against=[SMALL])
    observe("shuffle_many", ninefold.canonical_many, ninefold.shuffle_many(batch, seed=1, count=2))
    observe("minimize_many", ninefold.check_many, ninefold.minimize_many([FULL], seed=1))
    observe("read a path", ninefold.read, PUZZLES / "written.jsonl")
    for name, pickled in json.loads((PUZZLES / "pickled.json").read_bytes()).items():
        observe(f"unpickle {name}", pickle.loads, pickled.encode("latin-1"))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    interface()
    one_puzzle()
    many_puzzles()
