//! When the server was up, so that an outage is charged to nobody's clock.

use super::{Result, Store};
use crate::game::{SECOND, Timestamp};

/// The server beats every second. A longer silence than this is an outage.
const SILENCE: i64 = 2 * SECOND;

impl Store {
    /// Notes that the server has started, which ends an outage however short.
    pub async fn note_start(&self, now: Timestamp) -> Result<()> {
        self.note_uptime(now, now).await
    }

    /// Notes that the server is up and can write.
    pub async fn beat(&self, now: Timestamp) -> Result<()> {
        self.note_uptime(now, now - SILENCE).await
    }

    /// Extends the last uptime to `now` if it reaches `joins_from`, and otherwise begins a new one.
    async fn note_uptime(&self, now: Timestamp, joins_from: Timestamp) -> Result<()> {
        sqlx::query(
            "INSERT INTO uptimes VALUES (coalesce(
                 (SELECT began_at FROM (SELECT * FROM uptimes ORDER BY began_at DESC LIMIT 1) WHERE ended_at >= ?2), ?1
             ), ?1)
             ON CONFLICT DO UPDATE SET ended_at = ?1",
        )
        .bind(now)
        .bind(joins_from)
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    /// For how many of the milliseconds from `since` to `now` the server was down.
    pub async fn downtime(&self, since: Timestamp, now: Timestamp) -> Result<i64> {
        let uptimes: Vec<(Timestamp, Timestamp)> = sqlx::query_as(
            "SELECT began_at, ended_at FROM uptimes
             WHERE began_at >= coalesce((SELECT max(began_at) FROM uptimes WHERE began_at <= ?), 0) ORDER BY began_at",
        )
        .bind(since)
        .fetch_all(&self.readers)
        .await?;
        let lasting = uptimes.last().map(|&(_, ended_at)| (ended_at, now)).filter(|(from, to)| to - from > SILENCE);
        let outages = uptimes.windows(2).map(|pair| (pair[0].1, pair[1].0)).chain(lasting);
        Ok(outages.map(|(from, to)| (to.min(now) - from.max(since)).max(0)).sum())
    }
}
