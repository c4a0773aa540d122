//! The table that someone asks for.

use crate::game::{BadSetup, Clock, Settings, setup};
use crate::rating::Level;
use crate::rules::{Play, Position, RuleSet, Seating};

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

pub struct GameRequest {
    pub seats: Vec<SeatRequest>,
    pub rules: RuleSet,
    pub rated: bool,
    pub listed: bool,
    pub public: bool,
    pub clock: Option<Clock>,
    pub position: Option<Placement>,
}

#[derive(serde::Deserialize)]
pub struct Placement {
    pub cells: String,
    #[serde(default)]
    pub turn: usize,
}

impl Placement {
    pub fn position(&self, seating: Seating, rules: RuleSet) -> Result<Position, BadSetup> {
        setup::position(seating, rules, &self.cells, self.turn)
    }
}

impl GameRequest {
    /// These seats on the usual terms.
    pub fn new(seats: Vec<SeatRequest>) -> Self {
        Self { seats, rules: RuleSet::default(), rated: true, listed: true, public: false, clock: None, position: None }
    }

    pub fn settings(&self) -> Result<Settings, BadSetup> {
        let seating = setup::seating(&self.seats.len().to_string())?;
        let start = match &self.position {
            Some(placement) => placement.position(seating, self.rules)?,
            None => Position::start(seating, self.rules),
        };
        let host =
            seating.seats().find(|seat| self.seats[seat.index()] == SeatRequest::Me).ok_or(BadSetup::NoOwnSeat)?;
        Play::new(start).map_err(|won| BadSetup::already_won(seating, won))?;
        Ok(Settings {
            clock: self.clock,
            wants_rating: self.rated && self.position.is_none(),
            listed: self.listed,
            public: self.public,
            host,
            ..Settings::private(start)
        })
    }
}
