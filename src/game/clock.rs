//! Time controls. Every time here is in milliseconds.

use super::{BadSetup, DAY, SECOND};
use crate::rules::{BySeat, Seat};
use serde::{Deserialize, Serialize};

/// The most that one move is refunded for the time it spent on the network.
pub const MOST_REFUND: i64 = 500;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Clock {
    /// In seconds.
    Increment {
        initial: u32,
        increment: u32,
    },
    PerMove {
        days: u32,
    },
}

/// A clock as a caller gives it, unchecked.
#[derive(Clone, Copy, Deserialize)]
pub struct ClockRequest {
    initial: Option<u32>,
    increment: Option<u32>,
    days: Option<u32>,
}

impl TryFrom<ClockRequest> for Clock {
    type Error = BadSetup;

    fn try_from(
        ClockRequest {
            initial,
            increment,
            days,
        }: ClockRequest,
    ) -> Result<Self, Self::Error> {
        match (initial, increment.unwrap_or(0), days) {
            (Some(initial @ 15..=10_800), increment @ 0..=180, None) => {
                Ok(Self::Increment { initial, increment })
            }
            (None, 0, Some(days @ 1..=14)) => Ok(Self::PerMove { days }),
            _ => Err(BadSetup::BadClock),
        }
    }
}

/// Reads `300+3` in seconds, or `3d`.
impl std::str::FromStr for Clock {
    type Err = BadSetup;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (initial, increment) = text.split_once('+').unwrap_or_default();
        let days = text.strip_suffix('d').and_then(|days| days.parse().ok());
        ClockRequest {
            initial: initial.parse().ok(),
            increment: increment.parse().ok(),
            days,
        }
        .try_into()
    }
}

impl Clock {
    /// The clock as `from_str` reads it.
    pub fn code(self) -> String {
        match self {
            Self::Increment { initial, increment } => format!("{initial}+{increment}"),
            Self::PerMove { days } => format!("{days}d"),
        }
    }

    pub fn is_days(self) -> bool {
        matches!(self, Self::PerMove { .. })
    }

    fn initial(self) -> i64 {
        match self {
            Self::Increment { initial, .. } => i64::from(initial) * SECOND,
            Self::PerMove { days } => i64::from(days) * DAY,
        }
    }
}

/// What each seat had left when the current turn began.
#[derive(Clone, PartialEq, Debug)]
pub(super) struct Clocks {
    pub clock: Clock,
    left: BySeat<i64>,
    /// For each move so far: its index among the turns, its seat, and what that had when the turn
    /// began.
    had: Vec<(usize, Seat, i64)>,
}

impl Clocks {
    pub fn new(clock: Clock) -> Self {
        Self {
            clock,
            left: BySeat::all(clock.initial()),
            had: Vec::new(),
        }
    }

    pub fn left(&self, seat: Seat) -> i64 {
        self.left[seat]
    }

    pub fn charge(&mut self, seat: Seat, spent: i64) {
        self.left[seat] = (self.left(seat) - spent.max(0)).max(0);
    }

    pub fn note_move(&mut self, turn: usize, seat: Seat, had: i64) {
        self.had.push((turn, seat, had));
    }

    /// Forgets all but the first `turns` turns, and gives back what the others cost or earned if it
    /// `restores`.
    pub fn rewind(&mut self, turns: usize, restores: bool) {
        while let Some((_, seat, had)) = self.had.pop_if(|(turn, ..)| *turn >= turns) {
            if restores {
                self.left[seat] = had;
            }
        }
    }

    pub fn credit_move(&mut self, seat: Seat) {
        self.left[seat] = match self.clock {
            Clock::Increment { increment, .. } => self.left(seat) + i64::from(increment) * SECOND,
            Clock::PerMove { .. } => self.clock.initial(),
        };
    }
}
