//! Games to watch, and the leaderboard.

use super::listing::Listing;
use super::{Frame, Result, Visit, render};
use crate::rating::Pool;
use crate::store::Leader;
use actix_web::HttpResponse;
use askama::Template;

#[derive(Template)]
#[template(path = "watch.html")]
struct WatchPage {
    frame: Frame,
    games: Vec<Listing>,
}

pub async fn watch(visit: Visit) -> Result<HttpResponse> {
    let games = Listing::of_all(&visit.club().to_watch().await?, None, visit.language);
    Ok(render(&WatchPage { frame: visit.frame("watch"), games }))
}

#[derive(Template)]
#[template(path = "leaderboard.html")]
struct LeaderboardPage {
    frame: Frame,
    pools: Vec<(Pool, Vec<Leader>)>,
}

pub async fn leaderboard(visit: Visit) -> Result<HttpResponse> {
    let mut pools = Vec::new();
    for pool in Pool::OF_GAMES {
        pools.push((pool, visit.club().leaders(pool).await?));
    }
    Ok(render(&LeaderboardPage { frame: visit.frame("watch"), pools }))
}
