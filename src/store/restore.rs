//! Putting a backup in the database's place. Until the last step, which is one rename, the database
//! is as it was.

use super::backup::{checked_copy, place_at, unfinished_in};
use super::backups::{Backups, REPLACED, RESTORING, time_stamp};
use super::open::{OpenError, beside, inspect, lock};
use crate::secret;
use sqlx::Connection;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

impl Backups {
    /// Returns where the database that it replaced is kept, if there was one.
    pub async fn restore(&self, backup: &Path) -> Result<Option<PathBuf>, OpenError> {
        if backup.metadata()?.len() == 0 {
            return Err(OpenError::Foreign);
        }
        let _lock = lock(&self.database)?;
        self.hand_over(&beside(&self.database, "-lock"));
        self.make_folder()?;
        self.sweep();
        // A link to the database stays a link.
        let database = self
            .database
            .canonicalize()
            .unwrap_or(self.database.clone());
        let copy = checked_copy(backup, place_at(&beside(&database, RESTORING))?).await?;
        let replaced = match database.exists() {
            true => Some(self.keep_as_it_is().await?),
            false => None,
        };
        self.hand_over(copy.path());
        copy.persist(&database).map_err(std::io::Error::from)?;
        // It has been kept. If a kill leaves it here, the next start sets it aside.
        let _ = std::fs::remove_file(beside(&database, "-wal"));
        Ok(replaced)
    }

    /// Byte for byte and with any log, since it may be too damaged to be read.
    async fn keep_as_it_is(&self) -> Result<PathBuf, OpenError> {
        // Closing it folds in a log that a crash has left, if that can be done.
        if let Ok(connection) = inspect(&self.database).await {
            connection.close().await?;
        }
        let name = format!("{REPLACED}{}-{}.db", time_stamp(), secret::text(4));
        let copy = self.copy_of(&self.database)?;
        let log = beside(&self.database, "-wal");
        if log.exists() {
            self.keep(self.copy_of(&log)?, &format!("{name}-wal"))?;
        }
        Ok(self.keep(copy, &name)?)
    }

    fn copy_of(&self, file: &Path) -> std::io::Result<NamedTempFile> {
        let mut copy = unfinished_in(&self.folder)?;
        std::io::copy(&mut std::fs::File::open(file)?, copy.as_file_mut())?;
        copy.as_file().sync_all()?;
        Ok(copy)
    }
}
