//! What a password adds to a player.

use super::players::add_token;
use super::{Result, Store};
use crate::game::{PlayerId, Timestamp};
use crate::rating::Pool;
use sqlx::{FromRow, SqliteConnection};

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

/// Some of a player's tokens.
pub enum Tokens {
    All,
    /// All but those for programs.
    Browsers,
    /// The one with this hash.
    One(Vec<u8>),
}

async fn revoke(db: &mut SqliteConnection, player: &PlayerId, tokens: Tokens) -> Result<()> {
    let delete = match tokens {
        Tokens::All => sqlx::query("DELETE FROM tokens WHERE player = ?"),
        Tokens::Browsers => sqlx::query("DELETE FROM tokens WHERE label IS NULL AND player = ?"),
        Tokens::One(hash) => sqlx::query("DELETE FROM tokens WHERE hash = ? AND player = ?").bind(hash),
    };
    delete.bind(&player.0).execute(db).await?;
    Ok(())
}

impl Store {
    /// Turns a guest into an account. Returns false if the name is taken.
    pub async fn sign_up(
        &self,
        guest: &PlayerId,
        name: &str,
        name_key: &str,
        password: &str,
        recovery: &[u8],
    ) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let update = sqlx::query(
            "UPDATE OR IGNORE players SET name = ?, name_key = ?, password = ?, recovery = ? WHERE id = ? AND password IS NULL",
        );
        let update = update.bind(name).bind(name_key).bind(password).bind(recovery).bind(&guest.0);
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

    /// Sets a password and, if given, a recovery code, and revokes these tokens.
    pub async fn set_password(
        &self,
        player: &PlayerId,
        password: &str,
        recovery: Option<&[u8]>,
        revoked: Tokens,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let update = sqlx::query("UPDATE players SET password = ?, recovery = coalesce(?, recovery) WHERE id = ?");
        update.bind(password).bind(recovery).bind(&player.0).execute(&mut *transaction).await?;
        revoke(&mut transaction, player, revoked).await?;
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

    pub async fn revoke(&self, player: &PlayerId, tokens: Tokens) -> Result<()> {
        revoke(&mut *self.writer.acquire().await?, player, tokens).await
    }

    /// Hands a guest's games, exercises, scores and ratings in `pools` to an account, and forgets the guest.
    pub async fn merge(&self, guest: &PlayerId, account: &PlayerId, pools: &[Pool]) -> Result<()> {
        let mut transaction = self.begin().await?;
        sqlx::query(
            "UPDATE seats SET player = ?2 WHERE player = ?1;
             UPDATE OR IGNORE histories SET player = ?2 WHERE player = ?1;
             UPDATE OR IGNORE rating_steps SET player = ?2 WHERE player = ?1 AND pool IN (SELECT value FROM json_each(?3));
             UPDATE OR IGNORE ratings SET player = ?2, is_account = TRUE
                 WHERE player = ?1 AND pool IN (SELECT value FROM json_each(?3));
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
        .bind(serde_json::json!(pools).to_string())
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
