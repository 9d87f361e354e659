//! Variables, and the two things that can be said of each.

use std::ops::Not;

/// A candidate that the singles left open: one digit in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Var(u32);

impl Var {
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn placed(self) -> Lit {
        Lit(self.0 << 1)
    }

    pub fn eliminated(self) -> Lit {
        !self.placed()
    }
}

/// The claim that a candidate is placed, or that it is eliminated.
///
/// ```text
///  31             1       0
/// [    variable    | eliminated ]
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lit(pub u32);

impl Lit {
    pub fn var(self) -> Var {
        Var(self.0 >> 1)
    }

    pub fn is_placement(self) -> bool {
        self.0 & 1 == 0
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Lit {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
