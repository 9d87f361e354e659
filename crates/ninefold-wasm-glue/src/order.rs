//! Puts functions that are alike side by side, where gzip finds their common code.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::discriminant;

use walrus::ir::{Instr, InstrLocId, Visitor, dfs_in_order};
use walrus::{LocalFunction, ModuleFunctions};

/// A phrase is a run of so many instructions.
const PHRASE: usize = 4;
/// How many phrases count as recent. That is well within the 32 kB that gzip looks back.
const MEMORY: usize = 4000;
/// Without it, the smallest functions would always come first.
const HANDICAP: usize = 30;

/// Numbers the functions. `wasm-opt` then sorts them by these names.
pub fn rename(functions: &mut ModuleFunctions) {
    let (ids, phrases): (Vec<_>, Vec<_>) =
        functions.iter_local().map(|(id, function)| (id, phrases(function))).unzip();
    for (rank, place) in chain(&phrases).into_iter().enumerate() {
        let name = functions.get_mut(ids[place]).name.get_or_insert_default();
        name.insert_str(0, &format!("{rank:06} "));
    }
}

/// Each next function is the one that has the largest share of its phrases among the recent ones.
fn chain(phrases: &[HashSet<u64>]) -> Vec<usize> {
    let mut users: HashMap<u64, Vec<usize>> = HashMap::new();
    for (place, own) in phrases.iter().enumerate() {
        own.iter().for_each(|&phrase| users.entry(phrase).or_default().push(place));
    }
    let (mut left, mut order) = (Vec::from_iter(0..phrases.len()), Vec::new());
    let (mut recent, mut load) = (VecDeque::new(), 0);
    let (mut uses, mut shared) = (HashMap::<u64, usize>::new(), vec![0; phrases.len()]);
    while !left.is_empty() {
        let share = |place: usize| shared[place] * 10_000 / (phrases[place].len() + HANDICAP);
        let best = (0..left.len()).max_by_key(|&at| share(left[at])).unwrap_or(0);
        let next = left.swap_remove(best);
        order.push(next);
        recent.push_back(next);
        load += phrases[next].len();
        for phrase in &phrases[next] {
            let uses = uses.entry(*phrase).or_default();
            *uses += 1;
            if *uses == 1 {
                users[phrase].iter().for_each(|&user| shared[user] += 1);
            }
        }
        while let Some(oldest) = recent.pop_front_if(|&mut it| load > MEMORY && it != next) {
            load -= phrases[oldest].len();
            for phrase in &phrases[oldest] {
                let uses = uses.entry(*phrase).or_default();
                *uses -= 1;
                if *uses == 0 {
                    users[phrase].iter().for_each(|&user| shared[user] -= 1);
                }
            }
        }
    }
    order
}

fn phrases(function: &LocalFunction) -> HashSet<u64> {
    let mut words = Words::default();
    dfs_in_order(&mut words, function, function.entry_block());
    words.0.windows(PHRASE).map(hash).collect()
}

/// A hash of each instruction, without the locals and labels that are only its function's.
#[derive(Default)]
struct Words(Vec<u64>);

impl Visitor<'_> for Words {
    fn visit_instr(&mut self, instruction: &Instr, _: &InstrLocId) {
        self.0.push(match instruction {
            Instr::Binop(_)
            | Instr::Call(_)
            | Instr::Const(_)
            | Instr::Load(_)
            | Instr::Store(_) => hash(format!("{instruction:?}")),
            _ => hash(discriminant(instruction)),
        });
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
