import dataclasses
import doctest
import json
import pickle

import ninefold
import pytest
from cases import BY_NAME, INVALID, ROOT, VALID
from ninefold._arguments import Reading
from ninefold._results import result
from ninefold._solving import _ask

CALLS = (
    "solve is_solvable check count solutions diagnose hint explain rate candidates spare figures "
    "Puzzle"
)


@pytest.mark.parametrize("case", VALID, ids=lambda case: case.name)
def test_a_shared_case(case):
    puzzle = case.puzzle
    assert ninefold.check(puzzle) == str(ninefold.check(puzzle)) == case.verdict
    assert ninefold.count(puzzle, limit=1000) == int(case.count)
    assert ninefold.is_solvable(puzzle) is (case.verdict != "unsolvable")
    solution = ninefold.solve(puzzle)
    if case.verdict == "multiple":
        assert "." not in solution and ninefold.check(solution) == "unique"
        assert all(given in (".", digit) for given, digit in zip(puzzle, solution))
    else:
        assert solution == case.answer
    if int(case.count) < 1000:
        solutions = list(ninefold.solutions(puzzle))
        assert len(solutions) == len(set(solutions)) == int(case.count)

    rated, hint = ninefold.rate(puzzle), ninefold.hint(puzzle)
    diagnosis, explanation = ninefold.diagnose(puzzle), ninefold.explain(puzzle)
    assert rated.rating == (case.rating and float(case.rating))
    assert (hint.step and hint.step.technique) == case.hint
    assert rated.verdict is diagnosis.verdict is explanation.verdict is ninefold.check(puzzle)
    assert diagnosis.complete and explanation.complete
    results = (rated, hint, diagnosis, explanation)
    assert {pickle.loads(pickle.dumps(results))} == {results}


@pytest.mark.parametrize("case", INVALID, ids=lambda case: case.name)
def test_a_shared_error(case):
    for name in CALLS.split():
        with pytest.raises(ValueError) as error:
            getattr(ninefold, name)(case.puzzle)
        assert str(error.value) == case.answer
    for call in ninefold.solve_many, ninefold.check_many:
        with pytest.raises(ValueError) as error:
            call([BY_NAME["easy"].puzzle, case.puzzle])
        assert str(error.value) == f"row 1 of the batch: {case.answer}"


def test_the_shared_cases_as_a_batch():
    assert ninefold.check_many(case.puzzle for case in VALID) == [case.verdict for case in VALID]
    settled = [case for case in VALID if case.verdict != "multiple"]
    assert ninefold.solve_many([c.puzzle for c in settled]) == [c.answer for c in settled]


def test_the_steps_lead_to_the_solution():
    case = BY_NAME["extreme"]
    cells, steps = list(case.puzzle), ninefold.explain(case.puzzle).steps
    for placed in (placed for step in steps for placed in step.placements):
        cells[9 * placed.cell.row + placed.cell.column - 10] = str(placed.digit)
    assert "".join(cells) == case.answer
    links = {type(link) for step in steps for chain in step.chains for link in chain}
    assert links == {ninefold.Inference}


@pytest.mark.parametrize("question", ["diagnose", "hint", "explain", "rate", "spare"])
@pytest.mark.parametrize("name", ["extreme", "clash", "wrong-given", "two-digits-gone"])
def test_a_result_has_all_that_the_engine_says(question, name):
    puzzle = BY_NAME[name].puzzle
    fields = dataclasses.asdict(getattr(ninefold, question)(puzzle))
    assert json.loads(json.dumps(fields)) == _ask(question, puzzle, None, Reading(None, None))


def test_a_new_key_in_an_answer_does_no_harm():
    answer = {"cell": {"row": 1, "column": 2, "box": 1}, "digit": 3, "cage": {"sum": 7}}
    assert result(ninefold.Candidate, answer) == ninefold.Candidate(ninefold.Cell(1, 2), 3)


def test_the_examples_in_the_docs(monkeypatch):
    monkeypatch.chdir(ROOT)
    page = doctest.testfile("docs/python.md", module_relative=False, encoding="utf-8")
    for outcome in page, doctest.testmod(ninefold):
        assert outcome.attempted and not outcome.failed


def test_nothing_else_is_public():
    assert sorted(name for name in dir(ninefold) if name[0] != "_") == ninefold.__all__
