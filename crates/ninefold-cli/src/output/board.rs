//! A grid as a person wants to see it.

use anstyle::{AnsiColor, Style};
use ninefold::draw::{Align, Frame, Parts};
use ninefold::{Cell, DigitSet, Grid, Puzzle, Symbols};
use unicode_width::UnicodeWidthStr;

use super::{rules, sentences};
use crate::terminal::printable;

const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::Cyan.on_default();
const MARKED: Style = AnsiColor::Red.on_default().bold().invert();
const FRAME: Style = Style::new().dimmed();

/// Draws `grid` in a frame. The givens of `puzzle` are bold among coloured digits, or else in
/// brackets.
pub fn grid(grid: &Grid, puzzle: &Puzzle, symbols: &Symbols, colour: bool) -> String {
    marked(grid, puzzle, symbols, colour, &[])
}

/// As [`grid`], with `cells` in reverse video, or else between stars.
pub fn marked(
    grid: &Grid,
    puzzle: &Puzzle,
    symbols: &Symbols,
    colour: bool,
    cells: &[Cell],
) -> String {
    let (shape, givens) = (grid.shape(), puzzle.givens());
    let mut is_marked = vec![false; shape.cell_count()];
    cells.iter().for_each(|cell| is_marked[cell.index(shape)] = true);
    let labels: Vec<String> = (0..=shape.side() as u8).map(|digit| label(symbols, digit)).collect();
    let width = labels.iter().map(|label| label.width()).max().unwrap_or(1);
    let brackets = !colour && grid != givens;
    let wide = brackets || (!colour && !cells.is_empty());
    let signs = if wide { "[]".len() } else { 0 };
    let styled = |style: Style| if colour { style } else { Style::new() };
    let cell = |((&digit, &given), is_marked): ((&u8, &u8), bool)| {
        let label = &labels[usize::from(digit)];
        let paint = |style: Style| format!("{0}{label}{0:#}", styled(style));
        let text = match (wide, given != 0) {
            (true, _) if is_marked => format!("*{label}*"),
            (true, true) if brackets => format!("[{label}]"),
            (true, _) => format!(" {label} "),
            (false, _) if is_marked => paint(MARKED),
            (false, true) => paint(GIVEN),
            (false, false) => paint(FOUND),
        };
        (text, label.width() + signs)
    };
    let cells: Vec<_> =
        grid.digits().iter().zip(givens.digits()).zip(is_marked).map(cell).collect();
    draw(
        Frame { spaced: !wide, least_width: width + signs, ..Frame::UNICODE },
        puzzle,
        colour,
        &cells,
    )
}

/// Draws the digits that each cell may hold. Givens are bold among coloured digits.
pub fn candidates(cells: &[DigitSet], puzzle: &Puzzle, symbols: &Symbols, colour: bool) -> String {
    let cell = |(&digits, &given): (&DigitSet, &u8)| {
        let text = printable(&sentences::digits(digits, symbols));
        let style = if !colour {
            Style::new()
        } else if given == 0 {
            FOUND
        } else {
            GIVEN
        };
        (format!("{style}{text}{style:#}"), text.width())
    };
    let cells = Vec::from_iter(cells.iter().zip(puzzle.givens().digits()).map(cell));
    draw(Frame { align: Align::Left, ..Frame::UNICODE }, puzzle, colour, &cells)
}

fn draw(frame: Frame<'_>, puzzle: &Puzzle, colour: bool, cells: &[(String, usize)]) -> String {
    let style = if colour { FRAME } else { Style::new() };
    let ink = [&*format!("{style}"), &*format!("{style:#}")];
    framed(Frame { ink, ..frame }, puzzle, cells)
}

/// `cells` within the boxes, regions or cages of `puzzle`, and under them its other rules.
pub fn framed(frame: Frame<'_>, puzzle: &Puzzle, cells: &[(String, usize)]) -> String {
    let parts = Parts::of(puzzle);
    let grid = match &parts {
        Some(parts) => parts.draw(&frame, cells),
        None => Frame { boxed: puzzle.has_boxes(), ..frame }.draw(puzzle.shape(), cells),
    };
    grid + &rules::listed(puzzle, |place| parts.as_ref().is_some_and(|parts| parts.shows(place)))
}

/// A digit as it is drawn. It is escaped here, so that its column gets the right width.
pub fn label(symbols: &Symbols, digit: u8) -> String {
    printable(&symbols.label(digit).to_string())
}
