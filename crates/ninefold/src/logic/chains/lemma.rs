//! An inner chain: one that holds on a working grid, and that a nested chain uses as one link.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::graph::{Argument, Claim, Graph, Path};
use super::set::{CandidateSet, GroupSet};

/// Past this many lemmas, some 30 MB, the store takes no more.
const MOST_STORED: usize = 200_000;

/// A family of inner chains.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Inner {
    Static,
    Multiple,
    Dynamic,
    /// Dynamic chains with static ones inside.
    Nested,
}

/// Its nodes are those of the working grid's graph.
pub(super) enum Proof {
    Path(Path),
    Argument(Argument),
}

/// Nothing in it depends on the grid from which the working grid was reached.
pub(super) struct Lemma {
    pub proof: Proof,
    pub size: usize,
    pub trace: Trace,
    /// What it removes, numbered as in a [`CandidateSet`].
    pub victims: Vec<u16>,
}

/// What is noted on a walk through the branches of a chain.
pub(super) struct Trace {
    /// A hash of the claims in order. Chains with the same one count once in a step.
    pub identity: u64,
    /// The groups that its links go through. What they have lost are its premises.
    pub groups: GroupSet,
}

impl Trace {
    pub fn new() -> Self {
        Self { identity: 0, groups: GroupSet::EMPTY }
    }

    pub fn visit(&mut self, graph: &Graph<'_>, claim: Claim) {
        self.mix(2 * u64::from(graph.id(claim.node())) + u64::from(claim.holds()));
    }

    pub fn end_branch(&mut self) {
        self.mix(u64::MAX);
    }

    fn mix(&mut self, value: u64) {
        self.identity =
            (!self.identity.rotate_left(29) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
}

/// The chains of one family on one working grid: the simplest for each set of victims, simplest
/// first.
pub(super) struct Listing {
    pub family: Inner,
    pub grid: CandidateSet,
    pub lemmas: Vec<Lemma>,
}

/// The listings made so far. Branches, levels and steps keep coming to the same working grids.
#[derive(Default)]
pub(super) struct Store(Mutex<Shelf>);

#[derive(Default)]
struct Shelf {
    listings: HashMap<(Inner, CandidateSet), Arc<Listing>>,
    weight: usize,
}

impl Listing {
    fn weight(&self) -> usize {
        2 + self.lemmas.len()
    }
}

impl Store {
    pub fn get_or_list(
        &self,
        family: Inner,
        grid: CandidateSet,
        list: impl FnOnce() -> Vec<Lemma>,
    ) -> Arc<Listing> {
        if let Some(known) = self.shelf().listings.get(&(family, grid)) {
            return Arc::clone(known);
        }
        let listing = Arc::new(Listing { family, grid, lemmas: list() });
        let mut shelf = self.shelf();
        if shelf.weight < MOST_STORED {
            shelf.weight += listing.weight();
            shelf.listings.insert((family, grid), Arc::clone(&listing));
        }
        listing
    }

    /// Forgets the working grids that cannot be reached from `grid`.
    pub fn keep_within(&self, grid: &CandidateSet) {
        let mut shelf = self.shelf();
        shelf.listings.retain(|(_, working), _| working.without(grid).is_empty());
        shelf.weight = shelf.listings.values().map(|listing| listing.weight()).sum();
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
