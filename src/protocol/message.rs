//! What the server tells its callers about a game.

use super::view::Legal;
use super::{Cause, State, View, ids};
use crate::game::{Allowed, Code, Offer, Phrase};
use crate::rules::Seat;
use serde::Serialize;
use serde_json::{Map, Value};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message<'a> {
    State(Box<State<'a>>),
    Moved {
        seq: u64,
        seat: usize,
        path: Vec<usize>,
        distance: u32,
        idle: u32,
        stalls_in: u32,
        turn: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        clocks_ms: Option<Vec<i64>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        legal: Option<Legal>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        ticking: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        may: Option<Vec<Allowed>>,
    },
    Presence {
        watching: usize,
        present: Vec<usize>,
        gone: Vec<usize>,
        awaited: Vec<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        may: Option<Vec<Allowed>>,
    },
    Offer {
        offer: Option<&'a Offer>,
        declined: Option<&'a Offer>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        may: Option<Vec<Allowed>>,
    },
    Said {
        seat: usize,
        phrase: Phrase,
        text: Option<String>,
    },
    /// From one spectator or more.
    Applause,
    Hint {
        path: Vec<usize>,
    },
    /// Browsers do not show pings to scripts, so this is how a page knows that its socket is alive.
    Beat,
    Error {
        code: Code,
        cause: String,
        #[serde(skip_serializing_if = "Map::is_empty")]
        #[cfg_attr(test, ts(type = "Record<string, unknown> | undefined"))]
        arguments: Map<String, Value>,
        /// The cause and its arguments together, for the edge to word.
        #[serde(skip)]
        whole: Cause,
        message: Option<String>,
    },
}

impl Message<'_> {
    pub fn state(view: View) -> Message {
        Message::State(Box::new(State::new(&view)))
    }

    /// The turn at `index`: the game's latest move, or one of the passes that had to follow it.
    pub fn moved(view: View, index: usize) -> Message {
        let game = view.game;
        let play = view.game.play();
        let turn = &play.turns()[index];
        let later = &play.turns()[index + 1..];
        Message::Moved {
            seq: game.seq() - later.len() as u64,
            seat: turn.seat.index(),
            path: ids(turn.path()),
            distance: play.distance(turn.seat),
            idle: play.progress(turn.seat).idle,
            stalls_in: game.stalls_in(turn.seat),
            turn: later
                .first()
                .map_or(play.position().turn(), |pass| pass.seat)
                .index(),
            clocks_ms: game
                .seating()
                .seats()
                .map(|seat| game.time_left(seat, view.now))
                .collect(),
            legal: if later.is_empty() { view.legal() } else { None },
            ticking: game.ticking().map(Seat::index),
            may: view.may(),
        }
    }

    pub fn presence(view: View, watching: usize) -> Message {
        let View {
            game,
            presence,
            now,
            ..
        } = view;
        Message::Presence {
            watching,
            present: game.looking(presence).map(Seat::index).collect(),
            gone: game.gone(presence, now).map(Seat::index).collect(),
            awaited: game.awaited(presence, now).map(Seat::index).collect(),
            may: view.may(),
        }
    }

    pub fn offer(view: View) -> Message {
        Message::Offer {
            offer: view.game.offer(),
            declined: view.game.declined(),
            may: view.may(),
        }
    }

    pub fn said(seat: Seat, phrase: Phrase) -> Self {
        Self::Said {
            seat: seat.index(),
            phrase,
            text: None,
        }
    }

    pub fn error(code: Code, cause: Cause) -> Self {
        Self::Error {
            code,
            cause: cause.name().into(),
            arguments: cause.arguments(),
            whole: cause,
            message: None,
        }
    }
}

/// The answer to a hint that was asked for over HTTP.
#[derive(Serialize)]
pub struct Hinted<'a> {
    #[serde(flatten)]
    pub state: Message<'a>,
    pub hint: Vec<usize>,
}
