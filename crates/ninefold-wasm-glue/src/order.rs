//! Puts functions that are alike side by side, where gzip finds their common code.

use std::collections::{HashMap, HashSet, VecDeque};

use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{BinaryReaderError, Parser, Payload};

/// A run of so many bytes of code.
type Phrase = [u8; 6];
/// How many phrases count as recent. That is well within the 32 kB that gzip looks back.
const MEMORY: usize = 10_000;
/// Without it, the smallest functions would always come first.
const HANDICAP: usize = 50;

/// Adds names to a module that has none, and imports only functions. `wasm-opt` then sorts by them.
pub fn named(mut module: Vec<u8>) -> Result<Vec<u8>, BinaryReaderError> {
    let (mut imports, mut phrases) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(&module) {
        match payload? {
            Payload::ImportSection(section) => imports = section.count(),
            Payload::CodeSectionEntry(body) => {
                phrases.push(body.as_bytes().array_windows().copied().collect());
            }
            _ => {}
        }
    }
    let mut ranks = vec![0; phrases.len()];
    chain(&phrases).into_iter().enumerate().for_each(|(rank, place)| ranks[place] = rank);
    let (mut names, mut section) = (NameMap::new(), NameSection::new());
    (imports..).zip(ranks).for_each(|(index, rank)| names.append(index, &format!("{rank:06}")));
    section.functions(&names);
    section.append_to(&mut module);
    Ok(module)
}

/// Each next function is the one that has the largest share of its phrases among the recent ones.
fn chain(phrases: &[HashSet<Phrase>]) -> Vec<usize> {
    let mut users: HashMap<Phrase, Vec<usize>> = HashMap::new();
    for (place, own) in phrases.iter().enumerate() {
        own.iter().for_each(|&phrase| users.entry(phrase).or_default().push(place));
    }
    let (mut left, mut order) = (Vec::from_iter(0..phrases.len()), Vec::new());
    let (mut recent, mut load) = (VecDeque::new(), 0);
    let (mut uses, mut shared) = (HashMap::<Phrase, usize>::new(), vec![0; phrases.len()]);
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
