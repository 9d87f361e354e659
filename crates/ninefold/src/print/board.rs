//! One grid on a page.

use super::font;
use super::page::{self, Anchor, Ink, Page, Rule, Square, Text};
use crate::draw::lattice::{self, Border};
use crate::{Grid, Puzzle, Shape};

/// The symbol of each digit, from 1.
pub fn symbols(puzzle: &Puzzle) -> Vec<String> {
    let symbols = puzzle.givens().symbols();
    let label = |digit| page::printable(&symbols.label(digit).to_string());
    (1..=puzzle.shape().side() as u8).map(label).collect()
}

/// Draws `solution` with its givens bold and shaded, or else the puzzle.
pub fn draw(
    page: &mut Page,
    frame: Square,
    puzzle: &Puzzle,
    solution: Option<&Grid>,
    can_draw: fn(&str) -> bool,
) {
    let side = puzzle.shape().side();
    let mut symbols = symbols(puzzle);
    if !symbols.iter().all(|symbol| can_draw(symbol)) {
        symbols = (1..=side).map(|digit| digit.to_string()).collect();
    }
    let widest = symbols.iter().map(|symbol| font::width(symbol, Ink::Bold)).fold(0.0, f32::max);
    let scale = (0.72 / widest).min(0.64);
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
        page.shades.extend((ink == Ink::Bold).then_some(cell));
        page.texts.push(centred(digit, cell, ink));
    }
    rule(page, frame, puzzle.shape());
}

/// Part `index`, in reading order, of `whole` cut into `across` × `across`.
fn part(whole: Square, across: usize, index: usize) -> Square {
    let side = whole.side / across as f32;
    let (row, column) = ((index / across) as f32, (index % across) as f32);
    Square { x: whole.x + column * side, y: whole.y + row * side, side }
}

fn rule(page: &mut Page, Square { x, y, side }: Square, shape: Shape) {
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
    page.rules.extend(lattice::box_borders(shape).map(|border| rule(border, thick, 0.0)));
}
