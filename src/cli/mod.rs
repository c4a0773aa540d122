//! The command line.

mod backups;
mod health;
mod players;

use crate::broker::{self, Broker};
use crate::rules::Holes;
use crate::site::Operator;
use crate::{engine, web};
use clap::{Parser, Subcommand};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Chinese Checkers in the browser. With no command, it serves.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// The SQLite file, which is created and migrated as needed
    #[arg(
        long,
        env = "STERNHALMA_DATABASE",
        global = true,
        default_value = "sternhalma.db",
        value_name = "FILE"
    )]
    database: PathBuf,
    /// Valkey or Redis, for workers and relays: redis://[USER:PASSWORD@]HOST:PORT, or rediss:// for
    /// TLS
    #[arg(
        long,
        env = "STERNHALMA_REDIS",
        global = true,
        hide_env_values = true,
        value_name = "URL"
    )]
    redis: Option<String>,
    #[command(flatten)]
    options: web::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the site
    Serve,
    /// Think for the server that has the same --redis
    Worker,
    /// Serve spectators for the server that has the same --redis
    Relay,
    /// Speak the engine protocol CCP on standard input and output
    Engine {
        #[arg(long, default_value = "classic")]
        rules: engine::ccp::Rules,
    },
    /// Search for the fewest moves that bring ten pegs across an otherwise empty board
    Solve {
        /// Where the pegs stand, by id or by name [default: the start]
        #[arg(long, value_parser = engine::solitaire::pegs, value_name = "0,1,…")]
        pegs: Option<Holes>,
    },
    /// Write a consistent copy of the database, even while the server runs
    Backup { file: PathBuf },
    /// Put a backup in the database's place, and keep what it replaces. Stop the server first
    Restore {
        /// Without one, the backups are listed
        backup: Option<PathBuf>,
    },
    /// Print a link that makes an account an owner of the site, once
    Owner,
    /// Ask the server on this machine whether it is well
    Health,
    /// Give an account a new password and recovery code, and print them
    ResetPassword { name: String },
    /// Look at a player and their reports, or act on them, even while the server runs
    #[command(subcommand)]
    Players(players::Command),
    /// Train the engine, mine puzzles, and measure the engine and the server
    #[cfg(feature = "lab")]
    #[command(subcommand)]
    Lab(crate::lab::Command),
}

/// Runs the `sternhalma` command with this process's arguments.
pub fn run() -> ExitCode {
    let Err(error) = perform(Arguments::parse()) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("sternhalma: {error}");
    ExitCode::FAILURE
}

fn perform(
    Arguments {
        command,
        database,
        redis,
        options,
    }: Arguments,
) -> Result<(), Box<dyn Error>> {
    let broker = || {
        redis
            .as_deref()
            .filter(|url| !url.is_empty())
            .map(Broker::new)
            .transpose()
    };
    let missing = "this command needs --redis URL";
    match command.unwrap_or(Command::Serve) {
        Command::Serve => block_on(web::serve(&database, broker()?, options)),
        Command::Worker => {
            let threads = options
                .engine_threads
                .map_or(std::thread::available_parallelism()?, Into::into);
            block_on(broker::work(broker()?.ok_or(missing)?, threads.get()))
        }
        Command::Relay => block_on(web::relay(broker()?.ok_or(missing)?, options)),
        Command::Engine { rules } => Ok(engine::ccp::run(rules)?),
        Command::Solve { pegs } => Ok(engine::solitaire::run(pegs)?),
        Command::Backup { file } => block_on(backups::back_up(&database, &file)),
        Command::Restore { backup } => block_on(backups::restore(&database, backup)),
        Command::Owner => as_operator(&database, async |operator| {
            println!(
                "{}/owner/{}",
                options.likely_site(),
                operator.add_owner_link().await?
            );
            Ok(())
        }),
        Command::Health => block_on(health::check(&options)),
        Command::ResetPassword { name } => as_operator(&database, async |operator| {
            reset_password(operator, &name).await
        }),
        Command::Players(command) => as_operator(&database, async |operator| {
            players::run(operator, command).await
        }),
        #[cfg(feature = "lab")]
        Command::Lab(command) => crate::lab::run(command),
    }
}

fn block_on<T>(work: impl Future<Output = T>) -> T {
    actix_web::rt::System::new().block_on(work)
}

async fn reset_password(operator: &Operator, name: &str) -> Result<(), Box<dyn Error>> {
    let new = operator.reset_password(name).await?;
    println!("password: {}", new.password);
    println!("recovery code: {}", new.recovery_code);
    Ok(())
}

/// Does an operator's work on the database, whether or not a server is running.
fn as_operator(
    database: &Path,
    work: impl AsyncFnOnce(&Operator) -> Result<(), Box<dyn Error>>,
) -> Result<(), Box<dyn Error>> {
    block_on(async {
        let operator = Operator::open(database).await?;
        let done = work(&operator).await;
        operator.close().await;
        done
    })
}
