//! A stretch of lines that can be parsed apart from the rest of its input.

use std::str::FromStr;

use super::batch::{Batch, Guesses};
use super::classic;
use super::decode::Decoded;
use super::document::{self, Syntax};
use super::error::{Cause, ParseError};
use super::gather::Gatherer;
use super::line::{self, Line};
use super::options::Options;
use super::run::{self, Kind};
use crate::{Grid, Puzzle, Symbols};

/// Some thousand lines of input, not yet parsed. Blocks do not depend on each other, so one thread
/// can [read](super::Reader::read_block) them while others parse. Where the input was cut into
/// blocks has no effect on the puzzles.
#[derive(Clone, Debug, Default)]
pub struct Block {
    /// The first `length` bytes are whole lines, each with its line feed.
    pub(super) buffer: Vec<u8>,
    pub(super) length: usize,
    pub(super) lines_before: u64,
    pub(super) line_count: usize,
    /// The grid that earlier blocks left unfinished.
    pub(super) unfinished: Gatherer,
    pub(super) is_last: bool,
    pub(super) options: Options,
    /// Set if the text is documents, and not lines.
    pub(super) syntax: Option<Syntax>,
}

impl Block {
    /// An empty block. Filling the same one again and again saves allocations.
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces the contents of `batch` with the puzzles that end in this block.
    pub fn parse(&self, batch: &mut Batch) {
        batch.clear(self.line_count);
        if let Some(syntax) = self.syntax {
            let text = String::from_utf8_lossy(&self.buffer[..self.length]);
            return document::parse(&text, syntax, self.lines_before, &self.options, batch);
        }
        let (options, mut gatherer) = (&self.options, self.unfinished.clone());
        let (mut text, mut number) = (self.text(), self.lines_before);
        loop {
            if self.starts_with_classic(text, &gatherer) {
                gatherer.end_all(options, &mut |decoded| add(decoded, batch));
                let columns = gatherer.opening.columns.as_ref();
                while let Some((cells, rest)) = classic::split_line(text, columns) {
                    (text, number) = (rest, number + 1);
                    let puzzle = || Grid::classic(classic::digits(cells), Symbols::DIGITS).into();
                    batch.push(puzzle, number, Guesses::default());
                }
            }
            let Some(end) = memchr::memchr(b'\n', text) else { break };
            number += 1;
            gatherer.read(&text[..end], number, options, &mut |decoded| add(decoded, batch));
            text = &text[end + 1..];
        }
        if self.is_last {
            gatherer.finish(options, &mut |decoded| add(decoded, batch));
        }
        if let Some(columns) = &gatherer.opening.columns {
            // Lines that an earlier block left in a run may have turned out to be records.
            let held = self.unfinished.run.as_ref().map(|run| (&run.text[..], run.first_line - 1));
            let (held, lines_before) = held.unwrap_or((&[], self.lines_before));
            batch.keep_records(columns, [held, self.text()], lines_before);
        }
    }

    /// Whether the short cut takes the first line of `text`.
    fn starts_with_classic(&self, text: &[u8], gatherer: &Gatherer) -> bool {
        gatherer.opening.is_settled
            && self.options.allows_classic()
            && classic::split_line(text, gatherer.opening.columns.as_ref()).is_some()
    }

    fn text(&self) -> &[u8] {
        &self.buffer[..self.length]
    }

    /// The grid that this block leaves unfinished, and whether any puzzle, good or bad, ends in it.
    ///
    /// Only the lines up to the input's first puzzle and after the block's last whole one matter,
    /// which in most files are none.
    pub(super) fn look_ahead(&self) -> (Gatherer, bool) {
        let (options, mut gatherer, mut found) = (&self.options, self.unfinished.clone(), false);
        let (mut text, mut number) = (self.text(), self.lines_before);
        while !gatherer.opening.is_settled
            && let Some(end) = memchr::memchr(b'\n', text)
        {
            number += 1;
            gatherer.read(&text[..end], number, options, &mut |_| found = true);
            text = &text[end + 1..];
        }
        let (mut tail, mut number) = (Vec::new(), self.lines_before + self.line_count as u64);
        while let Some((_, lines)) = text.split_last() {
            let start = memchr::memrchr(b'\n', lines).map_or(0, |end| end + 1);
            let (bytes, columns) = (&lines[start..], gatherer.opening.columns.as_ref());
            let line = (!self.starts_with_classic(&text[start..], &gatherer))
                .then(|| line::classify(bytes, number, options, columns));
            let may_be_held = || {
                run::text_of(bytes, options)
                    .and_then(|text| Kind::started_by(text, true, options))
                    .is_some()
            };
            match line.filter(|line| !matches!(line, Line::Whole(_)) || may_be_held()) {
                None => {
                    (gatherer, found) = (gatherer.after_whole(), true);
                    break;
                }
                Some(line) => tail.push((bytes, number, line)),
            }
            (text, number) = (&text[..start], number - 1);
        }
        for (bytes, number, line) in tail.into_iter().rev() {
            if !gatherer.hold(bytes, number, options, &mut |_| found = true) {
                gatherer.push(line, options, &mut |_| found = true);
            }
        }
        if self.is_last {
            gatherer.finish(options, &mut |_| found = true);
        }
        (gatherer, found)
    }
}

fn add(decoded: Result<Decoded, ParseError>, batch: &mut Batch) {
    match decoded {
        Ok((puzzle, line, guesses)) => batch.push(|| puzzle, line, guesses),
        Err(error) => batch.push_error(error),
    }
}

/// Reads exactly one puzzle, on a line or as a grid.
///
/// ```
/// use ninefold::Puzzle;
///
/// let puzzle: Puzzle = "...3\n..41\n14..\n3...".parse()?;
/// assert_eq!(puzzle.to_string(), "...3..4114..3...");
///
/// let error = "...3..4114..3..5".parse::<Puzzle>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (1, 16));
/// # Ok::<(), ninefold::format::ParseError>(())
/// ```
impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(cells) = classic::as_cells(text.trim_ascii_end().as_bytes()) {
            return Ok(Grid::classic(classic::digits(cells), Symbols::DIGITS).into());
        }
        if let Some(syntax) = document::syntax_of(text) {
            return document::only_puzzle(text, syntax);
        }
        let (options, mut gatherer, mut puzzles) =
            (Options::default(), Gatherer::default(), Vec::new());
        for (text, number) in text.lines().zip(1..) {
            gatherer.read(text.as_bytes(), number, &options, &mut |decoded| puzzles.push(decoded));
            if puzzles.len() > 1 {
                break;
            }
        }
        gatherer.finish(&options, &mut |decoded| puzzles.push(decoded));
        let mut puzzles = puzzles.into_iter();
        let (puzzle, ..) = puzzles.next().unwrap_or_else(|| Err(Cause::NoPuzzle.at(1, 1)))?;
        match puzzles.next().transpose()? {
            None => Ok(puzzle),
            Some((_, line, _)) => Err(Cause::SecondPuzzle.at(line, 1)),
        }
    }
}
