//! The tables. Without a peer, its runs are an empty list.

use std::time::Duration;

use super::cases::{Case, Run};
use crate::report;

/// ISS takes longer than this on a hard puzzle.
const HARD: Duration = Duration::from_millis(100);

type Average = fn(&[f64]) -> f64;

pub fn groups(cases: &[Case], ours: &[Run], theirs: &[Run]) -> String {
    let total: Average = |times| times.iter().sum();
    let geometric: Average =
        |times| (times.iter().map(|time| time.ln()).sum::<f64>() / times.len() as f64).exp();
    let ratio = |&at: &usize| theirs[at].time.div_duration_f64(ours[at].time);
    let worst = (0..theirs.len()).min_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    let of_worst = format!("the worst: {}", worst.map_or("", |at| &cases[at].file));
    let is_hard = |at: usize| theirs.get(at).is_some_and(|run| run.time > HARD);
    let those = |belongs: &dyn Fn(usize) -> bool| -> Vec<usize> {
        (0..cases.len()).filter(|&at| belongs(at)).collect()
    };
    let heading = ["puzzles", "number", "ninefold, ms", "ISS, ms", "times as fast"];
    let mut rows = vec![heading.map(String::from).to_vec()];
    for (name, members, average) in [
        ("hand-set links, geometric mean", those(&|at| cases[at].is_link), geometric),
        ("tarek's killers, total", those(&|at| cases[at].is_by_tarek), total),
        ("all that take ISS over 100 ms, total", those(&is_hard), total),
        (&of_worst, Vec::from_iter(worst), total),
    ] {
        if !members.is_empty() {
            let labels = vec![name.into(), members.len().to_string()];
            rows.push([labels, figures(&members, average, ours, theirs)].concat());
        }
    }
    report::table(&rows, 1)
}

pub fn puzzles(cases: &[Case], ours: &[Run], theirs: &[Run]) -> String {
    let heading = ["puzzle", "ninefold, ms", "ISS, ms", "times as fast"];
    let mut rows = vec![heading.map(String::from).to_vec()];
    for (at, case) in cases.iter().enumerate() {
        let figures = figures(&[at], |times| times[0], ours, theirs);
        rows.push([vec![case.file.clone()], figures].concat());
    }
    report::table(&rows, 1)
}

/// Both times and their ratio. A capped run counts as the time it took, which makes them bounds.
fn figures(members: &[usize], average: Average, ours: &[Run], theirs: &[Run]) -> Vec<String> {
    let measure = |runs: &[Run]| {
        let times = members.iter().map(|&at| runs[at].time.as_secs_f64() * 1000.0);
        (average(&Vec::from_iter(times)), members.iter().any(|&at| runs[at].answer.is_none()))
    };
    let shown = |(time, is_capped)| format!("{}{time:.3}", if is_capped { ">" } else { "" });
    let ours = measure(ours);
    if theirs.is_empty() {
        return vec![shown(ours), "-".into(), "-".into()];
    }
    let theirs = measure(theirs);
    let ratio = match (ours.1, theirs.1) {
        (false, false) => format!("{:.2}×", theirs.0 / ours.0),
        (false, true) => format!(">{:.2}×", theirs.0 / ours.0),
        (true, false) => format!("<{:.2}×", theirs.0 / ours.0),
        (true, true) => "-".into(),
    };
    vec![shown(ours), shown(theirs), ratio]
}

#[cfg(test)]
mod tests {
    use super::super::cases::Answer;
    use super::*;

    #[test]
    fn each_group_has_its_own_average() {
        let case = |file: &str| Case { file: file.into(), is_link: true, ..Case::default() };
        let run = |time| Run { time: Duration::from_millis(time), answer: Some(Answer::Multiple) };
        let capped = Run { answer: None, ..run(800) };
        let table = groups(&[case("a"), case("b")], &[run(1), run(4)], &[run(2), capped]);
        let rows = Vec::from_iter(table.lines().skip(2).map(|row| row.replace(' ', "")));
        assert_eq!(
            rows,
            [
                "|hand-setlinks,geometricmean|2|2.000|>40.000|>20.00×|",
                "|allthattakeISSover100ms,total|1|4.000|>800.000|>200.00×|",
                "|theworst:a|1|1.000|2.000|2.00×|",
            ]
        );
    }
}
