import gzip
import io
import pickle
import subprocess
import sys

import ninefold
import pytest
from cases import BY_NAME

EASY, HARD = BY_NAME["easy"].puzzle, BY_NAME["hard"].puzzle


def test_reading_goes_on_after_a_malformed_puzzle(tmp_path):
    path = tmp_path / "puzzles.txt"
    path.write_text(f"{EASY}\n{EASY[:-1]}\n{HARD}\n")
    puzzles = ninefold.read(path)
    assert str(next(puzzles)) == EASY
    with pytest.raises(ValueError, match=r"puzzles\.txt, line 2, column 81: found 80 cells"):
        next(puzzles)
    assert list(puzzles) == [ninefold.Puzzle(HARD)]
    assert list(puzzles) == []


def test_any_binary_file_is_read_and_left_open():
    file = gzip.open(io.BytesIO(gzip.compress(f"{EASY}\n".encode() * 5000)))  # noqa: SIM115
    assert list(map(str, ninefold.read(file, format="line"))) == [EASY] * 5000
    assert not file.closed


def test_a_guess_is_a_warning():
    with pytest.warns(UserWarning, match="line 1"):
        next(ninefold.read(io.BytesIO(b"12" + b"." * 254)))


def test_a_failure_of_the_file_comes_through(tmp_path):
    class Failing:
        def read(self, size):
            raise ConnectionResetError

    with pytest.raises(ConnectionResetError):
        next(ninefold.read(Failing()))
    with pytest.raises(FileNotFoundError):
        ninefold.read(tmp_path / "missing")
    with pytest.raises(TypeError, match="binary mode"):
        next(ninefold.read(io.StringIO(EASY)))
    with pytest.raises(ValueError, match="no puzzle"):
        next(ninefold.read(io.BytesIO(b"# Only a comment\n")))


@pytest.mark.parametrize(
    ("wishes", "options"),
    [
        ({}, ""),
        ({"box": (3, 2), "minimal": True}, "--box 3x2 --minimal"),
        ({"difficulty": (2, 3), "givens": (24, 32)}, "--difficulty 2.0-3.0 --givens 24-32"),
        ({"difficulty": 2.3}, "--difficulty 2.3"),
        ({"technique": "x-wing", "symmetry": "none"}, "--technique x-wing --symmetry none"),
    ],
)
def test_a_seed_gives_the_puzzles_of_the_command(wishes, options):
    command = [sys.executable, "-m", "ninefold", "generate", "--count=3", "--seed=5"]
    printed = subprocess.check_output(command + options.split(), text=True)
    puzzles = ninefold.generate_many(3, seed=5, **wishes)
    assert [puzzle.givens for puzzle in puzzles] == [
        ninefold.Puzzle(line).givens for line in printed.split()
    ]
    assert ninefold.generate(seed=5, threads=1, **wishes) == puzzles[0]


def test_without_a_seed_puzzles_differ():
    assert ninefold.generate() != ninefold.generate()


def test_a_timeout_keeps_what_was_generated():
    with pytest.raises(TimeoutError) as error:
        ninefold.generate_many(10**12, size=4, seed=1, threads=1, timeout=0.3)
    assert pickle.loads(pickle.dumps(error.value)).puzzles[0] == ninefold.generate(size=4, seed=1)


@pytest.mark.parametrize(
    ("wishes", "message"),
    [
        ({"size": 7}, "cannot be divided"),
        ({"difficulty": "gentle"}, "easy, medium"),
        ({"difficulty": (3, 2)}, "rising"),
        ({"givens": 16}, "17"),
        ({"seed": -1}, "seed"),
    ],
)
def test_a_bad_wish_is_refused(wishes, message):
    with pytest.raises(ValueError, match=message):
        ninefold.generate(**wishes)


def test_a_rating_stops_at_a_ceiling_with_a_lower_bound():
    rated = ninefold.rate(ninefold.generate(difficulty="extreme", seed=1), up_to=3)
    assert rated.rating > 3
    assert rated.lower_bound
    assert rated.complete
