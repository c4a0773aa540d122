//! Handing what a guest has done to an account. All of it is decided in the transaction that writes
//! it.

use super::{Result, Store, bests, members, ratings};
use crate::game::{Date, PlayerId, pool_of};
use crate::rules::Variant;
use sqlx::SqliteConnection;

/// Opponents are rated against the player whom they began with, whatever becomes of that player.
pub(super) async fn keep_ratings_in_seats(
    db: &mut SqliteConnection,
    player: &PlayerId,
    now: Date,
) -> Result<()> {
    let select = sqlx::query_as(
        "SELECT key, rules, (SELECT count(*) FROM seats WHERE game = key AND strength IS NULL)
         FROM histories INDEXED BY histories_unfinished CROSS JOIN games ON key = game
         WHERE player = ? AND NOT is_over AND status = 'playing'",
    );
    let games: Vec<(i64, String, u8)> = select.bind(&player.0).fetch_all(&mut *db).await?;
    for (key, rules, people) in games {
        let pool = pool_of(
            people.into(),
            Variant::from_code(&rules).unwrap_or_default(),
        );
        let own = ratings::pool_rating(db, player, pool, now).await?.rating;
        let update = sqlx::query(
            "UPDATE seats SET rating = ?, deviation = ? WHERE game = ? AND player = ? AND rating IS NULL",
        );
        update
            .bind(own.rating)
            .bind(own.deviation)
            .bind(key)
            .bind(&player.0)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}

impl Store {
    pub async fn taken_over_by(&self, account: &PlayerId) -> Result<Vec<PlayerId>> {
        let select = sqlx::query_scalar("SELECT guest FROM taken_over WHERE account = ?");
        let guests = select.bind(&account.0).fetch_all(&self.readers).await?;
        Ok(guests.into_iter().map(PlayerId).collect())
    }

    /// Hands an account a guest's games, exercises and scores, and their ratings where it has none
    /// in that pool. A game in which the two of them sat stays the guest's. Returns false if either
    /// is suspended or is no longer what it was, or if that would undo the name that the operator
    /// has given the guest.
    pub async fn hand_over(&self, guest: &PlayerId, account: &PlayerId, now: Date) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let count = sqlx::query_scalar(
            "SELECT count(*) FROM players
             WHERE (id = ?1 AND password IS NULL AND name IN ('', (SELECT name FROM players WHERE id = ?2))
                     OR id = ?2 AND password IS NOT NULL)
                 AND id NOT IN (SELECT player FROM suspensions)",
        );
        let fit: u8 = count
            .bind(&guest.0)
            .bind(&account.0)
            .fetch_one(&mut *transaction)
            .await?;
        if fit < 2 {
            return Ok(false);
        }
        keep_ratings_in_seats(&mut transaction, guest, now).await?;
        members::hand_over(&mut transaction, guest, account).await?;
        sqlx::query(
            "UPDATE seats SET player = ?2 WHERE player = ?1 AND game NOT IN (SELECT game FROM histories WHERE player = ?2);
             UPDATE feats SET player = ?2 WHERE player = ?1 AND game NOT IN (SELECT game FROM seats WHERE player = ?1);
             UPDATE OR IGNORE histories SET player = ?2 WHERE player = ?1;
             UPDATE rating_steps SET player = ?2
                 WHERE player = ?1 AND pool NOT IN (SELECT pool FROM ratings WHERE player = ?2);
             UPDATE OR IGNORE ratings SET player = ?2, is_account = TRUE WHERE player = ?1;
             INSERT INTO exercises SELECT ?2, name, best, shown_at FROM exercises WHERE player = ?1
                 ON CONFLICT DO UPDATE SET best = coalesce(min(best, excluded.best), best, excluded.best),
                     shown_at = coalesce(excluded.shown_at, shown_at);
             INSERT INTO dailies SELECT ?2, day, tries, is_solved FROM dailies WHERE player = ?1
                 ON CONFLICT DO UPDATE SET tries = tries + excluded.tries, is_solved = excluded.is_solved WHERE NOT is_solved;
             DELETE FROM dailies WHERE player = ?1;
             UPDATE accuracies SET player = ?2 WHERE player = ?1 AND game NOT IN (SELECT game FROM seats WHERE player = ?1);
             UPDATE habits SET player = ?2 WHERE player = ?1 AND game NOT IN (SELECT game FROM seats WHERE player = ?1);
             UPDATE studies SET player = ?2 WHERE player = ?1;
             UPDATE OR IGNORE study_reports SET reporter = ?2 WHERE reporter = ?1;
             UPDATE mistakes SET player = ?2 WHERE player = ?1 AND game NOT IN (SELECT game FROM seats WHERE player = ?1);
             UPDATE meetings SET player = ?2 WHERE player = ?1 AND game NOT IN (SELECT game FROM seats WHERE player = ?1);
             UPDATE meetings SET other = ?2 WHERE other = ?1 AND game NOT IN (SELECT game FROM seats WHERE player = ?1);
             INSERT INTO people SELECT iif(player = ?1, ?2, player), iif(other = ?1, ?2, other), met_at, removed_after
             FROM people WHERE player = ?1 AND other != ?2 OR other = ?1 AND player != ?2
             ON CONFLICT DO UPDATE SET met_at = max(met_at, excluded.met_at),
                 removed_after = max(removed_after, excluded.removed_after);
             DELETE FROM people WHERE player = ?1 OR other = ?1;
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
             UPDATE players SET has_played = TRUE WHERE id = ?2 AND (SELECT has_played FROM players WHERE id = ?1);
             REPLACE INTO taken_over VALUES (?1, ?2);
             DELETE FROM players WHERE id = ?1 AND NOT EXISTS (SELECT * FROM seats WHERE player = ?1)",
        )
        .bind(&guest.0)
        .bind(&account.0)
        .execute(&mut *transaction)
        .await?;
        bests::count_runs_again(&mut transaction, account).await?;
        transaction.commit().await?;
        Ok(true)
    }
}
