//! A step of human reasoning, as a value from which words and pictures are made.

use std::fmt;

use super::{Style, Technique};
use crate::{Cell, DigitSet, Rule, Unit};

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
    pub(super) alternation: Option<Box<Alternation>>,
}

/// What a link of a player's chain says besides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Alternation {
    pub cells: Vec<Cell>,
    /// The unit in which those are the digit's last places, if that is why the link holds.
    pub unit: Option<Unit>,
}

impl Inference {
    /// The cell of its candidate, or all cells of a group. A group holds the digit if one cell does.
    pub fn cells(&self) -> &[Cell] {
        match &self.alternation {
            Some(alternation) => &alternation.cells,
            None => std::slice::from_ref(&self.candidate.cell),
        }
    }
}

/// What the words for a step under variant rules need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Grounds {
    /// The empty cells make `rest`, with one of the `sets`.
    Cage {
        rule: Rule,
        rest: i32,
        sets: Vec<DigitSet>,
    },
    /// The step's units make `whole`, its cells `total`, and the empty ones of those `rest`.
    Leftover {
        whole: i32,
        total: i32,
        rest: i32,
    },
    Clue {
        rule: Rule,
        side: usize,
    },
}

/// One use of a technique.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The technique.
    pub technique: Technique,
    /// How hard this use of it is, and 0.0 for a technique that is not on the scale.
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
    /// The parts of the pattern that get a colour each: the two colours of a colouring or remote
    /// pair, the body and the fins of a finned fish, each almost locked set, or the core of a Sue de
    /// Coq and then its cells in the line and in the box.
    pub groups: Vec<Vec<Candidate>>,
    /// For the words: the candidates of each cell of a wing or a clue, or the digits that tie each almost
    /// locked set to the next.
    pub(super) key_digits: Vec<DigitSet>,
    pub(super) grounds: Option<Box<Grounds>>,
    pub(super) style: Style,
    /// Every step in a variant has one, but for a trial.
    pub(super) variant_rank: Option<u16>,
}

impl Step {
    /// Its score, unless it is a trial, the puzzle is a variant, or the scale has no value for its
    /// technique.
    pub fn rating(&self) -> Option<Score> {
        let is_rated = self.technique != Technique::Trial && self.variant_rank.is_none();
        (is_rated && self.technique.is_on_the_scale()).then_some(self.score)
    }

    /// A number that orders the steps of one [`Style`] by difficulty. A trial has 0.
    // For the command and the packages. No promise covers it.
    #[doc(hidden)]
    pub fn rank(&self) -> u16 {
        match self.style {
            _ if self.technique == Technique::Trial => 0,
            Style::Rating => self.variant_rank.unwrap_or(self.score.0.into()),
            #[cfg(feature = "player")]
            Style::Player => self.variant_rank.unwrap_or_else(|| super::player::rank(self)),
        }
    }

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
            groups: Vec::new(),
            key_digits: Vec::new(),
            grounds: None,
            style: Style::Rating,
            variant_rank: None,
        }
    }
}
