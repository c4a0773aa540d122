//! A game at one moment, and one caller's view of it.

use crate::game::{Game, PlayerId, Timestamp};
use crate::rules::Seat;
use crate::words::Language;
use std::sync::Arc;

pub struct Snapshot {
    pub game: Arc<Game>,
    /// The seats whose holders have been away for a minute.
    pub gone: Vec<Seat>,
    /// Those whose holders have the game on no screen.
    pub away: Vec<Seat>,
    pub now: Timestamp,
}

pub struct View<'a> {
    pub game: &'a Game,
    pub gone: &'a [Seat],
    pub now: Timestamp,
    /// The caller's. A spectator has none.
    pub seats: Vec<Seat>,
    pub language: Language,
}

impl Snapshot {
    pub fn view(&self, player: Option<&PlayerId>, language: Language) -> View<'_> {
        View { game: &self.game, gone: &self.gone, now: self.now, seats: self.game.seats_of(player), language }
    }
}
