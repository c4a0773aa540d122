//! Reviews, and what players have made of the exercises.

use super::{Error, Result, Store, ratings};
use crate::game::{GameId, PlayerId, Timestamp};
use crate::learn::Name;
use crate::rating::{Pool, PoolRating};
use serde::{Serialize, de::DeserializeOwned};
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
    pub async fn review<T: DeserializeOwned>(&self, game: &GameId) -> Result<Option<T>> {
        let select = sqlx::query_scalar("SELECT body FROM reviews JOIN games ON key = game WHERE id = ?");
        let json: Option<String> = select.bind(&game.0).fetch_optional(&self.readers).await?;
        json.map(|json| serde_json::from_str(&json)).transpose().map_err(Error::of)
    }

    pub async fn add_review(&self, game: &GameId, engine_version: u32, review: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(review).map_err(Error::of)?;
        let insert = sqlx::query("INSERT OR IGNORE INTO reviews SELECT key, ?, ? FROM games WHERE id = ?");
        insert.bind(engine_version).bind(json).bind(&game.0).execute(&self.writer).await?;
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

    /// Notes a try that took so many `moves`, or failed. If it is their first, `rate` may change their puzzle rating,
    /// and the change is returned.
    pub async fn add_try(
        &self,
        player: &PlayerId,
        name: Name,
        moves: Option<u32>,
        now: Timestamp,
        rate: impl FnOnce(PoolRating) -> Option<PoolRating>,
    ) -> Result<Option<f64>> {
        let mut db = self.begin().await?;
        let insert = sqlx::query("INSERT OR IGNORE INTO exercises (player, name) VALUES (?, ?)");
        let is_first = insert.bind(&player.0).bind(name.to_string()).execute(&mut *db).await?.rows_affected() > 0;
        let update = sqlx::query(
            "UPDATE exercises SET best = coalesce(min(best, ?3), best, ?3) WHERE player = ?1 AND name = ?2;
             UPDATE players SET has_played = TRUE WHERE id = ?1",
        );
        update.bind(&player.0).bind(name.to_string()).bind(moves).execute(&mut *db).await?;

        let old = ratings::pool_rating(&mut db, player, Pool::Puzzles, now).await?;
        let new = if is_first { rate(old) } else { None };
        if let Some(new) = new {
            ratings::set(&mut db, player, Pool::Puzzles, new, now).await?;
        }
        db.commit().await?;
        Ok(new.map(|new| new.rating.rating - old.rating.rating))
    }
}
