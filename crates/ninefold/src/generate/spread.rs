//! Spreads the puzzles of a level over its range. Left to chance, most hard ones need an XY-wing.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::Puzzle;
use crate::logic::Score;

/// How many puzzles there are to choose from.
const CHOICE: usize = 8;

/// Of every two puzzles that come in, one goes out.
pub(super) struct Spread {
    waiting: Vec<(Score, Puzzle)>,
    random: ChaCha8Rng,
}

impl Spread {
    pub fn new(random: ChaCha8Rng) -> Self {
        Self { waiting: Vec::new(), random }
    }

    /// Once there is a choice, it gives a puzzle of any of the waiting ratings, each as likely as
    /// the next, and drops one of the commonest.
    pub fn pass(&mut self, rating: Score, puzzle: Puzzle) -> Option<Puzzle> {
        self.waiting.push((rating, puzzle));
        if self.waiting.len() < CHOICE {
            return None;
        }
        let same = |waiting: &[(Score, Puzzle)], at: usize| {
            waiting[at..].iter().filter(|it| it.0 == waiting[at].0).count()
        };
        let lasts = Vec::from_iter((0..CHOICE).filter(|&at| same(&self.waiting, at) == 1));
        let chosen =
            self.waiting.remove(lasts[self.random.random_range(0..lasts.len() as u32) as usize]);
        let commonest = (0..CHOICE - 1).max_by_key(|&at| same(&self.waiting, at))?;
        self.waiting.remove(commonest);
        Some(chosen.1)
    }
}
