//! The command line.

use crate::store::{self, Store};
use crate::{account, engine, web};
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
    #[arg(long, env = "STERNHALMA_DATABASE", global = true, default_value = "sternhalma.db", value_name = "FILE")]
    database: PathBuf,
    #[command(flatten)]
    options: web::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the site
    Serve,
    /// Speak the engine protocol CCP on standard input and output
    Engine,
    /// Write a consistent copy of the database, even while the server runs
    Backup { file: PathBuf },
    /// Give an account a new password and recovery code, and print them
    ResetPassword { name: String },
    /// Train and measure the engine
    #[cfg(feature = "lab")]
    #[command(subcommand)]
    Lab(crate::lab::Command),
}

/// Runs the `sternhalma` command with this process's arguments.
pub fn run() -> ExitCode {
    let Arguments { command, database, options } = Arguments::parse();
    let done = match command.unwrap_or(Command::Serve) {
        Command::Serve => block_on(web::serve(&database, options)),
        Command::Engine => engine::ccp::run().map_err(Into::into),
        Command::Backup { file } => block_on(backup(&database, &file)),
        Command::ResetPassword { name } => block_on(reset_password(&database, &name)),
        #[cfg(feature = "lab")]
        Command::Lab(command) => crate::lab::run(&command).map_err(Into::into),
    };
    done.map_or_else(
        |error| {
            eprintln!("sternhalma: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn block_on<T>(work: impl Future<Output = T>) -> T {
    actix_web::rt::System::new().block_on(work)
}

async fn backup(database: &Path, file: &Path) -> Result<(), Box<dyn Error>> {
    let (from, to) = (database.display(), file.display());
    store::backup(database, file).await.map_err(|cause| format!("can't copy the database {from} to {to}: {cause}"))?;
    println!("copied {from} to {to}");
    Ok(())
}

async fn reset_password(database: &Path, name: &str) -> Result<(), Box<dyn Error>> {
    let store = Store::open_beside_server(database).await.map_err(|cause| cause.about(database))?;
    let (password, recovery) = account::reset_password(&store, name).await?;
    println!("password: {password}\nrecovery code: {recovery}");
    store.close().await;
    Ok(())
}
