//! The rows of a grid, and the boxes that its borders show.

use super::error::{Cause, ParseError};
use super::line::{Mark, Row};
use super::options::Options;
use super::prose::Role;
use crate::{Shape, Symbols};

/// The text of one puzzle.
pub(super) enum Layout {
    /// `among_classics` if the input began with a 9×9 on one line.
    Line {
        row: Row,
        among_classics: bool,
    },
    Table(Table),
}

/// The rows of a grid.
#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    pub rows: Vec<Row>,
    /// For each horizontal border, the number of rows above it.
    pub rules: Vec<usize>,
    /// The words above it, and their line.
    pub title: Option<(Box<str>, u64)>,
    pub role: Role,
    pub is_starred: bool,
}

impl Table {
    pub fn add_rule(&mut self) {
        let above = self.rows.len();
        if above > 0 && self.rules.last() != Some(&above) {
            self.rules.push(above);
        }
    }

    /// The commonest width of the rows.
    pub fn width(&self) -> usize {
        let widths = self.rows.iter().map(|row| row.cells.len());
        let first = widths.clone().next().unwrap_or(0);
        if widths.clone().all(|width| width == first) {
            return first;
        }
        let votes = |&width: &usize| widths.clone().filter(|&other| other == width).count();
        widths.clone().max_by_key(votes).unwrap_or(0)
    }

    /// Whether each line is a puzzle: 16 cells are a 4×4 as well as a row of a 16×16, and
    /// likewise 36 and 64. A full square of them is one grid unless only the small digits occur.
    pub fn is_small_puzzles(&self, options: &Options) -> bool {
        let side = self.width();
        if !matches!(side, 16 | 36 | 64) || !self.rules.is_empty() {
            return false;
        }
        if let Some(shape) = options.shape {
            return shape.cell_count() == side;
        }
        if options.wants_rows() {
            return false;
        }
        let alphabet = options.symbols.as_ref().and_then(Symbols::alphabet);
        let digit = |mark| match (mark, alphabet) {
            (Mark::Number(number), _) => Some(usize::from(number)),
            (Mark::Character(c), None) => c.to_digit(26).map(|digit| digit as usize),
            (Mark::Character(c), Some(alphabet)) => {
                alphabet.chars().position(|s| s.eq_ignore_ascii_case(&c)).map(|rank| rank + 1)
            }
            _ => Some(usize::MAX),
        };
        let is_small = |row: &&Row| {
            row.cells.iter().filter_map(|cell| digit(cell.mark)).all(|digit| digit <= side.isqrt())
        };
        let (small, height) = (self.rows.iter().filter(is_small).count(), self.rows.len());
        // Too few rows for a grid: a mistyped line must not take its neighbours with it.
        small == height || (height < side && small * 2 >= height)
    }

    /// Whether the rows look like those of a 9×9 with no frame, whose blanks are spaces.
    fn has_space_blanks(&self) -> bool {
        let mut lines = self.rows.iter().map(|row| row.excerpt.trim());
        let fits =
            |line: &str| line.len() <= 9 && line.bytes().all(|b| matches!(b, b' ' | b'1'..=b'9'));
        lines.clone().all(fits) && lines.any(|line| line.contains("  "))
    }

    /// The shape, and whether borders showed it.
    pub fn shape(&self, named: Option<Shape>) -> Result<(Shape, bool), ParseError> {
        let (side, first) = (self.width(), &self.rows[0]);
        let is_square = self.rows.iter().all(|row| row.cells.len() == self.rows.len());
        if !is_square && self.has_space_blanks() {
            return Err(first.error(Cause::SpaceBlanks));
        }
        if let Some((row, number)) = self.rows.iter().zip(1..).find(|(r, _)| r.cells.len() != side)
        {
            let found = row.cells.len();
            return Err(row.error_at_end(Cause::RaggedRow { row: number, found, side }));
        }
        if self.rows.len() != side {
            let (found, last) = (self.rows.len(), self.rows[self.rows.len() - 1].line);
            return Err(first.error(match &self.title {
                Some((title, line)) if line + 2 >= first.line && title.len() <= 40 => {
                    Cause::TitledMissingRows {
                        title: title.trim().into(),
                        first: first.line,
                        last,
                        found,
                        side,
                    }
                }
                _ => Cause::MissingRows { found, side },
            }));
        }
        if let Some(shape) = named {
            let cause = Cause::StatedSize { found: side * side, side: shape.side() };
            return if shape.side() == side { Ok((shape, true)) } else { Err(first.error(cause)) };
        }
        let usual = Shape::from_side(side).map_err(|error| first.error(Cause::Size(error)))?;
        let inner_rules = self.rules.iter().filter(|&&above| above < side).count();
        if (1..side - 1).contains(&inner_rules) && period(&self.rules, side).is_none() {
            return Err(first.error(Cause::UnevenBands));
        }
        let (rows, columns) = match (period(&self.rules, side), period(&first.borders, side)) {
            (None, None) => return Ok((usual, false)),
            (Some(rows), None) => (rows, side / rows),
            (None, Some(columns)) => (side / columns, columns),
            (Some(rows), Some(columns)) => (rows, columns),
        };
        match Shape::new(rows, columns) {
            Ok(shape) if shape.side() == side => Ok((shape, true)),
            _ => Err(first.error(Cause::Borders { rows, columns, side })),
        }
    }
}

/// The distance between the inner borders, if they divide `side` evenly into more than cells.
fn period(borders: &[usize], side: usize) -> Option<usize> {
    let mut inner: Vec<usize> =
        borders.iter().copied().filter(|at| (1..side).contains(at)).collect();
    inner.dedup();
    let period = *inner.first()?;
    let regular = inner.into_iter().eq((period..side).step_by(period));
    (period > 1 && side.is_multiple_of(period) && regular).then_some(period)
}
