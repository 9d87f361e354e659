//! The options of hints and explanations.

/// Whether the players' techniques are in this build. Code under this condition is left out with them.
pub(crate) const HAS_PLAYER: bool = cfg!(feature = "player");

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

/// Which techniques the reasoning uses, and in which order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Those of the rating scale, so that the hardest step is the puzzle's rating.
    #[default]
    Rating,
    /// Those that players name, such as the skyscraper, in the order in which they look for them.
    #[cfg(feature = "player")]
    Player,
}

impl Style {
    /// Every style.
    pub const ALL: &[Self] = &[
        Self::Rating,
        #[cfg(feature = "player")]
        Self::Player,
    ];

    /// Its name for programs, such as `player`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rating => "rating",
            #[cfg(feature = "player")]
            Self::Player => "player",
        }
    }
}

/// How [`hint_with`](crate::Solver::hint_with) and [`explain_with`](crate::Solver::explain_with)
/// go about a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Approach {
    pub(super) marks: Marks,
    pub(super) style: Style,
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

    /// Sets which techniques the steps use.
    #[must_use]
    pub fn style(mut self, style: Style) -> Self {
        self.style = style;
        self
    }
}
