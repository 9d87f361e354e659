//! The one description of what a puzzle's rules look like, for PDF, SVG and the page.

mod areas;
mod canvas;
mod clues;
mod figure;
mod lines;
mod looks;
mod marks;
mod outline;
mod outside;
#[cfg(all(test, feature = "variants"))]
mod tests;

use canvas::Canvas;
pub use figure::{Colour, Figure, Form, Point};
use looks::Looks;
pub(super) use outline::is_one_piece;

use crate::grid::rules::Kind;
use crate::{Puzzle, Rule};

/// All that is drawn of a puzzle, but for its digits and the thin lines between its cells.
#[derive(Clone, Debug)]
pub struct Drawing {
    /// The room, in cells, that the clues outside the grid need on each side.
    pub margin: f32,
    /// In the order of painting.
    pub figures: Vec<Figure>,
    /// Sentences that state the rules, and say which figure is which.
    pub statements: Vec<String>,
}

impl Drawing {
    /// No search is involved, so the puzzle need not have a solution.
    pub fn of(puzzle: &Puzzle) -> Self {
        let layout = puzzle.layout();
        let looks = Looks::of(layout);
        let mut canvas = Canvas::new(layout, puzzle.givens().symbols(), &looks);
        canvas.borders();
        for (index, rule) in layout.rules.iter().enumerate() {
            canvas.rule = Some(index);
            draw(&mut canvas, rule);
        }
        let margin = canvas.outside_clues();
        let mut figures = canvas.figures;
        figures.sort_by_key(|figure| figure.depth);
        let mut statements = layout.statements(&|rule| looks.statement(rule));
        statements.extend(values_of_symbols(puzzle));
        Self { margin, figures, statements }
    }
}

/// For each cell, short phrases for the clues on it, such as `thermo, bulb, on to r1c2`.
pub fn clues(puzzle: &Puzzle) -> Vec<Vec<String>> {
    clues::of_each_cell(puzzle.layout(), puzzle.givens().symbols())
}

fn draw(canvas: &mut Canvas<'_>, rule: &Rule) {
    let (kind, cells) = (rule.kind(), &canvas.layout.cells(rule)[..]);
    match kind {
        // These are drawn with the borders, or with the other clues outside the grid.
        Kind::Jigsaw | Kind::NoBoxes => {}
        Kind::LittleKiller | Kind::Sandwich | Kind::XSum => {}
        Kind::Skyscraper | Kind::NumberedRoom => {}
        // These are only stated.
        Kind::Disjoint | Kind::AntiKnight | Kind::AntiKing | Kind::Nonconsecutive => {}
        Kind::GlobalEntropy | Kind::GlobalMod => {}
        Kind::NegativeWhiteDot | Kind::NegativeBlackDot | Kind::NegativeXv => {}

        Kind::Diagonal | Kind::DiagonalUp | Kind::DiagonalDown => canvas.diagonals(kind),
        Kind::Windoku => canvas.shade(&canvas.layout.units_added_by(kind).concat(), Colour::Shade),
        Kind::ExtraRegion => canvas.extra_region(cells),
        Kind::Killer | Kind::Sum => canvas.cage(rule, cells),
        Kind::Clone => canvas.clone_pair(cells),
        Kind::Arrow => canvas.arrow(cells),
        Kind::PillArrow => canvas.pill_arrow(rule.number(canvas.side()) as usize, cells),
        Kind::DoubleArrow | Kind::Between | Kind::Lockout => canvas.line_with_ends(rule, cells),
        Kind::Thermo | Kind::SlowThermo => canvas.thermo(kind, cells),
        Kind::Whisper | Kind::Palindrome | Kind::Renban | Kind::Nabner | Kind::RegionSum => {
            canvas.coloured_line(rule, cells);
        }
        Kind::Entropic | Kind::Modular | Kind::Zipper | Kind::PairTable => {
            canvas.coloured_line(rule, cells);
        }
        Kind::WhiteDot | Kind::BlackDot | Kind::Xv | Kind::GreaterThan => {
            canvas.pair(rule, [cells[0], cells[1]]);
        }
        Kind::Odd
        | Kind::Even
        | Kind::Candidates
        | Kind::RowIndexer
        | Kind::ColumnIndexer
        | Kind::BoxIndexer => cells.iter().for_each(|&cell| canvas.marked_cell(rule, cell)),
        Kind::Maximum | Kind::Minimum => canvas.extremes(kind, cells),
        Kind::Quadruple => canvas.quadruple(rule.numbers(), cells),
    }
}

/// What the symbols count as, unless they are the numbers themselves.
fn values_of_symbols(puzzle: &Puzzle) -> Option<String> {
    let side = puzzle.shape().side();
    let alphabet = String::from_iter(puzzle.givens().symbols().alphabet()?.chars().take(side));
    let needs_saying = !puzzle.rules().is_empty() && !"123456789".starts_with(&alphabet);
    needs_saying.then(|| format!("The symbols {alphabet} count as 1 to {side}."))
}
