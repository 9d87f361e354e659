import subprocess
from pathlib import Path

import ninefold
import pytest

SMALL = "...3..4114..3..."
OTHER = "1...........2..."
FONT = Path(__file__).parents[2] / "ninefold/fonts/Inter-Regular.otf"


def pages_of(pdf):
    text = subprocess.check_output(["pdftotext", "-layout", "-", "-"], input=pdf).decode()
    return [" ".join(page.replace(".", "").split()) for page in text.split("\f")[:-1]]


def test_a_book_has_its_front_and_its_sections():
    pdf = ninefold.book(
        [SMALL, OTHER],
        title="Судоку",
        author="Me",
        paper="6x9in",
        gutter="0.25in",
        sections=iter(["One", "Two"]),
        first_number=5,
        fonts=FONT,
    )
    pages = pages_of(pdf)
    assert pages[:3] == ["Судоку Me", "", "Contents One 5 Two 7 Solutions 9 3"]
    assert pages[6].startswith("Two Puzzle 6 Fill the grid")


def test_repeats_and_missing_characters_get_warnings():
    with pytest.warns(UserWarning) as caught:
        ninefold.book([SMALL, OTHER, SMALL], title="数")
    repeat, missing = (str(warning.message) for warning in caught)
    assert repeat.startswith("puzzles[2] is equivalent to puzzles[0]") and "draw 数" in missing
    assert caught[0].filename == __file__


def test_one_puzzle_alone(tmp_path):
    assert ninefold.picture(SMALL, solution=True).count(b"<text") == 16
    puzzle = ninefold.generate(seed=1)
    path = tmp_path / "puzzle.png"
    path.write_bytes(ninefold.picture(puzzle, "png", pixels=450))
    assert [str(found) for found in ninefold.read(path)] == [str(puzzle)]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"paper": "6x9"}, "paper: expected a size with its unit"),
        ({"sections": "file"}, "a heading for each puzzle"),
        ({"sections": ["One", "Two"]}, "a heading for each puzzle"),
        ({"fonts": [__file__]}, "test_printing.py: it is not a TrueType"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(ValueError, match=message):
        ninefold.book([SMALL], **options)
