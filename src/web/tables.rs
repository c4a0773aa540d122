//! Setting up a game, for the API and the forms alike.

use super::Result;
use super::failure::Failure;
use super::limits::Use;
use super::visit::Visit;
use crate::game::{Clock, Game, Holder, Settings, plain_cells};
use crate::rating::Level;
use crate::rating::Pool;
use crate::rules::{Position, RuleSet, Seating};
use crate::secret;
use crate::store::Player;
use crate::system_time::now;
use actix_web::http::StatusCode;
use serde::Deserialize;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub enum SeatRequest {
    Me,
    Open,
    Level(Level),
}

impl TryFrom<String> for SeatRequest {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match (text.as_str(), text.strip_prefix("level:")) {
            ("me", _) => Ok(Self::Me),
            ("open", _) => Ok(Self::Open),
            (_, Some(level)) => level.parse::<Level>().map(Self::Level).map_err(|error| error.to_string()),
            _ => Err(format!("a seat is me, open or level:1 to level:8, not {text:?}")),
        }
    }
}

#[derive(Default, Deserialize)]
pub struct GameRequest {
    pub seats: Vec<SeatRequest>,
    pub rules: Option<String>,
    pub rated: Option<bool>,
    pub listed: Option<bool>,
    pub public: Option<bool>,
    pub clock: Option<Clock>,
    pub position: Option<Placement>,
}

#[derive(Deserialize)]
pub struct Placement {
    pub cells: String,
    #[serde(default)]
    pub turn: usize,
}

pub fn impossible(cause: impl std::fmt::Display) -> Failure {
    Failure::new(StatusCode::BAD_REQUEST, "bad_message", format!("That game can't be set up: {cause}."))
}

pub fn rule_set(name: Option<&str>) -> Result<RuleSet> {
    name.map_or(Ok(RuleSet::default()), str::parse).map_err(impossible)
}

impl Placement {
    pub fn position(&self, seating: Seating, rules: RuleSet) -> Result<Position> {
        Position::from_cells(seating, rules, &plain_cells(&self.cells), self.turn).map_err(impossible)
    }
}

impl GameRequest {
    pub fn settings(&self) -> Result<Settings> {
        let count = self.seats.len();
        let seating =
            Seating::new(count).ok_or_else(|| impossible(format!("a table has 2, 3, 4 or 6 seats, not {count}")))?;
        let rules = rule_set(self.rules.as_deref())?;
        let host = seating.seats().find(|seat| self.seats[seat.index()] == SeatRequest::Me);
        let has_open_seat = self.seats.contains(&SeatRequest::Open);
        Ok(Settings {
            start: match &self.position {
                Some(placement) => placement.position(seating, rules)?,
                None => Position::start(seating, rules),
            },
            clock: self.clock,
            wants_rating: self.rated.unwrap_or(true) && self.position.is_none(),
            listed: self.listed.unwrap_or(true),
            public: self.public.unwrap_or(false) && has_open_seat,
            host: host.ok_or_else(|| impossible("at least one seat has to be yours, `me`"))?,
            invite: has_open_seat.then(|| secret::text(16)),
            imported: false,
        })
    }
}

/// Counts a new game against the quotas of `who` and of the visitor's address.
pub fn count_game(visit: &Visit, who: &str) -> Result<()> {
    visit.site.endpoint.limits.spend(Use::GamesByPlayer, who)?;
    visit.site.endpoint.limits.spend(Use::GamesByAddress, &visit.address())
}

pub async fn create(visit: &Visit, player: &Player, request: &GameRequest) -> Result<Game> {
    let holder = |seat_request: &SeatRequest| match *seat_request {
        SeatRequest::Me => Holder::Person(player.person()),
        SeatRequest::Open => Holder::Open,
        SeatRequest::Level(level) => Holder::computer(level, crate::engine::VERSION),
    };
    let game = Game::new(secret::game_id(), request.settings()?, request.seats.iter().map(holder).collect(), now());
    let game = game.map_err(impossible)?;
    count_game(visit, &player.id.0)?;
    Ok(visit.site.games.create(game, Vec::new()).await?)
}

/// Seats the player with whoever is nearest in rating of those who wait for this clock, or else has them wait.
pub async fn pair(visit: &Visit, player: &Player, clock: Clock) -> Result<Arc<Game>> {
    let site = &visit.site;
    let rating = site.store.pool_rating(&player.id, Pool::People, now()).await?.rating.rating;
    let _turn = site.pairing.lock().await;
    for table in site.store.pairings(&player.id, rating, clock).await? {
        if let Ok(done) = site.games.join(&table.id, player.person(), None).await {
            return Ok(done.game);
        }
    }
    let mut seats = vec![SeatRequest::Me, SeatRequest::Open];
    fastrand::shuffle(&mut seats);
    Ok(Arc::new(
        create(visit, player, &GameRequest { seats, clock: Some(clock), public: Some(true), ..GameRequest::default() })
            .await?,
    ))
}
