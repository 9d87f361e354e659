import io

import ninefold
import numpy
import pandas
import pyarrow
import pytest
from cases import BY_NAME, digits

EASY, CLASH = BY_NAME["easy"], BY_NAME["clash"]
CALLS = [ninefold.solve_many, ninefold.check_many]
# More than two chunks.
MANY = 35_000


@pytest.fixture(scope="module")
def boards():
    """Puzzles with their digits shuffled, every seventh unsolvable, and their answers."""
    shuffles = numpy.random.default_rng(1).permuted(numpy.tile(range(1, 10), (MANY, 1)), axis=1)
    shuffles = numpy.pad(shuffles, [(0, 0), (1, 0)]).astype("u1")
    puzzles, answers = shuffles[:, digits(EASY.puzzle)], shuffles[:, digits(EASY.answer)]
    puzzles[::7], answers[::7] = digits(CLASH.puzzle), 0
    return puzzles, answers


@pytest.mark.parametrize("threads", [1, 3, None])
def test_answers_keep_their_order(boards, threads):
    puzzles, answers = boards
    assert (ninefold.solve_many(puzzles, threads=threads) == answers).all()
    verdicts = ninefold.check_many(puzzles, threads=threads)
    assert (verdicts == numpy.where(answers.any(axis=1), "unique", "unsolvable")).all()

    def lines(array):
        return ((row + ord("0")).tobytes().decode() if row.any() else None for row in array)

    assert ninefold.solve_many(lines(puzzles), threads=threads) == list(lines(answers))


@pytest.mark.parametrize("dtype", ["u1", "i1", ">u2", "i4", ">i8", "u8"])
@pytest.mark.parametrize(
    "view",
    [
        lambda array: array[::-2],
        lambda array: array[:0],
        lambda array: array.reshape(-1, 9, 9).swapaxes(1, 2),
        lambda array: numpy.broadcast_to(array[1], (5, 81)),
        numpy.asfortranarray,
    ],
)
def test_arrays_of_any_layout(boards, dtype, view):
    puzzles, answers = (view(array[:300].astype(dtype)) for array in boards)
    before = puzzles.copy()
    solutions = ninefold.solve_many(puzzles)
    numpy.testing.assert_array_equal(solutions, answers, strict=True)
    numpy.testing.assert_array_equal(puzzles, before)


def test_arrays_of_other_sizes():
    puzzle = ninefold.Puzzle(BY_NAME["hexadecimal"].puzzle)
    solutions = ninefold.solve_many(numpy.array([puzzle.givens] * 70))
    assert (solutions == ninefold.Puzzle(BY_NAME["hexadecimal"].answer).givens).all()
    assert solutions.shape == (70, 16, 16)


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize(("dtype", "number"), [("u1", 10), ("i1", -1), ("i2", 257), ("u8", 2**63)])
def test_a_bad_number_never_wraps(boards, call, dtype, number):
    puzzles = boards[0].astype(dtype)
    puzzles[[20_000, 34_000], 10] = number
    with pytest.raises(ValueError, match=f"row 20000 of the batch: r2c2 holds {number},"):
        call(puzzles)


@pytest.mark.parametrize("call", CALLS)
def test_what_is_no_batch(call):
    for shape in (), (81,), (9, 9), (2, 80), (2, 3, 27), (1, 1, 9, 9):
        with pytest.raises(ValueError, match="of a shape like"):
            call(numpy.zeros(shape, int))
    with pytest.raises(ValueError, match="integers"):
        call(numpy.zeros((2, 81)))
    with pytest.raises(ValueError, match="threads"):
        call([], threads=0)
    for puzzles in EASY.puzzle, pandas.DataFrame({"puzzle": [EASY.puzzle]}), None:
        with pytest.raises(TypeError):
            call(puzzles)
    assert call([]) == []


@pytest.mark.parametrize(
    "dtype", [object, "string", "category", pandas.ArrowDtype(pyarrow.string())], ids=str
)
def test_a_column_keeps_its_index(dtype):
    column = pandas.Series([EASY.puzzle, CLASH.puzzle], ["b", "a"], dtype, "quiz")
    expected = pandas.Series([EASY.answer, None], ["b", "a"], object, "quiz")
    pandas.testing.assert_series_equal(
        ninefold.solve_many(column), expected if dtype == "category" else expected.astype(dtype)
    )
    assert (ninefold.check_many(column) == "unique").to_dict() == {"b": True, "a": False}
    column["a"] = None
    with pytest.raises(ValueError, match=r"row 1 of the batch \(index a\)"):
        ninefold.solve_many(column)


TEXT_TYPES = [
    object,
    "str",
    "string[python]",
    "string[pyarrow]",
    pandas.ArrowDtype(pyarrow.string()),
    pandas.ArrowDtype(pyarrow.large_string()),
]


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("dtype", TEXT_TYPES, ids=repr)
def test_plain_text_gets_the_answers_of_the_reader(boards, call, dtype):
    puzzles = boards[0][:600].copy()
    puzzles[::5, :40] = 0  # Several solutions.
    lines = [(row + ord("0")).tobytes().decode().replace("0", ".", 20) for row in puzzles]
    column = pandas.Series(lines, dtype=dtype, name="quiz")
    # Arrow keeps these as chunks, one of them empty, that start inside their buffers.
    pieces = pandas.concat([column[303:], column[:0], column[5:300]])
    for part in column, pieces, column[:0]:
        # An option sends every string through the reader.
        pandas.testing.assert_series_equal(call(part), call(part, box=(3, 3)))
    assert call([line + "\r\n" for line in lines]) == call(lines, box=(3, 3))


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("dtype", TEXT_TYPES, ids=repr)
def test_text_that_is_nearly_plain_is_left_to_the_reader(call, dtype):
    line = EASY.puzzle
    for odd in [line[:-1], line + "1"], ["/" + line[1:]], [line[:-1] + ":"], ["é" + line[2:]]:
        column = pandas.Series([line, *odd], dtype=dtype)
        try:
            expected = [ninefold.solve(text) for text in column]
        except ValueError as error:
            with pytest.raises(ValueError) as raised:
                call(column)
            assert str(raised.value) == f"row 1 of the batch (index 1): {error}"
        else:
            assert list(ninefold.solve_many(column)) == expected
    with pytest.raises(TimeoutError, match=r"row 0 of the batch \(index a\)"):
        call(pandas.Series([line], ["a"], dtype), timeout=0)


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("kind", [list, iter, lambda items: pandas.Series(items, dtype=object)])
def test_plain_chunks_take_turns_with_others(boards, threads, kind):
    puzzles, answers = (
        [(row + ord("0")).tobytes().decode() if row.any() else None for row in array]
        for array in boards
    )
    puzzles[20_000], answers[20_000] = digits(EASY.puzzle), digits(EASY.answer)
    assert list(ninefold.solve_many(kind(puzzles), threads=threads)) == answers
    verdicts = ["unique" if answer else "unsolvable" for answer in answers]
    assert list(ninefold.check_many(kind(puzzles), threads=threads)) == verdicts
    puzzles[34_000] = "1"
    with pytest.raises(ValueError, match="row 34000 of the batch"):
        ninefold.solve_many(kind(puzzles), threads=threads)


def test_a_column_of_objects_in_any_layout():
    records = numpy.array([(0, EASY.puzzle), (0, CLASH.puzzle)], [("id", "u1"), ("quiz", object)])
    unaligned = pandas.Series(records["quiz"], dtype=object, copy=False)
    backwards = pandas.Series([CLASH.puzzle, EASY.puzzle], dtype=object)[::-1]
    for column in unaligned, backwards:
        assert ninefold.solve_many(column).tolist() == [EASY.answer, None]
        assert column.tolist() == [EASY.puzzle, CLASH.puzzle]
    rows = pandas.Series([digits(EASY.puzzle)] * 2)
    assert ninefold.solve_many(rows).tolist() == [digits(EASY.answer)] * 2


def test_each_item_keeps_its_form():
    puzzles = [EASY.puzzle, digits(EASY.puzzle), ninefold.Puzzle(EASY.puzzle), CLASH.puzzle]
    grid = ninefold.solve(puzzles[2])
    assert ninefold.solve_many(puzzles) == [EASY.answer, digits(EASY.answer), grid, None]
    assert ninefold.solve_many(numpy.array([EASY.puzzle])) == [EASY.answer]


@pytest.mark.parametrize(
    ("row", "dtype", "cause"),
    [
        (EASY.puzzle.replace(".", "0"), None, "dtype=str"),
        ("0003004114003000", None, "dtype=str"),
        ("", str, "a missing value"),
        ("", "string", "a missing value"),
    ],
)
def test_a_column_from_csv_tells_what_is_wrong(row, dtype, cause):
    table = pandas.read_csv(io.StringIO(f"id,puzzle\n1,{row}\n"), dtype=dtype)
    with pytest.raises(ValueError, match=f"row 0 of the batch.*{cause}"):
        ninefold.solve_many(table["puzzle"])
