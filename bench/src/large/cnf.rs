//! The reduced CNF that CaDiCaL is given: singles first, then exactly-one for what is left.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::board::{Board, bits};

pub struct Cnf {
    /// The board after singles.
    reduced: Board,
    /// The cell and digit bit of each variable, from variable 1 on.
    pub variables: Vec<(usize, usize)>,
    /// The clauses, each ended by 0.
    literals: Vec<i32>,
    /// What the singles took, which is the part of building it that solves the puzzle.
    pub singles_time: Duration,
}

impl Cnf {
    pub fn new(board: &Board) -> Self {
        let (side, units) = (board.shape.side(), board.units());
        let reduce = || {
            let (mut reduced, start) = (board.clone(), Instant::now());
            let holds = apply_singles(&mut reduced, &units).is_some();
            (start.elapsed(), reduced, holds)
        };
        let (first_time, reduced, holds) = reduce();
        let singles_time = (0..4).map(|_| reduce().0).fold(first_time, Duration::min);
        let mut cnf = Self { reduced, variables: Vec::new(), literals: Vec::new(), singles_time };
        if !holds {
            cnf.literals.push(0);
            return cnf;
        }
        let mut numbers = vec![0; side * side * side];
        let mut groups: Vec<Vec<i32>> = Vec::new();
        for (cell, &mask) in cnf.reduced.cells.iter().enumerate() {
            for bit in bits(mask).filter(|_| !mask.is_power_of_two()) {
                cnf.variables.push((cell, bit));
                numbers[cell * side + bit] = cnf.variables.len() as i32;
            }
            groups.push(numbers[cell * side..][..side].to_vec());
        }
        for unit in &units {
            let places = |bit| unit.iter().map(|cell| numbers[cell * side + bit]).collect();
            groups.extend((0..side).map(places));
        }
        // A box repeats pairs, and at times whole groups, of the lines that cross it.
        let (mut seen_groups, mut seen_pairs) = (HashSet::new(), HashSet::new());
        for mut group in groups {
            group.retain(|&variable| variable != 0);
            if group.is_empty() || !seen_groups.insert(group.clone()) {
                continue;
            }
            cnf.literals.extend(group.iter().chain(&[0]));
            for (index, &first) in group.iter().enumerate() {
                for &second in &group[index + 1..] {
                    if seen_pairs.insert((first, second)) {
                        cnf.literals.extend([-first, -second, 0]);
                    }
                }
            }
        }
        cnf
    }

    pub fn clauses(&self) -> impl Iterator<Item = &[i32]> {
        let ended = self.literals.split_inclusive(|&literal| literal == 0);
        ended.map(|clause| &clause[..clause.len() - 1])
    }

    /// The board that the true variables of a model spell.
    pub fn decode(&self, true_variables: &[i32]) -> Board {
        let mut board = self.reduced.clone();
        for &variable in true_variables {
            let (cell, bit) = self.variables[variable as usize - 1];
            board.cells[cell] = 1 << bit;
        }
        board
    }
}

/// Naked and hidden singles until none is left. `None` is a contradiction.
fn apply_singles(board: &mut Board, units: &[Vec<usize>]) -> Option<()> {
    loop {
        let before = board.cells.clone();
        for unit in units {
            let (mut placed, mut once, mut twice) = (0, 0, 0);
            for mask in unit.iter().map(|&cell| board.cells[cell]) {
                if mask.is_power_of_two() {
                    (placed & mask == 0).then_some(())?;
                    placed |= mask;
                }
                twice |= once & mask;
                once |= mask;
            }
            (once.count_ones() as usize == unit.len()).then_some(())?;
            for &cell in unit {
                let mask = &mut board.cells[cell];
                if !mask.is_power_of_two() {
                    let hidden = *mask & !twice;
                    *mask = if hidden == 0 { *mask & !placed } else { hidden };
                    (*mask != 0 && hidden.count_ones() <= 1).then_some(())?;
                }
            }
        }
        if board.cells == before {
            return Some(());
        }
    }
}

#[cfg(test)]
mod tests {
    use ninefold::Shape;

    use super::*;

    #[test]
    fn no_clause_is_repeated() {
        let cnf = Cnf::new(&Board::empty(Shape::CLASSIC));
        // 324 groups; each of 729 variables excludes 8 other digits and 20 peers.
        assert_eq!(cnf.clauses().count(), 324 + 729 * 28 / 2);
    }

    #[test]
    fn singles_leave_no_variable_behind() {
        let board = Board::from_puzzle(&"...3..4114..3...".parse().unwrap());
        let cnf = Cnf::new(&board);
        assert!(cnf.variables.is_empty() && cnf.decode(&[]).solves(&board));
    }
}
