//! Moves a guessed line onto the one in the picture. That may be dark, light, or only the edge
//! between two shades.

use crate::pixels::{Plane, Point};

/// Offsets across a line are counted in these shares of a cell.
const STEP: f32 = 1.0 / 32.0;
/// The most steps that a crossing moves.
const REACH: usize = 8;
const OFFSETS: usize = 2 * REACH + 1;
/// The ground beside a line is looked at so many steps from its middle.
const FLANK: usize = 3;
/// The most steps by which the two ends of an edge differ.
const STEEPEST: usize = 3;
/// An edge is looked at in parts. A line runs through them all, unlike the stroke of a digit.
const PARTS: usize = 5;
/// What a crossing's offset costs, and the difference of two neighbours', for each step squared.
const OFFSET_COST: f32 = 0.014;
const BEND_COST: f32 = 0.05;
/// The scores of an edge on plain paper, and of a line beyond doubt.
const PLAIN: f32 = 0.5;
const CLEAR: f32 = 3.0;

/// Moves each crossing by up to a quarter of its step `across`. Gives the line's support: from 0 if
/// the picture has nothing there to 1 if every edge is clear.
pub fn follow(plane: &Plane, crossings: &mut [Point], across: &[Point]) -> f32 {
    let edges = Vec::from_iter((1..crossings.len()).map(|end| {
        Edge::seen(
            plane,
            crossings[end - 1],
            crossings[end],
            across[end - 1].towards(across[end], 0.5),
        )
    }));
    let offsets = best_offsets(&edges);
    for ((crossing, &step), &offset) in crossings.iter_mut().zip(across).zip(&offsets) {
        *crossing = *crossing + step * ((offset as f32 - REACH as f32) * STEP);
    }
    let scores = edges.iter().zip(offsets.windows(2)).map(|(edge, at)| edge.score(at[0], at[1]));
    scores.map(|score| ((score - PLAIN) / (CLEAR - PLAIN)).clamp(0.0, 1.0)).sum::<f32>()
        / edges.len() as f32
}

/// The offset of each crossing that makes the best line, by Viterbi's method.
fn best_offsets(edges: &[Edge]) -> Vec<usize> {
    let cost = |offset: usize| OFFSET_COST * offset.abs_diff(REACH).pow(2) as f32;
    // A faint line in the expected place is to beat the bold stem of a digit beside it.
    let tempered = |score: f32| if score > 1.5 { 1.5 + 0.4 * (score - 1.5) } else { score };
    let mut best: [f32; OFFSETS] = std::array::from_fn(|offset| -cost(offset) / 2.0);
    let mut came_from = vec![[0; OFFSETS]; edges.len()];
    for (edge, came_from) in edges.iter().zip(&mut came_from) {
        let before = std::mem::replace(&mut best, [f32::MIN; OFFSETS]);
        for end in 0..OFFSETS {
            let starts = before.iter().enumerate().take(end + STEEPEST + 1);
            for (start, so_far) in starts.skip(end.saturating_sub(STEEPEST)) {
                let bend = BEND_COST * start.abs_diff(end).pow(2) as f32;
                let total = so_far + tempered(edge.score(start, end)) - bend - cost(end);
                if total > best[end] {
                    (best[end], came_from[end]) = (total, start);
                }
            }
        }
    }
    let last = (0..OFFSETS).max_by(|&one, &other| best[one].total_cmp(&best[other]));
    let mut offsets = vec![last.unwrap_or(REACH); edges.len() + 1];
    for (at, came_from) in came_from.iter().enumerate().rev() {
        offsets[at] = came_from[offsets[at + 1]];
    }
    offsets
}

/// For each part of the way between two crossings, how much each offset looks like a line.
struct Edge([[f32; OFFSETS]; PARTS]);

impl Edge {
    fn seen(plane: &Plane, start: Point, end: Point, across: Point) -> Self {
        if !plane.contains(start.towards(end, 0.5)) {
            return Self([[0.0; OFFSETS]; PARTS]);
        }
        let mut parts = [[0.0; OFFSETS]; PARTS];
        for (part, contrasts) in parts.iter_mut().enumerate() {
            let mut greys = [0.0; OFFSETS + 2 * FLANK];
            for share in [-0.04, 0.0, 0.04] {
                let mut place = start.towards(end, Self::middle(part) + share)
                    - across * ((REACH + FLANK) as f32 * STEP);
                for grey in &mut greys {
                    *grey += plane.at(place) / 3.0;
                    place = place + across * STEP;
                }
            }
            for (contrast, greys) in contrasts.iter_mut().zip(greys.windows(2 * FLANK + 1)) {
                *contrast = contrast_of(greys);
            }
        }
        // On rough ground, such as text, a line has to stand out more.
        let mut all = parts;
        let all = all.as_flattened_mut();
        let roughness = 1.0 + *all.select_nth_unstable_by(all.len() / 4, f32::total_cmp).1;
        for contrast in parts.as_flattened_mut() {
            *contrast = (1.0 + *contrast / roughness).ln();
        }
        Self(parts)
    }

    /// The parts keep clear of the crossings.
    #[inline(always)]
    fn middle(part: usize) -> f32 {
        0.16 + 0.17 * part as f32
    }

    /// The two weakest parts count most.
    #[inline(always)]
    fn score(&self, start: usize, end: usize) -> f32 {
        let (mut weakest, mut second, mut sum) = (f32::MAX, f32::MAX, 0.0);
        for (part, scores) in self.0.iter().enumerate() {
            let offset = start as f32 + (end as f32 - start as f32) * Self::middle(part);
            let score = scores[(offset + 0.5) as usize];
            if score < second {
                (weakest, second) =
                    if score < weakest { (score, weakest) } else { (weakest, score) };
            }
            sum += score;
        }
        0.375 * (weakest + second) + 0.25 * sum / PARTS as f32
    }
}

/// How far the middle of these greys stands out from both ends, or else half the rise across it.
#[inline(always)]
fn contrast_of(greys: &[f32]) -> f32 {
    let (before, after) = (greys[FLANK - 1], greys[FLANK + 1]);
    let middle = 0.6 * greys[FLANK] + 0.2 * (before + after);
    let (left, right) = (greys[0] - middle, greys[2 * FLANK] - middle);
    let ridge = if left * right > 0.0 { left.abs().min(right.abs()) } else { 0.0 };
    ridge.max(0.35 * (after - before).abs())
}
