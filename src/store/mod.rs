//! All SQL. One connection writes, and readers have a pool of their own.

mod accounts;
mod commits;
mod games;
mod learning;
mod lists;
mod names;
mod open;
mod players;
mod ratings;
mod results;
mod uptime;

pub use accounts::{ApiToken, Credentials, Tokens};
pub use commits::Change;
pub use learning::Learner;
pub use lists::{Filter, Page, WaitingTable};
pub use open::backup;
pub use players::Player;
pub use ratings::{Leader, RivalScore, Score};

use sqlx::{Sqlite, SqlitePool};
use std::sync::Arc;
use tokio::sync::mpsc;

type Transaction = sqlx::Transaction<'static, Sqlite>;
pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(Arc<str>);

impl Error {
    fn of(cause: impl ToString) -> Self {
        Self(cause.to_string().into())
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        error.as_database_error().map_or_else(|| Self::of(&error), |error| Self::of(error.message()))
    }
}

#[derive(Clone)]
pub struct Store {
    readers: SqlitePool,
    writer: SqlitePool,
    commits: mpsc::UnboundedSender<commits::Waiting>,
}

impl Store {
    /// A deferred transaction that reads and then writes can fail as locked, so each takes the lock at once.
    async fn begin(&self) -> Result<Transaction> {
        Ok(self.writer.begin_with("BEGIN IMMEDIATE").await?)
    }

    /// Folds the write-ahead log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

#[cfg(test)]
mod tests;
