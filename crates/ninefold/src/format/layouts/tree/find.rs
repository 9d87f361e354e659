//! Picks the puzzles among nested values.

use super::keys::Keys;
use super::list::List;
use super::node::{Kind, Node};
use super::place::Places;
use super::rules::Stated;
use super::{cells, form, object};
use crate::format::assemble::solutions::is_full;
use crate::format::line::classic;
use crate::format::model::batch::{Batch, Found, Outcome};
use crate::format::model::error::{Cause, NESTING_LIMIT, ParseError};
use crate::format::model::mark::is_figure;
use crate::format::model::note::{Note, Topic};
use crate::format::model::options::Options;
use crate::format::model::role::Role;

/// An object with more members is no record, but a collection with a name for each item.
const MOST_MEMBERS: usize = 64;
/// A shorter string that is no puzzle was not meant as one, unless its key says so.
const SHORTEST_ATTEMPT: usize = 70;
/// The cells of a 4×4.
pub const SHORTEST_PUZZLE: usize = 16;

/// Reads the puzzles of a string, in any layout.
pub type ReadText = fn(&str, &Options) -> Batch;

/// Where a value stands.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub options: &'a Options,
    /// What the nearest key says.
    pub role: Role,
    pub is_in_record: bool,
    pub depth: usize,
}

pub struct Finder<'a> {
    pub places: Places<'a>,
    pub outcomes: Vec<Outcome>,
    pub notes: Vec<Note>,
    read_text: ReadText,
    pub(super) syntax: Syntax,
}

/// What the values were written in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Json,
    /// The lists of a program are no files of records.
    Code,
    /// In these two, a name such as `box` is not that of the serde form.
    Xml,
    Fields,
}

impl<'a> Finder<'a> {
    pub fn new(places: Places<'a>, syntax: Syntax, read_text: ReadText) -> Self {
        Self { places, outcomes: Vec::new(), notes: Vec::new(), read_text, syntax }
    }

    pub(super) fn reads_details(&self) -> bool {
        matches!(self.syntax, Syntax::Json | Syntax::Code)
    }

    pub fn move_to(&mut self, batch: &mut Batch) {
        self.outcomes.drain(..).for_each(|outcome| batch.push(outcome));
        batch.notes.append(&mut self.notes);
    }

    pub fn fail(&mut self, offset: usize, cause: Cause) {
        let error = self.places.error(offset, cause);
        self.outcomes.push(Err(error));
    }

    pub(super) fn note(&mut self, offset: usize, topic: Topic) {
        self.notes.push(topic.at(self.places.at(offset).0));
    }

    /// Reads a record, which gives an outcome whatever it holds.
    pub fn record(&mut self, node: &Node, keys: &mut Keys, options: &Options) {
        self.at_least_one(
            node,
            keys,
            Context { options, role: Role::Unstated, is_in_record: true, depth: 1 },
        );
    }

    /// Reads a whole document, which does so too.
    pub fn document(&mut self, node: &Node, options: &Options) {
        self.at_least_one(
            node,
            &mut Keys::default(),
            Context { options, role: Role::Unstated, is_in_record: false, depth: 0 },
        );
    }

    /// Reads a value in a program, which may well be no puzzle.
    pub fn variable(&mut self, node: &Node, options: &Options) {
        let role = Role::of_name(&node.key);
        let start = self.outcomes.len();
        self.find(
            node,
            &mut Keys::default(),
            Context { options, role, is_in_record: false, depth: 1 },
        );
        if role >= Role::Progress {
            self.keep_unsolved(start);
        }
    }

    /// Drops the errors and the full grids from `start` on, as their name said that they are no
    /// puzzles. A grid with blanks is one all the same, as in `many_solutions = "…"`.
    pub(super) fn keep_unsolved(&mut self, start: usize) {
        let is_solved =
            |outcome: &mut Outcome| !outcome.as_ref().is_ok_and(|found| !is_full(&found.puzzle));
        self.outcomes.extract_if(start.., is_solved).for_each(drop);
    }

    fn at_least_one(&mut self, node: &Node, keys: &mut Keys, context: Context) {
        let start = self.outcomes.len();
        let rule = self.find(node, keys, context);
        if self.outcomes.len() == start {
            self.missing(node.offset, rule);
        }
    }

    /// Adds the error of a record that has no puzzle, unless its `rule` is all that it has.
    pub(super) fn missing(&mut self, offset: usize, rule: Option<Stated>) {
        match rule {
            Some(Stated { name, offset, is_sure: true }) => self.fail(offset, Cause::Rule(name)),
            _ => self.fail(offset, Cause::NoPuzzleInside),
        }
    }

    /// Adds the outcomes of `node`. Returns a rule that it states, if it has no puzzle to apply it to.
    pub(super) fn find(
        &mut self,
        node: &Node,
        keys: &mut Keys,
        context: Context,
    ) -> Option<Stated> {
        if let Some(form) = form::of(node, context.role.is_puzzle()) {
            let outcome = cells::puzzle(node, form, context.options, &mut self.places);
            self.outcomes.push(outcome);
            return None;
        }
        match &node.kind {
            Kind::Word(text) | Kind::Text(text) => self.string(text, node.offset, context, false),
            _ if context.depth >= NESTING_LIMIT => self.fail(node.offset, Cause::Nesting),
            Kind::List(items) if node.is_object() && items.len() <= MOST_MEMBERS => {
                return object::read(self, items, keys, context);
            }
            Kind::List(items) => {
                let mut list = List::new(self, context, items.len());
                items.iter().for_each(|item| list.add(self, item));
                return list.end(self);
            }
            Kind::Long(text, each_item) => {
                let (mut members, mut list) = (Vec::new(), List::new(self, context, usize::MAX));
                each_item(text, node.offset, &mut |item| {
                    let is_member =
                        !item.key.is_empty() && members.len() < MOST_MEMBERS && list.is_empty();
                    members.push(item);
                    if !is_member {
                        members.drain(..).for_each(|item| list.add(self, &item));
                    }
                });
                return if members.is_empty() {
                    list.end(self)
                } else {
                    object::read(self, &members, keys, context)
                };
            }
        }
        None
    }

    /// Adds the puzzles of a string. Its faults count if it looks like a puzzle or `is_promised` as one.
    pub(super) fn string(
        &mut self,
        text: &str,
        offset: usize,
        Context { options, .. }: Context,
        is_promised: bool,
    ) {
        if let Some(cells) = classic::as_cells(text.as_bytes()).filter(|_| options.allows_classic())
        {
            let found = Found::classic(classic::digits(cells), self.places.at(offset).0);
            return self.outcomes.push(Ok(found));
        }
        if text.len() < SHORTEST_PUZZLE && !is_promised {
            return;
        }
        let (read, start) = ((self.read_text)(text, options), self.outcomes.len());
        let is_attempt = (text.len() >= SHORTEST_ATTEMPT && form::is_cells(text))
            || (text.len() >= SHORTEST_ATTEMPT / 2 && text.chars().all(is_figure));
        let counts = |error: &ParseError| match error.cause() {
            _ if is_promised => read.puzzles().is_empty(),
            Cause::NotCells | Cause::Lookalike | Cause::Link(_) => false,
            Cause::Variant(_) => true,
            _ => is_attempt || !read.puzzles().is_empty(),
        };
        for outcome in
            read.outcomes().filter(|outcome| outcome.as_ref().map_or_else(counts, |_| true))
        {
            self.outcomes.push(match outcome {
                Ok(found) => Ok(Found { line: self.places.at(offset).0, ..found }),
                Err(error) => {
                    let above: usize = text
                        .split_inclusive('\n')
                        .take(error.line() as usize - 1)
                        .map(str::len)
                        .sum();
                    let before: usize =
                        text[above..].chars().take(error.column() - 1).map(char::len_utf8).sum();
                    let (line, column) = self.places.at(offset + above + before);
                    Err(error.moved(line, column))
                }
            });
        }
        if self.outcomes.len() > start {
            let line = self.places.at(offset).0;
            self.notes.extend(read.notes().iter().map(|note| note.clone().moved(line)));
        }
    }
}
