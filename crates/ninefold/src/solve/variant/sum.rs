//! Cells whose digits, each times a factor, make a total.

use super::board::{Board, Contradiction, Outcome, ensure};
use super::digits::{self, Digits};
use super::set::Set;

#[derive(Clone, Copy, Default)]
pub(super) struct Term {
    pub cell: u8,
    pub factor: i32,
}

/// Peers with the same factor. They cannot all be as low, or as high, as each could be alone.
#[derive(Clone)]
pub(super) struct Clique {
    pub cells: Vec<u8>,
    pub factor: i32,
}

#[derive(Clone)]
pub(super) struct Sum {
    pub cliques: Vec<Clique>,
    pub total: i32,
}

impl Sum {
    pub fn terms(&self) -> impl Iterator<Item = Term> {
        self.cliques.iter().flat_map(|&Clique { ref cells, factor }| {
            cells.iter().map(move |&cell| Term { cell, factor })
        })
    }

    /// With up to three open cells it leaves only the digits that can make the total. With more it
    /// goes by bounds.
    #[inline(always)]
    pub fn propagate(&self, board: &mut Board, peers: &[Set]) -> Outcome {
        let (mut open, mut open_count, mut rest) = ([Term::default(); 4], 0, self.total);
        for clique in &self.cliques {
            for &cell in &clique.cells {
                let is_fixed = digits::is_fixed(board.get(cell));
                rest -= i32::from(is_fixed) * clique.factor * digits::lowest(board.get(cell));
                open[open_count.min(3)] = Term { cell, factor: clique.factor };
                open_count += usize::from(!is_fixed);
            }
        }
        let differ = |a: Term, b: Term| peers[usize::from(a.cell)].contains(b.cell);
        let [a, b, c, _] = open;
        match open_count {
            0 => return ensure(rest == 0),
            1 => board.narrow(a.cell, quotient(rest, a.factor)),
            2 => {
                let candidates = [board.get(a.cell), board.get(b.cell)];
                let [for_a, for_b] = pair([a.factor, b.factor], candidates, rest, differ(a, b));
                board.narrow(a.cell, for_a);
                board.narrow(b.cell, for_b);
            }
            3 => {
                let shares = [b, c].map(|other| if differ(a, other) { Digits::MAX } else { 0 });
                let (candidates, differ) = ([board.get(b.cell), board.get(c.cell)], differ(b, c));
                let mut supports = [0; 3];
                for digit in digits::each(board.get(a.cell)) {
                    let left = [0, 1].map(|at| candidates[at] & !(digit & shares[at]));
                    let rest = rest - a.factor * digits::lowest(digit);
                    let [for_b, for_c] = pair([b.factor, c.factor], left, rest, differ);
                    supports[0] |= if for_b == 0 { 0 } else { digit };
                    supports[1] |= for_b;
                    supports[2] |= for_c;
                }
                (0..3).for_each(|at| board.narrow(open[at].cell, supports[at]));
            }
            _ => return self.bound(board),
        }
        Ok(())
    }

    #[inline(always)]
    fn bound(&self, board: &mut Board) -> Outcome {
        // How far the total lies above the least that the cells can make, and below the most.
        let (mut above, mut below, mut widest) = (self.total, -self.total, 0);
        for clique in &self.cliques {
            let [low, high] = Packing::both(&clique.cells, board)?;
            let sums = [digits::sum(low.taken), digits::sum(digits::mirrored(high.taken))];
            let [least, most] = sums.map(|sum| sum * clique.factor);
            above -= least.min(most);
            below += least.max(most);
            let span = digits::highest(low.pool) - digits::lowest(low.pool);
            widest = widest.max(span * clique.factor.abs());
        }
        if above.min(below) >= widest {
            return Ok(());
        }
        ensure(above >= 0 && below >= 0)?;
        for &Clique { ref cells, factor } in &self.cliques {
            let [low, high] = Packing::both(cells, board)?;
            let slacks = if factor > 0 { [above, below] } else { [below, above] };
            let [rise, fall] =
                if factor.abs() == 1 { slacks } else { slacks.map(|slack| slack / factor.abs()) };
            for &cell in cells {
                let digits = board.get(cell);
                let from_above = digits::mirrored(high.reach(digits::mirrored(digits), fall));
                board.narrow(cell, low.reach(digits, rise) & from_above);
            }
        }
        Ok(())
    }
}

/// The lowest digits that peers can hold together, judged by each one's lowest candidate.
#[derive(Clone, Copy)]
struct Packing {
    /// The candidates of all of them.
    pool: Digits,
    taken: Digits,
}

impl Packing {
    /// The lowest, and in mirrored digits the highest.
    #[inline(always)]
    fn both(cells: &[u8], board: &Board) -> Result<[Self; 2], Contradiction> {
        let pool = cells.iter().fold(0, |pool, &cell| pool | board.get(cell));
        let mut low = Self { pool, taken: 0 };
        let mut high = Self { pool: digits::mirrored(pool), taken: 0 };
        let mut fits = true;
        for &cell in cells {
            let digits = board.get(cell);
            let free = [low.first_free(digits), high.first_free(digits::mirrored(digits))];
            fits &= (free[0] != 0) & (free[1] != 0);
            low.taken |= free[0];
            high.taken |= free[1];
        }
        ensure(fits).map(|()| [low, high])
    }

    /// The lowest digit that is left, from the lowest of `digits` on.
    #[inline(always)]
    fn first_free(self, digits: Digits) -> Digits {
        digits::only_lowest(self.pool & !self.taken & (digits | digits.wrapping_neg()))
    }

    /// What a cell with these `digits` may hold if the sum may rise by `slack`. Without the cell,
    /// the others give up at most the top of the unbroken run in which it sat.
    #[inline(always)]
    fn reach(self, digits: Digits, slack: i32) -> Digits {
        let run = self.taken & self.first_free(digits).wrapping_sub(1);
        digits::up_to(digits::highest(run) + slack)
    }
}

/// The digit that makes `total` when multiplied by `factor`, if there is one.
#[inline(always)]
pub(super) fn quotient(total: i32, factor: i32) -> Digits {
    match factor {
        1 | -1 => digits::only(total * factor),
        _ if total % factor == 0 => digits::only(total / factor),
        _ => 0,
    }
}

/// The candidates of two cells that can make `total`.
#[inline(always)]
fn pair(factors: [i32; 2], [a, b]: [Digits; 2], total: i32, differ: bool) -> [Digits; 2] {
    match factors {
        [1, 1] | [-1, -1] => {
            let total = total * factors[0];
            let partners = |digits| digits::raised(digits::mirrored(digits), total - 17);
            let half = if differ && total % 2 == 0 { digits::only(total / 2) } else { 0 };
            let a = a & partners(b) & !half;
            [a, partners(a)]
        }
        [1, -1] | [-1, 1] => {
            let difference = total * factors[0];
            let a = if differ && total == 0 { 0 } else { a & digits::raised(b, difference) };
            [a, digits::raised(a, -difference)]
        }
        _ => digits::each(a).fold([0; 2], |[for_a, for_b], digit| {
            let partner = b & quotient(total - factors[0] * digits::lowest(digit), factors[1]);
            if partner == 0 || differ && partner == digit {
                return [for_a, for_b];
            }
            [for_a | digit, for_b | partner]
        }),
    }
}
