//! Questions whose answers make a table: a row for each puzzle, or for each step.

use ninefold::collection::{Fingerprint, Transform, canonical};
use ninefold::logic::{Candidate, Rated, Step, Technique};
use ninefold::{GaveUp, Puzzle, Solver, Verdict};
use ninefold_bindings::{Invalid, Options, Unanswered, number, one_line};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::board::Board;
use crate::seen::Key;

pub enum Field {
    Missing,
    Word(&'static str),
    Text(String),
    Number(f64),
    Count(usize),
    Flag(bool),
    Puzzle(Puzzle),
    Key(Fingerprint),
}

impl Field {
    /// A puzzle becomes a string if it came from one.
    pub fn into_python(self, py: Python<'_>, is_text: bool) -> PyResult<Py<PyAny>> {
        match self {
            Self::Missing => Ok(py.None()),
            Self::Word(word) => pyo3::types::PyString::intern(py, word).into_py_any(py),
            Self::Text(text) => text.into_py_any(py),
            Self::Number(number) => number.into_py_any(py),
            Self::Count(count) => count.into_py_any(py),
            Self::Flag(flag) => flag.into_py_any(py),
            Self::Puzzle(puzzle) if is_text => one_line(&puzzle).into_py_any(py),
            Self::Puzzle(puzzle) => Board(puzzle).into_py_any(py),
            Self::Key(fingerprint) => Key(fingerprint).into_py_any(py),
        }
    }
}

/// One puzzle of a batch, with what only it has.
pub struct Case<'a> {
    pub puzzle: &'a Puzzle,
    /// Its row in the whole batch.
    pub place: u64,
    pub answer: &'a str,
}

pub type Rows = Result<Vec<Vec<Field>>, Unanswered>;
type Question = fn(Case<'_>, &Options, &mut Solver) -> Rows;

/// `_tables.py` names the columns.
pub const QUESTIONS: &[(&str, Question)] = &[
    ("solve", |case, _, solver| {
        one(solver.solve(case.puzzle)?.map_or(Field::Missing, |it| Field::Puzzle(it.into())))
    }),
    ("check", |case, _, solver| one(Field::Word(verdict(solver.count(case.puzzle, 2)?)))),
    ("line", |case, _, _| one(Field::Text(one_line(case.puzzle)))),
    ("canonical", |case, _, _| {
        one(Field::Text(canonical(case.puzzle).map_err(Invalid::from)?.0.to_string()))
    }),
    ("key", |case, _, _| one(Field::Key(Fingerprint::of(case.puzzle).map_err(Invalid::from)?))),
    ("shuffle", |case, options, _| {
        let transform = Transform::random(case.puzzle.shape(), options.seed, case.place);
        one(Field::Puzzle(transform.apply(case.puzzle).map_err(Invalid::from)?))
    }),
    ("minimize", |case, options, solver| {
        one(Field::Puzzle(options.minimized(case.puzzle, solver)?))
    }),
    ("grade", |case, _, solver| {
        let grade = solver.grade(case.puzzle, case.answer)?;
        Ok(vec![vec![Field::Word(grade.standing.name()), Field::Number(grade.share)]])
    }),
    ("rate", rate),
    ("explain", explain),
];

fn one(field: Field) -> Rows {
    Ok(vec![vec![field]])
}

fn verdict(count: u64) -> &'static str {
    ninefold_bindings::VERDICTS[count as usize]
}

fn rate(case: Case<'_>, options: &Options, solver: &mut Solver) -> Rows {
    Ok(vec![match solver.rate_up_to(case.puzzle, options.ceiling()?) {
        Ok(Rated::Unique(it)) => vec![
            Field::Word(verdict(1)),
            Field::Number(number(it.hardest)),
            Field::Number(number(it.until_first_placement)),
            Field::Number(number(it.first_step)),
            Field::Word(it.level().name()),
            it.technique.map(Technique::name).map_or(Field::Missing, Field::Word),
            Field::Flag(it.is_lower_bound),
        ],
        Ok(other) => vec![Field::Word(verdict(if other == Rated::Multiple { 2 } else { 0 }))],
        Err(GaveUp::Unsupported(why)) => return Err(Invalid(why.by("rate")).into()),
        Err(reason) => return Err(reason.into()),
    }])
}

fn explain(case: Case<'_>, options: &Options, solver: &mut Solver) -> Rows {
    let explanation = solver.explain_with(case.puzzle, options.approach()?)?;
    if let Some(reason) = explanation.gave_up {
        return Err(reason.into());
    } else if explanation.verdict == Verdict::Unsolvable {
        return Err(Invalid("the puzzle has no solution, and so no steps".into()).into());
    }
    let symbols = case.puzzle.givens().symbols();
    let listed = |all: &[Candidate], sign: &str| {
        let each = all.iter().map(|it| format!("{}{sign}{}", it.cell, symbols.label(it.digit)));
        Field::Text(Vec::from_iter(each).join(" "))
    };
    let row = |(step, place): (&Step, usize)| {
        vec![
            Field::Count(place),
            Field::Word(step.technique.name()),
            step.rating().map(number).map_or(Field::Missing, Field::Number),
            listed(&step.placements, "="),
            listed(&step.eliminations, "<>"),
            Field::Text(step.describe(symbols)),
        ]
    };
    Ok(explanation.steps.iter().zip(1..).map(row).collect())
}
