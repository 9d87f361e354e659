//! Sums with small factors as sets of cells, which are quick to subtract and to compare.

use super::board::Board;
use super::builder::Equation;
use super::digits;
use super::set::Set;
use super::sum::Term;

/// `plus + double − minus = total`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Balance {
    pub plus: Set,
    /// Those of `plus` that count twice.
    pub double: Set,
    pub minus: Set,
    pub total: i32,
}

impl Balance {
    pub fn of(equation: &Equation) -> Option<Self> {
        let mut balance = Self { total: equation.total, ..Self::default() };
        for &Term { cell, factor } in &equation.terms {
            match factor {
                1 => balance.plus.insert(cell),
                -1 => balance.minus.insert(cell),
                _ => return None,
            }
        }
        Some(balance)
    }

    pub fn size(&self) -> usize {
        (self.plus | self.minus).len()
    }

    /// `None` if a factor would grow too large. `other` has no doubles.
    #[inline(always)]
    pub fn less(self, other: &Self) -> Option<Self> {
        if other.plus.meets(self.minus) || other.minus.meets(self.double) {
            return None;
        }
        Some(Self {
            plus: (self.plus - other.plus) | self.double | (other.minus - self.minus),
            double: (self.double - other.plus) | (self.plus & other.minus),
            minus: (self.minus - other.minus) | (other.plus - self.plus),
            total: self.total - other.total,
        })
    }

    /// It also comes with the sign that has more cells as `plus`, so that equal sums look alike.
    pub fn without_fixed_cells(self, board: &Board) -> Self {
        let fixed_sum = |cells: Set| -> i32 {
            (cells - board.open).iter().map(|cell| digits::lowest(board.get(cell))).sum()
        };
        let total =
            self.total - fixed_sum(self.plus) - fixed_sum(self.double) + fixed_sum(self.minus);
        let [plus, double, minus] =
            [self.plus, self.double, self.minus].map(|set| set & board.open);
        if double.is_empty() && plus < minus {
            return Self { plus: minus, double, minus: plus, total: -total };
        }
        Self { plus, double, minus, total }
    }

    pub fn equation(&self) -> Equation {
        let plus = self
            .plus
            .iter()
            .map(|cell| Term { cell, factor: 1 + i32::from(self.double.contains(cell)) });
        let terms = plus.chain(self.minus.iter().map(|cell| Term { cell, factor: -1 })).collect();
        Equation { terms, total: self.total }
    }
}
