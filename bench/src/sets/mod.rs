//! The puzzle sets: where they come from, and how they grow.

mod built_in;
mod file;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::board::Board;
use crate::reference::{self, Verdict};
use crate::symmetry;

/// A puzzle and its true verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub puzzle: Board,
    pub verdict: Verdict,
}

impl Case {
    pub fn new(puzzle: Board) -> Self {
        Self { puzzle, verdict: reference::verdict(&puzzle) }
    }
}

/// A set that is known by name but not yet made or read.
pub struct Source {
    pub name: String,
    origin: Origin,
}

enum Origin {
    BuiltIn(fn(usize, &mut ChaCha8Rng) -> Vec<Board>),
    File(PathBuf),
}

impl Source {
    /// The built-in sets, then one for each of `files`.
    pub fn all(files: &[PathBuf]) -> Result<Vec<Self>> {
        let mut sources = vec![
            Self::minimal(),
            Self { name: "famous".into(), origin: Origin::BuiltIn(built_in::famous) },
            Self { name: "mixed".into(), origin: Origin::BuiltIn(built_in::mixed) },
        ];
        for path in files {
            ensure!(path.is_file(), "{} is not a file", path.display());
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let taken = sources.iter().any(|source| source.name == name);
            ensure!(!taken, "there is already a set named {name:?}: rename {}", path.display());
            sources.push(Self { name, origin: Origin::File(path.clone()) });
        }
        Ok(sources)
    }

    pub fn minimal() -> Self {
        Self { name: "minimal".into(), origin: Origin::BuiltIn(built_in::minimal) }
    }

    /// A set of exactly `count` puzzles.
    pub fn load(&self, count: usize, seed: u64) -> Result<Set> {
        let boards = match &self.origin {
            Origin::BuiltIn(make) => make(count, &mut ChaCha8Rng::seed_from_u64(seed)),
            Origin::File(path) => file::read(path)?,
        };
        // Files are often sorted, so a sample is spread over the whole of one.
        let kept = boards.len().min(count);
        let originals =
            (0..kept).map(|index| Case::new(boards[index * boards.len() / kept])).collect();
        Ok(Set { originals, count, seed })
    }
}

/// Symmetries of some original puzzles, made again on each pass so that any count fits in memory.
pub struct Set {
    originals: Vec<Case>,
    count: usize,
    seed: u64,
}

impl Set {
    pub fn cases(&self) -> impl Iterator<Item = Case> {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        let image = move |case: &Case| Case {
            puzzle: symmetry::shuffle(&case.puzzle, &mut random),
            ..*case
        };
        self.originals.iter().cycle().take(self.count).map(image)
    }

    pub fn has_unsolvable(&self) -> bool {
        self.originals.iter().any(|case| case.verdict == Verdict::Unsolvable)
    }

    /// Writes nothing but 81 cells and a newline per puzzle, which every solver reads.
    pub fn write(&self, path: &Path) -> Result<()> {
        let write = || {
            let mut file = BufWriter::new(File::create(path)?);
            self.cases().try_for_each(|case| writeln!(file, "{}", case.puzzle))?;
            file.flush()
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_set_grows_to_distinct_puzzles_that_the_seed_decides() {
        let famous = &Source::all(&[]).unwrap()[1];
        let grow = |seed| famous.load(30, seed).unwrap().cases().collect::<Vec<_>>();
        let cases = grow(1);
        assert_eq!(cases.iter().map(|case| case.puzzle).collect::<HashSet<_>>().len(), 30);
        assert!(
            cases
                .iter()
                .all(|case| case.verdict == Verdict::Unique && Case::new(case.puzzle) == *case)
        );
        assert_eq!(cases, grow(1));
        assert_ne!(cases, grow(2));
    }
}
