//! New names for the digits, in the order in which they turn up.

/// ```text
/// 39..36   …   7..4     3..0
/// 9's new  …  1's new   0, for the blank        A digit that has not turned up has 0.
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Labels {
    names: u64,
    count: u8,
}

impl Labels {
    /// The new name of `digit`, which gets the next one if it has none.
    #[inline(always)]
    pub fn name(&mut self, digit: u8) -> u8 {
        let known = (self.names >> (4 * digit)) as u8 & 0xf;
        let is_new = (known == 0) & (digit != 0);
        self.count += u8::from(is_new);
        let name = if is_new { self.count } else { known };
        self.names |= u64::from(name) << (4 * digit);
        name
    }

    /// A line as a number that orders as the line does: four bits a cell, and the first highest.
    #[inline(always)]
    pub fn line(&mut self, digits: impl IntoIterator<Item = u8>) -> u64 {
        digits.into_iter().fold(0, |line, digit| line << 4 | u64::from(self.name(digit)))
    }

    /// Fills `names` with those of the digits from 1 on. Digits that never turned up come last.
    pub fn complete(mut self, names: &mut [u8]) {
        names.iter_mut().zip(1..).for_each(|(name, digit)| *name = self.name(digit));
    }

    /// All that decides the names of these digits from here on.
    pub fn as_they_affect(self, digits: impl Iterator<Item = u8>) -> (u64, u8) {
        (self.names & digits.fold(0, |mask, digit| mask | 0xf << (4 * digit)), self.count)
    }
}
