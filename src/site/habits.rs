//! The habit that has cost a player most of late, and a drill for it.

use super::Site;
use crate::game::{DAY, PlayerId};
use crate::learn::puzzles::Kind;
use crate::review::Habit;
use crate::store::{Mistake, Result};
use crate::system_time::now;
use serde::Serialize;
use strum::IntoEnumIterator;

/// A habit is looked for in so many of a player's latest reviewed games, and has to show in two.
const GAMES: u32 = 10;
const FEWEST_GAMES: usize = 2;
/// With fewer games than this, their two halves are too short to compare.
const GAMES_FOR_A_TREND: usize = 4;
/// A habit has changed if one half cost less than this share of the other.
const CLEARLY_LESS: f64 = 0.75;
pub const DRILL_LENGTH: u32 = 5;
/// A drill counts as done for so long.
const DRILL_LASTS: i64 = DAY / 2;

#[derive(Clone, Copy, PartialEq, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Trend {
    Unknown,
    Better,
    Same,
    Worse,
}

impl Trend {
    /// From what a habit cost in each game, the newest first.
    fn of(costs: &[f64]) -> Self {
        let half = costs.len() / 2;
        let newer: f64 = costs[..half].iter().sum();
        let older: f64 = costs[costs.len() - half..].iter().sum();
        match () {
            () if costs.len() < GAMES_FOR_A_TREND => Self::Unknown,
            () if newer < CLEARLY_LESS * older => Self::Better,
            () if older < CLEARLY_LESS * newer => Self::Worse,
            () => Self::Same,
        }
    }
}

pub struct Drill {
    pub habit: Habit,
    /// The number of games that were looked at, and of those in which it showed.
    pub games: usize,
    pub games_with_it: usize,
    pub trend: Trend,
    /// Its first positions. Puzzles make up the rest.
    pub mistakes: Vec<Mistake>,
    /// None of those waits for a try.
    pub is_done: bool,
}

impl Drill {
    pub fn puzzle_kind(&self) -> Kind {
        match self.habit {
            Habit::MissingChains => Kind::Chain,
            Habit::NotPreparing | Habit::SpoilingOwnLadders => Kind::Ladder,
            Habit::HelpingRival => Kind::Block,
            Habit::LeavingStragglers | Habit::SlowFinish => Kind::Finish,
        }
    }
}

impl Site {
    /// `None` for someone who has shown no habit.
    pub async fn drill(&self, player: Option<&PlayerId>) -> Result<Option<Drill>> {
        let Some(player) = player else {
            return Ok(None);
        };
        let games = self.store.habit_costs(player, GAMES).await?;
        let costs_of = |habit: Habit| -> Vec<f64> {
            let costs = games.iter().map(|game| game.get(<&str>::from(habit)));
            costs.map(|cost| cost.copied().unwrap_or(0.0)).collect()
        };
        let games_with = |habit| costs_of(habit).iter().filter(|&&cost| cost > 0.0).count();
        let total = |habit| costs_of(habit).iter().sum::<f64>();
        let habits = Habit::iter().filter(|&habit| games_with(habit) >= FEWEST_GAMES);
        let Some(habit) = habits.max_by(|&a, &b| total(a).total_cmp(&total(b))) else {
            return Ok(None);
        };
        let tried = self
            .store
            .mistakes_of_habit(player, habit, now(), now() - DRILL_LASTS, DRILL_LENGTH)
            .await?;
        let is_done = tried.iter().all(|(_, at)| *at > now() - DRILL_LASTS);
        Ok(Some(Drill {
            habit,
            games: games.len(),
            games_with_it: games_with(habit),
            trend: Trend::of(&costs_of(habit)),
            is_done,
            mistakes: tried.into_iter().map(|(mistake, _)| mistake).collect(),
        }))
    }
}

#[test]
fn a_trend_compares_the_newer_half_of_the_games_with_the_older() {
    assert_eq!(Trend::of(&[0.0, 1.0, 9.0, 2.0, 2.0]), Trend::Better);
    assert_eq!(Trend::of(&[2.0, 2.0, 1.0, 0.0]), Trend::Worse);
    assert_eq!(Trend::of(&[2.0, 1.0, 1.5, 2.0]), Trend::Same);
    assert_eq!(Trend::of(&[0.0, 1.0, 9.0]), Trend::Unknown);
}
