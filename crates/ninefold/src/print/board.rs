//! One grid on a page.

use super::figures;
use super::font::{DIGIT_HEIGHT, Typesetter};
use super::page::{self, Anchor, Ink, Page, Rule, Square, Text};
use crate::draw::lattice::{self, Border};
use crate::draw::{Drawing, HAS_VARIANTS};
use crate::{Grid, Puzzle, Shape, Symbols};

/// The symbol of each digit, from 1.
pub fn symbols(puzzle: &Puzzle) -> Vec<String> {
    let symbols = puzzle.givens().symbols();
    let label = |digit| page::printable(&symbols.label(digit).to_string());
    (1..=puzzle.shape().side() as u8).map(label).collect()
}

/// A puzzle in symbols that can be drawn.
pub struct Board<'a> {
    puzzle: &'a Puzzle,
    symbols: Vec<String>,
    /// The figures and statements of a variant.
    drawing: Option<Drawing>,
    /// The size of the digits, as a share of a cell.
    digit_size: f32,
    is_large_print: bool,
}

impl<'a> Board<'a> {
    pub fn new(puzzle: &'a Puzzle, setter: &Typesetter, is_large_print: bool) -> Self {
        let mut drawn = puzzle.clone();
        if !symbols(puzzle).concat().chars().all(|character| setter.has(character)) {
            drawn = drawn.with_symbols(Symbols::NUMBERS).expect("numbers cover any grid");
        }
        let drawing = (HAS_VARIANTS && puzzle.is_variant()).then(|| Drawing::of(&drawn));
        let symbols = symbols(&drawn);
        let widest = symbols.iter().map(|it| setter.width(it, Ink::Bold)).fold(0.0, f32::max);
        // A variant's digits leave room for totals and outlines.
        let (most_width, most_size) = match drawing {
            Some(_) => (0.56, 0.53),
            None if is_large_print => (0.78, 0.72),
            None => (0.74, 0.62),
        };
        let digit_size = f32::min(most_width / widest, most_size);
        Self { puzzle, symbols, drawing, digit_size, is_large_print }
    }

    /// The sentences that state those of a variant.
    pub fn rules(&self) -> String {
        self.drawing.as_ref().map_or(String::new(), |it| page::printable(&it.statements.join(" ")))
    }

    /// In cells, with the room for outside clues.
    pub fn span(&self) -> f32 {
        self.puzzle.shape().side() as f32 + 2.0 * self.margin()
    }

    fn margin(&self) -> f32 {
        self.drawing.as_ref().map_or(0.0, |drawing| drawing.margin)
    }

    /// The size of the digits, as a share of the whole.
    pub fn digit_share(&self) -> f32 {
        self.digit_size / self.span()
    }

    /// Draws `solution` with its givens bold, or else the puzzle. A classic solution's givens are
    /// shaded too.
    pub fn draw(mut self, page: &mut Page, whole: Square, solution: Option<&Grid>) {
        let (puzzle, side) = (self.puzzle, self.puzzle.shape().side());
        let frame = whole.inset(whole.side * self.margin() / self.span());
        let is_classic = self.drawing.is_none();
        if let Some(drawing) = self.drawing.take().filter(|_| HAS_VARIANTS) {
            figures::place(page, drawing.figures, frame, side);
        }
        let filled = puzzle.filled();
        let digits = solution.unwrap_or(&filled).digits();
        for (index, (&digit, &given)) in digits.iter().zip(puzzle.givens().digits()).enumerate() {
            let cell = part(frame, side, index);
            if digit == 0 {
                let marks = puzzle.pencil_marks().into_iter().flat_map(|marks| marks[index].iter());
                let across = (side - 1).isqrt() + 1;
                let inset = if is_classic { 0.0 } else { 0.2 * cell.side };
                let cell = Square { y: cell.y + 1.3 * inset, ..cell.inset(inset) };
                let place = |digit| part(cell, across, usize::from(digit) - 1);
                page.texts.extend(marks.map(|digit| self.digit(digit, place(digit), Ink::Faint)));
                continue;
            }
            let ink = match (given != 0, solution.is_some()) {
                (true, true) => Ink::Bold,
                (true, false) if self.is_large_print => Ink::Bold,
                (false, false) => Ink::Faint,
                _ => Ink::Plain,
            };
            page.shades.extend((is_classic && given != 0 && solution.is_some()).then_some(cell));
            page.texts.push(self.digit(digit, cell, ink));
        }
        rule(page, frame, puzzle.shape(), is_classic, self.is_large_print);
    }

    fn digit(&self, digit: u8, cell: Square, ink: Ink) -> Text {
        let size = cell.side * self.digit_size;
        let place = (cell.x + cell.side / 2.0, cell.y + (cell.side + size * DIGIT_HEIGHT) / 2.0);
        Text::new(&self.symbols[usize::from(digit) - 1], place, size, ink).anchored(Anchor::Middle)
    }
}

/// Part `index`, in reading order, of `whole` cut into `across` × `across`.
fn part(whole: Square, across: usize, index: usize) -> Square {
    let side = whole.side / across as f32;
    let (row, column) = ((index / across) as f32, (index % across) as f32);
    Square { x: whole.x + column * side, y: whole.y + row * side, side }
}

/// A variant has its thick borders among its figures.
fn rule(page: &mut Page, frame: Square, shape: Shape, is_classic: bool, is_large_print: bool) {
    let Square { x, y, side } = frame;
    let cell = side / shape.side() as f32;
    let (weight, thin_grey) = if is_large_print { (1.6, 0.0) } else { (1.0, 0.4) };
    // A press loses a line that is thinner than a quarter of a point.
    let thin = (cell / 55.0).clamp(0.25, 0.7);
    let thick = weight * (cell / 15.0).clamp(1.1, 2.4);
    let rule = |border: Border, width: f32, grey: f32| {
        let (from, to) = match border {
            Border::Level(rows) => {
                let y = y + rows as f32 * cell;
                ((x, y), (x + side, y))
            }
            Border::Upright(columns) => {
                let x = x + columns as f32 * cell;
                ((x, y), (x, y + side))
            }
        };
        Rule { from, to, width, grey }
    };
    // The black lines come last, so that no grey one crosses them.
    page.rules.extend(lattice::cell_borders(shape).map(|border| rule(border, thin, thin_grey)));
    if is_classic {
        page.rules.extend(lattice::box_borders(shape).map(|border| rule(border, thick, 0.0)));
    }
}
