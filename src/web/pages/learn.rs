//! The Learn page, which says what to do next, and the addresses under it.

use super::board::Still;
use super::exercise;
use super::{Frame, Result, Visit, get, render};
use crate::engine::solitaire::FEWEST_MOVES;
use crate::game::GameId;
use crate::learn::lessons::{BASICS, LONG_JUMPS, NEXT_STEPS};
use crate::learn::{Name, puzzles};
use crate::protocol::Daily;
use crate::site::{Curriculum, Drill, Learner, NextStep, Practice};
use crate::words::Sentence;
use actix_web::HttpResponse;
use actix_web::web::{Path, Query, ServiceConfig};
use askama::Template;
use strum::IntoEnumIterator;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(get("/learn", overview))
        .service(get("/lesson/{number}", |visit, number: Path<String>| {
            exercise::show(visit, format!("lesson-{number}"))
        }))
        .service(get("/puzzle", next_puzzle))
        .service(get("/puzzle/daily", daily))
        .service(get("/puzzle/{number}", |visit, number: Path<String>| {
            exercise::show(visit, format!("puzzle-{number}"))
        }))
        .service(get("/practice", next_mistake))
        .service(get("/solitaire", |visit| {
            exercise::show(visit, Name::Solitaire.to_string())
        }))
        .service(get("/import", |visit: Visit| async move {
            render(&ImportPage {
                frame: visit.frame("learn"),
            })
        }));
}

#[derive(Template)]
#[template(path = "learn/import.html")]
struct ImportPage {
    frame: Frame,
}

/// Something to do, as a card shows it.
pub struct Suggestion {
    pub path: String,
    pub title: Sentence,
    pub note: Sentence,
    pub picture: Still,
}

impl Suggestion {
    /// The one thing that the visitor should do next.
    pub async fn next(visit: &Visit, curriculum: &Curriculum) -> Result<Self> {
        Ok(match &curriculum.next {
            NextStep::Drill => {
                Self::drill(
                    visit,
                    curriculum
                        .drill
                        .as_ref()
                        .expect("only a drill that exists is next"),
                )
                .await?
            }
            NextStep::Mistake(game, turn) => {
                Self::mistake(visit, game, *turn, curriculum.practice.left).await?
            }
            NextStep::Lesson(number) => Self::lesson(visit, *number),
            NextStep::DailyPuzzle => Self::daily(visit, &curriculum.today),
            NextStep::Puzzle(puzzle) => Self::puzzle(visit, puzzle),
        })
    }

    fn daily(visit: &Visit, &Daily { solved, streak, .. }: &Daily) -> Self {
        let language = visit.language;
        let puzzle = &visit.local_time().daily().exercise;
        let kind = exercise::task(puzzle, language).0;
        let note = match (solved, streak) {
            (true, _) => language.t("daily-solved").with("days", streak),
            (false, 0) => language.t("learn-daily-open").with("kind", kind),
            (false, _) => language
                .t("daily-keep-streak")
                .with("kind", kind)
                .with("days", streak),
        };
        let picture = Still::new(exercise::view(puzzle));
        Self {
            path: "/puzzle/daily".into(),
            title: language.t("learn-daily"),
            note,
            picture,
        }
    }

    fn lesson(visit: &Visit, number: usize) -> Self {
        let exercise = Name::Lesson(number)
            .exercise()
            .expect("the site suggests only lessons that exist");
        Self {
            path: format!("/lesson/{number}"),
            title: visit.language.t("lesson-title").with("number", number),
            note: if BASICS.contains(&number) {
                visit.language.t("learn-course")
            } else {
                visit.language.t("learn-next-steps")
            },
            picture: Still::new(exercise::view(&exercise)),
        }
    }

    async fn mistake(visit: &Visit, id: &GameId, turn: u32, left: u32) -> Result<Self> {
        let game = visit.site().games.game(id).await?;
        let before = *game.play().rewound(turn as usize).position();
        Ok(Self {
            path: "/practice".into(),
            title: visit.language.t("practice"),
            note: visit.language.t("practice-left").with("left", left),
            picture: Still::new(
                super::board::View::new(&before, Some(before.turn())).in_colours_of(&game.table),
            ),
        })
    }

    async fn drill(visit: &Visit, drill: &Drill) -> Result<Self> {
        let pictured = match drill.mistakes.first() {
            Some((game, turn)) => Self::mistake(visit, game, *turn, 0).await?,
            None => {
                let kind = Some(drill.puzzle_kind());
                Self::puzzle(
                    visit,
                    visit
                        .site()
                        .next_puzzle(visit.player_id().as_ref(), kind)
                        .await?,
                )
            }
        };
        Ok(Self {
            path: "/drill".into(),
            title: visit.language.t("drill-title").with("habit", drill.habit),
            note: visit.language.t("drill-trend").with("trend", drill.trend),
            ..pictured
        })
    }

    fn puzzle(visit: &Visit, puzzle: &puzzles::Puzzle) -> Self {
        let (title, note) = exercise::task(&puzzle.exercise, visit.language);
        Self {
            path: format!("/puzzle/{}", puzzle.number),
            title,
            note,
            picture: Still::new(exercise::view(&puzzle.exercise)),
        }
    }
}

#[derive(Template)]
#[template(path = "learn/overview.html")]
struct LearnPage {
    frame: Frame,
    next: Suggestion,
    learner: Learner,
    daily: Suggestion,
    practice: Practice,
    drill: Option<Drill>,
}

impl LearnPage {
    /// Each lesson's number, and whether it is done.
    fn course(&self, numbers: impl Iterator<Item = usize>) -> Vec<(usize, bool)> {
        numbers
            .map(|number| (number, self.learner.best(Name::Lesson(number)).is_some()))
            .collect()
    }

    fn basics(&self) -> Vec<(usize, bool)> {
        self.course(BASICS)
    }

    fn next_steps(&self) -> Vec<(usize, bool)> {
        self.course(NEXT_STEPS.chain([LONG_JUMPS]))
    }

    fn puzzles_solved(&self) -> usize {
        puzzles::all()
            .iter()
            .filter(|puzzle| self.learner.best(Name::Puzzle(puzzle.number)).is_some())
            .count()
    }
}

async fn overview(visit: Visit) -> Result<HttpResponse> {
    let curriculum = visit
        .site()
        .curriculum(visit.player_id().as_ref(), visit.local_time())
        .await?;
    Ok(render(&LearnPage {
        frame: visit.frame("learn"),
        next: Suggestion::next(&visit, &curriculum).await?,
        daily: Suggestion::daily(&visit, &curriculum.today),
        learner: curriculum.learner,
        practice: curriculum.practice,
        drill: curriculum.drill,
    }))
}

async fn daily(visit: Visit) -> Result<HttpResponse> {
    let name = Name::Puzzle(visit.local_time().daily().number);
    exercise::show(visit, name.to_string()).await
}

#[derive(serde::Deserialize)]
struct Wanted {
    kind: Option<puzzles::Kind>,
}

async fn next_puzzle(visit: Visit, wanted: Query<Wanted>) -> Result<HttpResponse> {
    let puzzle = visit
        .site()
        .next_puzzle(visit.player_id().as_ref(), wanted.kind)
        .await?;
    let query = wanted
        .kind
        .map_or_else(String::new, |kind| format!("?kind={kind}"));
    Ok(visit.redirect(&format!("/puzzle/{}{query}", puzzle.number)))
}

async fn next_mistake(visit: Visit) -> Result<HttpResponse> {
    let practice = visit.site().practice(visit.player_id().as_ref()).await?;
    let path = practice
        .next
        .map(|(game, turn)| format!("/game/{game}?move={turn}&practice={turn}"));
    Ok(visit.redirect(path.as_deref().unwrap_or("/learn")))
}
