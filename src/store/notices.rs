//! Browsers' push subscriptions, and the queue of notices for them.

use super::{Result, Store};
use crate::game::{GameId, Occasion, PlayerId, Timestamp};
use sqlx::{FromRow, SqliteConnection};

#[derive(PartialEq, FromRow)]
pub struct Subscription {
    pub endpoint: String,
    pub p256dh: Vec<u8>,
    pub auth: Vec<u8>,
    pub language: String,
    pub site: String,
}

#[derive(FromRow)]
pub struct Notice {
    pub number: i64,
    #[sqlx(try_from = "String")]
    pub game: GameId,
    #[sqlx(try_from = "String")]
    pub player: PlayerId,
    pub occasion: String,
    pub queued_at: Timestamp,
    /// Those of its subscription.
    pub failures: u32,
    #[sqlx(flatten)]
    pub to: Subscription,
}

/// Queues a notice for each of the player's browsers.
pub(super) async fn queue(
    db: &mut SqliteConnection,
    game: &GameId,
    (player, occasion): &(PlayerId, Occasion),
    at: Timestamp,
) -> Result<()> {
    let replace = sqlx::query(
        "REPLACE INTO notices (endpoint, game, occasion, queued_at)
         SELECT endpoint, ?, ?, ? FROM tokens CROSS JOIN subscriptions ON token = hash
         WHERE player = ? AND player NOT IN (SELECT player FROM suspensions)",
    );
    replace.bind(&game.0).bind(<&str>::from(occasion)).bind(at).bind(&player.0).execute(db).await?;
    Ok(())
}

impl Store {
    /// The site's key, which becomes `new` if it has none.
    pub async fn push_key(&self, new: impl FnOnce() -> Vec<u8>) -> Result<Vec<u8>> {
        if let Some(secret) = sqlx::query_scalar("SELECT secret FROM push_key").fetch_optional(&self.readers).await? {
            return Ok(secret);
        }
        let insert = sqlx::query_scalar("INSERT INTO push_key VALUES (?) RETURNING secret");
        Ok(insert.bind(new()).fetch_one(&self.writer).await?)
    }

    /// That of the token with this hash.
    pub async fn subscription(&self, token: &[u8]) -> Result<Option<Subscription>> {
        let select = sqlx::query_as("SELECT * FROM subscriptions WHERE token = ?");
        Ok(select.bind(token).fetch_optional(&self.readers).await?)
    }

    /// It replaces any other of that token's or that endpoint's.
    pub async fn subscribe(&self, token: &[u8], to: &Subscription) -> Result<()> {
        let replace = sqlx::query(
            "REPLACE INTO subscriptions (token, endpoint, p256dh, auth, language, site) VALUES (?, ?, ?, ?, ?, ?)",
        );
        let replace = replace.bind(token).bind(&to.endpoint).bind(&to.p256dh).bind(&to.auth);
        replace.bind(&to.language).bind(&to.site).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn unsubscribe(&self, endpoint: &str) -> Result<()> {
        sqlx::query("DELETE FROM subscriptions WHERE endpoint = ?").bind(endpoint).execute(&self.writer).await?;
        Ok(())
    }

    /// The oldest notice of each subscription that may be tried, for so many subscriptions.
    pub async fn due_notices(&self, now: Timestamp, most: u32) -> Result<Vec<Notice>> {
        let select = sqlx::query_as(
            "SELECT min(number) AS number, game, player, occasion, queued_at, subscriptions.*
             FROM notices CROSS JOIN subscriptions USING (endpoint) CROSS JOIN tokens ON hash = token
             WHERE not_before <= ? GROUP BY endpoint ORDER BY 1 LIMIT ?",
        );
        Ok(select.bind(now).bind(most).fetch_all(&self.readers).await?)
    }

    pub async fn forget_notice(&self, notice: &Notice) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM notices WHERE number = ?1; UPDATE subscriptions SET failures = 0 WHERE endpoint = ?2 AND failures > 0",
        );
        delete.bind(notice.number).bind(&notice.to.endpoint).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn put_off_notices(&self, endpoint: &str, until: Timestamp) -> Result<()> {
        let update = sqlx::query("UPDATE subscriptions SET failures = failures + 1, not_before = ? WHERE endpoint = ?");
        update.bind(until).bind(endpoint).execute(&self.writer).await?;
        Ok(())
    }
}
