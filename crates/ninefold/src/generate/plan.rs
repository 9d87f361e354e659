//! A recipe with its defaults filled in, once it is known not to be impossible.

use std::ops::RangeInclusive;

use super::{Recipe, Symmetry, Variant, pattern, variant};
use crate::grid::WAY_OUT;
use crate::grid::rules::{HAS_VARIANTS, MAX_SIDE};
use crate::logic::{HAS_PLAYER, LARGEST_SIDE, Level, Score, Technique};
use crate::{Puzzle, Shape, Unsupported};

/// Why no puzzle can be made to a [`Recipe`]. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RecipeError(Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("such a {side}×{side} puzzle has from {fewest} to {most} givens")]
    Givens { side: usize, fewest: usize, most: usize },
    #[error("the symmetry {0} allows no number of givens in that range")]
    Pattern(Symmetry),
    #[error(
        "no {side}×{side} puzzle has a rating in that range; its ratings are some of 1.0 to {highest}"
    )]
    Scores { side: usize, highest: Score },
    #[error("no rated {side}×{side} puzzle needs the technique {}", technique.name())]
    Technique { technique: Technique, side: usize },
    #[error("no {side}×{side} puzzle needs the technique {}", technique.name())]
    PlayersTechnique { technique: Technique, side: usize },
    #[error("the technique {} rates {lowest} or more, above the difficulty asked for", technique.name())]
    TechniqueTooHard { technique: Technique, lowest: Score },
    #[error("the technique {} is for variants, which are made by level", .0.name())]
    VariantsTechnique(Technique),
    #[error("with so few blanks no puzzle is that hard")]
    TooFull,
    #[error(
        "a pattern settles the size and the givens, so it goes only with a difficulty or a technique"
    )]
    PatternWishes,
    #[error(
        "the pattern leaves two lines of one band or stack empty, which could always trade places"
    )]
    TwinLines,
    #[error("minimal puzzles are made up to 16×16; proving a larger one unique can take hours")]
    Minimal,
    #[error("{}", .0.by("the generator"))]
    NoBoxes(Unsupported),
    #[error("variants need the engine for variants, which this build leaves out{WAY_OUT}")]
    NoVariants,
    #[error("the technique {} is one of the players', which this build leaves out{WAY_OUT}", .0.name())]
    NoPlayer(Technique),
    #[error("variants are made from 4×4 to 16×16")]
    VariantSize,
    #[error("a variant is made by level alone: easy, medium or hard")]
    VariantWishes,
    #[error("a variant below 6×6 is always easy")]
    SmallVariant,
    #[error(
        "a {side}×{side} grid has no boxes, so it needs the rule jigsaw and cannot be a windoku"
    )]
    NeedsJigsaw { side: usize },
    #[error("no {side}×{side} grid keeps all of these rules")]
    Rules { side: usize },
}

/// Each technique that a path can use, with its lowest and highest value in tenths and the
/// smallest side on which it is needed. Those with `None` are for 9×9 alone.
#[rustfmt::skip]
const TECHNIQUES: &[(Technique, u8, u8, Option<usize>)] = {
    use Technique::*;
    &[
        (FullHouse, 10, 10, Some(4)), (HiddenSingle, 12, 12, Some(4)), (HiddenSingle, 15, 15, Some(6)),
        (DirectPointing, 17, 17, Some(6)), (DirectHiddenPair, 20, 20, Some(6)), (NakedSingle, 23, 23, Some(6)),
        (DirectHiddenTriple, 25, 25, Some(6)), (Pointing, 26, 26, Some(6)), (Claiming, 28, 28, Some(6)),
        (NakedPair, 30, 30, Some(6)), (XWing, 32, 32, Some(6)), (HiddenPair, 34, 34, Some(6)),
        (NakedTriple, 36, 36, Some(6)), (Swordfish, 38, 38, Some(6)), (HiddenTriple, 40, 40, Some(8)),
        (XyWing, 42, 42, Some(6)), (XyzWing, 44, 44, Some(6)),
        (UniqueRectangle, 45, 48, None), (UniqueLoop, 46, 53, None),
        (NakedQuad, 50, 50, Some(8)), (Jellyfish, 52, 52, Some(8)), (HiddenQuad, 54, 54, Some(9)),
        (Bug, 56, 62, None), (AlignedPair, 62, 62, None), (Cycle, 65, 80, None), (ForcingChain, 66, 80, None),
        (AlignedTriple, 75, 75, None), (Nishio, 75, 85, None), (MultipleChains, 80, 90, None),
        (DynamicChains, 85, 100, None), (DynamicChainsPlus, 90, 105, None),
    ]
};

#[derive(Clone)]
pub(super) struct Plan {
    pub shape: Shape,
    /// The parent of every puzzle that is tried. It has no givens.
    pub blank: Puzzle,
    pub orbits: Vec<Vec<usize>>,
    /// `None` if puzzles need no rating.
    pub scores: Option<RangeInclusive<Score>>,
    pub technique: Option<Technique>,
    pub givens: RangeInclusive<usize>,
    /// Digging stops at a number of givens drawn from these.
    pub aim: RangeInclusive<usize>,
    /// If set, a given goes only if the techniques of the guide still solve the puzzle. That proves
    /// uniqueness too, where a search could take long.
    pub guide: Option<Guide>,
    pub variants: Vec<Variant>,
    /// The cells of the givens, if they are set.
    pub pattern: Option<Vec<usize>>,
    /// Whether the puzzles are to be spread over the range of their level.
    pub spreads: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Guide {
    Rating(Score),
    /// The player's techniques, up to this one.
    Player(Technique),
    /// The techniques for variants, up to this level.
    Variant(Level),
}

impl Plan {
    pub fn new(recipe: &Recipe) -> Result<Self, RecipeError> {
        let (shape, minimal) = (recipe.shape, recipe.minimal);
        let blank = Puzzle::new(shape, &vec![0; shape.cell_count()]).expect("blanks fit any shape");
        if let Some((own, cells)) = &recipe.pattern {
            return Self::for_pattern(recipe, *own, cells);
        }
        if !recipe.variants.is_empty() {
            return Self::for_variants(recipe, blank).map_err(RecipeError);
        }
        blank.variant_free().map_err(|why| RecipeError(Cause::NoBoxes(why)))?;
        let is_large = shape.side() > 9;
        if minimal && shape.side() > 16 {
            return Err(RecipeError(Cause::Minimal));
        }
        let up_to = |highest| Score::from_tenths(0)..=highest;
        let players = recipe.technique.filter(|technique| !technique.is_on_the_scale());
        if let Some(technique) = players {
            check_players(shape, recipe.scores.as_ref(), technique).map_err(RecipeError)?;
        }
        let scores = recipe.scores.clone().or(match recipe.technique {
            Some(_) if players.is_some() => None,
            Some(_) => Some(up_to(Score::from_tenths(u8::MAX))),
            None => (is_large && !minimal).then(|| up_to(*Level::Medium.scores().end())),
        });
        if let Some(scores) = &scores {
            check_difficulty(shape, scores, recipe.technique.filter(|_| players.is_none()))
                .map_err(RecipeError)?;
        }
        let (ceiling, easy) =
            (scores.as_ref().map(|scores| *scores.end()), *Level::Easy.scores().end());

        let symmetry =
            recipe.symmetry.unwrap_or(if minimal { Symmetry::None } else { Symmetry::HalfTurn });
        let (orbits, cells) = (symmetry.orbits(shape), shape.cell_count());
        let is_easy = !minimal && ceiling.is_some_and(|ceiling| ceiling <= easy);
        let givens = match &recipe.givens {
            Some(givens) => check_givens(givens, recipe, symmetry, &orbits).map_err(RecipeError)?,
            None => 0..=cells - 1,
        };
        let aim = match recipe.givens {
            Some(_) if !minimal => givens.clone(),
            None if is_easy => cells * 42 / 100..=cells * 46 / 100,
            _ => 0..=0,
        };
        let guide = ceiling.map(Guide::Rating).or(players.map(Guide::Player));
        let guide = guide.filter(|_| !minimal && (is_large || is_easy));
        let (technique, variants) = (recipe.technique, Vec::new());
        // Above 1.0 every unit has two blanks or none. Four such blanks are all hidden singles, or
        // have two solutions.
        let lowest = scores.as_ref().map_or(0, |scores| scores.start().tenths());
        let needs_more = lowest > 10 || technique.is_some_and(|it| it != Technique::FullHouse);
        if needs_more && cells - givens.start() < if lowest > 15 { 5 } else { 4 } {
            return Err(RecipeError(Cause::TooFull));
        }
        // A choice would make a wish that is slow or rare already wait eight times as long.
        let is_level = Level::ALL.iter().any(|level| Some(level.scores()) == recipe.scores);
        let spreads = is_level && !is_large && recipe.givens.is_none() && technique.is_none();
        let pattern = None;
        Ok(Self {
            shape,
            blank,
            orbits,
            scores,
            technique,
            givens,
            aim,
            guide,
            variants,
            pattern,
            spreads,
        })
    }

    fn for_pattern(recipe: &Recipe, shape: Shape, cells: &[usize]) -> Result<Self, RecipeError> {
        let has_others = recipe.givens.is_some() || recipe.symmetry.is_some() || recipe.minimal;
        if has_others || !recipe.variants.is_empty() || shape.side() != recipe.shape.side() {
            return Err(RecipeError(Cause::PatternWishes));
        }
        let counted = recipe.clone().symmetry(Symmetry::None).givens(cells.len()..=cells.len());
        let plan = Self::new(&Recipe { pattern: None, ..counted })?;
        if pattern::has_twin_lines(&plan, cells) {
            return Err(RecipeError(Cause::TwinLines));
        }
        let is_any = recipe.scores.is_none() && recipe.technique.is_none();
        let scores = plan.scores.clone().filter(|_| !is_any);
        Ok(Self { pattern: Some(cells.to_vec()), scores, ..plan })
    }

    fn for_variants(recipe: &Recipe, blank: Puzzle) -> Result<Self, Cause> {
        let (shape, side, variants) = (recipe.shape, recipe.shape.side(), recipe.variants.clone());
        let level = match &recipe.scores {
            Some(scores) => Level::ALL[..3].iter().copied().find(|level| level.scores() == *scores),
            None => Some(if side < 6 { Level::Easy } else { Level::Medium }),
        };
        let is_plain = recipe.givens.is_none() && recipe.technique.is_none() && !recipe.minimal;
        let level = level.filter(|_| is_plain).ok_or(Cause::VariantWishes)?;
        let has = |variant| variants.contains(&variant);
        if !HAS_VARIANTS {
            return Err(Cause::NoVariants);
        } else if side > MAX_SIDE {
            return Err(Cause::VariantSize);
        } else if side < 6 && level > Level::Easy {
            return Err(Cause::SmallVariant);
        } else if !shape.has_boxes() && (!has(Variant::Jigsaw) || has(Variant::Windoku)) {
            return Err(Cause::NeedsJigsaw { side });
        } else if variant::is_impossible(&blank, &variants) {
            return Err(Cause::Rules { side });
        }
        // So few cells leave no symmetric puzzle that needs some rules, such as the window.
        let usual = if side < 6 { Symmetry::None } else { Symmetry::HalfTurn };
        let orbits = recipe.symmetry.unwrap_or(usual).orbits(shape);
        let (givens, guide) = (0..=shape.cell_count(), Some(Guide::Variant(level)));
        let (scores, technique, pattern, spreads) = (None, None, None, false);
        Ok(Self {
            shape,
            blank,
            orbits,
            scores,
            technique,
            givens,
            aim: 0..=0,
            guide,
            variants,
            pattern,
            spreads,
        })
    }
}

fn check_difficulty(
    shape: Shape,
    scores: &RangeInclusive<Score>,
    wanted: Option<Technique>,
) -> Result<(), Cause> {
    let (side, lowest, highest) = (shape.side(), scores.start().tenths(), scores.end().tenths());
    let mut usable =
        TECHNIQUES.iter().filter(|row| row.3.map_or(shape == Shape::CLASSIC, |from| side >= from));
    if !usable.clone().any(|row| row.1.max(lowest) <= row.2.min(highest)) {
        let highest = Score::from_tenths(usable.map(|row| row.2).max().unwrap_or(0));
        return Err(Cause::Scores { side, highest });
    }
    let Some(technique) = wanted else { return Ok(()) };
    match usable.find(|row| row.0 == technique) {
        None => Err(Cause::Technique { technique, side }),
        Some(row) if row.1 > highest => {
            Err(Cause::TechniqueTooHard { technique, lowest: Score::from_tenths(row.1) })
        }
        Some(_) => Ok(()),
    }
}

/// Whether a technique that is not on the scale can occur.
fn check_players(
    shape: Shape,
    scores: Option<&RangeInclusive<Score>>,
    technique: Technique,
) -> Result<(), Cause> {
    use Technique::*;
    let (side, is_classic) = (shape.side(), shape == Shape::CLASSIC);
    let least_side = match technique {
        FinnedJellyfish | SashimiJellyfish => 9,
        FinnedSwordfish | SashimiSwordfish => 8,
        _ => 6,
    };
    if technique.is_for_variants() {
        return Err(Cause::VariantsTechnique(technique));
    } else if !HAS_PLAYER {
        return Err(Cause::NoPlayer(technique));
    } else if !(least_side..=LARGEST_SIDE).contains(&side)
        || technique == HiddenRectangle && !is_classic
    {
        return Err(Cause::PlayersTechnique { technique, side });
    }
    // A rating needs one of its techniques that a player has not tried by then.
    let precedes_wings = matches!(
        technique,
        RemotePair | Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | WWing
    );
    let lowest = Score::from_tenths(if precedes_wings { 42 } else { 62 });
    match scores {
        Some(_) if !precedes_wings && !is_classic => Err(Cause::Technique { technique, side }),
        Some(scores) if *scores.end() < lowest => {
            Err(Cause::TechniqueTooHard { technique, lowest })
        }
        _ => Ok(()),
    }
}

/// The part of `givens` that puzzles can have.
fn check_givens(
    givens: &RangeInclusive<usize>,
    recipe: &Recipe,
    symmetry: Symmetry,
    orbits: &[Vec<usize>],
) -> Result<RangeInclusive<usize>, Cause> {
    let (side, cells) = (recipe.shape.side(), recipe.shape.cell_count());
    // Proven by exhaustive searches. On any grid, all digits but one have to occur.
    let fewest = match side {
        4 if symmetry == Symmetry::Full => 8,
        4 => 4,
        6 => 8,
        9 => 17,
        _ => side - 1,
    };
    let most = match side {
        4 if recipe.minimal && symmetry == Symmetry::None => 6,
        // No minimal one with more is known.
        9 if recipe.minimal && symmetry == Symmetry::None => 40,
        _ => cells - 1,
    };
    let possible = fewest.max(*givens.start())..=most.min(*givens.end());
    if possible.is_empty() {
        return Err(Cause::Givens { side, fewest, most });
    }
    let mut is_sum = vec![false; cells + 1];
    is_sum[0] = true;
    for orbit in orbits {
        (orbit.len()..=cells).rev().for_each(|sum| is_sum[sum] |= is_sum[sum - orbit.len()]);
    }
    if is_sum[possible.clone()].contains(&true) {
        Ok(possible)
    } else {
        Err(Cause::Pattern(symmetry))
    }
}
