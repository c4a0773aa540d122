//! A large tournament beside other people's games, and what each viewer of its projector costs.

use super::process::{Process, Site};
use super::table::{Table, guest, text};
use super::{Result, pace};
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use std::cell::Cell;
use std::collections::HashMap;
use std::time::{Duration, Instant};

const OTHER_GAMES: usize = 100;
const BETWEEN_MOVES: Duration = Duration::from_millis(100);
/// So many moves take about as long as a round takes to open.
const MOVES_A_ROUND: u32 = 10;
const ROUNDS: usize = 9;
const CLASS: usize = 40;
const VIEWERS: usize = 1000;
const WATCHED_FOR: Duration = Duration::from_secs(15);

struct Swiss {
    site: Site,
    organiser: String,
    id: String,
    projector: String,
    /// By player.
    tokens: HashMap<String, String>,
}

impl Swiss {
    async fn new(site: &Site, players: usize) -> Result<Self> {
        let organiser = guest(site).await?;
        let club = site
            .post("/clubs", Some(&organiser), json!({"name": "Load"}))
            .await?;
        let path = format!("/clubs/{}", text(&club["id"])?);
        let mut tokens = HashMap::new();
        for number in 0..players {
            let guest = site.post("/guests", None, "").await?;
            let token = text(&guest["token"])?;
            let member = json!({"invite": club["invite"], "name": format!("Player {number}")});
            site.post(&format!("{path}/members"), Some(&token), member)
                .await?;
            tokens.insert(text(&guest["id"])?, token);
        }
        let terms = json!({"rounds": ROUNDS + 1, "clock": {"initial": 600, "increment": 5}});
        let made = site
            .post(&format!("{path}/tournaments"), Some(&organiser), terms)
            .await?;
        let link = url::Url::parse(&text(&club["view_link"])?)?;
        Ok(Self {
            site: site.clone(),
            organiser,
            tokens,
            id: text(&made["id"])?,
            projector: format!("{}/socket", link.path()),
        })
    }

    async fn post(&self, path: &str, body: Value) -> Result<Value> {
        let path = format!("/tournaments/{}/{path}", self.id);
        self.site.post(&path, Some(&self.organiser), body).await
    }

    /// Returns its games, and how long they took to pair and open.
    async fn start(&self, number: usize) -> Result<(Vec<String>, Duration)> {
        let began = Instant::now();
        let state = self.post("rounds", json!({"number": number})).await?;
        let took = began.elapsed();
        let pairings = state["rounds"][number - 1]["pairings"]
            .as_array()
            .ok_or("there is no round")?;
        Ok((
            pairings
                .iter()
                .filter_map(|pairing| text(&pairing["game"]).ok())
                .collect(),
            took,
        ))
    }

    async fn decide(&self, games: &[String], rng: &mut fastrand::Rng) -> Result<()> {
        for game in games {
            let result = rng.choice(["first", "first", "second", "second", "draw"]);
            self.post(
                "actions",
                json!({"type": "decide", "game": game, "result": result}),
            )
            .await?;
        }
        Ok(())
    }

    /// Has every game's clock run, so that the projector has something new each second.
    async fn begin(&self, games: &[String]) -> Result<()> {
        for game in games {
            for _ in 0..2 {
                let state: Value =
                    serde_json::from_str(&self.site.get(&format!("/api/v1/games/{game}")).await?)?;
                let turn = state["turn"].as_u64().unwrap_or_default() as usize;
                let token = &self.tokens[&text(&state["seats"][turn]["player"])?];
                let path = format!("/games/{game}/actions");
                let own = self
                    .site
                    .post(&path, Some(token), json!({"type": "sync"}))
                    .await?;
                let action = json!({"type": "move", "seq": own["seq"], "path": own["legal"][0]});
                self.site.post(&path, Some(token), action).await?;
            }
        }
        Ok(())
    }

    /// The server's CPU and the bytes, for so many viewers together.
    async fn watch(&self, server: &Process, viewers: usize) -> Result<(Duration, usize)> {
        let connect = |_| self.site.socket(&self.projector, None);
        let sockets: Vec<_> = stream::iter(0..viewers)
            .map(connect)
            .buffered(64)
            .try_collect()
            .await?;
        let bytes = Cell::new(0);
        let read = async |socket: super::process::Socket| {
            let count = |message: tokio_tungstenite::tungstenite::Message| {
                bytes.update(|sum| sum + message.len());
                std::future::ready(Ok(()))
            };
            socket.try_for_each(count).await
        };
        let cpu = server.cpu()?;
        let reading = try_join_all(sockets.into_iter().map(read));
        if tokio::time::timeout(WATCHED_FOR, reading).await.is_ok() {
            return Err("a viewer's socket closed".into());
        }
        Ok((server.cpu()? - cpu, bytes.get()))
    }
}

pub async fn run(players: usize) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let server = Process::serve(folder.path()).await?;
    let swiss = Swiss::new(&server.site, players).await?;
    let mut rng = fastrand::Rng::with_seed(1);
    for number in 1..=ROUNDS {
        let tables = Table::many_of_people(&server.site, OTHER_GAMES).await?;
        let ((games, took), (_, waits)) = tokio::try_join!(
            swiss.start(number),
            pace(tables, MOVES_A_ROUND, BETWEEN_MOVES)
        )?;
        println!(
            "round {number}: {} games paired and opened in {took:.0?}; the others' moves meanwhile {waits}",
            games.len()
        );
        swiss.decide(&games, &mut rng).await?;
    }
    server.kill().await?;
    for players in [CLASS, players] {
        cost_of_viewers(players).await?;
    }
    Ok(())
}

async fn cost_of_viewers(players: usize) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let server = Process::serve(folder.path()).await?;
    let swiss = Swiss::new(&server.site, players).await?;
    let (games, _) = swiss.start(1).await?;
    swiss.begin(&games).await?;
    let (for_one, _) = swiss.watch(&server, 1).await?;
    let (for_all, bytes) = swiss.watch(&server, VIEWERS).await?;
    let seconds = WATCHED_FOR.as_secs() as u32;
    println!(
        "the projector with {} games: {:.1?} of the server's CPU a second for one viewer, and {:.0?} and {} bytes a second for each more",
        games.len(),
        for_one / seconds,
        for_all.saturating_sub(for_one) / seconds / VIEWERS as u32,
        bytes / seconds as usize / VIEWERS,
    );
    server.kill().await
}
