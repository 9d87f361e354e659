//! Output that waits for its turn to be printed.

use std::fmt::{self, Display};
use std::io::Write;

use ninefold::format::{Guess, Loss};

use crate::status::Status;
use crate::terminal::message_line;

/// What is said only once in a run, however many puzzles it applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Loss(Loss),
    Guess(Guess),
}

#[derive(Debug, Default)]
pub struct Page {
    pub text: Vec<u8>,
    /// Lines for standard error, each with the length of `text` before it.
    pub messages: Vec<(usize, String)>,
    /// Lines for standard error, unless an earlier page had their topic.
    pub notices: Vec<(Topic, String)>,
    /// The header of the table that `text` belongs to, printed where it changes.
    pub header: Option<Vec<u8>>,
    /// Whether a change of the header is a failure instead.
    pub is_only_table: bool,
    pub status: Status,
    pub puzzles: u64,
    pub listed_solutions: u64,
    /// Whether an input could not be read to its end.
    pub input_lost: bool,
}

impl Page {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.messages.is_empty() && self.notices.is_empty()
    }

    /// A line for standard error.
    pub fn message(&mut self, message: impl Display) {
        self.messages.push((self.text.len(), message_line(message)));
    }

    /// A line for standard error, unless the run has had one on `topic`.
    pub fn once(&mut self, topic: Topic, message: impl Display) {
        if self.notices.iter().all(|notice| notice.0 != topic) {
            self.notices.push((topic, message_line(message)));
        }
    }

    #[inline]
    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    #[inline]
    pub(super) fn push(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
    }

    #[inline]
    pub(super) fn line(&mut self, text: &str) {
        self.push(text);
        self.text.push(b'\n');
    }

    pub(super) fn print(&mut self, text: fmt::Arguments<'_>) {
        self.text.write_fmt(text).expect("memory takes every write");
    }
}
