//! What the engine thinks of any position for two.

use super::Json;
use super::variant::VariantFields;
use crate::game::{self, BadSetup, Placement, holes, setup};
use crate::protocol::{ExplainedVerdict, LegalMoves};
use crate::rules::{AlreadyWon, Move, Play, Seating};
use crate::think::{Job, Task};
use crate::web::Refusal;
use crate::web::limits::Use;
use crate::web::{Result, visit::Visit};
use crate::words::Worded;
use actix_web::HttpResponse;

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
        Ok(play) => (
            play.position().turn().index(),
            play.position().moves(),
            None,
        ),
        Err(AlreadyWon(seat)) => (question.position.turn, Vec::new(), Some(seat.index())),
    };
    let legal: Vec<_> = legal.iter().map(Move::ids).collect();
    Ok(HttpResponse::Ok().json(LegalMoves {
        turn,
        legal,
        winner,
    }))
}

pub async fn analyse(visit: Visit, Json(question): Json<Question>) -> Result<HttpResponse> {
    let play = question
        .play()?
        .map_err(|won| BadSetup::already_won(Seating::Two, won))?;
    let position = play.position();
    let made = question
        .path
        .map(|path| position.check(&holes(&path)?).map_err(game::Refusal::from))
        .transpose()?;
    visit.spend(Use::Analyses)?;
    visit
        .site()
        .games
        .check_not_in_play(&[*position], visit.player_id().as_ref())
        .await?;

    let job = Job::new(&play, Task::Analyse);
    if let Some(made) = made {
        let verdict = visit
            .site()
            .weigh(job, &made, &visit.who())
            .await
            .ok_or(Refusal::EngineFailed)?;
        return Ok(HttpResponse::Ok()
            .json(ExplainedVerdict::new(verdict, position).worded(visit.language)));
    }
    let asker = visit.player_id();
    let analysis = visit
        .site()
        .analyse(job, asker.as_ref(), &visit.who())
        .await;
    Ok(HttpResponse::Ok().json(analysis.ok_or(Refusal::EngineFailed)?))
}
