//! The library's results as JSON values.
//!
//! A cell has a `row` and a `column`, counted from 1. A digit is a number from 1, whatever its
//! symbol, and only sentences use the puzzle's symbols. Every key is always there.

use ninefold::collection::{Grade, Transform};
use ninefold::diagnose::{Ambiguity, Clash, Diagnosis, Repair};
use ninefold::logic::{
    self, Advice, Candidate, Explanation, Hint, Inference, Rated, Score, Step, Technique,
};
use ninefold::{Cell, DigitSet, Puzzle, Spare, Unit, Verdict};
use serde_json::{Value, json};

/// `unsolvable`, `unique` or `multiple`, by the number of solutions up to 2.
pub const VERDICTS: [&str; 3] = ["unsolvable", "unique", "multiple"];

fn verdict(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Unsolvable => VERDICTS[0],
        Verdict::Unique(_) => VERDICTS[1],
        Verdict::Multiple(..) => VERDICTS[2],
    }
}

/// The verdict, and a rating whose parts are null unless that is `unique`.
pub fn rating(rated: &Rated) -> Value {
    let (count, rating) = match rated {
        Rated::Unique(rating) => (1, Some(rating)),
        Rated::Multiple => (2, None),
        _ => (0, None),
    };
    json!({
        "verdict": VERDICTS[count],
        "rating": rating.map(|rating| number(rating.hardest)),
        "ep": rating.map(|rating| number(rating.until_first_placement)),
        "ed": rating.map(|rating| number(rating.first_step)),
        "level": rating.map(|rating| rating.level().name()),
        "technique": rating.and_then(|rating| rating.technique).map(Technique::name),
        "lower_bound": rating.is_some_and(|rating| rating.is_lower_bound),
        "complete": rating.is_none_or(|rating| rating.gave_up.is_none()),
    })
}

/// A hint on `puzzle`. Its `text` only says where to look, and its `step` has the rest.
pub fn hint(puzzle: &Puzzle, advice: &Advice) -> Value {
    let symbols = puzzle.givens().symbols();
    let (mut found, mut wrong): (_, [&[Cell]; 2]) = (None, [&[], &[]]);
    let (kind, text) = match &advice.hint {
        Hint::Step(next) => {
            found = Some(step(next, puzzle));
            ("step", next.nudge(symbols))
        }
        Hint::Mistakes { entries, pencil_marks } => {
            wrong = [entries, pencil_marks];
            ("mistakes", Hint::describe_mistakes(entries, pencil_marks))
        }
        Hint::Solved => ("solved", "The grid is full and correct.".into()),
        _ => ("unsolvable", "This puzzle has no solution.".into()),
    };
    json!({
        "kind": kind,
        "text": text,
        "step": found,
        "candidates": advice.position.as_ref().map(candidates),
        "uses_marks": advice.uses_marks,
        "wrong_entries": cells(wrong[0]),
        "wrong_pencil_marks": cells(wrong[1]),
    })
}

/// The path through `puzzle`.
pub fn explanation(puzzle: &Puzzle, explanation: &Explanation) -> Value {
    let position = explanation.position.as_ref().filter(|_| !explanation.steps.is_empty());
    json!({
        "verdict": verdict(&explanation.verdict),
        "steps": list(&explanation.steps, |next| step(next, puzzle)),
        "candidates": position.map(candidates),
        "complete": explanation.gave_up.is_none(),
    })
}

/// What is wrong with `puzzle`.
pub fn diagnosis(puzzle: &Puzzle, diagnosis: &Diagnosis) -> Value {
    json!({
        "verdict": verdict(&diagnosis.verdict),
        "text": diagnosis.describe(puzzle, puzzle.givens().symbols()).join(" "),
        "clashes": list(&diagnosis.clashes, clash),
        "conflict": cells(&diagnosis.conflict),
        "conflict_rules": rules(puzzle, &diagnosis.conflict_rules),
        "broken_rules": rules(puzzle, &diagnosis.broken_rules),
        "repairs": list(&diagnosis.repairs, repair),
        "ambiguity": diagnosis.ambiguity.as_ref().map(ambiguity),
        "wrong_entries": cells(&diagnosis.wrong_entries),
        "wrong_pencil_marks": cells(&diagnosis.wrong_pencil_marks),
        "complete": diagnosis.gave_up.is_none(),
        "unread_rules": puzzle.has_unread_rules(),
    })
}

/// What `puzzle` could do without. The keys differ from a puzzle's, as a caller may merge the two.
pub fn spare(puzzle: &Puzzle, spare: &Spare) -> Value {
    json!({
        "verdict": verdict(&spare.verdict),
        "spare_givens": cells(&spare.givens),
        "spare_rules": rules(puzzle, &spare.rules),
        "complete": spare.gave_up.is_none(),
        "unread_rules": puzzle.has_unread_rules(),
    })
}

pub fn canonical(form: &Puzzle, transform: &Transform) -> Value {
    json!({
        "form": form.to_string(),
        "transposed": transform.is_transposed(),
        "rows": transform.rows(),
        "columns": transform.columns(),
        "digits": transform.digits(),
    })
}

pub fn grade(grade: &Grade) -> Value {
    json!({"grade": grade.standing.name(), "share": grade.share, "cells": cells(&grade.cells)})
}

/// For each cell, the digits that reasoning starts from.
pub fn candidates(puzzle: &Puzzle) -> Value {
    digit_sets(&logic::candidates(puzzle))
}

/// A list of digits for each cell.
pub fn digit_sets(sets: &[DigitSet]) -> Value {
    list(sets, |digits| digits.iter().collect())
}

fn rules(puzzle: &Puzzle, places: &[usize]) -> Value {
    // Without variants there are no places, and the code that spells a rule is left out.
    let text = |&place: &usize| puzzle.rules().get(place).map(ToString::to_string).into();
    list(places, text)
}

fn cell(cell: Cell) -> Value {
    json!({"row": cell.row(), "column": cell.column()})
}

fn step(step: &Step, puzzle: &Puzzle) -> Value {
    let symbols = puzzle.givens().symbols();
    json!({
        "technique": step.technique.name(),
        "title": step.technique.to_string(),
        "rating": step.rating().map(number),
        "rank": step.rank(),
        "text": step.describe(symbols),
        "eureka": step.eureka(symbols),
        "focus": step.focus().as_ref().map(unit),
        "cells": cells(&step.cells),
        "digits": Value::from_iter(step.digits.iter()),
        "units": list(&step.units, unit),
        "area": area(&step.units, puzzle),
        "groups": list(&step.groups, |group| list(group, candidate)),
        "chains": list(&step.chains, |chain| list(chain, |link| inference(link, chain, puzzle))),
        "conclusion": step.conclusion(symbols),
        "placements": list(&step.placements, candidate),
        "eliminations": list(&step.eliminations, candidate),
        "needs_candidates": step.needs_candidates,
    })
}

/// The cells of `units` in reading order, each once.
fn area(units: &[Unit], puzzle: &Puzzle) -> Value {
    let side = puzzle.shape().side();
    let mut is_inside = vec![false; side * side];
    for place in units.iter().flat_map(|&unit| puzzle.cells_of(unit)) {
        is_inside[place] = true;
    }
    let places = (0..side * side).filter(|&place| is_inside[place]);
    places.map(|place| json!({"row": place / side + 1, "column": place % side + 1})).collect()
}

fn inference(link: &Inference, chain: &[Inference], puzzle: &Puzzle) -> Value {
    json!({
        "cell": cell(link.candidate.cell),
        "cells": cells(link.cells()),
        "digit": link.candidate.digit,
        "holds": link.holds,
        "causes": link.causes,
        "text": link.describe(chain, puzzle.givens().symbols()),
        "pattern": link.pattern.as_ref().map(|pattern| step(pattern, puzzle)),
    })
}

fn clash(clash: &Clash) -> Value {
    json!({"cells": cells(&clash.cells), "digit": clash.digit, "unit": unit(&clash.unit)})
}

fn repair(repair: &Repair) -> Value {
    let (kind, digit, to) = match *repair {
        Repair::Change { digit, .. } => ("change", Some(digit), None),
        Repair::Shift { to, .. } => ("shift", None, Some(cell(to))),
        _ => ("remove", None, None),
    };
    json!({"kind": kind, "cell": cell(repair.cell()), "digit": digit, "to": to})
}

fn ambiguity(ambiguity: &Ambiguity) -> Value {
    json!({
        "count": ambiguity.count,
        "limited": ambiguity.limited,
        "cells": cells(&ambiguity.cells),
        "givens": list(&ambiguity.givens, |&(cell, digit)| candidate(&Candidate { cell, digit })),
    })
}

fn candidate(candidate: &Candidate) -> Value {
    json!({"cell": cell(candidate.cell), "digit": candidate.digit})
}

pub fn unit(unit: &Unit) -> Value {
    let (kind, number) = match *unit {
        Unit::Row(number) => ("row", number),
        Unit::Column(number) => ("column", number),
        Unit::Box(number) => ("box", number),
        Unit::Region(number) => ("region", number),
        Unit::Diagonal(number) => ("diagonal", number),
        Unit::Window(number) => ("window", number),
        Unit::Group(number) => ("group", number),
        Unit::Extra(number) => ("extra", number),
        _ => return Value::Null,
    };
    json!({"kind": kind, "number": number})
}

fn cells(cells: &[Cell]) -> Value {
    list(cells, |&place| cell(place))
}

/// A score as a number such as 7.2.
pub fn number(score: Score) -> f64 {
    f64::from(score.tenths()) / 10.0
}

fn list<T>(items: &[T], value: impl Fn(&T) -> Value) -> Value {
    items.iter().map(value).collect()
}
