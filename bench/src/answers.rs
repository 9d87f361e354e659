//! Reads a contender's output and checks every line of it.

use std::fmt;
use std::io::BufRead;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;

use crate::board::Board;
use crate::reference::Verdict;
use crate::sets::Case;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Question {
    Solve,
    Check,
}

impl fmt::Display for Question {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Solve => "solve",
            Self::Check => "check",
        })
    }
}

/// Fails unless `output` has one right line for each case, in order, and nothing else.
pub fn verify(
    question: Question,
    cases: impl Iterator<Item = Case>,
    output: impl BufRead,
) -> Result<()> {
    let mut lines = output.lines();
    for (number, case) in (1_u64..).zip(cases) {
        let line =
            lines.next().with_context(|| format!("line {number} of the output is missing"))?;
        let line = line.with_context(|| format!("cannot read line {number} of the output"))?;
        verify_line(question, &case, &line)
            .with_context(|| format!("line {number} answers {} with {line:?}", case.puzzle))?;
    }
    ensure!(lines.next().is_none(), "the output has more lines than there are puzzles");
    Ok(())
}

fn verify_line(question: Question, case: &Case, line: &str) -> Result<()> {
    let fields: Vec<&str> =
        line.split([' ', '\t', ',', ':', ';']).filter(|field| !field.is_empty()).collect();
    let answer = match fields.as_slice() {
        [] => bail!("the line is empty"),
        [echo, rest @ ..] if !rest.is_empty() && Board::parse(echo) == Some(case.puzzle) => rest,
        all => all,
    };
    match question {
        Question::Solve => verify_solution(case, answer[answer.len() - 1]),
        Question::Check => verify_verdict(case, answer[0], &answer[1..]),
    }
}

fn verify_solution(case: &Case, answer: &str) -> Result<()> {
    let board = Board::parse(answer);
    if case.verdict == Verdict::Unsolvable {
        let admits_it = matches!(answer, "unsolvable" | "0") || board == Some(case.puzzle);
        ensure!(admits_it, "the puzzle has no solution");
    } else {
        ensure!(board.is_some_and(|board| board.solves(&case.puzzle)), "that is not a solution");
    }
    Ok(())
}

fn verify_verdict(case: &Case, answer: &str, rest: &[&str]) -> Result<()> {
    let verdict = read_verdict(&case.puzzle, answer).context("that is not a verdict")?;
    ensure!(verdict == case.verdict, "the verdict is {:?}", case.verdict);
    let mut grids = rest.iter().filter_map(|field| Board::parse(field)).filter(Board::is_full);
    ensure!(
        grids.all(|grid| grid.solves(&case.puzzle)),
        "the grid after the verdict is not a solution"
    );
    Ok(())
}

fn read_verdict(puzzle: &Board, answer: &str) -> Option<Verdict> {
    match answer.as_bytes() {
        b"unsolvable" => Some(Verdict::Unsolvable),
        b"unique" => Some(Verdict::Unique),
        b"multiple" => Some(Verdict::Multiple),
        [count @ b'0'..=b'2', rest @ ..] if *rest == puzzle.0[1..] => {
            Some(Verdict::from_count(usize::from(count - b'0')))
        }
        _ => answer.parse().ok().map(Verdict::from_count),
    }
}

#[cfg(test)]
mod tests {
    use super::Question::{Check, Solve};
    use super::*;

    const PUZZLE: &str =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    const SOLUTION: &str =
        "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
    const EMPTY: &str =
        ".................................................................................";
    const CLASH: &str =
        "...............................................................................99";

    fn accepts(question: Question, puzzle: &str, output: &str) -> bool {
        let case = Case::new(Board::parse(puzzle).unwrap());
        verify(question, [case].into_iter(), output.as_bytes()).is_ok()
    }

    #[test]
    fn every_documented_form_is_understood() {
        for before in [String::new(), format!("{PUZZLE},"), format!("{PUZZLE}:1:")] {
            assert!(accepts(Solve, PUZZLE, &format!("{before}{SOLUTION}\r\n")));
        }
        for output in
            ["unsolvable", "0", CLASH, &format!("{CLASH},{CLASH}"), &format!("{CLASH}:0:")]
        {
            assert!(accepts(Solve, CLASH, output), "{output}");
        }
        let marked = format!("1{}", &PUZZLE[1..]);
        for output in [
            "unique",
            "1",
            &marked,
            &format!("unique {SOLUTION}"),
            &format!("{PUZZLE}:1:{SOLUTION}"),
        ] {
            assert!(accepts(Check, PUZZLE, output), "{output}");
        }
        assert!(accepts(Check, EMPTY, "multiple") && accepts(Check, EMPTY, "10000"));
        assert!(accepts(Check, CLASH, "unsolvable") && accepts(Check, CLASH, "0"));
    }

    #[test]
    fn any_one_wrong_cell_is_caught() {
        for cell in 0..81 {
            for symbol in ".0123456789x".chars() {
                let output = format!("{}{symbol}{}", &SOLUTION[..cell], &SOLUTION[cell + 1..]);
                assert_eq!(accepts(Solve, PUZZLE, &output), output == SOLUTION, "{output}");
            }
        }
    }

    #[test]
    fn each_rule_is_enforced_by_itself() {
        let swapped = |a, b| {
            let mut board = Board::parse(SOLUTION).unwrap();
            board.0.swap(a, b);
            board.to_string()
        };
        let latin =
            "123456789234567891345678912456789123567891234678912345789123456891234567912345678";
        assert!(accepts(Solve, EMPTY, SOLUTION));
        assert!(!accepts(Solve, EMPTY, &swapped(0, 1)), "columns");
        assert!(!accepts(Solve, EMPTY, &swapped(0, 9)), "rows");
        assert!(!accepts(Solve, EMPTY, latin), "boxes");
        assert!(!accepts(Solve, &format!("1{}", &EMPTY[1..]), SOLUTION), "givens");
    }

    #[test]
    fn wrong_verdicts_are_caught() {
        let (marked, other_puzzle) = (format!("2{}", &PUZZLE[1..]), format!("1{}", &EMPTY[1..]));
        let bad_grid = format!("unique {}", "5".repeat(81));
        for output in [
            "multiple",
            "unsolvable",
            "timeout",
            "0",
            "2",
            &marked,
            &other_puzzle,
            &bad_grid,
            SOLUTION,
        ] {
            assert!(!accepts(Check, PUZZLE, output), "{output}");
        }
        assert!(!accepts(Solve, PUZZLE, "unsolvable") && !accepts(Solve, PUZZLE, PUZZLE));
        assert!(!accepts(Solve, CLASH, SOLUTION) && !accepts(Solve, CLASH, "invalid"));
    }

    #[test]
    fn missing_and_extra_lines_are_caught() {
        for output in ["", "\n", "unique\nunique\n"] {
            assert!(!accepts(Check, PUZZLE, output), "{output:?}");
        }
    }
}
