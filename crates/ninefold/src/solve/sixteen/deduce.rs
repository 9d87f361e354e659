//! Singles, locked candidates and hidden pairs, for all boxes at once.
//!
//! A *quad* is the four cells that a box shares with a row or a column. In a band, a digit takes one
//! quad of each row and each box, so a quad keeps the digit only if it lies on such a permutation.
//! That one rule covers row elimination, pointing and claiming. Stacks are the same.

use super::board::{Board, Census};
use crate::vector::{Square, each};

pub(super) struct Contradiction;

/// Applies the rules until none changes anything. Adds the number of passes to `passes`.
#[inline(always)]
pub(super) fn deduce<S: Square>(
    board: &mut Board<S>,
    passes: &mut u64,
) -> Result<(), Contradiction> {
    loop {
        *passes += 1;
        if !sweep(board)? {
            // These cost two sweeps, and still cut the search of hard puzzles by a third or more.
            *passes += 2;
            if !keep_hidden_pairs(board) {
                return Ok(());
            }
        }
    }
}

/// For each box, the digits of each of its four rows, and of each of its columns.
struct Quads<S> {
    rows: [S; 4],
    columns: [S; 4],
}

impl<S: Square> Quads<S> {
    #[inline(always)]
    fn of(cells: &Board<S>) -> Self {
        Self {
            rows: each!(4, row => union(each!(4, column => cells[4 * row + column]))),
            columns: each!(4, column => union(each!(4, row => cells[4 * row + column]))),
        }
    }

    /// The digits that are in more than one row or column of their box.
    #[inline(always)]
    fn scattered(&self) -> S {
        at_least_two(self.rows) | at_least_two(self.columns)
    }
}

#[inline(always)]
fn union<S: Square>([a, b, c, d]: [S; 4]) -> S {
    a | b | c | d
}

#[inline(always)]
fn at_least_two<S: Square>([a, b, c, d]: [S; 4]) -> S {
    a & b | c & d | (a | b) & (c | d)
}

/// `candidates`, cut down to those in `needed` if it has any.
#[inline(always)]
fn prefer<S: Square>(candidates: S, needed: S) -> S {
    candidates & (needed | (candidates & needed).is_zero())
}

/// One pass of singles and locked candidates. Tells whether it changed anything.
#[inline(always)]
fn sweep<S: Square>(board: &mut Board<S>) -> Result<bool, Contradiction> {
    let solved =
        Quads::of(&each!(16, place => board[place] & board[place].without_lowest().is_zero()));
    let (all, unplaced) = (Quads::of(board), !union(solved.rows));
    let rows = each!(4, i => all.rows[i] & (solved.rows[i] | unplaced));
    let columns = each!(4, i => all.columns[i] & (solved.columns[i] | unplaced));
    let allowed = Quads {
        rows: on_permutations(rows, each!(4, i => rotations!(rows[i], rotate_left))),
        columns: on_permutations(columns, each!(4, i => rotations!(columns[i], rotate_up))),
    };
    let lone = !allowed.scattered();

    let (mut broken, mut changed) = (solved.scattered() | !union(allowed.rows), S::splat(0));
    each!(16, place => {
        let left = board[place] & allowed.rows[place / 4] & allowed.columns[place % 4];
        broken = broken | left.is_zero() | (left & lone).without_lowest();
        let left = prefer(left, lone);
        changed = changed | left ^ board[place];
        board[place] = left;
    });
    if broken.any() { Err(Contradiction) } else { Ok(changed.any()) }
}

/// What the other three boxes of each band or stack hold.
macro_rules! rotations {
    ($square:expr, $rotate:ident) => {{
        let next = $square.$rotate();
        [next, next.$rotate(), next.$rotate().$rotate()]
    }};
}
use rotations;

/// Keeps a digit in a line of a box if the `others` can share out the other three lines.
#[inline(always)]
fn on_permutations<S: Square>(own: [S; 4], others: [[S; 3]; 4]) -> [S; 4] {
    each!(4, line => {
        let rest = each!(3, i => others[(line + 1 + i) % 4]);
        let [a, b, c] = each!(3, i => {
            let (one, other) = (rest[(i + 1) % 3], rest[(i + 2) % 3]);
            rest[i][0] & (one[1] & other[2] | one[2] & other[1])
        });
        own[line] & (a | b | c)
    })
}

/// Where two digits have only the same two places in a box, clears those of other digits. Tells
/// whether that changed anything.
#[inline(always)]
fn keep_hidden_pairs<S: Square>(board: &mut Board<S>) -> bool {
    let twice = Census::of(board).exactly_two();
    let mut paired = S::splat(0);
    // Going round the box up to half way meets every pair of places.
    for first in 0..16 {
        let own = board[first] & twice;
        each!(8, step => {
            let shared = own & board[(first + step + 1) % 16];
            paired = paired | shared & !shared.without_lowest().is_zero();
        });
    }
    let mut changed = S::splat(0);
    for candidates in board {
        let left = prefer(*candidates, paired);
        changed = changed | left ^ *candidates;
        *candidates = left;
    }
    changed.any()
}
