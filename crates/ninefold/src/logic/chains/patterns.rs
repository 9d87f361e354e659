//! The patterns that a dynamic chain may use: intersections, pairs and X-wings that exist only
//! because of what the chain has struck out.

use std::ops::Range;

use super::graph::{Graph, Node};
use super::outline::Outline;
use crate::Shape;
use crate::grid::units::{BOX, COLUMN, Crossing, ROW};
use crate::logic::board::{Board, bits};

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

/// The pairs of indices whose masks are the same two bits, by the higher index and then the lower.
fn twins(masks: [u64; 9]) -> impl Iterator<Item = [usize; 2]> {
    let is_pair = |mask: u64| (mask & mask.wrapping_sub(1)).is_power_of_two();
    let highs = (1..9).filter(move |&high| is_pair(masks[high]));
    highs.flat_map(move |high| {
        (0..high).filter(move |&low| masks[low] == masks[high]).map(move |low| [low, high])
    })
}

impl<'a> Finder<'a> {
    fn add(
        &mut self,
        outline: Outline,
        premises: impl Iterator<Item = Node>,
        victims: impl Iterator<Item = Node>,
    ) {
        let victims: Vec<Node> = victims.collect();
        if !victims.is_empty() {
            let premises: Vec<Node> = premises.collect();
            self.found.extend((!premises.is_empty()).then_some(Pattern {
                outline,
                premises,
                victims,
            }));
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
        for Crossing { kind, by, first, seen_from_other, shift, count } in shape.crossings() {
            for source in shape.units_of_kind(kind) {
                for start in (0..count).map(|overlap| overlap * shift) {
                    let (crossing, position) = board.seat(board.member(source, start), by);
                    self.confined(
                        (source, first << start),
                        (crossing, seen_from_other << position),
                    );
                }
            }
        }
    }

    /// Each unit comes with the positions in it of the cells that the two share.
    fn confined(&mut self, (source, inside): (usize, u64), (crossing, shared): (usize, u64)) {
        for digit in 0..9 {
            let places = self.working.places(source, digit);
            if places & !inside == 0 && places & places.wrapping_sub(1) != 0 {
                self.add(
                    Outline::Intersection { source, crossing, positions: inside, digit },
                    self.places(self.graph.board, source, digit, inside),
                    self.places(self.working, crossing, digit, shared),
                );
            }
        }
    }

    /// The boxes, columns and rows that have at least `empty` empty cells.
    fn units_with(&self, empty: u32) -> impl Iterator<Item = usize> + use<'a> {
        let board = self.working;
        BOXES
            .chain(COLUMNS)
            .chain(ROWS)
            .filter(move |&unit| board.empty_positions(unit).count_ones() >= empty)
    }

    fn hidden_pairs(&mut self) {
        let (start, working) = (self.graph.board, self.working);
        for unit in self.units_with(5) {
            for digits in twins(std::array::from_fn(|digit| working.places(unit, digit))) {
                let (places, pair) =
                    (working.places(unit, digits[0]), 1 << digits[0] | 1 << digits[1]);
                let cells = [places.trailing_zeros(), places.ilog2()]
                    .map(|place| working.member(unit, place as usize));
                let premises = digits.map(|digit| self.places(start, unit, digit, places));
                let victims = cells.map(|cell| self.candidates(working, cell, pair));
                let outline = Outline::HiddenPair { unit, positions: places, digits: pair };
                self.add(outline, premises.into_iter().flatten(), victims.into_iter().flatten());
            }
        }
    }

    fn naked_pairs(&mut self) {
        let (start, working) = (self.graph.board, self.working);
        for unit in self.units_with(4) {
            for places in
                twins(std::array::from_fn(|place| working.candidates(working.member(unit, place))))
            {
                let cells = places.map(|place| working.member(unit, place));
                let (pair, own) = (working.candidates(cells[0]), 1 << places[0] | 1 << places[1]);
                let premises = cells.map(|cell| self.candidates(start, cell, pair));
                let victims = [pair.trailing_zeros(), pair.ilog2()]
                    .map(|digit| self.places(working, unit, digit as usize, own));
                let outline = Outline::NakedPair { unit, positions: own, digits: pair };
                self.add(outline, premises.into_iter().flatten(), victims.into_iter().flatten());
            }
        }
    }

    fn x_wings(&mut self) {
        let (start, working) = (self.graph.board, self.working);
        for (bases, covers) in [(COLUMNS.start, ROWS.start), (ROWS.start, COLUMNS.start)] {
            let of_digit = |digit| {
                twins(std::array::from_fn(|line| working.places(bases + line, digit)))
                    .map(move |[low, high]| (high, low, digit))
            };
            let mut wings: Vec<_> = (0..9).flat_map(of_digit).collect();
            wings.sort_unstable();
            for (high, low, digit) in wings {
                let (crossed, own) = (working.places(bases + low, digit), 1 << low | 1 << high);
                let premises =
                    [low, high].map(|line| self.places(start, bases + line, digit, crossed));
                let victims = [crossed.trailing_zeros(), crossed.ilog2()]
                    .map(|line| self.places(working, covers + line as usize, digit, own));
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
