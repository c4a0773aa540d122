//! The daily backup, and one for the owner to take away.

use super::Site;
use crate::game::Date;
use crate::process::lower_priority;
use crate::store::Backups;
use crate::system_time::date_of;
use std::time::Duration;
use tokio::sync::{oneshot, watch};

const DAY: Duration = Duration::from_secs(24 * 3600);
const BETWEEN_LOOKS: Duration = Duration::from_secs(60);
const AFTER_A_FAILURE: Duration = Duration::from_secs(3600);
const NICENESS: i32 = 10;

pub(super) struct Backing {
    backups: Backups,
    is_daily: bool,
    /// Why the last daily one failed.
    trouble: watch::Sender<Option<String>>,
    /// Each needs its room on the disk.
    turn: tokio::sync::Mutex<()>,
}

pub struct BackupState {
    pub last: Option<Date>,
    pub trouble: Option<String>,
}

impl Backing {
    pub fn new(backups: Backups, is_daily: bool) -> Self {
        Self {
            backups,
            is_daily,
            trouble: Default::default(),
            turn: Default::default(),
        }
    }

    /// On a thread of its own, whose low priority SQLite's threads inherit.
    async fn run<T: Send + 'static, E: ToString>(
        &self,
        work: impl AsyncFnOnce(Backups) -> Result<T, E> + Send + 'static,
    ) -> Result<T, String> {
        let _turn = self.turn.lock().await;
        let backups = self.backups.clone();
        let runtime = tokio::runtime::Handle::current();
        let (reply, done) = oneshot::channel();
        std::thread::spawn(move || {
            lower_priority(NICENESS);
            let _ = reply.send(
                runtime
                    .block_on(work(backups))
                    .map_err(|error| error.to_string()),
            );
        });
        done.await.map_err(|error| error.to_string())?
    }

    /// One that is dated in the future was made by a clock that was wrong.
    fn is_due(&self) -> bool {
        let ages = self
            .backups
            .dailies()
            .filter_map(|backup| backup.made_at.elapsed().ok());
        self.is_daily && ages.min().is_none_or(|age| age >= DAY)
    }
}

impl Site {
    pub async fn keep_backing_up(&self) {
        let backing = &self.backing;
        loop {
            if backing.is_due() {
                let made = backing
                    .run(async |backups| backups.make_daily().await)
                    .await;
                match &made {
                    Ok(path) => tracing::info!(backup = %path.display(), "backed up"),
                    Err(error) => tracing::error!(error, "the database could not be backed up"),
                }
                backing.trouble.send_replace(made.err());
            }
            let has_failed = backing.trouble.borrow().is_some();
            tokio::time::sleep(if has_failed {
                AFTER_A_FAILURE
            } else {
                BETWEEN_LOOKS
            })
            .await;
        }
    }

    pub fn backs_up_daily(&self) -> bool {
        self.backing.is_daily
    }

    pub fn backup_state(&self) -> BackupState {
        let last = self.backing.backups.dailies().next();
        BackupState {
            last: last.map(|backup| date_of(backup.made_at)),
            trouble: self.backing.trouble.borrow().clone(),
        }
    }

    /// A new one. It has no name, so it is gone once it is closed.
    pub async fn backup_to_download(&self) -> Result<std::fs::File, String> {
        let copy = self
            .backing
            .run(async |backups| backups.copy_to_take_away().await);
        Ok(copy.await?.into_file())
    }
}
