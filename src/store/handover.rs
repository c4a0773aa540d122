//! Moving a player's rows to another, and forgetting a player.

use super::{Result, Store};
use crate::game::{GameId, PlayerId};
use crate::rating::{Pool, Rating};

impl Store {
    /// The games in which both have a seat.
    pub async fn shared_games(&self, one: &PlayerId, other: &PlayerId) -> Result<Vec<GameId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM games WHERE key IN
                 (SELECT game FROM histories WHERE player = ? INTERSECT SELECT game FROM histories WHERE player = ?)",
        );
        Ok(select.bind(&one.0).bind(&other.0).fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    /// Has a player's seat in a game keep this rating, unless it has one.
    pub async fn keep_rating_in_seat(&self, game: &GameId, player: &PlayerId, rating: Rating) -> Result<()> {
        let update = sqlx::query(
            "UPDATE seats SET rating = ?, deviation = ?
             WHERE game = (SELECT key FROM games WHERE id = ?) AND player = ? AND rating IS NULL",
        );
        update.bind(rating.rating).bind(rating.deviation).bind(&game.0).bind(&player.0).execute(&self.writer).await?;
        Ok(())
    }

    /// Hands an account a guest's exercises, scores, ratings in `pools`, and all games but those `kept`.
    pub async fn hand_over(&self, guest: &PlayerId, account: &PlayerId, pools: &[Pool], kept: &[GameId]) -> Result<()> {
        let mut transaction = self.begin().await?;
        sqlx::query(
            "UPDATE seats SET player = ?2
                 WHERE player = ?1 AND game NOT IN (SELECT games.key FROM json_each(?4) AS kept CROSS JOIN games ON games.id = kept.value);
             UPDATE feats SET player = ?2 WHERE player = ?1 AND game NOT IN (SELECT game FROM seats WHERE player = ?1);
             UPDATE OR IGNORE histories SET player = ?2 WHERE player = ?1;
             UPDATE OR IGNORE rating_steps SET player = ?2 WHERE player = ?1 AND pool IN (SELECT value FROM json_each(?3));
             UPDATE OR IGNORE ratings SET player = ?2, is_account = TRUE
                 WHERE player = ?1 AND pool IN (SELECT value FROM json_each(?3));
             INSERT INTO exercises SELECT ?2, name, best, shown_at FROM exercises WHERE player = ?1
                 ON CONFLICT DO UPDATE SET best = coalesce(min(best, excluded.best), best, excluded.best),
                     shown_at = coalesce(excluded.shown_at, shown_at);
             INSERT INTO dailies SELECT ?2, day, tries, is_solved FROM dailies WHERE player = ?1
                 ON CONFLICT DO UPDATE SET tries = tries + excluded.tries, is_solved = excluded.is_solved WHERE NOT is_solved;
             DELETE FROM dailies WHERE player = ?1;
             UPDATE accuracies SET player = ?2 WHERE player = ?1 AND game NOT IN (SELECT game FROM seats WHERE player = ?1);
             UPDATE mistakes SET player = ?2 WHERE player = ?1 AND game NOT IN (SELECT game FROM seats WHERE player = ?1);
             UPDATE OR IGNORE invitations SET player = ?2 WHERE player = ?1;
             UPDATE OR IGNORE blocks SET player = ?2 WHERE player = ?1 AND blocked != ?2;
             UPDATE OR IGNORE blocks SET blocked = ?2 WHERE blocked = ?1 AND player != ?2;
             UPDATE OR IGNORE reports SET player = ?2 WHERE player = ?1;
             UPDATE OR IGNORE reports SET reporter = ?2 WHERE reporter = ?1;
             INSERT INTO scores
                 SELECT iif(player = ?1, ?2, player), iif(rival = ?1, ?2, rival), wins, draws, losses, quick_wins,
                     listed_wins, listed_draws, listed_losses
                 FROM scores WHERE player = ?1 AND rival != ?2 OR rival = ?1 AND player != ?2
                 ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, draws = draws + excluded.draws,
                     losses = losses + excluded.losses, listed_wins = listed_wins + excluded.listed_wins,
                     listed_draws = listed_draws + excluded.listed_draws, listed_losses = listed_losses + excluded.listed_losses;
             DELETE FROM scores WHERE player = ?1 AND rival != ?2 OR rival = ?1 AND player != ?2;
             DELETE FROM players WHERE id = ?1 AND NOT EXISTS (SELECT * FROM seats WHERE player = ?1)",
        )
        .bind(&guest.0)
        .bind(&account.0)
        .bind(serde_json::json!(pools).to_string())
        .bind(serde_json::json!(kept).to_string())
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

    /// Forgets a player, but not that their seats were held. Their unfinished games fall due, to go on without them.
    pub async fn delete_player(&self, player: &PlayerId) -> Result<()> {
        let mut transaction = self.begin().await?;
        sqlx::query(
            "UPDATE seats SET deleted_as = (SELECT min(seat) FROM seats AS own WHERE own.game = seats.game AND own.player = ?1)
                 WHERE player = ?1;
             UPDATE games SET due_at = min(due_at, 1) WHERE key IN (SELECT game FROM histories WHERE player = ?1 AND NOT is_over);
             INSERT OR IGNORE INTO changed_players VALUES (?1);
             UPDATE seats SET player = NULL, nickname = NULL WHERE player = ?1;
             DELETE FROM scores WHERE rival = ?1;
             DELETE FROM players WHERE id = ?1",
        )
        .bind(&player.0)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }
}
