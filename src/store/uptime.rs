//! When the server was up, so that an outage is charged to nobody's clock.

use super::{Result, Store};
use crate::game::{SECOND, Timestamp};

/// The server beats every second. A longer silence than this is an outage.
const SILENCE: i64 = 1500;

impl Store {
    /// Notes that the server is up and can write.
    pub async fn beat(&self, now: Timestamp) -> Result<()> {
        sqlx::query(
            "INSERT INTO uptimes VALUES (coalesce(
                 (SELECT began_at FROM (SELECT * FROM uptimes ORDER BY began_at DESC LIMIT 1) WHERE ended_at >= ?1 - ?2), ?1
             ), ?1)
             ON CONFLICT DO UPDATE SET ended_at = ?1",
        )
        .bind(now)
        .bind(SILENCE)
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
        let next_beginnings = uptimes.iter().skip(1).map(|&(began_at, _)| began_at).chain([now]);
        let gaps = uptimes.iter().map(|&(_, ended_at)| ended_at).zip(next_beginnings);
        let outages = gaps.filter(|&(from, to)| to < now || to - from > SILENCE + SECOND);
        Ok(outages.map(|(from, to)| (to.min(now) - from.max(since)).max(0)).sum())
    }
}
