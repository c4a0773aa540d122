//! A tournament's next round and its standings, as pure functions of its results. docs/clubs.md
//! states the rules.
//!
//! A player is a number from 0, and points are counted in halves.

mod all_play_all;
mod history;
mod matching;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

pub use history::History;
pub use standings::{Standing, standings};

use crate::game::GameResult;

#[derive(
    Clone, Copy, Default, PartialEq, Debug, serde::Serialize, serde::Deserialize, strum::Display,
)]
#[cfg_attr(
    feature = "server",
    derive(sqlx::Type),
    sqlx(rename_all = "snake_case")
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    #[default]
    Swiss,
    AllPlayAll,
}

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// For its first round.
    Waiting,
    Playing,
    BetweenRounds,
    Over,
}

/// Two players in the order in which they move, or one who has a bye.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Pairing {
    pub first: usize,
    pub second: Option<usize>,
    pub result: Option<GameResult>,
}

impl Pairing {
    fn game(first: usize, second: usize) -> Self {
        Self {
            first,
            second: Some(second),
            result: None,
        }
    }

    fn bye(player: usize) -> Self {
        Self {
            first: player,
            second: None,
            result: Some(GameResult::First),
        }
    }

    pub fn players(&self) -> impl Iterator<Item = usize> + use<> {
        [self.first].into_iter().chain(self.second)
    }
}

impl Format {
    /// The round that follows so many `played`, with the leaders first and any bye last. `None` if
    /// there can be none. The order of the `entrants` settles whatever the rules leave open.
    pub fn pair(
        self,
        entrants: &[usize],
        history: &History,
        played: usize,
    ) -> Option<Vec<Pairing>> {
        let mut round = match self {
            Self::Swiss => swiss::pair(entrants, history)?,
            Self::AllPlayAll => all_play_all::pair(entrants, history, played),
        };
        round.sort_by_key(|pairing| {
            let points: u32 = pairing
                .players()
                .map(|player| history.half_points(player))
                .sum();
            (pairing.second.is_none(), std::cmp::Reverse(points))
        });
        round.first()?.second.is_some().then_some(round)
    }

    /// How many rounds so many players usually need.
    pub fn usual_rounds(self, players: usize) -> usize {
        let to_meet_all = players + players % 2 - players.min(1);
        let for_one_winner = players.next_power_of_two().ilog2() as usize;
        match self {
            Self::Swiss => for_one_winner.max(3).min(to_meet_all),
            Self::AllPlayAll => to_meet_all,
        }
    }
}
