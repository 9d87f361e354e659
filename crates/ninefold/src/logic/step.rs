//! A step of human reasoning, as a value from which words and pictures are made.

use std::fmt;

use super::Technique;
use crate::{Cell, DigitSet, Unit};

/// A value on the scale of Sudoku Explainer 1.2.1. It displays as `7.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) u8);

impl Score {
    /// The score with this many tenths: 72 for 7.2.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// 72 for 7.2.
    pub const fn tenths(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit, counted from 1.
    pub digit: u8,
}

/// One link of a chain: that a candidate is true, or false.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inference {
    /// What it is about.
    pub candidate: Candidate,
    /// Whether the cell holds the digit.
    pub holds: bool,
    /// The earlier inferences of its chain that it follows from, by index. An assumption has none.
    pub causes: Vec<usize>,
    /// The pattern or inner chain that its causes leave, if it rests on one: a step that removes
    /// its candidate, or puts another digit in its cell.
    pub pattern: Option<Box<Step>>,
}

/// One use of a technique.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The technique.
    pub technique: Technique,
    /// How hard this use of it is.
    pub score: Score,
    /// The cells of the pattern. A wing's pivot comes first, and a loop is in order.
    pub cells: Vec<Cell>,
    /// The digits of the pattern.
    pub digits: DigitSet,
    /// The units that the pattern lies in, then those that it acts on, if they are others.
    pub units: Vec<Unit>,
    /// The lines of reasoning of a chain, each from its assumption to its end.
    pub chains: Vec<Vec<Inference>>,
    /// The digits that it places.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes, besides those that a placed digit rules out.
    pub eliminations: Vec<Candidate>,
    /// Whether it takes the candidates to check it. The placed digits are enough for a full house,
    /// a trial, and a hidden single whose digit is seen from each other empty cell of its unit.
    pub needs_candidates: bool,
}

impl Step {
    /// A step that has neither a pattern nor an effect yet.
    pub(super) fn new(technique: Technique, tenths: u8) -> Self {
        Self {
            technique,
            score: Score(tenths),
            cells: Vec::new(),
            digits: DigitSet::default(),
            units: Vec::new(),
            chains: Vec::new(),
            placements: Vec::new(),
            eliminations: Vec::new(),
            needs_candidates: true,
        }
    }
}
