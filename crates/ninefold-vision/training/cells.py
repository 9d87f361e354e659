"""Made-up cells from paper and from screens, with what the network should say of them."""

from __future__ import annotations

import math
from dataclasses import dataclass
from random import Random

import numpy as np
from canvas import Canvas, Pixels, blurred, ramp
from glyphs import Glyphs, typeset
from PIL import Image

# As in src/cells/network.rs. A symbol that is turned, or of no Sudoku, is OTHER.
BLANK, OTHER = "", "?"
DIGITS, LETTERS = list("123456789"), list("0ABCDEFG")
NUMBERS = [str(number) for number in range(10, 17)]
CLASSES = [BLANK, "0", *DIGITS, *LETTERS[1:], *NUMBERS, OTHER]


@dataclass
class Cell:
    pixels: Pixels
    symbol: str
    height: float
    is_by_hand: bool


def make(glyphs: Glyphs, random: Random) -> Cell:
    kinds = [[BLANK], DIGITS, LETTERS, NUMBERS, [OTHER]]
    symbol = random.choice(random.choices(kinds, [22, 49, 16, 7, 6])[0])
    return (_on_paper if random.random() < 0.66 else _on_screen)(symbol, glyphs, random)


def _on_paper(symbol: str, glyphs: Glyphs, random: Random) -> Cell:
    paper = random.uniform(70, 250)
    ink = paper * random.uniform(0.05, 0.72)
    canvas = Canvas(paper, random, random.choice([0.015, 0.025, 0.04]))
    _shade(canvas, paper, random.uniform(0.55, 0.95) * paper, 0.12)
    _rule(canvas, paper, ink)
    if random.random() < (0.45 if symbol == BLANK else 0.15):
        _show_through(canvas, glyphs, paper - ink)
    if random.random() < 0.15:
        _soil(canvas, ink)
    is_by_hand = symbol != BLANK and random.random() < (0.27 if symbol in DIGITS else 0.08)
    height = random.triangular(0.32, 0.88, 0.56)
    if symbol != BLANK:
        mask = _symbol(canvas, glyphs, symbol, height, is_by_hand)
        canvas.paint(mask, ink)
    if random.random() < (0.15 if symbol == BLANK else 0.02):
        _pencil(canvas, glyphs, ink, "hand", has_digit=symbol != BLANK)
    light = 1 + random.gauss(0, 0.07) * canvas.slope(0)
    if random.random() < 0.12:
        edge = np.tanh(canvas.slope(0.3) / random.uniform(0.02, 0.2))
        light *= 1 - random.uniform(0, 0.2) * (1 + edge)
    canvas.pixels *= light
    blur = min(0.075, height * 0.135) * random.random() ** 1.3 * (0.6 if is_by_hand else 1)
    pixels = random.randint(max(18, round(9 / height)), 56)
    noise = (paper - ink) * random.uniform(0.004, 0.06) * (1 - 7 * blur)
    seen = canvas.captured(blur, pixels, noise, random.randint(45, 95))
    full_ink = (paper - ink) / (paper + 40) * random.uniform(0.6, 1) * (1 - 6 * blur)
    usual = full_ink if symbol == BLANK else None
    return Cell(_levelled(seen, usual, random.uniform(1, 2.5)), symbol, height, is_by_hand)


def _on_screen(symbol: str, glyphs: Glyphs, random: Random) -> Cell:
    # A light theme is enough: levelling turns light ink dark.
    ground = random.choice([255, 255, random.uniform(120, 255)])
    ink = ground * random.uniform(0, 0.75)
    canvas = Canvas(ground, random, random.choice([0.01, 0.025]))
    _shade(canvas, ground, random.uniform(0.5 * ground, 255), 0.4)
    # Small digits are looked at again from nearer by, where no line is in view.
    if random.random() < 0.88:
        _rule(canvas, ground, random.choice([ink, 0, 0, 255]))
    height = random.uniform(0.15, 0.3) if random.random() < 0.15 else random.uniform(0.3, 0.8)
    if random.random() < 0.22:
        ground, ink = _highlight(canvas, ground, ink, height)
    if random.random() < 0.04:
        canvas.paint(canvas.placed(glyphs.printed("17", random), 0.17, (-0.3, -0.33)), ink)
    if symbol != BLANK:
        canvas.paint(_symbol(canvas, glyphs, symbol, height, is_by_hand=False), ink)
    elif random.random() < 0.8:
        _pencil(canvas, glyphs, ink + (ground - ink) * random.uniform(0, 0.6), "print", False)
    pixels = random.randint(min(56, max(18, round(7 / height))), 64)
    blur = random.choice([0, 0, height * random.uniform(0, 0.06)])
    seen = canvas.captured(blur, pixels, 0, random.choice([None, random.randint(50, 95)]))
    full_ink = abs(ground - ink) / (ground + 40) * random.uniform(0.6, 1)
    usual = full_ink if symbol == BLANK else None
    return Cell(_levelled(seen, usual, random.uniform(0.5, 3.5)), symbol, height, False)


def _levelled(seen: Pixels, usual: float | None, times_own: float) -> Pixels:
    """As in src/cells/patch.rs. The grid's `usual` ink is by default a multiple of its own."""
    middle = np.sort(seen[6:26, 6:26], axis=None)
    darkest, ground, lightest = (float(middle[rank]) for rank in (3, 200, 396))
    if lightest - ground > 1.2 * (ground - darkest):
        seen, ground, darkest = 255 - seen, 255 - ground, 255 - lightest
    strength = (ground - darkest) / (ground + 40)
    scale = max(strength, 0.55 * (usual or strength * times_own), 0.03)
    return np.asarray(np.clip((ground - seen) / ((ground + 40) * scale), -1, 1.5))


def _symbol(canvas: Canvas, glyphs: Glyphs, symbol: str, height: float, is_by_hand: bool) -> Pixels:
    random = canvas.random
    draw = glyphs.by_hand if is_by_hand else glyphs.printed
    if symbol != OTHER:
        glyph = draw(symbol, random)
    elif random.random() < 0.2:
        glyph = draw(random.choice("HKMNPRUVWXY#%"), random)
    elif random.random() < 0.45:
        glyph = draw(random.choice("23457ACEFG"), random).transpose(Image.Transpose.ROTATE_180)
    else:
        quarter = random.choice([Image.Transpose.ROTATE_90, Image.Transpose.ROTATE_270])
        glyph = draw(random.choice([*DIGITS, *DIGITS, *LETTERS, *NUMBERS]), random)
        height *= min(glyph.width / glyph.height, 0.9 / height)
        glyph = glyph.transpose(quarter)
    room = (1 - height) * (0.14 if is_by_hand else 0.07)
    at = random.gauss(0, room), random.gauss(0, room * 1.2)
    turn = random.gauss(0, 0.1 if is_by_hand else 0.02)
    mask = canvas.placed(glyph, height, at, math.exp(random.gauss(0, 0.11)), turn)
    if not is_by_hand and random.random() < 0.2:
        # Ink that has spread.
        mask = np.minimum(blurred(mask, height * 0.025) * random.uniform(1.2, 2.2), 1)
    if random.random() < 0.25:
        mask *= np.clip(0.85 + random.gauss(0, 0.5) * canvas.slope(0), 0.45, 1)
    return mask


def _pencil(canvas: Canvas, glyphs: Glyphs, ink: float, use: str, has_digit: bool) -> None:
    """Small marks. A lone one in the middle is left out: only its size tells it from a digit."""
    random = canvas.random
    face, height = glyphs.face(use, random), random.uniform(0.12, 0.27)
    if not has_digit and random.random() < 0.2:
        text = "".join(sorted(random.sample(DIGITS, random.randint(2, 5))))
        if text not in NUMBERS:
            canvas.paint(canvas.placed(typeset(face, text, 24), height, (0, 0)), ink)
        return
    across = 4 if random.random() < 0.15 else 3
    reach = random.uniform(0.25, 0.37)
    steps = [reach * (2 * step / (across - 1) - 1) for step in range(across)]
    places = [(x, y) for y in steps for x in steps]
    marks = list(zip([*DIGITS, *LETTERS], places))
    if has_digit:
        marks = [(text, (x, y)) for text, (x, y) in marks if abs(x) == abs(y) == reach]
    count = min(len(marks), random.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 9, 16]))
    chosen, wobble = random.sample(marks, count), 0.035 if use == "hand" else 0
    for text, (x, y) in chosen if [at for _, at in chosen] != [(0, 0)] else []:
        at = random.gauss(x, wobble), random.gauss(y, wobble)
        shown = text if random.random() < 0.7 else random.choice(DIGITS)
        canvas.paint(canvas.placed(typeset(face, shown, 24), height * 3 / across, at), ink)


def _shade(canvas: Canvas, ground: float, tint: float, chance: float) -> None:
    """Gives neighbours another ground."""
    if canvas.random.random() < chance:
        for axis in (canvas.x, -canvas.x, canvas.y, -canvas.y):
            if canvas.random.random() < 0.5:
                canvas.paint(ramp(axis - 0.5), canvas.random.choice([tint, 2 * ground - tint]))


def _rule(canvas: Canvas, ground: float, ink: float) -> None:
    random = canvas.random
    thin, thick = random.uniform(0.004, 0.025), random.uniform(0.02, 0.075)
    pale = ground + (ink - ground) * random.uniform(0.1, 1.1)
    for axis in (canvas.x, -canvas.x, canvas.y, -canvas.y):
        width, grey = (
            (thick, random.choice([ink, 0.3 * ink])) if random.random() < 0.33 else (thin, pale)
        )
        if random.random() < 0.95:
            canvas.paint(ramp(width - np.abs(axis - random.gauss(0.5, 0.012))), grey)


def _highlight(canvas: Canvas, ground: float, ink: float, height: float) -> tuple[float, float]:
    """A disc, a rounded tile or their outline. Gives the ground and the ink within."""
    random = canvas.random
    reach = random.uniform(min(0.47, max(0.37, height * 0.66)), 0.5)
    radius = random.choice([reach, reach * random.uniform(0.05, 0.6)])
    x, y = (np.maximum(np.abs(axis) - reach + radius, 0) for axis in (canvas.x, canvas.y))
    depth = radius - np.hypot(x, y)
    if random.random() < 0.35:
        canvas.paint(ramp(random.uniform(0.01, 0.035) - np.abs(depth)), random.uniform(0, ground))
        return ground, ink
    fill = random.uniform(30, 240)
    canvas.paint(ramp(depth), fill)
    return fill, 255 if fill < random.uniform(90, 190) else fill * random.uniform(0, 0.5)


def _show_through(canvas: Canvas, glyphs: Glyphs, contrast: float) -> None:
    """Print on the back of the sheet, which is faint and mirrored."""
    random = canvas.random
    text = random.choice([*DIGITS, *DIGITS, "e", "an", "the", "R", "ung", "mit"])
    glyph = glyphs.printed(text, random).transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    at = random.gauss(0, 0.18), random.gauss(0, 0.18)
    mask = blurred(canvas.placed(glyph, random.uniform(0.25, 0.9), at), random.uniform(0.01, 0.04))
    canvas.pixels -= mask * (contrast * random.uniform(0.03, 0.24))


def _soil(canvas: Canvas, ink: float) -> None:
    """A speck, a stain or a crease."""
    random = canvas.random
    distance = np.hypot(canvas.x - random.uniform(-0.5, 0.5), canvas.y - random.uniform(-0.5, 0.5))
    kind = random.random()
    if kind < 0.3:
        canvas.paint(ramp(random.uniform(0.01, 0.05) - distance), ink)
    elif kind < 0.55:
        stain = np.exp(-((distance / random.uniform(0.08, 0.35)) ** 2))
        canvas.paint(stain * random.uniform(0.1, 0.5), ink)
    else:
        crease = np.exp(-((canvas.slope(0.25) / random.uniform(0.015, 0.06)) ** 2))
        canvas.paint(crease * random.uniform(0.1, 0.4), random.choice([ink, ink, 255]))
