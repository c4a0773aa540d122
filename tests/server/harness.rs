//! A server to test, and callers to test it with.

mod caller;
mod club;
mod socket;
mod tournament;

pub use crate::cells::cells;
pub use caller::Caller;
pub use club::Club;
use serde_json::{Value, json};
pub use socket::Socket;
use sqlx::{ConnectOptions, SqliteConnection, sqlite::SqliteConnectOptions};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;
use sternhalma::rules::{Hole, Seating};
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};
pub use tournament::Tournament;

pub const HOUR: i64 = 3_600_000;

/// Only there so that a test that would hang fails instead.
const PATIENCE: Duration = Duration::from_secs(120);

/// A port that stays this test's own while whatever listens on it is stopped and started again.
///
/// It is below those that the system hands out, so no connection takes it. Other tests keep off it
/// because its twin, 6,000 higher, is held until this process ends. tests/browser/ports.js does the
/// same.
pub fn reserve_port() -> u16 {
    let bind = |port| std::net::TcpListener::bind(("127.0.0.1", port)).ok();
    let is_silent = |port| std::net::TcpStream::connect(("127.0.0.1", port)).is_err();
    let reserve = |port: u16| {
        bind(port + 6000)
            .filter(|_| is_silent(port))
            .map(std::mem::forget)
            .is_some()
    };
    (20_000..26_000).find(|&port| reserve(port)).unwrap()
}

pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sternhalma"));
    command.env("STERNHALMA_SEED", "1").kill_on_drop(true);
    command
}

/// Asks again and again until there is an answer.
pub async fn eventually<T>(ask: impl AsyncFnMut() -> Option<T>) -> T {
    within(PATIENCE, ask).await
}

pub async fn within<T>(patience: Duration, mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    let mut ticks = tokio::time::interval(Duration::from_millis(20));
    let started = std::time::Instant::now();
    loop {
        ticks.tick().await;
        assert!(
            started.elapsed() < patience,
            "the condition never came true"
        );
        if let Some(answer) = ask().await {
            return answer;
        }
    }
}

pub struct Server {
    pub child: Child,
    pub url: String,
    pub folder: tempfile::TempDir,
}

impl Server {
    pub async fn new() -> Self {
        Self::with(&["--rate-limits", "off"]).await
    }

    /// A server with a new database.
    pub async fn with(flags: &[&str]) -> Self {
        let server = Self::in_folder(tempfile::tempdir().unwrap(), flags).await;
        // Otherwise the first guest is named by chance.
        sqlx::query("UPDATE guest_count SET guests = 0")
            .execute(&mut server.sql().await)
            .await
            .unwrap();
        server
    }

    /// For a test of something that must not be left to chance.
    pub async fn unseeded() -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("unseeded"), "").unwrap();
        Self::in_folder(folder, &[]).await
    }

    pub async fn in_folder(folder: tempfile::TempDir, flags: &[&str]) -> Self {
        let (child, url) = launch(
            folder.path().into(),
            &format!("127.0.0.1:{}", reserve_port()),
            flags,
        )
        .await;
        Self { child, url, folder }
    }

    pub async fn kill(&mut self) {
        self.child.kill().await.unwrap();
    }

    /// Starts again at the same address, so that its callers carry on.
    pub async fn revive(&mut self) {
        self.child = launch(
            self.folder.path().into(),
            &self.url["http://".len()..],
            &["--rate-limits", "off"],
        )
        .await
        .0;
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("sternhalma.db")
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub async fn metric(&self, name: &str) -> u64 {
        let metrics = self.stranger().page("/metrics").await;
        let start = format!("sternhalma_{name} ");
        metrics
            .lines()
            .find_map(|line| line.strip_prefix(&start))
            .unwrap()
            .parse()
            .unwrap()
    }

    pub async fn metric_becomes(&self, name: &str, value: u64) {
        eventually(async || (self.metric(name).await == value).then_some(())).await;
    }

    pub async fn sql(&self) -> SqliteConnection {
        SqliteConnectOptions::new()
            .filename(self.database())
            .connect()
            .await
            .unwrap()
    }

    /// Kills the server, and starts it again as if it had been down for so many milliseconds.
    pub async fn restart_after(&mut self, outage: i64) {
        self.restart(outage, 0).await;
    }

    /// The same, as if it had been up all that time.
    pub async fn let_pass(&mut self, length: i64) {
        self.restart(length, length).await;
    }

    async fn restart(&mut self, passed: i64, of_which_up: i64) {
        self.kill().await;
        let shift = "UPDATE players SET created_at = created_at - ?1; UPDATE ratings SET rated_at = rated_at - ?1;
                     UPDATE games SET created_at = created_at - ?1; UPDATE uptimes SET ended_at = ended_at + ?2";
        sqlx::query(shift)
            .bind(passed)
            .bind(of_which_up)
            .execute(&mut self.sql().await)
            .await
            .unwrap();
        self.revive().await;
    }

    pub fn stranger(&self) -> Caller {
        #[allow(
            deprecated,
            reason = "a client needs some cryptography, even for plain HTTP"
        )]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let client = reqwest::Client::builder()
            .no_proxy()
            .tls_certs_only([])
            .pool_max_idle_per_host(0);
        let client = client.redirect(reqwest::redirect::Policy::none());
        Caller {
            client: client.timeout(PATIENCE).build().unwrap(),
            url: self.url.clone(),
            id: String::new(),
            identity: None,
        }
    }

    pub async fn guest(&self) -> Caller {
        let (status, guest) = self.stranger().post("/guests", json!({})).await;
        assert_eq!(status, 201, "{guest}");
        let identity = Some(("authorization", format!("Bearer {}", text(&guest["token"]))));
        Caller {
            id: text(&guest["id"]),
            identity,
            ..self.stranger()
        }
    }

    pub async fn guests<const COUNT: usize>(&self) -> [Caller; COUNT] {
        let mut guests = Vec::new();
        for _ in 0..COUNT {
            guests.push(self.guest().await);
        }
        guests.try_into().ok().unwrap()
    }

    /// A guest who is known by a cookie.
    pub async fn browser(&self) -> Caller {
        let mut browser = self.guest().await;
        let token = browser
            .identity
            .take()
            .unwrap()
            .1
            .replace("Bearer ", "sternhalma=");
        browser.identity = Some(("cookie", token));
        browser
    }

    /// A started game with a new guest in every seat.
    pub async fn people<const SEATS: usize>(&self, settings: Value) -> ([Caller; SEATS], String) {
        let guests = self.guests().await;
        let id = seat_all(&guests, settings).await;
        (guests, id)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.log());
        }
    }
}

pub async fn seat_all(people: &[Caller], mut settings: Value) -> String {
    settings["seats"] = (0..people.len())
        .map(|seat| if seat == 0 { "me" } else { "open" })
        .collect();
    let id = people[0].create(settings).await;
    let invite = json!({"invite": people[0].state(&id).await["invite"]});
    for guest in &people[1..] {
        assert_eq!(
            guest
                .post(&format!("/games/{id}/seats"), invite.clone())
                .await
                .0,
            200
        );
    }
    id
}

/// Has each of `people` move in turn, so many times round.
pub async fn rounds(people: &[Caller], id: &str, rounds: usize) {
    for person in people.iter().cycle().take(rounds * people.len()) {
        person.advance(id).await;
    }
}

/// Its log goes to a file in `folder`, and a file called `game` or `engine` there makes that part
/// of it panic. One called `faketime` moves its time of day by what it says.
pub async fn launch(folder: PathBuf, listen: &str, flags: &[&str]) -> (Child, String) {
    let log = std::fs::File::options()
        .create(true)
        .append(true)
        .open(folder.join("log"))
        .unwrap();
    let mut command = command();
    command
        .current_dir(&folder)
        .env("STERNHALMA_FAULTS", &folder)
        .env("SSL_CERT_FILE", folder.join("trusted.crt"));
    if folder.join("unseeded").exists() {
        command.env_remove("STERNHALMA_SEED");
    }
    if folder.join("faketime").exists() {
        command
            .env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1")
            .env("FAKETIME_TIMESTAMP_FILE", folder.join("faketime"));
        command.envs([
            ("TZ", "UTC"),
            ("FAKETIME_NO_CACHE", "1"),
            ("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
        ]);
    }
    let mut child = command
        .args(["--listen", listen])
        .args(flags)
        .stdout(Stdio::piped())
        .stderr(log)
        .spawn()
        .unwrap();
    let line = BufReader::new(child.stdout.as_mut().unwrap())
        .lines()
        .next_line()
        .await
        .unwrap()
        .unwrap();
    (
        child,
        line.strip_prefix("listening on ").unwrap().to_owned(),
    )
}

/// Starts a server in `folder`, for a test that reads what it prints.
pub fn launch_to_read(folder: &Path, listen: &str) -> (Child, Lines<BufReader<ChildStdout>>) {
    let mut child = command()
        .current_dir(folder)
        .args(["--listen", listen])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    (child, lines)
}

pub async fn signal(child: &Child, signal: &str) {
    assert!(
        Command::new("kill")
            .arg(signal)
            .arg(child.id().unwrap().to_string())
            .status()
            .await
            .unwrap()
            .success()
    );
}

pub fn text(value: &Value) -> String {
    value
        .as_str()
        .unwrap_or_else(|| panic!("{value} is no string"))
        .to_owned()
}

/// Fails if it is missing, where a comparison of two `Option`s could pass.
pub fn number(value: &Value) -> f64 {
    value
        .as_f64()
        .unwrap_or_else(|| panic!("{value} is no number"))
}

/// One field of every seat.
pub fn seats(state: &Value, field: &str) -> Value {
    state["seats"]
        .as_array()
        .unwrap()
        .iter()
        .map(|seat| seat[field].clone())
        .collect()
}

/// The action for the longest move forward, from the back.
pub fn brisk(state: &Value) -> Value {
    let seating = Seating::new(state["seats"].as_array().unwrap().len()).unwrap();
    let tip = seating
        .target(
            seating
                .seat(state["turn"].as_u64().unwrap() as usize)
                .unwrap(),
        )
        .tip();
    let cost = |id: usize| i32::from(Hole::new(id).unwrap().steps_to(tip)).pow(2);
    let legal: Vec<Vec<usize>> = serde_json::from_value(state["legal"].clone()).unwrap();
    json!({"type": "move", "seq": state["seq"], "path": legal.iter().max_by_key(|path| cost(path[0]) - cost(path[path.len() - 1]))})
}
