//! New 9×9 variants on one thread: the wait for one, and killers beside Simon Tatham's Solo.

use std::fs::{self, File};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use ninefold::format::{Format, Writer};
use ninefold::generate::{Recipe, Variant};
use ninefold::logic::Level;
use ninefold::{Puzzle, Shape, Solver};

use super::cases::Answer;
use super::check;
use super::peer::Peer;
use crate::options::{self, Options};
use crate::{race, report};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
/// Each with its letter in a game ID.
const SOLO_LEVELS: [(&str, char); 4] =
    [("trivial", 't'), ("basic", 'b'), ("intermediate", 'i'), ("advanced", 'a')];

pub fn run(options: &Options) -> Result<()> {
    let variants = options::select(Variant::ALL.to_vec(), &options.sets, |it| it.name())?;
    println!("## Generating variants\n\n{}.\n", report::machine());
    waits(&variants, options)?;
    options.solo.as_deref().map_or(Ok(()), |solo| beside_solo(solo, options))
}

fn waits(variants: &[Variant], options: &Options) -> Result<()> {
    let mut peer = options.iss.as_deref().map(Peer::start).transpose()?;
    let count = options.per_level.get();
    let mut rows = vec![["rule", "level", "mean, ms", "slowest, ms"].map(String::from).to_vec()];
    for (&variant, level) in variants.iter().flat_map(|it| LEVELS.map(|level| (it, level))) {
        eprintln!("timing {variant}, {level}");
        let (mut total, mut slowest) = (Duration::ZERO, Duration::ZERO);
        for seed in (0..count as u64).map(|index| options.seed.wrapping_add(index)) {
            let place = || format!("{variant}, {level}, seed {seed}");
            let (time, line) = ours(variant, level, seed, 1, options).with_context(place)?;
            ensure_unique(&line, 1, peer.as_mut(), options.cap()).with_context(place)?;
            (total, slowest) = (total + time, slowest.max(time));
        }
        let times = [milliseconds(total, count), milliseconds(slowest, 1)];
        rows.push([[variant.to_string(), level.to_string()], times].concat());
    }
    let judges = if peer.is_some() { "Ninefold's search and by ISS" } else { "Ninefold's search" };
    println!("One 9×9 from each of {count} seeds, one thread. Each is unique by {judges}.\n");
    println!("{}", report::table(&rows, 2));
    Ok(())
}

fn beside_solo(solo: &str, options: &Options) -> Result<()> {
    let (count, mut start_up) = (options.per_level.get(), Duration::MAX);
    let mut own = [Duration::MAX; LEVELS.len()];
    let mut theirs = [Duration::MAX; SOLO_LEVELS.len()];
    for round in 1..=options.runs.get() {
        eprintln!("timing killers, round {round}");
        start_up = start_up.min(outside(solo, &["--version"], options)?.0);
        for (level, best) in LEVELS.into_iter().zip(&mut own) {
            let (time, lines) = ours(Variant::Killer, level, options.seed, count, options)?;
            ensure_unique(&lines, count, None, options.cap()).context(level)?;
            *best = time.min(*best);
        }
        for ((name, letter), best) in SOLO_LEVELS.into_iter().zip(&mut theirs) {
            let game = format!("3x3kd{letter}#{}", options.seed);
            let (time, lines) = outside(solo, &["--generate", &count.to_string(), &game], options)?;
            ensure_unique(&lines, count, None, options.cap()).context(format!("Solo, {name}"))?;
            *best = time.min(*best);
        }
    }
    let theirs = theirs.map(|time| time.saturating_sub(start_up));
    let mut rows = vec![vec!["generator".to_owned(), "ms a killer".to_owned()]];
    rows[0].extend(LEVELS.map(|level| format!("÷ Ninefold's {level}")));
    let names = LEVELS.map(|level| format!("Ninefold, {level}")).into_iter();
    let names = names.chain(SOLO_LEVELS.map(|(name, _)| format!("Solo, {name}")));
    for (name, time) in names.zip(own.into_iter().chain(theirs)) {
        let ratios = own.map(|own| format!("{:.1}×", time.div_duration_f64(own)));
        rows.push([&[name, milliseconds(time, count)][..], &ratios].concat());
    }
    let (runs, start_up) = (options.runs, milliseconds(start_up, 1));
    println!(
        "{count} killers, one thread, best of {runs}, less Solo's start-up of {start_up} ms.\n"
    );
    println!("{}", report::table(&rows, 1));
    Ok(())
}

/// Makes `count` puzzles and writes a line for each, and returns the time and the lines.
fn ours(
    variant: Variant,
    level: Level,
    seed: u64,
    count: usize,
    options: &Options,
) -> Result<(Duration, String)> {
    let (start, mut lines) = (Instant::now(), String::new());
    let recipe = Recipe::new(Shape::CLASSIC).variant(variant).level(level);
    let mut solver = Solver::new().threads(1).time_limit(timeout(options));
    for puzzle in solver.generate(&recipe, seed)?.take(count) {
        lines += &written(&puzzle?, Format::Json)?;
    }
    Ok((start.elapsed(), lines))
}

/// Runs `command` with more arguments, and returns its time and its output.
fn outside(command: &str, arguments: &[&str], options: &Options) -> Result<(Duration, String)> {
    let words = shlex::split(command).filter(|words| !words.is_empty());
    let words = words.context("the command of --solo is empty or has an open quote")?;
    let output = tempfile::NamedTempFile::new()?;
    let mut process = Command::new(&words[0]);
    process.args(&words[1..]).args(arguments).stdout(File::create(&output)?);
    let (time, status) = race::time(&mut process, timeout(options))?;
    ensure!(status.success(), "{command} {}: {status}", arguments.join(" "));
    Ok((time, fs::read_to_string(output)?))
}

/// Fails unless `lines` are `count` variants with one solution each, which the `peer` finds too.
fn ensure_unique(
    lines: &str,
    count: usize,
    mut peer: Option<&mut Peer>,
    cap: Duration,
) -> Result<()> {
    let found = lines.lines().count();
    ensure!(found == count, "{found} puzzles instead of {count}");
    for line in lines.lines() {
        let puzzle: Puzzle = line.parse()?;
        ensure!(!puzzle.rules().is_empty(), "{line} has no rules");
        let answer @ Some(Answer::Unique(_)) = check(line, cap)?.answer else {
            bail!("{line} was not found unique");
        };
        if let Some(peer) = &mut peer {
            let theirs = peer.check(written(&puzzle, Format::Iss)?.trim_end(), cap)?.answer;
            ensure!(theirs == answer, "ISS answered {theirs:?} on {line}");
        }
    }
    Ok(())
}

fn written(puzzle: &Puzzle, format: Format) -> Result<String> {
    let mut line = Vec::new();
    Writer::new(format).append(puzzle, &mut line)?;
    Ok(String::from_utf8(line)?)
}

fn timeout(options: &Options) -> Duration {
    Duration::from_secs(options.timeout.get())
}

fn milliseconds(total: Duration, count: usize) -> String {
    format!("{:.2}", total.as_secs_f64() * 1e3 / count as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faulty_puzzles_are_caught() {
        let passes = |lines: &str, count| ensure_unique(lines, count, None, Duration::MAX).is_ok();
        let unique = r#"{"puzzle": "123.3...........", "rules": ["diagonal"]}"#;
        assert!(passes(unique, 1) && !passes(unique, 2));
        assert!(!passes(&unique.replace("123.3", "123.."), 1));
        assert!(!passes("...3..4114..3...", 1));
    }
}
