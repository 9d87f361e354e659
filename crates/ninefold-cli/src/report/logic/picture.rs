//! A player's position with a hint marked on it. Colour only repeats what the signs say.

use anstyle::{AnsiColor, Style};
use ninefold::logic::{self, Candidate, Step, Technique};
use ninefold::{Cell, DigitSet, Puzzle, Symbols, Unit};
use unicode_width::UnicodeWidthStr;

const MARKED: Style = AnsiColor::Yellow.on_default().bold();
const CHANGED: Style = AnsiColor::Cyan.on_default().bold();

pub struct Picture<'a> {
    position: &'a Puzzle,
    /// For each cell in reading order.
    marked: Vec<bool>,
    shows_candidates: bool,
    placements: &'a [Candidate],
    eliminations: &'a [Candidate],
}

impl<'a> Picture<'a> {
    pub fn of_cells(puzzle: &'a Puzzle, cells: &[Cell], shows_candidates: bool) -> Self {
        let mut marked = vec![false; puzzle.shape().cell_count()];
        cells.iter().for_each(|cell| marked[cell.index(puzzle.shape())] = true);
        let position = puzzle.progress().unwrap_or(puzzle);
        Self { position, marked, shows_candidates, placements: &[], eliminations: &[] }
    }

    /// Marks the whole unit to look in. Candidates would give a naked single away.
    pub fn of_nudge(puzzle: &'a Puzzle, step: &Step) -> Self {
        let shape = puzzle.shape();
        let is_in_focus = |index: usize| {
            let (row, column) = (index / shape.side(), index % shape.side());
            let band_start = row - row % shape.box_rows();
            let in_box = Unit::Box(band_start + column / shape.box_columns() + 1);
            let units = [Unit::Row(row + 1), Unit::Column(column + 1), in_box];
            step.focus().is_some_and(|unit| units.contains(&unit))
        };
        let marked = (0..shape.cell_count()).map(is_in_focus).collect();
        Self { marked, ..Self::of_cells(puzzle, &[], needs_candidates(step)) }
    }

    pub fn of_step(puzzle: &'a Puzzle, step: &'a Step) -> Self {
        let links = step.chains.iter().flatten().map(|link| link.candidate.cell);
        let cells: Vec<_> = links.chain(step.cells.iter().copied()).collect();
        let picture = Self::of_cells(puzzle, &cells, needs_candidates(step));
        Self { placements: &step.placements, eliminations: &step.eliminations, ..picture }
    }

    pub fn draw(&self, symbols: &Symbols, colour: bool) -> String {
        let (shape, side) = (self.position.shape(), self.position.shape().side());
        let (filled, candidates) = (self.position.filled(), logic::candidates(self.position));
        let cells = filled.digits().iter().zip(candidates).enumerate();
        let cells: Vec<_> = cells.map(|(i, (&d, set))| self.cell(i, d, set, symbols)).collect();
        let width_of = |column: usize| {
            let widths = cells[column..].iter().step_by(side).map(|cell| cell.0.width());
            widths.max().unwrap_or(0).max(3)
        };
        let widths: Vec<usize> = (0..side).map(width_of).collect();
        let line = |label: &str, bar: &str, cell: &dyn Fn(usize) -> (String, Style)| {
            let mut line = format!("{label:>3} {bar}");
            for (column, width) in widths.iter().enumerate() {
                let (text, style) = cell(column);
                let (style, padding) =
                    (if colour { style } else { Style::new() }, width - text.width());
                let (left, right) = (" ".repeat(padding / 2), " ".repeat(padding.div_ceil(2)));
                line += &format!("{left}{style}{text}{style:#}{right}");
                line += if (column + 1).is_multiple_of(shape.box_columns()) { bar } else { "" };
            }
            line.trim_end().to_owned() + "\n"
        };
        let rule = |[left, middle, right]: [&str; 3]| {
            let boxes = widths.chunks(shape.box_columns()).map(|w| "─".repeat(w.iter().sum()));
            format!("    {left}{}{right}\n", boxes.collect::<Vec<_>>().join(middle))
        };
        // Headings of three characters would run together.
        let prefix = if side > 9 { "" } else { "c" };
        let mut drawing =
            line("", " ", &|column| (format!("{prefix}{}", column + 1), Style::new()));
        for (row, cells) in cells.chunks(side).enumerate() {
            if row.is_multiple_of(shape.box_rows()) {
                drawing +=
                    &rule(if row == 0 { ["┌", "┬", "┐"] } else { ["├", "┼", "┤"] });
            }
            drawing += &line(&format!("r{}", row + 1), "│", &|column| cells[column].clone());
        }
        drawing + &rule(["└", "┴", "┘"]) + &self.legend()
    }

    fn cell(&self, index: usize, digit: u8, set: DigitSet, symbols: &Symbols) -> (String, Style) {
        let shape = self.position.shape();
        let is_here = |found: &&Candidate| found.cell.index(shape) == index;
        let list = |digits: &mut dyn Iterator<Item = u8>| {
            let labels: Vec<_> = digits.map(|digit| symbols.label(digit).to_string()).collect();
            labels.join(if symbols.alphabet().is_some() { "" } else { "," })
        };
        let removed: DigitSet = self.eliminations.iter().filter(is_here).map(|e| e.digit).collect();
        let placed = self.placements.iter().find(is_here);
        // All the candidates of a large grid would fit no screen.
        let matters = shape.side() <= 9 || self.marked[index] || !removed.is_empty();
        let text = match placed {
            Some(placed) => return (format!(">{}<", symbols.label(placed.digit)), CHANGED),
            None if digit != 0 && self.shows_candidates => format!("[{}]", symbols.label(digit)),
            None if digit != 0 || !self.shows_candidates || !matters => {
                symbols.label(digit).to_string()
            }
            None if removed.is_empty() => list(&mut set.iter()),
            None => {
                let kept = list(&mut set.iter().filter(|&digit| !removed.contains(digit)));
                format!("{kept}({})", list(&mut removed.iter()))
            }
        };
        match (self.marked[index], removed.is_empty()) {
            (true, _) => (format!("*{text}*"), MARKED),
            (false, false) => (format!(" {text} "), CHANGED),
            (false, true) => (format!(" {text} "), Style::new()),
        }
    }

    fn legend(&self) -> String {
        let shape = self.position.shape();
        let is_placed =
            |index| self.placements.iter().any(|found| found.cell.index(shape) == index);
        let has_stars = self.marked.iter().enumerate().any(|(i, &marked)| marked && !is_placed(i));
        let signs = [
            (has_stars, "* * look here"),
            (self.shows_candidates, "[ ] filled; the rest are candidates"),
            (self.shows_candidates && !self.eliminations.is_empty(), "( ) remove"),
            (!self.placements.is_empty(), "> < put in"),
        ];
        let signs: Vec<_> = signs.iter().filter(|sign| sign.0).map(|sign| sign.1).collect();
        if signs.is_empty() { String::new() } else { format!("    {}\n", signs.join("   ")) }
    }
}

fn needs_candidates(step: &Step) -> bool {
    use Technique::{FullHouse, HiddenSingle, NakedSingle, Trial};
    !matches!(step.technique, FullHouse | HiddenSingle | NakedSingle | Trial)
}
