//! Sets of digits.

use std::fmt;

/// A set of digits from 1 to 64, such as the pencil marks of a cell.
///
/// ```
/// use ninefold::DigitSet;
///
/// let marks: DigitSet = [7, 2].into_iter().collect();
/// assert!(marks.contains(7));
/// assert_eq!(marks.iter().collect::<Vec<_>>(), [2, 7]);
/// ```
// Bit 0 stands for digit 1.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(pub(crate) u64);

impl DigitSet {
    /// The set of just `digit`, which is empty for a blank.
    pub(crate) const fn only(digit: u8) -> Self {
        Self(if digit == 0 || digit > 64 { 0 } else { 1 << (digit - 1) })
    }

    /// Whether `digit` is in the set.
    pub const fn contains(self, digit: u8) -> bool {
        self.0 & Self::only(digit).0 != 0
    }

    /// The number of digits.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no digit.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits in ascending order.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        let rests = std::iter::successors(Some(self.0), |&rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as u8 + 1)
    }
}

/// Numbers that are no digit of any grid, 0 and those above 64, are left out.
impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        Self(digits.into_iter().fold(0, |set, digit| set | Self::only(digit).0))
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
