//! The fast search, for 9×9.
//!
//! Invariants of every [`Way`]:
//! - Its rows so far are the smallest that any equivalent has.
//! - Stacks that have been blank so far come first, and may still trade places.

use std::cell::RefCell;

use super::contest::Contest;
use super::labels::Labels;
use super::lines::Lines;
use super::stacks::{ORDERS, Stack, Step};
use crate::Shape;
use crate::collection::Transform;
use crate::grid::ClassicDigits;

/// More ways than a full grid starts with. Only a grid whose digits clash all over has so many.
const CROWD: usize = 18 * 1296;

#[derive(Clone, Copy)]
struct Way {
    /// The lines that are its rows: five bits each, and the last lowest.
    rows: u64,
    /// Bit n stands for line n, which may still become a row.
    unused: u32,
    /// For each stack from the left, which third of the lines it is, and its order.
    thirds: [u8; 3],
    stacks: [Stack; 3],
    labels: Labels,
}

/// The number of a way, and a line as its next row.
type Offer = (u32, u8);
type Room = (Contest<Offer>, Contest<Way>, Contest<Way>);

pub fn smallest(digits: &ClassicDigits) -> Transform {
    thread_local! {
        static ROOM: RefCell<Room> = const { RefCell::new((Contest::new(), Contest::new(), Contest::new())) };
    }
    ROOM.with_borrow_mut(|room| search(&Lines::of(digits), room))
}

fn search(lines: &Lines, (offers, ways, longer): &mut Room) -> Transform {
    let (mut ways, mut longer) = (ways, longer);
    ways.restart();
    let mut firsts = lines.with_most_blanks_in_front();
    while firsts != 0 {
        let (line, (stacks, labels)) = (firsts.trailing_zeros() as u8, Default::default());
        firsts &= firsts - 1;
        let unused = if line < 9 { 0o777 } else { 0o777 << 9 };
        Way { rows: 0, unused, thirds: [0, 1, 2], stacks, labels }.add_row(lines, line, ways);
    }
    ways.sift();
    for place in 1..9 {
        longer.restart();
        if let (2 | 5 | 8, [(_, way)]) = (place, &ways.entries[..]) {
            way.add_row(lines, way.open_lines(place).trailing_zeros() as u8, longer);
        } else {
            // The blanks in front decide between most rows, and need no digits.
            offers.restart();
            for (number, (_, way)) in (0..).zip(&ways.entries) {
                let mut open = way.open_lines(place);
                while open != 0 {
                    let line = open.trailing_zeros() as u8;
                    open &= open - 1;
                    offers.enter(u64::from(9 - way.blanks_in_front(lines, line)), (number, line));
                }
            }
            offers.sift();
            for &(_, (number, line)) in &offers.entries {
                ways.entries[number as usize].1.add_row(lines, line, longer);
            }
        }
        longer.sift();
        std::mem::swap(&mut ways, &mut longer);
        if ways.entries.len() > CROWD {
            thin_out(&mut ways.entries, lines);
        }
    }
    ways.entries[0].1.transform()
}

/// For the blanks in front of each stack, two bits each: those in front of the whole row. The first
/// index is how many stacks may trade places, less one.
static BLANKS_IN_FRONT: [[u8; 64]; 3] = {
    let (mut table, mut index) = ([[0; 64]; 3], 0);
    while index < 3 * 64 * 6 {
        let (free, blanks, order) = (index / 384, index / 6 % 64, index % 6);
        let [a, b, c] = in_order(blanks, order);
        let row = if a < 3 {
            a
        } else if b < 3 {
            3 + b
        } else {
            6 + c
        };
        if MOVING[free] >> order & 1 == 1 && row > table[free][blanks] {
            table[free][blanks] = row;
        }
        index += 1;
    }
    table
};

/// As bits for the `ORDERS`: those that move no stack, only the first two, or any.
const MOVING: [u8; 3] = [0b1, 0b101, 0b11_1111];

/// For the blanks in three stacks, the `ORDERS` that put more blanks first. Stacks that stay blank
/// keep their order, so that it is tried only once.
static FALLING: [u8; 64] = {
    let (mut table, mut index) = ([0; 64], 0);
    while index < 64 * 6 {
        let ([a, b, c], [first, second, third]) =
            (in_order(index / 6, index % 6), ORDERS[index % 6]);
        let falls = a >= b && b >= c && (b < 3 || first < second) && (c < 3 || second < third);
        table[index / 6] |= (falls as u8) << (index % 6);
        index += 1;
    }
    table
};

const fn in_order(blanks: usize, order: usize) -> [u8; 3] {
    let ([a, b, c], blanks) = (ORDERS[order], blanks as u8);
    [blanks >> (2 * a) & 3, blanks >> (2 * b) & 3, blanks >> (2 * c) & 3]
}

impl Way {
    /// As bits, the lines that may be the row at this `place`.
    #[inline(always)]
    fn open_lines(&self, place: usize) -> u32 {
        self.unused
            & if place.is_multiple_of(3) { !0 } else { 7 << ((self.rows as u8 & 31) / 3 * 3) }
    }

    #[inline(always)]
    fn steps(&self, lines: &Lines, line: u8, [left, middle, right]: [u8; 3]) -> [&'static Step; 3] {
        let step = |place: usize, third| self.stacks[place].step(lines.givens(line, third));
        [step(0, left), step(1, middle), step(2, right)]
    }

    /// The blanks in front of each stack, two bits each, if the line were the next row.
    #[inline(always)]
    fn blanks(&self, lines: &Lines, line: u8) -> usize {
        let [left, middle, right] = self.steps(lines, line, self.thirds);
        usize::from(left.blanks + 4 * middle.blanks + 16 * right.blanks) & 63
    }

    /// How many stacks may trade places, less one.
    #[inline(always)]
    fn freedom(&self) -> usize {
        usize::from(self.stacks[1].is_blank()) + usize::from(self.stacks[2].is_blank())
    }

    #[inline(always)]
    fn blanks_in_front(&self, lines: &Lines, line: u8) -> u8 {
        BLANKS_IN_FRONT[self.freedom()][self.blanks(lines, line)]
    }

    /// Enters the way with one more row, in each order of the blank stacks that could be the least.
    #[inline(never)]
    fn add_row(&self, lines: &Lines, line: u8, longer: &mut Contest<Self>) {
        let mut orders = match self.freedom() {
            0 => MOVING[0],
            // A third stack without blanks in front stays last.
            1 => MOVING[1] & FALLING[self.blanks(lines, line) & 15],
            _ => FALLING[self.blanks(lines, line)],
        };
        while orders != 0 {
            let [a, b, c] = ORDERS[orders.trailing_zeros() as usize];
            orders &= orders - 1;
            let third = |place: u8| self.thirds[usize::from(place)];
            self.add_row_in(lines, line, [third(a), third(b), third(c)], longer);
        }
    }

    /// The same with the stacks in this order, for each order of the columns that get their place.
    #[inline(always)]
    fn add_row_in(&self, lines: &Lines, line: u8, thirds: [u8; 3], longer: &mut Contest<Self>) {
        let [left, middle, right] = self.steps(lines, line, thirds);
        let (rows, unused) = (self.rows << 5 | u64::from(line), self.unused & !(1 << line));
        let mut choice = [0; 3];
        loop {
            let stacks = [left.stack(choice[0]), middle.stack(choice[1]), right.stack(choice[2])];
            longer.enter_with(Self { rows, unused, thirds, stacks, labels: self.labels }, |way| {
                (0..3).fold(0, |row, place| {
                    let ([a, b, c], first) = (stacks[place].order(), 3 * thirds[place]);
                    let digit = |at: u8| lines.digit(line, first + at);
                    way.labels.extend(row, [digit(a), digit(b), digit(c)])
                })
            });
            // It counts like an odometer. Mostly there is only one order.
            choice = match choice {
                [a, b, c] if c + 1 < right.count => [a, b, c + 1],
                [a, b, _] if b + 1 < middle.count => [a, b + 1, 0],
                [a, ..] if a + 1 < left.count => [a + 1, 0, 0],
                _ => return,
            };
        }
    }

    fn transform(&self) -> Transform {
        let is_transposed = self.rows & 31 >= 9;
        let mut transform = Transform::blank(Shape::CLASSIC, is_transposed);
        for place in 0..9 {
            let line = (self.rows >> (5 * (8 - place)) & 31) as u8;
            transform.rows[place] = line + 1 - 9 * u8::from(is_transposed);
            transform.columns[place] =
                3 * self.thirds[place / 3] + self.stacks[place / 3].order()[place % 3] + 1;
        }
        self.labels.complete(&mut transform.digits[..9]);
        transform
    }
}

/// Ways that differ only in their past have the same future, so one of them is enough.
#[cold]
fn thin_out(ways: &mut Vec<(u64, Way)>, lines: &Lines) {
    let mut futures = std::collections::HashSet::new();
    ways.retain(|(_, way)| {
        let open = (0..18).filter(|line| way.unused >> line & 1 == 1);
        let rest = open.flat_map(|line| (0..9).map(move |place| lines.digit(line, place)));
        futures.insert((way.unused, way.thirds, way.stacks, way.labels.as_they_affect(rest)))
    });
}
