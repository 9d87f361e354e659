//! The one door for questions about a puzzle that have one answer.

use ninefold::collection::{Transform, canonical};
use ninefold::data::PuzzleData;
use ninefold::draw::HAS_VARIANTS;
use ninefold::format::{Format, Writer};
use ninefold::generate::Minimized;
use ninefold::logic::{Approach, Marks, Score, Style};
use ninefold::{GaveUp, Puzzle, Solver};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{COUNT_LIMIT, Invalid, VERDICTS, by_name, figures, left_out, one_line, results};

type Question = fn(&Puzzle, &Options, &mut Solver) -> Result<Value, Unanswered>;

const QUESTIONS: &[(&str, Question)] = &[
    ("parse", |puzzle, _, _| Ok(json!(PuzzleData::digits(puzzle)))),
    ("write", |puzzle, options, _| Ok(write(puzzle, options.to.as_deref().unwrap_or("line"))?)),
    ("check", |puzzle, _, solver| Ok(VERDICTS[solver.count(puzzle, 2)? as usize].into())),
    ("count", |puzzle, options, solver| {
        Ok(solver.count(puzzle, options.limit.unwrap_or(COUNT_LIMIT))?.into())
    }),
    ("diagnose", |puzzle, _, solver| Ok(results::diagnosis(puzzle, &solver.diagnose(puzzle)?))),
    ("hint", |puzzle, options, solver| {
        Ok(results::hint(puzzle, &solver.hint_with(puzzle, options.approach()?)?))
    }),
    ("explain", |puzzle, options, solver| {
        Ok(results::explanation(puzzle, &solver.explain_with(puzzle, options.approach()?)?))
    }),
    ("rate", |puzzle, options, solver| {
        Ok(results::rating(&solver.rate_up_to(puzzle, options.ceiling()?)?))
    }),
    ("starting-candidates", |puzzle, _, _| Ok(results::candidates(puzzle))),
];

/// Those that the npm package's small engine leaves out.
const FURTHER_QUESTIONS: &[(&str, Question)] = &[
    ("candidates", |puzzle, _, solver| Ok(results::digit_sets(&solver.candidates(puzzle)?))),
    ("spare", |puzzle, _, solver| Ok(results::spare(puzzle, &solver.spare(puzzle)?))),
    #[cfg(feature = "publish")]
    ("picture", |puzzle, options, solver| {
        Ok(crate::cutout(puzzle, options.solution, solver)?.to_svg().into())
    }),
    ("figures", |puzzle, _, _| Ok(figures::answer(puzzle))),
    ("canonical", |puzzle, _, _| {
        let (form, transform) = canonical(puzzle).map_err(Invalid::from)?;
        Ok(results::canonical(&form, &transform))
    }),
    ("shuffle", |puzzle, options, _| {
        let transform = Transform::random(puzzle.shape(), options.seed, options.number);
        Ok(one_line(&transform.apply(puzzle).map_err(Invalid::from)?).into())
    }),
    (
        "minimize",
        |puzzle, options, solver| Ok(one_line(&options.minimized(puzzle, solver)?).into()),
    ),
    ("grade", |puzzle, options, solver| {
        Ok(results::grade(&solver.grade(puzzle, &options.answer)?))
    }),
];

/// The options of all questions. Each question reads its own.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// Where `count` stops.
    limit: Option<u64>,
    /// Where `rate` stops.
    up_to: Option<f64>,
    /// The format of `write`.
    to: Option<String>,
    /// What the player's pencil marks mean to `hint` and `explain`.
    marks: Option<String>,
    /// Which techniques `hint` and `explain` use.
    style: Option<String>,
    /// For `shuffle` and `minimize`.
    #[serde(default)]
    pub seed: u64,
    /// Which of the seed's moves `shuffle` makes.
    #[serde(default)]
    number: u64,
    /// For `minimize`.
    #[serde(default)]
    keep_symmetry: bool,
    /// What `grade` grades.
    #[serde(default)]
    answer: String,
    /// Whether `picture` shows the solution.
    #[cfg(feature = "publish")]
    #[serde(default)]
    solution: bool,
}

impl Options {
    /// These options with another meaning of pencil marks.
    ///
    /// # Errors
    /// If there is no meaning of that name.
    pub fn with_marks(&self, marks: Option<&str>) -> Result<Self, Invalid> {
        let options = Self { marks: marks.map(String::from), ..self.clone() };
        options.approach().and(Ok(options))
    }

    /// These options with another style.
    ///
    /// # Errors
    /// If there is no style of that name.
    pub fn with_style(&self, style: Option<&str>) -> Result<Self, Invalid> {
        let options = Self { style: style.map(String::from), ..self.clone() };
        options.approach().and(Ok(options))
    }

    /// # Errors
    /// If the puzzle does not have exactly one solution, or the solver gives up.
    pub fn minimized(&self, puzzle: &Puzzle, solver: &mut Solver) -> Result<Puzzle, Unanswered> {
        let solutions = match solver.minimize(puzzle, self.keep_symmetry, self.seed)? {
            Minimized::Unique(fewer) => return Ok(fewer),
            Minimized::Unsolvable => "none",
            _ => "several",
        };
        Err(Invalid(format!(
            "a puzzle needs one solution to be minimized, and this has {solutions}"
        ))
        .into())
    }

    /// # Errors
    /// If it is no rating.
    pub fn ceiling(&self) -> Result<Score, Invalid> {
        match self.up_to.unwrap_or(f64::MAX) {
            rating @ 0.0.. => Ok(Score::from_tenths((rating * 10.0).round() as u8)),
            other => Err(Invalid(format!("expected a rating such as 7.2, not {other}"))),
        }
    }

    /// # Errors
    /// If a name is unknown.
    pub fn approach(&self) -> Result<Approach, Invalid> {
        let mut approach = Approach::new();
        if let Some(name) = &self.marks {
            approach = approach.marks(by_name("meaning of marks", name, Marks::ALL, Marks::name)?);
        }
        if let Some(name) = &self.style {
            if !HAS_VARIANTS && name.eq_ignore_ascii_case("player") {
                return Err(left_out("the players' techniques"));
            }
            approach = approach.style(by_name("style", name, Style::ALL, Style::name)?);
        }
        Ok(approach)
    }
}

/// Why a question has no answer.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Unanswered {
    /// The question or an option makes no sense, or the question knows only classic rules.
    #[error(transparent)]
    Invalid(#[from] Invalid),
    /// The solver's time ran out, or it was cancelled.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
}

/// The answer to the question called `name`. The time limit and the cancel token are the `solver`'s.
///
/// # Errors
/// If there is no such question, an option makes no sense, the question refuses a variant, or the
/// solver gives up. An answer that is worth having in part says `"complete": false` instead.
pub fn ask(
    name: &str,
    puzzle: &Puzzle,
    options: &Options,
    solver: &mut Solver,
) -> Result<Value, Unanswered> {
    let named = |all: &[(&str, Question)]| {
        all.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1)
    };
    let question = match named(QUESTIONS) {
        Some(question) => question,
        None if !HAS_VARIANTS => return Err(left_out("that call").into()),
        None => named(FURTHER_QUESTIONS)
            .ok_or_else(|| Invalid(format!("there is no question {name:?}")))?,
    };
    question(puzzle, options, solver).map_err(|unanswered| match unanswered {
        Unanswered::GaveUp(GaveUp::Unsupported(why)) => Invalid(why.by(name)).into(),
        other => other,
    })
}

/// A whole file with `puzzle`, and a phrase for each thing that the format lost.
fn write(puzzle: &Puzzle, format: &str) -> Result<Value, Invalid> {
    let writer = Writer::new(by_name("format", format, Format::ALL, Format::name)?);
    let mut file = Vec::from(writer.header());
    let losses = writer.append(puzzle, &mut file)?;
    let text = String::from_utf8_lossy(&file).trim_end().to_owned() + "\n" + writer.footer();
    let losses = Vec::from_iter(losses.iter().map(ToString::to_string));
    Ok(json!({"text": text, "losses": losses}))
}
