"""One cell and a little of its neighbours, being painted in grey. Lengths are in cells."""

from __future__ import annotations

import io
import math
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Pixels = NDArray[np.floating[Any]]

# As in src/cells/patch.rs: the network sees SIDE pixels across WINDOW cells.
SIDE, WINDOW = 32, 1.08
FINE = 2 * SIDE
CELL = FINE / WINDOW
_AXIS = ((np.arange(FINE) + 0.5) / CELL - WINDOW / 2).astype(np.float32)


def ramp(depth: Pixels) -> Pixels:
    """A mask that is 1 where the depth is positive, with a smooth edge."""
    return np.asarray(np.clip(depth * np.float32(CELL) + 0.5, 0, 1))


class Canvas:
    def __init__(self, ground: float, random: Random, slack: float) -> None:
        """The cell is off its true place, size and angle by about `slack`."""
        self.random = random
        self.pixels: Pixels = np.full((FINE, FINE), ground, np.float32)
        self.shift = random.gauss(0, slack), random.gauss(0, slack)
        self.turn = random.gauss(0, slack)
        x, y = _AXIS[None, :] - self.shift[0], _AXIS[:, None] - self.shift[1]
        self.x: Pixels = (x + self.turn * y) * random.gauss(1, slack)
        self.y: Pixels = (y - self.turn * x) * random.gauss(1, slack)

    def paint(self, mask: Pixels, grey: float) -> None:
        self.pixels += mask * (grey - self.pixels)

    def placed(
        self,
        glyph: Image.Image,
        height: float,
        at: tuple[float, float],
        stretch: float = 1,
        turn: float = 0,
    ) -> Pixels:
        """A mask with the glyph's centre at this place."""
        down = glyph.height / (height * CELL)
        if down >= 2:
            glyph = glyph.reduce(int(down))
            down = glyph.height / (height * CELL)
        across = max(down / stretch, glyph.width / (0.9 * CELL))
        cos, sin = math.cos(turn + self.turn), math.sin(turn + self.turn)
        x, y = (FINE / 2 + (it + shift) * CELL for it, shift in zip(at, self.shift))
        a, b, d, e = across * cos, across * sin, -down * sin, down * cos
        matrix = a, b, glyph.width / 2 - a * x - b * y, d, e, glyph.height / 2 - d * x - e * y
        mask = glyph.transform(
            (FINE, FINE), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR
        )
        return np.asarray(mask, np.float32) / np.float32(255)

    def slope(self, spread: float) -> Pixels:
        """The signed distance from a random straight line."""
        angle = self.random.uniform(0, math.tau)
        return math.cos(angle) * self.x + math.sin(angle) * self.y + self.random.gauss(0, spread)

    def captured(self, blur: float, pixels: int, noise: float, quality: int | None) -> Pixels:
        """What the reader samples from a picture that has this many pixels across the window."""
        random = self.random
        image = _image(self.pixels)
        if blur > 0:
            shake = random.uniform(0.7, 1.3)
            image = image.filter(
                ImageFilter.GaussianBlur((blur * CELL * shake, blur * CELL / shake))
            )
        image = image.resize((pixels, pixels), Image.Resampling.BOX)
        if noise > 0:
            grain = np.random.default_rng(random.getrandbits(32))
            specks = grain.standard_normal((pixels, pixels), np.float32)
            image = _image(np.asarray(image) + noise * specks)
            if random.random() < 0.4:
                sharpening = ImageFilter.UnsharpMask(
                    random.uniform(1, 3), random.randint(30, 150), 0
                )
                image = image.filter(sharpening)
        if quality is not None:
            file = io.BytesIO()
            image.save(file, "JPEG", quality=quality)
            image = Image.open(file)
        return np.asarray(image.resize((SIDE, SIDE), Image.Resampling.BILINEAR), np.float32)


def blurred(mask: Pixels, blur: float) -> Pixels:
    image = _image(mask * np.float32(255)).filter(ImageFilter.GaussianBlur(blur * CELL))
    return np.asarray(image, np.float32) / np.float32(255)


def _image(pixels: Pixels) -> Image.Image:
    return Image.fromarray(np.clip(pixels + 0.5, 0, 255).astype(np.uint8))
