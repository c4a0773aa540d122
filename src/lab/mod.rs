//! `sternhalma lab`: the commands that train the engine, mine puzzles, and measure the engine and
//! the server.

mod arena;
mod calibration;
mod crowdplay;
mod entrant;
mod house_rules;
mod learner;
mod load;
mod local;
mod puzzles;
mod races;
mod reviews;
mod sample;
mod script;
mod selfplay;
mod stories;
mod tally;
mod train;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Train the evaluation by self-play
    Train(train::Options),
    /// Play a match between two engines, levels or scripted opponents
    Arena(arena::Options),
    /// Check that the levels and ratings are as far apart as they should be
    Calibrate,
    /// Print late races with their fewest moves, proved by exhaustive search
    Races(races::Options),
    /// Mine puzzles from games between the levels, and print them as the lines of
    /// src/learn/puzzles.txt
    Puzzles(puzzles::Options),
    /// Review games between the levels, and print the figures that the thresholds are fitted to
    Reviews(reviews::Options),
    /// Review seeded games of every kind, and check that their stories are true
    Stories(stories::Options),
    /// Answer the browser module's calls natively, one to a line, from standard input
    Local,
    /// Start a server and put it under load, on Linux
    #[command(subcommand)]
    Load(load::Scenario),
}

pub fn run(command: Command) -> Result<(), Box<dyn std::error::Error>> {
    match &command {
        Command::Train(options) => train::run(options)?,
        Command::Arena(options) => arena::run(options)?,
        Command::Local => local::run()?,
        Command::Calibrate => calibration::run()?,
        Command::Races(options) => races::run(options)?,
        Command::Puzzles(options) => puzzles::run(options)?,
        Command::Reviews(options) => reviews::run(options)?,
        Command::Stories(options) => stories::run(options)?,
        Command::Load(scenario) => actix_web::rt::System::new().block_on(load::run(scenario))?,
    }
    Ok(())
}
