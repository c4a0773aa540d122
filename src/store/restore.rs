//! Putting a backup in the database's place. Until the last step, which is one rename, the database
//! is as it was.

use super::backup::{checked_copy, place_at, unfinished_in};
use super::backups::{Backups, REPLACED, RESTORING, time_stamp};
use super::open::{OpenError, beside, inspect, lock, set_stray_log_aside};
use sqlx::Connection;
use std::path::{Path, PathBuf};

impl Backups {
    /// Returns where the database that it replaced is kept, if there was one.
    pub async fn restore(&self, backup: &Path) -> Result<Option<PathBuf>, OpenError> {
        if backup.metadata()?.len() == 0 {
            return Err(OpenError::Foreign);
        }
        let _lock = lock(&self.database)?;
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
        set_stray_log_aside(&database)?;
        Ok(replaced)
    }

    /// Byte for byte, since it may be too damaged to be read.
    async fn keep_as_it_is(&self) -> Result<PathBuf, OpenError> {
        // Closing it folds in any log that a crash has left.
        if let Ok(connection) = inspect(&self.database).await {
            connection.close().await?;
        }
        let mut copy = unfinished_in(&self.folder)?;
        std::io::copy(
            &mut std::fs::File::open(&self.database)?,
            copy.as_file_mut(),
        )?;
        copy.as_file().sync_all()?;
        Ok(self.keep(
            copy,
            &format!("{REPLACED}{}-{}", time_stamp(), crate::secret::text(4)),
        )?)
    }
}
