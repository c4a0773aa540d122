//! What happens in a game. Stored as JSON, and replayed to rebuild it, so a released variant never
//! changes.

use super::{GameId, GameResult, Holder, Look, Phrase};
use crate::rating::Level;
use crate::rules::Reason;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Kept in the table of seats and not in the log, since players may be renamed, merged or
    /// deleted.
    #[serde(skip)]
    Seated {
        seat: usize,
        holder: Holder,
    },
    /// Kept in the table of seats too, since a nickname goes when its player is deleted.
    #[serde(skip)]
    LookChosen {
        seat: usize,
        look: Look,
    },
    /// The last open seat was taken.
    Started,
    Moved {
        path: Vec<usize>,
        #[serde(default, skip_serializing_if = "is_zero")]
        refund: i64,
    },
    /// The game went back to how it stood after so many turns.
    Undone {
        turns: usize,
        /// So did the clocks. In the first release they stayed as they were.
        #[serde(default)]
        with_clocks: bool,
    },
    Left {
        seat: usize,
        cause: Departure,
    },
    /// As `Left`, in a game for two that counts though not everyone has moved.
    Forfeited {
        seat: usize,
        cause: Departure,
    },
    /// By a tournament's organiser.
    Decided {
        result: GameResult,
    },
    Drawn,
    /// The game has no result: someone left the computer waiting early on, or never was there with
    /// the others.
    CalledOff,
    /// A rated game's player took an undo or a hint.
    Helped {
        forfeits_rating: bool,
    },
    /// The first hint of a game that is not rated.
    Hinted,
    /// A computer's move came from a device, and is not the one that the server's engine makes.
    Unconfirmed,
    /// A seat made an offer, or agreed to one that needs more seats yet.
    Offered {
        seat: usize,
        kind: OfferKind,
    },
    Declined,
    /// Its maker took the offer back, or has gone.
    Withdrawn,
    /// The clocks wait until everyone has `Met`.
    Parted,
    Met,
    /// A notice has gone to this seat's holder that the game waits for them.
    Told {
        seat: usize,
    },
    /// This seat's first move is not timed until its holder has `Arrived`. Only the second
    /// release's games have these.
    Awaited {
        seat: usize,
    },
    Arrived {
        seat: usize,
    },
    /// The server was down for so many milliseconds of the current turn. Only the first release's
    /// games have it.
    Paused {
        length: i64,
    },
    Rematched {
        game: GameId,
    },
    /// The holders of the seats in `away` were not looking.
    Said {
        seat: usize,
        phrase: Phrase,
        away: Vec<usize>,
    },
    /// By this seat, of the one to move.
    Nudged {
        seat: usize,
    },
    /// The seat to move in a slow game has little time left.
    Warned,
    /// The computer plays this seat until its holder has `Returned`.
    StoodIn {
        seat: usize,
        level: Level,
    },
    Returned {
        seat: usize,
    },
}

fn is_zero(number: &i64) -> bool {
    *number == 0
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(ascii_case_insensitive)]
pub enum Departure {
    Resigned,
    Timeout,
    Abandoned,
}

impl From<Departure> for Reason {
    fn from(cause: Departure) -> Self {
        match cause {
            Departure::Resigned => Self::Resigned,
            Departure::Timeout => Self::Timeout,
            Departure::Abandoned => Self::Abandoned,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Draw,
    Takeback,
    Rematch,
}

#[derive(Clone, PartialEq, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub kind: OfferKind,
    /// The seats that want it, beginning with the one that asked.
    pub seats: Vec<usize>,
}

impl Event {
    pub fn is_logged(&self) -> bool {
        !matches!(self, Self::Seated { .. } | Self::LookChosen { .. })
    }
}
