//! Reading the parts of a table from text, for a form, the API and a record alike.

use crate::rating::{Animal, Level, Strength};
use crate::rules::{AlreadyWon, BadPosition, Position, RuleSet, Seat, Seating};
use serde::Serialize;

/// Why a table or a position cannot be. A seat is known by its home camp.
#[derive(Clone, PartialEq, Debug, Serialize)]
#[cfg_attr(test, derive(Default, strum::EnumIter))]
#[serde(tag = "cause", rename_all = "snake_case")]
pub enum BadSetup {
    SeatCount {
        text: String,
    },
    UnknownSeat {
        text: String,
    },
    #[cfg_attr(test, default)]
    NoOwnSeat,
    UnknownLevel {
        text: String,
    },
    UnknownRating {
        text: String,
        lowest: u16,
        highest: u16,
    },
    UnknownOpponent {
        text: String,
    },
    UnknownRules {
        text: String,
    },
    BadClock,
    CellCount {
        cells: usize,
    },
    UnknownTurn {
        text: String,
    },
    BadCell {
        hole: String,
        cell: char,
    },
    PegInSideCamp {
        camp: usize,
        hole: String,
    },
    PegCount {
        camp: usize,
        pegs: usize,
        wanted: usize,
    },
    AlreadyWon {
        camp: usize,
    },
}

impl BadSetup {
    pub fn already_won(seating: Seating, AlreadyWon(seat): AlreadyWon) -> Self {
        Self::AlreadyWon { camp: seating.home(seat).index() }
    }
}

pub fn seating(text: &str) -> Result<Seating, BadSetup> {
    text.parse().ok().and_then(Seating::new).ok_or_else(|| BadSetup::SeatCount { text: text.into() })
}

pub fn level(text: &str) -> Result<Level, BadSetup> {
    text.parse().map_err(|_| BadSetup::UnknownLevel { text: text.into() })
}

pub fn strength(text: &str) -> Result<Strength, BadSetup> {
    let (lowest, highest) = Strength::RATINGS.into_inner();
    text.parse().map_err(|_| BadSetup::UnknownRating { text: text.into(), lowest, highest })
}

pub fn animal(text: &str) -> Result<Animal, BadSetup> {
    text.parse().map_err(|_| BadSetup::UnknownOpponent { text: text.into() })
}

pub fn rule_set(text: Option<&str>) -> Result<RuleSet, BadSetup> {
    let Some(text) = text else { return Ok(RuleSet::default()) };
    text.parse().map_err(|_| BadSetup::UnknownRules { text: text.into() })
}

pub fn turn(text: Option<&str>) -> Result<usize, BadSetup> {
    let Some(text) = text else { return Ok(0) };
    text.parse().map_err(|_| BadSetup::UnknownTurn { text: text.into() })
}

/// `cells` may have what an editor or a chat does to them: line breaks, and three dots made one sign.
pub fn position(seating: Seating, rules: RuleSet, cells: &str, turn: usize) -> Result<Position, BadSetup> {
    let cells: String = cells.replace('…', "...").split_whitespace().collect();
    let home = |seat: Seat| seating.home(seat);
    Position::from_cells(seating, rules, &cells, turn).map_err(|bad| match bad {
        BadPosition::Length(cells) => BadSetup::CellCount { cells },
        BadPosition::Turn(turn) => BadSetup::UnknownTurn { text: turn.to_string() },
        BadPosition::Cell(hole, cell) => BadSetup::BadCell { hole: hole.to_string(), cell },
        BadPosition::SideCamp(seat, hole) => {
            BadSetup::PegInSideCamp { camp: home(seat).index(), hole: hole.to_string() }
        }
        BadPosition::Pegs(seat, pegs) | BadPosition::NotFifteen(seat, pegs) => {
            BadSetup::PegCount { camp: home(seat).index(), pegs, wanted: usual.variant().pegs.count() }
        }
    })
}
