//! The commands under `lab load`.

use super::{
    Result, archive, crowd, endurance, long_game, neighbours, restart, thinking, tournament,
};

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
    /// Pages, start-up and a backup with so many stored games, and with a tenth of that
    Archive {
        #[arg(long, default_value_t = 1_000_000)]
        games: u32,
    },
    /// Games between people, while one client does each costly thing as fast as its quotas allow
    Neighbours {
        /// Only these [default: all]
        nuisances: Vec<neighbours::Nuisance>,
    },
    /// Games between people, after a restart with so many others that everyone has left
    Restart {
        #[arg(long, default_value_t = 1000)]
        games: usize,
    },
    /// A Swiss of so many players beside other games, and what its projector costs
    Tournament {
        #[arg(long, default_value_t = 500)]
        players: usize,
    },
    /// Loading and listing a game of the usual length, and longer ones
    Long,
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
        Scenario::Moves {
            games,
            seconds,
            boardgame,
        } => crowd::moves(*games, *seconds, boardgame.as_deref()).await,
        Scenario::Spectators { count, broker } => {
            crowd::spectators(*count, broker.as_deref()).await
        }
        Scenario::Thinking => thinking::overload().await,
        Scenario::Worker { broker } => thinking::worker(broker).await,
        Scenario::Archive { games } => archive::compare(*games).await,
        Scenario::Neighbours { nuisances } => neighbours::run(nuisances).await,
        Scenario::Restart { games } => restart::run(*games).await,
        Scenario::Tournament { players } => tournament::run(*players).await,
        Scenario::Long => long_game::time().await,
        Scenario::Soak { minutes } => endurance::soak(*minutes).await,
        Scenario::Kills { count } => endurance::kills(*count).await,
    }
}
