"""Made-up pictures of whole puzzles: printed, on a screen, or photographed. They share no code with
the cells that the network is trained on."""

from __future__ import annotations

import io
import math
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

Font = ImageFont.FreeTypeFont
# A symbol for each cell in reading order, with "." for a blank.
Cells = Sequence[str]
# The page, a cell, a marked cell, thin lines, thick lines, givens, entries and pencil marks.
THEMES = {
    "light": (
        "#ffffff",
        "#ffffff",
        "#dce8f6",
        "#c3cad6",
        "#344861",
        "#27364a",
        "#2f5fd0",
        "#6e7c8c",
    ),
    "dark": (
        "#121317",
        "#22252c",
        "#33507a",
        "#3a3f4a",
        "#8b93a3",
        "#e8eaf0",
        "#6fb1ff",
        "#9aa1ad",
    ),
    "tiles": (
        "#39424e",
        "#f3eee2",
        "#f4d98a",
        "#39424e",
        "#39424e",
        "#1d1d1d",
        "#0b7a43",
        "#77726a",
    ),
    "grey": (
        "#f4f4f4",
        "#ffffff",
        "#ececec",
        "#d0d0d0",
        "#555555",
        "#000000",
        "#808080",
        "#909090",
    ),
}
PROSE = "fill the grid so that every row column and box holds each digit once Monday page 27"


def printed(
    cells: Cells, face: Path | None, random: Random, box: tuple[int, int] | None = None
) -> Image.Image:
    """Black on white among text. Without a `face` it is set in Pillow's own font."""
    side = math.isqrt(len(cells))
    pitch = random.randint(1100, 1500) // max(side, 7)
    margin = round(side * pitch * random.uniform(0.12, 0.25))
    size = side * pitch + 2 * margin
    image = Image.new("RGB", (size, size), "white")
    pen = ImageDraw.Draw(image)
    prose = _font(face, margin // 6)
    for top in [margin // 8, margin // 2, size - margin * 3 // 4, size - margin // 2]:
        pen.text((margin // 3, top), " ".join(random.choices(PROSE.split(), k=30)), "black", prose)
    thin = max(1, round(pitch * random.uniform(0.012, 0.028)))
    thick = round(thin + pitch * random.uniform(0.025, 0.05))
    _rule(pen, margin, margin, pitch, box or _usual_box(side), ("black", thin), ("black", thick))
    digits = _font(face, round(pitch * random.uniform(0.58, 0.7 if "10" in cells else 0.85)))
    for place, symbol in enumerate(cells):
        x, y = (margin + (it + 0.5) * pitch for it in (place % side, place // side))
        _write(pen, x, y, symbol, digits, "black")
    return image


def on_screen(
    cells: Cells, entries: Cells, face: Path | None, theme: str, random: Random
) -> Image.Image:
    """An app with a keypad, a highlighted row and column, and pencil marks in some cells."""
    page, plain, marked, thin, thick, given, entered, pencil = THEMES[theme]
    side, width = math.isqrt(len(cells)), random.choice([750, 1080, 1284])
    pitch = (width - random.choice([8, 30, 70])) // side
    left, top = (width - side * pitch) // 2, random.randint(200, 400)
    image = Image.new("RGB", (width, width * 2), page)
    pen = ImageDraw.Draw(image)
    digits, small = (_font(face, round(pitch * it)) for it in (random.uniform(0.5, 0.8), 0.27))
    chosen = random.randrange(side), random.randrange(side)
    for place, (symbol, entry) in enumerate(zip(cells, entries)):
        row, column = divmod(place, side)
        x, y = left + column * pitch, top + row * pitch
        is_marked = row == chosen[0] or column == chosen[1]
        pen.rectangle((x, y, x + pitch, y + pitch), marked if is_marked else plain)
        _write(pen, x + pitch / 2, y + pitch / 2, symbol, digits, given)
        _write(pen, x + pitch / 2, y + pitch / 2, entry, digits, entered)
        if symbol == entry == "." and side <= 9 and random.random() < 0.5:
            for mark in random.sample(range(side), random.randint(1, 4)):
                across, down = ((0.2 + 0.3 * it) * pitch for it in (mark % 3, mark // 3))
                _write(pen, x + across, y + down, str(mark + 1), small, pencil)
    gap = 5 if theme == "tiles" else random.randint(1, 2)
    _rule(pen, left, top, pitch, _usual_box(side), (thin, gap), (thick, 2 * gap + 1))
    pen.text((left, top - 120), "Medium     Mistakes 0/3     04:16", pencil, _font(face, 40))
    for key in range(min(side, 9)):
        x, y = left + key * pitch, top + side * pitch + 140
        pen.rounded_rectangle((x + 4, y, x + pitch - 4, y + pitch), 10, marked)
        _write(pen, x + pitch / 2, y + pitch / 2, str(key + 1), digits, entered)
    return image


def photographed(sheet: Image.Image, random: Random) -> Image.Image:
    """At an angle, bent, turned any way, unevenly lit, blurred and grainy."""
    size = random.choice([1000, 1200, 1400])
    angle = random.gauss(0, 0.2) + random.choice([0, 0, 0, 1, 2, 3]) * math.pi / 2
    tilts = [random.uniform(-0.16, 0.16) for _ in range(2)]
    waves = [(random.uniform(0, 0.012), random.uniform(3, 7), random.uniform(0, 7)) for _ in "xy"]
    zoom = random.uniform(1.05, 1.3)

    def source(column: int, row: int) -> tuple[float, float]:
        x, y = column / size - 0.5, row / size - 0.5
        near = zoom / (1 + tilts[0] * x + tilts[1] * y)
        u, v = x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle)
        du, dv = (far * math.sin(often * (u + v / 2) + start) for far, often, start in waves)
        return (u * near + du + 0.5) * sheet.width, (v * near + dv + 0.5) * sheet.height

    mesh = [
        (
            (x, y, x + 50, y + 50),
            (*source(x, y), *source(x, y + 50), *source(x + 50, y + 50), *source(x + 50, y)),
        )
        for x in range(0, size, 50)
        for y in range(0, size, 50)
    ]
    smooth = sheet.filter(ImageFilter.GaussianBlur(0.4 * sheet.width / size))
    image = smooth.transform(
        (size, size), Image.Transform.MESH, mesh, Image.Resampling.BILINEAR, fillcolor="#8a7a66"
    ).filter(ImageFilter.GaussianBlur(random.uniform(0.4, 1.6)))

    grain = np.random.default_rng(random.getrandbits(32))
    y, x = np.mgrid[-1 : 1 : size * 1j, -1 : 1 : size * 1j].astype(np.float32)
    shadow = np.tanh((x * random.gauss(0, 1) + y * random.gauss(0, 1) + random.gauss(0, 0.5)) * 8)
    light = (1 - random.uniform(0, 0.18) * (1 + shadow)) * (1 - 0.12 * (x * x + y * y))
    ink, paper = random.uniform(20, 70), grain.uniform(180, 235) * grain.uniform(0.9, 1.05, 3)
    pixels = (ink + np.asarray(image, np.float32) / 255 * (paper - ink)) * light[..., None]
    pixels += grain.normal(0, random.uniform(1, 5), (size, size, 1))
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def saved(image: Image.Image, kind: str) -> bytes:
    """The bytes of a JPEG, PNG or WEBP file."""
    file = io.BytesIO()
    image.save(file, kind, quality=80, compress_level=1)
    return file.getvalue()


def _usual_box(side: int) -> tuple[int, int]:
    return math.isqrt(side), side // math.isqrt(side)


def _font(face: Path | None, size: int) -> Font:
    font = ImageFont.truetype(face, size) if face else ImageFont.load_default(size)
    assert isinstance(font, Font)
    return font


def _write(
    pen: ImageDraw.ImageDraw, x: float, y: float, text: str, font: Font, colour: str
) -> None:
    if text != ".":
        _, top, _, bottom = font.getbbox("8", anchor="ms")
        pen.text((x, y - (top + bottom) / 2), text, colour, font, "ms")


def _rule(
    pen: ImageDraw.ImageDraw,
    left: int,
    top: int,
    pitch: int,
    box: tuple[int, int],
    thin: tuple[str, int],
    thick: tuple[str, int],
) -> None:
    rows, columns = box
    end = rows * columns * pitch
    for style, down, along in [(thin, pitch, pitch), (thick, rows * pitch, columns * pitch)]:
        for y in range(top, top + end + 1, down):
            pen.line((left, y, left + end, y), *style)
        for x in range(left, left + end + 1, along):
            pen.line((x, top, x, top + end), *style)
