//! Why a move was worse than the best one.

use crate::rules::Move;
use serde::Serialize;

/// Holes are given by their names, a chain by its ends, and the best move as `better`.
/// docs/learning.md says what each of these claims.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(strum::EnumIter, ts_rs::TS))]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Reason {
    MissedChain {
        steps: i32,
    },
    MissedRung {
        better: String,
        from: String,
        to: String,
        steps: i32,
    },
    MissedRunUp {
        better: String,
        to: String,
        steps: i32,
    },
    MissedClearing {
        better: String,
        from: String,
        to: String,
        steps: i32,
    },
    BrokeLadder {
        from: String,
        to: String,
    },
    BlockedOwnWay {
        from: String,
        to: String,
    },
    LostChain {
        better: String,
        from: String,
        to: String,
        steps: i32,
        longest: i32,
    },
    BuiltLadder {
        from: String,
        to: String,
    },
    OpenedWay {
        from: String,
        to: String,
    },
    MissedBlock {
        from: String,
        to: String,
    },
    GaveChain {
        better: String,
        from: String,
        to: String,
        steps: i32,
        longest: i32,
    },
    LeftStraggler {
        hole: String,
    },
    PegLeft {
        better: String,
        hole: String,
        moves: usize,
    },
    WastedInTarget,
    WentBackwards,
    LostRace {
        better: String,
        moves: usize,
    },
    SlowerFinish {
        better: String,
        moves: usize,
        best_moves: usize,
    },
    LongerWay {
        better: String,
        moves: usize,
        best_moves: usize,
    },
    MoreOutside {
        better: String,
        pegs: usize,
        best_pegs: usize,
    },
    FellBehind {
        better: String,
        moves: usize,
        steps: i32,
        best_steps: i32,
    },
    LetThrough {
        better: String,
        moves: usize,
        steps: i32,
        best_steps: i32,
    },
}

/// What errors of several kinds have in common, for a player to work on.
#[derive(Clone, Copy, PartialEq, Default, Serialize, strum::EnumIter, strum::IntoStaticStr)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    #[default]
    MissingChains,
    NotPreparing,
    SpoilingOwnLadders,
    HelpingRival,
    LeavingStragglers,
    SlowFinish,
}

impl Reason {
    pub fn habit(&self) -> Option<Habit> {
        use Reason::*;
        Some(match self {
            MissedChain { .. } => Habit::MissingChains,
            MissedRung { .. } | MissedRunUp { .. } | MissedClearing { .. } | LostChain { .. } => {
                Habit::NotPreparing
            }
            BrokeLadder { .. } | BlockedOwnWay { .. } => Habit::SpoilingOwnLadders,
            BuiltLadder { .. }
            | OpenedWay { .. }
            | MissedBlock { .. }
            | GaveChain { .. }
            | LetThrough { .. } => Habit::HelpingRival,
            LeftStraggler { .. } | PegLeft { .. } => Habit::LeavingStragglers,
            WastedInTarget
            | LostRace { .. }
            | SlowerFinish { .. }
            | LongerWay { .. }
            | MoreOutside { .. } => Habit::SlowFinish,
            WentBackwards | FellBehind { .. } => return None,
        })
    }
}

/// One of the two futures of an error, by the name of its field in a verdict.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Which {
    Line,
    BestLine,
}

/// A reason, and where to look for what it speaks of.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Explanation {
    #[serde(flatten)]
    pub reason: Reason,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub seen_in: Option<Which>,
    /// The place in that line of the chain that the reason names.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub chain_at: Option<usize>,
}

impl From<Reason> for Explanation {
    fn from(reason: Reason) -> Self {
        Self {
            reason,
            seen_in: None,
            chain_at: None,
        }
    }
}

impl Reason {
    pub(super) fn seen_in(self, line: Which, chain_at: Option<usize>) -> Explanation {
        Explanation {
            reason: self,
            seen_in: Some(line),
            chain_at,
        }
    }
}

pub(super) fn ends(chain: &Move) -> (String, String) {
    (chain.from().to_string(), chain.to().to_string())
}

/// Such as `h7-h6`.
pub(super) fn name(made: &Move) -> String {
    format!("{}-{}", made.from(), made.to())
}
