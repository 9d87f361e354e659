//! Gathers lines into puzzles. All that a line passes on to later ones is held here.

use std::mem;

use super::decode::{Decoded, decode};
use super::error::{Cause, ParseError};
use super::fields::{Columns, delimiter_of};
use super::line::{self, Line, Mark, Row};
use super::options::Options;
use super::prose::{Role, is_verdict};
use super::run::{self, Kind, Outcome, Run};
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
    /// Whether a run of lines made a puzzle. That settles nothing, as more of them may follow.
    has_joined: bool,
}

/// The place between the rows of a double-spaced grid.
#[derive(Clone, Copy, Debug, Default)]
struct Spacing {
    /// Whether an empty line has come since the last row.
    has_gap: bool,
    /// Whether the last line was passed over as spacing, so that another empty one counts.
    is_spent: bool,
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
    /// Set if an empty line followed the first row.
    spacing: Option<Spacing>,
    sequel: Sequel,
    pub run: Option<Run>,
}

impl Gatherer {
    /// The state after any whole puzzle of the same input.
    pub fn after_whole(&self) -> Self {
        Self { opening: self.opening.clone(), ..Self::default() }
    }

    /// Takes the next line, and hands every puzzle that it completes to `emit`.
    pub fn read(&mut self, bytes: &[u8], number: u64, options: &Options, emit: Emit) {
        if !self.hold(bytes, number, options, emit) {
            self.read_line(bytes, number, options, emit);
        }
    }

    /// Takes the next line if it is part of a run, and else ends the run.
    pub fn hold(&mut self, bytes: &[u8], number: u64, options: &Options, emit: Emit) -> bool {
        let text = run::text_of(bytes, options);
        let takes = |run: &mut Run| text.is_some_and(|text| run.take(text, bytes, number, options));
        if !self.run.as_mut().is_some_and(takes) {
            self.end_run(Some(bytes), options, emit);
            let kind =
                text.and_then(|text| Kind::started_by(text, self.opening.is_settled, options));
            // Within a grid, a short line is one of its rows or ends it.
            let may_start = |kind: &Kind| {
                self.table.rows.is_empty() || matches!(kind, Kind::Marks | Kind::Wrapped)
            };
            self.run = kind.filter(may_start).map(|kind| Run::new(kind, number));
            if !self.run.as_mut().is_some_and(takes) {
                return false;
            }
        }
        if self.run.as_ref().is_some_and(Run::is_complete) {
            self.end_run(None, options, emit);
        }
        true
    }

    fn end_run(&mut self, next: Option<&[u8]>, options: &Options, emit: Emit) {
        let Some(run) = self.run.take() else { return };
        let was_settled = self.opening.is_settled;
        let title = self.table.title.as_ref().map(|(title, _)| &**title);
        let mut is_doubtful = false;
        match run.outcome(title, next, options) {
            Outcome::Puzzle(mut decoded) => {
                self.end_grids(options, emit);
                if let Ok((.., guesses)) = &mut decoded {
                    guesses.may_span_lines = true;
                }
                (self.opening.is_settled, self.opening.has_joined) = (was_settled, true);
                return emit(decoded);
            }
            Outcome::Rows(cells) => {
                let rows = cells.chunks(9).zip(run.first_line..);
                return rows.for_each(|(row, number)| self.read_line(row, number, options, emit));
            }
            Outcome::Doubtful => is_doubtful = true,
            Outcome::Prose(error) => self.opening.first_prose = Some(error),
            Outcome::Lines => {}
        }
        let emit: Emit = &mut |decoded| match decoded {
            Err(error) if is_doubtful && error.line() == run.first_line => {
                emit(Err(error.suspect_wrapping()));
            }
            _ => emit(decoded),
        };
        for (line, number) in run.text.split_inclusive(|&byte| byte == b'\n').zip(run.first_line..)
        {
            self.read_line(&line[..line.len() - 1], number, options, emit);
        }
        // One broken puzzle among wrapped ones spares those after it.
        if self.opening.has_joined {
            self.opening.is_settled = was_settled;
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
        if let Some(spacing) = &mut self.spacing {
            spacing.is_spent &= matches!(line, Line::Empty);
        }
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
        self.end_all(options, emit);
        if !self.opening.is_settled
            && !self.opening.has_joined
            && let Some(error) = self.opening.first_prose.take()
        {
            emit(Err(error));
        }
    }

    /// Gives up all that is held, as a whole puzzle comes.
    pub fn end_all(&mut self, options: &Options, emit: Emit) {
        self.end_run(None, options, emit);
        self.end_grids(options, emit);
    }

    fn end_grids(&mut self, options: &Options, emit: Emit) {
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
        let is_remnant = among_classics && row.as_ref().is_ok_and(|row| row.cells.len() <= 9);
        let decoded = row.and_then(|row| decode(&Layout::Line { row, among_classics }, options));
        emit(if is_remnant { decoded.map_err(ParseError::suspect_wrapping) } else { decoded });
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
        (self.band, self.after_empty_line, self.spacing) = (None, false, None);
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
        if self.opening.is_classic && text.len() < 3 && Kind::Wrapped.piece(text).is_some() {
            error = error.suspect_wrapping();
        }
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

    /// One empty line may follow each band, besides those of double spacing. Any other ends the grid.
    fn push_empty(&mut self, options: &Options, emit: Emit) {
        let height = self.table.rows.len();
        if height == 0 {
            return self.dashes.clear();
        }
        let is_puzzle = |row: &Row| run::decode_row(row.clone(), options).is_ok();
        if height == 1 && self.spacing.is_none() && !is_puzzle(&self.table.rows[0]) {
            self.spacing = Some(Spacing::default());
        }
        if let Some(spacing) = &mut self.spacing {
            *spacing = Spacing { has_gap: true, is_spent: !spacing.is_spent };
            if spacing.is_spent {
                if self.table.is_complete() || self.table.is_small_puzzles(options) {
                    self.end_table(options, emit);
                }
                return;
            }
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
        } else if self.spacing.is_some_and(|spacing| !spacing.has_gap) {
            // The row above starts a grid that is not double-spaced.
            let is_ruled = self.table.rules.last() == Some(&height);
            self.restart_at(height - 1, options, emit);
            if is_ruled {
                self.table.add_rule();
            }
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
            let spacing = self.spacing;
            self.restart_at(band, options, emit);
            self.spacing = spacing;
        }
        self.after_empty_line = false;
        self.table.rows.push(row);
        match &mut self.spacing {
            // The line after the last row shows whether that was the first of another grid.
            Some(spacing) => *spacing = Spacing::default(),
            None if self.table.is_complete() => self.end_table(options, emit),
            None => {}
        }
    }

    /// Ends the grid after `height` rows, and starts another with the rest.
    fn restart_at(&mut self, height: usize, options: &Options, emit: Emit) {
        let rows = self.table.rows.split_off(height);
        self.table.rules.retain(|&above| above < height);
        self.end_table(options, emit);
        self.table.rows = rows;
    }
}

fn has_dash(row: &Row) -> bool {
    row.cells.iter().any(|cell| cell.mark == Mark::Character('-'))
}
