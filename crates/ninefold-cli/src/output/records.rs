//! The records of `solve --to csv`: the input's own columns, and then the solution.

use ninefold::format::{Format, Record};
use ninefold::{Puzzle, Symbols};

use super::answer::{Answer, Finding, Output};
use super::page::Page;
use super::written::Written;

const OWN_HEADER: &[u8] = b"puzzle,solution\n";

pub struct Records {
    field: Written,
    /// Where the current puzzle came from, if that is a data set.
    record: Option<KeptRecord>,
}

/// A record of a data set, which may outlive the block that it was read from.
#[derive(Default)]
pub struct KeptRecord {
    header: Vec<u8>,
    before: Vec<u8>,
    after: Vec<u8>,
}

impl KeptRecord {
    pub fn as_record(&self) -> Record<'_> {
        Record { header: &self.header, before: &self.before, after: &self.after }
    }

    /// Reuses its own memory.
    fn copy_from(&mut self, record: Record<'_>) {
        record.header.clone_into(&mut self.header);
        record.before.clone_into(&mut self.before);
        record.after.clone_into(&mut self.after);
    }
}

impl Output for Records {
    fn answer(&mut self, page: &mut Page, puzzle: &Puzzle, answer: Answer<'_>) {
        if !matches!(answer, Answer::Listed { count: 1.., .. }) {
            self.start_record(page, Some(puzzle));
            self.field.answer(page, puzzle, answer);
            self.end_record(page);
        }
    }

    fn invalid(&mut self, page: &mut Page, error: &str) {
        self.start_record(page, None);
        self.field.invalid(page, error);
        self.end_record(page);
    }

    fn refusal(&self, puzzle: &Puzzle) -> Option<String> {
        match self.record {
            Some(_) => self.field.refusal(puzzle),
            // The puzzle has to be written too.
            None => self.field.puzzle_refusal(puzzle),
        }
    }
}

impl Records {
    pub fn new(symbols: Option<Symbols>) -> Self {
        Self { field: Written::new(Format::Csv, symbols, true), record: None }
    }

    pub fn set(&mut self, record: Option<Record<'_>>) {
        match record {
            Some(record) => self.record.get_or_insert_default().copy_from(record),
            None => self.record = None,
        }
    }

    pub fn take(&mut self) -> Option<KeptRecord> {
        self.record.take()
    }

    /// Writes all that comes before the solution's field.
    fn start_record(&self, page: &mut Page, puzzle: Option<&Puzzle>) {
        let Some(KeptRecord { header, before, .. }) = &self.record else {
            page.header.get_or_insert_with(|| OWN_HEADER.into());
            match puzzle {
                Some(puzzle) => self.field.write(page, puzzle),
                None => page.line(Finding::Invalid.word()),
            }
            page.text.pop();
            return page.push(",");
        };
        page.header.get_or_insert_with(|| header.clone());
        page.text.extend_from_slice(before);
    }

    /// Puts the fields that come after the solution before the line's end.
    fn end_record(&self, page: &mut Page) {
        if let Some(record) = self.record.as_ref().filter(|record| !record.after.is_empty()) {
            page.text.pop();
            page.text.extend_from_slice(&record.after);
            page.push("\n");
        }
    }
}
