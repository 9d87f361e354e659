// Written by release/rust_api.py.

mod CancelToken {
    fn new() -> ninefold::CancelToken {
        <ninefold::CancelToken>::new()
    }
    fn cancel(a: &ninefold::CancelToken) {
        <ninefold::CancelToken>::cancel(a)
    }
    fn is_cancelled(a: &ninefold::CancelToken) -> bool {
        <ninefold::CancelToken>::is_cancelled(a)
    }
    fn traits_0(
        a: ninefold::CancelToken,
    ) -> impl Clone
    + Default
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod Cell {
    const fn row(a: ninefold::Cell) -> usize {
        <ninefold::Cell>::row(a)
    }
    const fn column(a: ninefold::Cell) -> usize {
        <ninefold::Cell>::column(a)
    }
    const fn index(a: ninefold::Cell, b: ninefold::Shape) -> usize {
        <ninefold::Cell>::index(a, b)
    }
    fn traits_0(
        a: ninefold::Cell,
    ) -> impl Clone
    + Copy
    + Eq
    + Ord
    + PartialEq
    + PartialOrd
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod DigitSet {
    const fn contains(a: ninefold::DigitSet, b: u8) -> bool {
        <ninefold::DigitSet>::contains(a, b)
    }
    const fn len(a: ninefold::DigitSet) -> usize {
        <ninefold::DigitSet>::len(a)
    }
    const fn is_empty(a: ninefold::DigitSet) -> bool {
        <ninefold::DigitSet>::is_empty(a)
    }
    fn iter(a: ninefold::DigitSet) -> impl Iterator<Item = u8> + Clone {
        <ninefold::DigitSet>::iter(a)
    }
    fn traits_0(
        a: ninefold::DigitSet,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::hash::Hash
    + std::iter::FromIterator<u8>
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod GaveUp {
    fn patterns(a: ninefold::GaveUp) {
        match a {
            ninefold::GaveUp::TimedOut => {}
            ninefold::GaveUp::Cancelled => {}
            ninefold::GaveUp::Unsupported(part0) => {
                let _: ninefold::Unsupported = part0;
            }
            _ => {}
        }
    }
    fn traits_0(
        a: ninefold::GaveUp,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod Grid {
    fn new(a: ninefold::Shape, b: &[u8]) -> Result<ninefold::Grid, ninefold::GridError> {
        <ninefold::Grid>::new(a, b)
    }
    fn with_symbols(
        a: ninefold::Grid,
        b: ninefold::Symbols,
    ) -> Result<ninefold::Grid, ninefold::GridError> {
        <ninefold::Grid>::with_symbols(a, b)
    }
    fn shape(a: &ninefold::Grid) -> ninefold::Shape {
        <ninefold::Grid>::shape(a)
    }
    fn symbols<'this>(a: &'this ninefold::Grid) -> &'this ninefold::Symbols {
        <ninefold::Grid>::symbols(a)
    }
    fn digits<'this>(a: &'this ninefold::Grid) -> &'this [u8] {
        <ninefold::Grid>::digits(a)
    }
    fn rows<'this>(
        a: &'this ninefold::Grid,
    ) -> impl std::iter::ExactSizeIterator<Item = &'this [u8]> {
        <ninefold::Grid>::rows(a)
    }
    fn traits_0(
        a: ninefold::Grid,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
    fn traits_1(a: ninefold::Puzzle) -> impl From<ninefold::Grid> {
        a
    }
}

mod GridError {
    fn traits_0(
        a: ninefold::GridError,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod Puzzle {
    fn new(a: ninefold::Shape, b: &[u8]) -> Result<ninefold::Puzzle, ninefold::GridError> {
        <ninefold::Puzzle>::new(a, b)
    }
    fn from_rows(
        a: impl std::iter::IntoIterator<Item = impl std::convert::AsRef<[u8]>>,
    ) -> Result<ninefold::Puzzle, ninefold::GridError> {
        <ninefold::Puzzle>::from_rows(a)
    }
    fn with_rules(
        a: ninefold::Puzzle,
        b: impl std::iter::IntoIterator<Item = ninefold::Rule>,
    ) -> Result<ninefold::Puzzle, ninefold::GridError> {
        <ninefold::Puzzle>::with_rules(a, b)
    }
    fn rules<'this>(a: &'this ninefold::Puzzle) -> &'this [ninefold::Rule] {
        <ninefold::Puzzle>::rules(a)
    }
    fn has_unread_rules(a: &ninefold::Puzzle) -> bool {
        <ninefold::Puzzle>::has_unread_rules(a)
    }
    fn with_symbols(
        a: ninefold::Puzzle,
        b: ninefold::Symbols,
    ) -> Result<ninefold::Puzzle, ninefold::GridError> {
        <ninefold::Puzzle>::with_symbols(a, b)
    }
    fn with_entries(
        a: ninefold::Puzzle,
        b: &[u8],
    ) -> Result<ninefold::Puzzle, ninefold::GridError> {
        <ninefold::Puzzle>::with_entries(a, b)
    }
    fn with_pencil_marks(
        a: ninefold::Puzzle,
        b: &[ninefold::DigitSet],
    ) -> Result<ninefold::Puzzle, ninefold::GridError> {
        <ninefold::Puzzle>::with_pencil_marks(a, b)
    }
    fn with_progress(
        a: ninefold::Puzzle,
        b: &ninefold::Puzzle,
    ) -> Result<ninefold::Puzzle, ninefold::GridError> {
        <ninefold::Puzzle>::with_progress(a, b)
    }
    fn entries<'this>(a: &'this ninefold::Puzzle) -> Option<&'this ninefold::Grid> {
        <ninefold::Puzzle>::entries(a)
    }
    fn pencil_marks<'this>(a: &'this ninefold::Puzzle) -> Option<&'this [ninefold::DigitSet]> {
        <ninefold::Puzzle>::pencil_marks(a)
    }
    fn progress<'this>(a: &'this ninefold::Puzzle) -> Option<&'this ninefold::Puzzle> {
        <ninefold::Puzzle>::progress(a)
    }
    fn filled<'this>(a: &'this ninefold::Puzzle) -> std::borrow::Cow<'this, ninefold::Grid> {
        <ninefold::Puzzle>::filled(a)
    }
    fn givens<'this>(a: &'this ninefold::Puzzle) -> &'this ninefold::Grid {
        <ninefold::Puzzle>::givens(a)
    }
    fn shape(a: &ninefold::Puzzle) -> ninefold::Shape {
        <ninefold::Puzzle>::shape(a)
    }
    fn is_solved_by(a: &ninefold::Puzzle, b: &ninefold::Grid) -> bool {
        <ninefold::Puzzle>::is_solved_by(a, b)
    }
    fn is_solvable(a: &ninefold::Puzzle) -> bool {
        <ninefold::Puzzle>::is_solvable(a)
    }
    fn solve(a: &ninefold::Puzzle) -> Option<ninefold::Grid> {
        <ninefold::Puzzle>::solve(a)
    }
    fn check(a: &ninefold::Puzzle) -> ninefold::Verdict {
        <ninefold::Puzzle>::check(a)
    }
    fn traits_0(
        a: ninefold::Puzzle,
    ) -> impl Clone
    + Eq
    + From<ninefold::Grid>
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + std::str::FromStr<Err = ninefold::format::ParseError> {
        a
    }
}

mod Rule {
    fn name(a: &ninefold::Rule) -> &'static str {
        <ninefold::Rule>::name(a)
    }
    fn numbers<'this>(a: &'this ninefold::Rule) -> &'this [i32] {
        <ninefold::Rule>::numbers(a)
    }
    fn cells<'this>(a: &'this ninefold::Rule) -> &'this [ninefold::Cell] {
        <ninefold::Rule>::cells(a)
    }
    fn traits_0(
        a: ninefold::Rule,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + std::str::FromStr<Err = ninefold::GridError> {
        a
    }
}

mod Shape {
    const _: ninefold::Shape = <ninefold::Shape>::CLASSIC;
    fn new(a: usize, b: usize) -> Result<ninefold::Shape, ninefold::GridError> {
        <ninefold::Shape>::new(a, b)
    }
    fn from_side(a: usize) -> Result<ninefold::Shape, ninefold::GridError> {
        <ninefold::Shape>::from_side(a)
    }
    fn from_any_side(a: usize) -> Result<ninefold::Shape, ninefold::GridError> {
        <ninefold::Shape>::from_any_side(a)
    }
    const fn box_rows(a: ninefold::Shape) -> usize {
        <ninefold::Shape>::box_rows(a)
    }
    const fn box_columns(a: ninefold::Shape) -> usize {
        <ninefold::Shape>::box_columns(a)
    }
    const fn side(a: ninefold::Shape) -> usize {
        <ninefold::Shape>::side(a)
    }
    const fn cell_count(a: ninefold::Shape) -> usize {
        <ninefold::Shape>::cell_count(a)
    }
    fn traits_0(
        a: ninefold::Shape,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod Solutions {
    fn traits_0<'a>(
        a: ninefold::Solutions<'a>,
    ) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe {
        a
    }
    fn traits_1(
        a: ninefold::Solutions<'_>,
    ) -> impl Iterator<Item = Result<ninefold::Grid, ninefold::GaveUp>>
    + std::fmt::Debug
    + std::iter::FusedIterator {
        a
    }
}

mod Solver {
    fn grade(
        a: &mut ninefold::Solver,
        b: &ninefold::Puzzle,
        c: &str,
    ) -> Result<ninefold::collection::Grade, ninefold::GaveUp> {
        <ninefold::Solver>::grade(a, b, c)
    }
    fn diagnose(
        a: &mut ninefold::Solver,
        b: &ninefold::Puzzle,
    ) -> Result<ninefold::diagnose::Diagnosis, ninefold::GaveUp> {
        <ninefold::Solver>::diagnose(a, b)
    }
    fn minimize(
        a: &mut ninefold::Solver,
        b: &ninefold::Puzzle,
        c: bool,
        d: u64,
    ) -> Result<ninefold::generate::Minimized, ninefold::GaveUp> {
        <ninefold::Solver>::minimize(a, b, c, d)
    }
    fn generate<'this>(
        a: &'this mut ninefold::Solver,
        b: &ninefold::generate::Recipe,
        c: u64,
    ) -> Result<ninefold::generate::Puzzles<'this>, ninefold::generate::RecipeError> {
        <ninefold::Solver>::generate(a, b, c)
    }
    fn explain(
        a: &mut ninefold::Solver,
        b: &ninefold::Puzzle,
    ) -> Result<ninefold::logic::Explanation, ninefold::GaveUp> {
        <ninefold::Solver>::explain(a, b)
    }
    fn explain_with(
        a: &mut ninefold::Solver,
        b: &ninefold::Puzzle,
        c: ninefold::logic::Approach,
    ) -> Result<ninefold::logic::Explanation, ninefold::GaveUp> {
        <ninefold::Solver>::explain_with(a, b, c)
    }
    fn hint(
        a: &mut ninefold::Solver,
        b: &ninefold::Puzzle,
    ) -> Result<ninefold::logic::Hint, ninefold::GaveUp> {
        <ninefold::Solver>::hint(a, b)
    }
    fn hint_with(
        a: &mut ninefold::Solver,
        b: &ninefold::Puzzle,
        c: ninefold::logic::Approach,
    ) -> Result<ninefold::logic::Advice, ninefold::GaveUp> {
        <ninefold::Solver>::hint_with(a, b, c)
    }
    fn rate(
        a: &mut ninefold::Solver,
        b: &ninefold::Puzzle,
    ) -> Result<ninefold::logic::Rated, ninefold::GaveUp> {
        <ninefold::Solver>::rate(a, b)
    }
    fn rate_up_to(
        a: &mut ninefold::Solver,
        b: &ninefold::Puzzle,
        c: ninefold::logic::Score,
    ) -> Result<ninefold::logic::Rated, ninefold::GaveUp> {
        <ninefold::Solver>::rate_up_to(a, b, c)
    }
    fn candidates(
        a: &mut ninefold::Solver,
        b: &ninefold::Puzzle,
    ) -> Result<Vec<ninefold::DigitSet>, ninefold::GaveUp> {
        <ninefold::Solver>::candidates(a, b)
    }
    fn new() -> ninefold::Solver {
        <ninefold::Solver>::new()
    }
    fn time_limit(a: ninefold::Solver, b: std::time::Duration) -> ninefold::Solver {
        <ninefold::Solver>::time_limit(a, b)
    }
    fn cancel_token(a: ninefold::Solver, b: ninefold::CancelToken) -> ninefold::Solver {
        <ninefold::Solver>::cancel_token(a, b)
    }
    fn threads(a: ninefold::Solver, b: usize) -> ninefold::Solver {
        <ninefold::Solver>::threads(a, b)
    }
    fn parallel(a: ninefold::Solver, b: bool) -> ninefold::Solver {
        <ninefold::Solver>::parallel(a, b)
    }
    fn instruction_set() -> &'static str {
        <ninefold::Solver>::instruction_set()
    }
    fn is_solvable(
        a: &mut ninefold::Solver,
        b: &ninefold::Puzzle,
    ) -> Result<bool, ninefold::GaveUp> {
        <ninefold::Solver>::is_solvable(a, b)
    }
    fn solve(
        a: &mut ninefold::Solver,
        b: &ninefold::Puzzle,
    ) -> Result<Option<ninefold::Grid>, ninefold::GaveUp> {
        <ninefold::Solver>::solve(a, b)
    }
    fn check(
        a: &mut ninefold::Solver,
        b: &ninefold::Puzzle,
    ) -> Result<ninefold::Verdict, ninefold::GaveUp> {
        <ninefold::Solver>::check(a, b)
    }
    fn count(
        a: &mut ninefold::Solver,
        b: &ninefold::Puzzle,
        c: u64,
    ) -> Result<u64, ninefold::GaveUp> {
        <ninefold::Solver>::count(a, b, c)
    }
    fn solutions<'a>(
        a: &'a mut ninefold::Solver,
        b: &'a ninefold::Puzzle,
    ) -> ninefold::Solutions<'a> {
        <ninefold::Solver>::solutions(a, b)
    }
    fn is_solvable_batch(
        a: &mut ninefold::Solver,
        b: &[ninefold::Puzzle],
    ) -> Vec<Result<bool, ninefold::GaveUp>> {
        <ninefold::Solver>::is_solvable_batch(a, b)
    }
    fn solve_batch(
        a: &mut ninefold::Solver,
        b: &[ninefold::Puzzle],
    ) -> Vec<Result<Option<ninefold::Grid>, ninefold::GaveUp>> {
        <ninefold::Solver>::solve_batch(a, b)
    }
    fn check_batch(
        a: &mut ninefold::Solver,
        b: &[ninefold::Puzzle],
    ) -> Vec<Result<ninefold::Verdict, ninefold::GaveUp>> {
        <ninefold::Solver>::check_batch(a, b)
    }
    fn count_batch(
        a: &mut ninefold::Solver,
        b: &[ninefold::Puzzle],
        c: u64,
    ) -> Vec<Result<u64, ninefold::GaveUp>> {
        <ninefold::Solver>::count_batch(a, b, c)
    }
    fn spare(
        a: &mut ninefold::Solver,
        b: &ninefold::Puzzle,
    ) -> Result<ninefold::Spare, ninefold::GaveUp> {
        <ninefold::Solver>::spare(a, b)
    }
    fn solve_by_textbook(
        a: &mut ninefold::Solver,
        b: &ninefold::Puzzle,
        c: ninefold::textbook::Algorithm,
    ) -> Result<ninefold::textbook::Outcome, ninefold::GaveUp> {
        <ninefold::Solver>::solve_by_textbook(a, b, c)
    }
    fn traits_0(
        a: ninefold::Solver,
    ) -> impl Clone
    + Default
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod Spare {
    fn patterns(a: ninefold::Spare) {
        match a {
            ninefold::Spare { verdict, givens, rules, gave_up, .. } => {
                let _: ninefold::Verdict = verdict;
                let _: Vec<ninefold::Cell> = givens;
                let _: Vec<usize> = rules;
                let _: Option<ninefold::GaveUp> = gave_up;
            }
        }
    }
    fn traits_0(
        a: ninefold::Spare,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod Symbols {
    const _: ninefold::Symbols = <ninefold::Symbols>::NUMBERS;
    fn default_for(a: ninefold::Shape) -> ninefold::Symbols {
        <ninefold::Symbols>::default_for(a)
    }
    fn alphabet<'this>(a: &'this ninefold::Symbols) -> Option<&'this str> {
        <ninefold::Symbols>::alphabet(a)
    }
    fn label(a: &ninefold::Symbols, b: u8) -> impl std::fmt::Display + use<> {
        <ninefold::Symbols>::label(a, b)
    }
    fn traits_0(
        a: ninefold::Symbols,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + std::str::FromStr<Err = ninefold::GridError> {
        a
    }
}

mod Unit {
    fn patterns(a: ninefold::Unit) {
        match a {
            ninefold::Unit::Row(part0) => {
                let _: usize = part0;
            }
            ninefold::Unit::Column(part0) => {
                let _: usize = part0;
            }
            ninefold::Unit::Box(part0) => {
                let _: usize = part0;
            }
            ninefold::Unit::Region(part0) => {
                let _: usize = part0;
            }
            ninefold::Unit::Diagonal(part0) => {
                let _: usize = part0;
            }
            ninefold::Unit::Window(part0) => {
                let _: usize = part0;
            }
            ninefold::Unit::Group(part0) => {
                let _: usize = part0;
            }
            ninefold::Unit::Extra(part0) => {
                let _: usize = part0;
            }
            _ => {}
        }
    }
    fn traits_0(
        a: ninefold::Unit,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod Unsupported {
    fn traits_0(
        a: ninefold::Unsupported,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod Verdict {
    fn patterns(a: ninefold::Verdict) {
        match a {
            ninefold::Verdict::Unsolvable => {}
            ninefold::Verdict::Unique(part0) => {
                let _: ninefold::Grid = part0;
            }
            ninefold::Verdict::Multiple(part0, part1) => {
                let _: ninefold::Grid = part0;
                let _: ninefold::Grid = part1;
            }
        }
    }
    fn traits_0(
        a: ninefold::Verdict,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod collection_EquivalenceError {
    fn traits_0(
        a: ninefold::collection::EquivalenceError,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod collection_Grade {
    fn patterns(a: ninefold::collection::Grade) {
        match a {
            ninefold::collection::Grade { standing, share, cells, .. } => {
                let _: ninefold::collection::Standing = standing;
                let _: f64 = share;
                let _: Vec<ninefold::Cell> = cells;
            }
        }
    }
    fn traits_0(
        a: ninefold::collection::Grade,
    ) -> impl Clone
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod collection_Seen {
    fn new() -> ninefold::collection::Seen {
        <ninefold::collection::Seen>::new()
    }
    fn insert(
        a: &mut ninefold::collection::Seen,
        b: &ninefold::Puzzle,
    ) -> Result<bool, ninefold::collection::EquivalenceError> {
        <ninefold::collection::Seen>::insert(a, b)
    }
    fn traits_0(
        a: ninefold::collection::Seen,
    ) -> impl Clone
    + Default
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod collection_Standing {
    fn patterns(a: ninefold::collection::Standing) {
        match a {
            ninefold::collection::Standing::Right => {}
            ninefold::collection::Standing::Malformed => {}
            ninefold::collection::Standing::Unfinished => {}
            ninefold::collection::Standing::ChangesGiven => {}
            ninefold::collection::Standing::BreaksRule => {}
            ninefold::collection::Standing::Unsolvable => {}
            _ => {}
        }
    }
    const _: &[ninefold::collection::Standing] = <ninefold::collection::Standing>::ALL;
    const fn name(a: ninefold::collection::Standing) -> &'static str {
        <ninefold::collection::Standing>::name(a)
    }
    fn traits_0(
        a: ninefold::collection::Standing,
    ) -> impl Clone
    + Copy
    + Eq
    + Ord
    + PartialEq
    + PartialOrd
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod collection_Transform {
    fn random(a: ninefold::Shape, b: u64, c: u64) -> ninefold::collection::Transform {
        <ninefold::collection::Transform>::random(a, b, c)
    }
    fn is_transposed(a: &ninefold::collection::Transform) -> bool {
        <ninefold::collection::Transform>::is_transposed(a)
    }
    fn rows<'this>(a: &'this ninefold::collection::Transform) -> &'this [u8] {
        <ninefold::collection::Transform>::rows(a)
    }
    fn columns<'this>(a: &'this ninefold::collection::Transform) -> &'this [u8] {
        <ninefold::collection::Transform>::columns(a)
    }
    fn digits<'this>(a: &'this ninefold::collection::Transform) -> &'this [u8] {
        <ninefold::collection::Transform>::digits(a)
    }
    fn apply(
        a: &ninefold::collection::Transform,
        b: &ninefold::Puzzle,
    ) -> Result<ninefold::Puzzle, ninefold::collection::EquivalenceError> {
        <ninefold::collection::Transform>::apply(a, b)
    }
    fn traits_0(
        a: ninefold::collection::Transform,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod collection_canonical {
    fn canonical(
        a: &ninefold::Puzzle,
    ) -> Result<
        (ninefold::Puzzle, ninefold::collection::Transform),
        ninefold::collection::EquivalenceError,
    > {
        ninefold::collection::canonical(a)
    }
}

mod diagnose_Ambiguity {
    fn patterns(a: ninefold::diagnose::Ambiguity) {
        match a {
            ninefold::diagnose::Ambiguity { count, limited, cells, givens, .. } => {
                let _: u64 = count;
                let _: bool = limited;
                let _: Vec<ninefold::Cell> = cells;
                let _: Vec<(ninefold::Cell, u8)> = givens;
            }
        }
    }
    fn traits_0(
        a: ninefold::diagnose::Ambiguity,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod diagnose_Clash {
    fn patterns(a: ninefold::diagnose::Clash) {
        match a {
            ninefold::diagnose::Clash { cells, digit, unit, .. } => {
                let _: [ninefold::Cell; 2] = cells;
                let _: u8 = digit;
                let _: ninefold::Unit = unit;
            }
        }
    }
    fn traits_0(
        a: ninefold::diagnose::Clash,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod diagnose_Diagnosis {
    fn patterns(a: ninefold::diagnose::Diagnosis) {
        match a {
            ninefold::diagnose::Diagnosis {
                verdict,
                clashes,
                broken_rules,
                conflict,
                conflict_rules,
                conflict_may_shrink,
                repairs,
                ambiguity,
                wrong_entries,
                wrong_pencil_marks,
                gave_up,
                ..
            } => {
                let _: ninefold::Verdict = verdict;
                let _: Vec<ninefold::diagnose::Clash> = clashes;
                let _: Vec<usize> = broken_rules;
                let _: Vec<ninefold::Cell> = conflict;
                let _: Vec<usize> = conflict_rules;
                let _: bool = conflict_may_shrink;
                let _: Vec<ninefold::diagnose::Repair> = repairs;
                let _: Option<ninefold::diagnose::Ambiguity> = ambiguity;
                let _: Vec<ninefold::Cell> = wrong_entries;
                let _: Vec<ninefold::Cell> = wrong_pencil_marks;
                let _: Option<ninefold::GaveUp> = gave_up;
            }
        }
    }
    fn traits_0(
        a: ninefold::diagnose::Diagnosis,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod diagnose_Repair {
    fn patterns(a: ninefold::diagnose::Repair) {
        match a {
            ninefold::diagnose::Repair::Change { cell, digit } => {
                let _: ninefold::Cell = cell;
                let _: u8 = digit;
            }
            ninefold::diagnose::Repair::Shift { cell, to } => {
                let _: ninefold::Cell = cell;
                let _: ninefold::Cell = to;
            }
            ninefold::diagnose::Repair::Remove { cell } => {
                let _: ninefold::Cell = cell;
            }
            _ => {}
        }
    }
    fn cell(a: ninefold::diagnose::Repair) -> ninefold::Cell {
        <ninefold::diagnose::Repair>::cell(a)
    }
    fn traits_0(
        a: ninefold::diagnose::Repair,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod format_Format {
    fn patterns(a: ninefold::format::Format) {
        match a {
            ninefold::format::Format::Line => {}
            ninefold::format::Format::Grid => {}
            ninefold::format::Format::Json => {}
            ninefold::format::Format::Csv => {}
            ninefold::format::Format::Sheet => {}
            ninefold::format::Format::Sdk => {}
            ninefold::format::Format::Sdm => {}
            ninefold::format::Format::Sdx => {}
            ninefold::format::Format::Ss => {}
            ninefold::format::Format::OpenSudoku => {}
            ninefold::format::Format::Hodoku => {}
            ninefold::format::Format::Solo => {}
            ninefold::format::Format::PencilMarks => {}
            ninefold::format::Format::Sukaku => {}
            ninefold::format::Format::Fpuzzles => {}
            ninefold::format::Format::SudokuPad => {}
            ninefold::format::Format::Iss => {}
            _ => {}
        }
    }
    const _: &[ninefold::format::Format] = <ninefold::format::Format>::ALL;
    const fn name(a: ninefold::format::Format) -> &'static str {
        <ninefold::format::Format>::name(a)
    }
    fn traits_0(
        a: ninefold::format::Format,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod format_Loss {
    fn patterns(a: ninefold::format::Loss) {
        match a {
            ninefold::format::Loss::PencilMarks => {}
            ninefold::format::Loss::LoneMark => {}
            ninefold::format::Loss::Entries => {}
            ninefold::format::Loss::Progress => {}
            ninefold::format::Loss::Boxes => {}
            ninefold::format::Loss::Symbols => {}
            ninefold::format::Loss::Alphabet => {}
            ninefold::format::Loss::UnreadRules => {}
            _ => {}
        }
    }
    fn traits_0(
        a: ninefold::format::Loss,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod format_Note {
    fn line(a: &ninefold::format::Note) -> u64 {
        <ninefold::format::Note>::line(a)
    }
    fn traits_0(
        a: ninefold::format::Note,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod format_ParseError {
    fn line(a: &ninefold::format::ParseError) -> u64 {
        <ninefold::format::ParseError>::line(a)
    }
    fn column(a: &ninefold::format::ParseError) -> usize {
        <ninefold::format::ParseError>::column(a)
    }
    fn traits_0(
        a: ninefold::format::ParseError,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
    fn traits_1(a: ninefold::format::ReadError) -> impl From<ninefold::format::ParseError> {
        a
    }
}

mod format_ReadError {
    fn patterns(a: ninefold::format::ReadError) {
        match a {
            ninefold::format::ReadError::Parse(part0) => {
                let _: ninefold::format::ParseError = part0;
            }
            ninefold::format::ReadError::Io(part0) => {
                let _: std::io::Error = part0;
            }
            _ => {}
        }
    }
    fn traits_0(
        a: ninefold::format::ReadError,
    ) -> impl From<ninefold::format::ParseError>
    + From<std::io::Error>
    + Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display {
        a
    }
}

mod format_Reader {
    fn new<R: std::io::Read>(a: R) -> ninefold::format::Reader<R> {
        <ninefold::format::Reader<R>>::new(a)
    }
    fn symbols<R: std::io::Read>(
        a: ninefold::format::Reader<R>,
        b: ninefold::Symbols,
    ) -> ninefold::format::Reader<R> {
        <ninefold::format::Reader<R>>::symbols(a, b)
    }
    fn shape<R: std::io::Read>(
        a: ninefold::format::Reader<R>,
        b: ninefold::Shape,
    ) -> ninefold::format::Reader<R> {
        <ninefold::format::Reader<R>>::shape(a, b)
    }
    fn format<R: std::io::Read>(
        a: ninefold::format::Reader<R>,
        b: ninefold::format::Format,
    ) -> ninefold::format::Reader<R> {
        <ninefold::format::Reader<R>>::format(a, b)
    }
    fn puzzles<R: std::io::Read>(
        a: ninefold::format::Reader<R>,
    ) -> impl Iterator<Item = Result<ninefold::Puzzle, ninefold::format::ReadError>> {
        <ninefold::format::Reader<R>>::puzzles(a)
    }
    fn puzzles_with_notes<R: std::io::Read>(
        a: ninefold::format::Reader<R>,
    ) -> impl Iterator<
        Item = Result<(ninefold::Puzzle, Vec<ninefold::format::Note>), ninefold::format::ReadError>,
    > {
        <ninefold::format::Reader<R>>::puzzles_with_notes(a)
    }
    fn traits_0<R>(a: ninefold::format::Reader<R>) -> impl Send
    where
        R: Send,
    {
        a
    }
    fn traits_1<R>(a: ninefold::format::Reader<R>) -> impl Sync
    where
        R: Sync,
    {
        a
    }
    fn traits_2<R>(a: ninefold::format::Reader<R>) -> impl Unpin
    where
        R: Unpin,
    {
        a
    }
    fn traits_3<R: std::fmt::Debug>(a: ninefold::format::Reader<R>) -> impl std::fmt::Debug {
        a
    }
}

mod format_WriteError {
    fn traits_0(
        a: ninefold::format::WriteError,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod format_Writer {
    fn new(a: ninefold::format::Format) -> ninefold::format::Writer {
        <ninefold::format::Writer>::new(a)
    }
    fn symbols(a: ninefold::format::Writer, b: ninefold::Symbols) -> ninefold::format::Writer {
        <ninefold::format::Writer>::symbols(a, b)
    }
    fn header(a: &ninefold::format::Writer) -> &'static str {
        <ninefold::format::Writer>::header(a)
    }
    fn footer(a: &ninefold::format::Writer) -> &'static str {
        <ninefold::format::Writer>::footer(a)
    }
    fn check(
        a: &ninefold::format::Writer,
        b: ninefold::Shape,
    ) -> Result<(), ninefold::format::WriteError> {
        <ninefold::format::Writer>::check(a, b)
    }
    fn append(
        a: &ninefold::format::Writer,
        b: &ninefold::Puzzle,
        c: &mut Vec<u8>,
    ) -> Result<Vec<ninefold::format::Loss>, ninefold::format::WriteError> {
        <ninefold::format::Writer>::append(a, b, c)
    }
    fn traits_0(
        a: ninefold::format::Writer,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod format_write_dimacs {
    fn write_dimacs(a: &ninefold::Puzzle, b: impl std::io::Write) -> std::io::Result<()> {
        ninefold::format::write_dimacs(a, b)
    }
}

mod generate_Minimized {
    fn patterns(a: ninefold::generate::Minimized) {
        match a {
            ninefold::generate::Minimized::Unique(part0) => {
                let _: ninefold::Puzzle = part0;
            }
            ninefold::generate::Minimized::Multiple => {}
            ninefold::generate::Minimized::Unsolvable => {}
            _ => {}
        }
    }
    fn traits_0(
        a: ninefold::generate::Minimized,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod generate_Puzzles {
    fn traits_0<'a>(
        a: ninefold::generate::Puzzles<'a>,
    ) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe {
        a
    }
    fn traits_1(
        a: ninefold::generate::Puzzles<'_>,
    ) -> impl Iterator<Item = Result<ninefold::Puzzle, ninefold::GaveUp>> + std::fmt::Debug {
        a
    }
}

mod generate_Recipe {
    fn new(a: ninefold::Shape) -> ninefold::generate::Recipe {
        <ninefold::generate::Recipe>::new(a)
    }
    fn variant(
        a: ninefold::generate::Recipe,
        b: ninefold::generate::Variant,
    ) -> ninefold::generate::Recipe {
        <ninefold::generate::Recipe>::variant(a, b)
    }
    fn symmetry(
        a: ninefold::generate::Recipe,
        b: ninefold::generate::Symmetry,
    ) -> ninefold::generate::Recipe {
        <ninefold::generate::Recipe>::symmetry(a, b)
    }
    fn level(
        a: ninefold::generate::Recipe,
        b: ninefold::logic::Level,
    ) -> ninefold::generate::Recipe {
        <ninefold::generate::Recipe>::level(a, b)
    }
    fn scores(
        a: ninefold::generate::Recipe,
        b: std::ops::RangeInclusive<ninefold::logic::Score>,
    ) -> ninefold::generate::Recipe {
        <ninefold::generate::Recipe>::scores(a, b)
    }
    fn pattern(a: ninefold::generate::Recipe, b: &ninefold::Grid) -> ninefold::generate::Recipe {
        <ninefold::generate::Recipe>::pattern(a, b)
    }
    fn givens(
        a: ninefold::generate::Recipe,
        b: std::ops::RangeInclusive<usize>,
    ) -> ninefold::generate::Recipe {
        <ninefold::generate::Recipe>::givens(a, b)
    }
    fn minimal(a: ninefold::generate::Recipe, b: bool) -> ninefold::generate::Recipe {
        <ninefold::generate::Recipe>::minimal(a, b)
    }
    fn technique(
        a: ninefold::generate::Recipe,
        b: ninefold::logic::Technique,
    ) -> ninefold::generate::Recipe {
        <ninefold::generate::Recipe>::technique(a, b)
    }
    fn traits_0(
        a: ninefold::generate::Recipe,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod generate_RecipeError {
    fn traits_0(
        a: ninefold::generate::RecipeError,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod generate_Symmetry {
    fn patterns(a: ninefold::generate::Symmetry) {
        match a {
            ninefold::generate::Symmetry::None => {}
            ninefold::generate::Symmetry::HalfTurn => {}
            ninefold::generate::Symmetry::QuarterTurn => {}
            ninefold::generate::Symmetry::Mirror => {}
            ninefold::generate::Symmetry::Diagonal => {}
            ninefold::generate::Symmetry::Full => {}
            _ => {}
        }
    }
    const _: &[ninefold::generate::Symmetry] = <ninefold::generate::Symmetry>::ALL;
    const fn name(a: ninefold::generate::Symmetry) -> &'static str {
        <ninefold::generate::Symmetry>::name(a)
    }
    fn traits_0(
        a: ninefold::generate::Symmetry,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod generate_Variant {
    fn patterns(a: ninefold::generate::Variant) {
        match a {
            ninefold::generate::Variant::Killer => {}
            ninefold::generate::Variant::Diagonal => {}
            ninefold::generate::Variant::Jigsaw => {}
            ninefold::generate::Variant::Windoku => {}
            ninefold::generate::Variant::AntiKnight => {}
            ninefold::generate::Variant::Thermo => {}
            ninefold::generate::Variant::Arrow => {}
            ninefold::generate::Variant::Kropki => {}
            _ => {}
        }
    }
    const _: &[ninefold::generate::Variant] = <ninefold::generate::Variant>::ALL;
    fn name(a: ninefold::generate::Variant) -> &'static str {
        <ninefold::generate::Variant>::name(a)
    }
    fn traits_0(
        a: ninefold::generate::Variant,
    ) -> impl Clone
    + Copy
    + Eq
    + Ord
    + PartialEq
    + PartialOrd
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod logic_Advice {
    fn patterns(a: ninefold::logic::Advice) {
        match a {
            ninefold::logic::Advice { hint, position, uses_marks, .. } => {
                let _: ninefold::logic::Hint = hint;
                let _: Option<ninefold::Puzzle> = position;
                let _: bool = uses_marks;
            }
        }
    }
    fn traits_0(
        a: ninefold::logic::Advice,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod logic_Approach {
    fn new() -> ninefold::logic::Approach {
        <ninefold::logic::Approach>::new()
    }
    fn marks(a: ninefold::logic::Approach, b: ninefold::logic::Marks) -> ninefold::logic::Approach {
        <ninefold::logic::Approach>::marks(a, b)
    }
    fn style(a: ninefold::logic::Approach, b: ninefold::logic::Style) -> ninefold::logic::Approach {
        <ninefold::logic::Approach>::style(a, b)
    }
    fn traits_0(
        a: ninefold::logic::Approach,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod logic_Candidate {
    fn patterns(a: ninefold::logic::Candidate) {
        match a {
            ninefold::logic::Candidate { cell, digit } => {
                let _: ninefold::Cell = cell;
                let _: u8 = digit;
            }
        }
    }
    fn traits_0(
        a: ninefold::logic::Candidate,
    ) -> impl Clone
    + Copy
    + Eq
    + Ord
    + PartialEq
    + PartialOrd
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod logic_Explanation {
    fn patterns(a: ninefold::logic::Explanation) {
        match a {
            ninefold::logic::Explanation { steps, verdict, gave_up, position, .. } => {
                let _: Vec<ninefold::logic::Step> = steps;
                let _: ninefold::Verdict = verdict;
                let _: Option<ninefold::GaveUp> = gave_up;
                let _: Option<ninefold::Puzzle> = position;
            }
        }
    }
    fn traits_0(
        a: ninefold::logic::Explanation,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod logic_Hint {
    fn patterns(a: ninefold::logic::Hint) {
        match a {
            ninefold::logic::Hint::Step(part0) => {
                let _: ninefold::logic::Step = part0;
            }
            ninefold::logic::Hint::Mistakes { entries, pencil_marks } => {
                let _: Vec<ninefold::Cell> = entries;
                let _: Vec<ninefold::Cell> = pencil_marks;
            }
            ninefold::logic::Hint::Solved => {}
            ninefold::logic::Hint::Unsolvable => {}
            _ => {}
        }
    }
    fn traits_0(
        a: ninefold::logic::Hint,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod logic_Inference {
    fn patterns(a: ninefold::logic::Inference) {
        match a {
            ninefold::logic::Inference { candidate, holds, causes, pattern, .. } => {
                let _: ninefold::logic::Candidate = candidate;
                let _: bool = holds;
                let _: Vec<usize> = causes;
                let _: Option<std::boxed::Box<ninefold::logic::Step>> = pattern;
            }
        }
    }
    fn cells<'this>(a: &'this ninefold::logic::Inference) -> &'this [ninefold::Cell] {
        <ninefold::logic::Inference>::cells(a)
    }
    fn traits_0(
        a: ninefold::logic::Inference,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod logic_Level {
    fn patterns(a: ninefold::logic::Level) {
        match a {
            ninefold::logic::Level::Easy => {}
            ninefold::logic::Level::Medium => {}
            ninefold::logic::Level::Hard => {}
            ninefold::logic::Level::Expert => {}
            ninefold::logic::Level::Extreme => {}
        }
    }
    const _: [ninefold::logic::Level; 5] = <ninefold::logic::Level>::ALL;
    fn of(a: ninefold::logic::Score) -> ninefold::logic::Level {
        <ninefold::logic::Level>::of(a)
    }
    const fn name(a: ninefold::logic::Level) -> &'static str {
        <ninefold::logic::Level>::name(a)
    }
    const fn scores(a: ninefold::logic::Level) -> std::ops::RangeInclusive<ninefold::logic::Score> {
        <ninefold::logic::Level>::scores(a)
    }
    fn traits_0(
        a: ninefold::logic::Level,
    ) -> impl Clone
    + Copy
    + Eq
    + Ord
    + PartialEq
    + PartialOrd
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod logic_Marks {
    fn patterns(a: ninefold::logic::Marks) {
        match a {
            ninefold::logic::Marks::Candidates => {}
            ninefold::logic::Marks::Notes => {}
            _ => {}
        }
    }
    const _: &[ninefold::logic::Marks] = <ninefold::logic::Marks>::ALL;
    const fn name(a: ninefold::logic::Marks) -> &'static str {
        <ninefold::logic::Marks>::name(a)
    }
    fn traits_0(
        a: ninefold::logic::Marks,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod logic_Rated {
    fn patterns(a: ninefold::logic::Rated) {
        match a {
            ninefold::logic::Rated::Unique(part0) => {
                let _: ninefold::logic::Rating = part0;
            }
            ninefold::logic::Rated::Multiple => {}
            ninefold::logic::Rated::Unsolvable => {}
            _ => {}
        }
    }
    fn traits_0(
        a: ninefold::logic::Rated,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod logic_Rating {
    fn patterns(a: ninefold::logic::Rating) {
        match a {
            ninefold::logic::Rating {
                hardest,
                until_first_placement,
                first_step,
                technique,
                is_lower_bound,
                gave_up,
                ..
            } => {
                let _: ninefold::logic::Score = hardest;
                let _: ninefold::logic::Score = until_first_placement;
                let _: ninefold::logic::Score = first_step;
                let _: Option<ninefold::logic::Technique> = technique;
                let _: bool = is_lower_bound;
                let _: Option<ninefold::GaveUp> = gave_up;
            }
        }
    }
    fn level(a: &ninefold::logic::Rating) -> ninefold::logic::Level {
        <ninefold::logic::Rating>::level(a)
    }
    fn traits_0(
        a: ninefold::logic::Rating,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod logic_Score {
    const fn from_tenths(a: u8) -> ninefold::logic::Score {
        <ninefold::logic::Score>::from_tenths(a)
    }
    const fn tenths(a: ninefold::logic::Score) -> u8 {
        <ninefold::logic::Score>::tenths(a)
    }
    fn traits_0(
        a: ninefold::logic::Score,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + Ord
    + PartialEq
    + PartialOrd
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod logic_Step {
    fn patterns(a: ninefold::logic::Step) {
        match a {
            ninefold::logic::Step {
                technique,
                score,
                cells,
                digits,
                units,
                chains,
                placements,
                eliminations,
                needs_candidates,
                groups,
                ..
            } => {
                let _: ninefold::logic::Technique = technique;
                let _: ninefold::logic::Score = score;
                let _: Vec<ninefold::Cell> = cells;
                let _: ninefold::DigitSet = digits;
                let _: Vec<ninefold::Unit> = units;
                let _: Vec<Vec<ninefold::logic::Inference>> = chains;
                let _: Vec<ninefold::logic::Candidate> = placements;
                let _: Vec<ninefold::logic::Candidate> = eliminations;
                let _: bool = needs_candidates;
                let _: Vec<Vec<ninefold::logic::Candidate>> = groups;
            }
        }
    }
    fn rating(a: &ninefold::logic::Step) -> Option<ninefold::logic::Score> {
        <ninefold::logic::Step>::rating(a)
    }
    fn eureka(a: &ninefold::logic::Step, b: &ninefold::Symbols) -> Option<String> {
        <ninefold::logic::Step>::eureka(a, b)
    }
    fn focus(a: &ninefold::logic::Step) -> Option<ninefold::Unit> {
        <ninefold::logic::Step>::focus(a)
    }
    fn nudge(a: &ninefold::logic::Step, b: &ninefold::Symbols) -> String {
        <ninefold::logic::Step>::nudge(a, b)
    }
    fn describe(a: &ninefold::logic::Step, b: &ninefold::Symbols) -> String {
        <ninefold::logic::Step>::describe(a, b)
    }
    fn conclusion(a: &ninefold::logic::Step, b: &ninefold::Symbols) -> String {
        <ninefold::logic::Step>::conclusion(a, b)
    }
    fn traits_0(
        a: ninefold::logic::Step,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod logic_Style {
    fn patterns(a: ninefold::logic::Style) {
        match a {
            ninefold::logic::Style::Rating => {}
            ninefold::logic::Style::Player => {}
            _ => {}
        }
    }
    const _: &[ninefold::logic::Style] = <ninefold::logic::Style>::ALL;
    const fn name(a: ninefold::logic::Style) -> &'static str {
        <ninefold::logic::Style>::name(a)
    }
    fn traits_0(
        a: ninefold::logic::Style,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod logic_Technique {
    fn patterns(a: ninefold::logic::Technique) {
        match a {
            ninefold::logic::Technique::FullHouse => {}
            ninefold::logic::Technique::HiddenSingle => {}
            ninefold::logic::Technique::DirectPointing => {}
            ninefold::logic::Technique::DirectClaiming => {}
            ninefold::logic::Technique::DirectHiddenPair => {}
            ninefold::logic::Technique::NakedSingle => {}
            ninefold::logic::Technique::DirectHiddenTriple => {}
            ninefold::logic::Technique::Pointing => {}
            ninefold::logic::Technique::Claiming => {}
            ninefold::logic::Technique::NakedPair => {}
            ninefold::logic::Technique::XWing => {}
            ninefold::logic::Technique::HiddenPair => {}
            ninefold::logic::Technique::NakedTriple => {}
            ninefold::logic::Technique::Swordfish => {}
            ninefold::logic::Technique::HiddenTriple => {}
            ninefold::logic::Technique::XyWing => {}
            ninefold::logic::Technique::XyzWing => {}
            ninefold::logic::Technique::UniqueRectangle => {}
            ninefold::logic::Technique::UniqueLoop => {}
            ninefold::logic::Technique::NakedQuad => {}
            ninefold::logic::Technique::Jellyfish => {}
            ninefold::logic::Technique::HiddenQuad => {}
            ninefold::logic::Technique::Bug => {}
            ninefold::logic::Technique::AlignedPair => {}
            ninefold::logic::Technique::Cycle => {}
            ninefold::logic::Technique::ForcingChain => {}
            ninefold::logic::Technique::AlignedTriple => {}
            ninefold::logic::Technique::Nishio => {}
            ninefold::logic::Technique::MultipleChains => {}
            ninefold::logic::Technique::DynamicChains => {}
            ninefold::logic::Technique::DynamicChainsPlus => {}
            ninefold::logic::Technique::Trial => {}
            ninefold::logic::Technique::NestedChains => {}
            ninefold::logic::Technique::RemotePair => {}
            ninefold::logic::Technique::Skyscraper => {}
            ninefold::logic::Technique::TwoStringKite => {}
            ninefold::logic::Technique::TurbotFish => {}
            ninefold::logic::Technique::EmptyRectangle => {}
            ninefold::logic::Technique::WWing => {}
            ninefold::logic::Technique::HiddenRectangle => {}
            ninefold::logic::Technique::FinnedXWing => {}
            ninefold::logic::Technique::SashimiXWing => {}
            ninefold::logic::Technique::FinnedSwordfish => {}
            ninefold::logic::Technique::SashimiSwordfish => {}
            ninefold::logic::Technique::FinnedJellyfish => {}
            ninefold::logic::Technique::SashimiJellyfish => {}
            ninefold::logic::Technique::SueDeCoq => {}
            ninefold::logic::Technique::SimpleColouring => {}
            ninefold::logic::Technique::XChain => {}
            ninefold::logic::Technique::XyChain => {}
            ninefold::logic::Technique::Aic => {}
            ninefold::logic::Technique::GroupedAic => {}
            ninefold::logic::Technique::AlsXz => {}
            ninefold::logic::Technique::AlsXyWing => {}
            ninefold::logic::Technique::CageRemainder => {}
            ninefold::logic::Technique::CageSets => {}
            ninefold::logic::Technique::CageArrangement => {}
            ninefold::logic::Technique::CageDigit => {}
            ninefold::logic::Technique::Innies => {}
            ninefold::logic::Technique::Outies => {}
            ninefold::logic::Technique::ThermoBounds => {}
            ninefold::logic::Technique::ArrowSum => {}
            ninefold::logic::Technique::Dot => {}
            ninefold::logic::Technique::Clue => {}
            ninefold::logic::Technique::LockedDigit => {}
            _ => {}
        }
    }
    const _: &[ninefold::logic::Technique] = <ninefold::logic::Technique>::ALL;
    const fn name(a: ninefold::logic::Technique) -> &'static str {
        <ninefold::logic::Technique>::name(a)
    }
    fn traits_0(
        a: ninefold::logic::Technique,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod logic_candidates {
    fn candidates(a: &ninefold::Puzzle) -> Vec<ninefold::DigitSet> {
        ninefold::logic::candidates(a)
    }
}

mod print_Book {
    fn new() -> ninefold::print::Book {
        <ninefold::print::Book>::new()
    }
    fn title(
        a: ninefold::print::Book,
        b: &str,
    ) -> Result<ninefold::print::Book, ninefold::print::PrintError> {
        <ninefold::print::Book>::title(a, b)
    }
    fn paper(a: ninefold::print::Book, b: ninefold::print::Paper) -> ninefold::print::Book {
        <ninefold::print::Book>::paper(a, b)
    }
    fn per_page(
        a: ninefold::print::Book,
        b: usize,
    ) -> Result<ninefold::print::Book, ninefold::print::PrintError> {
        <ninefold::print::Book>::per_page(a, b)
    }
    fn add(
        a: &mut ninefold::print::Book,
        b: ninefold::print::Item,
    ) -> Result<(), ninefold::print::PrintError> {
        <ninefold::print::Book>::add(a, b)
    }
    fn missing_from_pdf(a: &ninefold::print::Book) -> Vec<char> {
        <ninefold::print::Book>::missing_from_pdf(a)
    }
    fn to_pdf(a: &ninefold::print::Book) -> Vec<u8> {
        <ninefold::print::Book>::to_pdf(a)
    }
    fn to_svg(a: &ninefold::print::Book) -> String {
        <ninefold::print::Book>::to_svg(a)
    }
    fn trim(a: ninefold::print::Book, b: ninefold::print::Trim) -> ninefold::print::Book {
        <ninefold::print::Book>::trim(a, b)
    }
    fn gutter(a: ninefold::print::Book, b: ninefold::print::Gutter) -> ninefold::print::Book {
        <ninefold::print::Book>::gutter(a, b)
    }
    fn title_page(a: ninefold::print::Book) -> ninefold::print::Book {
        <ninefold::print::Book>::title_page(a)
    }
    fn subtitle(
        a: ninefold::print::Book,
        b: &str,
    ) -> Result<ninefold::print::Book, ninefold::print::PrintError> {
        <ninefold::print::Book>::subtitle(a, b)
    }
    fn author(
        a: ninefold::print::Book,
        b: &str,
    ) -> Result<ninefold::print::Book, ninefold::print::PrintError> {
        <ninefold::print::Book>::author(a, b)
    }
    fn copyright(
        a: ninefold::print::Book,
        b: &str,
    ) -> Result<ninefold::print::Book, ninefold::print::PrintError> {
        <ninefold::print::Book>::copyright(a, b)
    }
    fn first_number(a: ninefold::print::Book, b: u32) -> ninefold::print::Book {
        <ninefold::print::Book>::first_number(a, b)
    }
    fn large_print(a: ninefold::print::Book) -> ninefold::print::Book {
        <ninefold::print::Book>::large_print(a)
    }
    fn sections_by_level(a: ninefold::print::Book) -> ninefold::print::Book {
        <ninefold::print::Book>::sections_by_level(a)
    }
    fn section(a: &mut ninefold::print::Book, b: &str) -> Result<(), ninefold::print::PrintError> {
        <ninefold::print::Book>::section(a, b)
    }
    fn font(a: ninefold::print::Book, b: ninefold::print::Font) -> ninefold::print::Book {
        <ninefold::print::Book>::font(a, b)
    }
    fn traits_0(
        a: ninefold::print::Book,
    ) -> impl Clone
    + Default
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod print_Cutout {
    fn new(a: ninefold::print::Item) -> ninefold::print::Cutout {
        <ninefold::print::Cutout>::new(a)
    }
    fn font(a: ninefold::print::Cutout, b: ninefold::print::Font) -> ninefold::print::Cutout {
        <ninefold::print::Cutout>::font(a, b)
    }
    fn missing_symbols(a: &ninefold::print::Cutout) -> Vec<char> {
        <ninefold::print::Cutout>::missing_symbols(a)
    }
    fn to_svg(a: &ninefold::print::Cutout) -> String {
        <ninefold::print::Cutout>::to_svg(a)
    }
    fn to_pdf(a: &ninefold::print::Cutout) -> Vec<u8> {
        <ninefold::print::Cutout>::to_pdf(a)
    }
    fn to_png(a: &ninefold::print::Cutout, b: u32) -> Result<Vec<u8>, ninefold::print::PrintError> {
        <ninefold::print::Cutout>::to_png(a, b)
    }
    fn traits_0(
        a: ninefold::print::Cutout,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod print_Font {
    fn read(a: impl std::io::Read) -> Result<ninefold::print::Font, ninefold::print::PrintError> {
        <ninefold::print::Font>::read(a)
    }
    fn traits_0(
        a: ninefold::print::Font,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod print_Gutter {
    fn traits_0(
        a: ninefold::print::Gutter,
    ) -> impl Clone
    + Copy
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + std::str::FromStr<Err = ninefold::print::PrintError> {
        a
    }
}

mod print_Item {
    fn new(a: ninefold::Puzzle) -> ninefold::print::Item {
        <ninefold::print::Item>::new(a)
    }
    fn level(a: ninefold::print::Item, b: ninefold::logic::Level) -> ninefold::print::Item {
        <ninefold::print::Item>::level(a, b)
    }
    fn rated(
        a: ninefold::print::Item,
        b: &mut ninefold::Solver,
    ) -> Result<ninefold::print::Item, ninefold::GaveUp> {
        <ninefold::print::Item>::rated(a, b)
    }
    fn solution(
        a: ninefold::print::Item,
        b: ninefold::Grid,
    ) -> Result<ninefold::print::Item, ninefold::print::PrintError> {
        <ninefold::print::Item>::solution(a, b)
    }
    fn traits_0(
        a: ninefold::print::Item,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod print_Paper {
    fn patterns(a: ninefold::print::Paper) {
        match a {
            ninefold::print::Paper::A4 => {}
            ninefold::print::Paper::Letter => {}
            _ => {}
        }
    }
    fn traits_0(
        a: ninefold::print::Paper,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
    fn traits_1(a: ninefold::print::Trim) -> impl From<ninefold::print::Paper> {
        a
    }
}

mod print_PrintError {
    fn traits_0(
        a: ninefold::print::PrintError,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod print_Trim {
    fn traits_0(
        a: ninefold::print::Trim,
    ) -> impl Clone
    + Copy
    + Default
    + From<ninefold::print::Paper>
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe
    + std::str::FromStr<Err = ninefold::print::PrintError> {
        a
    }
}

mod textbook_Algorithm {
    fn patterns(a: ninefold::textbook::Algorithm) {
        match a {
            ninefold::textbook::Algorithm::Backtrack => {}
            ninefold::textbook::Algorithm::Fewest => {}
            ninefold::textbook::Algorithm::Singles => {}
            _ => {}
        }
    }
    const _: &[ninefold::textbook::Algorithm] = <ninefold::textbook::Algorithm>::ALL;
    const fn name(a: ninefold::textbook::Algorithm) -> &'static str {
        <ninefold::textbook::Algorithm>::name(a)
    }
    fn traits_0(
        a: ninefold::textbook::Algorithm,
    ) -> impl Clone
    + Copy
    + Default
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod textbook_Change {
    fn patterns(a: ninefold::textbook::Change) {
        match a {
            ninefold::textbook::Change { cell, digit, .. } => {
                let _: ninefold::Cell = cell;
                let _: u8 = digit;
            }
        }
    }
    fn traits_0(
        a: ninefold::textbook::Change,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod textbook_Outcome {
    fn patterns(a: ninefold::textbook::Outcome) {
        match a {
            ninefold::textbook::Outcome { solution, steps, .. } => {
                let _: Option<ninefold::Grid> = solution;
                let _: u64 = steps;
            }
        }
    }
    fn traits_0(
        a: ninefold::textbook::Outcome,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod textbook_Walk {
    fn new(a: &ninefold::Puzzle, b: ninefold::textbook::Algorithm) -> ninefold::textbook::Walk {
        <ninefold::textbook::Walk>::new(a, b)
    }
    fn refusal(a: &ninefold::textbook::Walk) -> Option<ninefold::Unsupported> {
        <ninefold::textbook::Walk>::refusal(a)
    }
    fn steps(a: &ninefold::textbook::Walk) -> u64 {
        <ninefold::textbook::Walk>::steps(a)
    }
    fn outcome(a: &ninefold::textbook::Walk) -> Option<ninefold::textbook::Outcome> {
        <ninefold::textbook::Walk>::outcome(a)
    }
    fn traits_0(
        a: ninefold::textbook::Walk,
    ) -> impl Iterator<Item = ninefold::textbook::Change>
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::iter::FusedIterator
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}
