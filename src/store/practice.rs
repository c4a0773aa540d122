//! The mistakes that wait for a player, and what their habits have cost them.

use super::{Result, Store};
use crate::game::{Date, GameId, PlayerId};
use crate::review::Habit;
use std::collections::HashMap;

/// A game, and a turn of it.
pub type Mistake = (GameId, u32);

/// A player's mistakes that are due.
#[derive(Default)]
pub struct Practice {
    pub left: u32,
    pub next: Option<Mistake>,
}

impl Store {
    /// The next one has not the answer of the last that was tried, if that was after `recent`.
    pub async fn practice(&self, player: &PlayerId, now: Date, recent: Date) -> Result<Practice> {
        let count = sqlx::query_scalar(
            "SELECT count(*) FROM mistakes INDEXED BY mistakes_due WHERE player = ? AND NOT is_mended AND due_at <= ?",
        );
        let left = count
            .bind(&player.0)
            .bind(now)
            .fetch_one(&self.readers)
            .await?;
        let select = sqlx::query_as(
            "WITH last AS (SELECT * FROM mistakes WHERE player = ?1 AND tried_at > ?3 ORDER BY tried_at DESC LIMIT 1)
             SELECT id, turn FROM mistakes AS own INDEXED BY mistakes_due CROSS JOIN games ON key = game
             WHERE player = ?1 AND NOT is_mended AND own.due_at <= ?2
                 AND NOT EXISTS (SELECT * FROM last WHERE answer = own.answer OR (game, turn) = (own.game, own.turn))
             ORDER BY tried_at, game DESC LIMIT 1",
        );
        let select = select.bind(&player.0).bind(now).bind(recent);
        let next = select.fetch_optional(&self.readers).await?;
        Ok(Practice {
            left,
            next: next.map(|(id, turn)| (GameId(id), turn)),
        })
    }

    /// How many good answers in a row a mistake has had and when it is due, if it is the player's.
    pub async fn mistake(
        &self,
        player: &PlayerId,
        (game, turn): &Mistake,
    ) -> Result<Option<(u32, Date)>> {
        let select = sqlx::query_as(
            "SELECT successes, mistakes.due_at FROM mistakes JOIN games ON key = game WHERE player = ? AND id = ? AND turn = ?",
        );
        let select = select.bind(&player.0).bind(&game.0).bind(turn);
        Ok(select.fetch_optional(&self.readers).await?)
    }

    /// One that is not `due_at` any time is mended.
    pub async fn note_practice(
        &self,
        player: &PlayerId,
        (game, turn): &Mistake,
        successes: u32,
        due_at: Option<Date>,
        now: Date,
    ) -> Result<()> {
        let update = sqlx::query(
            "UPDATE mistakes SET successes = ?4, due_at = coalesce(?5, due_at), is_mended = ?5 IS NULL, tried_at = ?6
             WHERE player = ?1 AND game = (SELECT key FROM games WHERE id = ?2) AND turn = ?3",
        );
        let update = update.bind(&player.0).bind(&game.0).bind(turn);
        update
            .bind(successes)
            .bind(due_at)
            .bind(now)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// For so many of the player's latest reviewed games, the newest first: what each habit cost.
    pub async fn habit_costs(
        &self,
        player: &PlayerId,
        games: u32,
    ) -> Result<Vec<HashMap<String, f64>>> {
        let select = sqlx::query_scalar(
            "SELECT (SELECT json_group_object(habit, moves) FROM habits WHERE player = ?1 AND game = own.game)
             FROM accuracies AS own WHERE player = ?1 ORDER BY game DESC LIMIT ?2",
        );
        let rows: Vec<String> = select
            .bind(&player.0)
            .bind(games)
            .fetch_all(&self.readers)
            .await?;
        let costs = rows
            .iter()
            .map(|json| serde_json::from_str(json).map_err(super::Error::of));
        costs.collect()
    }

    /// The latest that show a habit, each with another answer and with when it was last tried. They
    /// are due, or were tried after `recent`.
    pub async fn mistakes_of_habit(
        &self,
        player: &PlayerId,
        habit: Habit,
        now: Date,
        recent: Date,
        most: u32,
    ) -> Result<Vec<(Mistake, Date)>> {
        let select = sqlx::query_as(
            "SELECT id, turn, tried_at FROM (
                 SELECT max(game) AS game, turn, tried_at FROM (
                     SELECT * FROM mistakes WHERE player = ?1 AND habit = ?2 AND (NOT is_mended AND due_at <= ?4 OR tried_at > ?5)
                     ORDER BY game DESC LIMIT 4 * ?3
                 ) GROUP BY answer
             ) CROSS JOIN games ON key = game ORDER BY game DESC, turn LIMIT ?3",
        );
        let select = select
            .bind(&player.0)
            .bind(<&str>::from(habit))
            .bind(most)
            .bind(now)
            .bind(recent);
        let rows = select.fetch_all(&self.readers).await?.into_iter();
        Ok(rows
            .map(|(id, turn, tried_at)| ((GameId(id), turn), tried_at))
            .collect())
    }
}
