//! What can be asked of a game's actor.

use super::Snapshot;
use super::audience::{Listener, SocketId};
use super::feed::Post;
use crate::game::{Action, Deed, Game, GameResult, Look, Newcomer, PlayerId, Refusal};
use crate::rules::{Hole, Seat};
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::sync::{mpsc, oneshot};

pub enum Request {
    /// Subscribing and getting the first state are one request, so no move can fall between them.
    Subscribe {
        socket: SocketId,
        listener: Listener,
    },
    Leave {
        socket: SocketId,
        player: Option<PlayerId>,
        /// For how long nothing had come from it, if its line died.
        silence: Duration,
    },
    /// This player has gone to do something else.
    WalkAway(PlayerId),
    Act {
        player: Option<PlayerId>,
        action: Action,
        lag: i64,
        received: Instant,
        reply: Reply,
    },
    Join {
        newcomer: Newcomer,
        invite: Option<String>,
        needs_host: bool,
        reply: Reply,
    },
    Look {
        player: PlayerId,
        seat: Seat,
        look: Look,
        reply: Reply,
    },
    /// A tournament's organiser ends the game.
    Decide { result: GameResult, reply: Reply },
    /// What a device has played since the game was as it was `read`.
    CarryOn {
        read: Arc<Game>,
        deeds: Vec<Deed>,
        /// If not, the game can no longer be rated.
        is_confirmed: bool,
        reply: Reply,
    },
    /// So many spectators are watching through relays.
    Relay {
        watching: usize,
        wants_state: bool,
        outbox: mpsc::Sender<Post>,
        reply: Reply,
    },
    /// A spectator applauds, unheard by these players.
    Applaud {
        unheard_by: Vec<PlayerId>,
        reply: Reply,
    },
    /// A look at the game, which does not keep it in memory.
    Peek(Reply),
    /// This player's name or tokens have changed in the store.
    Refresh(PlayerId),
    /// This player has blocked someone, or ceased to.
    Reload(PlayerId),
}

impl Request {
    /// The player who shows by this request that they are there.
    pub fn caller(&self) -> Option<&PlayerId> {
        match self {
            Self::Subscribe { listener, .. } if !listener.is_hidden => listener.player.as_ref(),
            Self::Act {
                action: Action::Sync { hidden: true },
                ..
            } => None,
            Self::Act { player, .. } => player.as_ref(),
            Self::Join { newcomer, .. } => Some(&newcomer.person.id),
            Self::Look { player, .. } => Some(player),
            _ => None,
        }
    }
}

/// Where the answer to a request goes.
pub enum Reply {
    /// A socket hears of success as everyone does, and only refusals and hints are for it alone.
    Socket(SocketId),
    Caller(oneshot::Sender<Result<Done, Refusal>>),
}

pub struct Done {
    pub snapshot: Snapshot,
    pub hint: Option<Vec<Hole>>,
}
