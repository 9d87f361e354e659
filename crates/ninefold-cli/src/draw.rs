//! A grid as a person wants to see it.

use anstyle::{AnsiColor, Style};
use ninefold::{Grid, Symbols};
use unicode_width::UnicodeWidthStr;

const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::Cyan.on_default();
const FRAME: Style = Style::new().dimmed();

/// Draws `grid` in a frame. Its `givens` are bold among coloured digits, or else in brackets.
pub fn grid(grid: &Grid, givens: &Grid, symbols: &Symbols, colour: bool) -> String {
    let shape = grid.shape();
    let labels: Vec<String> =
        (0..=shape.side() as u8).map(|digit| symbols.label(digit).to_string()).collect();
    let width = labels.iter().map(|label| label.width()).max().unwrap_or(1);
    let brackets = !colour && grid != givens;
    let paint = |style: Style, text: &str| {
        if colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    };
    let cell = |digit: u8, is_given: bool| {
        let label = &labels[usize::from(digit)];
        let padding = " ".repeat(width - label.width());
        match (brackets, is_given) {
            (true, true) => format!("{padding}[{label}]"),
            (true, false) => format!("{padding} {label} "),
            (false, true) => format!("{padding} {}", paint(GIVEN, label)),
            (false, false) => format!("{padding} {}", paint(FOUND, label)),
        }
    };
    let (box_width, margin) = match shape.box_columns() {
        columns if brackets => (columns * (width + 2), ""),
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
            drawing += &cell(digit, given != 0);
            if column.is_multiple_of(shape.box_columns()) {
                drawing.extend([margin, &bar]);
            }
        }
        drawing.push('\n');
    }
    drawing + &rule(["└", "┴", "┘"])
}
