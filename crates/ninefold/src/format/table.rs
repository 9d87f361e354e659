//! Gathers the rows of a grid from consecutive lines, and finds its boxes.

use std::mem;

use super::error::{Cause, ParseError};
use super::line::{Line, Mark, Row};
use crate::{Shape, Symbols};

/// A row may be this many cells off and still belong to its grid, which is then refused as one.
const RAGGED_MARGIN: usize = 2;

/// The text of one puzzle.
pub(super) enum Layout {
    Line(Row),
    Table(Table),
    Bad(ParseError),
}

/// The rows of a grid.
#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    pub rows: Vec<Row>,
    /// For each horizontal border, the number of rows above it.
    rules: Vec<usize>,
}

/// The grid that is being read. Its size is bounded whatever lines come.
#[derive(Clone, Debug, Default)]
pub(super) struct Gatherer {
    table: Table,
    /// Lines of dashes before the first row, which shows whether they are rows too.
    dashes: Vec<Row>,
    /// The height of a band, if empty lines set the bands apart.
    band: Option<usize>,
    after_empty_line: bool,
}

impl Gatherer {
    /// Whether a whole puzzle may follow with nothing to finish first.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.table.rows.is_empty() && self.dashes.is_empty()
    }

    /// Takes the next line, and hands every puzzle that it completes to `emit`.
    pub fn push(&mut self, line: Line, symbols: Option<&Symbols>, emit: &mut impl FnMut(Layout)) {
        match line {
            Line::Comment => {}
            Line::Empty => self.push_empty(symbols, emit),
            Line::Rule => self.table.add_rule(),
            Line::Dashes(row) if self.table.rows.is_empty() => {
                if self.dashes.len() < Shape::MAX_SIDE {
                    self.dashes.push(row);
                }
            }
            Line::Dashes(row) => {
                if row.cells.len() == self.table.side() && self.table.rows.iter().any(has_dash) {
                    self.push_row(row, symbols, emit);
                } else {
                    self.table.add_rule();
                }
            }
            Line::Row(row) => {
                for empty_row in mem::take(&mut self.dashes) {
                    if has_dash(&row) && empty_row.cells.len() == row.cells.len() {
                        self.push_row(empty_row, symbols, emit);
                    }
                }
                self.push_row(row, symbols, emit);
            }
            Line::Whole(row) => {
                self.finish(symbols, emit);
                emit(row.map_or_else(Layout::Bad, Layout::Line));
            }
        }
    }

    /// Ends the grid, complete or not.
    pub fn finish(&mut self, symbols: Option<&Symbols>, emit: &mut impl FnMut(Layout)) {
        let table = mem::take(self).table;
        if table.rows.len() <= 1 || table.is_small_puzzles(symbols) {
            table.rows.into_iter().map(Layout::Line).for_each(emit);
        } else {
            emit(Layout::Table(table));
        }
    }

    /// One empty line may follow each band. Any other ends the grid.
    fn push_empty(&mut self, symbols: Option<&Symbols>, emit: &mut impl FnMut(Layout)) {
        let height = self.table.rows.len();
        let ends_band = match self.band {
            Some(band) => height.is_multiple_of(band),
            None => height > 1 && self.table.side().is_multiple_of(height),
        };
        if ends_band && !self.after_empty_line && !self.table.is_small_puzzles(symbols) {
            self.band.get_or_insert(height);
            self.after_empty_line = true;
            self.table.add_rule();
        } else {
            self.finish(symbols, emit);
        }
    }

    fn push_row(&mut self, row: Row, symbols: Option<&Symbols>, emit: &mut impl FnMut(Layout)) {
        let height = self.table.rows.len();
        if height > 0 && row.cells.len().abs_diff(self.table.side()) > RAGGED_MARGIN {
            self.finish(symbols, emit);
        } else if let Some(band) = self.band
            && height == 2 * band
            && !self.after_empty_line
        {
            // What looked like a first band was a grid cut short.
            let rows = self.table.rows.split_off(band);
            self.finish(symbols, emit);
            self.table.rows = rows;
        }
        self.after_empty_line = false;
        self.table.rows.push(row);
        if self.table.rows.len() >= self.table.side() {
            self.finish(symbols, emit);
        }
    }
}

fn has_dash(row: &Row) -> bool {
    row.characters().any(|character| character == '-')
}

impl Table {
    fn add_rule(&mut self) {
        let above = self.rows.len();
        if above > 0 && self.rules.last() != Some(&above) {
            self.rules.push(above);
        }
    }

    /// The commonest width of the rows.
    fn side(&self) -> usize {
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
    fn is_small_puzzles(&self, symbols: Option<&Symbols>) -> bool {
        let side = self.side();
        if !matches!(side, 16 | 36 | 64) || !self.rules.is_empty() {
            return false;
        }
        let alphabet = symbols.and_then(Symbols::alphabet);
        let digit = |mark| match (mark, alphabet) {
            (Mark::Candidates(_), _) => None,
            (Mark::Number(number), _) => Some(usize::from(number)),
            (Mark::Character(c), None) => c.to_digit(26).map(|digit| digit as usize),
            (Mark::Character(c), Some(alphabet)) => {
                alphabet.chars().position(|s| s.eq_ignore_ascii_case(&c)).map(|rank| rank + 1)
            }
        };
        let is_small = |row: &&Row| {
            row.cells.iter().filter_map(|cell| digit(cell.mark)).all(|digit| digit <= side.isqrt())
        };
        let (small, height) = (self.rows.iter().filter(is_small).count(), self.rows.len());
        // Too few rows for a grid: a mistyped line must not take its neighbours with it.
        small == height || (height < side && small * 2 >= height)
    }

    /// The shape, and whether borders showed it.
    pub fn shape(&self) -> Result<(Shape, bool), ParseError> {
        let (side, first) = (self.side(), &self.rows[0]);
        if let Some((row, number)) = self.rows.iter().zip(1..).find(|(r, _)| r.cells.len() != side)
        {
            let found = row.cells.len();
            return Err(row.error_at_end(Cause::RaggedRow { row: number, found, side }));
        }
        if self.rows.len() != side {
            return Err(first.error(Cause::MissingRows { found: self.rows.len(), side }));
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
