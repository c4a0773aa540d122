//! More thinking than there are cores for, and thinking elsewhere.

use super::process::{Process, Site, sternhalma};
use super::table::{Table, guest, text};
use super::{Result, Steps, Waits, all, pace};
use crate::lab::arena::between_levels;
use crate::rating::Level;
use std::time::{Duration, Instant};

const SECOND: Duration = Duration::from_secs(1);

async fn tables(site: &Site, count: usize, level: u8, owner: Option<&str>) -> Result<Vec<Table>> {
    let mut tables = Vec::new();
    for _ in 0..count {
        let token = match owner {
            Some(token) => token.into(),
            None => guest(site).await?,
        };
        tables.push(Table::against(site, token, level).await?);
    }
    Ok(tables)
}

/// Imports a game between two levels, and returns how long its review takes.
async fn review(site: Site, seed: u64) -> Result<Duration> {
    let play = between_levels(
        [Level::DEFAULT; 2],
        crate::rules::RuleSet::Classic.into(),
        &mut fastrand::Rng::with_seed(seed),
    );
    let record: Vec<_> = play.turns().iter().map(ToString::to_string).collect();
    let path = format!(
        "/games/{}/review",
        text(&site.post("/imports", None, record.join(" ")).await?["id"])?
    );
    let token = guest(&site).await?;
    let started = Instant::now();
    while site.post(&path, Some(&token), "").await?["moves"].is_null() {
        tokio::time::sleep(SECOND / 2).await;
    }
    Ok(started.elapsed())
}

pub async fn overload() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let server = Process::serve(folder.path()).await?;
    let site = &server.site;
    let low = tables(site, 20, 2, None).await?;
    let greedy = tables(site, 180, 8, Some(&guest(site).await?)).await?;
    let others = tables(site, 20, 8, None).await?;
    let people = Table::many_of_people(site, 1000).await?;
    let (people, quiet) = pace(people, 10, SECOND).await?;
    println!("1000 games between people, alone: {quiet}");

    let reviews = all((0..20).map(|seed| review(site.clone(), seed)));
    let others = async {
        tokio::time::sleep(SECOND).await;
        pace(others, 1, Duration::ZERO).await
    };
    let beside = async {
        tokio::time::sleep(SECOND).await;
        let ((_, people), (_, low)) =
            tokio::try_join!(pace(people, 20, SECOND), pace(low, 20, SECOND))?;
        println!("the same under the load: {people}\nlevel 2's replies: {low}");
        Ok(())
    };
    let (reviews, (_, greedy), (_, others), ()) =
        tokio::try_join!(reviews, pace(greedy, 1, Duration::ZERO), others, beside)?;
    println!("level 8's replies to one player with 180 games: {greedy}");
    println!(
        "level 8's replies to 20 who came after, with one each: {others}\n20 reviews: {}",
        Waits::new(reviews)
    );
    Ok(())
}

pub async fn worker(broker: &str) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let server = Process::start(sternhalma(folder.path(), &["serve", "--redis", broker])?).await?;
    let mut workers = Vec::new();
    for count in 0..2 {
        server.site.wait_for("workers", count.into()).await?;
        for (level, games) in [(8, 1), (1, 20)] {
            let tables = tables(&server.site, games, level, None).await?;
            let cpu = server.cpu()?;
            let mut waits = Vec::new();
            for mut table in tables {
                for _ in 0..20 {
                    waits.push(table.step().await?);
                }
            }
            let cpu = (server.cpu()? - cpu) / waits.len() as u32;
            println!(
                "{count} workers, level {level}: the server's CPU {cpu:.1?} a move and its reply; {}",
                Waits::new(waits)
            );
        }
        workers.push(sternhalma(folder.path(), &["worker", "--redis", broker])?.spawn()?);
    }
    Ok(())
}
