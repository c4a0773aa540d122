//! What the sockets say on which a page only listens.

use crate::game::{GameBrief, GameId};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FeedMessage {
    /// The public tables have changed.
    Lobby,
    /// The games that need the listener have changed.
    Turns,
    /// Something on a club's page has changed.
    Club,
    /// The game that a followed player is in, or that the listener should be at.
    Playing { game: Option<GameId> },
    /// The watch page's boards, or a projector's whole scene.
    Boards { html: String },
    /// The list under them.
    More { html: String },
    /// Where the pegs stand on those boards.
    Positions { games: Vec<LiveBoard> },
    /// What a projector shows beside each name on its boards, in their order.
    Readings { seats: Vec<Reading> },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    pub clock: String,
    /// By how many steps this seat is ahead, if it is.
    pub lead: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LiveBoard {
    id: GameId,
    cells: String,
    turns: usize,
    /// The paths of the last few moves.
    latest: Vec<Vec<usize>>,
    to_move: Option<usize>,
    colours: Vec<usize>,
}

impl From<&GameBrief> for LiveBoard {
    fn from(game: &GameBrief) -> Self {
        Self {
            id: game.id.clone(),
            cells: game.outline.cells.clone(),
            turns: game.outline.turns,
            latest: game.outline.latest.clone(),
            to_move: game.outline.to_move,
            colours: game.table.colours(),
        }
    }
}
