//! One grid on a page.

use super::page::{self, Anchor, Ink, Page, Rule, Square, Text};
use super::{figures, font};
use crate::draw::lattice::{self, Border};
use crate::draw::{Drawing, HAS_VARIANTS};
use crate::{Grid, Puzzle, Shape, Symbols};

/// The symbol of each digit, from 1.
pub fn symbols(puzzle: &Puzzle) -> Vec<String> {
    let symbols = puzzle.givens().symbols();
    let label = |digit| page::printable(&symbols.label(digit).to_string());
    (1..=puzzle.shape().side() as u8).map(label).collect()
}

/// The figures and statements of a variant, in symbols that can be drawn.
pub fn drawing(puzzle: &Puzzle, can_draw: fn(&str) -> bool) -> Option<Drawing> {
    if !(HAS_VARIANTS && puzzle.is_variant()) {
        return None;
    }
    if symbols(puzzle).iter().all(|symbol| can_draw(symbol)) {
        return Some(Drawing::of(puzzle));
    }
    let numbered = puzzle.clone().with_symbols(Symbols::NUMBERS);
    Some(Drawing::of(&numbered.expect("numbers cover any grid")))
}

/// Draws `solution` with its givens bold, or else the puzzle. `frame` includes the margin of the
/// `drawing`. Without one, a solution's givens are shaded too.
pub fn draw(
    page: &mut Page,
    mut frame: Square,
    puzzle: &Puzzle,
    drawing: Option<Drawing>,
    solution: Option<&Grid>,
    can_draw: fn(&str) -> bool,
) {
    let side = puzzle.shape().side();
    let is_classic = drawing.is_none();
    if let Some(Drawing { margin, figures, .. }) = drawing.filter(|_| HAS_VARIANTS) {
        let inset = frame.side * margin / (side as f32 + 2.0 * margin);
        frame = Square { x: frame.x + inset, y: frame.y + inset, side: frame.side - 2.0 * inset };
        figures::place(page, figures, frame, side);
    }
    let mut symbols = symbols(puzzle);
    if !symbols.iter().all(|symbol| can_draw(symbol)) {
        symbols = (1..=side).map(|digit| digit.to_string()).collect();
    }
    let widest = symbols.iter().map(|symbol| font::width(symbol, Ink::Bold)).fold(0.0, f32::max);
    // A variant's digits leave room for totals and outlines.
    let scale = if is_classic { (0.72 / widest).min(0.64) } else { (0.56 / widest).min(0.54) };
    let centred = |digit: u8, cell: Square, ink: Ink| Text {
        text: symbols[usize::from(digit) - 1].clone(),
        x: cell.x + cell.side / 2.0,
        baseline: cell.y + cell.side * (1.0 + scale * font::DIGIT_HEIGHT) / 2.0,
        size: cell.side * scale,
        anchor: Anchor::Middle,
        ink,
    };
    let filled = puzzle.filled();
    let digits = solution.unwrap_or(&filled).digits();
    for (index, (&digit, &given)) in digits.iter().zip(puzzle.givens().digits()).enumerate() {
        let cell = part(frame, side, index);
        if digit == 0 {
            let marks = puzzle.pencil_marks().into_iter().flat_map(|marks| marks[index].iter());
            let across = (side - 1).isqrt() + 1;
            let inset = if is_classic { 0.0 } else { 0.2 * cell.side };
            let (x, y) = (cell.x + inset, cell.y + 1.3 * inset);
            let cell = Square { x, y, side: cell.side - 2.0 * inset };
            let mark =
                |digit| centred(digit, part(cell, across, usize::from(digit) - 1), Ink::Faint);
            page.texts.extend(marks.map(mark));
            continue;
        }
        let ink = match (given != 0, solution.is_some()) {
            (true, true) => Ink::Bold,
            (false, false) => Ink::Faint,
            _ => Ink::Plain,
        };
        page.shades.extend((is_classic && ink == Ink::Bold).then_some(cell));
        page.texts.push(centred(digit, cell, ink));
    }
    rule(page, frame, puzzle.shape(), is_classic);
}

/// Part `index`, in reading order, of `whole` cut into `across` × `across`.
fn part(whole: Square, across: usize, index: usize) -> Square {
    let side = whole.side / across as f32;
    let (row, column) = ((index / across) as f32, (index % across) as f32);
    Square { x: whole.x + column * side, y: whole.y + row * side, side }
}

/// A variant has its thick borders among its figures.
fn rule(page: &mut Page, Square { x, y, side }: Square, shape: Shape, is_classic: bool) {
    let cell = side / shape.side() as f32;
    let thin = (cell / 55.0).clamp(0.2, 0.7);
    let thick = (cell / 15.0).clamp(1.1, 2.4);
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
    page.rules.extend(lattice::cell_borders(shape).map(|border| rule(border, thin, 0.4)));
    if is_classic {
        page.rules.extend(lattice::box_borders(shape).map(|border| rule(border, thick, 0.0)));
    }
}
