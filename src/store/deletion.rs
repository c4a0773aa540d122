//! Deleting players and games, so that nothing of them is left in the file.

use super::{Result, Store, handover, members};
use crate::game::{Date, PlayerId, Uptime};
use sqlx::SqliteConnection;

/// So that no move waits long for the writer.
const GAMES_AT_ONCE: usize = 20;

async fn delete_games(db: &mut SqliteConnection, keys: &[i64]) -> Result<()> {
    for key in keys {
        let delete = sqlx::query(
            "DELETE FROM notices WHERE game = (SELECT id FROM games WHERE key = ?1);
             UPDATE pairings SET game = NULL, result = coalesce(result, 'neither')
             WHERE game = (SELECT id FROM games WHERE key = ?1);
             DELETE FROM invitations WHERE game = ?1 OR follows = ?1;
             DELETE FROM mistakes WHERE game = ?1;
             DELETE FROM habits WHERE game = ?1;
             DELETE FROM accuracies WHERE game = ?1;
             DELETE FROM reviews WHERE game = ?1;
             DELETE FROM feats WHERE game = ?1;
             DELETE FROM ended_games WHERE game = ?1;
             DELETE FROM meetings WHERE game = ?1;
             DELETE FROM histories WHERE game = ?1;
             DELETE FROM events WHERE game = ?1;
             DELETE FROM seats WHERE game = ?1;
             DELETE FROM games WHERE key = ?1",
        );
        delete.bind(key).execute(&mut *db).await?;
    }
    Ok(())
}

/// Some of the games after this key in which no other player has a seat.
async fn games_alone(db: &mut SqliteConnection, player: &PlayerId, after: i64) -> Result<Vec<i64>> {
    let select = sqlx::query_scalar(
        "SELECT key FROM histories AS own CROSS JOIN games ON key = own.game
         WHERE own.player = ?1 AND own.game > ?2
             AND NOT EXISTS (SELECT * FROM seats WHERE game = key AND player != ?1)
         ORDER BY own.game LIMIT ?3",
    );
    Ok(select
        .bind(&player.0)
        .bind(after)
        .bind(GAMES_AT_ONCE as i64)
        .fetch_all(db)
        .await?)
}

impl Store {
    /// Forgets some of the imports that are in nobody's history, and that nobody has opened since
    /// then.
    pub async fn forget_imports(&self, seen_before: Uptime) -> Result<()> {
        let mut transaction = self.begin().await?;
        let select = sqlx::query_scalar(
            "SELECT key FROM games WHERE origin = 'import' AND seen_at < ? LIMIT ?",
        );
        let keys: Vec<i64> = select
            .bind(seen_before)
            .bind(GAMES_AT_ONCE as i64)
            .fetch_all(&mut *transaction)
            .await?;
        delete_games(&mut transaction, &keys).await?;
        Ok(transaction.commit().await?)
    }

    /// Forgets a player, and the games that are nobody else's. In the others it is kept only that
    /// their seats were held, and those that are unfinished fall due, to go on without them.
    pub async fn delete_player(&self, player: &PlayerId, now: Date) -> Result<()> {
        let mut after = 0;
        let mut transaction = loop {
            let mut transaction = self.begin().await?;
            let keys = games_alone(&mut transaction, player, after).await?;
            delete_games(&mut transaction, &keys).await?;
            if keys.len() < GAMES_AT_ONCE {
                break transaction;
            }
            after = keys[GAMES_AT_ONCE - 1];
            transaction.commit().await?;
        };
        handover::keep_ratings_in_seats(&mut transaction, player, now).await?;
        members::forget(&mut transaction, player).await?;
        sqlx::query(
            "UPDATE seats SET deleted_as = (SELECT min(seat) FROM seats AS own WHERE own.game = seats.game AND own.player = ?1)
                 WHERE player = ?1;
             UPDATE games SET due_at = min(due_at, 0) WHERE key IN (SELECT game FROM histories WHERE player = ?1 AND NOT is_over);
             INSERT OR IGNORE INTO changed_players VALUES (?1);
             UPDATE seats SET player = NULL, nickname = NULL WHERE player = ?1;
             DELETE FROM scores WHERE rival = ?1;
             DELETE FROM players WHERE id = ?1",
        )
        .bind(&player.0)
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        // The log has earlier copies of their rows.
        self.fold_log().await
    }
}
