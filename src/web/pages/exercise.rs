//! A lesson, a puzzle or solitaire.

use super::board::{Live, View};
use super::{Frame, Result, Visit, render};
use crate::engine::solitaire::FEWEST_MOVES;
use crate::game::{DAY, Date};
use crate::learn::lessons::{self, LONG_JUMPS};
use crate::learn::puzzles::Kind;
use crate::learn::{self, Exercise, Goal, Name};
use crate::protocol::ExerciseState;
use crate::record;
use crate::rules::Seat;
use crate::site::DRILL_LENGTH;
use crate::web::api::exercises;
use crate::words::{Language, Sentence};
use actix_web::HttpResponse;
use askama::Template;

#[derive(Template)]
#[template(path = "learn/exercise.html")]
struct ExercisePage {
    frame: Frame,
    name: Name,
    title: Sentence,
    /// Where it stands among the others.
    label: String,
    text: Sentence,
    /// What is said once it is done.
    moral: Option<Sentence>,
    board: Live,
    state: ExerciseState,
    /// The visitor's own.
    date: String,
    series: Series,
}

/// The puzzles that this one is among, by the page's address.
#[derive(Default, serde::Deserialize)]
struct Series {
    kind: Option<Kind>,
    /// Its number in a drill.
    drill: Option<u32>,
}

impl ExercisePage {
    fn next_lesson(&self, &number: &usize) -> Option<usize> {
        Some(number + 1)
            .filter(|next| lessons::course_of(number).is_some_and(|course| course.contains(next)))
    }
}

pub fn view(exercise: &Exercise) -> View {
    View::new(&exercise.start, Some(Seat::FIRST))
}

/// What kind a puzzle is, and what to do.
pub fn task(puzzle: &Exercise, language: Language) -> (Sentence, Sentence) {
    match (puzzle.goal, puzzle.most_moves) {
        (Goal::Gain(steps), 1) => (
            language.t("puzzle-chain"),
            language.t("puzzle-chain-text").with("steps", steps),
        ),
        (Goal::Gain(steps), _) => (
            language.t("puzzle-ladder"),
            language.t("puzzle-ladder-text").with("steps", steps),
        ),
        (Goal::Block(steps), _) => {
            let threat = learn::threat(&puzzle.start);
            (
                language.t("puzzle-block"),
                language
                    .t("puzzle-block-text")
                    .with("threat", threat)
                    .with("steps", steps),
            )
        }
        (_, moves) => (
            language.t("puzzle-finish").with("moves", moves),
            language.t("puzzle-finish-text").with("moves", moves),
        ),
    }
}

pub async fn show(visit: Visit, name: String) -> Result<HttpResponse> {
    let (name, exercise) = exercises::find(&name)?;
    let language = visit.language;
    let (title, text) = match name {
        Name::Lesson(number) => (
            language.t("lesson-title").with("number", number),
            language.t("lesson-text").with("number", number),
        ),
        Name::Puzzle(_) => task(&exercise, language),
        Name::Solitaire => (
            language.t("solitaire"),
            language.t("solitaire-text").with("fewest", FEWEST_MOVES),
        ),
    };
    let label = match name {
        Name::Lesson(number) => match lessons::course_of(number) {
            Some(course) => {
                let place = number + 1 - course.start();
                language
                    .t("lesson-label")
                    .with("number", place)
                    .with("lessons", course.count())
                    .to_string()
            }
            None => language.t("rules-house").to_string(),
        },
        Name::Puzzle(number) if number == visit.local_time().daily().number => {
            language.t("learn-daily").to_string()
        }
        Name::Puzzle(number) => language
            .t("puzzle-label")
            .with("number", number)
            .to_string(),
        Name::Solitaire => String::new(),
    };
    let moral = if let Name::Lesson(number) = name {
        Some(language.t("lesson-moral").with("number", number))
    } else {
        None
    };
    let standing = visit
        .site()
        .standing(visit.player_id().as_ref(), name, visit.local_time())
        .await?;
    let state = ExerciseState::new(name, &exercise, &exercise.untried(), standing);
    let board = Live {
        view: view(&exercise),
        language: visit.language,
    };
    let date = record::date(Date(visit.local_time().day() * DAY));
    Ok(render(&ExercisePage {
        date,
        series: serde_urlencoded::from_str(visit.query()).unwrap_or_default(),
        frame: visit.frame("learn"),
        name,
        title,
        label,
        text,
        moral,
        board,
        state,
    }))
}
