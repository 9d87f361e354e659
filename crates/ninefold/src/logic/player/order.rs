//! The order in which a player tries the techniques: that of HoDoKu's defaults.

use super::search::{Finder, Search};
use super::{als, chains, colouring, finned, rectangles, single_digit, sue_de_coq, w_wing};
use crate::GaveUp;
use crate::logic::board::Board;
use crate::logic::chains as forcing;
use crate::logic::order::Scope::{self, AnySize, Classic, UniqueClassic};
use crate::logic::{Step, Technique, bug, fish, intersections, loops, singles, subsets, wings};
use crate::solve::Session;

/// Larger grids get only the techniques that ratings use too.
pub(crate) const LARGEST_SIDE: usize = 25;

#[derive(Clone, Copy)]
pub(super) enum Way {
    /// As a rating finds it.
    Shared(fn(&Board) -> Option<Step>),
    Own(Finder),
}

use Technique::*;
use Way::{Own, Shared};

/// Each finder with the techniques of its steps.
pub(super) const ORDER: &[(&[Technique], Scope, Way)] = &[
    (&[FullHouse], AnySize, Shared(singles::full_house)),
    (&[HiddenSingle], AnySize, Shared(singles::hidden_in_sight)),
    (&[NakedSingle], AnySize, Shared(singles::naked)),
    (&[HiddenSingle], AnySize, Shared(singles::hidden)),
    (&[Pointing, Claiming], AnySize, Shared(intersections::find)),
    (&[NakedPair], AnySize, Shared(subsets::naked_in_any_unit::<2>)),
    (&[NakedTriple], AnySize, Shared(subsets::naked_in_any_unit::<3>)),
    (&[HiddenPair], AnySize, Shared(subsets::hidden::<2>)),
    (&[HiddenTriple], AnySize, Shared(subsets::hidden::<3>)),
    (&[NakedQuad], AnySize, Shared(subsets::naked_in_any_unit::<4>)),
    (&[HiddenQuad], AnySize, Shared(subsets::hidden::<4>)),
    (&[XWing], AnySize, Shared(fish::find::<2>)),
    (&[Swordfish], AnySize, Shared(fish::find::<3>)),
    (&[Jellyfish], AnySize, Shared(fish::find::<4>)),
    (&[RemotePair], AnySize, Own(chains::find)),
    (&[Bug], UniqueClassic, Shared(bug::find)),
    (&[Skyscraper], AnySize, Own(single_digit::find)),
    (&[TwoStringKite], AnySize, Own(single_digit::find)),
    (&[TurbotFish], AnySize, Own(single_digit::find)),
    (&[EmptyRectangle], AnySize, Own(single_digit::find)),
    (&[WWing], AnySize, Own(w_wing::find)),
    (&[XyWing], AnySize, Shared(wings::xy)),
    (&[XyzWing], AnySize, Shared(wings::xyz)),
    (&[UniqueRectangle, UniqueLoop], UniqueClassic, Shared(loops::find)),
    (&[HiddenRectangle], UniqueClassic, Own(rectangles::hidden)),
    (&[FinnedXWing], AnySize, Own(finned::find)),
    (&[SashimiXWing], AnySize, Own(finned::find)),
    (&[FinnedSwordfish], AnySize, Own(finned::find)),
    (&[SashimiSwordfish], AnySize, Own(finned::find)),
    (&[FinnedJellyfish], AnySize, Own(finned::find)),
    (&[SashimiJellyfish], AnySize, Own(finned::find)),
    (&[SueDeCoq], AnySize, Own(sue_de_coq::find)),
    (&[SimpleColouring], AnySize, Own(colouring::find)),
    (&[XChain], AnySize, Own(chains::find)),
    (&[XyChain], AnySize, Own(chains::find)),
    (&[Aic], AnySize, Own(chains::find)),
    (&[GroupedAic], AnySize, Own(chains::find)),
    (&[AlsXz], AnySize, Own(als::xz)),
    (&[AlsXyWing], AnySize, Own(als::xy_wing)),
    (&[Cycle, ForcingChain], Classic, Shared(forcing::simple)),
    (&[Nishio], Classic, Shared(forcing::nishio)),
    (&[MultipleChains], Classic, Shared(forcing::multiple)),
    (&[DynamicChains], Classic, Shared(forcing::dynamic)),
    (&[DynamicChainsPlus], Classic, Shared(forcing::dynamic_plus)),
];

/// The place of `technique` in the order, or else the end.
fn place(technique: Technique) -> usize {
    ORDER.iter().position(|row| row.0.contains(&technique)).unwrap_or(ORDER.len())
}

/// Steps of one place are told apart by their score.
pub(in crate::logic) fn rank(step: &Step) -> u16 {
    place(step.technique) as u16 * 256 + u16::from(step.score.0)
}

/// The step that a player would find first.
pub(in crate::logic) fn next_step(
    session: Session<'_>,
    scope: Scope,
    board: &Board,
) -> Result<Option<Step>, GaveUp> {
    first_of(ORDER, session, scope, board)
}

fn first_of(
    order: &[(&[Technique], Scope, Way)],
    session: Session<'_>,
    scope: Scope,
    board: &Board,
) -> Result<Option<Step>, GaveUp> {
    let mut search = None;
    for &(techniques, _, way) in order.iter().filter(|row| row.1 <= scope) {
        session.check_limits()?;
        let step = match way {
            Shared(find) => find(board),
            Own(_) if board.side() > LARGEST_SIDE => None,
            Own(find) => search
                .get_or_insert_with(|| Search::new(session, board))
                .run(find, techniques[0])?,
        };
        if step.is_some() {
            return Ok(step);
        }
    }
    Ok(None)
}

/// Whether the path through a puzzle with one solution uses `technique` before any harder one.
#[cfg(feature = "generate")]
pub(crate) fn leads_to(
    session: Session<'_>,
    puzzle: &crate::Puzzle,
    technique: Technique,
) -> Result<bool, GaveUp> {
    let (scope, mut board) = (Scope::of(session, puzzle, true)?, Board::new(puzzle));
    while let Some(used) = advance(session, scope, &mut board, technique)? {
        if used == technique {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether techniques up to `hardest` solve the puzzle. That proves that it has one solution.
#[cfg(feature = "generate")]
pub(crate) fn is_solved_up_to(
    session: Session<'_>,
    puzzle: &crate::Puzzle,
    hardest: Technique,
) -> Result<bool, GaveUp> {
    let mut board = Board::new(puzzle);
    while advance(session, AnySize, &mut board, hardest)?.is_some() {}
    Ok(board.is_full())
}

/// Takes many singles at once, or else the next step up to `hardest`, and tells which.
#[cfg(feature = "generate")]
fn advance(
    session: Session<'_>,
    scope: Scope,
    board: &mut Board,
    hardest: Technique,
) -> Result<Option<Technique>, GaveUp> {
    if board.is_full() {
        return Ok(None);
    }
    if let Some((technique, _)) = singles::sweep(board, singles::IN_LINE) {
        return Ok(Some(technique));
    }
    let step = first_of(&ORDER[..=place(hardest)], session, scope, board)?;
    Ok(step.inspect(|step| board.apply(step)).map(|step| step.technique))
}
