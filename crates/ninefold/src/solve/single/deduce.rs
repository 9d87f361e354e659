//! Singles and locked candidates, for all digits at once and without a branch.
//!
//! In a band, a digit takes one triad (three cells in a row and a box) of each row and each box.
//! So in the 3×3 table of its possible triads, an entry may stay only if it lies on a permutation.
//! That one rule is row elimination, box elimination, pointing and claiming. Stacks are the same.

use super::board::{ALL_CELLS, Board, Digits, digits};
use crate::vector::logic::{or3, remove_except, select, with_both};
use crate::vector::{Vector, each};

// One octal digit is one triad.
const FIRST_ROW: u32 = 0o000_000_777;
const TRIAD_STARTS: u32 = 0o111_111_111;
const ROW_STARTS: u32 = 0o001_001_001;
const ROW_ENDS: u32 = 0o400_400_400;

/// Where the deductions led.
pub(super) enum Outcome<V> {
    Contradiction,
    Solved,
    /// These cells are still open.
    Stuck(V),
}

/// Applies the rules until they solve no more cells. Adds the number of rounds to `rounds`.
#[inline(always)]
pub(super) fn deduce<V: Vector>(board: &mut Digits<V>, rounds: &mut u64) -> Outcome<V> {
    let all_cells = V::splat_group(ALL_CELLS);
    let all_words = Digits::<V>::load(&Board::FULL).nonzero_words();
    let mut solved = !board.census().two & all_cells;
    loop {
        *rounds += 1;
        *board = digits!(i => lock_in_stacks(lock_in_bands(clear_rows_of(solved, board.0[i]))));

        let lone = digits!(i => lone_in_row(board.0[i]));
        let taken = lone.union();
        *board = digits!(i => remove_except(board.0[i], taken, lone.0[i]));

        let census = board.census();
        // A cell without a digit, two digits that need one cell, or a digit twice in a row.
        let broken = or3(all_cells & !census.one, taken & census.two, solved & !taken);
        if broken.any() | (board.nonzero_words() != all_words) {
            return Outcome::Contradiction;
        }
        let now_solved = all_cells & !census.two;
        if !(now_solved ^ solved).any() {
            return if census.two.any() { Outcome::Stuck(census.two) } else { Outcome::Solved };
        }
        solved = now_solved;
    }
}

/// Where a solved cell holds the digit, takes it from the rest of that row.
#[inline(always)]
fn clear_rows_of<V: Vector>(solved: V, places: V) -> V {
    remove_except(places, occupied_rows(places & solved), solved)
}

/// The places that are the only one in their row. An empty row spoils the result for the next,
/// but is a contradiction anyway.
#[inline(always)]
fn lone_in_row<V: Vector>(places: V) -> V {
    let all_but_first = places & (places - V::splat(ROW_STARTS));
    places & !occupied_rows(all_but_first)
}

/// All cells of the rows that have one of `cells`.
#[inline(always)]
fn occupied_rows<V: Vector>(cells: V) -> V {
    let below_ends = V::splat(ROW_ENDS - ROW_STARTS);
    let ends = (((cells & below_ends) + below_ends) | cells) & V::splat(ROW_ENDS);
    (ends << 1) - (ends >> 8)
}

#[inline(always)]
fn lock_in_bands<V: Vector>(places: V) -> V {
    // Only the first bit of each triad counts from here on.
    let triads = or3(places, places >> 1, places >> 2);
    let next_box = select(V::splat(0o077_077_077), triads >> 3, triads << 6);
    let last_box = select(V::splat(0o007_007_007), triads >> 6, triads << 3);
    let diagonal = next_row(next_box) & last_row(last_box);
    let supported =
        with_both(diagonal, next_row(last_box), last_row(next_box)) & V::splat(TRIAD_STARTS);
    places & ((supported << 3) - supported)
}

/// Moves to each row of a band what the row after it holds.
#[inline(always)]
fn next_row<V: Vector>(cells: V) -> V {
    select(V::splat(0o000_777_777), cells >> 9, cells << 18)
}

/// Moves to each row of a band what the row before it holds.
#[inline(always)]
fn last_row<V: Vector>(cells: V) -> V {
    select(V::splat(FIRST_ROW), cells >> 18, cells << 9)
}

#[inline(always)]
fn lock_in_stacks<V: Vector>(places: V) -> V {
    // Only the first row counts from here on.
    let columns = or3(places, places >> 9, places >> 18);
    let next_column = select(V::splat(0o333), columns >> 1, columns << 2).rotate_three();
    let last_column = select(V::splat(0o111), columns >> 2, columns << 1).rotate_three();
    let diagonal = next_column & last_column.rotate_three();
    let supported =
        with_both(diagonal, last_column, next_column.rotate_three()) & V::splat(FIRST_ROW);
    places & or3(supported, supported << 9, supported << 18)
}
