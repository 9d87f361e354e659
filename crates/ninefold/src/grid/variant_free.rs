//! The guard before whatever knows only rows, columns and boxes.

use std::ops::Deref;

use super::rules::Kind;
use super::{Puzzle, Rule};

/// A puzzle that has no rules but rows, columns and boxes.
#[derive(Clone, Copy, Debug)]
pub struct VariantFree<'a>(&'a Puzzle);

impl<'a> VariantFree<'a> {
    #[inline]
    pub(super) fn of(puzzle: &'a Puzzle, rules: &[Rule]) -> Result<Self, Unsupported> {
        match rules.first() {
            None if puzzle.shape().has_boxes() => Ok(Self(puzzle)),
            first => Err(Unsupported(first.map(Rule::kind))),
        }
    }
}

impl Deref for VariantFree<'_> {
    type Target = Puzzle;

    #[inline]
    fn deref(&self) -> &Puzzle {
        self.0
    }
}

/// Why something that knows only rows, columns and boxes refuses a puzzle. It displays as a
/// sentence that names the puzzle's first rule, or its lack of boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{}", self.by("this"))]
pub struct Unsupported(Option<Kind>);

impl Unsupported {
    /// The sentence, with the name of what refuses as its subject.
    // For the command and the packages. No promise covers it.
    #[doc(hidden)]
    pub fn by(self, refuser: &str) -> String {
        let cause = match self.0 {
            Some(kind) => ["the rule `", kind.name(), "`"],
            None => ["no boxes", "", ""],
        };
        [refuser, " knows only classic rules, and the puzzle has ", &cause.concat()].concat()
    }
}
