//! The solver settles doubtful cells: the likeliest reading with one solution wins.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::time::Duration;

use ninefold::{Puzzle, Shape, Solver};

use super::SURE;
use super::odds::Odds;

/// A reading is tried only if the likeliest is at most this many times as likely.
const LONGEST_ODDS: f32 = 1000.0;
const MOST_CHANGES: usize = 4;
/// A misread 16×16 can be hard. After one such search no more readings are tried.
const PATIENCE: Duration = Duration::from_millis(200);

pub struct Judge {
    solver: Solver,
    has_given_up: bool,
}

/// Another digit for a doubtful cell.
struct Change {
    cell: usize,
    digit: u8,
    /// By how much it makes a reading less likely. Costs add up.
    cost: u32,
}

fn cost(times_less_likely: f32) -> u32 {
    (100.0 * times_less_likely.ln()) as u32
}

fn most_readings(shape: Shape) -> usize {
    if shape.side() > 9 { 20 } else { 400 }
}

impl Judge {
    pub fn new() -> Self {
        Self { solver: Solver::new().time_limit(PATIENCE), has_given_up: false }
    }

    /// Changes `givens` if only that gives them one solution. Returns how many they have, up to 2.
    pub fn settle(
        &mut self,
        shape: Shape,
        givens: &mut Vec<u8>,
        odds: &[Odds],
        is_locked: &dyn Fn(usize) -> bool,
    ) -> Option<u64> {
        let as_seen = self.solutions(shape, givens)?;
        if as_seen == 1 {
            return Some(1);
        }
        let mut changes = Vec::new();
        for (cell, odds) in odds.iter().enumerate().filter(|&(cell, _)| !is_locked(cell)) {
            let best = odds.of(givens[cell]);
            let others = odds.digits().filter(|&digit| best < SURE && digit != givens[cell]);
            let likely = others.filter(|&digit| odds.of(digit) * LONGEST_ODDS > best);
            changes.extend(likely.map(|digit| Change {
                cell,
                digit,
                cost: cost(best / odds.of(digit)),
            }));
        }
        for chosen in cheapest_first(&changes).take(most_readings(shape)) {
            let mut reading = givens.clone();
            chosen.iter().for_each(|&at| reading[changes[at].cell] = changes[at].digit);
            if self.solutions(shape, &reading) == Some(1) {
                *givens = reading;
                return Some(1);
            }
        }
        Some(as_seen)
    }

    /// The entries that are rather highlighted givens, where `givens` have several solutions. That is
    /// the one whose only solution most entries agree with, or else all if they leave one solution.
    pub fn missing_givens(&mut self, shape: Shape, givens: &[u8], entries: &[u8]) -> Vec<usize> {
        let all = Vec::from_iter((0..entries.len()).filter(|&cell| entries[cell] != 0));
        let with = |cells: &[usize]| {
            let mut more = givens.to_vec();
            cells.iter().for_each(|&cell| more[cell] = entries[cell]);
            more
        };
        let mut choices = Vec::new();
        for &cell in all.iter().take(most_readings(shape)) {
            let more = with(&[cell]);
            if self.solutions(shape, &more) == Some(1)
                && let Ok(puzzle) = Puzzle::new(shape, &more)
                && let Ok(Some(solution)) = self.solver.solve(&puzzle)
            {
                let agreeing =
                    all.iter().filter(|&&at| solution.digits()[at] == entries[at]).count();
                choices.push((agreeing, cell, solution));
            }
        }
        match choices.iter().max_by_key(|choice| choice.0) {
            // The wrong one of two would blame the player for a given.
            Some(best) if choices.iter().any(|it| it.0 == best.0 && it.2 != best.2) => Vec::new(),
            Some(best) => vec![best.1],
            None if self.solutions(shape, &with(&all)) == Some(1) => all,
            None => Vec::new(),
        }
    }

    fn solutions(&mut self, shape: Shape, givens: &[u8]) -> Option<u64> {
        if self.has_given_up {
            return None;
        }
        let count = self.solver.count(&Puzzle::new(shape, givens).ok()?, 2).ok();
        self.has_given_up = count.is_none();
        count
    }
}

/// The sets of changes that are likely enough, as places in `changes`, which is in order of cells.
fn cheapest_first(changes: &[Change]) -> impl Iterator<Item = Vec<usize>> {
    let mut waiting = BinaryHeap::from([(Reverse(0), Vec::<usize>::new())]);
    let sets = std::iter::from_fn(move || {
        let (Reverse(so_far), chosen) = waiting.pop()?;
        for (at, change) in changes.iter().enumerate().filter(|_| chosen.len() < MOST_CHANGES) {
            let is_later = chosen.last().is_none_or(|&last| changes[last].cell < change.cell);
            if is_later && so_far + change.cost <= cost(LONGEST_ODDS) {
                waiting.push((Reverse(so_far + change.cost), [&chosen[..], &[at]].concat()));
            }
        }
        Some(chosen)
    });
    sets.skip(1)
}
