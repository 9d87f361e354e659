//! A player's position with a hint marked on it. Colour only repeats what the signs say.

use anstyle::{AnsiColor, Style};
use ninefold::draw::{Align, Frame};
use ninefold::logic::{self, Candidate, Step, Technique};
use ninefold::{Cell, DigitSet, Puzzle, Symbols};
use unicode_width::UnicodeWidthStr;

use super::board::{framed, label};
use crate::wording::LINE_WIDTH;

const FRAME: Frame<'_> =
    Frame { spaced: false, align: Align::Centre, least_width: 3, headed: true, ..Frame::UNICODE };
const MARKED: Style = AnsiColor::Yellow.on_default().bold();
const CHANGED: Style = AnsiColor::Cyan.on_default().bold();
/// The sign and colour of each group of a pattern.
const GROUPS: [(char, Style); 3] = [
    ('*', MARKED),
    ('+', AnsiColor::Magenta.on_default().bold()),
    ('~', AnsiColor::Green.on_default().bold()),
];

/// The cells whose candidates are shown.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    All,
    Step,
}

pub struct Picture<'a> {
    position: &'a Puzzle,
    /// For each cell in reading order.
    marked: Vec<bool>,
    shows_candidates: bool,
    /// The cells of the units that the step reasons about.
    area: Vec<usize>,
    placements: &'a [Candidate],
    eliminations: &'a [Candidate],
    /// The parts of the pattern, each with its name in the legend.
    groups: Vec<(&'a [Candidate], &'static str)>,
}

impl<'a> Picture<'a> {
    pub fn of_cells(puzzle: &'a Puzzle, cells: &[Cell], shows_candidates: bool) -> Self {
        let mut marked = vec![false; puzzle.shape().cell_count()];
        cells.iter().for_each(|cell| marked[cell.index(puzzle.shape())] = true);
        let position = puzzle.progress().unwrap_or(puzzle);
        Self {
            position,
            marked,
            shows_candidates,
            area: Vec::new(),
            placements: &[],
            eliminations: &[],
            groups: Vec::new(),
        }
    }

    /// Marks the whole unit to look in.
    pub fn of_nudge(position: &'a Puzzle, step: &Step) -> Self {
        let focus = step.focus().map(|unit| position.cells_of(unit)).unwrap_or_default();
        let marked = (0..position.shape().cell_count()).map(|it| focus.contains(&it)).collect();
        // Candidates would give a naked single away, and without marks the digits imply them.
        // A variant needs them so early that a row of them would be wider than the screen.
        let is_spared = step.technique == Technique::NakedSingle || !position.rules().is_empty();
        let spoils = is_spared && position.pencil_marks().is_none();
        Self { marked, ..Self::of_cells(position, &[], step.needs_candidates && !spoils) }
    }

    pub fn of_step(position: &'a Puzzle, step: &'a Step) -> Self {
        let links = step.chains.iter().flatten().map(|link| link.candidate.cell);
        let cells: Vec<_> = links.chain(step.cells.iter().copied()).collect();
        let Step { units, placements, eliminations, .. } = step;
        let picture = Self::of_cells(position, &cells, step.needs_candidates);
        let groups = step.groups.iter().map(Vec::as_slice).zip(group_names(step.technique));
        let area = units.iter().flat_map(|&unit| position.cells_of(unit)).collect();
        Self { area, placements, eliminations, groups: groups.collect(), ..picture }
    }

    /// Shows all candidates if the grid is then narrow enough, and else those that the step is about.
    pub fn draw(&self, symbols: &Symbols, colour: bool) -> String {
        let fits = |extent| {
            self.grid(extent, symbols, false).lines().all(|line| line.width() <= LINE_WIDTH)
        };
        let is_small = self.position.shape().side() <= 9;
        let extent = if is_small && fits(Extent::All) { Extent::All } else { Extent::Step };
        self.grid(extent, symbols, colour) + &self.legend()
    }

    fn grid(&self, extent: Extent, symbols: &Symbols, colour: bool) -> String {
        let (filled, candidates) = (self.position.filled(), logic::candidates(self.position));
        let cell = |(index, (&digit, set))| {
            let (text, style) = self.cell(index, digit, set, extent, symbols);
            let style = if colour { style } else { Style::new() };
            (format!("{style}{text}{style:#}"), text.width())
        };
        let cells: Vec<_> = filled.digits().iter().zip(candidates).enumerate().map(cell).collect();
        framed(FRAME, self.position, &cells)
    }

    fn cell(
        &self,
        index: usize,
        digit: u8,
        set: DigitSet,
        extent: Extent,
        symbols: &Symbols,
    ) -> (String, Style) {
        let shape = self.position.shape();
        let is_here = |found: &&Candidate| found.cell.index(shape) == index;
        let list = |digits: &mut dyn Iterator<Item = u8>| {
            let labels: Vec<_> = digits.map(|digit| label(symbols, digit)).collect();
            labels.join(if symbols.alphabet().is_some() { "" } else { "," })
        };
        let removed: DigitSet = self.eliminations.iter().filter(is_here).map(|e| e.digit).collect();
        let placed = self.placements.iter().find(is_here);
        let matters = extent == Extent::All
            || self.marked[index]
            || !removed.is_empty()
            || self.area.contains(&index);
        let text = match placed {
            Some(placed) => return (format!(">{}<", label(symbols, placed.digit)), CHANGED),
            None if digit != 0 && self.shows_candidates => format!("[{}]", label(symbols, digit)),
            None if digit != 0 || !self.shows_candidates || !matters => label(symbols, digit),
            None if removed.is_empty() => list(&mut set.iter()),
            None => {
                let kept = list(&mut set.iter().filter(|&digit| !removed.contains(digit)));
                format!("{kept}({})", list(&mut removed.iter()))
            }
        };
        match (self.marked[index], removed.is_empty()) {
            (true, _) => {
                let group = self.groups.iter().position(|it| it.0.iter().any(|it| is_here(&it)));
                let (sign, style) = GROUPS[group.unwrap_or(0)];
                (format!("{sign}{text}{sign}"), style)
            }
            (false, false) => (format!(" {text} "), CHANGED),
            (false, true) => (format!(" {text} "), Style::new()),
        }
    }

    fn legend(&self) -> String {
        let shape = self.position.shape();
        let is_placed =
            |index| self.placements.iter().any(|found| found.cell.index(shape) == index);
        let has_stars = self.marked.iter().enumerate().any(|(i, &marked)| marked && !is_placed(i));
        let signs = [
            (has_stars && self.groups.is_empty(), "* * look here"),
            (self.shows_candidates, "[ ] filled; the rest are candidates"),
            (self.shows_candidates && !self.eliminations.is_empty(), "( ) remove"),
            (!self.placements.is_empty(), "> < put in"),
        ];
        let signs = signs.iter().filter(|sign| sign.0).map(|sign| sign.1.to_owned());
        let groups = self.groups.iter().zip(GROUPS);
        let groups = groups.map(|((_, name), (sign, _))| format!("{sign} {sign} {name}"));
        let lines = [Vec::from_iter(groups), Vec::from_iter(signs)];
        let lines = lines.iter().filter(|signs| !signs.is_empty());
        lines.map(|signs| format!("    {}\n", signs.join("   "))).collect()
    }
}

fn group_names(technique: Technique) -> Vec<&'static str> {
    match technique {
        // Every cell of a remote pair has both colours.
        Technique::RemotePair => Vec::new(),
        Technique::SimpleColouring => vec!["first colour", "second colour"],
        Technique::SueDeCoq => vec!["where they meet", "added in the line", "added in the box"],
        Technique::AlsXz | Technique::AlsXyWing => vec!["set A", "set B", "set C"],
        _ => vec!["fish", "fins"],
    }
}

/// `position` with its candidates as pencil marks, less those that `step` removes.
pub fn narrowed_by(position: Puzzle, step: &Step) -> Puzzle {
    let mut marks = logic::candidates(&position);
    for removed in &step.eliminations {
        let marks = &mut marks[removed.cell.index(position.shape())];
        *marks = marks.iter().filter(|&digit| digit != removed.digit).collect();
    }
    position.with_pencil_marks(&marks).expect("the marks are this puzzle's own")
}
