//! A memory of puzzles, up to equivalence.

use std::collections::HashSet;
use std::fmt;
use std::hash::{DefaultHasher, Hasher};

use super::{EquivalenceError, canonical};
use crate::Puzzle;

/// A set that grows needs its old room and its new at once. With many small ones that hardly shows.
const PARTS: usize = 256;

/// The puzzles that have been seen, up to equivalence, in 20 to 40 bytes each.
///
/// It keeps 128 bits of a hash of each canonical form. The chance that two among a billion
/// different ones are confused is below 10⁻²⁰.
#[derive(Clone)]
pub struct Seen(Vec<HashSet<Fingerprint>>);

/// The hash of a canonical form. It may differ from one build to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint([u64; 2]);

impl Fingerprint {
    /// # Errors
    /// As for [`canonical`].
    pub fn of(puzzle: &Puzzle) -> Result<Self, EquivalenceError> {
        let (form, mut hasher) = (canonical(puzzle)?.0, DefaultHasher::new());
        hasher.write(form.givens().digits());
        hasher.write_usize(form.shape().box_rows());
        let first = hasher.finish();
        hasher.write_u8(0);
        Ok(Self([first, hasher.finish()]))
    }
}

impl Seen {
    /// It has seen nothing.
    pub fn new() -> Self {
        Self(vec![HashSet::new(); PARTS])
    }

    /// Remembers the puzzle, and tells whether it is the first of its equivalents.
    ///
    /// # Errors
    /// As for [`canonical`].
    pub fn insert(&mut self, puzzle: &Puzzle) -> Result<bool, EquivalenceError> {
        Ok(self.insert_fingerprint(Fingerprint::of(puzzle)?))
    }

    /// The same where other threads have done most of the work.
    // For the command and the packages. No promise covers it.
    #[doc(hidden)]
    pub fn insert_fingerprint(&mut self, fingerprint: Fingerprint) -> bool {
        self.0[fingerprint.0[0] as usize % PARTS].insert(fingerprint)
    }
}

impl Default for Seen {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Seen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Seen").finish_non_exhaustive()
    }
}
