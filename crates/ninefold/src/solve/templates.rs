//! Counts the many solutions of a sparse 9×9, a digit at a time.
//!
//! A *template* is the nine cells of one digit: one in each row, column and box. A solution is a
//! template for each digit, no two of which share a cell. Eight such leave a template for the ninth,
//! so the last digit is never tried. And the templates that fit the eighth are only counted.
//!
//! The digit with the fewest templates goes first. Long lists of them are filtered. Once they are
//! short, each list is a set of bits, and a table says which templates fit together.

use super::limits::{GaveUp, Watch};
use crate::grid::{ClassicDigits, Shape};
use crate::sorting::sort_short;
use crate::vector::{Kernel, Vector, compiled};

/// Bit n stands for cell n.
type Template = u128;
/// Bit n stands for the n-th template of a list.
type Set = u128;
const SHORT: usize = Set::BITS as usize;

const ALL_CELLS: Template = (1 << 81) - 1;
/// The most digits in the table. It makes no deductions, so it would go astray with more.
const TABLED: usize = 6;
/// With fewer digits left, too little work remains to be worth a look at the limits.
const CHECKED_DIGITS: usize = 5;

/// The number of solutions of `givens`, which do not clash, up to `limit`.
pub(super) struct Count<'a> {
    pub givens: &'a ClassicDigits,
    pub limit: u64,
    pub watch: Watch<'a>,
}

impl Kernel for Count<'_> {
    type Output = Result<u64, GaveUp>;

    fn run<V: Vector>(self) -> Self::Output {
        // Digits without a given can trade places. So only solutions where they ascend in one row
        // are counted, and each stands for all their orders.
        let unused: Vec<u8> = (1..=9).filter(|digit| !self.givens.contains(digit)).collect();
        let unused = if unused.len() > 1 { &unused[..] } else { &[] };
        let orders: u64 = (1..=unused.len() as u64).product();
        let blanks = |row: usize| {
            Vec::from_iter((9 * row..9 * row + 9).filter(|&cell| self.givens[cell] == 0))
        };
        let open = (0..9).map(blanks).min_by_key(Vec::len).unwrap_or_default();

        let fits = vec![[[0; TABLED]; SHORT]; TABLED];
        let mut search =
            Search { limit: self.limit.div_ceil(orders), watch: self.watch, count: 0, fits };
        for chosen in
            (0..1_u128 << open.len()).filter(|chosen| chosen.count_ones() as usize == unused.len())
        {
            let mut givens = *self.givens;
            members(chosen).zip(unused).for_each(|(place, &digit)| givens[open[place]] = digit);
            match search.filter::<V>(&mut templates(&givens), ALL_CELLS) {
                Ok(()) => {}
                Err(Stop::Limit) => break,
                Err(Stop::GaveUp(why)) => return Err(why),
            }
        }
        Ok(search.count.saturating_mul(orders).min(self.limit))
    }
}

/// For each cell, the others of its row, column and box.
const PEERS: [Template; 81] = {
    let (mut peers, mut pair) = ([0; 81], 0);
    while pair < 81 * 81 {
        let (cell, other) = (pair / 81, pair % 81);
        let (a, b) = (Shape::CLASSIC.units_of(cell), Shape::CLASSIC.units_of(other));
        peers[cell] |= ((cell != other && (a[0] == b[0] || a[1] == b[1] || a[2] == b[2]))
            as Template)
            << other;
        pair += 1;
    }
    peers
};

/// For each digit, the templates that have its givens and no other's.
fn templates(givens: &ClassicDigits) -> Vec<Vec<Template>> {
    const TOP_ROW: Template = 0b1_1111_1111;
    let holding = |digit| (0..81).filter(move |&cell| givens[cell] == digit);
    let templates_of = |digit| {
        let usable = holding(0).chain(holding(digit)).map(|cell| 1 << cell).sum();
        // A partial template has one cell in each row so far, and all that remain possible below.
        let mut partial =
            vec![holding(digit).fold(usable, |cells: Template, given| cells & !PEERS[given])];
        for row in 0..9 {
            for cells in std::mem::take(&mut partial) {
                members(cells & TOP_ROW << (9 * row))
                    .for_each(|cell| partial.push(cells & !PEERS[cell]));
            }
        }
        partial
    };
    (1..=9).map(templates_of).collect()
}

#[inline(always)]
fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

/// Replaces `kept` with the templates of `list` that share no cell with `taken`. A branch for each
/// would be mispredicted.
fn keep_disjoint(list: &[Template], taken: Template, kept: &mut Vec<Template>) {
    kept.resize(list.len(), 0);
    let mut length = 0;
    for &template in list {
        kept[length] = template;
        length += usize::from(template & taken == 0);
    }
    kept.truncate(length);
}

/// Singles: a cell that only one digit can have is in its template, and one that is in all of its
/// templates is in no other's. Returns whether every `open` cell can still be had.
fn deduce(lists: &mut [Vec<Template>], open: Template) -> bool {
    loop {
        let (mut once, mut twice, mut fixed) = (0, 0, 0);
        let mut spans = [(0, 0); 9];
        for (list, span) in lists.iter().zip(&mut spans) {
            let (some, all) = list
                .iter()
                .fold((0, open), |(some, all), template| (some | template, all & template));
            (once, twice, fixed, *span) =
                (once | some, twice | once & some, fixed | all, (some, all));
        }
        if once != open || lists.iter().any(Vec::is_empty) {
            return false;
        }
        let mut has_changed = false;
        for (list, (some, all)) in lists.iter_mut().zip(spans) {
            let (needed, taken) = (some & !twice & !all, some & fixed & !all);
            if needed | taken != 0 {
                list.retain(|template| template & (needed | taken) == needed);
                has_changed = true;
            }
        }
        if !has_changed {
            return true;
        }
    }
}

enum Stop {
    Limit,
    GaveUp(GaveUp),
}

struct Search<'a> {
    limit: u64,
    watch: Watch<'a>,
    count: u64,
    /// By digit, template and later digit: the templates of that digit which share no cell with it.
    fits: Vec<[[Set; TABLED]; SHORT]>,
}

impl Search<'_> {
    #[inline(always)]
    fn check(&self, digits_left: usize) -> Result<(), Stop> {
        match digits_left {
            ..CHECKED_DIGITS => Ok(()),
            _ if self.count >= self.limit => Err(Stop::Limit),
            _ => self.watch.check().map_err(Stop::GaveUp),
        }
    }

    /// Counts the ways to fill the `open` cells with a template from each list.
    fn filter<V: Vector>(
        &mut self,
        lists: &mut [Vec<Template>],
        open: Template,
    ) -> Result<(), Stop> {
        self.check(lists.len())?;
        if lists.len() > TABLED && !deduce(lists, open) {
            return Ok(());
        }
        sort_short(lists, Vec::len);
        let tried = &lists[..lists.len() - 1];
        match tried {
            [eighth] => self.count += eighth.len() as u64,
            [_, _, .., longest] if tried.len() <= TABLED && longest.len() <= SHORT => {
                let sets = self.tabulate(tried);
                self.intersect::<V>(TABLED - tried.len(), sets)?;
            }
            _ => {
                let mut later = vec![Vec::new(); lists.len() - 1];
                for &template in &lists[0] {
                    later
                        .iter_mut()
                        .zip(&lists[1..])
                        .for_each(|(kept, list)| keep_disjoint(list, template, kept));
                    self.filter::<V>(&mut later, open & !template)?;
                }
            }
        }
        Ok(())
    }

    /// Fills the end of the table with `lists`, and gives each as a set.
    fn tabulate(&mut self, lists: &[Vec<Template>]) -> [Set; TABLED] {
        let (first, mut sets) = (TABLED - lists.len(), [0; TABLED]);
        for (digit, list) in (first..).zip(lists) {
            let mut covering: [Set; 81] = [0; 81];
            for (index, &template) in list.iter().enumerate() {
                sets[digit] |= 1 << index;
                members(template).for_each(|cell| covering[cell] |= 1 << index);
            }
            for (earlier, list) in (first..digit).zip(lists) {
                for (fits, &template) in self.fits[earlier].iter_mut().zip(list) {
                    fits[digit] = !members(template).fold(0, |hit, cell| hit | covering[cell]);
                }
            }
        }
        sets
    }

    /// Counts the solutions that take a template from each set, from that of `digit` on.
    fn intersect<V: Vector>(&mut self, digit: usize, sets: [Set; TABLED]) -> Result<(), Stop> {
        self.check(TABLED - digit)?;
        if let (&[sixth, seventh, eighth], [after_sixth, after_seventh, _]) =
            (&sets[digit..], &self.fits[digit..])
        {
            // Nearly all the time is spent here.
            self.count += compiled!(LastDigits: {
                let mut count = 0;
                for template in members(sixth) {
                    let [.., sevenths, eighths] = after_sixth[template];
                    for other in members(seventh & sevenths) {
                        count += u64::from((eighth & eighths & after_seventh[other][TABLED - 1]).count_ones());
                    }
                }
                count
            });
            return Ok(());
        }
        for template in members(sets[digit]) {
            let fits = &self.fits[digit][template];
            let left: [Set; TABLED] = std::array::from_fn(|later| sets[later] & fits[later]);
            if !left[digit + 1..].contains(&0) {
                self.intersect::<V>(digit + 1, left)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::solve::limits::Limits;
    use crate::testing::{full_grid, seeded};
    use crate::vector::Level;
    use crate::{Puzzle, textbook};

    const LIMIT: u64 = 4000;

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn counts_are_those_of_the_plain_search(seed: u64, share in 0.3..0.6, unused in 0..4_u8) {
            let rng = &mut ChaCha8Rng::seed_from_u64(seed);
            let mut givens = full_grid(Shape::CLASSIC, rng);
            givens.iter_mut().filter(|digit| **digit <= unused || !rng.random_bool(share)).for_each(|digit| *digit = 0);
            let count = textbook::solutions(&Puzzle::new(Shape::CLASSIC, &givens).unwrap(), LIMIT as usize).len() as u64;
            let (givens, limits) = (&givens.try_into().unwrap(), Limits::default());
            for level in Level::available() {
                prop_assert_eq!(level.run(Count { givens, limit: LIMIT, watch: limits.untimed() }), Ok(count));
            }
        }
    }
}
