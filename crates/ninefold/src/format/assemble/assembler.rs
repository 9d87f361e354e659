//! Walks the lines of a text, and gives each its place: in a puzzle, in an error, or as words.

use super::attempt;
use super::grid::{self, Drawing};
use super::joined::{self, Joined};
use super::lines::{Classify, Item, Lines, Source, Starved};
use super::regions;
use super::solutions::{self, Candidate, Previous};
use crate::format::line::Line;
use crate::format::line::classic;
use crate::format::model::batch::{Batch, Found, Outcome};
use crate::format::model::decode;
use crate::format::model::error::{Cause, ParseError};
use crate::format::model::name::Format;
use crate::format::model::note::{Topic, shortened};
use crate::format::model::options::Options;
use crate::format::model::role::Role;
use crate::format::model::row::Row;
use crate::format::model::table::Table;
use crate::format::model::variant::variant_in;

/// What the first puzzle of the input has settled for all of it.
#[derive(Clone, Debug)]
enum Mode {
    /// No puzzle yet. Any words so far become this error if none follows.
    Opening(Option<ParseError>),
    /// It began with a puzzle on one line. Words are errors, so that answers stay in step with lines.
    List,
    /// Words may stand between the puzzles.
    Prose,
}

/// What has come since the last puzzle, and says what the next one is.
#[derive(Clone, Debug, Default)]
struct Heading {
    /// The last words, and their line.
    title: Option<(String, u64)>,
    role: Role,
    is_starred: bool,
}

/// All that earlier lines pass on to later ones.
#[derive(Clone, Debug)]
pub struct Assembler {
    classify: Classify,
    mode: Mode,
    heading: Heading,
    previous: Previous,
}

impl Assembler {
    pub fn new(classify: Classify) -> Self {
        Self {
            classify,
            mode: Mode::Opening(None),
            heading: Heading::default(),
            previous: Previous::None,
        }
    }

    /// Reads as many of `lines` as can be judged without more of them.
    pub fn read(&mut self, lines: &mut Lines, options: &mut Options, batch: &mut Batch) {
        loop {
            self.read_classics(lines, options, batch);
            let mut ahead = *lines;
            match self.read_one(&mut ahead, options, batch) {
                Ok(true) => *lines = ahead,
                Ok(false) => break,
                Err(Starved) => return,
            }
        }
        self.previous.end(batch);
        if let Mode::Opening(Some(error)) = std::mem::replace(&mut self.mode, Mode::Prose) {
            batch.push(Err(error));
        }
    }

    /// Skips to the end of lines that end with `last`, if that line leaves nothing open, and gives
    /// the assembler for those lines.
    pub fn skip_to(&mut self, last: &[u8], options: &Options) -> Option<Self> {
        let found = classic::split_line(last).filter(|_| takes_classics(options));
        let puzzle = found.map(|(cells, _)| Found::classic(classic::digits(cells), 0).puzzle);
        let is_whole = || {
            let item = self.source(options).next(&mut Lines::all(last));
            matches!(item, Ok(Some(Item::Line(Line::Whole(..))))) && !classic::is_marks(last)
        };
        let previous = match (&self.mode, puzzle) {
            (Mode::List, puzzle) if puzzle.is_some() || is_whole() => Previous::None,
            (Mode::Prose, Some(puzzle)) if !solutions::is_full(&puzzle) => Previous::Sent(puzzle),
            _ => return None,
        };
        let after = Self { previous, heading: Heading::default(), ..self.clone() };
        Some(std::mem::replace(self, after))
    }

    fn source<'a>(&self, options: &'a Options) -> Source<'a> {
        Source { classify: self.classify, options, is_list: matches!(self.mode, Mode::List) }
    }

    /// The short cut for plain 9×9 lines that have no title.
    fn read_classics(&mut self, lines: &mut Lines, options: &Options, batch: &mut Batch) {
        let is_titled = self.heading.title.is_some() || self.heading.role != Role::Unstated;
        if matches!(self.mode, Mode::Opening(_)) || is_titled || !takes_classics(options) {
            return;
        }
        let Some((mut last, _)) = classic::split_line(lines.rest) else { return };
        self.previous.end(batch);
        let (mut text, mut number) = (lines.rest, lines.number);
        while let Some((cells, rest)) = classic::split_line(text) {
            (text, number, last) = (rest, number + 1, cells);
            batch.push_classic(|| classic::digits(cells), number);
        }
        (lines.rest, lines.number, self.heading.is_starred) = (text, number, false);
        if matches!(self.mode, Mode::Prose) {
            self.previous = Previous::Sent(Found::classic(classic::digits(last), number).puzzle);
        }
    }

    /// Reads one line, or one puzzle of many, unless the input has ended. Nothing changes until
    /// all the lines that it needs have come.
    fn read_one(
        &mut self,
        lines: &mut Lines,
        options: &mut Options,
        batch: &mut Batch,
    ) -> Result<bool, Starved> {
        let (source, start, first) = (self.source(options), *lines, batch.len());
        let title = self.heading.title.as_ref().map(|(title, _)| &**title);
        let joined = joined::read(lines, source, title)?;
        let is_doubtful = matches!(joined, Some(Joined::Doubtful));
        match joined {
            Some(Joined::Puzzle(outcome)) => self.add_grid(outcome, None, batch),
            Some(Joined::Words(error)) => self.add_words("", error, options, batch),
            Some(Joined::Doubtful) | None => {
                *lines = start;
                let Some(item) = source.next(lines)? else { return Ok(false) };
                let (item, drawing) = grid::read(item, lines, source)?;
                self.add(item, drawing, start, options, batch);
            }
        }
        if is_doubtful
            && batch.len() > first
            && let Some(error) = batch.errors_mut().next_back()
        {
            *error = error.clone().suspect_wrapping();
        }
        Ok(true)
    }

    fn add(
        &mut self,
        item: Item,
        drawing: Option<Drawing>,
        mut start: Lines,
        options: &mut Options,
        batch: &mut Batch,
    ) {
        let line = start.number + 1;
        let length = memchr::memchr(b'\n', start.rest).unwrap_or(start.rest.len());
        let mut words = || String::from_utf8_lossy(start.next().ok().flatten().unwrap_or_default());
        let text = match &item {
            Item::Line(Line::Whole(Ok(row), _)) if row.width() + 2 >= length => "".into(),
            Item::Line(Line::Prose(_) | Line::Comment | Line::Whole(..)) => words(),
            _ => "".into(),
        };
        if let Some(variant) = variant_in(&text) {
            batch.notes.push(Topic::Rule(variant.into()).at(line));
        }
        match (item, drawing) {
            (_, Some(drawing)) => {
                if !text.is_empty() {
                    self.set_title(&text, line);
                }
                self.add_drawing(drawing, options, batch);
            }
            (Item::Line(Line::Prose(_)), _) => {
                let error = Cause::NotCells.at(line, 1);
                let is_remains = options.among_classics && text.trim().len() < 3;
                self.add_words(
                    &text,
                    if is_remains { error.suspect_wrapping() } else { error },
                    options,
                    batch,
                );
            }
            (Item::Line(Line::Whole(row, others)), _) => {
                let column = row.as_ref().map_or(1, |row| row.cells[0].column as usize);
                let label: String = text.chars().take(column - 1).collect();
                // `0` is a symbol of a full 16×16.
                let is_full = || {
                    row.as_ref().is_ok_and(|row| {
                        row.marks().filter(|mark| mark.is_empty()).count() <= row.width() / 256 * 16
                    })
                };
                if Role::of_title(&label) != Role::Solution || !is_full() {
                    self.add_line(row, &others, options, batch);
                }
            }
            (Item::Line(Line::Rule { is_starred }), _) => self.heading.is_starred |= is_starred,
            (Item::Line(_), _) => {}
            (Item::Link(error), _) => {
                self.end_opening_link(batch);
                if self.previous.is_variant() || matches!(self.previous, Previous::Broken(_)) {
                    self.send_line(Err(error), batch);
                } else {
                    self.add_words("", error, options, batch);
                }
            }
            (Item::Read(outcomes, notes), _) => {
                if outcomes.iter().flatten().any(|found| found.puzzle.is_variant()) {
                    self.end_opening_link(batch);
                    batch.forget_mentioned_rules();
                }
                batch.notes.extend(notes);
                let is_alone = outcomes.len() == 1;
                for outcome in outcomes {
                    if !is_alone {
                        self.previous.end(batch);
                    }
                    self.heading.title.get_or_insert((String::new(), line));
                    self.add_grid(outcome, None, batch);
                }
            }
        }
    }

    /// Reports a link that came before any puzzle, as it has turned out to be one of a list.
    fn end_opening_link(&mut self, batch: &mut Batch) {
        if let Mode::Opening(Some(error)) = &self.mode
            && matches!(error.cause(), Cause::Link(_))
        {
            self.send_line(Err(error.clone()), batch);
        }
    }

    fn add_words(&mut self, text: &str, error: ParseError, options: &Options, batch: &mut Batch) {
        // The command prints these in the place of a grid.
        let is_verdict = matches!(text.trim(), "invalid" | "unsolvable" | "timeout" | "multiple");
        let has_no_titles = options.wants_lines() && options.format != Some(Format::Csv);
        if matches!(self.mode, Mode::List) || is_verdict || has_no_titles {
            return self.send_line(Err(error), batch);
        }
        self.set_title(text, error.line());
        if let Mode::Opening(first) = &mut self.mode
            && (first.is_none() || *error.cause() != Cause::NotCells)
        {
            *first = Some(error);
        }
    }

    /// Takes cells for words, with a note if they are as many as a puzzle has.
    fn pass_over(&mut self, rows: &[Row], error: ParseError, options: &Options, batch: &mut Batch) {
        if attempt::are_many(rows) && !matches!(self.mode, Mode::List) {
            batch.notes.push(Topic::Lookalike.at(rows[0].line()));
        }
        self.add_words("", error, options, batch);
    }

    fn set_title(&mut self, text: &str, line: u64) {
        let role = Role::of_title(text);
        // Headers such as `Author: …` may stand between `[Puzzle]` and its grid.
        if role != Role::Unstated || self.heading.role != Role::Puzzle {
            self.heading.role = role;
        }
        self.heading.title = Some((shortened(text), line));
    }

    /// Adds a puzzle that has a line of its own, with `others` on that line.
    fn add_line(
        &mut self,
        row: Result<Row, ParseError>,
        others: &[Row],
        options: &mut Options,
        batch: &mut Batch,
    ) {
        let row = match row {
            Ok(row) => row,
            Err(error) => return self.send_line(Err(error), batch),
        };
        let is_among_words = matches!(self.mode, Mode::Prose | Mode::Opening(Some(_)));
        let mut outcome = decode::line(row.clone(), options);
        let follows_error = matches!(self.previous, Previous::Broken(_));
        let is_text = match &outcome {
            _ if options.format.is_some() => false,
            Ok(found) => attempt::is_lookalike(
                &row,
                &found.puzzle,
                is_among_words && self.heading.role == Role::Unstated,
            ),
            Err(_) => {
                !matches!(self.mode, Mode::List)
                    && !follows_error
                    && !attempt::is_meant(std::slice::from_ref(&row), false)
            }
        };
        if is_text {
            let error = outcome.err().unwrap_or_else(|| row.error(Cause::Lookalike));
            return self.pass_over(&[row], error, options, batch);
        }
        if let Ok(found) = &mut outcome
            && let Some(jigsaw) = regions::of_rows(others)
            && let Ok(puzzle) = found.puzzle.clone().with_rules([jigsaw])
        {
            found.puzzle = puzzle;
            batch.forget_mentioned_rules();
            batch.notes.push(Topic::JoinedRegions.at(found.line));
        } else if let Ok(Found { puzzle, line, .. }) = &outcome {
            let is_second = |other: &Row| {
                decode::line(other.clone(), options)
                    .is_ok_and(|other| !solutions::belongs(&other.puzzle, puzzle))
            };
            batch.notes.extend(others.iter().any(is_second).then(|| Topic::SecondGrid.at(*line)));
        }
        let is_remains = options.among_classics && row.width() <= 9;
        options.among_classics |= matches!(self.mode, Mode::Opening(_)) && row.width() == 81;
        let outcome =
            if is_remains { outcome.map_err(ParseError::suspect_wrapping) } else { outcome };
        if is_among_words && (self.heading.title.is_some() || self.heading.role == Role::Solution) {
            // No progress follows a line, so it need not wait for any.
            self.heading.role =
                if self.heading.role == Role::Puzzle { Role::Unstated } else { self.heading.role };
            return self.add_grid(outcome, None, batch);
        }
        self.send_line(outcome, batch);
    }

    /// Passes on the outcome of a line, whatever came before it.
    fn send_line(&mut self, outcome: Outcome, batch: &mut Batch) {
        self.previous.end(batch);
        self.mode = if matches!(self.mode, Mode::Opening(None) | Mode::List) {
            Mode::List
        } else {
            Mode::Prose
        };
        self.heading = Heading::default();
        if matches!(self.mode, Mode::Prose) {
            self.previous = outcome
                .as_ref()
                .map_or(Previous::Broken(None), |found| Previous::Sent(found.puzzle.clone()));
        }
        batch.push(outcome);
    }

    fn add_drawing(
        &mut self,
        Drawing { tables, has_words }: Drawing,
        options: &mut Options,
        batch: &mut Batch,
    ) {
        // One title over several grids does not say which is which.
        if tables.len() > 1 {
            self.heading.role = Role::Unstated;
        }
        for mut table in tables {
            if table.rows.len() == 1 || table.is_small_puzzles(options) {
                let may_be_one = table.rows.len() == table.width()
                    && options.shape.is_none()
                    && !table.has_clash();
                batch
                    .notes
                    .extend(may_be_one.then(|| Topic::SmallPuzzles.at(table.rows[0].line())));
                table.rows.into_iter().for_each(|row| self.add_line(Ok(row), &[], options, batch));
                continue;
            }
            table.remove_margins();
            if regions::of_rows(&table.rows).is_some() {
                batch.notes.push(Topic::LoneRegions.at(table.rows[0].line()));
            }
            match decode::table(&table, options) {
                Err(error) if !attempt::is_meant(&table.rows, has_words) => {
                    self.pass_over(&table.rows, error, options, batch)
                }
                outcome => self.add_grid(
                    outcome.map_err(|error| self.titled(error, &table)),
                    Some(table),
                    batch,
                ),
            }
        }
    }

    /// Names the title of a grid that lacks rows, as the line alone is hard to find in a book of them.
    fn titled(&self, error: ParseError, table: &Table) -> ParseError {
        let (first, last) = (table.rows[0].line(), table.rows[table.rows.len() - 1].line());
        match (error.cause(), &self.heading.title) {
            (&Cause::MissingRows { found, side }, Some((title, line)))
                if line + 2 >= first && !title.is_empty() =>
            {
                Cause::TitledMissingRows { title: title.clone(), first, last, found, side }
                    .at(first, error.column())
            }
            _ => error,
        }
    }

    /// Adds a grid, which may be the progress or the solution of the one before it.
    fn add_grid(&mut self, outcome: Outcome, table: Option<Table>, batch: &mut Batch) {
        if matches!(self.mode, Mode::Opening(_)) {
            self.mode = Mode::Prose;
        }
        let Heading { title, role, is_starred } = std::mem::take(&mut self.heading);
        let candidate = Candidate { outcome, table, role, is_starred, is_titled: title.is_some() };
        // One title may stand over all the solutions of a book.
        if !self.previous.add(candidate, batch) && role == Role::Solution {
            self.heading.role = role;
        }
    }
}

fn takes_classics(options: &Options) -> bool {
    options.allows_classic()
        && matches!(options.format, None | Some(Format::Line | Format::Sdm | Format::Csv))
}
