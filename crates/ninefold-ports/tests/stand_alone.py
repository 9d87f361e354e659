"""What each of the five programs must do by itself: python3 stand_alone.py COMMAND..."""

import re
import subprocess
import sys
import unittest

COMMAND = sys.argv[1:]
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
SOLVED = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"


def run(*arguments, requests=""):
    done = subprocess.run(
        [*COMMAND, *arguments],
        input=requests,
        capture_output=True,
        text=True,
        timeout=60,
        check=False,
    )
    return done.returncode, done.stdout, done.stderr


def full_grid(symbols, box_rows):
    side = len(symbols)
    return "".join(
        symbols[(row % box_rows * (side // box_rows) + row // box_rows + column) % side]
        for row in range(side)
        for column in range(side)
    )


class StandAloneTest(unittest.TestCase):
    def test_every_algorithm_solves(self):
        for algorithm in ("backtrack", "fewest", "singles"):
            self.assertEqual(run(HARD.replace(".", "0"), algorithm), (0, SOLVED + "\n", ""))

    def test_sizes_have_their_symbols_and_wide_boxes_in_either_case(self):
        for symbols, box_rows, blank in (
            ("123456", 2, "."),
            ("123456789ABC", 3, "0"),
            ("0123456789ABCDEF", 4, "."),
            ("ABCDEFGHIJKLMNOPQRSTUVWXY", 5, "0"),
        ):
            grid, side = full_grid(symbols, box_rows), len(symbols)
            self.assertEqual(run(blank * side + grid[side:].lower()), (0, grid + "\n", ""))

    def test_a_clash_is_unsolvable(self):
        self.assertEqual(run("11" + "." * 14), (1, "unsolvable\n", ""))

    def test_errors_name_the_place_and_the_cause(self):
        for arguments, message in (
            (["......5........."], "r2c3: '5' is not one of 1234 or '.'"),
            (["..\x1b"], "character 3 is not printable ASCII"),
            ([""], "0 cells make no grid with boxes from 4x4 to 25x25"),
            (["." * 25], "25 cells make no grid with boxes from 4x4 to 25x25"),
            (["." * 676], "676 cells make no grid with boxes from 4x4 to 25x25"),
            ([HARD, "guess"], "the algorithm must be backtrack, fewest or singles"),
        ):
            self.assertEqual(run(*arguments), (2, "", f"error: {message}\n"))

    def test_no_arguments_show_the_usage(self):
        status, output, error = run()
        self.assertEqual((status, output, error[:6]), (2, "", "usage:"))

    def test_the_protocol_counts_failed_steps_and_survives_bad_requests(self):
        dead_end = " 1 2 0 0 0 0 0 0 0 0 0 3 0 0 0 4"
        bad = ["", "guess", "singles", "singles 2 2 1", "singles 2 2" + " 5" * 16]
        bad += ["singles 0 0", "singles 2 2" + " -1" * 16, "singles 5 5" + " 0" * 5000]
        good = ["backtrack 2 2" + dead_end, "fewest 2 2" + dead_end, "singles 2 2" + " 0" * 16]
        status, output, error = run("--serve", requests="\n".join(bad + good) + "\n")
        self.assertEqual((status, error), (0, ""))
        expected = (
            f"ready\n(error .+\n){{{len(bad)}}}"
            "unsolvable 2 [0-9]+\nunsolvable 0 [0-9]+\n"
            "solved 16 [0-9]+ 1 2 3 4 3 4 1 2 2 1 4 3 4 3 2 1\n"
        )
        self.assertTrue(re.fullmatch(expected, output), output)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
