//! The fast search, for 9×9.
//!
//! Invariants of every [`Way`]:
//! - Its rows so far are the smallest that any equivalent has.
//! - Stacks that have been blank so far come first, and may still trade places.

use std::cell::RefCell;

use super::labels::Labels;
use super::stacks::{ORDERS, Stack};
use crate::Shape;
use crate::collection::Transform;
use crate::grid::ClassicDigits;

/// More ways than a full grid starts with. Only a grid whose digits clash all over has so many.
const CROWD: usize = 18 * 1296;

/// The nine rows, and then the nine columns, which are the rows of the transposed grid.
struct Lines {
    digits: [[u8; 9]; 18],
    /// Bit n stands for a given in the line's cell n.
    givens: [u16; 18],
}

#[derive(Clone, Copy)]
struct Way {
    /// The lines that are its rows: five bits each, and the last lowest.
    rows: u64,
    /// Bit n stands for line n, which may still become a row.
    unused: u32,
    /// For each stack from the left, its first column in the old grid, and its order.
    firsts: [u8; 3],
    stacks: [Stack; 3],
    labels: Labels,
}

/// The smallest next row that has been found, and the ways to it.
struct Front<'a> {
    least: u64,
    ways: &'a mut Vec<Way>,
}

pub fn smallest(digits: &ClassicDigits) -> Transform {
    thread_local!(static ROOM: RefCell<[Vec<Way>; 2]> = RefCell::default());
    let lines = Lines::of(digits);
    ROOM.with_borrow_mut(|[ways, next]| {
        let start = |unused| Way {
            rows: 0,
            unused,
            firsts: [0, 3, 6],
            stacks: Default::default(),
            labels: Labels::default(),
        };
        ways.clear();
        ways.extend([start(0o777), start(0o777 << 9)]);
        for place in 0..9 {
            let mut front = Front { least: u64::MAX, ways: next };
            if place == 0 {
                front.least = lines.bound_on_first_row();
                front.ways.clear();
            }
            for way in ways.iter() {
                let band = if place % 3 == 0 { !0 } else { 7 << ((way.rows & 31) / 3 * 3) };
                let mut open = way.unused & band;
                while open != 0 {
                    way.add_row(&lines, open.trailing_zeros() as usize, &mut front);
                    open &= open - 1;
                }
            }
            std::mem::swap(ways, next);
            if ways.len() > CROWD {
                thin_out(ways, &lines);
            }
        }
        ways[0].transform()
    })
}

impl Lines {
    #[inline]
    fn of(cells: &ClassicDigits) -> Self {
        let mut lines = Self { digits: [[0; 9]; 18], givens: [0; 18] };
        for row in 0..9 {
            for column in 0..9 {
                let digit = cells[row * 9 + column];
                (lines.digits[row][column], lines.digits[9 + column][row]) = (digit, digit);
                lines.givens[row] |= u16::from(digit != 0) << column;
                lines.givens[9 + column] |= u16::from(digit != 0) << row;
            }
        }
        lines
    }

    /// The first row has at least as many blanks in front as any line can be given.
    #[inline]
    fn bound_on_first_row(&self) -> u64 {
        let blanks_in_front = |&givens: &u16| {
            let mut blanks = [0, 3, 6]
                .map(|first| 3 - [0, 1, 1, 2, 1, 2, 2, 3][usize::from(givens >> first & 7)]);
            let whole = blanks.iter().filter(|&&count| count == 3).count();
            blanks.iter_mut().for_each(|count| *count %= 3);
            3 * whole + blanks[0].max(blanks[1]).max(blanks[2])
        };
        let most = self.givens.iter().map(blanks_in_front).max().unwrap_or(0);
        (1 << (4 * (9 - most))) - 1
    }
}

impl Way {
    /// Offers the line as the next row, in each order of the blank stacks that could be the least.
    #[inline(always)]
    fn add_row(&self, lines: &Lines, line: usize, front: &mut Front<'_>) {
        if !self.stacks[1].is_blank() {
            return self.add_row_between(self.firsts, lines, line, front);
        }
        let movable = if self.stacks[2].is_blank() { 3 } else { 2 };
        // Fewer givens come first. Stacks that stay blank keep their order, so that it is tried once.
        let rank = |place: u8| {
            let floor =
                Stack::default().step(lines.givens[line] >> self.firsts[usize::from(place)]).floor;
            if floor == 0 { u16::from(place) } else { floor << 2 }
        };
        let ranks = [rank(0), rank(1), if movable == 3 { rank(2) } else { u16::MAX }];
        for order in ORDERS.map(|order| order.map(usize::from)) {
            if ranks[order[0]] <= ranks[order[1]] && ranks[order[1]] <= ranks[order[2]] {
                self.add_row_between(order.map(|place| self.firsts[place]), lines, line, front);
            }
        }
    }

    /// The same with the stacks in this order, for each order of the columns that get a place.
    #[inline(always)]
    fn add_row_between(&self, firsts: [u8; 3], lines: &Lines, line: usize, front: &mut Front<'_>) {
        let steps =
            [0, 1, 2].map(|place| self.stacks[place].step(lines.givens[line] >> firsts[place]));
        if steps.iter().fold(0, |row, step| row << 12 | u64::from(step.floor)) > front.least {
            return;
        }
        // It gives up on a row at the first stack that makes it too large.
        let extend = |(row, mut labels): (u64, Labels), place: usize, stack: Stack, least: u64| {
            let digits =
                stack.order().map(|at| lines.digits[line][usize::from(firsts[place] + at)]);
            let row = row << 12 | labels.line(digits);
            (row <= least >> (24 - 12 * place)).then_some((row, labels))
        };
        for &left in steps[0].stacks() {
            let Some(so_far) = extend((0, self.labels), 0, left, front.least) else { continue };
            for &middle in steps[1].stacks() {
                let Some(so_far) = extend(so_far, 1, middle, front.least) else { continue };
                for &right in steps[2].stacks() {
                    let Some((row, labels)) = extend(so_far, 2, right, front.least) else {
                        continue;
                    };
                    if row < front.least {
                        front.least = row;
                        front.ways.clear();
                    }
                    let (rows, unused) = (self.rows << 5 | line as u64, self.unused & !(1 << line));
                    front.ways.push(Self {
                        rows,
                        unused,
                        firsts,
                        stacks: [left, middle, right],
                        labels,
                    });
                }
            }
        }
    }

    fn transform(&self) -> Transform {
        let mut transform = Transform::blank(Shape::CLASSIC, self.rows & 31 >= 9);
        for place in 0..9 {
            transform.rows[place] = (self.rows >> (5 * (8 - place)) & 31) as u8 % 9 + 1;
            transform.columns[place] =
                self.firsts[place / 3] + self.stacks[place / 3].order()[place % 3] + 1;
        }
        self.labels.complete(&mut transform.digits[..9]);
        transform
    }
}

/// Ways that differ only in their past have the same future, so one of them is enough.
#[cold]
fn thin_out(ways: &mut Vec<Way>, lines: &Lines) {
    let mut futures = std::collections::HashSet::new();
    ways.retain(|way| {
        let rest =
            (0..18).filter(|line| way.unused >> line & 1 == 1).flat_map(|line| lines.digits[line]);
        futures.insert((way.unused, way.firsts, way.stacks, way.labels.as_they_affect(rest)))
    });
}
