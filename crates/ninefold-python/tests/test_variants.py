import copy
import io
import json
import pickle

import ninefold
import numpy
import pandas
import pytest
from cases import BY_NAME, ROOT, digits

EMPTY = "." * 16
DIAGONAL, SOLVED = "12......4.......", "1234341243212143"
JIGSAW = "jigsaw 11122 11322 43332 44355 44555"
FIVE, FIVE_SOLVED = "4....1.2..........3......", "4235115243534122153434125"
DRAWN = {"puzzle": "...3..4114..3...", "unread_rules": True}


@pytest.mark.parametrize(
    ("line", "rule", "solved"), [(DIAGONAL, "diagonal", SOLVED), (FIVE, JIGSAW, FIVE_SOLVED)]
)
def test_every_form_takes_rules(line, rule, solved):
    rules = [rule]
    assert ninefold.solve(line, rules=rules) == ninefold.solve(line, rules=rule) == solved
    assert ninefold.solve(digits(line), rules=rules) == digits(solved)
    assert ninefold.solve(list(line), rules=rules) == list(solved)
    assert ninefold.solve(numpy.array(digits(line)), rules=rules).tolist() == digits(solved)
    assert ninefold.solve(json.dumps({"puzzle": line, "rules": rules})) == solved
    grid = ninefold.solve({"puzzle": line, "rules": rules})
    assert str(grid) == solved and pickle.loads(pickle.dumps(grid)) == grid
    assert ninefold.check_many(numpy.array([digits(line)]), rules=rules).tolist() == ["unique"]

    puzzle = ninefold.Puzzle(line, rules=rules)
    assert puzzle.rules == (rule,) and rule in repr(puzzle) and rule in puzzle._repr_html_()
    assert pickle.loads(pickle.dumps(puzzle)) == copy.deepcopy(puzzle) == puzzle
    assert ninefold.Puzzle(puzzle, rules=rules) == puzzle
    played = ninefold.Puzzle(puzzle, entries=solved)
    assert played.rules == (rule,) and ninefold.solve(played) == grid
    assert list(ninefold.read(io.BytesIO(line.encode()), rules=rules)) == [puzzle]


def test_every_question_takes_rules():
    assert ninefold.check(DIAGONAL) == "multiple"
    assert ninefold.check(DIAGONAL, rules=["diagonal"]) == "unique"
    assert not ninefold.is_solvable(DIAGONAL, rules=["even r1c1"])
    assert ninefold.count(".Shape~4x4.Diagonal~1.Diagonal~-1") == 48
    assert len(set(ninefold.solutions(EMPTY, rules=["diagonal"]))) == 48
    (killer,) = ninefold.read(ROOT / "examples/killer.json")
    assert ninefold.check(killer) == "unique"
    with pytest.raises(TimeoutError):
        ninefold.count("." * 81, rules=["diagonal"], timeout=0.02)


def test_no_short_way_for_9x9_loses_the_rules():
    easy, rules = BY_NAME["easy"], ["odd r1c1"]
    lines = [easy.puzzle] * 200
    assert ninefold.solve(easy.puzzle, rules=rules) is None
    assert ninefold.solve_many(lines, rules=["even r1c1"]) == [easy.answer] * 200
    assert ninefold.solve_many(lines, rules=rules) == [None] * 200
    array = numpy.array([digits(line) for line in lines], numpy.uint8)
    assert not ninefold.solve_many(array, rules=rules).any()
    for batch in lines, iter(lines), array, pandas.Series(lines), pandas.Series(lines, dtype="O"):
        assert list(ninefold.check_many(batch, rules=rules)) == ["unsolvable"] * 200


def test_a_batch_mixes_variants_and_classic_puzzles():
    batch = [
        DIAGONAL,
        ninefold.Puzzle(DIAGONAL, rules=["diagonal"]),
        {"size": 4, "rules": ["odd r1c1-r1c4"]},
    ]
    assert ninefold.check_many(batch) == ["multiple", "unique", "unsolvable"]


def test_what_a_setter_asks():
    cells = ninefold.candidates(EMPTY, rules=["diagonal", "thermo r1c1-r1c4"])
    assert cells[3:5] == ((4,), (3, 4))
    assert ninefold.candidates("33" + "." * 14) == ((),) * 16

    spare = ninefold.spare(DIAGONAL, rules=["diagonal", "candidates 1 r1c1"])
    assert spare.spare_givens == (ninefold.Cell(1, 1),)
    assert spare.spare_rules == ("candidates 1 r1c1",)
    assert spare.complete and pickle.loads(pickle.dumps(spare)) == spare
    assert ninefold.spare(DIAGONAL).verdict == "multiple"


def test_figures_need_no_solution():
    drawing = ninefold.figures("31" + "." * 14, rules=["odd r4c4", "thermo r1c1 r1c2"])
    assert [figure.shape for figure in drawing.figures if figure.rule == 1] == ["line", "circle"]
    assert drawing.broken == (0, 1) and drawing.clues[15] == ("odd cell",)
    assert drawing.units[8] == ninefold.UnitCells("box", 1, (0, 1, 4, 5))
    assert pickle.loads(pickle.dumps(drawing)) == drawing


def test_a_diagnosis_names_rules_and_regions():
    diagnosis = ninefold.diagnose(EMPTY, rules=["odd r1c1", "odd r4c4", "even r1c1"])
    assert diagnosis.conflict_rules == ("odd r1c1", "even r1c1")
    assert ninefold.diagnose(DIAGONAL, rules=["even r1c1"]).broken_rules == ("even r1c1",)
    (clash,) = ninefold.diagnose("4.....4" + "." * 18, rules=[JIGSAW]).clashes
    assert str(clash.unit) == "region 1"


def test_rating_refuses_a_variant_by_name():
    with pytest.raises(ValueError, match=r"rate knows only classic rules.*`diagonal`"):
        ninefold.rate(DIAGONAL, rules=["diagonal"])


@pytest.mark.parametrize(("size", "rule"), [(6, "killer"), (7, "jigsaw")])
def test_a_new_variant_keeps_its_rules_and_hints_finish_it(size, rule):
    puzzle = ninefold.generate(size=size, rules=[rule], difficulty="easy", seed=1)
    assert puzzle.rules[0].startswith(rule)
    explanation = ninefold.explain(puzzle)
    assert explanation.verdict == "unique"
    assert all(step.rating is None and step.technique != "trial" for step in explanation.steps)
    assert ninefold.hint(puzzle).step == explanation.steps[0]


def test_a_step_names_a_diagonal_and_lists_its_cells():
    step = ninefold.hint("1....2....3.....", rules=["diagonal-down"]).step
    assert step.units == (ninefold.Unit("diagonal", 1),)
    assert list(map(str, step.area)) == ["r1c1", "r2c2", "r3c3", "r4c4"]


def test_a_bad_rule_is_named():
    with pytest.raises(ValueError, match="killer, diagonal"):
        ninefold.generate(rules=["odd"])
    with pytest.raises(ValueError, match="anti-queen"):
        ninefold.solve(DIAGONAL, rules=["anti-queen"])
    with pytest.raises(ValueError, match=r"row 1 of the batch: .*r5c5 lies outside"):
        ninefold.solve_many([BY_NAME["easy"].puzzle, DIAGONAL], rules=["odd r5c5"])
    with pytest.raises(ValueError, match='unknown key "cages"'):
        ninefold.solve({"puzzle": DIAGONAL, "cages": [[0, 1]]})
    for rules in {"diagonal": False}, [3], True:
        with pytest.raises(TypeError, match="rules must be texts"):
            ninefold.solve(DIAGONAL, rules=rules)


@pytest.mark.parametrize(
    "name", ["solve", "solutions", "check", "count", "diagnose", "candidates", "spare"]
)
def test_unread_rules_give_a_warning_at_the_caller(name):
    with pytest.warns(UserWarning, match="drawings or scripts") as caught:
        getattr(ninefold, name)(DRAWN)
    assert [warning.filename for warning in caught] == [__file__]


def test_unread_rules_stay_with_a_puzzle():
    puzzle = pickle.loads(pickle.dumps(ninefold.Puzzle(DRAWN)))
    assert puzzle.unread_rules and not ninefold.Puzzle(DIAGONAL).unread_rules
    for call in ninefold.solve_many, ninefold.check_many:
        with pytest.warns(UserWarning, match="in 1 of the rows"):
            call([DIAGONAL, puzzle])
