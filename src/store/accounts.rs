//! What a password adds to a player.

use super::players::add_token;
use super::{Result, Store};
use crate::game::{PlayerId, Timestamp};
use crate::secret;
use sqlx::FromRow;

#[derive(FromRow)]
pub struct Credentials {
    #[sqlx(try_from = "String")]
    pub id: PlayerId,
    /// An argon2 hash.
    pub password: String,
    pub recovery: Option<Vec<u8>>,
}

#[derive(FromRow)]
pub struct ApiToken {
    /// The token's hash in hex, which names it without giving it away.
    pub handle: String,
    pub label: String,
    pub created_at: Timestamp,
}

impl Store {
    /// Turns a guest into an account. Returns false if the name is taken.
    pub async fn sign_up(
        &self,
        guest: &PlayerId,
        name: &str,
        name_key: &str,
        password: &str,
        recovery: &str,
    ) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let update = sqlx::query(
            "UPDATE OR IGNORE players SET name = ?, name_key = ?, password = ?, recovery = ? WHERE id = ? AND password IS NULL",
        );
        let update = update.bind(name).bind(name_key).bind(password).bind(secret::hash(recovery)).bind(&guest.0);
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(false);
        }
        sqlx::query("UPDATE ratings SET is_account = TRUE WHERE player = ?")
            .bind(&guest.0)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(true)
    }

    pub async fn credentials(&self, name_key: &str) -> Result<Option<Credentials>> {
        let select = sqlx::query_as("SELECT id, password, recovery FROM players WHERE name_key = ?");
        Ok(select.bind(name_key).fetch_optional(&self.readers).await?)
    }

    /// Sets a password and, if given, a recovery code, and signs every browser out.
    pub async fn set_password(&self, player: &PlayerId, password: &str, recovery: Option<&str>) -> Result<()> {
        let mut transaction = self.begin().await?;
        let update = sqlx::query(
            "UPDATE players SET password = ?2, recovery = coalesce(?3, recovery) WHERE id = ?1;
             DELETE FROM tokens WHERE player = ?1 AND (label IS NULL OR ?3 IS NOT NULL)",
        );
        update.bind(&player.0).bind(password).bind(recovery.map(secret::hash)).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// Makes a token for a browser or, with a label, for a program.
    pub async fn add_token(&self, player: &PlayerId, label: Option<&str>, now: Timestamp) -> Result<String> {
        add_token(&mut *self.writer.acquire().await?, player, label, now).await
    }

    pub async fn api_tokens(&self, player: &PlayerId) -> Result<Vec<ApiToken>> {
        let select = sqlx::query_as(
            "SELECT hex(hash) AS handle, label, created_at FROM tokens WHERE player = ? AND label IS NOT NULL ORDER BY created_at",
        );
        Ok(select.bind(&player.0).fetch_all(&self.readers).await?)
    }

    /// Revokes the token with this hash, or with `None` those of all the player's browsers.
    pub async fn revoke(&self, player: &PlayerId, hash: Option<&[u8]>) -> Result<()> {
        let delete =
            sqlx::query("DELETE FROM tokens WHERE player = ?1 AND (hash = ?2 OR ?2 IS NULL AND label IS NULL)");
        delete.bind(&player.0).bind(hash).execute(&self.writer).await?;
        Ok(())
    }

    /// Hands a guest's games, exercises and scores to an account, and their ratings where the account has none in that pool.
    pub async fn merge(&self, guest: &PlayerId, account: &PlayerId) -> Result<()> {
        let mut transaction = self.begin().await?;
        sqlx::query(
            "UPDATE seats SET player = ?2 WHERE player = ?1;
             UPDATE OR IGNORE histories SET player = ?2 WHERE player = ?1;
             UPDATE rating_steps SET player = ?2 WHERE player = ?1 AND pool NOT IN (SELECT pool FROM ratings WHERE player = ?2);
             UPDATE OR IGNORE ratings SET player = ?2, is_account = TRUE WHERE player = ?1;
             INSERT INTO exercises SELECT ?2, name, best FROM exercises WHERE player = ?1
                 ON CONFLICT DO UPDATE SET best = coalesce(min(best, excluded.best), best, excluded.best);
             INSERT INTO scores
                 SELECT iif(player = ?1, ?2, player), iif(rival = ?1, ?2, rival), wins, draws, losses, quick_wins FROM scores
                 WHERE player = ?1 AND rival != ?2 OR rival = ?1 AND player != ?2
                 ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, draws = draws + excluded.draws, losses = losses + excluded.losses;
             DELETE FROM scores WHERE rival = ?1;
             DELETE FROM players WHERE id = ?1",
        )
        .bind(&guest.0)
        .bind(&account.0)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

    /// Forgets a player. Their opponents keep the games, without the name.
    pub async fn delete_player(&self, player: &PlayerId) -> Result<()> {
        let mut transaction = self.begin().await?;
        sqlx::query(
            "UPDATE seats SET player = NULL, is_deleted = TRUE WHERE player = ?1;
             DELETE FROM scores WHERE rival = ?1;
             DELETE FROM players WHERE id = ?1",
        )
        .bind(&player.0)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }
}
