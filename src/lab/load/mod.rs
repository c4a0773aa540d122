//! Real games over real sockets against a server of this build. docs/performance.md has the results.

mod archive;
mod boardgame;
mod crowd;
mod endurance;
mod process;
mod table;
mod thinking;

use std::time::Duration;
use tokio::time::Instant;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(clap::Subcommand)]
pub enum Scenario {
    /// Games between people, each making one move a second
    Moves {
        #[arg(long, default_value_t = 1000)]
        games: usize,
        #[arg(long, default_value_t = 20)]
        seconds: u32,
        /// Then do the same to boardgame.io, from this folder, where `npm ci` has been run
        #[arg(long, value_name = "FOLDER")]
        boardgame: Option<std::path::PathBuf>,
    },
    /// One game with a crowd watching, of which some then stop reading
    Spectators {
        #[arg(long, default_value_t = 10_000)]
        count: usize,
        /// Put the crowd on a relay, by way of this broker
        #[arg(long, value_name = "URL")]
        broker: Option<String>,
    },
    /// 200 games at level 8 and 20 reviews, beside games between people and at level 2
    Thinking,
    /// The server's CPU and the computer's delay, without a worker and with one
    Worker { broker: String },
    /// Pages and start-up with so many stored games, and with a tenth of that
    Archive {
        #[arg(long, default_value_t = 1_000_000)]
        games: u32,
    },
    /// Players coming and going, with the server's resources minute by minute
    Soak {
        #[arg(long, default_value_t = 30)]
        minutes: u32,
    },
    /// `kill -9` at random moments under load
    Kills {
        #[arg(long, default_value_t = 200)]
        count: u32,
    },
}

pub async fn run(scenario: &Scenario) -> Result<()> {
    crate::process::allow_many_sockets();
    match scenario {
        Scenario::Moves { games, seconds, boardgame } => crowd::moves(*games, *seconds, boardgame.as_deref()).await,
        Scenario::Spectators { count, broker } => crowd::spectators(*count, broker.as_deref()).await,
        Scenario::Thinking => thinking::overload().await,
        Scenario::Worker { broker } => thinking::worker(broker).await,
        Scenario::Archive { games } => archive::compare(*games).await,
        Scenario::Soak { minutes } => endurance::soak(*minutes).await,
        Scenario::Kills { count } => endurance::kills(*count).await,
    }
}

/// A game that can be made to go on.
trait Steps: 'static {
    /// Makes one move, checks what each player hears of it, and returns the wait for its echo.
    async fn step(&mut self) -> Result<Duration>;
}

/// Runs each as a task of its own, and fails if any does.
async fn all<T: 'static>(work: impl IntoIterator<Item = impl Future<Output = Result<T>> + 'static>) -> Result<Vec<T>> {
    let mut results = Vec::new();
    for task in work.into_iter().map(actix_web::rt::spawn).collect::<Vec<_>>() {
        results.push(task.await??);
    }
    Ok(results)
}

/// Has each game make so many `moves`, one in each `period`, the games spread evenly over it.
async fn pace<G: Steps>(games: Vec<G>, moves: u32, period: Duration) -> Result<(Vec<G>, Waits)> {
    let (start, count) = (Instant::now(), games.len() as u32);
    let play = |(index, mut game): (u32, G)| async move {
        let mut waits = Vec::new();
        for made in 0..moves {
            tokio::time::sleep_until(start + period * made + period * index / count).await;
            waits.push(game.step().await?);
        }
        Ok((game, waits))
    };
    let (games, waits): (_, Vec<_>) = all((0..).zip(games).map(play)).await?.into_iter().unzip();
    Ok((games, Waits::new(waits.concat())))
}

/// In order.
struct Waits(Vec<Duration>);

impl Waits {
    fn new(mut waits: Vec<Duration>) -> Self {
        waits.sort_unstable();
        Self(waits)
    }

    fn percentile(&self, percent: usize) -> Duration {
        self.0.get(self.0.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
    }
}

impl std::fmt::Display for Waits {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "p50 {:.1?}, p99 {:.1?}, most {:.1?}", self.percentile(50), self.percentile(99), self.percentile(100))
    }
}
