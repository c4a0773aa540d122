//! Making, reading and running a tournament.

use super::Json;
use super::variant::VariantFields;
use crate::game::{Clock, ClockRequest, ClubId, GameId, TournamentId};
use crate::pairing::{Format, Standing};
use crate::protocol::club::{PairingState, RoundState, StandingState, TournamentState};
use crate::site::{
    self, Advice, Board, Tournament, TournamentAction, TournamentEntry, TournamentTerms,
};
use crate::web::limits::Use;
use crate::web::{Result, get, visit::Visit};
use actix_web::HttpResponse;
use actix_web::web::{self, Path, ServiceConfig};
use serde::{Deserialize, Serialize};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(get("/clubs/{id}/tournaments", list).post(add))
        .service(get("/tournaments/{id}", show))
        .service(web::resource("/tournaments/{id}/rounds").post(start_round))
        .service(web::resource("/tournaments/{id}/actions").post(act))
        .service(get("/tournaments/{id}/advice/{game}", advise));
}

fn state(tournament: &Tournament) -> TournamentState {
    let id_of = |index: usize| tournament.member(index).id.clone();
    let pairing = |board: &Board| PairingState {
        members: board.pairing.players().map(id_of).collect(),
        game: board.game.clone(),
        result: board.pairing.result,
    };
    let round = |(boards, number): (&Vec<Board>, usize)| RoundState {
        number,
        pairings: boards.iter().map(pairing).collect(),
    };
    let standing = |standing: Standing| StandingState {
        member: id_of(standing.player),
        name: tournament.member(standing.player).name.clone(),
        place: standing.place,
        points: standing.points,
        tie_break: standing.tie_break,
    };
    let terms = tournament.terms;
    TournamentState {
        id: tournament.id.clone(),
        club: tournament.club.id.clone(),
        format: terms.format,
        status: tournament.phase,
        variant: terms.variant.into(),
        clock: terms.clock,
        rated: terms.is_rated,
        automatic: terms.is_automatic,
        planned_rounds: tournament.planned_rounds(),
        sitting_out: tournament.absent.clone(),
        rounds: tournament.rounds.iter().zip(1..).map(round).collect(),
        standings: tournament.standings().into_iter().map(standing).collect(),
    }
}

#[derive(Serialize)]
struct TournamentList {
    tournaments: Vec<TournamentEntry>,
}

async fn list(visit: Visit, club: Path<ClubId>) -> Result<HttpResponse> {
    visit.known_player()?;
    let tournaments = visit.site().tournaments(&visit.club(&club).await?).await?;
    Ok(HttpResponse::Ok().json(TournamentList { tournaments }))
}

#[derive(Deserialize)]
struct Settings {
    format: Option<Format>,
    rounds: Option<u32>,
    clock: Option<ClockRequest>,
    rated: Option<bool>,
    automatic: Option<bool>,
    #[serde(flatten)]
    variant: VariantFields,
}

async fn add(
    visit: Visit,
    club: Path<ClubId>,
    Json(settings): Json<Settings>,
) -> Result<HttpResponse> {
    visit.known_player()?;
    let terms = TournamentTerms {
        format: settings.format.unwrap_or_default(),
        rounds: settings.rounds,
        variant: settings.variant.variant()?,
        clock: settings.clock.map(Clock::try_from).transpose()?,
        is_rated: settings.rated.unwrap_or(false),
        is_automatic: settings.automatic.unwrap_or(false),
    };
    let id = visit
        .add_tournament(&visit.club(&club).await?, &terms)
        .await?;
    Ok(HttpResponse::Created().json(state(&visit.tournament(&id).await?)))
}

async fn show(visit: Visit, id: Path<TournamentId>) -> Result<HttpResponse> {
    visit.known_player()?;
    Ok(HttpResponse::Ok().json(state(&visit.tournament(&id).await?)))
}

#[derive(Deserialize)]
struct Round {
    number: usize,
}

async fn start_round(
    visit: Visit,
    id: Path<TournamentId>,
    Json(round): Json<Round>,
) -> Result<HttpResponse> {
    visit.known_player()?;
    let tournament = visit.tournament(&id).await?;
    let mut response = match visit.start_round(&tournament, round.number).await? {
        true => HttpResponse::Created(),
        false => HttpResponse::Ok(),
    };
    Ok(response.json(state(&visit.tournament(&id).await?)))
}

/// The answer is the tournament, or its club's list if it was ended before its first round.
async fn act(
    visit: Visit,
    id: Path<TournamentId>,
    Json(action): Json<TournamentAction>,
) -> Result<HttpResponse> {
    visit.spend(Use::Actions)?;
    let caller = &visit.known_player()?.id;
    let before = visit.tournament(&id).await?;
    visit
        .site()
        .act_on_tournament(&before, caller, &action)
        .await?;
    match visit.site().tournament(Some(caller), &id).await {
        Err(site::Error::Refused(_)) => list(visit, before.club.id.into()).await,
        after => Ok(HttpResponse::Ok().json(state(&after?))),
    }
}

#[derive(Serialize)]
struct Advised {
    advice: Option<Advice>,
}

async fn advise(visit: Visit, path: Path<(TournamentId, GameId)>) -> Result<HttpResponse> {
    visit.spend(Use::Analyses)?;
    let caller = &visit.known_player()?.id;
    let tournament = visit.tournament(&path.0).await?;
    let advice = visit.site().advice(&tournament, caller, &path.1).await?;
    Ok(HttpResponse::Ok().json(Advised { advice }))
}
