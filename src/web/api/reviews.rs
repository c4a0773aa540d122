//! A finished game's review, and practice on the mistakes that it found.

use super::Json;
use crate::game::{self, Game, GameId, holes};
use crate::protocol::{ExplainedVerdict, PracticeResult, Report};
use crate::site::Stage;
use crate::web::Refusal;
use crate::web::limits::Use;
use crate::web::{Result, visit::Visit};
use crate::words::{Language, Worded};
use actix_web::HttpResponse;
use actix_web::web::{Path, Query};

fn respond(game: &Game, stage: Stage, language: Language) -> HttpResponse {
    match stage {
        Stage::Running(progress) => HttpResponse::Accepted().json(progress),
        Stage::Made(review) => {
            HttpResponse::Ok().json(Report::new(game.play(), review).worded(language))
        }
    }
}

pub async fn show(visit: Visit, id: Path<GameId>) -> Result<HttpResponse> {
    let game = visit.site().reviewable(&id).await?;
    let stage = visit
        .site()
        .review(&id)
        .await?
        .ok_or(Refusal::NoReviewYet)?;
    Ok(respond(&game, stage, visit.language))
}

#[derive(serde::Deserialize)]
pub struct Start {
    /// An outdated review is to be made again.
    #[serde(default)]
    again: bool,
    /// It is wanted only if its moves have been judged already.
    #[serde(default)]
    ready: bool,
}

pub async fn start(visit: Visit, id: Path<GameId>, start: Query<Start>) -> Result<HttpResponse> {
    let game = visit.site().reviewable(&id).await?;
    match visit.site().review(&id).await? {
        Some(Stage::Made(review)) if start.again && review.is_outdated() => {}
        Some(stage) => return Ok(respond(&game, stage, visit.language)),
        None if start.ready && !visit.site().is_review_ready(&game) => {
            return Err(Refusal::NoReviewYet.into());
        }
        None => {}
    }
    let stage = visit
        .site()
        .start_review(&game, visit.player_id().as_ref(), visit.who(), || {
            visit.spend(Use::Reviews)
        })
        .await?;
    Ok(respond(&game, stage, visit.language))
}

#[derive(serde::Deserialize)]
pub struct Answer {
    /// With none, the caller gives up.
    path: Option<Vec<usize>>,
}

pub async fn practise(
    visit: Visit,
    at: Path<(GameId, u32)>,
    Json(answer): Json<Answer>,
) -> Result<HttpResponse> {
    let mistake = at.into_inner();
    let player = visit.player_id().ok_or(Refusal::NoIdentity)?;
    let site = visit.site();
    visit.spend(Use::Analyses)?;
    let job = site.mistake(&player, &mistake).await?;
    let mut verdict = None;
    let position = job.position;
    if let Some(path) = answer.path {
        let made = position
            .check(&holes(&path)?)
            .map_err(game::Refusal::from)?;
        verdict = Some(
            site.weigh(job, &made, &visit.who())
                .await
                .ok_or(Refusal::EngineFailed)?,
        );
    }
    let back_in = site
        .note_practice(&player, &mistake, verdict.as_ref())
        .await?;
    let verdict =
        verdict.map(|verdict| ExplainedVerdict::new(verdict, &position).worded(visit.language));
    let left = site.practice(Some(&player)).await?.left;
    Ok(HttpResponse::Ok().json(PracticeResult {
        verdict,
        left,
        back_in,
    }))
}
