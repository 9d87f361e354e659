//! Hundreds of 9×9 searches at once: each bit of a vector belongs to a puzzle of its own.
//!
//! Every rule is plain logic on whole vectors, so there is no branch to mispredict. All lanes take
//! the same step over and over: deduce, then guess where that found nothing new, and undo where it
//! found a contradiction. What a lane does depends on its puzzle alone.

mod board;
mod choose;
mod deduce;
mod dock;
mod number;
mod set;
mod trail;

use super::limits::Watch;
use crate::grid::ClassicDigits;
use crate::vector::{Kernel, Vector, compiled};
use board::{Board, BoxCells, BoxState, boxed};
use dock::Dock;
use number::Number;
use trail::Trail;

/// Supplies the puzzles of a batch and takes the results. It knows each puzzle by an index.
pub(super) trait Client {
    fn next_puzzle(&mut self) -> Option<(usize, &ClassicDigits)>;

    /// One more solution, if the job keeps them.
    fn solution(&mut self, index: usize, digits: ClassicDigits);

    /// The search has ended with this many solutions, if the job does not keep them.
    fn count(&mut self, index: usize, count: u64);

    /// The lanes give the puzzle up. What they reported of it is void.
    fn hand_back(&mut self, index: usize, why: HandBack);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HandBack {
    /// Its search is too deep or too long for a lane, in any batch.
    Unsuited,
    /// It was among the last few of the batch, or the batch was cancelled.
    Straggler,
}

/// A batch for the lanes.
pub(super) struct Job<'a> {
    pub client: &'a mut dyn Client,
    /// A search ends at this many solutions. At least 1.
    pub limit: u64,
    pub keep_solutions: bool,
    /// The job ends when there are no more puzzles and at most this many lanes are busy.
    pub stragglers: usize,
    pub watch: Watch<'a>,
}

impl Kernel for Job<'_> {
    type Output = ();

    fn run<V: Vector>(self) {
        compiled!(Lanes::<V>::new(self).run());
    }
}

/// Naked singles cost as much as all other rules together, so most sweeps leave them out.
const LIGHT_SWEEPS: usize = 2;

/// A lane is handed back after 2¹¹ steps, which bounds how late a time limit is noticed.
const AGE_BITS: usize = 11;

#[derive(Clone, Copy, Default)]
struct Tenant {
    index: usize,
    solutions: u64,
}

struct Lanes<'a, V> {
    job: Job<'a>,
    board: Box<Board<V>>,
    bivalue: Box<[BoxCells<V>; 9]>,
    trail: Trail<V>,
    dock: Dock<V>,
    tenants: Vec<Tenant>,
    age: Number<V, AGE_BITS>,
    /// The lanes that are searching.
    busy: V,
    /// The lanes that hold a solution and wait for the next exchange to deliver it.
    parked: V,
    /// Busy lanes that must undo, whatever the next sweep finds.
    doomed: V,
}

impl<'a, V: Vector> Lanes<'a, V> {
    #[inline(always)]
    fn new(job: Job<'a>) -> Self {
        Self {
            job,
            board: boxed(BoxState::BLANK),
            bivalue: boxed([V::ZERO; 9]),
            trail: Trail::new(),
            dock: Dock::new(),
            tenants: vec![Tenant::default(); V::BITS],
            age: Number::ZERO,
            busy: V::ZERO,
            parked: V::ZERO,
            doomed: V::ZERO,
        }
    }

    #[inline(always)]
    fn run(&mut self) {
        let mut more_puzzles = true;
        loop {
            self.deliver();
            if self.job.watch.check().is_err() {
                break;
            }
            more_puzzles = more_puzzles && self.refill();
            if !more_puzzles && set::len(self.busy) <= self.job.stragglers {
                break;
            }
            // An exchange costs about half a step, so it is due once idle lanes have wasted that.
            let mut wasted = 0;
            while wasted < V::BITS / 2 {
                self.step();
                wasted += V::BITS - set::len(self.busy);
            }
        }
        self.hand_back(self.busy, HandBack::Straggler);
    }

    #[inline(always)]
    fn step(&mut self) {
        let (board, bivalue) = (&mut *self.board, &mut *self.bivalue);
        let doomed = std::mem::replace(&mut self.doomed, V::ZERO);
        for _ in 0..LIGHT_SWEEPS {
            compiled!(deduce::light_sweep(board));
        }
        let found = compiled!(deduce::full_sweep(board, bivalue));
        let dead = self.busy & (doomed | found.dead | deduce::missing_digits(board));
        let solved = self.busy & !dead & !found.unfinished;
        let guess = self.busy & !dead & found.unfinished & !found.progress;

        let undo = dead | self.record(solved);
        self.finish(self.trail.at_root(undo));
        let too_old = self.age.increment(self.busy);
        self.hand_back(too_old | self.trail.at_limit(guess), HandBack::Unsuited);

        let (guess, undo) = (guess & self.busy, undo & self.busy);
        if (guess | undo).any() {
            let (board, bivalue, trail) = (&mut *self.board, &*self.bivalue, &mut self.trail);
            let choice = compiled!(choose::choose(board, bivalue));
            compiled!(trail.branch(board, choice, guess, undo));
        }
    }

    /// Takes note of solutions. Returns the lanes that go on to look for another at once.
    #[inline(always)]
    fn record(&mut self, solved: V) -> V {
        if self.job.keep_solutions {
            self.parked = self.parked | solved;
            self.busy = self.busy & !solved;
        } else {
            let satisfied = self.tally(solved);
            self.finish(satisfied);
        }
        solved & self.busy
    }

    /// Counts a solution in each of `lanes`. Returns those that have reached the limit.
    #[inline(always)]
    fn tally(&mut self, lanes: V) -> V {
        let mut satisfied = V::ZERO;
        for lane in set::members(&lanes) {
            self.tenants[lane].solutions += 1;
            if self.tenants[lane].solutions == self.job.limit {
                set::insert(&mut satisfied, lane);
            }
        }
        satisfied
    }

    #[inline(always)]
    fn finish(&mut self, lanes: V) {
        self.busy = self.busy & !lanes;
        if !self.job.keep_solutions {
            for lane in set::members(&lanes) {
                let Tenant { index, solutions } = self.tenants[lane];
                self.job.client.count(index, solutions);
            }
        }
    }

    #[inline(always)]
    fn hand_back(&mut self, lanes: V, why: HandBack) {
        self.busy = self.busy & !lanes;
        for lane in set::members(&lanes) {
            self.job.client.hand_back(self.tenants[lane].index, why);
        }
    }

    /// Delivers the solutions of the parked lanes, and resumes those that want more.
    #[inline(always)]
    fn deliver(&mut self) {
        let parked = std::mem::replace(&mut self.parked, V::ZERO);
        if !parked.any() {
            return;
        }
        let (dock, board) = (&mut self.dock, &*self.board);
        compiled!(dock.disembark(board));
        for lane in set::members(&parked) {
            self.job.client.solution(self.tenants[lane].index, self.dock.get(lane));
        }
        let resumed = parked & !self.tally(parked) & !self.trail.at_root(parked);
        self.busy = self.busy | resumed;
        self.doomed = self.doomed | resumed;
    }

    /// Gives the idle lanes new puzzles. Returns whether there may be more.
    #[inline(always)]
    fn refill(&mut self) -> bool {
        let (idle, mut fresh) = (!self.busy, V::ZERO);
        for lane in set::members(&idle) {
            let Some((index, givens)) = self.job.client.next_puzzle() else { break };
            self.dock.put(lane, givens);
            self.tenants[lane] = Tenant { index, solutions: 0 };
            set::insert(&mut fresh, lane);
        }
        if fresh.any() {
            let (dock, board) = (&mut self.dock, &mut *self.board);
            self.doomed = self.doomed | compiled!(dock.embark(board, fresh));
            self.trail.clear(fresh);
            self.age.clear(fresh);
            self.busy = self.busy | fresh;
        }
        !(idle ^ fresh).any()
    }
}
