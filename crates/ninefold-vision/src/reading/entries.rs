//! Tells a player's digits from the givens: they are handwritten, of another colour, unshaded,
//! paler or thinner.

use crate::cells::Sighting;

/// Inks whose hues are nearer than this count as one. Red, green and blue go up to 255.
const SAME_HUE: f32 = 20.0;

/// Tells which of some digits are still taken for givens.
type Sign<'a> = &'a dyn Fn(&[&Sighting]) -> Vec<bool>;

/// For each cell, whether it looks like an entry. None does if that would leave too few givens.
pub fn by_their_look(sightings: &[Sighting], digits: &[u8]) -> Vec<bool> {
    let fewest = sightings.len() / 5;
    let mut givens = Vec::from_iter((0..digits.len()).filter(|&cell| digits[cell] != 0));
    let blanks = sightings.iter().zip(digits).filter(|it| *it.1 == 0);
    let blanks = Vec::from_iter(blanks.map(|it| it.0.ground));
    let signs: [Sign<'_>; 5] = [
        &|all| in_plainest_colour(all, fewest),
        &|all| in_print(all),
        &|all| on_a_shade(all, &blanks, fewest),
        &|all| in_full_ink(all),
        &|all| above_a_gap(all, |it| it.weight, 0.87),
    ];
    for sign in signs {
        let is_kept = sign(&Vec::from_iter(givens.iter().map(|&cell| &sightings[cell])));
        let kept = Vec::from_iter(givens.iter().zip(is_kept).filter(|it| it.1).map(|it| *it.0));
        if kept.len() >= fewest {
            givens = kept;
        }
    }
    (0..digits.len()).map(|cell| digits[cell] != 0 && !givens.contains(&cell)).collect()
}

/// Groups the inks, and picks the greyest group that has enough digits for a puzzle.
fn in_plainest_colour(all: &[&Sighting], fewest: usize) -> Vec<bool> {
    let hue = |it: &&Sighting| {
        let [red, green, blue] = it.colour;
        [red - green, blue - (red + green) / 2.0]
    };
    let hues = Vec::from_iter(all.iter().map(hue));
    let distance =
        |[a, b]: [f32; 2], [c, d]: [f32; 2]| ((a - c) * (a - c) + (b - d) * (b - d)).sqrt();
    // The light changes across a photo, so a group is a chain of near inks.
    let mut groups = Vec::from_iter(0..all.len());
    for one in 0..all.len() {
        for other in (0..one).filter(|&other| distance(hues[one], hues[other]) < SAME_HUE) {
            let (old, new) = (groups[one], groups[other]);
            groups.iter_mut().filter(|group| **group == old).for_each(|group| *group = new);
        }
    }
    let size = |group: usize| groups.iter().filter(|&&it| it == group).count();
    let colourfulness = |&at: &usize| distance(hues[at], [0.0; 2]);
    let plainest = (0..all.len())
        .filter(|&at| size(groups[at]) >= fewest)
        .min_by(|one, other| colourfulness(one).total_cmp(&colourfulness(other)));
    let Some(plainest) = plainest else { return vec![true; all.len()] };
    // Where the group's inks are vivid or differ much, a stray one belongs to it too.
    let members = Vec::from_iter((0..all.len()).filter(|&at| groups[at] == groups[plainest]));
    let mean = |of: &dyn Fn(usize) -> f32| {
        members.iter().map(|&at| of(at)).sum::<f32>() / members.len() as f32
    };
    let centre = [mean(&|at| hues[at][0]), mean(&|at| hues[at][1])];
    let reach =
        (3.0 * mean(&|at| distance(hues[at], centre))).max(0.75 * distance(centre, [0.0; 2]));
    (0..all.len()).map(|at| members.contains(&at) || distance(hues[at], centre) < reach).collect()
}

/// A digit or two that look handwritten are more likely smudged.
fn in_print(all: &[&Sighting]) -> Vec<bool> {
    let has_hand = all.iter().filter(|it| it.is_by_hand).count() > 2;
    all.iter().map(|it| !(has_hand && it.is_by_hand)).collect()
}

/// Some apps shade the cells of givens. An entry is then on the same grey as some blank cell.
fn on_a_shade(all: &[&Sighting], blanks: &[f32], fewest: usize) -> Vec<bool> {
    let is_shaded = |it: &Sighting| blanks.iter().all(|blank| (blank - it.ground).abs() > 4.0);
    let alike =
        |it: &Sighting| all.iter().filter(|other| (other.ground - it.ground).abs() < 2.0).count();
    let has_shade = all.iter().any(|it| is_shaded(it) && alike(it) >= fewest);
    all.iter().map(|it| !has_shade || is_shaded(it)).collect()
}

/// A highlight makes a given stand out less, and a shadow changes its depth. Pale ink does both.
fn in_full_ink(all: &[&Sighting]) -> Vec<bool> {
    let is_strong = above_a_gap(all, |it| it.strength, 0.85);
    let is_deep = above_a_gap(all, |it| it.depth, 0.85);
    is_strong.iter().zip(is_deep).map(|(&is_strong, is_deep)| is_strong || is_deep).collect()
}

/// Those above a gap in `measure`, if the gap is much wider than the scatter on both sides of it.
/// The highest below the gap is at most `ratio` of the mean above.
fn above_a_gap(all: &[&Sighting], measure: fn(&Sighting) -> f32, ratio: f32) -> Vec<bool> {
    let values = Vec::from_iter(all.iter().map(|it| measure(it)));
    let mean_and_scatter = |values: &[f32]| {
        let mean = values.iter().sum::<f32>() / values.len() as f32;
        let squares: f32 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
        (mean, (squares / values.len() as f32).sqrt())
    };
    let splits = |&&cut: &&f32| {
        let (upper, lower): (Vec<f32>, Vec<f32>) = values.iter().partition(|&&value| value > cut);
        let ((high, above), (_, below)) = (mean_and_scatter(&upper), mean_and_scatter(&lower));
        let gap = upper.iter().copied().fold(f32::MAX, f32::min) - cut;
        // One alone has to stand out further. So do all in a 4×4, whose few digits show no scatter.
        let ratio = if lower.len() == 1 || upper.len() < 6 { ratio * ratio } else { ratio };
        let room = if lower.len() == 1 { 6.0 } else { 1.5 };
        cut <= ratio * high && gap > room * (above + below)
    };
    let cut = values.iter().filter(splits).copied().fold(f32::MIN, f32::max);
    values.iter().map(|&value| value > cut).collect()
}
