//! Which puzzles of a list repeat earlier ones.

use std::collections::HashMap;

use super::canonical;
use crate::Puzzle;

/// The place of each puzzle that is equivalent to an earlier one, and the place of the first such.
/// One that has no canonical form, such as a variant, only repeats one that is the same.
pub fn repeats(puzzles: &[Puzzle]) -> Vec<(usize, usize)> {
    let mut firsts = HashMap::new();
    let repeat = |(place, puzzle): (usize, &Puzzle)| {
        let form = canonical(puzzle).map_or_else(|_| puzzle.clone(), |(form, _)| form);
        let key = (form.shape(), form.givens().digits().to_vec(), form.rules().to_vec());
        let first = *firsts.entry((key, form.pencil_marks().map(<[_]>::to_vec))).or_insert(place);
        (first != place).then_some((place, first))
    };
    puzzles.iter().enumerate().filter_map(repeat).collect()
}
