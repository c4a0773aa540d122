//! Whether pages stay quick as the database grows, and moves while it is backed up.

use super::process::Process;
use super::table::{Table, guest};
use super::{Result, Steps, Waits, pace};
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use std::path::Path;
use std::time::{Duration, Instant};

/// Copies the one real game until there are ?1. Each hundredth is its player's, and whole. The
/// others, of a tenth as many players with ratings, keep only four moves and a resignation, as a
/// hundred million moves take too long to write. Every fourth also counts as one with a friend, of
/// whom that player has 150.
const GROW: &str = r#"
    CREATE TEMP TABLE numbers AS
        WITH RECURSIVE counting(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM counting WHERE n < ?1) SELECT n FROM counting;
    CREATE TEMP TABLE holders AS
        SELECT n, iif(n % 100 = 0, (SELECT id FROM players), 'player' || (2 + n % (?1 / 10 - 1))) AS owner FROM numbers;
    INSERT INTO ratings SELECT 'player' || n, 'computer', 1000 + abs(random() % 2000), 60 + n % 200, 0.06, 10, rated_at, TRUE
        FROM (SELECT rated_at FROM ratings), numbers WHERE n <= ?1 / 10;
    INSERT INTO rating_steps SELECT owner, 'computer', n, 1500 + n % 77, at FROM (SELECT at FROM rating_steps), holders;
    INSERT INTO players (id, name, name_key, password, recovery, created_at, has_played)
        SELECT 'player' || n, 'Player ' || n, 'player ' || n, '', NULL, 0, TRUE FROM numbers WHERE n <= ?1 / 10;
    INSERT INTO games (key, id, created_at, rules, start_cells, start_turn, wants_rating, listed, public, host, origin, status, outline)
        SELECT n, hex(randomblob(6)), created_at, rules, start_cells, 0, 1, 1, 0, 0, 'table', 'over', outline
        FROM (SELECT * FROM games), numbers;
    INSERT INTO seats (game, seat, player, strength, engine_version, name, rating, deviation, rating_change)
        SELECT n, seat, iif(seat = 0, owner, NULL), strength, engine_version, name, rating, deviation, rating_change
        FROM holders CROSS JOIN seats ON game = 1;
    INSERT INTO events SELECT n, number, at, iif(number < 4 OR n % 100 = 0, body, '{"left":{"seat":0,"cause":"resigned"}}')
        FROM numbers CROSS JOIN events ON game = 1 AND number < iif(n % 100 = 0, 9999, 5);
    INSERT INTO histories (player, game, is_over, outcome, opponent, ordered_at)
        SELECT owner, n, TRUE, iif(n % 300 = 0, 'win', 'loss'), iif(n / 100 % 8 = 2, 'frog', 'fox'), n
        FROM holders ORDER BY 1, 2;
    INSERT INTO meetings SELECT owner, other, n, n, TRUE, n % 7 = 0, 'win' FROM (
        SELECT n, owner, 'player' || (2 + iif(n % 100 = 0, n / 100 % 150, n % 997)) AS other FROM holders WHERE n % 4 = 0
    ) WHERE other != owner ORDER BY 1, 2, 3;
    INSERT INTO people SELECT player, other, max(ordered_at), NULL FROM meetings GROUP BY player, other;
    UPDATE histories SET is_starred = TRUE WHERE game % 1100 = 0;
    INSERT INTO feats SELECT owner, n, n, iif(n % 3 = 0, 1000, NULL), iif(n % 3 = 0, 40 + n % 31, NULL), 2 + n % 7, 9, n % 3 = 0
        FROM holders ORDER BY 1, 2"#;

pub async fn compare(games: u32) -> Result<()> {
    let small = time_pages(games / 10).await?;
    let large = time_pages(games).await?;
    for ((name, small), (_, large)) in small.into_iter().zip(large) {
        println!(
            "{name}: {small:.1?} with a tenth, {large:.1?} with all, {:.2} times as long",
            large.div_duration_f64(small)
        );
    }
    Ok(())
}

pub async fn median(mut work: impl AsyncFnMut() -> Result<()>) -> Result<Duration> {
    let mut waits = Vec::new();
    for _ in 0..41 {
        let started = Instant::now();
        work().await?;
        waits.push(started.elapsed());
    }
    Ok(Waits::new(waits).percentile(50))
}

/// Starts a server that has no backup yet, and plays until it has one.
async fn time_backup(folder: &Path) -> Result<()> {
    const GAMES: usize = 100;
    const MOVES: u32 = 20;
    let has_backup = || {
        let mut files = std::fs::read_dir(folder.join("sternhalma.db-backups"))
            .into_iter()
            .flatten()
            .flatten();
        files.any(|file| file.file_name().to_string_lossy().starts_with("daily-"))
    };
    let mebibytes = folder.join("sternhalma.db").metadata()?.len() >> 20;
    let server = Process::start(super::process::sternhalma(
        folder,
        &["serve", "--backups", "on"],
    )?)
    .await?;
    let began = Instant::now();
    let mut waits = Vec::new();
    while waits.is_empty() || !has_backup() {
        let tables = Table::many_of_people(&server.site, GAMES).await?;
        waits.extend(pace(tables, MOVES, Duration::from_millis(100)).await?.1.0);
    }
    println!(
        "a backup of {mebibytes} MiB: within {:.0?}, and meanwhile moves {}",
        began.elapsed(),
        Waits::new(waits)
    );
    server.kill().await
}

async fn time_pages(games: u32) -> Result<Vec<(&'static str, Duration)>> {
    let folder = tempfile::tempdir()?;
    let server = Process::start(super::process::sternhalma(
        folder.path(),
        &["serve", "--seed", "1"],
    )?)
    .await?;
    fastrand::seed(1);
    let token = guest(&server.site).await?;
    let mut table = Table::against(&server.site, token.clone(), 2).await?;
    while !table.is_over {
        table.step().await?;
    }
    server.kill().await?;

    let options = SqliteConnectOptions::new()
        .filename(folder.path().join("sternhalma.db"))
        .foreign_keys(false);
    let mut db = options
        .pragma("cache_size", "-2000000")
        .pragma("synchronous", "off")
        .connect()
        .await?;
    let player: String = sqlx::query_scalar("SELECT id FROM players")
        .fetch_one(&mut db)
        .await?;
    sqlx::query(GROW).bind(games).execute(&mut db).await?;
    let early: String = sqlx::query_scalar("SELECT id FROM games WHERE key = 2500")
        .fetch_one(&mut db)
        .await?;
    db.close().await?;

    let mut times = vec![(
        "start-up",
        median(async || Process::serve(folder.path()).await?.kill().await).await?,
    )];
    let server = Process::serve(folder.path()).await?;
    for (name, path) in [
        ("the home page", "/".into()),
        ("the page of their people", "/table".into()),
        ("the history, with the newest games", "/history".into()),
        ("the oldest games", format!("/history?before={early}")),
        (
            "wins against one animal",
            "/history?result=win&opponent=frog".into(),
        ),
        ("games with one person", "/history?opponent=player9".into()),
        ("starred games", "/history?result=starred".into()),
        ("a friend's page", "/player/player9".into()),
        (
            "the API's history",
            format!("/api/v1/players/{player}/games"),
        ),
        ("the leaderboard", "/leaderboard".into()),
    ] {
        let fetch = async || match server.site.call(&path, &token, None).await? {
            200 => Ok(()),
            status => Err(format!("{path} gave {status}").into()),
        };
        times.push((name, median(fetch).await?));
    }
    server.kill().await?;
    time_backup(folder.path()).await?;
    Ok(times)
}
