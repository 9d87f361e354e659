//! A grid as a person wants to see it.

use anstyle::{AnsiColor, Style};
use ninefold::{Cell, Grid, Symbols};
use unicode_width::UnicodeWidthStr;

const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::Cyan.on_default();
const MARKED: Style = AnsiColor::Red.on_default().bold().invert();
const FRAME: Style = Style::new().dimmed();

/// Draws `grid` in a frame. Its `givens` are bold among coloured digits, or else in brackets.
pub fn grid(grid: &Grid, givens: &Grid, symbols: &Symbols, colour: bool) -> String {
    marked(grid, givens, symbols, colour, &[])
}

/// As [`grid`], with `cells` in reverse video, or else between stars.
pub fn marked(
    grid: &Grid,
    givens: &Grid,
    symbols: &Symbols,
    colour: bool,
    cells: &[Cell],
) -> String {
    let shape = grid.shape();
    let mut is_marked = vec![false; shape.cell_count()];
    cells.iter().for_each(|cell| is_marked[cell.index(shape)] = true);
    let labels: Vec<String> =
        (0..=shape.side() as u8).map(|digit| symbols.label(digit).to_string()).collect();
    let width = labels.iter().map(|label| label.width()).max().unwrap_or(1);
    let brackets = !colour && grid != givens;
    let wide = brackets || (!colour && !cells.is_empty());
    let paint = |style: Style, text: &str| {
        if colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    };
    let cell = |digit: u8, is_given: bool, is_marked: bool| {
        let label = &labels[usize::from(digit)];
        let padding = " ".repeat(width - label.width());
        match (wide, is_given) {
            (true, _) if is_marked => format!("{padding}*{label}*"),
            (true, true) if brackets => format!("{padding}[{label}]"),
            (true, _) => format!("{padding} {label} "),
            (false, _) if is_marked => format!("{padding} {}", paint(MARKED, label)),
            (false, true) => format!("{padding} {}", paint(GIVEN, label)),
            (false, false) => format!("{padding} {}", paint(FOUND, label)),
        }
    };
    let (box_width, margin) = match shape.box_columns() {
        columns if wide => (columns * (width + 2), ""),
        columns => (columns * (width + 1) + 1, " "),
    };
    let rule = |[left, middle, right]: [&str; 3]| {
        let boxes = vec!["─".repeat(box_width); shape.box_rows()];
        paint(FRAME, &format!("{left}{}{right}", boxes.join(middle))) + "\n"
    };
    let bar = paint(FRAME, "│");

    let mut drawing = rule(["┌", "┬", "┐"]);
    for (row, (digits, givens)) in grid.rows().zip(givens.rows()).enumerate() {
        if row > 0 && row.is_multiple_of(shape.box_rows()) {
            drawing += &rule(["├", "┼", "┤"]);
        }
        drawing += &bar;
        for (column, (&digit, &given)) in (1_usize..).zip(digits.iter().zip(givens)) {
            drawing += &cell(digit, given != 0, is_marked[row * shape.side() + column - 1]);
            if column.is_multiple_of(shape.box_columns()) {
                drawing.extend([margin, &bar]);
            }
        }
        drawing.push('\n');
    }
    drawing + &rule(["└", "┴", "┘"])
}
