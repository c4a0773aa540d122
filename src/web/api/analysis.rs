//! What the engine thinks: of a finished game, and of any position for two.

use super::Json;
use crate::game::{self, BadSetup, GameId, holes, setup::rule_set};
use crate::live::Stage;
use crate::review::{Verdict, in_moves};
use crate::rules::{AlreadyWon, Move, Play, Seating};
use crate::think::{Job, Task};
use crate::web::Refusal;
use crate::web::limits::Use;
use crate::web::tables::Placement;
use crate::web::{Result, visit::Visit};
use actix_web::HttpResponse;
use actix_web::http::header::ContentType;
use actix_web::web::Path;
use serde_json::json;

fn respond(stage: Stage) -> HttpResponse {
    match stage {
        Stage::Running { done, total } => HttpResponse::Accepted().json(json!({"done": done, "total": total})),
        Stage::Made(json) => HttpResponse::Ok().content_type(ContentType::json()).body(json),
    }
}

async fn reviewable(visit: &Visit, id: &GameId) -> Result<std::sync::Arc<crate::game::Game>> {
    match visit.site.games.game(id).await? {
        game if !game.is_settled() => Err(crate::account::Refusal::ReviewTooEarly.into()),
        game if game.seating() != Seating::Two => Err(crate::account::Refusal::ReviewNeedsTwo.into()),
        game => Ok(game),
    }
}

pub async fn review(visit: Visit, id: Path<GameId>) -> Result<HttpResponse> {
    let Some(stage) = visit.site.reviews.stage(&id).await? else {
        reviewable(&visit, &id).await?;
        return Err(Refusal::NoReviewYet.into());
    };
    Ok(respond(stage))
}

pub async fn start_review(visit: Visit, id: Path<GameId>) -> Result<HttpResponse> {
    let Some(stage) = visit.site.reviews.stage(&id).await? else {
        let game = reviewable(&visit, &id).await?;
        visit.site.endpoint.limits.spend(Use::Reviews, &visit.who())?;
        return Ok(respond(visit.site.reviews.start(&game, visit.who())));
    };
    Ok(respond(stage))
}

#[derive(serde::Deserialize)]
pub struct Question {
    position: Placement,
    rules: Option<String>,
    /// A move to judge.
    path: Option<Vec<usize>>,
}

impl Question {
    fn play(&self) -> Result<Result<Play, AlreadyWon>> {
        Ok(Play::new(self.position.position(Seating::Two, rule_set(self.rules.as_deref())?)?))
    }
}

pub async fn position(visit: Visit, Json(question): Json<Question>) -> Result<HttpResponse> {
    visit.site.endpoint.limits.spend(Use::Actions, &visit.who())?;
    let (turn, legal, winner) = match question.play()? {
        Ok(play) => (play.position().turn().index(), play.position().moves(), None),
        Err(AlreadyWon(seat)) => (question.position.turn, Vec::new(), Some(seat.index())),
    };
    let legal: Vec<_> = legal.iter().map(Move::ids).collect();
    Ok(HttpResponse::Ok().json(json!({"turn": turn, "legal": legal, "winner": winner})))
}

pub async fn analyse(visit: Visit, Json(question): Json<Question>) -> Result<HttpResponse> {
    let play = question.play()?.map_err(|won| BadSetup::already_won(Seating::Two, won))?;
    let position = play.position();
    let made = question.path.map(|path| position.check(&holes(&path)?).map_err(game::Refusal::from)).transpose()?;
    visit.site.endpoint.limits.spend(Use::Analyses, &visit.who())?;

    let task = made.as_ref().map_or(Task::Analyse, |made| Task::Weigh([made.from(), made.to()]));
    let lines =
        visit.site.thinkers.submit(&visit.who(), Job::new(&play, task)).answer().await.ok_or(Refusal::EngineFailed)?;
    if let Some(made) = made {
        return Ok(HttpResponse::Ok().json(Verdict::new(position, &made, &lines).ok_or(Refusal::EngineFailed)?));
    }
    let lines = lines
        .iter()
        .filter_map(|line| Some(json!({"path": position.check(&line.ends).ok()?.ids(), "lead": in_moves(line.lead)})));
    Ok(HttpResponse::Ok().json(json!({"lines": lines.collect::<Vec<_>>()})))
}
