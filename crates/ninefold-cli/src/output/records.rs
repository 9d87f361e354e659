//! The input's own records, with columns for the answer after them.

use std::sync::Arc;

use ninefold::format::{Format, Record, Table};
use ninefold::logic::Technique;
use ninefold::{Puzzle, Symbols};

use super::answer::{Answer, Finding, Output};
use super::page::Page;
use super::written::Written;

/// What is added to each record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Columns {
    /// Nothing. A puzzle without a record is written as it is, and a bad one is left out.
    Unchanged,
    Solution,
    Verdict,
    Rating,
    Canonical,
    Grade,
}

impl Columns {
    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Unchanged => &[],
            Self::Solution => &["solution"],
            Self::Verdict => &["verdict"],
            Self::Rating => &["verdict", "rating", "ep", "ed", "level", "technique", "lower_bound"],
            Self::Canonical => &["canonical"],
            Self::Grade => &["grade", "share"],
        }
    }

    /// The header of `table` with these columns, under names that none of its own has.
    fn header(self, table: &Table) -> Vec<u8> {
        let Some(mut header) = table.header.clone() else { return Vec::new() };
        for &name in self.names() {
            let numbered = (2..).map(|number| format!("{name}_{number}"));
            let is_free =
                |name: &String| !table.names.iter().any(|it| it.eq_ignore_ascii_case(name));
            header.push(table.delimiter);
            header.extend(
                [name.to_owned()]
                    .into_iter()
                    .chain(numbered)
                    .find(is_free)
                    .unwrap_or_default()
                    .bytes(),
            );
        }
        header.push(b'\n');
        header
    }
}

/// A record that may outlive the block that it was read from.
#[derive(Default)]
pub struct KeptRecord {
    table: Option<Arc<Table>>,
    fields: Vec<u8>,
    surplus: Vec<u8>,
}

impl KeptRecord {
    pub fn as_record(&self) -> Record<'_> {
        Record { table: self.table.as_ref(), fields: &self.fields, surplus: &self.surplus }
    }

    /// Reuses its own memory.
    pub fn copy_from(&mut self, record: Record<'_>) {
        // Threads that all count their references to one table would wait for each other.
        if self.table.as_ref().map(Arc::as_ptr) != record.table.map(Arc::as_ptr) {
            self.table = record.table.cloned();
        }
        record.fields.clone_into(&mut self.fields);
        record.surplus.clone_into(&mut self.surplus);
    }
}

pub struct Records {
    columns: Columns,
    /// For puzzles and solutions.
    grids: Written,
}

/// The output for the puzzle of one record.
pub struct Row<'a> {
    records: &'a mut Records,
    record: Option<&'a KeptRecord>,
}

impl Records {
    pub fn new(columns: Columns, symbols: Option<Symbols>) -> Self {
        let grids = match columns {
            Columns::Unchanged => Written::lossless(symbols),
            _ => Written::new(Format::Csv, symbols, true),
        };
        Self { columns, grids }
    }

    pub fn row<'a>(&'a mut self, record: Option<&'a KeptRecord>) -> Row<'a> {
        let takes_lines = self.columns == Columns::Unchanged;
        Row { records: self, record: record.filter(|it| takes_lines || it.table.is_some()) }
    }
}

impl Output for Row<'_> {
    fn answer(&mut self, page: &mut Page, puzzle: &Puzzle, answer: Answer<'_>) {
        if matches!(answer, Answer::Listed { count: 1.., .. }) {
            return;
        }
        self.start(page, Some(puzzle));
        let Records { columns, grids } = &mut *self.records;
        let fields = match (answer, *columns) {
            (_, Columns::Unchanged) => Vec::new(),
            (_, Columns::Solution) | (Answer::Canonical(..), _) => {
                page.text.push(delimiter(self.record));
                match answer {
                    Answer::Canonical(form, _) => grids.write(page, form),
                    _ => grids.answer(page, puzzle, answer),
                }
                page.text.pop();
                return self.end(page);
            }
            (Answer::Rating(it), _) => vec![
                Finding::Unique.word().into(),
                it.hardest.to_string(),
                it.until_first_placement.to_string(),
                it.first_step.to_string(),
                it.level().name().into(),
                it.technique.map_or("", Technique::name).into(),
                it.is_lower_bound.to_string(),
            ],
            (Answer::Grade(it), _) => vec![it.standing.name().into(), format!("{:.3}", it.share)],
            _ => vec![answer.finding().word().into()],
        };
        self.end_with(page, &fields);
    }

    fn invalid(&mut self, page: &mut Page, _: &str) {
        if self.records.columns != Columns::Unchanged {
            self.start(page, None);
            self.end_with(page, &[Finding::Invalid.word().into()]);
        }
    }

    fn refusal(&self, puzzle: &Puzzle) -> Option<String> {
        match self.record {
            Some(_) if self.records.columns == Columns::Unchanged => None,
            Some(_) => self.records.grids.refusal(puzzle),
            // The puzzle has to be written too.
            None => self.records.grids.puzzle_refusal(puzzle),
        }
    }
}

impl Row<'_> {
    pub fn head(&self, page: &mut Page) {
        if let Some(table) = self.record.and_then(|record| record.table.as_ref()) {
            page.header.get_or_insert_with(|| self.records.columns.header(table));
            page.is_only_table = self.records.columns != Columns::Solution;
        }
    }

    /// Writes the record's own fields, or else the puzzle as the only one.
    fn start(&self, page: &mut Page, puzzle: Option<&Puzzle>) {
        let Records { columns, grids } = &*self.records;
        if let Some(record) = self.record {
            self.head(page);
            return page.text.extend_from_slice(&record.fields);
        }
        if *columns != Columns::Unchanged {
            page.header
                .get_or_insert_with(|| format!("puzzle,{}\n", columns.names().join(",")).into());
        }
        match puzzle {
            Some(puzzle) => grids.write(page, puzzle),
            None => page.line(Finding::Invalid.word()),
        }
        page.text.pop();
    }

    /// Columns past the last of `fields` stay empty.
    fn end_with(&self, page: &mut Page, fields: &[String]) {
        for column in 0..self.records.columns.names().len() {
            page.text.push(delimiter(self.record));
            page.push(fields.get(column).map_or("", String::as_str));
        }
        self.end(page);
    }

    fn end(&self, page: &mut Page) {
        page.text.extend_from_slice(self.record.map_or(&[], |record| &record.surplus));
        page.push("\n");
    }
}

fn delimiter(record: Option<&KeptRecord>) -> u8 {
    record.and_then(|record| record.table.as_ref()).map_or(b',', |table| table.delimiter)
}
