//! Gathers lines into puzzles. All that a line passes on to later ones is held here.

use std::mem;

use super::decode::{Decoded, decode};
use super::error::{Cause, ParseError};
use super::fields::{Columns, delimiter_of};
use super::line::{self, Line, Mark, Row};
use super::options::Options;
use super::prose::{Role, is_verdict};
use super::sequel::Sequel;
use super::table::{Layout, Table};
use super::text::excerpt;
use crate::Shape;

/// A row may be this many cells off and still belong to its grid, which is then refused as one.
const RAGGED_MARGIN: usize = 2;

/// Takes each puzzle, good or bad, in order.
pub(super) type Emit<'a> = &'a mut dyn FnMut(Result<Decoded, ParseError>);

/// What the start of the input shows about all of it. The first puzzle settles it for good.
#[derive(Clone, Debug, Default)]
pub(super) struct Opening {
    pub is_settled: bool,
    pub columns: Option<Columns>,
    /// The error that the first words become if no puzzle follows.
    first_prose: Option<ParseError>,
    /// Whether every line has to be a puzzle, so that answers stay aligned with lines.
    is_list: bool,
    /// Whether the first puzzle is a 9×9 on one line.
    is_classic: bool,
    /// Whether wrapped pencil marks were read. They settle nothing, as more of them may follow.
    has_wrapped: bool,
}

/// The grid that is being read. Its size is bounded whatever lines come.
#[derive(Clone, Debug, Default)]
pub(super) struct Gatherer {
    pub opening: Opening,
    table: Table,
    /// Lines of dashes before the first row, which shows whether they are rows too.
    dashes: Vec<Row>,
    /// The height of a band, if empty lines set the bands apart.
    band: Option<usize>,
    after_empty_line: bool,
    sequel: Sequel,
    /// Numbered lines that may be 729 characters of pencil marks, wrapped after each row.
    wrapped: Vec<(Vec<u8>, u64)>,
}

impl Gatherer {
    /// The state after any whole puzzle of the same input.
    pub fn after_whole(&self) -> Self {
        Self { opening: self.opening.clone(), ..Self::default() }
    }

    /// Takes the next line, and hands every puzzle that it completes to `emit`.
    pub fn read(&mut self, bytes: &[u8], number: u64, options: &Options, emit: Emit) {
        let marks = bytes.trim_ascii_end();
        if self.opening.is_settled || !self.table.rows.is_empty() || !is_row_of_marks(marks) {
            self.end_wrapped(options, emit);
            return self.read_line(bytes, number, options, emit);
        }
        self.wrapped.push((marks.to_vec(), number));
        if self.wrapped.len() == 9 {
            let first = self.wrapped[0].1;
            let joined: Vec<u8> = self.wrapped.drain(..).flat_map(|(row, _)| row).collect();
            self.read_line(&joined, first, options, emit);
            (self.opening.is_settled, self.opening.has_wrapped) = (false, true);
        }
    }

    /// Fewer than nine rows of marks are lines like any others.
    fn end_wrapped(&mut self, options: &Options, emit: Emit) {
        for (bytes, number) in mem::take(&mut self.wrapped) {
            self.read_line(&bytes, number, options, emit);
        }
    }

    fn read_line(&mut self, bytes: &[u8], number: u64, options: &Options, emit: Emit) {
        let line = line::classify(bytes, number, options, self.opening.columns.as_ref());
        if !self.opening.is_settled && self.table.rows.is_empty() && matches!(line, Line::Whole(_))
        {
            let record = String::from_utf8_lossy(bytes);
            let bare =
                |delimiter| Columns { header: None, delimiter: delimiter as u8, puzzle: None };
            let columns = self.opening.columns.take().filter(|columns| columns.fit(&record));
            self.opening.columns = columns.or_else(|| delimiter_of(&record).map(bare));
        }
        self.push(line, options, emit);
    }

    pub fn push(&mut self, line: Line, options: &Options, emit: Emit) {
        match line {
            Line::Comment => {}
            Line::Empty => self.push_empty(options, emit),
            Line::Prose { text, line } => self.push_prose(&text, line, options, emit),
            Line::Rule => self.table.add_rule(),
            Line::StarredRule => {
                self.table.is_starred = true;
                self.table.add_rule();
            }
            Line::Dashes(row) if self.table.rows.is_empty() => {
                if self.dashes.len() < Shape::MAX_SIDE {
                    self.dashes.push(row);
                }
            }
            Line::Dashes(row) => {
                if row.cells.len() == self.table.width() && self.table.rows.iter().any(has_dash) {
                    self.push_row(row, options, emit);
                } else {
                    self.table.add_rule();
                }
            }
            Line::Row(row) => {
                for empty_row in mem::take(&mut self.dashes) {
                    if has_dash(&row) && empty_row.cells.len() == row.cells.len() {
                        self.push_row(empty_row, options, emit);
                    }
                }
                self.push_row(row, options, emit);
            }
            Line::Whole(row) => {
                self.end_grids(options, emit);
                self.emit_line(row, options, emit);
            }
        }
    }

    /// Ends the input.
    pub fn finish(&mut self, options: &Options, emit: Emit) {
        self.end_wrapped(options, emit);
        self.end_grids(options, emit);
        if !self.opening.is_settled
            && !self.opening.has_wrapped
            && let Some(error) = self.opening.first_prose.take()
        {
            emit(Err(error));
        }
    }

    /// Gives up all that is held, as a whole puzzle comes.
    pub fn end_grids(&mut self, options: &Options, emit: Emit) {
        self.end_table(options, emit);
        self.sequel.end(emit);
    }

    fn emit_line(&mut self, row: Result<Row, ParseError>, options: &Options, emit: Emit) {
        let opening = &mut self.opening;
        if !mem::replace(&mut opening.is_settled, true) {
            let has_header =
                opening.columns.as_ref().is_some_and(|columns| columns.header.is_some());
            opening.is_list = has_header || opening.first_prose.is_none();
            opening.is_classic = row.as_ref().is_ok_and(|row| row.cells.len() == 81);
        }
        let among_classics = opening.is_classic;
        self.sequel.end(emit);
        emit(row.and_then(|row| decode(&Layout::Line { row, among_classics }, options)));
    }

    /// Ends the grid, complete or not.
    fn end_table(&mut self, options: &Options, emit: Emit) {
        let emit: Emit = &mut |mut decoded| {
            if let Ok((.., guesses)) = &mut decoded {
                guesses.may_span_lines = true;
            }
            emit(decoded);
        };
        let mut table = mem::take(&mut self.table);
        self.dashes.clear();
        (self.band, self.after_empty_line) = (None, false);
        let is_padding = table.rows.iter().all(|row| row.is_sheet && row.is_all('.'));
        if is_padding && table.rows.len() < table.width().max(1) {
            return;
        }
        if table.rows.len() == 1 || table.is_small_puzzles(options) {
            table.rows.into_iter().for_each(|row| self.emit_line(Ok(row), options, emit));
            return;
        }
        if !mem::replace(&mut self.opening.is_settled, true) {
            self.opening.columns = None;
        }
        table.remove_margins();
        self.sequel.push(table, options, emit);
    }

    fn push_prose(&mut self, text: &str, line: u64, options: &Options, emit: Emit) {
        let above = self.table.rows.is_empty().then_some(self.table.role);
        self.end_table(options, emit);
        let shown = excerpt(text);
        let mut error = Cause::NotCells.at(line, 1);
        error.show(&shown);
        if self.opening.is_list || is_verdict(text) || options.forbids_prose() {
            return self.emit_line(Err(error), options, emit);
        }
        if !self.opening.is_settled {
            self.opening.first_prose.get_or_insert(error);
            self.opening.columns = Columns::from_header(text);
        }
        self.table.role = match Role::of(text) {
            Role::Unstated => above.filter(|&role| role == Role::Puzzle).unwrap_or_default(),
            role => role,
        };
        self.table.title = Some((shown, line));
    }

    /// One empty line may follow each band. Any other ends the grid.
    fn push_empty(&mut self, options: &Options, emit: Emit) {
        let height = self.table.rows.len();
        if height == 0 {
            return self.dashes.clear();
        }
        let ends_band = match self.band {
            Some(band) => height.is_multiple_of(band),
            None => height > 1 && self.table.width().is_multiple_of(height),
        };
        let goes_on = ends_band && height < self.table.width() && !self.after_empty_line;
        if goes_on && !self.table.is_small_puzzles(options) {
            self.band.get_or_insert(height);
            self.after_empty_line = true;
            self.table.add_rule();
        } else {
            self.end_table(options, emit);
        }
    }

    fn push_row(&mut self, row: Row, options: &Options, emit: Emit) {
        let height = self.table.rows.len();
        if height > 0 && row.cells.len().abs_diff(self.table.width()) > RAGGED_MARGIN {
            self.end_table(options, emit);
        } else if self.table.is_full_with_padding() {
            if self.table.slides_to(&row) {
                self.table.remove_top_row();
            } else {
                self.end_table(options, emit);
            }
        } else if let Some(band) = self.band
            && height == 2 * band
            && !self.after_empty_line
        {
            // What looked like a first band was a grid cut short.
            let rows = self.table.rows.split_off(band);
            self.end_table(options, emit);
            self.table.rows = rows;
        }
        self.after_empty_line = false;
        self.table.rows.push(row);
        if self.table.is_complete() {
            self.end_table(options, emit);
        }
    }
}

fn has_dash(row: &Row) -> bool {
    row.cells.iter().any(|cell| cell.mark == Mark::Character('-'))
}

/// Whether `line` is nine cells of nine characters, each with a candidate and all in their places.
/// As a puzzle it would use each digit in one column only, which no proper one does.
fn is_row_of_marks(line: &[u8]) -> bool {
    let is_cell = |cell: &[u8]| {
        let places = || cell.iter().copied().zip(b'1'..);
        places().any(|(mark, digit)| mark == digit)
            && places().all(|(mark, digit)| mark == digit || matches!(mark, b'.' | b'0'))
    };
    line.len() == 81 && line.chunks(9).all(is_cell)
}
