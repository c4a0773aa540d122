//! A player's ratings, scores and games. `/history` is the visitor's own.

use super::chart::Chart;
use super::listing::Listing;
use super::{Frame, Result, Visit, render};
use crate::game::{Label, PlayerId};
use crate::rating::{Animal, Pool, PoolRating, Strength};
use crate::record;
use crate::site::{Player, PrivateRecord, Relation, Scores, Thing};
use crate::web::history::{self, Search};
use crate::web::limits::Use;
use actix_web::HttpResponse;
use actix_web::web::{Path, Query};
use askama::Template;
use strum::IntoEnumIterator;

#[derive(Template)]
#[template(path = "player.html")]
struct PlayerPage<'a> {
    frame: Frame,
    player: &'a Player,
    called: Label,
    is_own: bool,
    /// Otherwise it has only their name, and what can be done about them.
    is_whole: bool,
    relation: Relation,
    pools: Vec<(Pool, PoolRating, Option<Chart>)>,
    puzzles: Option<PoolRating>,
    private: PrivateRecord,
    scores: Scores,
    search: &'a Search,
    games: Vec<Listing>,
    /// The query of the next page.
    older: Option<String>,
}

fn animal_at(strength: &u32) -> Animal {
    Animal::of(Strength::nearest((*strength).into()))
}

#[derive(Template)]
#[template(path = "no_history.html")]
struct NoHistoryPage {
    frame: Frame,
}

pub async fn own(visit: Visit, search: Query<Search>) -> Result<HttpResponse> {
    match &visit.player {
        Some(player) => {
            page(
                &visit,
                player,
                &search.into_inner().without_nonsense(&visit).await,
            )
            .await
        }
        None => Ok(render(&NoHistoryPage {
            frame: visit.frame("history"),
        })),
    }
}

pub async fn show(visit: Visit, id: Path<PlayerId>, search: Query<Search>) -> Result<HttpResponse> {
    page(
        &visit,
        &history::player(&visit, &id).await?,
        &search.into_inner().without_nonsense(&visit).await,
    )
    .await
}

/// Those of these pools that the player has a rating in.
async fn ratings(
    visit: &Visit,
    player: &PlayerId,
    pools: &[Pool],
) -> Result<Vec<(Pool, PoolRating)>> {
    let mut ratings = visit
        .site()
        .ratings(visit.player_id().as_ref(), player, pools)
        .await?;
    ratings.retain(|(_, rated)| rated.games > 0);
    Ok(ratings)
}

async fn page(visit: &Visit, player: &Player, search: &Search) -> Result<HttpResponse> {
    let site = visit.site();
    let visitor = visit.player.as_ref().map(|visitor| &visitor.id);
    let page = search.run(visit, player).await?;
    let is_own = visit.may_see(Thing::WholeRecord(&player.id));
    let mut pools = Vec::new();
    for (pool, rated) in ratings(visit, &player.id, &Pool::OF_GAMES).await? {
        let series = site
            .rating_series(visitor, &player.id, pool, rated.games)
            .await?;
        pools.push((pool, rated, Chart::of_rating(&series, visit.language)));
    }
    Ok(render(&PlayerPage {
        frame: visit.frame(if is_own { "history" } else { "" }),
        player,
        called: site.label_for(visitor, player).await?,
        is_own,
        is_whole: visit.may_see(Thing::PublicRecord(&player.id)),
        relation: site.relation(visitor, &player.id).await?,
        pools,
        private: site.private_record(visitor, &player.id).await?,
        puzzles: ratings(visit, &player.id, &[Pool::Puzzles])
            .await?
            .pop()
            .map(|(_, rated)| rated),
        scores: site.scores(visitor, &player.id).await?,
        search,
        games: Listing::of_all(&page.games, Some(&player.id), visit.language),
        older: page.next.map(|before| search.query_before(&before)),
    }))
}

#[derive(Clone, Copy, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ReportOrBlock {
    Report,
    Block,
    Unblock,
}

pub async fn report_or_block(
    visit: Visit,
    path: Path<(PlayerId, ReportOrBlock)>,
) -> Result<HttpResponse> {
    visit.spend(Use::Changes)?;
    let other = history::player(&visit, &path.0).await?;
    let site = visit.site();
    let own = visit.player_or_guest().await?.id;
    match path.1 {
        ReportOrBlock::Report => site.report(&own, &other).await?,
        ReportOrBlock::Block => site.set_block(&own, &other.id, true).await?,
        ReportOrBlock::Unblock => site.set_block(&own, &other.id, false).await?,
    }
    Ok(visit.redirect(&format!("/player/{}", other.id)))
}
