//! The rules of a variant puzzle, as data. The engine, the formats and the drawings all start from here.

mod check;
mod fit;
mod kind;
mod layout;
#[cfg(test)]
pub(crate) mod tests;
mod text;
mod units;
mod words;

pub(crate) use fit::Misfit;
#[cfg(feature = "format")]
pub(crate) use fit::{MAX_CELLS, MAX_RULES};
pub(crate) use kind::Kind;
#[cfg(any(test, feature = "logic"))]
pub(crate) use kind::{Cells, Numbers};
pub(crate) use layout::Layout;

use super::Cell;

/// Without the Cargo feature no puzzle has rules. Code that tests this is left out of such a build.
pub const HAS_VARIANTS: bool = cfg!(feature = "variants");
/// The largest grid that takes rules: the candidates of a cell fit one `u16`.
pub(crate) const MAX_SIDE: usize = 16;

/// A rule beyond rows, columns and boxes: one for the whole grid, or a clue on some cells.
///
/// Its text is a name, then numbers, then cells. `r1c1-r1c4` stands for a straight run of cells.
///
/// ```
/// use ninefold::Rule;
///
/// let cage: Rule = "killer 15 r1c1-r1c3".parse()?;
/// assert_eq!((cage.name(), cage.numbers(), cage.cells().len()), ("killer", &[15][..], 3));
/// assert_eq!(cage.to_string(), "killer 15 r1c1 r1c2 r1c3");
/// # Ok::<(), ninefold::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    kind: Kind,
    numbers: Box<[i32]>,
    cells: Box<[Cell]>,
    /// A lifted rule binds nothing, but other rules still see its marks. A diagnosis lifts a dot
    /// instead of removing it, since a rule about the pairs without dots would then bind more.
    is_lifted: bool,
}

impl Rule {
    /// Nothing is checked until a puzzle takes the rule.
    pub(crate) fn new(
        kind: Kind,
        numbers: impl Into<Box<[i32]>>,
        cells: impl Into<Box<[Cell]>>,
    ) -> Self {
        Self { kind, numbers: numbers.into(), cells: cells.into(), is_lifted: false }
    }

    /// A jigsaw in which cells with equal labels form a region, and those with `None` lie in none.
    pub(crate) fn jigsaw<L: PartialEq>(labels: impl IntoIterator<Item = Option<L>>) -> Self {
        let mut seen = Vec::new();
        let number = |label: Option<L>| {
            let Some(label) = label else { return 0 };
            let place = seen.iter().position(|other| *other == label).unwrap_or(seen.len());
            // One region too many is enough for the refusal, and keeps this search short.
            if place == seen.len() && place <= MAX_SIDE {
                seen.push(label);
            }
            place as i32 + 1
        };
        Self::new(Kind::Jigsaw, Vec::from_iter(labels.into_iter().map(number)), [])
    }

    /// The first word of its text, such as `killer` or `anti-knight`.
    pub fn name(&self) -> &'static str {
        self.kind.name()
    }

    /// The name of every kind of rule.
    // For the command. No promise covers it.
    #[doc(hidden)]
    pub fn names() -> impl Iterator<Item = &'static str> {
        Kind::ALL.iter().map(|kind| kind.name())
    }

    /// Its numbers, such as the total of a cage. A jigsaw has one for each cell of the grid: the
    /// cell's region, counted from 1, or 0 for none.
    pub fn numbers(&self) -> &[i32] {
        &self.numbers
    }

    /// The cells that it names, in its own order. A rule for the whole grid names none.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(crate) fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether it takes the boxes away. Such a rule is part of the grid, and is never lifted.
    pub(crate) fn replaces_boxes(&self) -> bool {
        matches!(self.kind, Kind::Jigsaw | Kind::NoBoxes)
    }

    pub(crate) fn is_lifted(&self) -> bool {
        self.is_lifted
    }

    pub(super) fn lifted(&self, is_lifted: bool) -> Self {
        Self { is_lifted: is_lifted && !self.replaces_boxes(), ..self.clone() }
    }

    /// Its first number, or what is meant if that is left out.
    pub(crate) fn number(&self, side: usize) -> i32 {
        self.numbers.first().copied().unwrap_or(match self.kind {
            Kind::WhiteDot | Kind::NegativeWhiteDot => 1,
            Kind::BlackDot | Kind::NegativeBlackDot => 2,
            Kind::Modular => 3,
            Kind::Whisper => side.div_ceil(2) as i32,
            Kind::Lockout => side as i32 / 2,
            _ => 0,
        })
    }
}
