//! Making, joining, reading and playing games over HTTP.

use super::{Json, read};
use crate::game::{Action, ClockRequest, Game, GameId};
use crate::live::message::{Message, ids, seat_states};
use crate::record;
use crate::secret;
use crate::system_time::now;
use crate::web::Refusal;
use crate::web::limits::{Limits, Use};
use crate::web::tables::{self, RawRequest};
use crate::web::{Result, visit::Visit};
use crate::words::Language;
use actix_web::HttpResponse;
use actix_web::http::header::{CONTENT_DISPOSITION, LOCATION};
use actix_web::web::{self, Path, Payload};
use serde::Deserialize;
use serde_json::{Value, json};

const LARGEST_RECORD: usize = 256 * 1024;

fn state<'a>(visit: &Visit, game: &'a Game) -> Message<'a> {
    Message::state(game, &game.seats_of(visit.player_id().as_ref()), visit.language, now())
}

fn created(visit: &Visit, game: &Game) -> HttpResponse {
    let location = format!("{}/api/v1/games/{}", visit.root(), game.id);
    HttpResponse::Created().insert_header((LOCATION, location)).json(state(visit, game))
}

/// A game as a list shows it.
pub fn entry(game: &Game, language: Language) -> Value {
    json!({
        "id": game.id,
        "status": game.status(),
        "reason": game.play().reason().map(|reason| reason.to_string()),
        "rules": game.settings.start.rules().to_string(),
        "rated": game.pool().is_ok(),
        "clock": game.settings.clock,
        "created_at": game.created_at,
        "turns": game.play().turns().len(),
        "seats": seat_states(game, language, now()),
    })
}

/// Counts an action against the quotas of a player, or of the address of someone who is none.
pub fn spend(limits: &Limits, who: &str, action: &Action) -> Result<()> {
    match action {
        Action::Hint => limits.spend(Use::Hints, who),
        Action::Rematch { .. } => limits.spend(Use::GamesByPlayer, who),
        _ => Ok(()),
    }
}

pub async fn create(visit: Visit, Json(request): Json<RawRequest>) -> Result<HttpResponse> {
    Ok(created(&visit, &tables::create(&visit, visit.known_player()?, &request.try_into()?).await?))
}

pub async fn import(visit: Visit, body: Payload) -> Result<HttpResponse> {
    tables::count_game(&visit, &visit.who())?;
    let bytes = read(body, LARGEST_RECORD).await?;
    let read = web::block(move || record::read(&bytes, &secret::game_id(), now())).await.map_err(Refusal::malformed)?;
    let (game, events) = read?;
    Ok(created(&visit, &visit.site.games.create(game, events).await?))
}

pub async fn show(visit: Visit, id: Path<GameId>) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok().json(state(&visit, &*visit.site.games.game(&id).await?)))
}

#[derive(Deserialize)]
pub struct Invitation {
    invite: Option<String>,
}

pub async fn join(
    visit: Visit,
    id: Path<GameId>,
    Json(Invitation { invite }): Json<Invitation>,
) -> Result<HttpResponse> {
    let done = visit.site.games.join(&id, visit.known_player()?.person(), invite).await?;
    Ok(HttpResponse::Ok().json(state(&visit, &done.game)))
}

pub async fn act(visit: Visit, id: Path<GameId>, Json(action): Json<Action>) -> Result<HttpResponse> {
    let who = visit.who();
    visit.site.endpoint.limits.spend(Use::Actions, &who)?;
    spend(&visit.site.endpoint.limits, &who, &action)?;
    let done = visit.site.games.act(&id, visit.player_id(), action).await?;
    let Some(hint) = done.hint else { return Ok(HttpResponse::Ok().json(state(&visit, &done.game))) };
    let mut answer = json!(state(&visit, &done.game));
    answer["hint"] = ids(&hint).into();
    Ok(HttpResponse::Ok().json(answer))
}

pub async fn record(visit: Visit, id: Path<GameId>) -> Result<HttpResponse> {
    let game = visit.site.games.game(&id).await?;
    let file = format!("attachment; filename=\"sternhalma-{}-{}.txt\"", record::date(game.created_at), game.id);
    Ok(HttpResponse::Ok()
        .content_type("text/plain; charset=utf-8")
        .insert_header((CONTENT_DISPOSITION, file))
        .body(record::write(&game)))
}

pub async fn lobby(visit: Visit) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok().json(json!({"games": visit.site.store.lobby().await?.iter().map(|game| entry(game, visit.language)).collect::<Vec<_>>()})))
}

#[derive(Deserialize)]
pub struct Pairing {
    clock: ClockRequest,
}

pub async fn pair(visit: Visit, Json(Pairing { clock }): Json<Pairing>) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok().json(state(&visit, &*tables::pair(&visit, visit.known_player()?, clock.try_into()?).await?)))
}
