//! The Learn page, and the exercises under it.

use super::board::{Live, Still, View};
use super::{Frame, Result, Visit, get, render};
use crate::engine::solitaire::FEWEST_MOVES;
use crate::game::DAY;
use crate::learn::lessons::{self, LESSONS};
use crate::learn::{Exercise, Name, puzzles};
use crate::record;
use crate::rules::Seat;
use crate::store::Learner;
use crate::system_time::now;
use crate::web::exercises;
use actix_web::HttpResponse;
use actix_web::web::{Path, ServiceConfig};
use askama::Template;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(get("/learn", overview))
        .service(get("/lesson/{number}", |visit, number: Path<String>| exercise(visit, format!("lesson-{number}"))))
        .service(get("/puzzle", next_puzzle))
        .service(get("/puzzle/daily", |visit| exercise(visit, daily_name().to_string())))
        .service(get("/puzzle/{number}", |visit, number: Path<String>| exercise(visit, format!("puzzle-{number}"))))
        .service(get("/solitaire", |visit| exercise(visit, Name::Solitaire.to_string())))
        .service(get("/import", |visit: Visit| async move { render(&ImportPage { frame: visit.frame("learn") }) }));
}

fn daily() -> &'static puzzles::Puzzle {
    puzzles::daily(now() / DAY)
}

fn daily_name() -> Name {
    Name::Puzzle(daily().number)
}

async fn learner(visit: &Visit) -> Result<Learner> {
    Ok(visit.club().store.learner(visit.player_id().as_ref(), now()).await?)
}

#[derive(Template)]
#[template(path = "learn/import.html")]
struct ImportPage {
    frame: Frame,
}

#[derive(Template)]
#[template(path = "learn/overview.html")]
struct LearnPage {
    frame: Frame,
    learner: Learner,
}

impl LearnPage {
    /// Each lesson's title, and whether it is done.
    fn lessons(&self) -> impl Iterator<Item = (&str, bool)> {
        (1..).zip(&LESSONS).map(|(number, lesson)| (lesson.title, self.learner.best(Name::Lesson(number)).is_some()))
    }

    fn next_lesson(&self) -> Option<usize> {
        self.lessons().position(|(_, is_done)| !is_done).map(|index| index + 1)
    }

    fn puzzles_solved(&self) -> usize {
        puzzles::all().iter().filter(|puzzle| self.learner.best(Name::Puzzle(puzzle.number)).is_some()).count()
    }

    fn picture(&self, name: Name) -> Option<Still> {
        name.exercise().map(|exercise| Still::new(view(&exercise)))
    }
}

async fn overview(visit: Visit) -> Result<HttpResponse> {
    Ok(render(&LearnPage { frame: visit.frame("learn"), learner: learner(&visit).await? }))
}

async fn next_puzzle(visit: Visit) -> Result<HttpResponse> {
    let learner = learner(&visit).await?;
    let luck = visit.site.endpoint.options.seed.unwrap_or_else(|| fastrand::u64(..)) as usize;
    let puzzle = puzzles::suited(learner.rating, |puzzle| learner.has_tried(Name::Puzzle(puzzle.number)), luck);
    Ok(visit.redirect(&format!("/puzzle/{}", puzzle.number)))
}

#[derive(Template)]
#[template(path = "learn/exercise.html")]
struct ExercisePage {
    frame: Frame,
    name: Name,
    title: String,
    /// Where it stands among the others.
    label: String,
    text: String,
    moral: &'static str,
    board: Live,
    state: String,
}

fn view(exercise: &Exercise) -> View {
    View::new(&exercise.start, Some(Seat::FIRST))
}

async fn exercise(visit: Visit, name: String) -> Result<HttpResponse> {
    let (name, exercise) = exercises::find(&name)?;
    let (title, text, label, moral) = match name {
        Name::Lesson(number) if let Some(lesson) = lessons::get(number) => {
            (lesson.title.into(), lesson.text.into(), format!("Lesson {number} of {}", LESSONS.len()), lesson.moral)
        }
        Name::Puzzle(number) if let Some(puzzle) = puzzles::get(number) => {
            let label = if number == daily().number { record::date(now()) } else { format!("Puzzle {number}") };
            (puzzle.task().0, puzzle.task().1, label, "")
        }
        _ => {
            let text = format!(
                "Bring all ten pegs to the top camp in as few moves as you can. It can be done in {FEWEST_MOVES}."
            );
            ("Solitaire".into(), text, String::new(), "")
        }
    };
    let state = exercises::state(name, &exercise, &exercise.untried(), &learner(&visit).await?).to_string();
    let board = Live { view: view(&exercise), language: visit.language };
    Ok(render(&ExercisePage { frame: visit.frame("learn"), name, title, label, text, moral, board, state }))
}
