//! Browsers' push subscriptions, and the queue of notices for them.

use super::{Result, Store};
use crate::game::{GameId, Occasion, PlayerId, Uptime};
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
    /// It is not tried before this, which moves on while its player is looking at the game.
    pub queued_at: Uptime,
    /// Those of its subscription.
    pub failures: u32,
    #[sqlx(flatten)]
    pub to: Subscription,
}

/// What came of trying a notice.
pub enum Outcome {
    Delivered {
        number: i64,
    },
    /// It is refused for good, too old, or no longer needed.
    Dropped {
        number: i64,
    },
    /// Only this notice waits.
    Kept {
        number: i64,
        until: Uptime,
    },
    /// All of the subscription's notices wait.
    Failed {
        until: Uptime,
    },
    DeadSubscription,
}

/// Queues a notice for each of the player's browsers.
pub(super) async fn queue(
    db: &mut SqliteConnection,
    game: &GameId,
    (player, occasion): &(PlayerId, Occasion),
    at: Uptime,
) -> Result<()> {
    let replace = sqlx::query(
        "REPLACE INTO notices (endpoint, recipient, game, occasion, queued_at)
         SELECT coalesce(subscriptions.endpoint, listeners.endpoint) AS address, hash, ?, ?, ? FROM tokens
         LEFT JOIN subscriptions ON subscriptions.token = hash LEFT JOIN listeners ON listeners.token = hash
         WHERE player = ? AND address IS NOT NULL AND player NOT IN (SELECT player FROM suspensions)",
    );
    replace
        .bind(&game.0)
        .bind(<&str>::from(occasion))
        .bind(at)
        .bind(&player.0)
        .execute(db)
        .await?;
    Ok(())
}

impl Store {
    /// The site's key, which becomes `new` if it has none.
    pub async fn push_key(&self, new: impl FnOnce() -> Vec<u8>) -> Result<Vec<u8>> {
        if let Some(secret) = sqlx::query_scalar("SELECT secret FROM push_key")
            .fetch_optional(&self.readers)
            .await?
        {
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

    /// It replaces any other of that token's or that endpoint's. The `listeners` are the tokens of
    /// the device's other guests, and what is queued for anyone else is dropped.
    pub async fn subscribe(
        &self,
        token: &[u8],
        to: &Subscription,
        listeners: &[Vec<u8>],
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let replace = sqlx::query(
            "DELETE FROM subscriptions WHERE token = ?1 AND endpoint != ?2;
             DELETE FROM listeners WHERE token = ?1 OR endpoint = ?2;
             INSERT INTO subscriptions (token, endpoint, p256dh, auth, language, site) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT (endpoint) DO UPDATE
             SET (token, p256dh, auth, language, site, failures, not_before) = (?1, ?3, ?4, ?5, ?6, 0, 0)",
        );
        replace
            .bind(token)
            .bind(&to.endpoint)
            .bind(&to.p256dh)
            .bind(&to.auth)
            .bind(&to.language)
            .bind(&to.site)
            .execute(&mut *transaction)
            .await?;
        for listener in listeners {
            sqlx::query("REPLACE INTO listeners SELECT hash, ? FROM tokens WHERE hash = ?")
                .bind(&to.endpoint)
                .bind(listener)
                .execute(&mut *transaction)
                .await?;
        }
        let drop_others = sqlx::query(
            "DELETE FROM notices WHERE endpoint = ?1 AND recipient != ?2
             AND recipient NOT IN (SELECT token FROM listeners WHERE endpoint = ?1)",
        );
        drop_others
            .bind(&to.endpoint)
            .bind(token)
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    pub async fn unsubscribe(&self, endpoint: &str) -> Result<()> {
        sqlx::query("DELETE FROM subscriptions WHERE endpoint = ?")
            .bind(endpoint)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// The subscriptions that have a notice which may be tried, from the one that has waited
    /// longest.
    pub async fn due_endpoints(&self, now: Uptime) -> Result<Vec<String>> {
        let select = sqlx::query_scalar(
            "SELECT endpoint FROM notices CROSS JOIN subscriptions USING (endpoint)
             WHERE queued_at <= ?1 AND not_before <= ?1 GROUP BY endpoint ORDER BY min(queued_at)",
        );
        Ok(select.bind(now).fetch_all(&self.readers).await?)
    }

    /// So many of those notices of one subscription, from the one that has waited longest.
    pub async fn due_notices(&self, endpoint: &str, now: Uptime, most: u32) -> Result<Vec<Notice>> {
        let select = sqlx::query_as(
            "SELECT number, game, player, occasion, queued_at, subscriptions.*
             FROM notices CROSS JOIN subscriptions USING (endpoint) CROSS JOIN tokens ON hash = recipient
             WHERE endpoint = ? AND queued_at <= ? ORDER BY queued_at, number LIMIT ?",
        );
        Ok(select
            .bind(endpoint)
            .bind(now)
            .bind(most)
            .fetch_all(&self.readers)
            .await?)
    }

    /// Notes each endpoint's outcomes, all in one transaction.
    pub async fn note_outcomes(&self, tried: &[(String, Vec<Outcome>)]) -> Result<()> {
        let mut transaction = self.begin().await?;
        for (endpoint, outcomes) in tried {
            for outcome in outcomes {
                note(&mut transaction, endpoint, outcome).await?;
            }
        }
        Ok(transaction.commit().await?)
    }
}

async fn note(db: &mut SqliteConnection, endpoint: &str, outcome: &Outcome) -> Result<()> {
    let write = match *outcome {
        Outcome::Delivered { number } => {
            let delete = sqlx::query(
                "DELETE FROM notices WHERE number = ?1;
                 UPDATE subscriptions SET failures = 0 WHERE endpoint = ?2 AND failures > 0",
            );
            delete.bind(number).bind(endpoint)
        }
        Outcome::Dropped { number } => {
            sqlx::query("DELETE FROM notices WHERE number = ?").bind(number)
        }
        Outcome::Kept { number, until } => {
            sqlx::query("UPDATE notices SET queued_at = ? WHERE number = ?")
                .bind(until)
                .bind(number)
        }
        Outcome::Failed { until } => {
            let update = sqlx::query(
                "UPDATE subscriptions SET failures = failures + 1, not_before = ? WHERE endpoint = ?",
            );
            update.bind(until).bind(endpoint)
        }
        Outcome::DeadSubscription => {
            sqlx::query("DELETE FROM subscriptions WHERE endpoint = ?").bind(endpoint)
        }
    };
    write.execute(db).await?;
    Ok(())
}
