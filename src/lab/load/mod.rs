//! Real games over real sockets against a server of this build. docs/performance.md has the
//! results.

mod archive;
mod boardgame;
mod crowd;
mod endurance;
mod long_game;
mod neighbours;
mod pacing;
mod process;
mod restart;
mod scenario;
mod table;
mod thinking;
mod tournament;

use pacing::{Steps, Waits, all, pace};
pub use scenario::{Scenario, run};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
