//! Thermos, arrows and dots that fit a solution. No two lines share a cell or cross.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::Variant;
use super::geometry::{Move, SLANTED, STRAIGHT, moved, neighbours, rule};
use crate::grid::rules::Kind;
use crate::{Grid, Rule};

/// The share of the cells that lines cover, in per cent.
const COVER: usize = 45;
const SHORTEST: usize = 3;
const LONGEST: usize = 6;

pub(super) fn fitting(solution: &Grid, variants: &[Variant], random: &mut ChaCha8Rng) -> Vec<Rule> {
    let (shape, count) = (solution.shape(), solution.digits().len());
    let kinds = variants.iter().map(|variant| variant.kinds()[0]);
    let kinds = Vec::from_iter(kinds.filter(|kind| matches!(kind, Kind::Thermo | Kind::Arrow)));
    // Beside cages or dots, fewer lines are needed and there is less room for them.
    let shares = variants.iter().filter(|variant| variant.is_drawn()).count().max(1);
    let mut sheet = Sheet { solution, is_taken: vec![false; count], slants: Vec::new() };
    let mut rules = Vec::new();
    for kind in kinds {
        let mut lines = Vec::new();
        (0..count).for_each(|start| sheet.extend(kind, &mut vec![start], None, &mut lines));
        // Long lines come first, but not always.
        let mut lines = Vec::from_iter(
            lines
                .into_iter()
                .map(|line| (4 * line.len() as u32 + random.random_range(0..12), line)),
        );
        lines.sort_by_key(|line| std::cmp::Reverse(line.0));
        let mut covered = 0;
        for (_, line) in lines {
            if covered * shares * 100 < count * COVER && sheet.take(&line) {
                covered += line.len();
                rules.push(rule(kind, &[], &line, shape));
            }
        }
    }
    if variants.contains(&Variant::Kropki) {
        rules.extend(dots(solution, random));
    }
    rules
}

struct Sheet<'a> {
    solution: &'a Grid,
    is_taken: Vec<bool>,
    /// For each slanted step, the first cell of the 2×2 block that it crosses.
    slants: Vec<usize>,
}

impl Sheet<'_> {
    /// Adds to `lines` every thermo or arrow that starts with `line`, whose last step was `last`.
    fn extend(
        &self,
        kind: Kind,
        line: &mut Vec<usize>,
        last: Option<Move>,
        lines: &mut Vec<Vec<usize>>,
    ) {
        let side = self.solution.shape().side();
        let digit = |cell: &usize| u32::from(self.solution.digits()[*cell]);
        let (circle, shaft) = (digit(&line[0]), line[1..].iter().map(digit).sum::<u32>());
        let (is_whole, may_grow) = match (kind, &line[..]) {
            (Kind::Thermo, [.., before, tip]) => [digit(before) < digit(tip); 2].into(),
            (Kind::Thermo, _) => (true, true),
            _ => (shaft == circle, shaft < circle),
        };
        if is_whole && line.len() >= SHORTEST {
            lines.push(line.clone());
        }
        if !may_grow || line.len() == LONGEST {
            return;
        }
        let (tip, earlier) = (line[line.len() - 1], line.len() - 1);
        for step in STRAIGHT.into_iter().chain(SLANTED) {
            let Some(next) = moved(side, tip, step) else { continue };
            // It goes on ahead, or turns a square corner, and does not come back to itself.
            let is_smooth = last.is_none_or(|last| match last[0] * step[0] + last[1] * step[1] {
                0 => STRAIGHT.contains(&step),
                agreement => agreement > 0,
            });
            if is_smooth
                && !neighbours(side, next).chain([next]).any(|it| line[..earlier].contains(&it))
            {
                line.push(next);
                self.extend(kind, line, Some(step), lines);
                line.pop();
            }
        }
    }

    /// Draws `line` if there is room for it.
    fn take(&mut self, line: &[usize]) -> bool {
        let side = self.solution.shape().side();
        let slants = line.windows(2).filter_map(|pair| {
            let (rows, columns) =
                ([0, 1].map(|at| pair[at] / side), [0, 1].map(|at| pair[at] % side));
            let corner = rows[0].min(rows[1]) * side + columns[0].min(columns[1]);
            (rows[0] != rows[1] && columns[0] != columns[1]).then_some(corner)
        });
        let has_room = line.iter().all(|&cell| !self.is_taken[cell])
            && slants.clone().all(|slant| !self.slants.contains(&slant));
        if has_room {
            self.slants.extend(slants);
            line.iter().for_each(|&cell| self.is_taken[cell] = true);
        }
        has_room
    }
}

/// Every dot that the solution has. Between 1 and 2 it may be of either colour.
fn dots(solution: &Grid, random: &mut ChaCha8Rng) -> Vec<Rule> {
    let (shape, digits) = (solution.shape(), solution.digits());
    let pairs = (0..digits.len()).flat_map(|a| neighbours(shape.side(), a).map(move |b| [a, b]));
    let dot = |[a, b]: [usize; 2]| {
        let (low, high) = (digits[a].min(digits[b]), digits[a].max(digits[b]));
        let kind = match (high == low + 1, high == 2 * low) {
            (true, is_double) if !is_double || random.random() => Kind::WhiteDot,
            (_, true) => Kind::BlackDot,
            _ => return None,
        };
        Some(rule(kind, &[], &[a, b], shape))
    };
    pairs.filter(|[a, b]| a < b).filter_map(dot).collect()
}
