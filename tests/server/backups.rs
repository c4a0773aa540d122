//! The backups that a server makes by itself, and putting one back, through kills and full disks.

use crate::harness::*;
use serde_json::json;
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Output;
use std::time::Duration;

const DAY: Duration = Duration::from_secs(86_400);

fn folder(server: &Server) -> PathBuf {
    server.folder.path().join("sternhalma.db-backups")
}

/// Those whose names begin so, in order.
fn files(folder: &Path, start: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let wanted = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(start));
    let mut files: Vec<PathBuf> = wanted.map(|entry| entry.path()).collect();
    files.sort();
    files
}

async fn backed_up(server: &Server, times: usize) {
    eventually(async || (server.log().matches("\"backed up\"").count() >= times).then_some(()))
        .await;
}

/// Makes every backup so many days older, and gives it a name that says so.
fn age(server: &Server, days: u32) {
    for path in files(&folder(server), "").into_iter().rev() {
        let file = std::fs::File::open(&path).unwrap();
        file.set_modified(file.metadata().unwrap().modified().unwrap() - days * DAY)
            .unwrap();
        std::fs::rename(&path, path.with_extension("old.db")).unwrap();
    }
}

async fn games_in(database: &Path) -> i64 {
    let mut sql = SqliteConnectOptions::new()
        .filename(database)
        .connect()
        .await
        .unwrap();
    let count =
        sqlx::query_scalar("SELECT count(*) FROM games WHERE 'ok' IN pragma_integrity_check");
    let games = count.fetch_one(&mut sql).await.unwrap();
    sql.close().await.unwrap();
    games
}

async fn play(server: &Server) {
    server
        .guest()
        .await
        .create(json!({"seats": ["me", "me"]}))
        .await;
}

/// A server that has stopped, with one game, a day-old backup from before it, and a database that
/// takes a while to copy.
async fn large() -> Server {
    let mut server = Server::new().await;
    backed_up(&server, 1).await;
    play(&server).await;
    server.kill().await;
    let mut sql = server.sql().await;
    sqlx::query("CREATE TABLE ballast AS SELECT zeroblob(40000000)")
        .execute(&mut sql)
        .await
        .unwrap();
    sql.close().await.unwrap();
    age(&server, 1);
    server
}

/// No file can grow past 10 MB, as if the disk filled up there.
fn cramped(server: &Server) -> tokio::process::Command {
    let mut command = tokio::process::Command::new("sh");
    let script = "trap '' XFSZ; exec prlimit --fsize=10000000 \"$0\" \"$@\"";
    command.args(["-c", script, env!("CARGO_BIN_EXE_sternhalma")]);
    command.current_dir(&server.folder).kill_on_drop(true);
    command
}

async fn restore(server: &Server, backup: &Path) -> Output {
    command()
        .current_dir(&server.folder)
        .arg("restore")
        .arg(backup)
        .output()
        .await
        .unwrap()
}

fn said(output: &Output) -> String {
    String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap()
}

#[tokio::test]
async fn there_is_one_private_backup_a_day_and_a_week_of_them() {
    let mut server = Server::new().await;
    backed_up(&server, 1).await;
    std::fs::write(folder(&server).join("mine.db"), "the owner's own").unwrap();
    for day in 2..=9 {
        play(&server).await;
        age(&server, if day == 3 { 400 } else { 1 });
        server.restart_after(0).await;
        backed_up(&server, day).await;
        assert_eq!(files(&folder(&server), "daily-").len(), day.min(7));
    }
    server.restart_after(0).await;
    assert!(
        server
            .stranger()
            .page("/privacy")
            .await
            .contains("seven days")
    );

    let mut kept = Vec::new();
    for path in files(&folder(&server), "daily-") {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        kept.push(games_in(&path).await);
    }
    kept.sort();
    assert_eq!(kept, [2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(
        folder(&server).metadata().unwrap().permissions().mode() & 0o777,
        0o700
    );
    assert_eq!(files(&folder(&server), "mine").len(), 1);
}

#[tokio::test]
async fn an_upgrade_is_backed_up_first_or_is_not_made() {
    let old = include_bytes!("../fixtures/release-2/sternhalma.db");
    let place = tempfile::tempdir().unwrap();
    let database = place.path().join("sternhalma.db");
    std::fs::write(&database, old).unwrap();
    let games = games_in(&database).await;
    let in_the_way = place.path().join("sternhalma.db-backups");
    std::fs::write(&in_the_way, "").unwrap();
    let refused = command()
        .current_dir(&place)
        .args(["--listen", "127.0.0.1:0"])
        .output()
        .await
        .unwrap();
    assert!(
        said(&refused).contains("could not be backed up first"),
        "{refused:?}"
    );
    assert!(std::fs::read(&database).unwrap() == old);

    std::fs::remove_file(in_the_way).unwrap();
    let server = Server::in_folder(place, &[]).await;
    let backup = folder(&server).join("before-upgrade-0014.db");
    assert_eq!(games_in(&backup).await, games);

    let off = Server::with(&["--backups", "off"]).await;
    assert!(!off.stranger().page("/privacy").await.contains("seven days"));
    assert!(!folder(&off).exists());
}

#[tokio::test]
async fn a_kill_in_mid_backup_leaves_no_half_of_one() {
    let mut server = large().await;
    let backups = folder(&server);
    server.revive().await;
    eventually(async || (files(&backups, "").len() > 1).then_some(())).await;
    server.kill().await;
    for path in files(&backups, "daily-") {
        assert_eq!(
            games_in(&path).await,
            i64::from(!path.to_string_lossy().contains(".old."))
        );
    }

    server.revive().await;
    eventually(async || {
        (files(&backups, "daily-").len() == 2 && files(&backups, "").len() == 2).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_full_disk_in_mid_backup_is_logged_and_the_older_one_stays() {
    let server = large().await;
    let before = files(&folder(&server), "");
    let log = std::fs::File::create(server.folder.path().join("log")).unwrap();
    let mut command = cramped(&server);
    let _child = command
        .args(["--listen", "127.0.0.1:0"])
        .stdout(std::process::Stdio::null())
        .stderr(log)
        .spawn()
        .unwrap();
    eventually(async || {
        server
            .log()
            .contains("could not be backed up")
            .then_some(())
    })
    .await;
    assert_eq!(files(&folder(&server), ""), before);
}

#[tokio::test]
async fn no_backup_is_begun_that_the_disk_has_no_room_for() {
    let mut server = Server::new().await;
    backed_up(&server, 1).await;
    age(&server, 1);
    server.kill().await;
    // A hole takes no room itself. SQLite reads only as far as its header says.
    let mut sql = server.sql().await;
    sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)")
        .execute(&mut sql)
        .await
        .unwrap();
    sql.close().await.unwrap();
    let file = std::fs::File::options()
        .write(true)
        .open(server.database())
        .unwrap();
    file.set_len(1 << 42).unwrap();
    server.revive().await;
    eventually(async || server.log().contains("MiB free on its disk").then_some(())).await;
    assert_eq!(files(&folder(&server), "").len(), 1);
    play(&server).await;
}

#[tokio::test]
async fn a_restore_keeps_what_it_replaces_and_refuses_what_it_should() {
    let mut server = Server::new().await;
    backed_up(&server, 1).await;
    let backup = files(&folder(&server), "daily-").remove(0);
    play(&server).await;
    assert!(said(&restore(&server, &backup).await).contains("another server is using it"));
    server.kill().await;

    let listing = command()
        .current_dir(&server.folder)
        .arg("restore")
        .output()
        .await
        .unwrap();
    assert!(said(&listing).contains(&*backup.file_name().unwrap().to_string_lossy()));
    let bytes = std::fs::read(&backup).unwrap();
    let bad = server.folder.path().join("bad.db");
    for content in [&b""[..], b"a shopping list", &bytes[..bytes.len() / 2]] {
        std::fs::write(&bad, content).unwrap();
        assert!(said(&restore(&server, &bad).await).contains("nothing is changed"));
    }

    assert!(restore(&server, &backup).await.status.success());
    assert_eq!(games_in(&server.database()).await, 0);
    let replaced = files(&folder(&server), "replaced-").remove(0);
    std::fs::write(server.database(), "past all reading").unwrap();
    assert!(restore(&server, &replaced).await.status.success());
    assert_eq!(files(&folder(&server), "replaced-").len(), 2);
    server.revive().await;
    assert_eq!(
        games_in(&server.database()).await,
        1,
        "the game that only the log had"
    );
}

#[tokio::test]
async fn a_kill_or_a_full_disk_in_mid_restore_leaves_a_whole_database() {
    let mut server = large().await;
    let small = files(&folder(&server), "daily-").remove(0);
    let big = server.folder.path().join("big.db");
    std::fs::copy(server.database(), &big).unwrap();
    // The disk fills up as the backup is copied, and then as the database is.
    for backup in [&big, &small] {
        let refused = cramped(&server)
            .arg("restore")
            .arg(backup)
            .output()
            .await
            .unwrap();
        assert!(said(&refused).contains("nothing is changed"), "{refused:?}");
        assert_eq!(games_in(&server.database()).await, 1);
        assert_eq!(files(&folder(&server), ""), std::slice::from_ref(&small));
    }

    let mut child = command()
        .current_dir(&server.folder)
        .arg("restore")
        .arg(&big)
        .spawn()
        .unwrap();
    eventually(async || {
        let is_under_way = !files(server.folder.path(), "sternhalma.db-restoring").is_empty();
        (is_under_way || child.try_wait().unwrap().is_some()).then_some(())
    })
    .await;
    let _ = child.kill().await;
    server.revive().await;
    assert_eq!(games_in(&server.database()).await, 1);
    assert_eq!(
        files(server.folder.path(), "sternhalma.db-restoring"),
        [""; 0].map(PathBuf::from)
    );
}

#[tokio::test]
async fn after_a_backup_the_server_still_holds_its_locks() {
    let server = Server::new().await;
    backed_up(&server, 1).await;
    // Without them, another program would take itself for the last, and delete the log.
    games_in(&server.database()).await;
    assert!(server.folder.path().join("sternhalma.db-wal").exists());
}

#[tokio::test]
async fn a_log_that_cannot_be_folded_in_is_kept_with_the_database_that_is_replaced() {
    let mut server = Server::new().await;
    backed_up(&server, 1).await;
    play(&server).await;
    let mut holder = server.sql().await;
    sqlx::query("SELECT * FROM games")
        .execute(&mut holder)
        .await
        .unwrap();
    server.kill().await;
    let backup = files(&folder(&server), "daily-").remove(0);
    assert!(restore(&server, &backup).await.status.success());
    assert_eq!(games_in(&files(&folder(&server), "replaced-")[0]).await, 1);
}
