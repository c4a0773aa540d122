//! Making, joining, reading and playing games over HTTP.

use super::variant::VariantFields;
use super::{Json, read};
use crate::game::{
    Action, BadSetup, Clock, ClockRequest, Colour, GameBrief, GameId, GameRequest, Placement,
    SeatRequest,
};
use crate::live::{Failed, Snapshot};
use crate::protocol::{GameEntry, Hinted, Lobby, Message, ids};
use crate::web::limits::{Limits, Use};
use crate::web::{Result, visit::Visit};
use crate::words::Worded;
use crate::{chores, record};
use actix_web::HttpResponse;
use actix_web::http::header::{ContentDisposition, LOCATION};
use actix_web::web::{Path, Payload};
use serde::Deserialize;

pub const LARGEST_RECORD: usize = 256 * 1024;
pub const USUAL_RECORD: usize = 2 * 1024;

fn state(visit: &Visit, snapshot: &Snapshot) -> HttpResponse {
    HttpResponse::Ok().json(visit.state(snapshot))
}

fn created(visit: &Visit, snapshot: &Snapshot) -> HttpResponse {
    let location = format!("{}/api/v1/games/{}", visit.root(), snapshot.game.id);
    HttpResponse::Created()
        .insert_header((LOCATION, location))
        .json(visit.state(snapshot))
}

pub fn entries<'a>(
    visit: &Visit,
    games: impl IntoIterator<Item = &'a GameBrief>,
) -> Vec<GameEntry> {
    let now = visit.site().games.now();
    games
        .into_iter()
        .map(|game| GameEntry::new(game, now).worded(visit.language))
        .collect()
}

/// Counts a hint or a rematch against the quotas of a player, or of the address of someone who is
/// none.
pub fn spend(limits: &Limits, who: &str, action: &Action) -> Result<()> {
    match action {
        Action::Hint { .. } => limits.spend(Use::Hints, who),
        Action::Rematch { .. } => limits.spend(Use::GamesByPlayer, who),
        _ => Ok(()),
    }
}

#[derive(Deserialize)]
pub struct Settings {
    seats: Vec<String>,
    #[serde(flatten)]
    variant: VariantFields,
    rated: Option<bool>,
    listed: Option<bool>,
    public: Option<bool>,
    whole_teams: Option<bool>,
    clock: Option<ClockRequest>,
    position: Option<Placement>,
}

impl Settings {
    fn request(self) -> Result<GameRequest, BadSetup> {
        let usual = GameRequest::new(
            self.seats
                .iter()
                .map(|seat| seat.parse())
                .collect::<Result<_, _>>()?,
        );
        let public =
            self.public.unwrap_or(usual.public) && usual.seats.contains(&SeatRequest::Open);
        let request = GameRequest {
            variant: self.variant.variant()?,
            rated: self.rated.unwrap_or(usual.rated),
            listed: self.listed.unwrap_or(public),
            public,
            whole_teams: self.whole_teams.unwrap_or(usual.whole_teams),
            clock: self.clock.map(Clock::try_from).transpose()?,
            position: self.position,
            ..usual
        };
        request.settings()?;
        Ok(request)
    }
}

pub async fn create(visit: Visit, Json(settings): Json<Settings>) -> Result<HttpResponse> {
    let player = visit.known_player()?;
    let request = settings.request()?;
    visit.spend_game(&player.id.0)?;
    Ok(created(
        &visit,
        &visit.site().set_table(player.newcomer(), &request).await?,
    ))
}

pub async fn import(visit: Visit, body: Payload) -> Result<HttpResponse> {
    visit.spend_game(&visit.who())?;
    let bytes = read(body, LARGEST_RECORD).await?;
    if let Some(id) = record::linked_game(&bytes) {
        return match visit.site().games.snapshot(&id, visit.player_id()).await {
            Err(Failed::NoSuchGame) => Err(record::Unreadable::LinkToNoGame.into()),
            found => Ok(state(&visit, &found?)),
        };
    }
    visit.charge_games(bytes.len() / USUAL_RECORD);
    let imported = chores::run(&visit.address(), move || record::read(&bytes)).await?;
    let owner = visit.player_id();
    Ok(created(
        &visit,
        &visit.site().import(owner.as_ref(), imported).await?,
    ))
}

pub async fn show(visit: Visit, id: Path<GameId>) -> Result<HttpResponse> {
    Ok(state(
        &visit,
        &visit.site().games.snapshot(&id, visit.player_id()).await?,
    ))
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
    Ok(state(
        &visit,
        &visit
            .site()
            .join(&id, visit.known_player()?.newcomer(), invite)
            .await?,
    ))
}

#[derive(Deserialize)]
pub struct NewLook {
    seat: Option<usize>,
    nickname: Option<String>,
    colour: Option<Colour>,
}

pub async fn change_look(
    visit: Visit,
    id: Path<GameId>,
    Json(new): Json<NewLook>,
) -> Result<HttpResponse> {
    visit.spend(Use::Looks)?;
    let player = visit.known_player()?.clone();
    let change = visit
        .site()
        .check_look_change(Some(&player), new.nickname.as_deref(), new.colour)
        .await?;
    Ok(state(
        &visit,
        &visit
            .site()
            .change_look(&id, player, new.seat, change)
            .await?,
    ))
}

pub async fn act(
    visit: Visit,
    id: Path<GameId>,
    Json(action): Json<Action>,
) -> Result<HttpResponse> {
    visit.spend(Use::Actions)?;
    spend(&visit.shared.endpoint.limits, &visit.who(), &action)?;
    let done = visit
        .site()
        .games
        .act(&id, visit.player_id(), action)
        .await?;
    let Some(hint) = done.hint else {
        return Ok(state(&visit, &done.snapshot));
    };
    Ok(HttpResponse::Ok().json(Hinted {
        state: visit.state(&done.snapshot),
        hint: ids(&hint),
    }))
}

pub async fn applaud(visit: Visit, id: Path<GameId>) -> Result<HttpResponse> {
    visit.spend(Use::Applause)?;
    visit
        .site()
        .applaud(&id, visit.player_id().as_ref())
        .await?;
    Ok(HttpResponse::Ok().json(Message::Applause))
}

pub async fn record(visit: Visit, id: Path<GameId>) -> Result<HttpResponse> {
    let game = visit.site().games.game(&id).await?;
    let file = format!(
        "sternhalma-{}-{}.txt",
        record::date(game.created_at),
        game.id
    );
    Ok(HttpResponse::Ok()
        .content_type("text/plain; charset=utf-8")
        .insert_header(ContentDisposition::attachment(file))
        .body(record::write(&game)))
}

pub async fn lobby(visit: Visit) -> Result<HttpResponse> {
    let tables = visit.site().lobby(visit.player_id().as_ref()).await?;
    Ok(HttpResponse::Ok().json(Lobby {
        games: entries(&visit, &tables),
    }))
}

#[derive(Deserialize)]
pub struct Pairing {
    clock: ClockRequest,
}

pub async fn pair(visit: Visit, Json(Pairing { clock }): Json<Pairing>) -> Result<HttpResponse> {
    let player = visit.known_player()?;
    Ok(state(
        &visit,
        &visit
            .site()
            .pair(player.newcomer(), clock.try_into()?, || {
                visit.spend_game(&player.id.0)
            })
            .await?,
    ))
}
