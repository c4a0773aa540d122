//! Reviews, and what players have made of the exercises.

use super::{Result, Store, ratings};
use crate::engine;
use crate::game::{GameId, PlayerId, Timestamp};
use crate::learn::{Name, puzzles};
use crate::rating::{Pool, Rating};
use std::collections::HashMap;

/// Where someone stands with the exercises.
pub struct Learner {
    /// For each one that they have tried, the fewest moves that they solved it in, if they did.
    tried: HashMap<String, Option<u32>>,
    pub rating: f64,
}

impl Learner {
    pub fn has_tried(&self, name: Name) -> bool {
        self.tried.contains_key(&name.to_string())
    }

    pub fn best(&self, name: Name) -> Option<u32> {
        *self.tried.get(&name.to_string())?
    }
}

impl Store {
    pub async fn review(&self, game: &GameId) -> Result<Option<String>> {
        let select = sqlx::query_scalar("SELECT body FROM reviews JOIN games ON key = game WHERE id = ?");
        Ok(select.bind(&game.0).fetch_optional(&self.readers).await?)
    }

    pub async fn add_review(&self, game: &GameId, json: &str) -> Result<()> {
        let insert = sqlx::query("INSERT OR IGNORE INTO reviews SELECT key, ?, ? FROM games WHERE id = ?");
        insert.bind(engine::VERSION).bind(json).bind(&game.0).execute(&self.writer).await?;
        Ok(())
    }

    /// Someone who is no player yet has tried nothing.
    pub async fn learner(&self, player: Option<&PlayerId>, now: Timestamp) -> Result<Learner> {
        let Some(player) = player else {
            return Ok(Learner { tried: HashMap::new(), rating: Pool::Puzzles.start().rating });
        };
        let select = sqlx::query_as("SELECT name, best FROM exercises WHERE player = ?");
        let tried = select.bind(&player.0).fetch_all(&self.readers).await?.into_iter().collect();
        Ok(Learner { tried, rating: self.pool_rating(player, Pool::Puzzles, now).await?.rating.rating })
    }

    /// Notes a try that took so many `moves`, or failed. The first try at a puzzle is rated, and returns the change.
    pub async fn add_try(
        &self,
        player: &PlayerId,
        name: Name,
        moves: Option<u32>,
        now: Timestamp,
    ) -> Result<Option<f64>> {
        let mut db = self.begin().await?;
        let insert = sqlx::query("INSERT OR IGNORE INTO exercises (player, name) VALUES (?, ?)");
        let is_first = insert.bind(&player.0).bind(name.to_string()).execute(&mut *db).await?.rows_affected() > 0;
        let update = sqlx::query(
            "UPDATE exercises SET best = coalesce(min(best, ?3), best, ?3) WHERE player = ?1 AND name = ?2;
             UPDATE players SET has_played = TRUE WHERE id = ?1",
        );
        update.bind(&player.0).bind(name.to_string()).bind(moves).execute(&mut *db).await?;

        let mut change = None;
        if let (Name::Puzzle(number), true) = (name, is_first)
            && let Some(puzzle) = puzzles::get(number)
        {
            let old = ratings::pool_rating(&mut db, player, Pool::Puzzles, now).await?;
            let new = old.rating.after_game(&[(Rating::anchor(puzzle.rating), f64::from(moves.is_some()))]);
            ratings::set(
                &mut db,
                player,
                Pool::Puzzles,
                ratings::PoolRating { rating: new, games: old.games + 1 },
                now,
            )
            .await?;
            change = Some(new.rating - old.rating.rating);
        }
        db.commit().await?;
        Ok(change)
    }
}
