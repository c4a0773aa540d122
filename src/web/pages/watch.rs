//! The watch page. One task looks at its few live games, and every viewer is sent the same messages.

use super::listing::Listing;
use super::{Frame, Result, Visit, render};
use crate::game::{GameId, Label, Listed, Status};
use crate::web::{Site, feeds};
use crate::words::Language;
use actix_web::web::{Data, Payload};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use bytestring::ByteString;
use futures_util::{StreamExt, stream};
use serde_json::json;
use std::collections::HashMap;
use std::time::Duration;

const LOOKS_EVERY: Duration = Duration::from_millis(400);

#[derive(Template)]
#[template(path = "watch.html")]
struct WatchPage<'a> {
    frame: Frame,
    live: LiveBoards<'a>,
    more: Vec<Listing>,
}

#[derive(Template)]
#[template(path = "partials/live_boards.html")]
struct LiveBoards<'a> {
    root: &'a str,
    language: Language,
    games: &'a [Listed],
}

pub async fn show(visit: Visit) -> Result<HttpResponse> {
    visit.check_listing()?;
    let (featured, mut more) = (visit.club().featured().await?, visit.club().to_watch().await?);
    more.retain(|game| featured.iter().all(|live| live.id != game.id));
    Ok(render(&WatchPage {
        frame: visit.frame("watch"),
        live: LiveBoards { root: visit.root(), language: visit.language, games: &featured },
        more: Listing::of_all(&more, None, visit.language),
    }))
}

/// What viewers are sent, each part whenever it has changed.
#[derive(Clone, Default)]
pub struct Messages {
    /// The boards as HTML, in each language.
    boards: HashMap<Language, ByteString>,
    positions: ByteString,
}

/// All that the boards' HTML says but for where the pegs stand.
fn roster(games: &[Listed]) -> Vec<(GameId, Status, Vec<Label>, Vec<usize>)> {
    let labels = |game: &Listed| game.table.seating().seats().map(|seat| game.table.label(seat)).collect();
    games.iter().map(|game| (game.id.clone(), game.outline.status, labels(game), game.table.colours())).collect()
}

fn positions(games: &[Listed]) -> ByteString {
    let position = |Listed { id, outline, table, .. }: &Listed| {
        let (cells, turns, latest, to_move) = (&outline.cells, outline.turns, &outline.latest, outline.to_move);
        json!({"id": id, "cells": cells, "turns": turns, "latest": latest, "to_move": to_move, "colours": table.colours()})
    };
    json!({"type": "positions", "games": games.iter().map(position).collect::<Vec<_>>()}).to_string().into()
}

/// Keeps the site's messages fresh, while anyone is listening.
pub async fn keep_looking(site: Data<Site>) {
    let (mut messages, mut last_roster) = (Messages::default(), None);
    loop {
        tokio::time::sleep(LOOKS_EVERY).await;
        if site.watching.receiver_count() == 0 {
            continue;
        }
        let Ok(games) = site.club.featured().await else { continue };
        if last_roster.replace(roster(&games)) != last_roster {
            for language in Language::all() {
                let html = LiveBoards { root: site.endpoint.options.root(), language, games: &games }.to_string();
                messages.boards.insert(language, json!({"type": "boards", "html": html}).to_string().into());
            }
        }
        messages.positions = positions(&games);
        site.watching.send_replace(messages.clone());
    }
}

pub async fn socket(visit: Visit, request: HttpRequest, body: Payload) -> Result<HttpResponse> {
    visit.check_listing()?;
    let (start, language) = ((visit.site.watching.subscribe(), [ByteString::new(), ByteString::new()]), visit.language);
    let news = stream::unfold(start, move |(mut watching, sent)| async move {
        watching.changed().await.ok()?;
        let latest = {
            let messages = watching.borrow_and_update();
            [messages.boards.get(&language)?.clone(), messages.positions.clone()]
        };
        let changed: Vec<_> = latest.iter().filter(|message| !sent.contains(message)).cloned().collect();
        Some((stream::iter(changed), (watching, latest)))
    });
    feeds::serve(&visit, &request, body, news.flatten()).await
}
