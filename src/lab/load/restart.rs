//! What games that everyone has left do to the others' moves, as a restart wakes them and they fall
//! asleep again.

use super::process::Process;
use super::table::Table;
use super::{Result, pace};
use std::time::Duration;

const BYSTANDERS: usize = 40;
/// A game falls asleep after 30 idle seconds.
const SECONDS: u32 = 45;

pub async fn run(games: usize) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let server = Process::serve(folder.path()).await?;
    let mut tables = Table::many_of_people(&server.site, games).await?;
    // On a slow disk, the first have by now been silent for long enough to be dropped.
    for table in &mut tables {
        table.connect(&server.site).await?;
    }
    let abandoned = pace(tables, 2, Duration::from_secs(1)).await?;
    let mut bystanders = Table::many_of_people(&server.site, BYSTANDERS).await?;
    server.kill().await?;
    drop(abandoned);

    let server = Process::serve(folder.path()).await?;
    for table in &mut bystanders {
        table.connect(&server.site).await?;
    }
    let (_bystanders, waits) = pace(bystanders, SECONDS, Duration::from_secs(1)).await?;
    println!(
        "the others' moves {waits}; {} games are still awake",
        server.site.metric("games").await?
    );
    Ok(())
}
