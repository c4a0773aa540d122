//! A player's wins, draws and losses against each opponent.

use super::players::player_columns;
use super::{Opponent, Player, Result, Store};
use crate::game::PlayerId;
use crate::rating::Animal;
use sqlx::FromRow;

const RIVALS: i64 = 20;

#[derive(FromRow, Clone, Copy, Default, PartialEq)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(FromRow)]
pub struct Rivalry {
    #[sqlx(flatten)]
    pub player: Player,
    #[sqlx(flatten)]
    pub score: Score,
}

impl Store {
    /// Over all their games, listed or not. `None` if none has had a result.
    pub async fn score(&self, player: &PlayerId, opponent: &Opponent) -> Result<Option<Score>> {
        let rival = match opponent {
            Opponent::Animal(animal) => format!("animal:{animal}"),
            Opponent::Person(id) => id.to_string(),
        };
        let select =
            sqlx::query_as("SELECT wins, draws, losses FROM scores WHERE player = ? AND rival = ?");
        Ok(select
            .bind(&player.0)
            .bind(rival)
            .fetch_optional(&self.readers)
            .await?)
    }

    /// The player's score against each animal that they have played, from the weakest up.
    pub async fn animal_scores(
        &self,
        player: &PlayerId,
        with_unlisted: bool,
    ) -> Result<Vec<(Animal, Score)>> {
        let select = sqlx::query_as(
            "SELECT rival, iif(?2, wins, listed_wins), iif(?2, draws, listed_draws), iif(?2, losses, listed_losses)
             FROM scores WHERE player = ?1 AND rival BETWEEN 'animal:' AND 'animal:~'
                 AND (?2 OR listed_wins + listed_draws + listed_losses > 0)",
        );
        let select = select.bind(&player.0).bind(with_unlisted);
        let rows = select.fetch_all(&self.readers).await?;
        let named = |(rival, wins, draws, losses): (String, u32, u32, u32)| {
            let animal = rival.strip_prefix("animal:")?.parse().ok()?;
            Some((
                animal,
                Score {
                    wins,
                    draws,
                    losses,
                },
            ))
        };
        let mut scores: Vec<(Animal, Score)> = rows.into_iter().filter_map(named).collect();
        scores.sort_by_key(|&(animal, _)| animal as usize);
        Ok(scores)
    }

    /// The player's score against the people whom they have met most.
    pub async fn rivalries(&self, player: &PlayerId, with_unlisted: bool) -> Result<Vec<Rivalry>> {
        let select = sqlx::query_as(if with_unlisted {
            concat!(
                "SELECT ",
                player_columns!(),
                ", wins, draws, losses FROM scores CROSS JOIN players ON id = rival
                 WHERE player = ? AND NOT is_suspended ORDER BY wins + draws + losses DESC LIMIT ?"
            )
        } else {
            concat!(
                "SELECT ",
                player_columns!(),
                ", listed_wins AS wins, listed_draws AS draws, listed_losses AS losses
                 FROM scores CROSS JOIN players ON id = rival
                 WHERE player = ? AND NOT is_suspended AND listed_wins + listed_draws + listed_losses > 0
                 ORDER BY listed_wins + listed_draws + listed_losses DESC LIMIT ?"
            )
        });
        Ok(select
            .bind(&player.0)
            .bind(RIVALS)
            .fetch_all(&self.readers)
            .await?)
    }
}
