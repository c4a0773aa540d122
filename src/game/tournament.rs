//! What is different about a tournament's game: it always has a result, whoever stays away, and an
//! organiser can decide it.

use super::{Departure, Event, Game, MINUTE, Occasion, Presence, Refusal, Status, Step, Uptime};
use crate::rules::{Reason, Seat};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// With a clock of minutes, each player has so long for their first move.
pub(super) const FIRST_MOVE: i64 = 3 * MINUTE;

/// Which seat of a game for two gets the point.
#[derive(
    Clone, Copy, PartialEq, Debug, Serialize, Deserialize, strum::Display, strum::EnumIter,
)]
#[cfg_attr(
    feature = "server",
    derive(sqlx::Type),
    sqlx(rename_all = "snake_case")
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum GameResult {
    First,
    Draw,
    Second,
    Neither,
}

impl GameResult {
    pub fn of_places(first: usize, second: usize) -> Self {
        match first.cmp(&second) {
            Ordering::Less => Self::First,
            Ordering::Equal => Self::Draw,
            Ordering::Greater => Self::Second,
        }
    }

    /// Each seat's, counted in halves.
    pub fn half_points(self) -> [u32; 2] {
        match self {
            Self::First => [2, 0],
            Self::Draw => [1, 1],
            Self::Second => [0, 2],
            Self::Neither => [0, 0],
        }
    }

    pub(super) fn loser(self) -> Option<Seat> {
        match self {
            Self::First => Some(Seat::SECOND),
            Self::Second => Some(Seat::FIRST),
            Self::Draw | Self::Neither => None,
        }
    }
}

impl Game {
    /// That of a game for two, once it is over.
    pub fn result(&self) -> Option<GameResult> {
        let places = self.place(Seat::FIRST).zip(self.place(Seat::SECOND));
        (self.status() == Status::Over).then(|| {
            places.map_or(GameResult::Neither, |(first, second)| {
                GameResult::of_places(first, second)
            })
        })
    }

    /// The first step of a round's game, which tells both players of it.
    pub fn start_in_round(&self, presence: &Presence) -> Step {
        let mut step = self.step(Vec::new(), presence, self.opened_at);
        let players = self.players().into_iter().cloned();
        step.notices = players.map(|player| (player, Occasion::Round)).collect();
        step
    }

    pub fn decide_for_organiser(&self, result: GameResult) -> Result<Vec<Event>, Refusal> {
        if self.status() == Status::Over {
            return Err(Refusal::GameOver);
        }
        Ok(vec![Event::Decided { result }])
    }

    /// Any other game is called off by someone who leaves before everyone has moved.
    pub(super) fn departure(&self, seat: Seat, cause: Departure) -> Event {
        let seat = seat.index();
        if self.table.settings.is_tournament() && !self.play.is_under_way() {
            Event::Forfeited { seat, cause }
        } else {
            Event::Left { seat, cause }
        }
    }

    /// The second player wins a forfeit only by being there. In a slow game they have no reason to
    /// be.
    pub(super) fn nobody_came(&self, presence: &Presence, now: Uptime) -> Option<Event> {
        let is_late = self.deadline().is_some_and(|deadline| deadline <= now);
        let is_quick_round = self.table.settings.is_tournament() && !self.is_slow();
        let is_empty = self.play.turns().is_empty() && presence.is_unseen(Seat::SECOND);
        (is_quick_round && is_late && is_empty).then_some(Event::CalledOff)
    }

    /// The seats whose holders let their time for the first move run out, if these `events` have
    /// ended the game.
    pub fn no_shows(&self, events: &[Event]) -> Vec<Seat> {
        match events.first() {
            Some(Event::CalledOff) => self.seating().seats().collect(),
            Some(&Event::Forfeited { seat, cause }) if cause != Departure::Resigned => {
                Vec::from_iter(self.seating().seat(seat))
            }
            _ => Vec::new(),
        }
    }

    /// Whether it has a result that its moves did not lead to.
    pub(super) fn is_unplayed(&self) -> bool {
        match self.play.reason() {
            None | Some(Reason::Filled) => false,
            Some(Reason::Decided) => true,
            Some(Reason::Aborted) => self.table.settings.is_tournament(),
            Some(_) => !self.play.is_under_way(),
        }
    }
}
