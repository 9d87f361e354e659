//! The options of hints and explanations.

/// What a player's pencil marks mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Marks {
    /// A cell with marks can hold no other digit, so leaving out the right one is a mistake.
    #[default]
    Candidates,
    /// They may be partial, and are never a mistake. The reasoning uses them only if every empty
    /// cell has some and a solution fits them all.
    Notes,
}

impl Marks {
    /// Every meaning.
    pub const ALL: &[Self] = &[Self::Candidates, Self::Notes];

    /// Its name for programs, such as `notes`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Candidates => "candidates",
            Self::Notes => "notes",
        }
    }
}

/// How [`hint_with`](crate::Solver::hint_with) and [`explain_with`](crate::Solver::explain_with)
/// go about a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Approach {
    pub(super) marks: Marks,
}

impl Approach {
    /// That of [`hint`](crate::Solver::hint) and [`explain`](crate::Solver::explain).
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets what the player's pencil marks mean.
    #[must_use]
    pub fn marks(mut self, marks: Marks) -> Self {
        self.marks = marks;
        self
    }
}
