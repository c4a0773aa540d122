//! The folder of backups beside a database: what is in it, making room, and what is kept.

use super::backup::{UNFINISHED, checked_copy, folder_of, unfinished_in};
use super::open::{OpenError, beside, options};
use crate::game::Date;
use crate::system_time;
use sqlx::{ConnectOptions, Connection};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use tempfile::NamedTempFile;

/// By their number and not their age, so that neither a wrong date nor a month switched off
/// deletes any.
const DAILY_KEPT: usize = 7;
/// After a backup the disk still has room for the database to double, and this many bytes more.
const SPARE: u64 = 64 << 20;

const DAILY: &str = "daily-";
const BEFORE_UPGRADE: &str = "before-upgrade-";
pub(super) const REPLACED: &str = "replaced-";

/// After the database's name, for the copy that is about to take its place.
pub(super) const RESTORING: &str = "-restoring";

pub struct Backup {
    pub path: PathBuf,
    pub made_at: SystemTime,
}

fn begins(path: &Path, start: &str) -> bool {
    path.file_name()
        .is_some_and(|name| name.to_string_lossy().starts_with(start))
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

impl Backup {
    fn is_daily(&self) -> bool {
        begins(&self.path, DAILY)
    }

    fn delete(&self) -> io::Result<()> {
        let _ = fs::remove_file(beside(&self.path, "-wal"));
        fs::remove_file(&self.path)
    }
}

/// In UTC, as `2026-12-25-093000`.
pub(super) fn time_stamp() -> String {
    let Date(now) = system_time::now();
    let format = time::macros::format_description!("[year]-[month]-[day]-[hour][minute][second]");
    let now = time::UtcDateTime::from_unix_timestamp(now / 1000).ok();
    now.and_then(|now| now.format(format).ok())
        .unwrap_or_default()
}

#[derive(Clone)]
pub struct Backups {
    pub(super) database: PathBuf,
    pub folder: PathBuf,
}

impl Backups {
    pub fn of(database: &Path) -> Self {
        Self {
            database: database.to_owned(),
            folder: beside(database, "-backups"),
        }
    }

    /// The newest first. Any other file in the folder is left alone.
    pub fn all(&self) -> Vec<Backup> {
        let is_ours = |path: &PathBuf| {
            let is_database = path.extension().is_some_and(|ending| ending == "db");
            is_database
                && [DAILY, BEFORE_UPGRADE, REPLACED]
                    .iter()
                    .any(|kind| begins(path, kind))
        };
        let dated = |path: PathBuf| {
            Some(Backup {
                made_at: path.metadata().ok()?.modified().ok()?,
                path,
            })
        };
        let mut all: Vec<Backup> = files_in(&self.folder)
            .filter(is_ours)
            .filter_map(dated)
            .collect();
        all.sort_by_key(|backup| std::cmp::Reverse(backup.made_at));
        all
    }

    pub fn dailies(&self) -> impl Iterator<Item = Backup> + use<> {
        self.all().into_iter().filter(Backup::is_daily)
    }

    /// Deletes what a kill has left half written. The caller holds the database's lock.
    pub(super) fn sweep(&self) {
        for file in files_in(&self.folder).filter(|file| begins(file, UNFINISHED)) {
            let _ = fs::remove_file(file);
        }
        for ending in ["", "-journal"] {
            let _ = fs::remove_file(beside(&self.database, &format!("{RESTORING}{ending}")));
        }
    }

    pub(super) fn make_folder(&self) -> io::Result<()> {
        if self.folder.is_dir() {
            return Ok(());
        }
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.create(&self.folder)?;
        self.hand_over(&self.folder);
        Ok(())
    }

    /// What root makes for another user's server has to be that user's.
    pub(super) fn hand_over(&self, path: &Path) {
        #[cfg(unix)]
        if let Ok(like) = self
            .database
            .metadata()
            .or_else(|_| folder_of(&self.database).metadata())
        {
            use std::os::unix::fs::{MetadataExt, chown};
            let _ = chown(path, Some(like.uid()), Some(like.gid()));
        }
    }

    /// Deletes the last of the `spare` backups, if that is needed and makes enough room.
    fn make_room(&self, mut spare: Vec<Backup>) -> Result<(), OpenError> {
        self.make_folder()?;
        let size_of = |path: &Path| path.metadata().map_or(0, |file| file.len());
        let needed =
            2 * (size_of(&self.database) + size_of(&beside(&self.database, "-wal"))) + SPARE;
        let mut free = fs4::available_space(&self.folder)?;
        if free
            + spare
                .iter()
                .map(|backup| size_of(&backup.path))
                .sum::<u64>()
            < needed
        {
            return Err(OpenError::NoRoom {
                mebibytes: needed >> 20,
            });
        }
        while free < needed
            && let Some(oldest) = spare.pop()
        {
            free += size_of(&oldest.path);
            oldest.delete()?;
        }
        Ok(())
    }

    /// With room made from the oldest daily ones, but never the newest.
    async fn fresh_copy(&self) -> Result<NamedTempFile, OpenError> {
        self.make_room(self.dailies().skip(1).collect())?;
        checked_copy(&self.database, unfinished_in(&self.folder)?).await
    }

    /// It is deleted when it is dropped. It lacks the keys that would let its holder pass for the
    /// site.
    pub async fn copy_to_take_away(&self) -> Result<NamedTempFile, OpenError> {
        self.make_room(Vec::new())?;
        let copy = checked_copy(&self.database, unfinished_in(&self.folder)?).await?;
        let mut connection = options(copy.path())
            .pragma("secure_delete", "true")
            .connect()
            .await?;
        sqlx::query("DELETE FROM certificates")
            .execute(&mut connection)
            .await?;
        connection.close().await?;
        Ok(copy)
    }

    pub(super) fn keep(&self, copy: NamedTempFile, name: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(name);
        self.hand_over(copy.path());
        copy.persist(&path)?;
        Ok(path)
    }

    /// One for each version of the schema, so an upgrade that keeps failing does not pile them up.
    pub(super) async fn make_before_upgrade(&self, version: i64) -> Result<(), OpenError> {
        let path = self.keep(
            self.fresh_copy().await?,
            &format!("{BEFORE_UPGRADE}{version:04}.db"),
        )?;
        tracing::info!(backup = %path.display(), "backed up before the upgrade");
        Ok(())
    }

    /// Then it deletes every backup that is older than a week of daily ones.
    pub async fn make_daily(&self) -> Result<PathBuf, OpenError> {
        let path = self.keep(
            self.fresh_copy().await?,
            &format!("{DAILY}{}.db", time_stamp()),
        )?;
        let mut dailies = 1;
        for backup in self.all().iter().filter(|backup| backup.path != path) {
            if dailies >= DAILY_KEPT {
                backup.delete()?;
            }
            dailies += usize::from(backup.is_daily());
        }
        Ok(path)
    }
}
