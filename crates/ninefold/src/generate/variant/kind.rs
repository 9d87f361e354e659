//! The variants that can be made.

use std::fmt;

use crate::grid::rules::Kind;

/// A family of rules for [`Recipe::variant`](crate::generate::Recipe::variant). It displays as its
/// [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Cages with totals cover the grid, and there are no givens.
    Killer,
    /// No digit repeats on either long diagonal.
    Diagonal,
    /// Irregular regions replace the boxes.
    Jigsaw,
    /// The windows between the boxes hold each digit too.
    Windoku,
    /// Cells that are a knight's move apart differ.
    AntiKnight,
    /// Digits rise along lines.
    Thermo,
    /// A circle is the sum of the digits on its arrow.
    Arrow,
    /// White dots join consecutive digits, and black dots a digit and its double. Not all are shown.
    Kropki,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[
        Self::Killer,
        Self::Diagonal,
        Self::Jigsaw,
        Self::Windoku,
        Self::AntiKnight,
        Self::Thermo,
        Self::Arrow,
        Self::Kropki,
    ];

    /// Its name for programs, such as `anti-knight`.
    pub fn name(self) -> &'static str {
        if self == Self::Kropki { "kropki" } else { self.kinds()[0].name() }
    }

    pub(super) fn kinds(self) -> &'static [Kind] {
        match self {
            Self::Killer => &[Kind::Killer],
            Self::Diagonal => &[Kind::Diagonal],
            Self::Jigsaw => &[Kind::Jigsaw],
            Self::Windoku => &[Kind::Windoku],
            Self::AntiKnight => &[Kind::AntiKnight],
            Self::Thermo => &[Kind::Thermo],
            Self::Arrow => &[Kind::Arrow],
            Self::Kropki => &[Kind::WhiteDot, Kind::BlackDot],
        }
    }

    /// Whether its clues are drawn to fit a solution.
    pub(super) fn is_drawn(self) -> bool {
        matches!(self, Self::Killer | Self::Thermo | Self::Arrow | Self::Kropki)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
