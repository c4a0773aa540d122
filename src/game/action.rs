//! What a caller may ask of a game, and why it may be refused.

use crate::rating::Level;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Move {
        seq: u64,
        path: Vec<usize>,
    },
    Undo {
        seq: u64,
    },
    Resign {
        seat: Option<usize>,
    },
    Hint,
    Draw {
        accept: Option<bool>,
    },
    /// Answers another's `undo`.
    Takeback {
        accept: Option<bool>,
    },
    Rematch {
        accept: Option<bool>,
    },
    /// Ends the part of a seat whose holder has gone.
    Claim {
        seat: Option<usize>,
    },
    /// The host gives an open seat to the computer.
    Fill {
        seat: usize,
        level: Level,
    },
    Say {
        phrase: Phrase,
    },
    Sync,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, strum::Display, strum::EnumIter)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    GoodGame,
    Thanks,
}

#[derive(Clone, PartialEq, Debug, thiserror::Error)]
pub enum Refusal {
    #[error("That can't be read: {0}.")]
    BadMessage(String),
    #[error("You are watching this game. Only its players can act.")]
    NotSeated,
    #[error("The game is over.")]
    GameOver,
    #[error("The game has moved on: it is at seq {0}. Look at the board again.")]
    Stale(u64),
    #[error("It isn't your turn.")]
    NotYourTurn,
    #[error("That move isn't allowed: {0}.")]
    IllegalMove(String),
    #[error("{0}")]
    NotAllowed(&'static str),
    #[error("{0}")]
    RateLimited(&'static str),
    #[error("The server can't save right now, so nothing has changed. Try again in a moment.")]
    Unavailable,
}

impl Refusal {
    pub fn code(&self) -> &'static str {
        match self {
            Self::BadMessage(_) => "bad_message",
            Self::NotSeated => "not_seated",
            Self::GameOver => "game_over",
            Self::Stale(_) => "stale",
            Self::NotYourTurn => "not_your_turn",
            Self::IllegalMove(_) => "illegal_move",
            Self::NotAllowed(_) => "not_allowed",
            Self::RateLimited(_) => "rate_limited",
            Self::Unavailable => "unavailable",
        }
    }
}
