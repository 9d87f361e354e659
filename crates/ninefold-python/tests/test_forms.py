import copy
import pickle
import re

import ninefold
import numpy
import pytest
from cases import BY_NAME, digits
from ninefold import Cell, Grid, Puzzle

SMALL, SOLVED = "...3..4114..3...", "4123234114323214"


def rows(cells, size=4):
    return [list(cells[start : start + size]) for start in range(0, len(cells), size)]


@pytest.mark.parametrize(
    "form",
    [
        rows,
        list,
        digits,
        lambda line: rows(digits(line)),
        lambda line: rows([digit or None for digit in digits(line)]),
        lambda line: tuple(map(tuple, rows(digits(line)))),
        lambda line: ["".join(row) for row in rows(line)],
    ],
)
def test_lists_come_back_in_their_form(form):
    puzzle = form(SMALL)
    assert ninefold.solve(puzzle) == form(SOLVED)
    assert list(ninefold.solutions(puzzle)) == ninefold.solve_many([puzzle]) == [form(SOLVED)]
    assert puzzle == form(SMALL)


def test_large_grids_of_characters():
    for case in BY_NAME["easy"], BY_NAME["hexadecimal"], BY_NAME["twenty-five"]:
        size = Puzzle(case.puzzle).size
        assert ninefold.solve(rows(case.puzzle, size)) == rows(case.answer, size)


@pytest.mark.parametrize("dtype", ["u1", "i1", ">i4", "u8"])
@pytest.mark.parametrize("shape", [(16,), (4, 4)])
def test_arrays_keep_their_shape_and_type(dtype, shape):
    puzzle = numpy.asfortranarray(numpy.array(digits(SMALL), dtype).reshape(shape))
    solution = ninefold.solve(puzzle)
    assert (solution.shape, solution.dtype, solution.flags.writeable) == (shape, dtype, True)
    assert solution.ravel().tolist() == digits(SOLVED)
    assert puzzle.ravel().tolist() == digits(SMALL)


def test_masked_cells_are_blanks():
    puzzle = numpy.ma.masked_equal([digit or 1000 for digit in digits(SMALL)], 1000)
    assert ninefold.solve(puzzle).tolist() == digits(SOLVED)


def test_box_and_symbols_settle_a_guess():
    assert ninefold.solve("...R..DWWD..R...", symbols="WORD") == "DWORORDWWDROROWD"
    tall = numpy.array(digits(BY_NAME["six"].answer)).reshape(6, 6).T
    for puzzle in tall, tall.tolist(), str(Puzzle(tall)), Puzzle(tall):
        assert not ninefold.is_solvable(puzzle)
        assert ninefold.is_solvable(puzzle, box=(3, 2))
    assert ninefold.check_many(tall[None], box=(3, 2)).tolist() == ["unique"]


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        ("", "no puzzle found"),
        ([], "a grid has 4 to 64 rows, not 0"),
        ([[0] * 4, [0] * 3, [0] * 4, [0] * 4], "row 2 has 3 cells, but there are 4 rows"),
        ([[0] * 4, 7, [0] * 4, [0] * 4], "row 2 is 7"),
        (rows([0] * 15 + [5]), "r4c4 holds 5"),
        (rows([0] * 15 + [257]), "r4c4 holds 257"),
        (rows([0] * 15 + [-1]), "r4c4 holds -1"),
        (rows([0] * 15 + [1.5]), "r4c4 holds 1.5"),
        (rows(["."] * 15 + ["12"]), "r4c4 holds '12'"),
        (rows(["."] * 15 + ["#"]), "r4c4 holds '#'"),
        (rows(["."] * 15 + ["7"]), "r4c4 holds '7'"),
        ([[0] * 5] * 5, "cannot be divided"),
        (numpy.zeros((4, 4)), "not of float64"),
        (numpy.zeros((2, 8), int), "shape (2, 8)"),
        (numpy.full(16, 257), "r1c1 holds 257"),
    ],
)
def test_a_bad_puzzle_names_its_fault(puzzle, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        ninefold.solve(puzzle)


@pytest.mark.parametrize(
    "options",
    [{"timeout": -1}, {"timeout": float("nan")}, {"box": (3, 3)}, {"box": (-2, 2)}, {"limit": -1}],
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(ValueError):
        ninefold.count(SMALL, **options)


def test_other_objects_are_no_puzzles():
    with pytest.raises(TypeError, match="not None"):
        ninefold.solve(None)


def test_a_puzzle_gives_a_grid():
    puzzle = Puzzle(rows(digits(SMALL)))
    grid = ninefold.solve(puzzle)
    assert (str(puzzle), puzzle.size, puzzle.box, puzzle.symbols) == (SMALL, 4, (2, 2), "1234")
    assert (type(grid), str(grid), grid.rows[0]) == (Grid, SOLVED, (4, 1, 2, 3))
    assert len({puzzle, Puzzle(SMALL), grid, ninefold.solve(puzzle), Puzzle(grid)}) == 3


def test_entries_and_pencil_marks_count():
    marks = rows([None, {2, 3}] + [()] * 14)
    game = Puzzle(SMALL, entries="2" + "." * 15, pencil_marks=marks)
    assert (game.entries[0], game.pencil_marks[0]) == ((2, 0, 0, 0), ((), (2, 3), (), ()))
    hint = ninefold.hint(game)
    assert (hint.wrong_entries, hint.wrong_pencil_marks) == ((Cell(1, 1),), (Cell(1, 2),))
    assert pickle.loads(pickle.dumps(game)) == copy.deepcopy(game) == game != Puzzle(SMALL)
    with pytest.raises(ValueError, match="r1c1 holds 5"):
        Puzzle(SMALL, pencil_marks=rows([[5]] * 16))


def test_marks_may_be_notes():
    game = Puzzle(SMALL, pencil_marks=rows([{2}] + [()] * 15))
    assert (ninefold.hint(game).kind, ninefold.hint(game).candidates) == ("mistakes", None)
    hint = ninefold.hint(game, marks="notes")
    assert (hint.candidates[0], hint.candidates[3], hint.uses_marks) == ((2, 4), (), False)
    assert not hint.step.needs_candidates
    explanation = ninefold.explain(game, marks="notes")
    assert (explanation.steps[0], explanation.candidates) == (hint.step, hint.candidates)
    assert ninefold.hint(
        Puzzle(SMALL, pencil_marks=rows(hint.candidates)), marks="notes"
    ).uses_marks
    with pytest.raises(ValueError, match="candidates, notes"):
        ninefold.hint(game, marks="some")


def test_pickles_hold_public_names_and_old_ones_open():
    grid = ninefold.solve(Puzzle(SMALL, symbols="1234"))
    stored = pickle.dumps([grid, ninefold.diagnose("33" + "." * 14)])
    assert b"ninefold._" not in stored
    assert pickle.loads(stored)[0]._repr_html_() == grid._repr_html_()
    state = b'{"box":[2,2],"symbols":"1234","givens":[0,0,0,3,0,0,4,1,1,4,0,0,3,0,0,0]}'
    assert pickle.loads(b"\x80\x02cninefold\nPuzzle\n)\x81V" + state + b"\nb.") == Puzzle(SMALL)


def test_a_drawing_sets_givens_apart_and_escapes_symbols():
    puzzle = Puzzle(digits(SMALL), symbols="<>&b")
    for square, filled in (puzzle, 6), (ninefold.solve(puzzle), 16):
        drawing = square._repr_html_()
        assert (drawing.count("<td"), drawing.count("bold")) == (16, 6)
        assert len(re.findall(r">(&lt;|&gt;|&amp;|b)</", drawing)) == filled


def test_options_override_those_of_a_puzzle():
    grid = ninefold.solve(Puzzle("." * 36), box=(3, 2), symbols="ABCDEF")
    assert (grid.box, grid.symbols) == ((3, 2), "ABCDEF")
