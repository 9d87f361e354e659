"""The fonts of fonts.tsv, in a folder with one unpacked package in each subfolder."""

from __future__ import annotations

import re
from pathlib import Path

from PIL import ImageFont

# Faces whose figures no grid is set in.
UNUSUAL = re.compile("Hairline|Outline|Initials|Keyboard|Tamil|Chorus|Smallcaps|Math")


def faces(folder: Path, use: str) -> dict[Path, float]:
    """The files of this use, each with its share of the draws."""
    shares: dict[Path, float] = {}
    for line in Path(__file__).with_name("fonts.tsv").read_text().splitlines()[1:]:
        package, its_use, count = line.split("\t")
        if its_use == use:
            files = sorted((folder / package).rglob("*.[ot]tf"))
            weights = {file: _weight(file) for file in files if not file.is_symlink()}
            total = sum(weights.values())
            if total == 0:
                raise FileNotFoundError(f"{folder / package} holds no font")
            shares |= {file: int(count) * it / total for file, it in weights.items() if it > 0}
    return shares


def _weight(file: Path) -> float:
    name = " ".join(part or "" for part in ImageFont.truetype(file).getname())
    if UNUSUAL.search(name):
        return 0
    return 0.12 if re.search("Italic|Oblique|Thin|Black|Heavy", name) else 1
