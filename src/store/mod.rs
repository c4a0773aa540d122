//! All SQL. One connection writes, and readers have a pool of their own.

mod accounts;
mod backup;
mod backups;
mod bests;
mod blocks;
mod certificates;
mod circumstances;
mod clubs;
mod commits;
mod deletion;
mod endings;
mod errands;
mod game_writes;
mod games;
mod handover;
mod history;
mod in_play;
mod invitations;
mod learning;
mod lists;
mod lookalikes;
mod meetings;
mod members;
mod names;
mod notices;
mod open;
mod operator;
mod owners;
mod pairings;
mod people;
mod players;
mod practice;
mod ratings;
mod restore;
mod results;
mod reviews;
mod scores;
mod studies;
mod tournaments;
mod uptime;

pub use accounts::{AccountName, ApiToken, Credentials, Tokens};
pub use backup::backup;
pub use backups::Backups;
pub use bests::Best;
pub use clubs::{Club, ClubEntry};
pub use commits::{Change, Memory, Priority};
pub use endings::FollowUp;
pub use errands::StoredErrand;
pub use history::{Entry, Filter, Kind, Opponent};
pub use invitations::Invited;
pub use learning::{Learner, NewTry, Try};
pub use lists::WaitingTable;
pub use meetings::Party;
pub use members::{Joined, Member, MemberName};
pub use notices::{Notice, Outcome, Subscription};
pub use operator::Report;
pub use owners::SiteSettings;
pub use pairings::{StoredPairing, TermLine};
pub use players::Player;
pub use practice::{Mistake, Practice};
pub use ratings::Leader;
pub use reviews::{KeyMove, ReviewNotes};
pub use scores::Score;
pub use studies::{StoredStudy, StudyEntry};
pub use tournaments::{StoredTournament, TournamentEntry, TournamentTerms};

use sqlx::{Connection, Sqlite, SqlitePool, pool::PoolConnection};
use std::sync::Arc;

const TRIES_TO_FOLD: usize = 20;
const BETWEEN_TRIES: std::time::Duration = std::time::Duration::from_millis(50);

type Transaction = sqlx::Transaction<'static, Sqlite>;
pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Error {
    cause: Arc<str>,
    /// The database is locked, full or out of reach, so anything else would have failed too.
    pub is_outage: bool,
    /// What a change was decided from has changed since it was read. It can be decided again.
    pub is_overtaken: bool,
}

impl Error {
    fn of(cause: impl ToString) -> Self {
        Self {
            cause: cause.to_string().into(),
            is_outage: false,
            is_overtaken: false,
        }
    }

    fn overtaken() -> Self {
        Self {
            is_overtaken: true,
            ..Self::of("the game's players have changed since it was read")
        }
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        /// SQLite's codes for busy, locked, read-only, an I/O error and full.
        const OUTAGES: [u8; 5] = [5, 6, 8, 10, 13];
        let Some(refusal) = error.as_database_error() else {
            return Self {
                is_outage: matches!(error, sqlx::Error::PoolTimedOut),
                ..Self::of(error)
            };
        };
        let code = refusal
            .code()
            .and_then(|extended| extended.parse::<u32>().ok())
            .unwrap_or(0) as u8;
        Self {
            is_outage: OUTAGES.contains(&code),
            ..Self::of(refusal.message())
        }
    }
}

#[derive(Clone)]
pub struct Store {
    readers: SqlitePool,
    writer: SqlitePool,
    commits: commits::Queues,
}

impl Store {
    /// A deferred transaction that reads and then writes can fail as locked, so each takes the lock
    /// at once.
    async fn begin(&self) -> Result<Transaction> {
        Ok(self.writer.begin_with("BEGIN IMMEDIATE").await?)
    }

    /// Folds the write-ahead log into the database file, and empties it. The writer never waits for
    /// a reader to do so, so during a backup it may not happen, and is left to a later time or to
    /// the stop.
    async fn fold_log(&self) -> Result<()> {
        for _ in 0..TRIES_TO_FOLD {
            let mut db = self.writer.acquire().await?;
            sqlx::query("PRAGMA busy_timeout = 0")
                .execute(&mut *db)
                .await?;
            let is_busy = sqlx::query_scalar::<_, bool>("PRAGMA wal_checkpoint(TRUNCATE)")
                .fetch_one(&mut *db)
                .await;
            sqlx::query("PRAGMA busy_timeout = 1000")
                .execute(&mut *db)
                .await?;
            drop(db);
            if !is_busy? {
                break;
            }
            tokio::time::sleep(BETWEEN_TRIES).await;
        }
        Ok(())
    }

    /// Leaves the database as one whole file.
    pub async fn close(&self) {
        self.readers.close().await;
        let last = self.writer.acquire().await.map(PoolConnection::detach);
        self.writer.close().await;
        if let Ok(mut last) = last {
            // Closing does this too, but not if some other connection is still open.
            let _ = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)")
                .execute(&mut last)
                .await;
            let _ = last.close().await;
        }
    }
}

#[cfg(test)]
mod tests;
