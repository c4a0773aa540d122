//! A player's ratings and games. `/history` is the visitor's own.

use super::chart::Chart;
use super::history::{self, Day};
use super::{Frame, Result, Visit, render};
use crate::game::{Label, PlayerId};
use crate::rating::{Animal, Pool, PoolRating, Strength};
use crate::site::{Player, PrivateRecord, RatingHistory, Relation, Score, Scores, Thing};
use crate::web::history::{Search, player};
use crate::web::limits::Use;
use crate::words::Sentence;
use actix_web::HttpResponse;
use actix_web::web::{Path, Query};
use askama::Template;

/// A rating's chart goes back so many games.
const CHART_GAMES: u32 = 200;

#[derive(Template)]
#[template(path = "player/page.html")]
struct PlayerPage<'a> {
    frame: Frame,
    player: &'a Player,
    called: Label,
    is_own: bool,
    /// Otherwise it has only their name, and what can be done about them.
    is_whole: bool,
    relation: Relation,
    ratings: Vec<RatingHistory>,
    puzzles: Option<PoolRating>,
    private: PrivateRecord,
    opponents: Vec<OpponentChoice>,
    search: Search,
    days: Vec<Day>,
    /// The query of the next page.
    older: Option<String>,
}

/// Someone whom the games can be filtered by.
struct OpponentChoice {
    value: String,
    label: Label,
    score: Option<Score>,
}

impl PlayerPage<'_> {
    fn results(&self) -> Vec<(&str, Sentence)> {
        let frame = &self.frame;
        let mut results = vec![
            ("", frame.t("history-all")),
            ("win", frame.t("player-only-won")),
            ("draw", frame.t("player-only-drawn")),
            ("loss", frame.t("player-only-lost")),
        ];
        if self.is_own {
            results.push(("starred", frame.t("history-only-starred")));
            results.push(("imported", frame.t("history-only-imported")));
        }
        results
    }

    /// That against the opponent whom the games are filtered by.
    fn filtered_score(&self) -> Option<Sentence> {
        let is_chosen = |choice: &&OpponentChoice| choice.value == self.search.opponent;
        let OpponentChoice { label, score, .. } = self.opponents.iter().find(is_chosen)?;
        let own = if self.is_own {
            &Label::You
        } else {
            &self.called
        };
        Some(self.frame.score_of(own, label, &(*score)?))
    }
}

fn animal_at(strength: &u32) -> Animal {
    Animal::of(Strength::nearest((*strength).into()))
}

#[derive(Template)]
#[template(path = "player/no_history.html")]
struct NoHistoryPage {
    frame: Frame,
}

pub async fn own(visit: Visit, Query(search): Query<Search>) -> Result<HttpResponse> {
    match &visit.player {
        Some(player) => page(&visit, player, search).await,
        None => Ok(render(&NoHistoryPage {
            frame: visit.frame("history"),
        })),
    }
}

pub async fn show(
    visit: Visit,
    id: Path<PlayerId>,
    Query(search): Query<Search>,
) -> Result<HttpResponse> {
    page(&visit, &player(&visit, &id).await?, search).await
}

/// The people and the animals that the player has a score against, and whoever else the games are
/// filtered by.
async fn opponents(visit: &Visit, player: &PlayerId, chosen: &str) -> Result<Vec<OpponentChoice>> {
    let site = visit.site();
    let visitor = visit.player_id();
    let Scores { animals, rivals } = site.scores(visitor.as_ref(), player).await?;
    let people = rivals
        .into_iter()
        .map(|(id, label, score)| (id.0, label, score));
    let animals = animals
        .into_iter()
        .map(|(animal, score)| (animal.to_string(), Label::Computer { animal }, score));
    let choice = |(value, label, score)| OpponentChoice {
        value,
        label,
        score: Some(score),
    };
    let mut choices: Vec<_> = people.chain(animals).map(choice).collect();
    if !chosen.is_empty() && choices.iter().all(|choice| choice.value != chosen) {
        let label = match chosen.parse() {
            Ok(animal) => Some(Label::Computer { animal }),
            Err(_) => {
                site.label_of(visitor.as_ref(), &PlayerId(chosen.into()))
                    .await?
            }
        };
        let value = chosen.to_owned();
        choices.extend(label.map(|label| OpponentChoice {
            value,
            label,
            score: None,
        }));
    }
    Ok(choices)
}

async fn page(visit: &Visit, player: &Player, mut search: Search) -> Result<HttpResponse> {
    let site = visit.site();
    let visitor = visit.player.as_ref().map(|visitor| &visitor.id);
    let is_own = visit.may_see(Thing::WholeRecord(&player.id));
    let found = search.run_for_page(visit, player).await?;
    let puzzles = site
        .ratings(visitor, &player.id, &[Pool::Puzzles])
        .await?
        .pop();
    Ok(render(&PlayerPage {
        frame: visit.frame(if is_own { "history" } else { "" }),
        player,
        called: site.label_for(visitor, player).await?,
        is_own,
        is_whole: visit.may_see(Thing::PublicRecord(&player.id)),
        relation: site.relation(visitor, &player.id).await?,
        ratings: site
            .rating_histories(visitor, &player.id, CHART_GAMES)
            .await?,
        private: site.private_record(visitor, &player.id).await?,
        puzzles: puzzles
            .map(|(_, rated)| rated)
            .filter(|rated| rated.games > 0),
        opponents: opponents(visit, &player.id, &search.opponent).await?,
        older: found
            .next
            .as_ref()
            .map(|before| search.query_before(before)),
        days: history::days(visit, &player.id, is_own, found).await?,
        search,
    }))
}

/// What a visitor can do about another player.
#[derive(Clone, Copy, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    Report,
    Block,
    Unblock,
    /// From the list of the visitor's people.
    Remove,
}

pub async fn take_measure(visit: Visit, path: Path<(PlayerId, Measure)>) -> Result<HttpResponse> {
    visit.spend(Use::Changes)?;
    let other = player(&visit, &path.0).await?;
    let site = visit.site();
    let own = visit.player_or_guest().await?.id;
    match path.1 {
        Measure::Report => site.report(&own, &other).await?,
        Measure::Block => site.set_block(&own, &other.id, true).await?,
        Measure::Unblock => site.set_block(&own, &other.id, false).await?,
        Measure::Remove => {
            site.remove_from_people(&own, &other.id).await?;
            return Ok(visit.redirect("/table"));
        }
    }
    Ok(visit.redirect(&format!("/player/{}", other.id)))
}
