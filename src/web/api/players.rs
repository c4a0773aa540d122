//! Guests, ratings and histories.

use super::games::entries;
use crate::game::PlayerId;
use crate::protocol::{HistoryPage, NewGuest, People, PersonEntry, PlayerRatings};
use crate::rating::Pool;
use crate::site::{Friend, MOST_PEOPLE};
use crate::web::history::{self, Search};
use crate::web::limits::Use;
use crate::web::{Result, visit::Visit};
use actix_web::HttpResponse;
use actix_web::web::{Path, Query};

pub async fn add_guest(visit: Visit) -> Result<HttpResponse> {
    let (guest, token) = visit.new_guest().await?;
    let name = visit.language.tell(&guest.name.label()).to_string();
    Ok(HttpResponse::Created().json(NewGuest {
        id: guest.id,
        name,
        token,
    }))
}

pub async fn show(visit: Visit, id: Path<PlayerId>) -> Result<HttpResponse> {
    let player = history::player(&visit, &id).await?;
    let name = visit.language.tell(&player.name.label()).to_string();
    let ratings = visit
        .site()
        .ratings(visit.player_id().as_ref(), &id, &Pool::OF_GAMES)
        .await?;
    let ratings = ratings
        .into_iter()
        .map(|(pool, rated)| (pool.code(), rated.into()))
        .collect();
    Ok(HttpResponse::Ok().json(PlayerRatings {
        id: player.id,
        name,
        ratings,
    }))
}

pub async fn games(
    visit: Visit,
    id: Path<PlayerId>,
    search: Query<Search>,
) -> Result<HttpResponse> {
    let page = search
        .run(&visit, &history::player(&visit, &id).await?)
        .await?;
    let path = format!("{}/api/v1/players/{id}/games", visit.root());
    let next = page
        .next
        .map(|before| format!("{path}?{}", search.query_before(&before)));
    Ok(HttpResponse::Ok().json(HistoryPage {
        games: entries(&visit, page.games.iter().map(|(game, _)| game)),
        next,
    }))
}

pub async fn people(visit: Visit) -> Result<HttpResponse> {
    let friends = visit
        .site()
        .people(&visit.known_player()?.id, MOST_PEOPLE)
        .await?;
    let entry = |friend: Friend| PersonEntry {
        id: friend.id,
        name: visit.language.tell(&friend.label).to_string(),
        wins: friend.score.wins,
        draws: friend.score.draws,
        losses: friend.score.losses,
    };
    Ok(HttpResponse::Ok().json(People {
        people: friends.into_iter().map(entry).collect(),
    }))
}

pub async fn remove_from_people(visit: Visit, id: Path<PlayerId>) -> Result<HttpResponse> {
    visit.spend(Use::Changes)?;
    visit
        .site()
        .remove_from_people(&visit.known_player()?.id, &id)
        .await?;
    people(visit).await
}
