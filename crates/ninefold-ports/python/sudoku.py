"""A Sudoku solver for grids from 4x4 to 25x25: one recursive search, three ways to choose.

python3 sudoku.py PUZZLE [backtrack|fewest|singles]
python3 sudoku.py --serve
"""

from __future__ import annotations

import math
import re
import sys
import time
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

MIN_SIDE = 4
MAX_SIDE = 25

Digits = int
"""A set of digits: bit 0 stands for digit 1."""


class Algorithm(Enum):
    BACKTRACK = "backtrack"
    FEWEST = "fewest"
    SINGLES = "singles"


@dataclass(frozen=True)
class Grid:
    """The cells are in reading order. Digits count from 1, and 0 is a blank."""

    box_rows: int
    box_columns: int
    cells: list[int]


class Move(NamedTuple):
    """A cell, and the digits to try in it."""

    cell: int
    digits: Digits


class Outcome(NamedTuple):
    """The solution if there is one, and the number of digits tried."""

    solution: Grid | None
    steps: int


# ---- The search ----


def bit(digit: int) -> Digits:
    return 1 << (digit - 1)


def count(digits: Digits) -> int:
    return bin(digits).count("1")  # int.bit_count would need Python 3.10.


class Board:
    """A grid being filled. It starts empty."""

    def __init__(self, box_rows: int, box_columns: int) -> None:
        self.side = side = box_rows * box_columns
        self.all_digits: Digits = bit(side + 1) - 1
        self.cells = [0] * (side * side)
        # The cells of all rows, then all columns, then all boxes.
        self.units: list[list[int]] = [[] for _ in range(3 * side)]
        # For each cell, its row, column and box.
        self.units_of: list[tuple[int, int, int]] = []
        # For each unit, the digits that it holds.
        self.used: list[Digits] = [0] * (3 * side)
        self.steps = 0
        for cell in range(side * side):
            row, column = divmod(cell, side)
            box = row // box_rows * box_rows + column // box_columns
            self.units_of.append((row, side + column, 2 * side + box))
            for unit in self.units_of[cell]:
                self.units[unit].append(cell)

    def candidates(self, cell: int) -> Digits:
        row, column, box = self.units_of[cell]
        return self.all_digits & ~(self.used[row] | self.used[column] | self.used[box])

    def place(self, cell: int, digit: int) -> None:
        self.cells[cell] = digit
        for unit in self.units_of[cell]:
            self.used[unit] |= bit(digit)

    def unplace(self, cell: int, digit: int) -> None:
        self.cells[cell] = 0
        for unit in self.units_of[cell]:
            self.used[unit] &= ~bit(digit)

    def place_givens(self, givens: list[int]) -> bool:
        """Return False if two givens clash."""
        for cell, given in enumerate(givens):
            if given:
                if not self.candidates(cell) & bit(given):
                    return False
                self.place(cell, given)
        return True

    def first_empty(self) -> Move | None:
        if 0 not in self.cells:
            return None
        cell = self.cells.index(0)
        return Move(cell, self.candidates(cell))

    def fewest_candidates(self) -> Move | None:
        empty = [cell for cell, digit in enumerate(self.cells) if not digit]
        if not empty:
            return None
        best = min(empty, key=lambda cell: count(self.candidates(cell)))
        return Move(best, self.candidates(best))

    def hidden_single(self) -> Move | None:
        """Find a digit with one place left in a unit. One with none gives a move without digits."""
        for unit, cells in enumerate(self.units):
            empty = [cell for cell in cells if not self.cells[cell]]
            once = twice = 0
            for digits in map(self.candidates, empty):
                twice |= once & digits
                once |= digits
            if self.used[unit] | once != self.all_digits:
                return Move(cells[0], 0)
            if lone := once & ~twice:
                lowest = lone & -lone
                return next(Move(cell, lowest) for cell in empty if self.candidates(cell) & lowest)
        return None

    def choose(self, algorithm: Algorithm) -> Move | None:
        """Return None if the board is full."""
        if algorithm is Algorithm.BACKTRACK:
            return self.first_empty()
        move = self.fewest_candidates()
        if algorithm is Algorithm.SINGLES and move and count(move.digits) > 1:
            return self.hidden_single() or move
        return move

    def search(self, algorithm: Algorithm) -> bool:
        """Fill the board and return True, or leave its cells as they were and return False."""
        move = self.choose(algorithm)
        if move is None:
            return True
        for digit in range(1, self.side + 1):
            if move.digits & bit(digit):
                self.place(move.cell, digit)
                self.steps += 1
                if self.search(algorithm):
                    return True
                self.unplace(move.cell, digit)
        return False


def solve(puzzle: Grid, algorithm: Algorithm = Algorithm.SINGLES) -> Outcome:
    board = Board(puzzle.box_rows, puzzle.box_columns)
    solved = board.place_givens(puzzle.cells) and board.search(algorithm)
    return Outcome(replace(puzzle, cells=board.cells) if solved else None, board.steps)


# ---- Puzzles as text ----


def symbols_for(side: int) -> str:
    special = {16: "0123456789ABCDEF", 25: "ABCDEFGHIJKLMNOPQRSTUVWXY"}
    return special.get(side, "123456789ABCDEFGHIJKLMNO"[:side])


def box_rows_for(side: int) -> int:
    """Return the height of the usual boxes, as square as possible and else wide, or 0 for none."""
    return max((rows for rows in range(2, math.isqrt(side) + 1) if side % rows == 0), default=0)


def parse_puzzle(text: str) -> Grid:
    """Read a character for each cell, or raise ValueError."""
    if stray := re.search("[^ -~]", text):
        raise ValueError(f"character {stray.start() + 1} is not printable ASCII")
    side = math.isqrt(len(text))
    box_rows = box_rows_for(side)
    if side * side != len(text) or side > MAX_SIDE or not box_rows:
        raise ValueError(f"{len(text)} cells make no grid with boxes from 4x4 to 25x25")
    symbols = symbols_for(side)
    cells = [symbols.find(symbol) + 1 for symbol in text.upper()]
    for cell, symbol in enumerate(text):
        if not cells[cell] and symbol not in ".0":
            row, column = divmod(cell, side)
            raise ValueError(f"r{row + 1}c{column + 1}: '{symbol}' is not one of {symbols} or '.'")
    return Grid(box_rows, side // box_rows, cells)


def format_solution(grid: Grid) -> str:
    symbols = symbols_for(grid.box_rows * grid.box_columns)
    return "".join(symbols[digit - 1] for digit in grid.cells)


def sudoku_solve(board: list[list[str]]) -> bool:
    """The interview call: fill the board and return True, or leave it unchanged and return False.

    A malformed board raises ValueError.
    """
    side = len(board)
    for number, row in enumerate(board, start=1):
        if len(row) != side or not all(isinstance(it, str) and len(it) == 1 for it in row):
            raise ValueError(f"row {number} must have {side} cells of one character")
    solution = solve(parse_puzzle("".join(map("".join, board)))).solution
    if solution is None:
        return False
    text = format_solution(solution)
    for index, row in enumerate(board):
        row[:] = text[index * side : (index + 1) * side]
    return True


# ---- The program ----

USAGE = "usage: sudoku.py PUZZLE [backtrack|fewest|singles], or sudoku.py --serve"
BAD_ALGORITHM = "the algorithm must be backtrack, fewest or singles"
BAD_REQUEST = "expected ALGORITHM BOX_ROWS BOX_COLUMNS and a digit for each cell"


def parse_algorithm(name: str) -> Algorithm:
    try:
        return Algorithm(name)
    except ValueError:
        raise ValueError(BAD_ALGORITHM) from None


def parse_number(word: str) -> int:
    if not re.fullmatch("[0-9]{1,2}", word):
        raise ValueError(BAD_REQUEST)
    return int(word)


def parse_request(line: str) -> tuple[Algorithm, Grid]:
    name, *words = line.split() or [""]
    algorithm = parse_algorithm(name)
    if len(words) < 2:
        raise ValueError(BAD_REQUEST)
    box_rows, box_columns, *cells = map(parse_number, words)
    side = box_rows * box_columns
    if not MIN_SIDE <= side <= MAX_SIDE or len(cells) != side * side or max(cells) > side:
        raise ValueError(BAD_REQUEST)
    return algorithm, Grid(box_rows, box_columns, cells)


def answer(line: str) -> str:
    """Say `solved STEPS MICROSECONDS CELL...`, `unsolvable STEPS MICROSECONDS` or `error ...`."""
    try:
        algorithm, puzzle = parse_request(line)
    except ValueError as error:
        return f"error {error}"
    start = time.perf_counter_ns()
    solution, steps = solve(puzzle, algorithm)
    microseconds = (time.perf_counter_ns() - start) // 1000
    if solution is None:
        return f"unsolvable {steps} {microseconds}"
    return f"solved {steps} {microseconds} {' '.join(map(str, solution.cells))}"


def serve() -> None:
    """Answer each line `ALGORITHM BOX_ROWS BOX_COLUMNS CELL...` until the input ends."""
    print("ready", flush=True)
    for line in sys.stdin.buffer:
        print(answer(line.decode("ascii", errors="replace")), flush=True)


def main(arguments: list[str]) -> int:
    """Return 0 if the puzzle is solved, 1 if it is unsolvable, and 2 if it is malformed."""
    if arguments == ["--serve"]:
        serve()
        return 0
    if len(arguments) not in (1, 2) or arguments[0].startswith("-"):
        print(USAGE, file=sys.stderr)
        return 2
    try:
        algorithm = parse_algorithm(arguments[1]) if len(arguments) == 2 else Algorithm.SINGLES
        puzzle = parse_puzzle(arguments[0])
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    solution = solve(puzzle, algorithm).solution
    print(format_solution(solution) if solution else "unsolvable")
    return 0 if solution else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
