"""Digits as a pen draws them, with the hooked ones and crossed sevens that fonts lack."""

from __future__ import annotations

from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

# Each way to write a digit is strokes between commas. A stroke is a curve through its points, and a
# point is x and y from 0 to 9, with y downwards. A point that is given twice is a corner.
WAYS = {
    "1": ["50 49", "50 49", "14 60 60 59", "06 60 60 69", "22 50 50 59", "22 50 50 59,29 89"],
    "2": [
        "12 40 71 73 46 19 19 89",
        "21 50 72 56 28 18 27 58 89",
        "11 50 71 54 19 19 48 88",
        "23 21 50 72 46 18 39 88",
    ],
    "3": [
        "11 40 71 63 34 34 75 77 49 18",
        "10 70 70 34 34 75 77 49 18",
        "21 50 72 44 44 76 58 29",
        "20 60 62 34 34 65 87 59 28",
    ],
    "4": ["40 15 15 86,63 59", "20 15 15 85,70 69", "60 06 06 96,60 69", "50 24 16 36 85,64 69"],
    "5": [
        "80 20 20 14 14 43 75 77 49 18",
        "30 24 24 54 76 58 29,30 90",
        "31 24 24 65 67 49 18,31 80",
        "80 41 22 34 65 77 49 18",
    ],
    "6": [
        "70 31 15 18 49 77 65 35 17",
        "60 33 16 29 68 76 55 27",
        "71 50 22 16 39 78 75 45 26",
        "50 24 27 49 77 66 47 38",
    ],
    "7": [
        "10 80 80 39",
        "10 80 80 39,25 85",
        "11 70 70 54 49,25 84",
        "12 10 10 80 80 54 49",
        "21 50 71 64 59,25 94",
        "13 21 21 70 70 59,36 95",
        "20 41 70 70 49,15 55 84",
    ],
    "8": [
        "71 40 11 23 66 78 49 18 26 63 71",
        "60 21 23 56 58 39 18 35 72 70",
        "40 21 23 44 63 61 40,44 16 18 49 78 76 44",
        "70 30 22 55 68 39 27 54 81",
    ],
    "9": [
        "71 40 11 13 44 72 71 71 75 68 39 18",
        "71 40 12 24 54 71 71 69",
        "70 31 13 34 71 71 56 39",
        "71 50 21 23 44 72 72 76 59 29 17",
        "80 40 22 33 71 71 75 58 19",
    ],
}
HEIGHT = 56


def written(digit: str, random: Random) -> Image.Image:
    """A mask of the digit in some hand, cropped to its ink."""
    size, slant, width = 2 * HEIGHT, random.gauss(0.12, 0.16), random.uniform(0.6, 1.15)
    image = Image.new("L", (2 * size, 2 * size))
    pen, thickness = ImageDraw.Draw(image), random.randint(6, 14)
    for stroke in random.choice(WAYS[digit]).split(","):
        places = stroke.split()
        moved = {it: [int(axis) + random.gauss(0, 0.42) for axis in it] for it in sorted(places)}
        x, y = _curve(np.array([moved[it] for it in places])).T / 9 - 0.5
        points = np.stack([x * width - y * slant, y], axis=1) * size + size
        pen.line(points.ravel().tolist(), 255, thickness, "curve")
    return image.crop(image.getbbox()).reduce(2)


def _curve(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """A Catmull-Rom spline."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    a, b, c, d = (padded[start : start + len(points) - 1, None] for start in range(4))
    t = np.linspace(0, 1, 4)[:, None]
    pieces = b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return np.asarray(pieces).reshape(-1, 2)
