//! Why a request is refused before it reaches a game or an account.

use crate::game::{self, Code};
use actix_web::http::StatusCode;
use serde::Serialize;

#[derive(Clone, PartialEq, Debug, Serialize)]
#[cfg_attr(test, derive(Default, strum::EnumIter))]
#[serde(tag = "cause", rename_all = "snake_case")]
pub enum Refusal {
    Malformed {
        detail: String,
    },
    BadForm,
    NotAnObject,
    BinaryMessage,
    TooLarge {
        kib: usize,
    },
    UnknownResult {
        text: String,
    },
    TooLongForQrCode,
    UpgradeNeeded,
    WrongMethod {
        method: String,
    },
    ForeignOrigin,
    MetricsClosed,
    NoSolution,
    DeviceFull {
        players: usize,
    },
    UnknownPushService,
    BadPushKeys,
    BadExerciseMove {
        number: usize,
        why: game::Refusal,
    },

    NoIdentity,
    UnknownToken,
    NotSignedIn,
    NoGamesYet,

    #[cfg_attr(test, default)]
    NoSuchPage,
    NoSuchFile,
    NoSuchGame,
    NoSuchInvitation,
    NoSuchPlayer,
    NoSuchExercise,
    NoReviewYet,
    NotListing,
    NotOnRelay,

    EngineFailed,
    ServerUnheard,
    BrokerDown,
    BackupFailed {
        detail: String,
    },
    DatabaseDown {
        detail: String,
    },
}

impl Refusal {
    pub fn malformed(detail: impl ToString) -> Self {
        Self::Malformed {
            detail: detail.to_string(),
        }
    }

    pub fn code(&self) -> Code {
        use Refusal::*;
        match self {
            Malformed { .. } | BadForm | NotAnObject | BinaryMessage | TooLarge { .. } => {
                Code::BadMessage
            }
            UnknownResult { .. } | TooLongForQrCode | UpgradeNeeded | BadPushKeys => {
                Code::BadMessage
            }
            WrongMethod { .. }
            | ForeignOrigin
            | MetricsClosed
            | NoSolution
            | DeviceFull { .. }
            | UnknownPushService => Code::NotAllowed,
            BadExerciseMove { .. } => Code::IllegalMove,
            NoIdentity | UnknownToken | NotSignedIn | NoGamesYet => Code::Unauthorized,
            NoSuchPage | NoSuchFile | NoSuchGame | NoSuchInvitation | NoSuchPlayer
            | NoSuchExercise => Code::NotFound,
            NoReviewYet | NotListing | NotOnRelay => Code::NotFound,
            EngineFailed
            | ServerUnheard
            | BrokerDown
            | DatabaseDown { .. }
            | BackupFailed { .. } => Code::Unavailable,
        }
    }

    /// Where HTTP has a more exact status than the code's.
    pub fn status(&self) -> Option<StatusCode> {
        match self {
            Self::TooLarge { .. } => Some(StatusCode::PAYLOAD_TOO_LARGE),
            Self::UpgradeNeeded => Some(StatusCode::UPGRADE_REQUIRED),
            Self::WrongMethod { .. } => Some(StatusCode::METHOD_NOT_ALLOWED),
            _ => None,
        }
    }
}
