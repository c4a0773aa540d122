//! Reviews, and what each player keeps from them.

use super::{Error, Result, Store};
use crate::game::{Date, GameId, PlayerId};
use crate::review::{CostlyHabit, Habit};
use serde::{Serialize, de::DeserializeOwned};
use sqlx::SqliteConnection;

/// What one player keeps from a review.
pub struct ReviewNotes {
    pub player: PlayerId,
    pub accuracy: Option<f64>,
    pub key_moves: Vec<KeyMove>,
    pub habits: Vec<CostlyHabit>,
}

#[derive(Serialize)]
pub struct KeyMove {
    pub turn: usize,
    /// The ends of the best move.
    pub answer: String,
    pub habit: Option<Habit>,
}

/// A player who has left meanwhile keeps nothing. An earlier review's mistake that is no key move
/// goes, unless they have begun to practise it.
async fn note(db: &mut SqliteConnection, game: &GameId, all: &[ReviewNotes]) -> Result<()> {
    let clear = sqlx::query(
        "DELETE FROM unnoted_reviews WHERE game = (SELECT key FROM games WHERE id = ?1);
         DELETE FROM habits WHERE game = (SELECT key FROM games WHERE id = ?1)",
    );
    clear.bind(&game.0).execute(&mut *db).await?;
    for notes in all {
        let insert = sqlx::query(
            "INSERT OR REPLACE INTO accuracies SELECT player, game, ?3 FROM seats
             WHERE player = ?1 AND game = (SELECT key FROM games WHERE id = ?2) AND ?3 IS NOT NULL;
             DELETE FROM mistakes WHERE player = ?1 AND game = (SELECT key FROM games WHERE id = ?2)
                 AND tried_at = 0 AND turn NOT IN (SELECT value ->> 'turn' FROM json_each(?4));
             INSERT INTO mistakes (player, game, turn, answer, habit)
             SELECT player, game, value ->> 'turn', value ->> 'answer', value ->> 'habit' FROM seats, json_each(?4)
             WHERE player = ?1 AND game = (SELECT games.key FROM games WHERE games.id = ?2)
             ON CONFLICT DO UPDATE SET answer = excluded.answer, habit = excluded.habit;
             INSERT INTO habits SELECT player, game, value ->> 'kind', value ->> 'moves' FROM seats, json_each(?5)
             WHERE player = ?1 AND game = (SELECT games.key FROM games WHERE games.id = ?2)",
        );
        insert
            .bind(&notes.player.0)
            .bind(&game.0)
            .bind(notes.accuracy)
            .bind(serde_json::json!(notes.key_moves).to_string())
            .bind(serde_json::json!(notes.habits).to_string())
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}

impl Store {
    pub async fn review<T: DeserializeOwned>(&self, game: &GameId) -> Result<Option<T>> {
        let select =
            sqlx::query_scalar("SELECT body FROM reviews JOIN games ON key = game WHERE id = ?");
        let json: Option<String> = select.bind(&game.0).fetch_optional(&self.readers).await?;
        json.map(|json| serde_json::from_str(&json))
            .transpose()
            .map_err(Error::of)
    }

    /// Replaces any earlier review.
    pub async fn add_review(
        &self,
        game: &GameId,
        engine_version: u32,
        review: &impl Serialize,
        notes: &[ReviewNotes],
    ) -> Result<()> {
        let json = serde_json::to_string(review).map_err(Error::of)?;
        let mut db = self.begin().await?;
        let insert =
            sqlx::query("INSERT OR REPLACE INTO reviews SELECT key, ?, ? FROM games WHERE id = ?");
        insert
            .bind(engine_version)
            .bind(json)
            .bind(&game.0)
            .execute(&mut *db)
            .await?;
        note(&mut db, game, notes).await?;
        Ok(db.commit().await?)
    }

    /// One whose players have yet to be given what they keep from it, the newest first.
    pub async fn unnoted_review(&self) -> Result<Option<GameId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM unnoted_reviews CROSS JOIN games ON key = game ORDER BY game DESC LIMIT 1",
        );
        Ok(select.fetch_optional(&self.readers).await?.map(GameId))
    }

    pub async fn note_review(&self, game: &GameId, notes: &[ReviewNotes]) -> Result<()> {
        let mut db = self.begin().await?;
        note(&mut db, game, notes).await?;
        Ok(db.commit().await?)
    }

    /// In the player's latest reviewed games, oldest first, each with its date.
    pub async fn accuracies(&self, player: &PlayerId) -> Result<Vec<(Date, f64)>> {
        let select = sqlx::query_as(
            "SELECT created_at, accuracy FROM accuracies JOIN games ON key = game
             WHERE player = ? ORDER BY game DESC LIMIT 50",
        );
        Ok(select
            .bind(&player.0)
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .rev()
            .collect())
    }
}
