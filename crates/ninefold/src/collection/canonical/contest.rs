//! Items with a rank each, of which the lowest are wanted.

/// Which ones are lowest is hard to foresee. So all are listed first, and then sifted without a branch.
pub struct Contest<T> {
    pub entries: Vec<(u64, T)>,
    least: u64,
}

impl<T: Copy> Contest<T> {
    pub const fn new() -> Self {
        Self { entries: Vec::new(), least: u64::MAX }
    }

    #[inline(always)]
    pub fn restart(&mut self) {
        self.entries.clear();
        self.least = u64::MAX;
    }

    #[inline(always)]
    pub fn enter(&mut self, rank: u64, item: T) {
        self.entries.push((rank, item));
        self.least = self.least.min(rank);
    }

    /// Enters `item`, which `finish` completes and ranks.
    #[inline(always)]
    pub fn enter_with(&mut self, item: T, finish: impl FnOnce(&mut T) -> u64) {
        self.entries.push((0, item));
        let (rank, item) = self.entries.last_mut().expect("it has just been added");
        *rank = finish(item);
        self.least = self.least.min(*rank);
    }

    #[inline(always)]
    pub fn sift(&mut self) {
        let (entries, least, mut kept) = (&mut self.entries[..], self.least, 0);
        if entries.len() > 1 {
            for at in 0..entries.len() {
                entries[kept] = entries[at];
                kept += usize::from(entries[at].0 == least);
            }
            self.entries.truncate(kept);
        }
    }
}
