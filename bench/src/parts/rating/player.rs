//! How far the players' techniques get where a rating needs chains, and how long a hint takes.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::Result;
use ninefold::logic::{self, Approach, Score, Step, Style, Technique};
use ninefold::{Puzzle, Solver};

use super::cases::{Case, Set};
use crate::{library, report};

const RATINGS: RangeInclusive<Score> = Score::from_tenths(65)..=Score::from_tenths(75);

pub fn run(sets: &[Set]) -> Result<()> {
    let heading = ["set", "rated 6.5 to 7.5", "no forcing chain", "slowest hint (ms)"];
    let mut rows = vec![heading.map(String::from).to_vec()];
    let (mut solver, approach) = (Solver::new(), Approach::new().style(Style::Player));
    let is_in_range = |case: &&Case| RATINGS.contains(case.published.first().unwrap_or(&case.ours));
    for set in sets {
        let (mut count, mut finished, mut slowest) = (0, 0, Duration::ZERO);
        for case in set.cases.iter().filter(is_in_range) {
            let mut position = library::puzzle(&case.puzzle)?;
            let steps = solver.explain_with(&position, approach)?.steps;
            count += 1;
            finished += usize::from(!steps.iter().any(is_past_the_players));
            for step in &steps {
                let start = Instant::now();
                solver.hint_with(&position, approach)?;
                slowest = slowest.max(start.elapsed());
                position = after(step, &position)?;
            }
        }
        if count > 0 {
            rows.push(vec![
                set.name.clone(),
                count.to_string(),
                report::share(finished, count),
                format!("{:.1}", slowest.as_secs_f64() * 1000.0),
            ]);
        }
    }
    if rows.len() > 1 {
        println!("In the player's style:\n\n{}", report::table(&rows, 1));
    }
    Ok(())
}

fn is_past_the_players(step: &Step) -> bool {
    let is_forcing_chain = step.technique.is_on_the_scale() && !step.chains.is_empty();
    is_forcing_chain || step.technique == Technique::Trial
}

/// The digits and marks that `step` leaves.
fn after(step: &Step, position: &Puzzle) -> Result<Puzzle> {
    let shape = position.shape();
    let (mut digits, mut marks) =
        (position.filled().digits().to_vec(), logic::candidates(position));
    for removed in &step.eliminations {
        let marks = &mut marks[removed.cell.index(shape)];
        *marks = marks.iter().filter(|&digit| digit != removed.digit).collect();
    }
    for placed in &step.placements {
        digits[placed.cell.index(shape)] = placed.digit;
    }
    Ok(Puzzle::new(shape, &digits)?.with_pencil_marks(&marks)?)
}
