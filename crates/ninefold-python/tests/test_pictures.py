"""Made-up pictures, in a font that the network was not trained on."""

import io
from random import Random

import ninefold
import pytest
import scenes
from PIL import ImageDraw, ImageFilter


def read(image, kind="PNG", **options):
    (puzzle,) = ninefold.read(io.BytesIO(scenes.saved(image, kind)), **options)
    return puzzle


@pytest.mark.filterwarnings("ignore:.*not sure")
@pytest.mark.parametrize("size", [4, 6, 9, 16])
@pytest.mark.parametrize("seed", [1, 2])
def test_print_and_photos_of_it(size, seed):
    random, puzzle = Random(seed), ninefold.generate(size=size, seed=seed)
    sheet = scenes.printed(str(puzzle), None, random)
    assert read(sheet, "WEBP") == puzzle
    assert read(scenes.photographed(sheet, random), "JPEG") == puzzle


@pytest.mark.parametrize("symbols", ["123456789ABCDEFG", "numbers"])
def test_other_symbols_of_a_hexadoku(symbols):
    puzzle = ninefold.Puzzle(ninefold.generate(size=16, seed=3), symbols=symbols)
    cells = str(puzzle).split() if symbols == "numbers" else str(puzzle)
    assert read(scenes.printed(cells, None, Random(3))) == puzzle


def test_tall_boxes_are_seen():
    puzzle = ninefold.generate(box=(3, 2), seed=4)
    assert read(scenes.printed(str(puzzle), None, Random(4), (3, 2))) == puzzle


@pytest.mark.parametrize("theme", scenes.THEMES)
def test_a_game_on_a_screen_keeps_its_mistake(theme):
    givens = str(ninefold.generate(seed=5))
    pairs = enumerate(zip(givens, ninefold.solve(givens)))
    entries = [it if given == "." and at % 3 == 0 else "." for at, (given, it) in pairs]
    first = next(at for at, entry in enumerate(entries) if entry != ".")
    entries[first] = str(int(entries[first]) % 9 + 1)
    game = read(scenes.on_screen(givens, entries, None, theme, Random(theme)))
    assert game == ninefold.Puzzle(givens, entries="".join(entries))
    assert ninefold.hint(game).kind == "mistakes"


def test_a_grid_that_breaks_the_rules_is_not_mended():
    random = Random(6)
    cells = "".join(random.choice("123456789" + "." * 12) for _ in range(81))
    with pytest.warns(UserWarning, match="no solution"):
        assert str(read(scenes.printed(cells, None, random))) == cells


def test_a_smudged_cell_is_named():
    sheet = scenes.printed("8" + str(ninefold.generate(seed=7))[1:], None, Random(7))
    left, top, right, _ = grid_in(sheet)
    pitch = (right - left) // 9
    cell = (left + pitch // 8, top + pitch // 8, left + pitch * 7 // 8, top + pitch * 7 // 8)
    sheet.paste(sheet.crop(cell).filter(ImageFilter.GaussianBlur(pitch / 12)), cell)
    with pytest.warns(UserWarning, match="r1c1"):
        read(sheet)


def grid_in(sheet):
    """The text lies above and below it."""
    middle = sheet.crop((0, sheet.height // 2, sheet.width, sheet.height // 2 + 1))
    left, _, right, _ = middle.convert("L").point(lambda grey: 255 - grey).getbbox()
    return left, left, right, right


def test_options_apply_and_a_picture_without_a_grid_is_an_error():
    sheet = scenes.printed("...3..4114..3...", None, Random(8))
    assert read(sheet, rules=["odd r1c2"]).rules == ("odd r1c2",)
    ImageDraw.Draw(sheet).rectangle(
        [it + 9 * side for it, side in zip(grid_in(sheet), (-1, -1, 1, 1))], "white"
    )
    with pytest.raises(ValueError, match="the file: no Sudoku grid"):
        read(sheet)
