//! The values that steer the search. None of them can change which solutions there are.

#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// What is left of an activity after one more conflict.
    pub activity_decay: f32,
    /// The conflicts that one unit of the Luby sequence stands for.
    pub restart_unit: u64,
    /// A run that ends this many levels above the floor was lost in a wide-open grid. Hard puzzles
    /// stay within a few dozen levels.
    pub lost_depth: usize,
    /// Below this level a digit with two places is preferred to a wide cell. Deeper down that would
    /// scatter the guesses, and an empty grid fills best in reading order.
    pub pair_depth: usize,
    /// The number of clauses at which the first reduction is due.
    pub first_clause_limit: usize,
    /// How much each reduction raises that limit: a longer proof needs more lemmas.
    pub clause_limit_step: usize,
    /// Where the limit stops rising.
    pub last_clause_limit: usize,
    /// The size of the arena, in words, at which a reduction is due however few the clauses are.
    /// It bounds both the memory and the pause that a reduction makes.
    pub arena_limit: usize,
    /// How far minimisation follows reasons. Going deeper costs more than it saves.
    pub minimize_depth: u32,
    /// The most that the search works between two matchings, in multiples of their cost.
    pub matching_patience: u64,
    /// The fewest conflicts between a matching that succeeded and the next.
    pub matching_conflicts: u64,
    /// The conflicts after which the search begins to look for naked and hidden pairs. Easy puzzles
    /// are finished before that would pay.
    pub conflicts_before_pairs: u64,
    /// The conflicts after which it stops. In a long proof they cost as much as they save.
    pub conflicts_ending_pairs: u64,
}

impl Tuning {
    pub const DEFAULT: Self = Self {
        activity_decay: 0.9987,
        restart_unit: 100,
        lost_depth: 150,
        pair_depth: 8,
        first_clause_limit: 2000,
        clause_limit_step: 100,
        last_clause_limit: 30_000,
        arena_limit: 1 << 21,
        minimize_depth: 6,
        matching_patience: 64,
        matching_conflicts: 16,
        conflicts_before_pairs: 10,
        conflicts_ending_pairs: 10_000,
    };

    /// A formula's extra choices lie in no unit, so pairs find little.
    pub const FOR_FORMULAS: Self = Self { conflicts_ending_pairs: 0, ..Self::DEFAULT };
}
