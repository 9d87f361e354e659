//! The sets that the benchmark makes by itself. Each function is told how many puzzles will be used.

use std::array;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::board::{BLANK, Board, UNITS};
use crate::reference::{self, Verdict};
use crate::symmetry::permuted;

/// Enough for a steady mean, and made in about a second.
const MOST_GENERATED: usize = 2000;

const FAMOUS: [&str; 6] = [
    // AI Escargot, and the puzzles of 2010 and 2012, by Arto Inkala.
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
    "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97..",
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    // Platinum Blonde, Golden Nugget and Easter Monster.
    ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...",
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
];

pub fn famous(_count: usize, _random: &mut ChaCha8Rng) -> Vec<Board> {
    FAMOUS.map(|text| Board::parse(text).expect("the famous boards have 81 cells")).to_vec()
}

/// Random puzzles with one solution, from which no given can be taken.
pub fn minimal(count: usize, random: &mut ChaCha8Rng) -> Vec<Board> {
    (0..count.min(MOST_GENERATED)).map(|_| minimise(full_grid(random), random)).collect()
}

/// Minimal puzzles in turn as they are, less a given, and with a wrong given added.
/// A contender that takes uniqueness for granted fails here.
pub fn mixed(count: usize, random: &mut ChaCha8Rng) -> Vec<Board> {
    let mut puzzles = minimal(count, random);
    for [_, multiple, unsolvable] in puzzles.as_chunks_mut().0 {
        let givens: Vec<usize> = (0..81).filter(|&cell| multiple.0[cell] != BLANK).collect();
        multiple.0[*givens.choose(random).expect("a unique puzzle has givens")] = BLANK;
        add_wrong_given(unsolvable, random);
    }
    puzzles
}

/// The boxes on the diagonal share no unit, and any filling of them can be completed.
fn full_grid(random: &mut ChaCha8Rng) -> Board {
    let mut board = Board([BLANK; 81]);
    for diagonal_box in UNITS[18..].iter().step_by(4) {
        for (&cell, digit) in diagonal_box.iter().zip(permuted(*b"123456789", random)) {
            board.0[cell] = digit;
        }
    }
    reference::solutions(&board, 1)[0]
}

fn minimise(mut board: Board, random: &mut ChaCha8Rng) -> Board {
    for cell in permuted::<_, 81>(array::from_fn(|cell| cell), random) {
        let given = std::mem::replace(&mut board.0[cell], BLANK);
        if reference::verdict(&board) != Verdict::Unique {
            board.0[cell] = given;
        }
    }
    board
}

/// The new given clashes with no other, so it takes reasoning to refute.
fn add_wrong_given(puzzle: &mut Board, random: &mut ChaCha8Rng) {
    let solution = reference::solutions(puzzle, 1)[0];
    let clashes = |cell: usize, digit: u8| {
        UNITS
            .iter()
            .filter(|unit| unit.contains(&cell))
            .flatten()
            .any(|&peer| puzzle.0[peer] == digit)
    };
    let wrong: Vec<(usize, u8)> = (0..81)
        .filter(|&cell| puzzle.0[cell] == BLANK)
        .flat_map(|cell| (b'1'..=b'9').map(move |digit| (cell, digit)))
        .filter(|&(cell, digit)| digit != solution.0[cell] && !clashes(cell, digit))
        .collect();
    let &(cell, digit) = wrong.choose(random).expect("a minimal puzzle has wrong candidates");
    puzzle.0[cell] = digit;
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn minimal_puzzles_need_every_given() {
        let puzzles = minimal(5, &mut ChaCha8Rng::seed_from_u64(1));
        assert_eq!(puzzles.len(), 5);
        for puzzle in puzzles {
            assert_eq!(reference::verdict(&puzzle), Verdict::Unique);
            for cell in (0..81).filter(|&cell| puzzle.0[cell] != BLANK) {
                let mut less = puzzle;
                less.0[cell] = BLANK;
                assert_eq!(reference::verdict(&less), Verdict::Multiple);
            }
        }
    }

    #[test]
    fn the_mixed_set_has_every_verdict() {
        let verdicts: Vec<_> =
            mixed(9, &mut ChaCha8Rng::seed_from_u64(1)).iter().map(reference::verdict).collect();
        assert_eq!(verdicts, [Verdict::Unique, Verdict::Multiple, Verdict::Unsolvable].repeat(3));
    }
}
