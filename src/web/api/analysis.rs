//! What the engine thinks: of a finished game, and of any position for two.

use super::Json;
use super::variant::VariantFields;
use crate::club::{Placement, Stage};
use crate::game::{self, BadSetup, Game, GameId, holes, setup};
use crate::review::{Verdict, in_moves, moments};
use crate::rules::{AlreadyWon, Move, Play, Position, Seating};
use crate::think::{Job, Task};
use crate::web::Refusal;
use crate::web::limits::Use;
use crate::web::{Result, visit::Visit};
use crate::words::Language;
use actix_web::HttpResponse;
use actix_web::web::Path;
use serde_json::{Value, json};

/// A verdict with its reason, both as facts and in words.
fn explained(verdict: &Verdict, position: &Position, language: Language) -> Value {
    let mut json = json!(verdict);
    if let Some(reason) = verdict.reason(position) {
        json["reason"] = json!(reason);
        json["reason"]["text"] = json!(language.tell(&reason).with("who", language.t("reason-unnamed")));
    }
    json
}

fn respond(game: &Game, stage: Stage, language: Language) -> HttpResponse {
    let review = match stage {
        Stage::Running(progress) => return HttpResponse::Accepted().json(progress),
        Stage::Made(review) => review,
    };
    let verdicts = review.moves.iter().zip(moments(game.play()));
    let mut json = json!(review);
    json["moves"] = verdicts.map(|(verdict, moment)| explained(verdict, &moment.position, language)).collect();
    HttpResponse::Ok().json(json)
}

pub async fn review(visit: Visit, id: Path<GameId>) -> Result<HttpResponse> {
    let game = visit.club().reviewable(&id).await?;
    let stage = visit.club().review(&id).await?.ok_or(Refusal::NoReviewYet)?;
    Ok(respond(&game, stage, visit.language))
}

pub async fn start_review(visit: Visit, id: Path<GameId>) -> Result<HttpResponse> {
    let game = visit.club().reviewable(&id).await?;
    if let Some(stage) = visit.club().review(&id).await? {
        return Ok(respond(&game, stage, visit.language));
    }
    visit.spend(Use::Reviews)?;
    Ok(respond(&game, visit.club().start_review(&game, visit.who())?, visit.language))
}

#[derive(serde::Deserialize)]
pub struct Question {
    position: Placement,
    #[serde(flatten)]
    variant: VariantFields,
    /// A move to judge.
    path: Option<Vec<usize>>,
}

impl Question {
    fn play(&self) -> Result<Result<Play, AlreadyWon>> {
        let usual = setup::start(Seating::Two, self.variant.variant()?)?;
        Ok(Play::new(self.position.position(&usual)?))
    }
}

pub async fn position(visit: Visit, Json(question): Json<Question>) -> Result<HttpResponse> {
    visit.spend(Use::Actions)?;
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
    visit.spend(Use::Analyses)?;

    let task = made.as_ref().map_or(Task::Analyse, |made| Task::Weigh([made.from(), made.to()]));
    let lines = visit
        .club()
        .thinkers
        .submit(&visit.who(), Job::new(&play, task))
        .answer()
        .await
        .ok_or(Refusal::EngineFailed)?;
    if let Some(made) = made {
        let verdict = Verdict::new(position, &made, &lines).ok_or(Refusal::EngineFailed)?;
        return Ok(HttpResponse::Ok().json(explained(&verdict, position, visit.language)));
    }
    let lines = lines
        .iter()
        .filter_map(|line| Some(json!({"path": position.check(&line.ends).ok()?.ids(), "lead": in_moves(line.lead)})));
    Ok(HttpResponse::Ok().json(json!({"lines": lines.collect::<Vec<_>>()})))
}
