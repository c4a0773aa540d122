//! Why a record cannot be imported.

use crate::game::{BadSetup, Refusal};
use serde::Serialize;

#[derive(Clone, PartialEq, Debug, Serialize)]
#[cfg_attr(test, derive(Default, strum::EnumIter))]
#[serde(tag = "cause", rename_all = "snake_case")]
pub enum Unreadable {
    #[cfg_attr(test, default)]
    RecordWithoutMoves,
    RecordIsJson,
    LinkToNoGame,
    SeveralGames,
    BadLeftTag,
    LeftTooLate {
        after: usize,
        moves: usize,
    },
    ResultNotReached {
        result: String,
    },
    BadRecordTag {
        why: BadSetup,
    },
    BadRecordMove {
        number: usize,
        round: usize,
        text: String,
        why: BadMove,
    },
    /// `first` is the variation's first move.
    BadVariationMove {
        number: usize,
        round: usize,
        text: String,
        first: Box<str>,
        why: BadMove,
    },
    UnclosedComment,
    UnclosedVariation,
    StudyNeedsTwo,
    StudyTooLong {
        moves: usize,
    },
    StudyTooDeep {
        depth: usize,
    },
    CommentTooLong {
        characters: usize,
    },
    TagTooLong {
        tag: String,
        characters: usize,
    },
}

/// What is wrong with something that stands where a move should.
#[derive(Clone, PartialEq, Debug, Serialize)]
#[cfg_attr(test, derive(Default, strum::EnumIter))]
#[serde(tag = "cause", rename_all = "snake_case")]
pub enum BadMove {
    #[cfg_attr(test, default)]
    NotAMove,
    NoHoleName {
        text: String,
    },
    OneHoleOnly {
        hole: String,
    },
    NeedlessPass,
    RecordGoesOn,
    #[serde(untagged)]
    Illegal(Refusal),
}

impl From<BadSetup> for Unreadable {
    fn from(why: BadSetup) -> Self {
        Self::BadRecordTag { why }
    }
}
