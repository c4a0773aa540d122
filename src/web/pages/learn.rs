//! The Learn page, and the exercises under it.

use super::board::{Live, Still, View};
use super::{Frame, Result, Visit, get, render};
use crate::engine::solitaire::FEWEST_MOVES;
use crate::game::DAY;
use crate::learn::lessons::{COURSE, LONG_JUMPS};
use crate::learn::{self, Exercise, Goal, Name, puzzles};
use crate::rules::Seat;
use crate::store::Learner;
use crate::system_time::now;
use crate::web::exercises;
use crate::words::{Language, Sentence};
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
    fn lessons(&self) -> impl Iterator<Item = (Sentence, bool)> {
        let is_done = |number| self.learner.best(Name::Lesson(number)).is_some();
        (1..=COURSE).map(move |number| (self.frame.t("lesson-title").with("number", number), is_done(number)))
    }

    fn next_lesson(&self) -> Option<usize> {
        self.lessons().position(|(_, is_done)| !is_done).map(|index| index + 1)
    }

    fn daily_title(&self) -> Sentence {
        task(&daily().exercise, self.frame.language).0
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
    title: Sentence,
    /// Where it stands among the others.
    label: String,
    text: Sentence,
    /// What is said once it is done.
    moral: Option<Sentence>,
    board: Live,
    state: String,
}

fn view(exercise: &Exercise) -> View {
    View::new(&exercise.start, Some(Seat::FIRST))
}

/// What kind a puzzle is, and what to do.
fn task(puzzle: &Exercise, language: Language) -> (Sentence, Sentence) {
    match (puzzle.goal, puzzle.most_moves) {
        (Goal::Gain(steps), 1) => (language.t("puzzle-chain"), language.t("puzzle-chain-text").with("steps", steps)),
        (Goal::Gain(steps), _) => (language.t("puzzle-ladder"), language.t("puzzle-ladder-text").with("steps", steps)),
        (Goal::Block(steps), _) => {
            let threat = learn::threat(&puzzle.start);
            (language.t("puzzle-block"), language.t("puzzle-block-text").with("threat", threat).with("steps", steps))
        }
        (_, moves) => {
            (language.t("puzzle-finish").with("moves", moves), language.t("puzzle-finish-text").with("moves", moves))
        }
    }
}

async fn exercise(visit: Visit, name: String) -> Result<HttpResponse> {
    let (name, exercise) = exercises::find(&name)?;
    let language = visit.language;
    let (title, text) = match name {
        Name::Lesson(number) => {
            (language.t("lesson-title").with("number", number), language.t("lesson-text").with("number", number))
        }
        Name::Puzzle(_) => task(&exercise, language),
        Name::Solitaire => (language.t("solitaire"), language.t("solitaire-text").with("fewest", FEWEST_MOVES)),
    };
    let label = match name {
        Name::Lesson(LONG_JUMPS) => language.t("rules-house").to_string(),
        Name::Lesson(number) => language.t("lesson-label").with("number", number).with("lessons", COURSE).to_string(),
        Name::Puzzle(number) if number == daily().number => language.t("learn-daily").to_string(),
        Name::Puzzle(number) => language.t("puzzle-label").with("number", number).to_string(),
        Name::Solitaire => String::new(),
    };
    let moral =
        if let Name::Lesson(number) = name { Some(language.t("lesson-moral").with("number", number)) } else { None };
    let state = exercises::state(name, &exercise, &exercise.untried(), &learner(&visit).await?).to_string();
    let board = Live { view: view(&exercise), language: visit.language };
    Ok(render(&ExercisePage { frame: visit.frame("learn"), name, title, label, text, moral, board, state }))
}
