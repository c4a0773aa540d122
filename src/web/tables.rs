//! Setting up a game, for the API and the forms alike.

use super::Result;
use super::limits::Use;
use super::visit::Visit;
use crate::game::{BadSetup, Clock, Game, Holder, Settings, setup};
use crate::rating::Level;
use crate::rating::Pool;
use crate::rules::{Position, RuleSet, Seating};
use crate::secret;
use crate::store::Player;
use crate::system_time::now;
use serde::Deserialize;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub enum SeatRequest {
    Me,
    Open,
    Level(Level),
}

impl std::str::FromStr for SeatRequest {
    type Err = BadSetup;

    fn from_str(text: &str) -> Result<Self, BadSetup> {
        match (text, text.strip_prefix("level:")) {
            ("me", _) => Ok(Self::Me),
            ("open", _) => Ok(Self::Open),
            (_, Some(level)) => setup::level(level).map(Self::Level),
            _ => Err(BadSetup::UnknownSeat { text: text.into() }),
        }
    }
}

#[derive(Deserialize)]
pub struct RawRequest {
    seats: Vec<String>,
    rules: Option<String>,
    rated: Option<bool>,
    listed: Option<bool>,
    public: Option<bool>,
    clock: Option<crate::game::ClockRequest>,
    position: Option<Placement>,
}

impl TryFrom<RawRequest> for GameRequest {
    type Error = BadSetup;

    fn try_from(
        RawRequest { seats, rules, rated, listed, public, clock, position }: RawRequest,
    ) -> Result<Self, BadSetup> {
        let seats = seats.iter().map(|seat| seat.parse()).collect::<Result<_, _>>()?;
        Ok(Self { seats, rules, rated, listed, public, clock: clock.map(Clock::try_from).transpose()?, position })
    }
}

#[derive(Default)]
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

impl Placement {
    pub fn position(&self, seating: Seating, rules: RuleSet) -> Result<Position> {
        Ok(setup::position(seating, rules, &self.cells, self.turn)?)
    }
}

impl GameRequest {
    pub fn settings(&self) -> Result<Settings> {
        let seating = setup::seating(&self.seats.len().to_string())?;
        let rules = setup::rule_set(self.rules.as_deref())?;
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
            host: host.ok_or(BadSetup::NoOwnSeat)?,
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
    let game = game?;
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
