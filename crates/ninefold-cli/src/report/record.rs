//! The records of `solve --to csv`: the input's own columns, and then the solution.

use std::iter;

use ninefold::Puzzle;
use ninefold::format::Record;

use super::{Finding, Report};

/// A record of a data set, which may outlive the block that it was read from.
#[derive(Clone, Debug)]
pub struct KeptRecord {
    header: Option<Vec<u8>>,
    text: Vec<u8>,
    delimiter: u8,
}

impl From<Record<'_>> for KeptRecord {
    fn from(Record { header, text, delimiter }: Record<'_>) -> Self {
        Self { header: header.map(Vec::from), text: text.into(), delimiter }
    }
}

impl Report {
    /// Writes all that comes before the solution's field.
    pub(super) fn start_record(&mut self, puzzle: Option<&Puzzle>) {
        let Some(KeptRecord { header, text, delimiter }) = &self.record else {
            self.page.header.get_or_insert_with(|| OWN_HEADER.into());
            match puzzle {
                Some(puzzle) => self.write(puzzle),
                None => self.line(Finding::Invalid.word()),
            }
            self.page.text.pop();
            return self.push(",");
        };
        self.page.header.get_or_insert_with(|| match header {
            Some(header) => extended(header, *delimiter),
            None => Vec::new(),
        });
        // A short record is filled up, so that the solution stands under its header.
        let columns = header.as_ref().map_or(0, |header| fields(header, *delimiter).count());
        let missing = columns.saturating_sub(fields(text, *delimiter).count());
        self.page.text.extend_from_slice(text);
        self.page.text.extend(iter::repeat_n(*delimiter, missing + 1));
    }
}

const OWN_HEADER: &[u8] = b"puzzle,solution\n";

fn fields(line: &[u8], delimiter: u8) -> impl Iterator<Item = &[u8]> {
    let mut is_quoted = false;
    line.split(move |&byte| {
        is_quoted ^= byte == b'"';
        byte == delimiter && !is_quoted
    })
}

/// `header` with a column for the solution, whose name none of the others has.
fn extended(header: &[u8], delimiter: u8) -> Vec<u8> {
    let name = |field| String::from_utf8_lossy(field).trim_matches(['"', ' ']).to_lowercase();
    let taken: std::collections::HashSet<_> = fields(header, delimiter).map(name).collect();
    let mut names = iter::once("solution".into()).chain((2..).map(|n| format!("solution_{n}")));
    let free = names.find(|name| !taken.contains(name)).expect("the names never end");
    [header, &[delimiter], free.as_bytes(), b"\n"].concat()
}
