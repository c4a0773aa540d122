//! `sternhalma lab`: the commands that train and measure the engine.

mod arena;
mod crowdplay;
mod entrant;
mod learner;
mod races;
mod sample;
mod script;
mod selfplay;
mod tally;
mod train;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Train the evaluation by self-play
    Train(train::Options),
    /// Play a match between two engines, levels or scripted opponents
    Arena(arena::Options),
    /// Print late races with their fewest moves, proved by exhaustive search
    Races(races::Options),
}

pub fn run(command: &Command) -> std::io::Result<()> {
    match command {
        Command::Train(options) => train::run(options),
        Command::Arena(options) => arena::run(options),
        Command::Races(options) => races::run(options),
    }
}
