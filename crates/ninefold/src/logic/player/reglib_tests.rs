//! The players' finders against HoDoKu's regression library. Each elimination of a case must be
//! made by some step of the case's technique.

use std::collections::BTreeMap;

use super::order::{ORDER, Way};
use super::search::Search;
use crate::Solver;
use crate::logic::reglib_tests::Case;
use crate::logic::{Candidate, Technique};
use crate::solve::Session;
use crate::testing::public_set;

use Technique::*;

/// Codes of five digits are two fish at once, of which either may be sashimi.
fn techniques(code: &str) -> &'static [Technique] {
    match code {
        "0310" => &[FinnedXWing],
        "0311" => &[FinnedSwordfish],
        "0312" => &[FinnedJellyfish],
        "0320" => &[SashimiXWing],
        "0321" => &[SashimiSwordfish],
        "0322" => &[SashimiJellyfish],
        "03111" | "03211" => &[FinnedSwordfish, SashimiSwordfish],
        "03121" | "03221" => &[FinnedJellyfish, SashimiJellyfish],
        "0400" => &[Skyscraper],
        "0401" | "0404" => &[TwoStringKite],
        "0402" | "0405" => &[EmptyRectangle],
        "0403" => &[TurbotFish],
        "0500" | "0501" => &[SimpleColouring],
        "0606" => &[HiddenRectangle],
        "0701" => &[XChain],
        "0702" => &[XyChain],
        "0703" => &[RemotePair],
        "0706" | "0707" | "0708" => &[Aic],
        "0709" | "0710" | "0711" => &[GroupedAic],
        "0803" => &[WWing],
        "0901" => &[AlsXz],
        "0902" => &[AlsXyWing],
        "1101" => &[SueDeCoq],
        _ => &[],
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Found,
    /// A case in which the technique must find nothing, and does not.
    Refused,
    /// Left out: the chain has an almost locked set for a node.
    SetInChain,
    /// An empty rectangle with only two places in its box, which is found as a turbot fish.
    TurbotFish,
}

fn finds(case: &Case<'_>, technique: Technique, target: Option<Candidate>) -> bool {
    let Some(&(_, _, Way::Own(find))) = ORDER.iter().find(|row| row.0 == [technique]) else {
        panic!("{technique} has no finder of its own");
    };
    let solver = Solver::new();
    let mut search = Search::new(Session::new(&solver), &case.board);
    search.target = target;
    search.run(find, technique).unwrap().is_some()
}

fn outcome(case: &Case<'_>) -> Option<Outcome> {
    let is_found_by = |techniques: &[Technique]| {
        assert!(!case.eliminations.is_empty());
        case.eliminations.iter().all(|&(cell, digit)| {
            techniques.iter().any(|&it| finds(case, it, Some(case.board.candidate(cell, digit))))
        })
    };
    let own = techniques(case.code);
    match (case.code, case.variant) {
        (_, "x") => (!finds(case, own[0], None)).then_some(Outcome::Refused),
        ("0709", "2") | ("0710" | "0711", "3" | "4") => Some(Outcome::SetInChain),
        _ if is_found_by(own) => Some(Outcome::Found),
        ("0402" | "0405", _) => {
            is_found_by(&[EmptyRectangle, TurbotFish]).then_some(Outcome::TurbotFish)
        }
        _ => None,
    }
}

#[test]
#[ignore = "needs the public sets in NINEFOLD_SETS"]
fn the_cases_of_the_players_techniques_are_found() {
    let (text, mut tally, mut missed) =
        (public_set("rating/reglib-1.3.txt"), BTreeMap::new(), vec![]);
    for line in text.lines().filter(|line| line.starts_with(':')) {
        if line[1..].split([':', '-']).next().is_some_and(|code| !techniques(code).is_empty()) {
            match outcome(&Case::parse(line)) {
                Some(outcome) => *tally.entry(outcome).or_insert(0) += 1,
                None => missed.push(line),
            }
        }
    }
    assert!(missed.is_empty(), "{tally:?}\n{}", missed.join("\n"));
    let expected = [
        (Outcome::Found, 420),
        (Outcome::Refused, 1),
        (Outcome::SetInChain, 46),
        (Outcome::TurbotFish, 12),
    ];
    assert_eq!(Vec::from_iter(tally), expected);
}
