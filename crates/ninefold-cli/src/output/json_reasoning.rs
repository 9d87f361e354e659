//! The JSON keys of diagnoses, ratings, steps and hints.
//!
//! The order of the fields is that of the output, which programs may compare byte for byte.

use ninefold::diagnose::{Diagnosis, Repair};
use ninefold::logic::{Candidate, Inference, Rating, Score, Step, Technique};
use ninefold::{Cell, Puzzle, Symbols};
use serde::Serialize;

use super::answer::Hint;
use super::sentences;

#[derive(Serialize)]
pub struct Why {
    ambiguity: Option<Ambiguity>,
    clashes: Vec<Clash>,
    complete: bool,
    conflict: Vec<String>,
    repairs: Vec<RepairKeys>,
    wrong_entries: Vec<String>,
    wrong_pencil_marks: Vec<String>,
    #[serde(flatten)]
    rules: Option<RuleFindings>,
}

/// Only a puzzle with rules has these keys.
#[derive(Serialize)]
struct RuleFindings {
    broken_rules: Vec<String>,
    conflict_may_shrink: bool,
    conflict_rules: Vec<String>,
}

#[derive(Serialize)]
struct Ambiguity {
    cells: Vec<String>,
    count: u64,
    givens: Vec<DigitInCell>,
    limited: bool,
}

#[derive(Serialize)]
struct Clash {
    cells: Vec<String>,
    digit: String,
    unit: String,
}

#[derive(Serialize)]
struct RepairKeys {
    cell: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<String>,
}

#[derive(Serialize)]
struct DigitInCell {
    cell: String,
    digit: String,
}

impl Why {
    pub fn new(puzzle: &Puzzle, diagnosis: &Diagnosis, symbols: &Symbols) -> Self {
        let clashes = diagnosis.clashes.iter().map(|clash| Clash {
            cells: names(clash.cells),
            digit: symbols.label(clash.digit).to_string(),
            unit: clash.unit.to_string(),
        });
        let given = |&(cell, digit): &(Cell, u8)| DigitInCell::new(cell, digit, symbols);
        Self {
            ambiguity: diagnosis.ambiguity.as_ref().map(|ambiguity| Ambiguity {
                cells: names(&ambiguity.cells),
                count: ambiguity.count,
                givens: ambiguity.givens.iter().map(given).collect(),
                limited: ambiguity.limited,
            }),
            clashes: clashes.collect(),
            complete: diagnosis.gave_up.is_none(),
            conflict: names(&diagnosis.conflict),
            repairs: diagnosis.repairs.iter().map(|&one| RepairKeys::new(one, symbols)).collect(),
            wrong_entries: names(&diagnosis.wrong_entries),
            wrong_pencil_marks: names(&diagnosis.wrong_pencil_marks),
            rules: (!puzzle.rules().is_empty()).then(|| RuleFindings {
                broken_rules: sentences::rules_at(puzzle, &diagnosis.broken_rules),
                conflict_may_shrink: diagnosis.conflict_may_shrink,
                conflict_rules: sentences::rules_at(puzzle, &diagnosis.conflict_rules),
            }),
        }
    }
}

impl RepairKeys {
    fn new(repair: Repair, symbols: &Symbols) -> Self {
        let (kind, digit, to) = match repair {
            Repair::Change { digit, .. } => {
                (Some("change"), Some(symbols.label(digit).to_string()), None)
            }
            Repair::Shift { to, .. } => (Some("shift"), None, Some(to.to_string())),
            Repair::Remove { .. } => (Some("remove"), None, None),
            _ => (None, None, None),
        };
        Self { cell: repair.cell().to_string(), digit, kind, to }
    }
}

impl DigitInCell {
    fn new(cell: Cell, digit: u8, symbols: &Symbols) -> Self {
        Self { cell: cell.to_string(), digit: symbols.label(digit).to_string() }
    }
}

#[derive(Serialize)]
pub struct RatingKeys {
    rating: f64,
    lower_bound: bool,
    ep: f64,
    ed: f64,
    level: &'static str,
    technique: Option<&'static str>,
}

impl RatingKeys {
    pub fn new(rating: &Rating) -> Self {
        Self {
            rating: number(rating.hardest),
            lower_bound: rating.is_lower_bound,
            ep: number(rating.until_first_placement),
            ed: number(rating.first_step),
            level: rating.level().name(),
            technique: rating.technique.map(Technique::name),
        }
    }
}

#[derive(Serialize)]
pub struct ExplanationKeys {
    #[serde(flatten)]
    rating: Option<RatingKeys>,
    steps: Vec<StepKeys>,
}

impl ExplanationKeys {
    pub fn new(steps: &[Step], rating: Option<&Rating>, symbols: &Symbols) -> Self {
        Self { rating: rating.map(RatingKeys::new), steps: StepKeys::all(steps, symbols) }
    }
}

#[derive(Default, Serialize)]
pub struct HintKeys {
    hint: &'static str,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepKeys>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong_entries: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong_pencil_marks: Option<Vec<String>>,
}

impl HintKeys {
    pub fn new(hint: Hint<'_>, symbols: &Symbols) -> Self {
        let (word, text) = sentences::hint(hint, symbols);
        let keys = Self { hint: word, text, ..Self::default() };
        match hint {
            Hint::Steps { steps, .. } => {
                Self { steps: Some(StepKeys::all(steps, symbols)), ..keys }
            }
            Hint::Mistakes { entries, pencil_marks } => Self {
                wrong_entries: Some(names(entries)),
                wrong_pencil_marks: Some(names(pencil_marks)),
                ..keys
            },
            Hint::Nudge { .. } | Hint::Finished => keys,
        }
    }
}

#[derive(Serialize)]
struct StepKeys {
    cells: Vec<String>,
    chains: Vec<Vec<Link>>,
    digits: Vec<String>,
    eliminations: Vec<DigitInCell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    eureka: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    groups: Vec<Vec<DigitInCell>>,
    placements: Vec<DigitInCell>,
    rating: Option<f64>,
    technique: &'static str,
    text: String,
    units: Vec<String>,
}

#[derive(Serialize)]
struct Link {
    causes: Vec<usize>,
    /// Those of a group.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<String>>,
    #[serde(flatten)]
    candidate: DigitInCell,
    holds: bool,
}

impl StepKeys {
    fn all(steps: &[Step], symbols: &Symbols) -> Vec<Self> {
        let candidate =
            |&Candidate { cell, digit }: &Candidate| DigitInCell::new(cell, digit, symbols);
        let link = |link: &Inference| Link {
            causes: link.causes.clone(),
            cells: (link.cells().len() > 1).then(|| names(link.cells())),
            candidate: candidate(&link.candidate),
            holds: link.holds,
        };
        let keys = |step: &Step| Self {
            cells: names(&step.cells),
            chains: step.chains.iter().map(|chain| chain.iter().map(link).collect()).collect(),
            digits: names(step.digits.iter().map(|digit| symbols.label(digit))),
            eliminations: step.eliminations.iter().map(candidate).collect(),
            eureka: step.eureka(symbols),
            groups: step.groups.iter().map(|group| group.iter().map(candidate).collect()).collect(),
            placements: step.placements.iter().map(candidate).collect(),
            rating: step.rating().map(number),
            technique: step.technique.name(),
            text: step.describe(symbols),
            units: names(&step.units),
        };
        steps.iter().map(keys).collect()
    }
}

fn number(score: Score) -> f64 {
    f64::from(score.tenths()) / 10.0
}

fn names(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
