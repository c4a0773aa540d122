//! What the site does unasked, and whom it still counts as its players.

use super::Site;
use super::owner::ONLINE_FOR;
use crate::game::{DAY, PlayerId, Uptime};
use crate::live::Topic;
use crate::secret;
use crate::store::{self, Player};
use crate::system_time::now;
use std::collections::{HashMap, HashSet};
use std::sync::MutexGuard;
use std::time::Duration;

/// A guest who has never sat at a table is forgotten after this long.
const IDLE_GUESTS_STAY: i64 = 7 * DAY;
/// So long does a browser keep its cookie. It is counted in uptime, as is the next, so a wrong date
/// deletes nothing.
const UNUSED_TOKENS_STAY: i64 = 400 * DAY;
/// An import has no owner to delete it.
const UNOPENED_IMPORTS_STAY: i64 = 400 * DAY;
/// A device that missed the answer to a try has so long to send it again.
const NAMED_TRIES_STAY: i64 = 90 * DAY;
/// So that no move waits long for the writer.
const BETWEEN_BATCHES: Duration = Duration::from_millis(50);

impl Site {
    /// Keeps the games' time going, and acts on what the operator's commands have changed.
    pub async fn beat(&self) -> store::Result<()> {
        self.games.beat().await?;
        let changed = self.store.take_changed().await?;
        if !changed.is_empty() {
            for player in changed {
                self.games.refresh(&player);
                self.games.changes.tell(&Topic::TurnsOf(player));
            }
            self.games.wake_due(Duration::ZERO).await?;
            self.games.changes.tell(&Topic::Lobby);
            self.games.changes.tell_every_club();
            *self.featured.lock().await = Default::default();
        }
        Ok(())
    }

    /// Wakes the games that fall due before the next sweep, and forgets what has been unused for
    /// too long.
    pub async fn sweep(&self, until_next: Duration) -> store::Result<()> {
        self.games.wake_due(until_next).await?;
        self.games.changes.forget_the_unheard();
        self.seen()
            .retain(|_, at| *at > self.games.now() - ONLINE_FOR);
        self.store
            .forget_idle_guests(now() - IDLE_GUESTS_STAY)
            .await?;
        self.store
            .forget_named_tries(now() - NAMED_TRIES_STAY)
            .await?;
        let used = Vec::from_iter(self.used_tokens().drain());
        let uptime = self.games.now();
        self.store.note_used(&used, uptime, uptime - DAY).await?;
        self.store
            .forget_tokens(uptime - UNUSED_TOKENS_STAY)
            .await?;
        self.store
            .forget_imports(uptime - UNOPENED_IMPORTS_STAY)
            .await
    }

    /// Works out what an upgraded database lacks and SQL cannot give it, a little at a time.
    pub async fn catch_up(&self) -> store::Result<()> {
        let mut after = String::new();
        while let Some(last) = self.store.note_skeletons(&after).await? {
            after = last;
            tokio::time::sleep(BETWEEN_BATCHES).await;
        }
        while self.note_an_old_review().await? {
            tokio::time::sleep(BETWEEN_BATCHES).await;
        }
        Ok(())
    }

    /// Whose token this is. The next sweep notes its use, so that a request never waits for the
    /// writer.
    pub async fn bearer_of(&self, token: &str) -> store::Result<Option<Player>> {
        let player = self.store.bearer_of(token).await?;
        self.used_tokens()
            .extend(player.as_ref().map(|_| secret::hash(token)));
        self.seen().extend(
            player
                .as_ref()
                .map(|player| (player.id.clone(), self.games.now())),
        );
        Ok(player)
    }

    pub(super) fn seen(&self) -> MutexGuard<'_, HashMap<PlayerId, Uptime>> {
        self.seen.lock().expect("nothing panics under the lock")
    }

    fn used_tokens(&self) -> MutexGuard<'_, HashSet<Vec<u8>>> {
        self.used_tokens
            .lock()
            .expect("nothing panics under the lock")
    }
}
