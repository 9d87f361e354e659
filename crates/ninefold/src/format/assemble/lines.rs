//! A place in the text that has come so far.

use crate::format::line::Line;
use crate::format::model::batch::Outcome;
use crate::format::model::error::{LINE_LIMIT, ParseError};
use crate::format::model::note::Note;
use crate::format::model::options::Options;

/// The text ran out, but more may come.
#[derive(Clone, Copy, Debug)]
pub struct Starved;

/// Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub struct Lines<'a> {
    pub rest: &'a [u8],
    /// The number of lines before `rest`.
    pub number: u64,
    /// Whether nothing will follow `rest`.
    pub is_last: bool,
    /// Whether the last line was too long to wait for, so that its end is still to be dropped.
    pub is_cut: bool,
}

impl<'a> Lines<'a> {
    pub fn all(text: &'a [u8]) -> Self {
        Self { rest: text, number: 0, is_last: true, is_cut: false }
    }

    /// The next line without its line end, or `None` after the last.
    pub fn next(&mut self) -> Result<Option<&'a [u8]>, Starved> {
        self.next_within(LINE_LIMIT)
    }

    /// The same, where a line may have `limit` bytes. Of a longer one only the start may be given.
    #[inline]
    pub fn next_within(&mut self, limit: usize) -> Result<Option<&'a [u8]>, Starved> {
        let (line, rest) = match memchr::memchr(b'\n', self.rest) {
            Some(end) => (&self.rest[..end], &self.rest[end + 1..]),
            None if !self.is_last && self.rest.len() <= limit + 1 => return Err(Starved),
            None if self.rest.is_empty() => return Ok(None),
            None => {
                self.is_cut = true;
                (self.rest, &[][..])
            }
        };
        (self.rest, self.number) = (rest, self.number + 1);
        Ok(Some(line.strip_suffix(b"\r").unwrap_or(line)))
    }

    /// Moves past `length` bytes, which are whole lines.
    pub fn skip(&mut self, length: usize) {
        let (skipped, rest) = self.rest.split_at(length);
        self.number += memchr::memchr_iter(b'\n', skipped).count() as u64;
        self.rest = rest;
    }
}

/// One line, or what a named format has made of one or more.
#[derive(Debug)]
pub enum Item {
    Line(Line),
    Read(Vec<Outcome>, Vec<Note>),
    /// A link whose puzzle is out of reach. Beside a grid it only names the source.
    Link(ParseError),
}

/// Takes the next item. It comes from the stage above, which knows the named formats.
pub type Classify = fn(&mut Lines, Source) -> Result<Option<Item>, Starved>;

/// All that decides what a line is.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub classify: Classify,
    pub options: &'a Options,
    /// Whether every line is answered by itself, so that none should wait for another.
    pub is_list: bool,
}

impl Source<'_> {
    pub fn next(self, lines: &mut Lines) -> Result<Option<Item>, Starved> {
        (self.classify)(lines, self)
    }
}
