//! What a caller may ask of a game.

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
