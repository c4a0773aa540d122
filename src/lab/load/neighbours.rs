//! What one client can do to everyone else's games, with the quotas on.

use super::long_game::{dawdle, play_with_undos};
use super::process::{Process, Site, Socket, sternhalma};
use super::table::{Table, guest, text};
use super::{Result, pace};
use crate::rules::{Position, RuleSet, Seating};
use futures_util::{SinkExt, StreamExt, future::join_all};
use serde_json::json;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

const GAMES: usize = 100;
const MOVES: u32 = 20;
const BETWEEN_MOVES: Duration = Duration::from_millis(250);
/// The client has so many requests out at a time.
const AT_ONCE: usize = 100;
const AFTER_A_REFUSAL: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Debug, strum::EnumIter, clap::ValueEnum)]
pub enum Nuisance {
    Nothing,
    Pictures,
    Gifs,
    NewGifs,
    QrCodes,
    Pages,
    LongGamesPage,
    LongGamesState,
    LongGamesSockets,
    LongGamesUndos,
    Downloads,
    Imports,
    Reviews,
    Analyses,
    Hints,
    StrongestLevel,
    Passwords,
    Guests,
    Sockets,
}

/// The one client, and what it has made ready.
#[derive(Clone)]
struct Client {
    site: Site,
    token: String,
    long_game: String,
    long_record: String,
    reviewable_record: String,
    /// How often it has not been refused.
    done: Arc<AtomicUsize>,
}

fn record(turns: usize) -> Result<String> {
    Ok(dawdle(turns)?
        .turns()
        .iter()
        .map(|turn| format!("{turn} "))
        .collect())
}

impl Client {
    async fn get(&self, path: &str) -> Result<()> {
        self.call(path, None).await
    }

    async fn call(&self, path: &str, body: Option<String>) -> Result<()> {
        match self.site.call(path, &self.token, body).await? {
            status @ (404 | 429 | 500..) => Err(format!("refused with {status}").into()),
            _ => Ok(()),
        }
    }

    async fn post(&self, path: &str, body: impl ToString) -> Result<serde_json::Value> {
        self.site.post(path, Some(&self.token), body).await
    }

    /// Does it once. An error is a refusal.
    async fn cause(&self, nuisance: Nuisance) -> Result<()> {
        let page = format!("/game/{}", self.long_game);
        let api = format!("/api/v1/games/{}", self.long_game);
        let cells = Position::start(Seating::Two, RuleSet::Classic).cells();
        match nuisance {
            Nuisance::Nothing => std::future::pending().await,
            Nuisance::Pictures => self.get(&format!("{page}/board.png?move=1000")).await,
            Nuisance::Gifs => self.get(&format!("{page}/replay.gif")).await,
            Nuisance::NewGifs => {
                let id = text(&self.post("/imports", &self.reviewable_record).await?["id"])?;
                self.get(&format!("/game/{id}/replay.gif")).await
            }
            Nuisance::QrCodes => {
                self.get(&format!("/join/a/{}/qr.svg", "a".repeat(2000)))
                    .await
            }
            Nuisance::Pages => {
                self.get(["/", "/watch", "/history", "/learn", "/rules"][fastrand::usize(..5)])
                    .await
            }
            Nuisance::LongGamesPage => self.get(&page).await,
            Nuisance::LongGamesState => self.get(&api).await,
            Nuisance::LongGamesSockets => self.sync_on_a_socket(&api).await,
            Nuisance::LongGamesUndos => self.undo_on_a_socket(&api).await,
            Nuisance::Downloads => self.get("/account/games.txt").await,
            Nuisance::Imports => {
                self.call("/api/v1/imports", Some(self.long_record.clone()))
                    .await
            }
            Nuisance::Reviews => {
                let id = text(&self.post("/imports", &self.reviewable_record).await?["id"])?;
                self.post(&format!("/games/{id}/review"), "")
                    .await
                    .map(drop)
            }
            Nuisance::Analyses => self
                .post("/analysis", json!({"position": {"cells": cells}}))
                .await
                .map(drop),
            Nuisance::Hints => {
                self.call(
                    &format!("{api}/actions"),
                    Some(json!({"type": "hint"}).to_string()),
                )
                .await
            }
            Nuisance::StrongestLevel => self
                .post("/games", json!({"seats": ["level:8", "me"]}))
                .await
                .map(drop),
            Nuisance::Passwords => {
                self.call(
                    "/account/sign-in",
                    Some("name=Client&password=long+enough".into()),
                )
                .await
            }
            Nuisance::Guests => self.post("/guests", "").await.map(drop),
            // They stay open, and are never read.
            Nuisance::Sockets => self
                .site
                .socket(&format!("{api}/socket"), None)
                .await
                .map(std::mem::forget),
        }
    }

    fn count_one(&self) {
        self.done.fetch_add(1, Ordering::Relaxed);
    }

    async fn sync_on_a_socket(&self, api: &str) -> Result<()> {
        let mut socket = self
            .site
            .socket(&format!("{api}/socket"), Some(&self.token))
            .await?;
        loop {
            socket
                .send(json!({"type": "sync"}).to_string().into())
                .await?;
            self.count_answer(&mut socket).await?;
        }
    }

    /// Each undo sends the state to every socket.
    async fn undo_on_a_socket(&self, api: &str) -> Result<()> {
        let mut socket = self
            .site
            .socket(&format!("{api}/socket"), Some(&self.token))
            .await?;
        loop {
            let seq = self.count_answer(&mut socket).await?;
            socket
                .send(json!({"type": "undo", "seq": seq}).to_string().into())
                .await?;
        }
    }

    /// Waits for a state, past any `stale`, and returns its `seq`. Reading all of it would take the
    /// server's cores.
    async fn count_answer(&self, socket: &mut Socket) -> Result<usize> {
        loop {
            let message = socket.next().await.ok_or("the socket closed")??;
            let start = message
                .to_text()?
                .split("\"status\"")
                .next()
                .unwrap_or_default();
            if start.contains("rate_limited") {
                return Err("refused".into());
            }
            if let Some((_, seq)) = start.split_once("\"seq\":") {
                self.count_one();
                return Ok(seq.trim_end_matches(',').parse()?);
            }
        }
    }

    /// On a thread of its own, so that its work is not in the way of the timing. Returns how often
    /// it was not refused.
    fn keep_causing(self, nuisance: Nuisance, length: Duration) -> std::thread::JoinHandle<usize> {
        std::thread::spawn(move || {
            let again_and_again = async |_| {
                loop {
                    match self.cause(nuisance).await {
                        Ok(()) => self.count_one(),
                        Err(_) => tokio::time::sleep(AFTER_A_REFUSAL).await,
                    }
                }
            };
            let all = async {
                tokio::time::timeout(length, join_all((0..AT_ONCE).map(again_and_again))).await
            };
            let _: std::result::Result<Vec<()>, _> = actix_web::rt::System::new().block_on(all);
            self.done.swap(0, Ordering::Relaxed)
        })
    }
}

/// With the quotas off, makes the client's account and its game of 2,000 turns and as many undos.
async fn prepare(folder: &Path) -> Result<Client> {
    let server = Process::serve(folder).await?;
    let site = server.site.clone();
    let token = guest(&server.site).await?;
    site.call(
        "/account/sign-up",
        &token,
        Some("name=Client&password=long+enough".into()),
    )
    .await?;
    let long_game = play_with_undos(&site, &token, 2000).await?;
    server.kill().await?;
    let long_record = record(4000)?;
    let reviewable_record = record(500)?;
    Ok(Client {
        site,
        token,
        long_game,
        long_record,
        reviewable_record,
        done: Arc::default(),
    })
}

/// Tries the `chosen` nuisances, or with none all of them.
pub async fn run(chosen: &[Nuisance]) -> Result<()> {
    let prepared = tempfile::tempdir()?;
    let client = prepare(prepared.path()).await?;
    for nuisance in <Nuisance as strum::IntoEnumIterator>::iter()
        .filter(|one| chosen.is_empty() || chosen.contains(one))
    {
        let folder = tempfile::tempdir()?;
        for name in ["sternhalma.db", "sternhalma.db-wal"] {
            std::fs::copy(prepared.path().join(name), folder.path().join(name))?;
        }
        let flags = [
            "serve",
            "--rate-limits",
            "on",
            "--trusted-proxy",
            "127.0.0.1",
        ];
        let server = Process::start(sternhalma(folder.path(), &flags)?).await?;
        let mut tables = Vec::new();
        for home in 0..GAMES {
            tables.push(
                Table::of_people(&server.site.called_from(&format!("192.0.2.{home}"))?).await?,
            );
        }
        let before = server.memory()?;
        let site = server.site.called_from("198.51.100.1")?;
        let nuisances = Client {
            site,
            ..client.clone()
        }
        .keep_causing(nuisance, BETWEEN_MOVES * MOVES);
        let (_, waits) = pace(tables, MOVES, BETWEEN_MOVES).await?;
        let done = nuisances.join().map_err(|_| "the client panicked")?;
        let risen = (server.peak_memory()? - before) / 1024;
        println!(
            "{nuisance:?}, done {done} times: the others' moves {waits}; memory rose by {risen} MiB"
        );
        server.kill().await?;
    }
    Ok(())
}
