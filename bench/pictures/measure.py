"""How well and how fast the command reads pictures. One counts only if all its cells are right."""

from __future__ import annotations

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random

import fonts
import scenes

MADE = [("clean", 16), ("distorted", 16), ("screen", 9)]


@dataclass
class Outcome:
    is_right: bool
    """All digits, and which are givens if the label says so."""
    is_refused: bool
    is_noted: bool
    is_unique: bool
    seconds: float


def read(ninefold: str, picture: Path) -> Outcome:
    began = time.perf_counter()
    ran = subprocess.run([ninefold, "check", "--json", picture], capture_output=True, text=True)
    seconds = time.perf_counter() - began
    answer = json.loads(ran.stdout or "{}")
    givens = answer.get("puzzle") or ""
    entries = answer.get("entries", givens)
    filled = "".join(given if entry == "." else entry for given, entry in zip(givens, entries))
    is_right = picture.with_suffix(".expected").read_text().strip() == filled
    if (label := picture.with_suffix(".givens")).exists():
        is_right &= label.read_text().strip() == givens
    is_unique = answer.get("status") == "unique"
    return Outcome(is_right, not givens, ran.stderr != "", is_unique, seconds)


def row(name: str, ninefold: str, folder: Path) -> str:
    pictures = sorted(it for it in folder.iterdir() if it.suffix in (".jpg", ".png", ".webp"))
    outcomes = [read(ninefold, picture) for picture in pictures]
    times = [1000 * it.seconds for it in outcomes]
    counts = [
        len(outcomes),
        sum(it.is_right for it in outcomes),
        sum(it.is_refused for it in outcomes),
        sum(not it.is_right and not it.is_noted for it in outcomes),
        sum(it.is_right and it.is_noted for it in outcomes),
        sum(it.is_unique for it in outcomes),
        round(statistics.median(times)),
        round(max(times)),
    ]
    return f"| {name} | {' | '.join(map(str, counts))} |"


def make(folder: Path, faces: dict[Path, float], seed: int, record: tuple[int, str]) -> None:
    number, answer = record[0], json.loads(record[1])
    random, givens = Random(f"{seed} {folder.name} {number}"), answer["puzzle"]
    face = random.choices(list(faces), list(faces.values()))[0]
    stem, filled = folder / str(number), givens
    if folder.name == "screen":
        share = random.choice([0, 0.1, 0.4, 0.7])
        pairs = zip(givens, answer["solution"])
        entries = [it if given == "." and random.random() < share else "." for given, it in pairs]
        filled = "".join(given if entry == "." else entry for given, entry in zip(givens, entries))
        image = scenes.on_screen(givens, entries, face, random.choice(list(scenes.THEMES)), random)
    else:
        image = scenes.printed(givens, face, random)
    if folder.name == "distorted":
        jpeg = scenes.saved(scenes.photographed(image, random), "JPEG")
        stem.with_suffix(".jpg").write_bytes(jpeg)
    else:
        stem.with_suffix(".png").write_bytes(scenes.saved(image, "PNG"))
    stem.with_suffix(".expected").write_text(filled)
    stem.with_suffix(".givens").write_text(givens)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ninefold", help="the command")
    parser.add_argument("fonts", type=Path, help="the folder of the unpacked fonts")
    parser.add_argument("--count", type=int, default=200, help="made-up pictures of each kind")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    print(
        "| set | pictures | right | refused | wrong, no note | right, with a note | one solution",
        end="",
    )
    print(" | median, ms | slowest, ms |\n|---" + "|--:" * 8 + "|")
    sets = Path(os.environ.get("NINEFOLD_SETS", "")) / "pictures"
    for folder in sorted(sets.glob("*/")) if "NINEFOLD_SETS" in os.environ else []:
        print(row(f"`{folder.name}`", options.ninefold, folder), flush=True)

    faces = fonts.faces(options.fonts, "measure")
    for kind, side in MADE if options.count > 0 else []:
        wishes = ["--size", str(side), "--count", str(options.count), "--seed", str(options.seed)]
        puzzles = subprocess.check_output([options.ninefold, "generate", *wishes])
        answers = subprocess.check_output([options.ninefold, "solve", "--json"], input=puzzles)
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch) / kind
            folder.mkdir()
            with Pool() as pool:
                records = enumerate(answers.decode().splitlines())
                pool.map(partial(make, folder, faces, options.seed), records)
            print(row(f"made up: {kind}, side {side}", options.ninefold, folder), flush=True)


if __name__ == "__main__":
    main()
