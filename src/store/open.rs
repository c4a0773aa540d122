//! Opening a database, and refusing a file that is not ours to change.

use super::{Backups, Error, Store, commits};
use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use std::fs::{File, TryLockError};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

static MIGRATIONS: Migrator = sqlx::migrate!();
/// As the first migration sets it.
const APPLICATION_ID: i64 = 0x4861_6c6d;
/// How long a write waits for a lock that another program holds. `fold_log` names it too.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another server is using it")]
    InUse,
    #[error("it belongs to some other program")]
    Foreign,
    #[error("it is from a newer version of Sternhalma; upgrade this one")]
    Newer,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("a backup needs {mebibytes} MiB free on its disk")]
    NoRoom { mebibytes: u64 },
    #[error(
        "it was not upgraded, as it could not be backed up first: {0}. Mend that, or start with --backups off"
    )]
    NoBackup(Box<Self>),
    #[error("{0}")]
    File(#[from] std::io::Error),
    #[error("{0}")]
    Sqlite(#[from] Error),
}

impl OpenError {
    pub fn about(self, path: &Path) -> String {
        format!("can't use the database {}: {self}", path.display())
    }
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        Self::Sqlite(error.into())
    }
}

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    // Statements carry no secrets, as values are bound, but logging each would cost more than
    // running it.
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(PATIENCE)
        .disable_statement_logging()
}

impl Store {
    /// Opens the database for a server, creating and migrating it as needed. The returned file
    /// keeps other servers out for as long as it is open.
    pub async fn open_to_serve(path: &Path, backs_up: bool) -> Result<(Self, File), OpenError> {
        let mut outdated = None;
        if path.exists() {
            let mut connection = inspect(path).await?;
            outdated = outdated_version(&mut connection).await?;
            connection.close().await?;
        }
        let lock = lock(path)?;
        keep_private(path)?;
        let backups = Backups::of(path);
        backups.sweep();
        if let Some(version) = outdated.filter(|_| backs_up) {
            let made = backups.make_before_upgrade(version).await;
            made.map_err(|cause| OpenError::NoBackup(cause.into()))?;
        }
        let store = Self::connect(options(path).create_if_missing(true)).await?;
        MIGRATIONS.run(&store.writer).await.map_err(Error::of)?;
        store.fold_log().await?;
        Ok((store, lock))
    }

    /// Opens an existing database for an operator's command, whether or not a server is running.
    pub async fn open_beside_server(path: &Path) -> Result<Self, OpenError> {
        let mut connection = inspect(path).await?;
        let outdated = outdated_version(&mut connection).await?;
        connection.close().await?;
        if outdated.is_some() {
            // It is upgraded as a server would do it, which fails if an older one is still using
            // it.
            return Ok(Self::open_to_serve(path, true).await?.0);
        }
        Self::connect(options(path)).await
    }

    async fn connect(options: SqliteConnectOptions) -> Result<Self, OpenError> {
        let pool = |size| {
            let pool = SqlitePoolOptions::new()
                .max_connections(size)
                .idle_timeout(None)
                .max_lifetime(None);
            pool.test_before_acquire(false)
                .acquire_timeout(5 * PATIENCE)
        };
        let durable = options
            .clone()
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        // On macOS a plain sync stops at the drive's cache.
        let durable = durable.pragma("fullfsync", "true");
        // A checkpoint writes each busy game's page once, however often it has changed, so rarer
        // ones cost less.
        let durable = durable
            .pragma("wal_autocheckpoint", "4000")
            .pragma("journal_size_limit", "20000000");
        // Otherwise a deleted player's name and hash would stay in the file's free space.
        let durable = durable.pragma("secure_delete", "true");
        let writer = pool(1).connect_with(durable).await?;
        let readers = pool(4).connect_lazy_with(options.pragma("query_only", "true"));
        Ok(Self {
            commits: commits::spawn(writer.clone()),
            readers,
            writer,
        })
    }
}

/// Keeps every server out of the database for as long as the returned file is open.
pub(super) fn lock(path: &Path) -> Result<File, OpenError> {
    let lock = File::create(beside(path, "-lock"))?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => OpenError::InUse,
        TryLockError::Error(error) => error.into(),
    })?;
    Ok(lock)
}

/// The last migration of a database that has had some, but not all.
async fn outdated_version(connection: &mut SqliteConnection) -> Result<Option<i64>, OpenError> {
    let id = sqlx::query_scalar::<_, i64>("PRAGMA application_id");
    if id.fetch_one(&mut *connection).await? != APPLICATION_ID {
        return Ok(None);
    }
    let select = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
    let version: i64 = select.fetch_one(connection).await?;
    Ok(MIGRATIONS
        .iter()
        .any(|known| known.version > version)
        .then_some(version))
}

/// Makes sure, without writing to it, that the file is empty or a database that this version
/// understands.
pub(super) async fn inspect(path: &Path) -> Result<SqliteConnection, OpenError> {
    set_stray_log_aside(path)?;
    identify(path).await
}

/// The same for a file that this process may have open already. Only SQLite may then open it, since
/// closing it in any other way would drop all of the process's locks on it.
pub(super) async fn identify(path: &Path) -> Result<SqliteConnection, OpenError> {
    let mut connection = options(path).connect().await?;
    match check_is_ours(&mut connection).await {
        Ok(()) => Ok(connection),
        Err(refusal) => {
            connection.close().await?;
            Err(refusal)
        }
    }
}

async fn check_is_ours(connection: &mut SqliteConnection) -> Result<(), OpenError> {
    let (id, tables): (i64, i64) = sqlx::query_as(
        "SELECT (SELECT * FROM pragma_application_id), count(*) FROM sqlite_schema
         WHERE tbl_name != '_sqlx_migrations'",
    )
    .fetch_one(&mut *connection)
    .await?;
    if id != APPLICATION_ID {
        return if id == 0 && tables == 0 {
            Ok(())
        } else {
            Err(OpenError::Foreign)
        };
    }
    let select = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
    let version: i64 = select.fetch_one(connection).await?;
    if MIGRATIONS.iter().all(|known| known.version < version) {
        return Err(OpenError::Newer);
    }
    Ok(())
}

/// Makes the database if it is missing, and lets only its owner read it, since it has keys and
/// hashes. SQLite gives the files that it makes beside it the same rights.
#[cfg(unix)]
fn keep_private(path: &Path) -> std::io::Result<()> {
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
    const OWNER_ONLY: u32 = 0o600;
    if !path.exists() {
        File::options()
            .append(true)
            .create(true)
            .mode(OWNER_ONLY)
            .open(path)?;
    }
    for file in ["", "-wal", "-shm", "-wal-set-aside"].map(|ending| beside(path, ending)) {
        if file.exists()
            && let Err(error) =
                std::fs::set_permissions(&file, PermissionsExt::from_mode(OWNER_ONLY))
        {
            // It may be another user's, or on a drive that has no rights, and is then served as it
            // is.
            tracing::warn!(%error, file = %file.display(), "a file of the database can't be made private");
        }
    }
    Ok(())
}

#[cfg(not(unix))]
fn keep_private(_path: &Path) -> std::io::Result<()> {
    Ok(())
}

/// A crash leaves a write-ahead log, which SQLite would replay into any backup that is then put in
/// the database's place. A backup is known by its header, since it has never had such a log.
pub(super) fn set_stray_log_aside(path: &Path) -> std::io::Result<()> {
    const HAS_NO_LOG: u8 = 1;
    let mut header = Vec::new();
    File::open(path)?.take(20).read_to_end(&mut header)?;
    let log = beside(path, "-wal");
    if header.starts_with(b"SQLite format 3") && header.last() == Some(&HAS_NO_LOG) && log.exists()
    {
        tracing::warn!(
            "the database is a restored backup, so the log of the one before is set aside"
        );
        std::fs::rename(log, beside(path, "-wal-set-aside"))?;
    }
    Ok(())
}

/// The file that has this ending after the database's name.
pub(super) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path
        .canonicalize()
        .unwrap_or_else(|_| path.to_owned())
        .into_os_string();
    name.push(ending);
    name.into()
}
