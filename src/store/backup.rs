//! Copying a database, whether or not a server is using it.

use super::open::{OpenError, beside, identify, options, set_stray_log_aside};
use sqlx::{ConnectOptions, Connection};
use std::path::Path;
use tempfile::NamedTempFile;

/// The name of a copy begins so until it is whole.
pub(super) const UNFINISHED: &str = "unfinished-backup-";

pub(super) fn folder_of(file: &Path) -> &Path {
    let folder = file.parent().filter(|folder| *folder != Path::new(""));
    folder.unwrap_or(Path::new("."))
}

/// Only its owner can read it, and it is deleted unless it is given a name.
pub(super) fn unfinished_in(folder: &Path) -> std::io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(UNFINISHED)
        .tempfile_in(folder)
}

/// The same under a name that is known, so that it can be found after a kill.
pub(super) fn place_at(path: &Path) -> std::io::Result<NamedTempFile> {
    let name = path.file_name().unwrap_or_default();
    tempfile::Builder::new()
        .prefix(name)
        .rand_bytes(0)
        .tempfile_in(folder_of(path))
}

/// Fills the empty file `copy` with the database as of one moment. It is then on disk, and has
/// passed SQLite's check.
pub(super) async fn checked_copy(
    database: &Path,
    copy: NamedTempFile,
) -> Result<NamedTempFile, OpenError> {
    let mut connection = identify(database).await?;
    let write = sqlx::query("VACUUM INTO ?").bind(copy.path().to_string_lossy());
    let written = write.execute(&mut connection).await;
    connection.close().await?;
    // A copy that fails leaves its journal behind.
    written.inspect_err(|_| drop(std::fs::remove_file(beside(copy.path(), "-journal"))))?;
    copy.as_file().sync_all()?;

    let mut connection = options(copy.path()).read_only(true).connect().await?;
    let check = sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)");
    let verdict = check.fetch_one(&mut connection).await;
    connection.close().await?;
    match verdict? {
        verdict if verdict == "ok" => Ok(copy),
        damage => Err(OpenError::Damaged(damage)),
    }
}

/// The copy gets the name `file`, which must be free, only once it is whole. It is for a
/// command, and not for the process that serves the database.
pub async fn backup(database: &Path, file: &Path) -> Result<(), OpenError> {
    set_stray_log_aside(database)?;
    if file.try_exists()? {
        return Err(std::io::Error::from(std::io::ErrorKind::AlreadyExists).into());
    }
    let copy = checked_copy(database, unfinished_in(folder_of(file))?).await?;
    copy.persist_noclobber(file).map_err(std::io::Error::from)?;
    Ok(())
}
