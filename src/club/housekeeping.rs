//! What the site does unasked, and whom it still counts as its players.

use super::Club;
use crate::game::DAY;
use crate::rating::Pool;
use crate::store::{self, Leader};
use crate::system_time::now;
use std::time::Duration;

/// A guest who has never sat at a table is forgotten after this long.
const IDLE_GUESTS_STAY: i64 = 7 * DAY;
/// A leader has had a rated game within this long.
const LEADERS_STAY: i64 = 30 * DAY;

impl Club {
    /// Wakes the games that fall due before the next sweep, and forgets what has been unused for too long.
    pub async fn sweep(&self, until_next: Duration) -> store::Result<()> {
        self.games.wake_due(until_next).await?;
        self.store.forget_idle_guests(now() - IDLE_GUESTS_STAY).await?;
        Ok(())
    }

    pub async fn leaders(&self, pool: Pool) -> store::Result<Vec<Leader>> {
        self.store.leaders(pool, now() - LEADERS_STAY).await
    }
}
