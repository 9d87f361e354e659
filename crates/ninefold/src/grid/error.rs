//! Why a shape, an alphabet or a grid could not be built.

/// Where the npm package has what its small engine leaves out.
pub(crate) const WAY_OUT: &str =
    if cfg!(target_family = "wasm") { "; import `ninefold/full`" } else { "" };

/// Why a [`Shape`](crate::Shape), [`Symbols`](crate::Symbols), [`Rule`](crate::Rule) or
/// [`Puzzle`](crate::Puzzle) could not be built. It displays as a sentence that names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct GridError(pub(super) Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error(
        "boxes of {rows}×{columns} make no grid: a box is at least 2×2 and holds at most 64 cells"
    )]
    BoxSize { rows: usize, columns: usize },
    #[error("a grid has 4 to 64 rows, not {0}")]
    SideOutOfRange(usize),
    #[error("a {0}×{0} grid cannot be divided into rectangular boxes")]
    NoBoxes(usize),
    #[error("a {side}×{side} grid has {} cells, not {found}", side * side)]
    CellCount { side: usize, found: usize },
    #[error("row {row} has {found} cells, but there are {side} rows")]
    RowLength { row: usize, side: usize, found: usize },
    #[error("r{row}c{column} holds {digit}, but the digits of this grid end at {side}")]
    DigitTooLarge { row: usize, column: usize, digit: u8, side: usize },
    #[error("{0} is a given, but the player's grid has another digit there")]
    GivenOverwritten(super::Cell),
    #[error("the symbol {0:?} occurs twice in the alphabet")]
    RepeatedSymbol(char),
    #[error("{0:?} cannot be a symbol: it is needed for blanks, comments or spacing")]
    ReservedSymbol(char),
    #[error("a {side}×{side} grid needs {side} symbols, but the alphabet has {found}")]
    TooFewSymbols { side: usize, found: usize },
    #[error("there is no rule named `{0}`")]
    UnknownRule(Box<str>),
    #[error("rule `{}`: {}", .0.0, .0.1)]
    Rule(Box<(Box<str>, super::rules::Misfit)>),
    #[error("the rule `{0}` needs the engine for variants, which this build leaves out{WAY_OUT}")]
    NoVariants(&'static str),
}

impl From<Cause> for GridError {
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}
