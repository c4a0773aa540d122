//! A player's ratings, scores and games. `/history` is the visitor's own.

use super::chart::Chart;
use super::listing::Listing;
use super::{Frame, Result, Visit, render};
use crate::game::{GameId, PlayerId, Timestamp};
use crate::rating::{Animal, Pool, PoolRating, Rating, Strength};
use crate::record;
use crate::store::{Best, Blocked, Player, RivalScore, Score};
use crate::system_time::now;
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
    is_own: bool,
    /// Otherwise it has only their name, and what can be done about them.
    is_whole: bool,
    /// The last game that they finished with the visitor.
    last_meeting: Option<GameId>,
    /// Those whom the visitor has blocked.
    blocked: Vec<Blocked>,
    is_reported: bool,
    pools: Vec<(Pool, PoolRating, Option<Chart>)>,
    puzzles: PoolRating,
    /// These three are the player's own to see, since they draw on unlisted games too.
    bests: Vec<Best>,
    trend: Option<Chart>,
    accuracies: Vec<(Timestamp, f64)>,
    animals: Vec<(Animal, Score)>,
    rivals: Vec<RivalScore>,
    search: &'a Search,
    games: Vec<Listing>,
    /// The query of the next page.
    older: Option<String>,
}

impl PlayerPage<'_> {
    fn is_blocked(&self) -> bool {
        self.blocked.iter().any(|blocked| blocked.id == self.player.id.0)
    }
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
        Some(player) => page(&visit, player, &search.into_inner().without_nonsense()).await,
        None => Ok(render(&NoHistoryPage { frame: visit.frame("history") })),
    }
}

pub async fn show(visit: Visit, id: Path<PlayerId>, search: Query<Search>) -> Result<HttpResponse> {
    page(&visit, &history::player(&visit, &id).await?, &search.into_inner().without_nonsense()).await
}

async fn page(visit: &Visit, player: &Player, search: &Search) -> Result<HttpResponse> {
    let (store, mut pools) = (&visit.club().store, Vec::new());
    for pool in Pool::OF_GAMES {
        let rated = store.pool_rating(&player.id, pool, now()).await?;
        let mut steps = store.rating_steps(&player.id, pool).await?;
        let Some(&(began_at, _)) = steps.first() else { continue };
        if steps.len() == rated.games as usize {
            steps.insert(0, (began_at, Rating::NEW.rating));
        }
        pools.push((pool, rated, Chart::of_rating(&steps, visit.language)));
    }
    let (page, is_own) = (search.run(visit, player).await?, visit.player_id().as_ref() == Some(&player.id));
    let (mut last_meeting, mut blocked, mut is_reported) = (None, Vec::new(), false);
    if let Some(visitor) = visit.player_id() {
        last_meeting = store.last_meeting(&visitor, &player.id).await?.filter(|_| !is_own);
        blocked = store.blocked_by(&visitor).await?;
        is_reported = store.has_reported(&visitor, &player.id).await?;
    }
    Ok(render(&PlayerPage {
        frame: visit.frame(if is_own { "history" } else { "" }),
        player,
        is_own,
        is_whole: visit.may_browse(&player.id),
        last_meeting,
        blocked,
        is_reported,
        pools,
        bests: if is_own { store.bests(&player.id).await? } else { Vec::new() },
        trend: if is_own { Chart::of_moves(&store.moves_needed(&player.id).await?, visit.language) } else { None },
        accuracies: if is_own { store.accuracies(&player.id).await? } else { Vec::new() },
        puzzles: store.pool_rating(&player.id, Pool::Puzzles, now()).await?,
        animals: store.animal_scores(&player.id, is_own).await?,
        rivals: store.rival_scores(&player.id, is_own).await?,
        search,
        games: Listing::of_all(&page.games, Some(&player.id), visit.language),
        older: page.next.map(|before| search.query_before(&before)),
    }))
}

#[derive(Clone, Copy, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    Report,
    Block,
    Unblock,
}

pub async fn take_measure(visit: Visit, path: Path<(PlayerId, Measure)>) -> Result<HttpResponse> {
    visit.spend(Use::Changes)?;
    let other = history::player(&visit, &path.0).await?;
    let (club, own) = (visit.club(), visit.player_or_guest().await?.id);
    match path.1 {
        Measure::Report => club.report(&own, &other).await?,
        Measure::Block => club.set_block(&own, &other.id, true).await?,
        Measure::Unblock => club.set_block(&own, &other.id, false).await?,
    }
    Ok(visit.redirect(&format!("/player/{}", other.id)))
}
