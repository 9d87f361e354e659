//! What the figures of a puzzle are collected on.

use super::figure::{Depth, Figure, Point, moved};
use super::looks::Looks;
use crate::Symbols;
use crate::grid::rules::Layout;

pub struct Canvas<'a> {
    pub layout: Layout<'a>,
    pub symbols: &'a Symbols,
    pub looks: &'a Looks<'a>,
    pub figures: Vec<Figure>,
    /// The place of the rule that is being drawn.
    pub rule: Option<usize>,
    /// What is in use, so that the next clue there can make way.
    taken: Vec<(Spot, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spot {
    Outline(usize),
    Total(usize),
    Tag(usize),
    /// Between two cells, the lower first.
    Edge([usize; 2]),
    /// From one cell to another, the lower first.
    Step([usize; 2]),
    /// The column and the row of a place just outside the grid.
    Outside([i32; 2]),
    Letter,
}

impl<'a> Canvas<'a> {
    pub fn new(layout: Layout<'a>, symbols: &'a Symbols, looks: &'a Looks<'a>) -> Self {
        Self { layout, symbols, looks, figures: Vec::new(), rule: None, taken: Vec::new() }
    }

    pub fn side(&self) -> usize {
        self.layout.shape.side()
    }

    pub fn centre(&self, cell: usize) -> Point {
        [(cell % self.side()) as f32 + 0.5, (cell / self.side()) as f32 + 0.5]
    }

    pub fn centres(&self, cells: &[usize]) -> Vec<Point> {
        cells.iter().map(|&cell| self.centre(cell)).collect()
    }

    pub fn add(&mut self, depth: Depth, figure: Figure) {
        self.figures.push(Figure { depth, rule: self.rule, ..figure });
    }

    /// How much of `spot` is in use, to be added to.
    pub fn used(&mut self, spot: Spot) -> &mut usize {
        let place =
            self.taken.binary_search_by_key(&spot, |taken| taken.0).unwrap_or_else(|place| {
                self.taken.insert(place, (spot, 0));
                place
            });
        &mut self.taken[place].1
    }

    /// How many have taken `spot` before.
    pub fn take(&mut self, spot: Spot) -> usize {
        let used = self.used(spot);
        *used += 1;
        *used - 1
    }

    /// A small text at the right of a cell, under any earlier ones.
    pub fn tag(&mut self, cell: usize, text: &str) {
        let down = 0.2 * (self.take(Spot::Tag(cell)) % 4) as f32;
        let place = moved(self.centre(cell), [0.27, down - 0.28]);
        self.add(Depth::Marks, Figure::fitted_text(place, text, 0.19, 0.3));
    }
}
