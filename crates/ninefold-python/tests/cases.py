"""The cases that all packages share."""

from collections import namedtuple
from pathlib import Path

ROOT = Path(__file__).parents[3]

Case = namedtuple("Case", "name puzzle verdict count answer rating hint")

_lines = (ROOT / "crates/ninefold-bindings/cases.tsv").read_text(encoding="utf-8").splitlines()
CASES = [
    Case(*(None if field == "-" else field for field in line.split("\t")))
    for line in _lines
    if not line.startswith("#")
]
VALID = [case for case in CASES if case.verdict != "invalid"]
INVALID = [case for case in CASES if case.verdict == "invalid"]
BY_NAME = {case.name: case for case in CASES}


def digits(line):
    return [0 if character == "." else int(character) for character in line]
