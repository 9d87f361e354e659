//! The public set of variant puzzles.

use super::*;
use crate::testing::public_set;
use crate::{Solver, Verdict};

/// The verdict and the solution, as the set's index has them.
fn answer(puzzle: &Puzzle) -> [String; 2] {
    let comma = if puzzle.shape().side() > 9 { "," } else { "" };
    match Solver::new().check(puzzle).unwrap() {
        Verdict::Unique(grid) => {
            ["unique".into(), Vec::from_iter(grid.digits().iter().map(u8::to_string)).join(comma)]
        }
        Verdict::Multiple(..) => ["multiple".into(), "-".into()],
        Verdict::Unsolvable => ["unsolvable".into(), "-".into()],
    }
}

/// The columns of each row of the index, with its puzzle.
fn each_puzzle(mut check: impl FnMut(&[&str], Puzzle)) {
    for row in public_set("variants/index.tsv").lines().skip(1) {
        let columns = Vec::from_iter(row.split('\t'));
        let text = public_set(&format!("variants/{}", columns[0]));
        let puzzle: Puzzle = text.parse().unwrap_or_else(|error| panic!("{}: {error}", columns[0]));
        let notes = &read(&text)[1..];
        let has_note = columns[8] == "no" || puzzle.has_unread_rules();
        assert_eq!(notes, has_note.then_some(UNREAD).as_slice(), "{}", columns[0]);
        check(&columns, puzzle);
    }
}

#[test]
#[ignore = "needs the public sets"]
fn every_public_variant_gets_its_verdict_and_solution() {
    each_puzzle(|columns, puzzle| assert_eq!(answer(&puzzle), columns[3..5], "{}", columns[0]));
}

#[test]
#[ignore = "needs the public sets"]
fn every_public_variant_keeps_its_solution_through_the_writers() {
    each_puzzle(|columns, puzzle| {
        let digits = match columns[4] {
            "-" => return,
            list if list.contains(',') => {
                Vec::from_iter(list.split(',').map(|n| n.parse().unwrap()))
            }
            line => Vec::from_iter(line.bytes().map(|byte| byte - b'0')),
        };
        let formats = [Format::Json, Format::Fpuzzles, Format::Iss];
        let texts = formats.into_iter().filter_map(|format| written(format, &puzzle).ok());
        for puzzle in texts.map(|text| text.parse().unwrap()).chain([puzzle.clone()]) {
            let solution = crate::Grid::new(puzzle.shape(), &digits).unwrap();
            assert!(puzzle.is_solved_by(&solution), "{}", columns[0]);
        }
    });
}
