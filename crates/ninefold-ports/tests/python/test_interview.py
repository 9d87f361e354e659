"""The interview call, from a program that imports the solver."""

import unittest

from sudoku import sudoku_solve


def board_of(rows):
    return [list(row) for row in rows.split()]


class InterviewTest(unittest.TestCase):
    def test_fills_a_solvable_board(self):
        board = board_of("2... .... .... ...0")
        self.assertTrue(sudoku_solve(board))
        self.assertEqual(board, board_of("2134 3412 1243 4321"))

    def test_leaves_an_unsolvable_board_unchanged(self):
        board = board_of("12.. .... ...3 ...4")
        self.assertFalse(sudoku_solve(board))
        self.assertEqual(board, board_of("12.. .... ...3 ...4"))

    def test_refuses_a_ragged_board(self):
        with self.assertRaisesRegex(ValueError, "^row 2 "):
            sudoku_solve(board_of(".... ... ..... ...."))

    def test_refuses_rows_of_integers(self):
        with self.assertRaisesRegex(ValueError, "^row 1 "):
            sudoku_solve([[0] * 4] * 4)


if __name__ == "__main__":
    unittest.main()
