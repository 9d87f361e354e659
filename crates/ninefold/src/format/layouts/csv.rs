//! Data sets: a puzzle in one column of each record.

use std::iter;
use std::sync::Arc;

use super::text;
use super::tree::find::{Finder, Syntax};
use super::tree::keys::Keys;
use super::tree::node::{Kind, Node};
use super::tree::place::Places;
use super::tree::rules;
use crate::format::assemble::lines::{Lines, Starved};
use crate::format::line::classic::{self, Cells};
use crate::format::line::fields::{self, Splitter};
use crate::format::model::batch::{Batch, Records, Table};
use crate::format::model::error::{Cause, LINE_LIMIT};
use crate::format::model::mark::is_figure;
use crate::format::model::options::Options;
use crate::grid::Shape;

/// A quote that is not closed within so many lines is a stray one. A model's reply may be long.
const LONGEST_RECORD: usize = 5000;

#[derive(Clone, Debug)]
pub struct DataSet {
    table: Arc<Table>,
    keys: Keys,
    /// The columns that may state a rule.
    rules: Vec<usize>,
    keeps_records: bool,
}

/// The next record, which goes on over line ends within quotes.
pub fn next_record<'a>(
    lines: &mut Lines<'a>,
    splitter: &mut Splitter,
) -> Result<Option<&'a [u8]>, Starved> {
    let (start, mut ahead) = (lines.rest, *lines);
    let Some(first) = ahead.next()? else { return Ok(None) };
    let mut found = (first, ahead);
    let is_open = has_open_quote(first) && splitter.split_quoted(first).is_none();
    for _ in 0..if is_open { LONGEST_RECORD } else { 0 } {
        let before = start.len() - ahead.rest.len();
        let Some(line) = ahead.next()?.filter(|line| before + line.len() <= LINE_LIMIT) else {
            break;
        };
        if has_open_quote(line) {
            let record = &start[..before + line.len()];
            found = splitter.split_quoted(record).map_or(found, |_| (record, ahead));
            break;
        }
    }
    *lines = found.1;
    Ok(Some(found.0))
}

fn has_open_quote(line: &[u8]) -> bool {
    memchr::memchr_iter(b'"', line).count() % 2 == 1
}

/// The contents of a field.
pub fn contents(field: &[u8]) -> String {
    String::from_utf8_lossy(fields::bare(field)).replace("\"\"", "\"")
}

impl DataSet {
    pub fn new(header: Option<&[u8]>, delimiter: u8, keeps_records: bool) -> Self {
        let names = header.map_or_else(Vec::new, |header| {
            Splitter::new(delimiter).split(header).into_iter().map(contents).collect()
        });
        let rules = (0..names.len()).filter(|&column| rules::may_state(&names[column])).collect();
        Self {
            table: Table { header: header.map(Vec::from), names, delimiter }.into(),
            keys: Keys::default(),
            rules,
            keeps_records,
        }
    }

    /// Whether `text`, which is whole lines, can be read apart from what follows it.
    pub fn can_skip(&self, text: &[u8]) -> bool {
        let is_closed = || {
            let mut lines = Lines::all(text);
            memchr::memchr(b'"', text).is_none()
                || !iter::from_fn(|| lines.next().ok()?).any(has_open_quote)
        };
        !self.keys.settled.is_empty() && is_closed()
    }

    fn name(&self, column: usize) -> String {
        let named = self.table.names.get(column).filter(|name| !name.is_empty());
        named.cloned().unwrap_or_else(|| format!("column {}", column + 1))
    }

    /// The column of the puzzles, if there is one and it is known.
    fn column(&self) -> Option<usize> {
        let [key] = &self.keys.settled[..] else { return None };
        (0..self.table.names.len().max(Shape::MAX_SIDE)).find(|&column| self.name(column) == *key)
    }

    /// Reads as many records as have come.
    pub fn read(&mut self, lines: &mut Lines, options: &mut Options, batch: &mut Batch) {
        let (mut splitter, mut column) = (Splitter::new(self.table.delimiter), self.column());
        if self.keeps_records {
            batch.records.table = Some(self.table.clone());
        }
        let has_quotes = memchr::memchr(b'"', lines.rest).is_some();
        while let Ok(Some(record)) =
            if has_quotes { next_record(lines, &mut splitter) } else { lines.next() }
        {
            let before = batch.len();
            let plain = column
                .filter(|_| options.allows_classic())
                .and_then(|column| self.plain_cells(record, column));
            if let Some(cells) = plain.filter(|_| !has_quotes || !record.contains(&b'\n')) {
                batch.push_classic(|| classic::digits(cells), lines.number);
            } else if !self.is_filler(record) {
                let line = lines.number - memchr::memchr_iter(b'\n', record).count() as u64;
                self.read_record(record, line, &mut splitter, options, batch);
                if column.is_none() {
                    column = self.column();
                    options.among_classics |= column.is_some()
                        && batch
                            .puzzles()
                            .last()
                            .is_some_and(|puzzle| puzzle.shape() == Shape::CLASSIC);
                }
            }
            if self.keeps_records {
                (before..batch.len())
                    .for_each(|_| self.keep(record, &mut splitter, &mut batch.records));
            }
        }
    }

    /// Whether a line is empty, a comment or the header again. An id may start with `#` too.
    fn is_filler(&self, line: &[u8]) -> bool {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        let has_puzzle = || {
            self.table.header.is_some()
                && line.iter().filter(|&&byte| is_figure(byte.into())).count() >= 16
        };
        let is_comment = line.starts_with(b"#")
            && (!line.contains(&self.table.delimiter)
                || (line.starts_with(b"# ") && !has_puzzle()));
        is_comment
            || self.table.header.as_deref() == Some(line)
            || line.iter().all(|&byte| byte == self.table.delimiter || byte.is_ascii_whitespace())
    }

    /// The short cut for a record whose puzzle is a plain 9×9, and which states no rule.
    #[inline]
    fn plain_cells<'a>(&self, record: &'a [u8], column: usize) -> Option<&'a Cells> {
        let field = |column: usize| {
            let (mut start, mut skipped, mut is_quoted) = (0, 0, false);
            while skipped < column {
                start += memchr::memchr2(self.table.delimiter, b'"', &record[start..])? + 1;
                is_quoted ^= record[start - 1] == b'"';
                skipped += usize::from(!is_quoted && record[start - 1] != b'"');
            }
            Some(&record[start..])
        };
        let rest = field(column)?;
        let (cells, after) = rest.strip_prefix(b"\"").unwrap_or(rest).split_at_checked(81)?;
        let ends = after.first().is_none_or(|&byte| byte == self.table.delimiter || byte == b'"');
        let states_rule = |&column: &usize| {
            let value = field(column)
                .and_then(|rest| rest.split(|&byte| byte == self.table.delimiter).next());
            value.is_some_and(|value| rules::stated(&self.node(value, column, 0)).is_some())
        };
        classic::as_cells(cells).filter(|_| {
            ends && record.len() <= LINE_LIMIT
                && !record.starts_with(b"# ")
                && !self.rules.iter().any(states_rule)
        })
    }

    fn node(&self, field: &[u8], column: usize, offset: usize) -> Node<'static> {
        // Spaces are the blanks of a field of 81 that is not quoted.
        let text = if field.len() == 81 && !field.contains(&b'"') {
            String::from_utf8_lossy(field).into()
        } else {
            contents(field)
        };
        Node {
            offset: offset + usize::from(field.starts_with(b"\"")),
            key: self.name(column).into(),
            kind: Kind::Text(text.into()),
        }
    }

    fn read_record(
        &mut self,
        record: &[u8],
        line: u64,
        splitter: &mut Splitter,
        options: &Options,
        batch: &mut Batch,
    ) {
        if record.len() > LINE_LIMIT {
            return batch.push(Err(Cause::LongLine.at(line, LINE_LIMIT + 1)));
        }
        let (fields, mut finder) = (
            splitter.split(record),
            Finder::new(Places::new(record, line), Syntax::Fields, text::read),
        );
        let offset = |field: &[u8]| field.as_ptr().addr() - record.as_ptr().addr();
        // In a record that has lost or gained a field, the puzzle may stand anywhere.
        let is_aligned = self.table.header.is_none() || fields.len() == self.table.names.len();
        let mut keys = if is_aligned { self.keys.clone() } else { Keys::default() };
        let is_wanted = |node: &Node| {
            keys.settled.is_empty() || keys.is_settled(&node.key) || rules::may_state(&node.key)
        };
        let nodes = fields
            .iter()
            .enumerate()
            .map(|(column, field)| self.node(field, column, offset(field)));
        let lost = (fields.len()..self.table.names.len())
            .map(|column| self.node(b"", column, record.len()));
        let mut members: Vec<_> = nodes.chain(lost).filter(is_wanted).collect();
        if fields.len() > Shape::MAX_SIDE || members.is_empty() {
            // A field for each cell, perhaps after an index, or a line that is no record of this set.
            let start =
                if fields.len() == 82 && self.table.names.len() == 82 && !fields[81].is_empty()
                    || self.table.names.first().is_some_and(String::is_empty) && fields.len() > 1
                {
                    offset(fields[1])
                } else {
                    0
                };
            let text = Kind::Text(String::from_utf8_lossy(&record[start..]));
            members = vec![Node { offset: start, key: "puzzle".into(), kind: text }];
        }
        finder.record(&Node::new(0, Kind::List(members)), &mut keys, options);
        if self.keys.settled.is_empty() {
            self.keys = keys;
        }
        finder.move_to(batch);
    }

    /// Keeps `record` so that a new column will stand under its name: a short one is filled up,
    /// further fields are set apart, and a stray quote is quoted.
    fn keep(
        &self,
        record: &[u8],
        splitter: &mut Splitter,
        Records { text, ends, .. }: &mut Records,
    ) {
        let count = memchr::memchr_iter(self.table.delimiter, record).count() + 1;
        if memchr::memchr(b'"', record).is_none()
            && (self.table.header.is_none() || count == self.table.names.len())
        {
            text.extend_from_slice(record);
            return ends.push([text.len(); 2]);
        }
        let fields = splitter.split(record);
        let named = if self.table.header.is_some() { self.table.names.len() } else { fields.len() };
        let write = |field: &[u8], text: &mut Vec<u8>| {
            if fields::is_well_quoted(field) {
                return text.extend_from_slice(field);
            }
            let doubled =
                field.iter().flat_map(|&byte| iter::repeat_n(byte, 1 + usize::from(byte == b'"')));
            text.extend(iter::once(b'"').chain(doubled).chain([b'"']));
        };
        for column in 0..named {
            text.extend((column > 0).then_some(self.table.delimiter));
            write(fields.get(column).unwrap_or(&&[][..]), text);
        }
        let middle = text.len();
        for field in fields.iter().skip(named) {
            text.push(self.table.delimiter);
            write(field, text);
        }
        ends.push([middle, text.len()]);
    }
}

impl Table {
    /// The contents of each field of a record.
    pub fn fields_of(&self, record: &[u8]) -> Vec<String> {
        Splitter::new(self.delimiter).split(record).into_iter().map(contents).collect()
    }
}
