//! What to generate.

use std::ops::RangeInclusive;

use super::{Symmetry, Variant};
use crate::logic::{Level, Score, Technique};
use crate::{Grid, Shape};

/// The wishes for [`Solver::generate`](crate::Solver::generate). Every puzzle has one solution.
#[derive(Clone, Debug)]
#[must_use]
pub struct Recipe {
    pub(super) shape: Shape,
    pub(super) symmetry: Option<Symmetry>,
    pub(super) scores: Option<RangeInclusive<Score>>,
    pub(super) givens: Option<RangeInclusive<usize>>,
    pub(super) minimal: bool,
    pub(super) technique: Option<Technique>,
    pub(super) variants: Vec<Variant>,
    /// The shape of the pattern, and its cells.
    pub(super) pattern: Option<(Shape, Vec<usize>)>,
}

impl Recipe {
    /// Puzzles of `shape` with few givens. Up to 9×9 they may have any difficulty, and larger ones
    /// are at most of medium level.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            symmetry: None,
            scores: None,
            givens: None,
            minimal: false,
            technique: None,
            variants: Vec::new(),
            pattern: None,
        }
    }

    /// Adds a variant, which each puzzle then needs. Such puzzles are made up to 16×16, and by
    /// [`level`](Self::level) alone: easy, hard, or by default medium.
    ///
    /// ```
    /// use ninefold::generate::{Recipe, Variant};
    /// use ninefold::{Shape, Solver};
    ///
    /// let recipe = Recipe::new(Shape::CLASSIC).variant(Variant::Killer);
    /// let killer = Solver::new().generate(&recipe, 7)?.next().unwrap()?;
    /// assert!(killer.rules().iter().all(|rule| rule.name() == "killer"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn variant(mut self, variant: Variant) -> Self {
        if let Err(place) = self.variants.binary_search(&variant) {
            self.variants.insert(place, variant);
        }
        self
    }

    /// The pattern of the givens. The default is a half turn, or none for minimal puzzles.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry: Some(symmetry), ..self }
    }

    /// The [scores](Self::scores) of this level. Up to 9×9, the puzzles are spread over them.
    pub fn level(self, level: Level) -> Self {
        self.scores(level.scores())
    }

    /// The range of the rating. Easy puzzles get as many givens as a newspaper's, unless
    /// [`givens`](Self::givens) or [`minimal`](Self::minimal) says otherwise.
    pub fn scores(self, scores: RangeInclusive<Score>) -> Self {
        Self { scores: Some(scores), ..self }
    }

    /// Puts givens in just the cells where `pattern` has digits, whatever those are. That leaves no
    /// room for a symmetry, a number of givens, a minimal puzzle or a variant.
    pub fn pattern(self, pattern: &Grid) -> Self {
        let cells = (0..pattern.digits().len()).filter(|&cell| pattern.digits()[cell] != 0);
        Self { pattern: Some((pattern.shape(), cells.collect())), ..self }
    }

    /// The range of the number of givens.
    pub fn givens(self, givens: RangeInclusive<usize>) -> Self {
        Self { givens: Some(givens), ..self }
    }

    /// Whether no given may be spare. With a symmetry, no symmetric group of givens is.
    pub fn minimal(self, minimal: bool) -> Self {
        Self { minimal, ..self }
    }

    /// A technique that the path of [`Solver::explain`](crate::Solver::explain) has to use. For
    /// one that is not [on the scale](Technique::is_on_the_scale), that is the path in the player's
    /// style, and no harder technique comes before it.
    pub fn technique(self, technique: Technique) -> Self {
        Self { technique: Some(technique), ..self }
    }

    /// Numbers that differ for any other wishes.
    pub(super) fn numbers(&self) -> impl Iterator<Item = u64> {
        let scores =
            self.scores.as_ref().map(|it| [it.start(), it.end()].map(|it| it.tenths().into()));
        let [lowest, highest] = scores.unwrap_or([1, 0]);
        let [fewest, most] = self.givens.as_ref().map_or([1, 0], |it| [*it.start(), *it.end()]);
        let symmetry = self.symmetry.map_or(0, |it| it as usize + 1);
        let technique = self.technique.map_or(0, |it| it as usize + 1);
        let variants = self.variants.iter().fold(0, |all, &it| all | 1 << it as usize);
        let (shape, minimal) = (self.shape, self.minimal.into());
        let wishes = [
            shape.box_rows(),
            shape.box_columns(),
            lowest,
            highest,
            fewest,
            most,
            symmetry,
            technique,
            variants,
            minimal,
        ];
        let cells = self.pattern.iter().flat_map(|pattern| pattern.1.iter().copied());
        // Any number of givens that is too large is the same wish, on 32 bits as on 64.
        wishes.into_iter().chain(cells).map(|number| number.min(1 << 16) as u64)
    }
}
