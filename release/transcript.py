"""Records what a probe observes, or compares that with the record.

A probe prints a line `[name, value]` in JSON for each observation. An object may gain keys, and all
else has to stay. Sentences for people are left out. If the name starts with "shape of", only keys
and types count.

usage: PROBE | python3 transcript.py record|compare FILE
"""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

CORRECTIONS = Path(__file__).with_name("corrections.jsonl")
SENTENCES = {"error", "losses", "notes", "text", "title"}


def without_sentences(value: object, is_sentence: bool = False) -> object:
    if isinstance(value, dict):
        return {key: without_sentences(item, key in SENTENCES) for key, item in value.items()}
    if isinstance(value, list):
        return ["..."] if is_sentence else [without_sentences(item) for item in value]
    return "..." if is_sentence and isinstance(value, str) else value


def add_shape(value: object, shape: dict[str, Any]) -> dict[str, Any]:
    """All items of a list add to one shape, so their number and order do not count."""
    if isinstance(value, dict):
        for key, item in value.items():
            add_shape(item, shape.setdefault(key, {}))
    elif isinstance(value, list):
        items = shape.setdefault("[]", {})
        for item in value:
            add_shape(item, items)
    else:
        shape[f"<{type(value).__name__}>"] = True
    return shape


def observations(lines: Iterable[bytes]) -> Iterator[tuple[str, object]]:
    for name, value in map(json.loads, lines):
        is_shape = name.startswith("shape of ")
        yield name, add_shape(value, {}) if is_shape else without_sentences(value)


def changes(place: str, released: object, today: object) -> Iterator[str]:
    if isinstance(released, dict) and isinstance(today, dict):
        for key, value in released.items():
            inner = f"{place} > {key}"
            yield from changes(inner, value, today[key]) if key in today else [f"{inner} is gone"]
    elif isinstance(released, list) and isinstance(today, list) and len(released) == len(today):
        for index, pair in enumerate(zip(released, today)):
            yield from changes(f"{place} > {index}", *pair)
    elif type(released) is not type(today) or released != today:
        yield f"{place} was {json.dumps(released)}, and is {json.dumps(today)}"


def main(action: str, file: str) -> None:
    observed = list(observations(sys.stdin.buffer))
    today = dict(observed)
    if not observed or len(today) < len(observed):
        sys.exit(f"{file}: the probe observed nothing, or used a name twice")
    if action == "record":
        # A record is never replaced.
        with open(file, "x", encoding="utf-8") as record:
            for pair in observed:
                print(json.dumps(pair, ensure_ascii=False, separators=(",", ":")), file=record)
        return
    released = dict(map(json.loads, Path(file).read_bytes().splitlines()))
    for transcript, name, value in map(json.loads, CORRECTIONS.read_bytes().splitlines()):
        if transcript == file:
            released[name] = value
    found = list(changes(file, released, today))
    if found:
        sys.exit("\n".join(found))
    print(f"{file}: {len(released)} observations hold")


if __name__ == "__main__":
    main(*sys.argv[1:])
