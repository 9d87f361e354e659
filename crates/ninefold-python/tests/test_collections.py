import doctest
import subprocess
import sys

import ninefold
import numpy
import pandas
import polars
import pyarrow
import pyarrow.parquet
import pytest
from cases import ROOT

SMALL, SOLVED = "...3..4114..3...", "4123234114323214"
PUZZLES = ninefold.generate_many(5, seed=1)
LINES = [str(puzzle) for puzzle in PUZZLES]
KINDS = {
    "list": (list, list, dict),
    "pandas": (lambda it: pandas.Series(it, [7] * len(it)), pandas.Series, pandas.DataFrame),
    "arrow": (
        lambda it: pyarrow.chunked_array([it[:1], it[1:]], "string"),
        pyarrow.Array,
        pyarrow.Table,
    ),
    "polars": (polars.Series, polars.Series, polars.DataFrame),
}


def values(column):
    return pyarrow.array(column).to_pylist()


def test_the_page_on_data_sets_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = doctest.testfile(
        str(ROOT / "docs/data-sets.md"), module_relative=False, encoding="utf-8"
    )
    assert page.attempted > 10 and not page.failed


@pytest.mark.parametrize("kind", KINDS)
def test_a_column_gives_its_own_kind_and_marks_bad_rows(kind, tmp_path):
    make, column_type, table_type = KINDS[kind]
    good, mixed = make([SMALL, "." * 16]), make([SMALL, "123", None, "33" + "." * 14])
    assert values(ninefold.solve_many(good))[0] == SOLVED
    assert values(ninefold.check_many(good)) == ["unique", "multiple"]
    form = ninefold.canonical(SMALL).form
    for call, start in [
        (ninefold.solve_many, [SOLVED, None, None, None]),
        (ninefold.check_many, ["unique", "invalid", "invalid", "unsolvable"]),
        (ninefold.canonical_many, [form, None, None]),
        (ninefold.to_lines, [SMALL, None, None]),
        (ninefold.dedupe, [True, False, False, True]),
    ]:
        found = call(mixed, errors="mark")
        assert isinstance(found, column_type) and values(found)[: len(start)] == start
        with pytest.raises(ValueError, match=r"^row 1 of the batch"):
            call(mixed)
    for table, name, expected in [
        (ninefold.rate_many(mixed, errors="mark"), "rating", [1.2, None, None, None]),
        (ninefold.grade_many(mixed, [SOLVED] * 4, errors="mark"), "share", [1.0, None, None, 0.0]),
        (ninefold.explain_many(mixed, errors="mark"), "row", [0] * 10 + [1, 2, 3]),
    ]:
        assert isinstance(table, table_type)
        pyarrow.parquet.write_table(pyarrow.table(table), tmp_path / "table.parquet")
        stored = pyarrow.parquet.read_table(tmp_path / "table.parquet").to_pydict()
        assert stored[name] == expected and stored["error"][0] is None
        assert "missing value" in stored["error"][-2]


def test_nested_lists_come_back_from_parquet(tmp_path):
    rows = [[int(digit) for digit in SOLVED[at : at + 4]] for at in range(0, 16, 4)]
    pandas.DataFrame({"answer": [rows]}).to_parquet(tmp_path / "nested.parquet")
    answers = pandas.read_parquet(tmp_path / "nested.parquet").answer
    assert ninefold.grade_many([SMALL], answers)["grade"] == ["right"]
    assert ninefold.solve_many(answers)[0].tolist() == rows


def test_tables_agree_with_single_calls():
    table = ninefold.rate_many(LINES, threads=2)
    assert table == {name: [getattr(ninefold.rate(it), name) for it in LINES] for name in table}
    steps = [step for line in LINES for step in ninefold.explain(line).steps]
    assert ninefold.explain_many(LINES)["text"] == [step.text for step in steps]


def test_shuffles_are_the_commands_and_move_solutions_along():
    many = LINES * 1000
    command = [sys.executable, "-m", "ninefold", "shuffle", "--seed=3", "--count=2"]
    printed = subprocess.check_output(command, input="\n".join(many), text=True)
    assert ninefold.shuffle_many(many, seed=3, count=2) == printed.split()
    boards = numpy.array(PUZZLES)
    moved, solved = (
        ninefold.shuffle_many(it, seed=1) for it in (boards, ninefold.solve_many(boards))
    )
    assert moved.shape == (5, 9, 9) and (ninefold.solve_many(moved) == solved).all()
    assert (
        ninefold.dedupe([*moved, *LINES], against=PUZZLES[:2])
        == [False] * 2 + [True] * 3 + [False] * 5
    )


def test_minimal_puzzles_keep_their_form_and_their_rules():
    diagonal = ninefold.Puzzle("1234341243212143", rules=["diagonal"])
    line, puzzle = ninefold.minimize_many([SOLVED, diagonal])
    assert ninefold.solve(line) == SOLVED and puzzle.rules == ("diagonal",)
    assert ninefold.spare(line).spare_givens == ninefold.spare(puzzle).spare_givens == ()
    with pytest.raises(ValueError, match="has several"):
        ninefold.minimize_many(["." * 16])


def test_an_answer_of_any_form_is_a_result():
    rows = ninefold.solve(numpy.array(ninefold.Puzzle(SMALL)))
    answers = [rows, rows.tolist(), rows.ravel(), ninefold.solve(ninefold.Puzzle(SMALL))]
    answers += [rows * 9, None, float("nan"), 7, "\ud800", object()]
    assert ninefold.grade_many([SMALL] * 10, answers)["grade"] == ["right"] * 4 + ["malformed"] * 6
    assert ninefold.grade(SMALL, SOLVED[:-1] + "0") == ninefold.Grade(
        "unfinished", 0.9, (ninefold.Cell(4, 4),)
    )


def test_puzzles_go_into_arrays_and_columns():
    assert numpy.array(PUZZLES).tolist() == [list(map(list, it.givens)) for it in PUZZLES]
    column = pandas.Series(PUZZLES)
    assert ninefold.to_lines(column).tolist() == LINES
    assert ninefold.solve_many(column).tolist() == ninefold.solve_many(PUZZLES)
    killer = ninefold.generate(size=6, rules="killer", seed=1)
    assert ninefold.Puzzle(ninefold.to_lines([killer])[0]) == killer


def test_what_javascript_has():
    assert ninefold.Puzzle(ninefold.write(SMALL, "grid")) == ninefold.Puzzle(SMALL)
    assert ninefold.starting_candidates(SMALL)[0] == (2, 4)
    assert len(list(ninefold.walk(SMALL))) == 10
    assert ninefold.book([SMALL]).startswith(b"%PDF")
    assert "Mine" in ninefold.book(PUZZLES, "svg", title="Mine", per_page=2).decode()
    made = ninefold.generate(pattern="x..x.xx..xx.x...", seed=1)
    assert [it != "." for it in str(made)] == [it == "x" for it in "x..x.xx..xx.x..."]
