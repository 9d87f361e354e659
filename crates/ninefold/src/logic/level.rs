//! Names for the bands of the scale.

use std::fmt;
use std::ops::RangeInclusive;

use super::Score;

/// How hard a puzzle is, in a word. It displays as its [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Up to 1.5: hidden singles.
    Easy,
    /// Up to 2.8: all singles, and intersections.
    Medium,
    /// Up to 4.4: pairs, triples, small fish and wings.
    Hard,
    /// Up to 6.9: uniqueness, quads and short chains.
    Expert,
    /// From 7.0.
    Extreme,
}

impl Level {
    /// Every level, the easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The level that `score` lies in.
    pub fn of(score: Score) -> Self {
        Self::ALL.into_iter().find(|level| level.scores().contains(&score)).unwrap_or(Self::Extreme)
    }

    /// Its name in lower case, such as `easy`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    /// The scores that it covers.
    pub const fn scores(self) -> RangeInclusive<Score> {
        let (lowest, highest) = match self {
            Self::Easy => (0, 15),
            Self::Medium => (16, 28),
            Self::Hard => (29, 44),
            Self::Expert => (45, 69),
            Self::Extreme => (70, u8::MAX),
        };
        RangeInclusive::new(Score(lowest), Score(highest))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
