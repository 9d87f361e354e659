//! Guessing and undoing, without a copy of the board.
//!
//! A lane's depth is the number of its guesses that still have digits to try. Every digit of every
//! box carries the depth at which it was placed, or the current one if it is not placed yet. An
//! undo frees all that carry the current depth, and the next sweep rebuilds the eliminations from
//! the digits that stay.

use super::board::{Board, Places, boxed};
use super::choose::Choice;
use super::number::Number;
use super::set;
use crate::grid::ClassicDigits;
use crate::vector::logic::remove_except;
use crate::vector::{Vector, each};

const DEPTH_BITS: usize = 4;
/// Proper puzzles all but never go deeper. A lane that would is handed back, or split.
const MAX_DEPTH: usize = (1 << DEPTH_BITS) - 1;

type Depth<V> = Number<V, DEPTH_BITS>;

pub(super) struct Trail<V> {
    depth: Depth<V>,
    /// By box and digit.
    placed_at: Box<[[Depth<V>; 9]; 9]>,
    /// Entry `n` is the cell of the guess that led to depth `n + 1`, with the digits it has left.
    untried: Box<[Choice<V>; MAX_DEPTH]>,
}

impl<V: Vector> Trail<V> {
    pub fn new() -> Self {
        Self {
            depth: Depth::ZERO,
            placed_at: boxed([Depth::ZERO; 9]),
            untried: boxed(Choice::NONE),
        }
    }

    /// Makes `lanes` start afresh.
    #[inline(always)]
    pub fn clear(&mut self, lanes: V) {
        self.depth.clear(lanes);
        for depth in self.placed_at.as_flattened_mut() {
            depth.clear(lanes);
        }
    }

    /// Those of `lanes` that have nothing to undo.
    #[inline(always)]
    pub fn at_root(&self, lanes: V) -> V {
        self.depth.is(0, lanes)
    }

    /// Those of `lanes` that have no room for another guess.
    #[inline(always)]
    pub fn at_limit(&self, lanes: V) -> V {
        self.depth.is(MAX_DEPTH, lanes)
    }

    /// Adds what `lane` has yet to search, as boards of givens, the deepest last.
    pub fn add_pieces(&self, board: &Board<V>, lane: usize, pieces: &mut Vec<ClassicDigits>) {
        let which = |[_, second, third]: &[V; 3]| {
            usize::from(set::contains(second, lane)) + 2 * usize::from(set::contains(third, lane))
        };
        let (mut position, mut placed_at) = ([0; 81], [0; 81]);
        for (index, state) in board.iter().enumerate() {
            for (digit, places) in state.digits.iter().enumerate() {
                if set::contains(&places.placed, lane) {
                    let cell =
                        cell_at(index / 3, index % 3, which(&places.rows), which(&places.columns));
                    position[cell] = digit as u8 + 1;
                    placed_at[cell] = self.placed_at[index][digit].in_lane(lane) as u8;
                }
            }
        }
        for (depth, guess) in (0..).zip(&self.untried[..self.depth.in_lane(lane)]) {
            let [band, stack, row, column] =
                [&guess.bands, &guess.stacks, &guess.rows, &guess.columns].map(which);
            let mut piece: ClassicDigits =
                std::array::from_fn(
                    |cell| if placed_at[cell] <= depth { position[cell] } else { 0 },
                );
            for digit in (0..9).filter(|&digit| set::contains(&guess.digits[digit], lane)) {
                piece[cell_at(band, stack, row, column)] = digit as u8 + 1;
                pieces.push(piece);
            }
        }
        pieces.push(position);
    }

    /// The `guess` lanes try the first digit of `choice`. The `undo` lanes take back their newest
    /// guess and try its next digit.
    #[inline(always)]
    pub fn branch(&mut self, board: &mut Board<V>, mut choice: Choice<V>, guess: V, undo: V) {
        self.depth.increment(guess);
        for (depth, untried) in (1..).zip(self.untried.iter()) {
            let here = self.depth.is(depth, undo);
            if here.any() {
                choice.copy(here, untried);
            }
        }

        let (mut later, mut seen, mut more) = (choice, V::ZERO, V::ZERO);
        for digit in 0..9 {
            let candidate = choice.digits[digit] & (guess | undo);
            (choice.digits[digit], later.digits[digit]) = (candidate & !seen, candidate & seen);
            (seen, more) = (seen | candidate, more | later.digits[digit]);
        }
        for (depth, untried) in (1..).zip(self.untried.iter_mut()) {
            let here = self.depth.is(depth, more);
            if here.any() {
                untried.copy(here, &later);
            }
        }

        // A cell's last digit is no guess any more: it belongs to the depth above.
        let undone = self.depth;
        self.depth.decrement((guess | undo) & !more);
        self.rewrite(board, undo, &undone, &choice);
    }

    /// Frees what the `undo` lanes placed at depth `undone`, and places the digit of `choice`.
    #[inline(always)]
    fn rewrite(&mut self, board: &mut Board<V>, undo: V, undone: &Depth<V>, choice: &Choice<V>) {
        let depth = self.depth;
        for (index, (state, placed_at)) in
            board.iter_mut().zip(self.placed_at.iter_mut()).enumerate()
        {
            let in_box = choice.in_box(index);
            let mut open = [!V::ZERO; 9];
            for ((places, placed_at), &digit) in
                state.digits.iter_mut().zip(placed_at).zip(&choice.digits)
            {
                let freed = placed_at.equals(undone, undo);
                let (stays, tried) = (places.placed & !freed, in_box & digit);
                placed_at.copy(!stays, &depth);
                *places = Places {
                    rows: each!(3, i => remove_except(places.rows[i] | freed, tried, choice.rows[i])),
                    columns: each!(3, i => remove_except(places.columns[i] | freed, tried, choice.columns[i])),
                    placed: stays | tried,
                };
                open = places.closing(places.placed, &open);
            }
            state.open = open;
        }
    }
}

/// The place in reading order of the cell with this row and column within its box.
fn cell_at(band: usize, stack: usize, row: usize, column: usize) -> usize {
    9 * (3 * band + row) + 3 * stack + column
}
