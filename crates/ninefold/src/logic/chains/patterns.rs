//! The patterns that a dynamic chain may use: intersections, pairs and X-wings that exist only
//! because of what the chain has struck out.

use std::ops::Range;

use super::graph::{Graph, Node};
use super::outline::Outline;
use crate::Shape;
use crate::grid::units::{BOX, COLUMN, Crossing, ROW};
use crate::logic::board::{Board, bits, has_at_most};
use crate::sorting::sort_short;

const ROWS: Range<usize> = Shape::CLASSIC.units_of_kind(ROW);
const COLUMNS: Range<usize> = Shape::CLASSIC.units_of_kind(COLUMN);
const BOXES: Range<usize> = Shape::CLASSIC.units_of_kind(BOX);

pub(super) struct Pattern {
    pub outline: Outline,
    /// The candidates that had to be false.
    pub premises: Vec<Node>,
    pub victims: Vec<Node>,
}

/// Every pattern of the first kind that eliminates anything on the `working` board.
pub(super) fn find(graph: &Graph<'_>, working: &Board) -> Vec<Pattern> {
    let mut finder = Finder { graph, working, found: Vec::new() };
    for rule in [Finder::intersections, Finder::hidden_pairs, Finder::naked_pairs, Finder::x_wings]
    {
        if finder.found.is_empty() {
            rule(&mut finder);
        }
    }
    finder.found
}

struct Finder<'a> {
    graph: &'a Graph<'a>,
    working: &'a Board,
    found: Vec<Pattern>,
}

/// A bit of its own for each mask with two bits, and none for any other.
static PAIR_BITS: [u64; 512] = {
    let (mut table, mut mask, mut next) = ([0; 512], 0_usize, 1);
    while mask < 512 {
        if mask.count_ones() == 2 {
            (table[mask], next) = (next, next << 1);
        }
        mask += 1;
    }
    table
};

/// The pairs of indices whose masks are the same two bits, by the higher index and then the lower.
#[inline]
fn twins(masks: [u64; 9], mut visit: impl FnMut([usize; 2])) {
    let (mut seen, mut highs) = (0, 0);
    for (index, &mask) in masks.iter().enumerate() {
        let pair = PAIR_BITS[mask as usize % 512];
        (highs, seen) = (highs | u64::from(seen & pair != 0) << index, seen | pair);
    }
    for high in bits(highs) {
        (0..high).filter(|&low| masks[low] == masks[high]).for_each(|low| visit([low, high]));
    }
}

/// For each row, or each column, and each box along it: the digits that point from the box into
/// the line, and those that the line claims. Only digits with a victim count.
fn locked_digits(board: &Board, kind: usize) -> [[[u64; 2]; 3]; 9] {
    let (across, along) = if kind == ROW { (9, 1) } else { (1, 9) };
    let (mut once, mut twice) = ([[0; 3]; 9], [[0; 3]; 9]);
    for line in 0..9 {
        for third in 0..3 {
            let cell = |offset| board.candidates(line * across + (3 * third + offset) * along);
            let (a, b, c) = (cell(0), cell(1), cell(2));
            (once[line][third], twice[line][third]) = (a | b | c, a & b | (a | b) & c);
        }
    }
    let mut locked = [[[0; 2]; 3]; 9];
    for line in 0..9 {
        let (next, last) = (line / 3 * 3 + (line + 1) % 3, line / 3 * 3 + (line + 2) % 3);
        for third in 0..3 {
            let in_line = once[line][(third + 1) % 3] | once[line][(third + 2) % 3];
            let (in_box, inside) = (once[next][third] | once[last][third], twice[line][third]);
            locked[line][third] = [inside & in_line & !in_box, inside & in_box & !in_line];
        }
    }
    locked
}

impl<'a> Finder<'a> {
    fn add(
        &mut self,
        outline: Outline,
        premises: impl Iterator<Item = Node>,
        victims: impl Iterator<Item = Node>,
    ) {
        let premises: Vec<Node> = premises.collect();
        if !premises.is_empty() {
            self.found.push(Pattern { outline, premises, victims: victims.collect() });
        }
    }

    /// The places of `digit` in `unit` on `board`, outside the positions `except`.
    fn places(
        &self,
        board: &Board,
        unit: usize,
        digit: usize,
        except: u64,
    ) -> impl Iterator<Item = Node> + use<'a> {
        let graph = self.graph;
        bits(board.places(unit, digit) & !except)
            .map(move |place| graph.node(graph.board.member(unit, place), digit))
    }

    /// The candidates of `cell` on `board`, outside the digits `except`.
    fn candidates(
        &self,
        board: &Board,
        cell: usize,
        except: u64,
    ) -> impl Iterator<Item = Node> + use<'a> {
        let graph = self.graph;
        bits(board.candidates(cell) & !except).map(move |digit| graph.node(cell, digit))
    }

    fn intersections(&mut self) {
        let (shape, board) = (Shape::CLASSIC, self.working);
        let locked = [ROW, COLUMN].map(|kind| locked_digits(board, kind));
        if locked.as_flattened().as_flattened().as_flattened().iter().fold(0, |any, it| any | it)
            == 0
        {
            return;
        }
        for Crossing { kind, by, first, seen_from_other, shift, count } in shape.crossings() {
            for source in shape.units_of_kind(kind) {
                for start in (0..count).map(|overlap| overlap * shift) {
                    let cell = board.member(source, start);
                    let [in_row, in_column] =
                        [locked[0][cell / 9][cell % 9 / 3], locked[1][cell % 9][cell / 27]];
                    let digits = if kind == ROW || by == ROW { in_row } else { in_column };
                    for digit in bits(digits[usize::from(by == BOX)]) {
                        let ((crossing, position), inside) = (board.seat(cell, by), first << start);
                        self.add(
                            Outline::Intersection { source, crossing, positions: inside, digit },
                            self.places(self.graph.board, source, digit, inside),
                            self.places(board, crossing, digit, seen_from_other << position),
                        );
                    }
                }
            }
        }
    }

    /// The boxes, columns and rows that have at least `empty` empty cells.
    fn units_with(&self, empty: usize) -> impl Iterator<Item = usize> + use<'a> {
        let board = self.working;
        let units =
            (0..27).map(|index| [BOXES.start, COLUMNS.start, ROWS.start][index / 9] + index % 9);
        units.filter(move |&unit| !has_at_most(board.empty_positions(unit), empty - 1))
    }

    fn hidden_pairs(&mut self) {
        let (start, working) = (self.graph.board, self.working);
        for unit in self.units_with(5) {
            twins(std::array::from_fn(|digit| working.places(unit, digit)), |digits| {
                let (places, pair) =
                    (working.places(unit, digits[0]), 1 << digits[0] | 1 << digits[1]);
                let cells = ends(places).map(|place| working.member(unit, place));
                if cells.iter().all(|&cell| working.candidates(cell) == pair) {
                    return;
                }
                let premises = digits.map(|digit| self.places(start, unit, digit, places));
                let victims = cells.map(|cell| self.candidates(working, cell, pair));
                let outline = Outline::HiddenPair { unit, positions: places, digits: pair };
                self.add(outline, premises.into_iter().flatten(), victims.into_iter().flatten());
            });
        }
    }

    fn naked_pairs(&mut self) {
        let (start, working) = (self.graph.board, self.working);
        for unit in self.units_with(4) {
            twins(
                std::array::from_fn(|place| working.candidates(working.member(unit, place))),
                |places| {
                    let cells = places.map(|place| working.member(unit, place));
                    let (pair, own) =
                        (working.candidates(cells[0]), 1 << places[0] | 1 << places[1]);
                    if ends(pair).iter().all(|&digit| working.places(unit, digit) == own) {
                        return;
                    }
                    let premises = cells.map(|cell| self.candidates(start, cell, pair));
                    let victims = ends(pair).map(|digit| self.places(working, unit, digit, own));
                    let outline = Outline::NakedPair { unit, positions: own, digits: pair };
                    self.add(
                        outline,
                        premises.into_iter().flatten(),
                        victims.into_iter().flatten(),
                    );
                },
            );
        }
    }

    fn x_wings(&mut self) {
        let (start, working) = (self.graph.board, self.working);
        for (bases, covers) in [(COLUMNS.start, ROWS.start), (ROWS.start, COLUMNS.start)] {
            let mut wings = Vec::new();
            for digit in 0..9 {
                let lines = std::array::from_fn(|line| working.places(bases + line, digit));
                twins(lines, |[low, high]| {
                    let has_more = |&line: &usize| {
                        working.places(covers + line, digit) != 1 << low | 1 << high
                    };
                    wings.extend(
                        ends(lines[low]).iter().any(has_more).then_some((high, low, digit)),
                    );
                });
            }
            sort_short(&mut wings, |&wing| wing);
            for (high, low, digit) in wings {
                let (crossed, own) = (working.places(bases + low, digit), 1 << low | 1 << high);
                let premises =
                    [low, high].map(|line| self.places(start, bases + line, digit, crossed));
                let victims =
                    ends(crossed).map(|line| self.places(working, covers + line, digit, own));
                let outline = Outline::XWing {
                    bases: [bases + low, bases + high],
                    first_cover: covers,
                    positions: crossed,
                    digit,
                };
                self.add(outline, premises.into_iter().flatten(), victims.into_iter().flatten());
            }
        }
    }
}

/// The two bits of `pair`.
fn ends(pair: u64) -> [usize; 2] {
    [pair.trailing_zeros() as usize, pair.ilog2() as usize]
}
