//! A board to be solved.
//!
//! Invariants:
//! - A fresh puzzle is made only by `From<Grid>`, which is for input. One that is derived from
//!   another comes from its parent's `with_givens`, or a method built on it, and so keeps its rules.
//! - What knows only rows, columns and boxes takes a [`VariantFree`], or the bare digits of
//!   `as_plain_classic`.

use std::borrow::Cow;
use std::sync::Arc;

use super::error::{Cause, GridError};
use super::rules::{HAS_VARIANTS, Layout, Rule};
use super::{Cell, ClassicDigits, DigitSet, Grid, Shape, Symbols, Unsupported, VariantFree};

/// A board to be solved. Its givens may clash: that makes it unsolvable, not invalid.
///
/// It may have [rules](Self::with_rules) beyond rows, columns and boxes.
///
/// Besides givens it may have a player's entries and pencil marks, which constrain the solutions
/// just as givens do.
///
/// Parse one from text with [`str::parse`], or build one from digits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    givens: Grid,
    /// Boxed, so that the millions of puzzles without any stay small.
    extras: Option<Box<Extras>>,
}

/// The rules, and what a player has added. The latter is empty on the cells of givens.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Extras {
    /// Shared, since a diagnosis derives hundreds of puzzles.
    rules: Option<Arc<[Rule]>>,
    has_unread_rules: bool,
    entries: Option<Grid>,
    pencil_marks: Option<Box<[DigitSet]>>,
    progress: Option<Puzzle>,
}

impl Puzzle {
    /// The puzzle of `shape` with these digits in reading order. Digits count from 1, and 0 is a
    /// blank.
    ///
    /// # Errors
    /// If the number of digits does not fit the shape, or one of them is too large.
    #[inline]
    pub fn new(shape: Shape, digits: &[u8]) -> Result<Self, GridError> {
        Grid::new(shape, digits).map(Self::from)
    }

    /// The puzzle with these rows, in the [usual shape](Shape::from_side) for their number.
    ///
    /// ```
    /// use ninefold::Puzzle;
    ///
    /// let puzzle = Puzzle::from_rows([[0, 0, 0, 3], [0, 0, 4, 1], [1, 4, 0, 0], [3, 0, 0, 0]])?;
    /// assert_eq!(puzzle.solve().unwrap().rows().next().unwrap(), [4, 1, 2, 3]);
    /// # Ok::<(), ninefold::GridError>(())
    /// ```
    ///
    /// # Errors
    /// If the rows do not make a square that has boxes, or a digit is too large.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<Self, GridError> {
        let rows: Vec<_> = rows.into_iter().collect();
        let side = rows.len();
        let shape = Shape::from_side(side)?;
        let mut digits = Vec::with_capacity(shape.cell_count());
        for (row, cells) in (1..).zip(rows.iter().map(AsRef::as_ref)) {
            if cells.len() != side {
                return Err(Cause::RowLength { row, side, found: cells.len() }.into());
            }
            digits.extend_from_slice(cells);
        }
        Self::new(shape, &digits)
    }

    /// The puzzle with these [`candidates`](Self::candidates) in place of its givens and of all that
    /// a player has added. No cell may be without any.
    pub(crate) fn narrowed(&self, candidates: &[u64]) -> Self {
        let all = self.shape().all_digits();
        let mut givens = self.givens.clone();
        for (given, mask) in givens.digits_mut().iter_mut().zip(candidates) {
            *given = if mask.is_power_of_two() { mask.trailing_zeros() as u8 + 1 } else { 0 };
        }
        let marked = |&mask: &u64| DigitSet(if mask == all { 0 } else { mask });
        self.with_givens(givens)
            .changed(|extras| extras.pencil_marks = Some(candidates.iter().map(marked).collect()))
            .with_tidy_marks()
    }

    /// The puzzle with other givens, and nothing that a player has added.
    ///
    /// # Panics
    /// If `givens` has another shape.
    // For the command. No promise covers it.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub fn with_givens(&self, givens: Grid) -> Self {
        assert_eq!(givens.shape(), self.shape());
        // Every field is named, so that a new one does not compile until it is kept or dropped here.
        let extras = self.extras.as_deref().and_then(|extras| {
            let Extras { rules, has_unread_rules, entries: _, pencil_marks: _, progress: _ } =
                extras;
            let (rules, has_unread_rules) = (rules.clone(), *has_unread_rules);
            (rules.is_some() || has_unread_rules)
                .then(|| Box::new(Extras { rules, has_unread_rules, ..Extras::default() }))
        });
        Self { givens, extras }
    }

    /// The puzzle with these cells emptied of their givens. Only a separate progress is dropped.
    pub(crate) fn without_givens_in(&self, cells: &[usize]) -> Self {
        let mut fewer = self.clone();
        cells.iter().for_each(|&cell| fewer.givens.digits_mut()[cell] = 0);
        if self.progress().is_some() {
            fewer.changed(|extras| extras.progress = None)
        } else {
            fewer
        }
    }

    /// The puzzle with these rules too.
    ///
    /// ```
    /// use ninefold::{Puzzle, Shape, Solver};
    ///
    /// let empty = Puzzle::new(Shape::new(2, 2)?, &[0; 16])?;
    /// let puzzle = empty.with_rules(["diagonal".parse()?, "thermo r1c1-r1c4".parse()?])?;
    /// assert_eq!(Solver::new().count(&puzzle, 100)?, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a rule does not fit the grid, or the grid is larger than 16×16.
    pub fn with_rules(self, rules: impl IntoIterator<Item = Rule>) -> Result<Self, GridError> {
        let mut all = self.rules().to_vec();
        for rule in rules {
            all.push(rule.fitted(self.shape(), &all)?);
        }
        // This waits for all rules, since a jigsaw may come after a loop.
        let layout = Layout::of(self.shape(), &all);
        let opened = |(place, rule): (usize, &Rule)| Some((place, rule.opened(layout)?));
        let rules = all.iter().enumerate().filter(|_| HAS_VARIANTS);
        for (place, line) in Vec::from_iter(rules.filter_map(opened)) {
            all[place] = line;
        }
        Ok(self.with_fitted_rules(all))
    }

    /// The puzzle with those of `rules` too that it does not have yet.
    ///
    /// # Errors
    /// As for [`with_rules`](Self::with_rules).
    // For the packages. No promise covers it.
    #[doc(hidden)]
    pub fn with_missing_rules(self, rules: &[Rule]) -> Result<Self, GridError> {
        let missing = rules.iter().filter(|rule| !self.rules().contains(rule));
        let missing = Vec::from_iter(missing.cloned());
        self.with_rules(missing)
    }

    /// The puzzle with only the rules whose places in [`rules`](Self::rules) pass `keeps`.
    pub(crate) fn with_only_rules(&self, keeps: impl Fn(usize) -> bool) -> Self {
        let kept = self.rules().iter().enumerate().filter(|&(place, _)| keeps(place));
        self.clone().with_fitted_rules(kept.map(|(_, rule)| rule.clone()).collect())
    }

    /// The puzzle in which the rules at some places bind nothing. It loses no solution.
    pub(crate) fn with_lifted_rules(&self, lifts: impl Fn(usize) -> bool) -> Self {
        let rules = self.rules().iter().enumerate().map(|(place, rule)| rule.lifted(lifts(place)));
        self.clone().with_fitted_rules(rules.collect())
    }

    fn with_fitted_rules(self, rules: Vec<Rule>) -> Self {
        let rules = (!rules.is_empty()).then(|| rules.into());
        self.changed_with_progress(&|extras| extras.rules.clone_from(&rules))
    }

    /// The puzzle, marked as one that [has unread rules](Self::has_unread_rules).
    pub(crate) fn with_unread_rules(self) -> Self {
        self.changed_with_progress(&|extras| extras.has_unread_rules = true)
    }

    fn changed_with_progress(self, change: &dyn Fn(&mut Extras)) -> Self {
        self.changed(|extras| {
            change(extras);
            extras.progress = extras.progress.take().map(|progress| progress.changed(change));
        })
    }

    /// Its rules beyond rows, columns and boxes.
    #[inline]
    pub fn rules(&self) -> &[Rule] {
        let extras = self.extras.as_deref().filter(|_| HAS_VARIANTS);
        extras.and_then(|extras| extras.rules.as_deref()).unwrap_or_default()
    }

    /// Whether it was read from a link with drawings or scripts that may be rules. Every answer
    /// leaves those out, so it may not be the setter's.
    pub fn has_unread_rules(&self) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.has_unread_rules)
    }

    pub(crate) fn layout(&self) -> Layout<'_> {
        Layout::of(self.shape(), self.rules())
    }

    /// Whether the boxes of its shape count, which they do not in a jigsaw.
    // For the command. No promise covers it.
    #[doc(hidden)]
    pub fn has_boxes(&self) -> bool {
        self.layout().has_boxes()
    }

    /// Whether it has rules, or lacks boxes.
    #[inline]
    pub(crate) fn is_variant(&self) -> bool {
        !self.rules().is_empty() || !self.shape().has_boxes()
    }

    /// Whether a player has added anything.
    pub(crate) fn has_play(&self) -> bool {
        self.entries().is_some() || self.pencil_marks().is_some() || self.progress().is_some()
    }

    /// The puzzle as it was set: without entries, pencil marks and progress.
    // For the command. No promise covers it.
    #[doc(hidden)]
    #[must_use]
    pub fn without_play(&self) -> Self {
        self.with_givens(self.givens.clone())
    }

    /// The same puzzle, divided into other boxes.
    ///
    /// # Errors
    /// If `shape` has another number of cells.
    // For the command. No promise covers it.
    #[doc(hidden)]
    pub fn with_boxes(&self, shape: Shape) -> Result<Self, GridError> {
        self.clone().with_each_grid(&|grid| {
            Grid::new(shape, grid.digits())?.with_symbols(grid.symbols().clone())
        })
    }

    /// The same puzzle, written in other symbols. Its solutions will be too.
    ///
    /// # Errors
    /// If the alphabet has fewer symbols than the grid has digits.
    pub fn with_symbols(self, symbols: Symbols) -> Result<Self, GridError> {
        self.with_each_grid(&|grid| grid.with_symbols(symbols.clone()))
    }

    fn with_each_grid(
        mut self,
        change: &impl Fn(Grid) -> Result<Grid, GridError>,
    ) -> Result<Self, GridError> {
        self.givens = change(self.givens)?;
        if let Some(extras) = &mut self.extras {
            extras.entries = extras.entries.take().map(change).transpose()?;
            let progress = extras.progress.take().map(|puzzle| puzzle.with_each_grid(change));
            extras.progress = progress.transpose()?;
        }
        Ok(self)
    }

    /// The puzzle with the digits that a player has entered, in reading order and with 0 for none.
    /// Givens may be repeated or left out.
    ///
    /// # Errors
    /// If the digits do not fit the shape, or one differs from the given in its cell.
    pub fn with_entries(self, digits: &[u8]) -> Result<Self, GridError> {
        let shape = self.shape();
        let mut entries = Grid::new(shape, digits)?.with_symbols(self.givens.symbols().clone())?;
        for (index, (entry, &given)) in
            entries.digits_mut().iter_mut().zip(self.givens.digits()).enumerate()
        {
            if given != 0 && ![0, given].contains(&std::mem::take(entry)) {
                return Err(Cause::GivenOverwritten(Cell::at(index, shape)).into());
            }
        }
        let any = entries.digits().iter().any(|&entry| entry != 0);
        Ok(self.changed(|extras| extras.entries = any.then_some(entries)).with_tidy_marks())
    }

    /// The puzzle with pencil marks: for each cell in reading order, the only digits that it may
    /// hold. A cell without marks may hold any, and those of a filled cell are dropped.
    ///
    /// # Errors
    /// If the number of cells does not fit the shape, or a digit is too large.
    pub fn with_pencil_marks(self, marks: &[DigitSet]) -> Result<Self, GridError> {
        let largest: Vec<u8> = marks.iter().map(|marks| marks.iter().last().unwrap_or(0)).collect();
        Grid::new(self.shape(), &largest)?;
        Ok(self.changed(|extras| extras.pencil_marks = Some(marks.into())).with_tidy_marks())
    }

    fn with_tidy_marks(self) -> Self {
        let Some(marks) = self.pencil_marks() else { return self };
        let open = |(&marks, &digit): (&DigitSet, &u8)| {
            if digit == 0 { marks } else { DigitSet::default() }
        };
        let marks: Box<[_]> = marks.iter().zip(self.filled().digits()).map(open).collect();
        let any = marks.iter().any(|marks| !marks.is_empty());
        self.changed(|extras| extras.pencil_marks = any.then_some(marks))
    }

    /// The puzzle with a separate grid of how far a player has got. That serves hints and
    /// diagnosis, but constrains nothing. Its givens and entries alike count as the player's.
    ///
    /// # Errors
    /// If it has another size, or another digit in the cell of a given.
    pub fn with_progress(self, progress: &Self) -> Result<Self, GridError> {
        let mut position = self.without_play().with_entries(progress.filled().digits())?;
        if let Some(marks) = progress.pencil_marks() {
            position = position.with_pencil_marks(marks)?;
        }
        Ok(self.changed(|extras| extras.progress = position.has_play().then_some(position)))
    }

    fn changed(mut self, change: impl FnOnce(&mut Extras)) -> Self {
        let mut extras = self.extras.take().unwrap_or_default();
        change(&mut extras);
        self.extras = (*extras != Extras::default()).then_some(extras);
        self
    }

    /// The digits that a player has entered, without the givens, if there are any.
    pub fn entries(&self) -> Option<&Grid> {
        self.extras.as_ref()?.entries.as_ref()
    }

    /// The pencil marks of each cell in reading order, if there are any.
    pub fn pencil_marks(&self) -> Option<&[DigitSet]> {
        self.extras.as_ref()?.pencil_marks.as_deref()
    }

    /// The separate [progress](Self::with_progress), if there is any: the same givens, with the
    /// player's entries and pencil marks.
    pub fn progress(&self) -> Option<&Self> {
        self.extras.as_ref()?.progress.as_ref()
    }

    /// The givens and the entries together.
    #[inline]
    pub fn filled(&self) -> Cow<'_, Grid> {
        let Some(entries) = self.entries() else { return Cow::Borrowed(&self.givens) };
        let mut filled = self.givens.clone();
        filled
            .digits_mut()
            .iter_mut()
            .zip(entries.digits())
            .for_each(|(digit, entry)| *digit |= entry);
        Cow::Owned(filled)
    }

    /// The givens, if this is a 9×9 with nothing else.
    #[inline]
    pub(crate) fn as_plain_classic(&self) -> Option<&ClassicDigits> {
        self.givens.as_classic().filter(|_| self.extras.is_none())
    }

    /// The puzzle, for whatever knows no rules but rows, columns and boxes.
    ///
    /// # Errors
    /// If it has other rules, or no boxes.
    // For the command, the ports and the packages. No promise covers it.
    #[doc(hidden)]
    #[inline]
    pub fn variant_free(&self) -> Result<VariantFree<'_>, Unsupported> {
        // Every field is named, so that a new one does not compile until it is judged here.
        let rules = match self.extras.as_deref().filter(|_| HAS_VARIANTS) {
            Some(Extras {
                rules,
                has_unread_rules: _,
                entries: _,
                pencil_marks: _,
                progress: _,
            }) => rules.as_deref(),
            None => None,
        };
        VariantFree::of(self, rules.unwrap_or_default())
    }

    /// The digits that the puzzle starts with.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The size of the grid and of its boxes.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.givens.shape()
    }

    /// Whether `grid` is full, breaks no rule and keeps every given, entry and pencil mark. No search is involved.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        let allowed =
            |(candidates, &digit): (u64, &u8)| digit != 0 && candidates >> (digit - 1) & 1 == 1;
        grid.shape() == self.shape()
            && self.candidates().zip(grid.digits()).all(allowed)
            && if self.is_variant() {
                self.layout().allows(grid.digits())
            } else {
                !grid.has_clash()
            }
    }

    /// What each cell may hold, before any deduction: bit 0 stands for digit 1.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = u64> {
        let all = self.shape().all_digits();
        let (entries, marks) = (self.entries().map(Grid::digits), self.pencil_marks());
        self.givens.digits().iter().enumerate().map(move |(cell, &given)| {
            let filled = DigitSet::only(given | entries.map_or(0, |entries| entries[cell]));
            match filled.0 | marks.map_or(0, |marks| marks[cell].0) {
                0 => all,
                allowed => allowed,
            }
        })
    }

    /// The [`candidates`](Self::candidates), in which an empty cell lacks the digits that its row,
    /// column and box or region hold.
    pub(crate) fn candidates_left_by_units(&self) -> Vec<u64> {
        let (filled, mut candidates) = (self.filled(), Vec::from_iter(self.candidates()));
        for unit in self.layout().units() {
            let held = DigitSet::from_iter(unit.iter().map(|&cell| filled.digits()[cell]));
            for &cell in unit.iter().filter(|&&cell| filled.digits()[cell] == 0) {
                candidates[cell] &= !held.0;
            }
        }
        candidates
    }
}

impl From<Grid> for Puzzle {
    #[inline]
    fn from(givens: Grid) -> Self {
        #[cfg(test)]
        FRESH_PUZZLES.set(FRESH_PUZZLES.get() + 1);
        Self { givens, extras: None }
    }
}

#[cfg(test)]
thread_local! {
    /// How many puzzles without a parent this thread has made.
    pub(crate) static FRESH_PUZZLES: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOLVED: [[u8; 4]; 4] = [[4, 1, 2, 3], [2, 3, 4, 1], [1, 4, 3, 2], [3, 2, 1, 4]];

    fn grid(rows: [[u8; 4]; 4]) -> Grid {
        Puzzle::from_rows(rows).unwrap().givens
    }

    #[test]
    fn errors_name_the_place() {
        let error = |rows: &[&[u8]]| Puzzle::from_rows(rows).unwrap_err().to_string();
        assert_eq!(
            error(&[&[0; 4], &[0; 3], &[0; 4], &[0; 4]]),
            "row 2 has 3 cells, but there are 4 rows"
        );
        assert_eq!(
            error(&[&[0; 4], &[0; 4], &[0, 5, 0, 0], &[0; 4]]),
            "r3c2 holds 5, but the digits of this grid end at 4"
        );
    }

    /// A 6×6 in letters, with a given, an entry, pencil marks and progress.
    fn played(shape: Shape) -> Puzzle {
        let only = |cell: usize| {
            let mut digits = vec![0; shape.cell_count()];
            digits[cell] = cell as u8 + 1;
            digits
        };
        let mut marks = vec![DigitSet::default(); shape.cell_count()];
        marks[3] = DigitSet(0b11000);
        Puzzle::new(shape, &only(0))
            .and_then(|puzzle| puzzle.with_symbols("abcdef".parse()?))
            .and_then(|puzzle| puzzle.with_entries(&only(1)))
            .and_then(|puzzle| puzzle.with_pencil_marks(&marks))
            .and_then(|puzzle| puzzle.with_progress(&Puzzle::new(shape, &only(2))?))
            .unwrap()
    }

    #[test]
    fn other_boxes_change_nothing_else() {
        let wide = Shape::new(2, 3).unwrap();
        let tall = played(wide).with_boxes(wide.transposed()).unwrap();
        assert_eq!(tall, played(Shape::new(3, 2).unwrap()));
        assert_eq!(tall.givens().symbols().alphabet(), Some("abcdef"));
        assert!(tall.with_boxes(Shape::CLASSIC).is_err());
    }

    #[test]
    fn a_narrowed_puzzle_has_just_those_candidates() {
        let parent = played(Shape::new(2, 3).unwrap());
        let candidates: Vec<u64> = (0..36).map(|cell| 63 - cell).collect();
        let child = parent.narrowed(&candidates);
        assert!(child.candidates().eq(candidates));
        assert_eq!((child.entries(), child.progress()), (None, None));
        assert_eq!(child.givens().symbols().alphabet(), Some("abcdef"));
    }

    #[test]
    fn bare_digits_never_stand_for_a_puzzle_that_has_more() {
        let plain = Puzzle::new(Shape::CLASSIC, &[0; 81]).unwrap();
        let entered = plain.clone().with_entries(&[1; 81]).unwrap();
        let marked = plain.clone().with_pencil_marks(&[DigitSet(3); 81]).unwrap();
        for puzzle in [plain.with_progress(&entered).unwrap(), entered, marked] {
            assert_eq!(puzzle.as_plain_classic(), None);
            assert_eq!(puzzle.without_play().as_plain_classic(), Some(&[0; 81]));
        }
    }

    #[test]
    fn a_solution_is_full_legal_and_keeps_the_givens() {
        let empty = Puzzle::from_rows([[0; 4]; 4]).unwrap();
        assert!(empty.is_solved_by(&grid(SOLVED)));
        assert!(!empty.is_solved_by(empty.givens()));
        let latin_square = [[1, 2, 3, 4], [2, 3, 4, 1], [3, 4, 1, 2], [4, 1, 2, 3]];
        assert!(!empty.is_solved_by(&grid(latin_square)));
        let other_given = Puzzle::from_rows([[1, 0, 0, 0], [0; 4], [0; 4], [0; 4]]).unwrap();
        assert!(!other_given.is_solved_by(&grid(SOLVED)));
    }
}
