"""Symbols as masks, in print or by hand."""

from __future__ import annotations

from functools import cache
from itertools import accumulate
from pathlib import Path
from random import Random

import fonts
import strokes
from PIL import Image, ImageDraw, ImageFont


class Glyphs:
    def __init__(self, folder: Path) -> None:
        self._faces = {}
        for use in ("print", "hand"):
            shares = fonts.faces(folder, use)
            self._faces[use] = list(shares), list(accumulate(shares.values()))

    def face(self, use: str, random: Random) -> Path:
        files, totals = self._faces[use]
        return random.choices(files, cum_weights=totals)[0]

    def printed(self, text: str, random: Random) -> Image.Image:
        return typeset(self.face("print", random), text)

    def by_hand(self, text: str, random: Random) -> Image.Image:
        if text in strokes.WAYS and random.random() < 0.8:
            return strokes.written(text, random)
        return typeset(self.face("hand", random), text)


@cache
def typeset(face: Path, text: str, size: int = 64) -> Image.Image:
    """A mask of the text, cropped to its ink."""
    image = Image.new("L", (size * (len(text) + 2), size * 2))
    ImageDraw.Draw(image).text((size // 2, size // 4), text, 255, _font(face, size))
    return image.crop(image.getbbox())


@cache
def _font(face: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face, size)
