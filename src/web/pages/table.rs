//! The forms that start a game or take a seat.

use super::board::{Still, View};
use super::listing::{Listing, terms};
use super::{Frame, Result, Visit, render};
use crate::club::{GameRequest, Placement, SeatRequest};
use crate::game::{BadSetup, Clock, Game, GameId, Label, Status, setup};
use crate::rating::Level;
use crate::rules::Camp;
use crate::web::Refusal;
use crate::words::Sentence;
use actix_web::HttpResponse;
use actix_web::web::{Form, Path};
use askama::Template;
use serde::Deserialize;
use std::collections::HashMap;
use std::fmt::Display;

/// The clocks on offer. Quick pairing has the first four.
pub const CLOCKS: [Clock; 6] = [
    Clock::Increment { initial: 180, increment: 2 },
    Clock::Increment { initial: 300, increment: 3 },
    Clock::Increment { initial: 600, increment: 5 },
    Clock::Increment { initial: 900, increment: 10 },
    Clock::PerMove { days: 1 },
    Clock::PerMove { days: 3 },
];

/// A form's fields. A box that is not ticked sends nothing.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Fields(HashMap<String, String>);

impl Fields {
    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    fn seat_request(&self, name: &str) -> Result<SeatRequest> {
        Ok(self.get(name).unwrap_or_default().parse()?)
    }

    fn clock(&self) -> Result<Option<Clock>> {
        Ok(self.get("clock").map(str::parse).transpose()?)
    }

    fn request(&self, seats: Vec<SeatRequest>) -> Result<GameRequest> {
        Ok(GameRequest {
            seats,
            rules: setup::rule_set(self.get("rules"))?,
            rated: self.get("rated").is_some(),
            listed: self.get("listed").is_some(),
            public: self.get("public").is_some(),
            clock: self.clock()?,
            position: self
                .get("cells")
                .map(|cells| Placement { cells: cells.to_owned(), turn: usize::from(self.get("turn") == Some("1")) }),
        })
    }
}

fn go_to(visit: &Visit, game: &Game) -> HttpResponse {
    visit.redirect(&format!("/game/{}", game.id))
}

async fn start(visit: &Visit, request: GameRequest) -> Result<HttpResponse> {
    // Checked first, so that a form that cannot work makes no guest.
    request.settings()?;
    let player = visit.player_or_guest().await?;
    visit.spend_game(&player.id.0)?;
    Ok(go_to(visit, &visit.club().set_table(player.person(), &request).await?.game))
}

/// The Play button: the visitor against one level, from the start or from a position.
pub async fn play(visit: Visit, Form(fields): Form<Fields>) -> Result<HttpResponse> {
    let level = fields.get("level").map_or(Ok(Level::DEFAULT), setup::level)?;
    let mut seats = vec![SeatRequest::Me, SeatRequest::Level(level)];
    match fields.get("first") {
        Some("computer") => seats.reverse(),
        Some("random") => fastrand::shuffle(&mut seats),
        _ => {}
    }
    start(&visit, fields.request(seats)?).await
}

pub async fn pair(visit: Visit, Form(fields): Form<Fields>) -> Result<HttpResponse> {
    let clock = fields.clock()?.ok_or(BadSetup::BadClock)?;
    let player = visit.player_or_guest().await?;
    Ok(go_to(&visit, &visit.club().pair(player.person(), clock, || visit.spend_game(&player.id.0)).await?.game))
}

#[derive(Template)]
#[template(path = "table.html")]
struct TablePage {
    frame: Frame,
    fields: Fields,
    refusal: Option<Sentence>,
}

impl TablePage {
    fn has(&self, name: &str, value: impl Display) -> bool {
        self.fields.get(name) == Some(&value.to_string())
    }

    fn is_seated(&self, seat: impl Display, value: impl Display) -> bool {
        self.has(&format!("seat{seat}"), value)
    }
}

pub async fn form(visit: Visit) -> HttpResponse {
    let usual = [("seats", "2"), ("seat0", "me"), ("rated", "on"), ("listed", "on")];
    let others = (1..Camp::ALL.len()).map(|seat| (format!("seat{seat}"), "open".to_owned()));
    let fields = Fields(usual.into_iter().map(|(name, value)| (name.into(), value.into())).chain(others).collect());
    render(&TablePage { frame: visit.frame("play"), fields, refusal: None })
}

/// A table that cannot be gives the form back as it was filled in, with the cause.
pub async fn create(visit: Visit, Form(fields): Form<Fields>) -> Result<HttpResponse> {
    let count = fields.get("seats").and_then(|count| count.parse::<u8>().ok()).unwrap_or(0);
    let seats = (0..count).map(|seat| fields.seat_request(&format!("seat{seat}"))).collect::<Result<_>>();
    let opened = async { start(&visit, fields.request(seats?)?).await };
    opened.await.or_else(|failure| {
        let refusal = Some(visit.language.tell(&failure.cause));
        Ok(failure.shown_on(render(&TablePage { frame: visit.frame("play"), fields, refusal })))
    })
}

#[derive(Template)]
#[template(path = "invitation.html")]
struct InvitationPage {
    frame: Frame,
    host: Label,
    terms: String,
    table: Listing,
    board: Still,
}

/// Looking at an invitation takes no seat, since chat apps look at every link that they are sent.
pub async fn invitation(visit: Visit, path: Path<(GameId, String)>) -> Result<HttpResponse> {
    let game = visit.club().games.game(&path.0).await?;
    if !game.is_invitation(Some(&path.1)) {
        return Err(Refusal::NoSuchInvitation.into());
    }
    if game.status() != Status::Waiting || !game.seats_of(visit.player_id().as_ref()).is_empty() {
        return Ok(go_to(&visit, &game));
    }
    let host = game.table.holder_label(game.table.settings.host);
    let board = Still::new(View::new(game.play().position(), None));
    let terms = format!(
        "{} · {}",
        visit.language.t("terms-seats").with("seats", game.seating().count()),
        terms(&game.listed(), visit.language)
    );
    Ok(render(&InvitationPage {
        frame: visit.frame(""),
        host,
        terms,
        table: Listing::new(&game.listed(), None, visit.language),
        board,
    }))
}

pub async fn join(visit: Visit, path: Path<(GameId, String)>) -> Result<HttpResponse> {
    take_seat(&visit, &path.0, Some(path.1.clone())).await
}

pub async fn join_public(visit: Visit, id: Path<GameId>) -> Result<HttpResponse> {
    take_seat(&visit, &id, None).await
}

async fn take_seat(visit: &Visit, id: &GameId, invite: Option<String>) -> Result<HttpResponse> {
    let person = visit.player_or_guest().await?.person();
    Ok(go_to(visit, &visit.club().games.join(id, person, invite).await?.game))
}
