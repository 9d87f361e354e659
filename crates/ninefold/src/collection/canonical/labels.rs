//! New names for the digits, in the order in which they turn up.

/// ```text
/// 39..36   …   7..4     3..0
/// 9's new  …  1's new   0, for the blank        A digit that has not turned up has 0.
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Labels {
    names: u64,
    /// Bit n stands for the digit n, which has no name yet.
    unnamed: u32,
    count: u32,
}

impl Default for Labels {
    fn default() -> Self {
        Self { names: 0, unnamed: !1, count: 0 }
    }
}

impl Labels {
    /// `line` with these digits after it, under their new names. A line is a number that orders as
    /// its cells do: four bits for each, and the first highest.
    #[inline(always)]
    pub fn extend(&mut self, mut line: u64, digits: impl IntoIterator<Item = u8>) -> u64 {
        for digit in digits {
            let is_new = self.unnamed >> digit & 1;
            self.unnamed &= !(1 << digit);
            self.count += is_new;
            self.names |= u64::from(is_new * self.count) << (4 * digit);
            line = line << 4 | self.names >> (4 * digit) & 0xf;
        }
        line
    }

    /// The names of the digits from 1 on. Digits that never turned up come last.
    pub fn complete(mut self, names: &mut [u8]) {
        names.iter_mut().zip(1..).for_each(|(name, digit)| *name = self.extend(0, [digit]) as u8);
    }

    /// All that decides the names of these digits from here on.
    pub fn as_they_affect(self, digits: impl Iterator<Item = u8>) -> (u64, u32) {
        (self.names & digits.fold(0, |mask, digit| mask | 0xf << (4 * digit)), self.count)
    }
}
