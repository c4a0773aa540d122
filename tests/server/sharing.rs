//! A game as a GIF and in a frame, and a position's preview.

use crate::harness::*;
use futures_util::future::join_all;
use serde_json::json;
use sternhalma::rules::{Play, Position, RuleSet, Seating};

/// What a GIF shows at its end, and its number of frames.
fn last_picture(file: &[u8]) -> (Vec<u8>, usize) {
    let mut gif = gif::DecodeOptions::new().read_info(file).unwrap();
    let width = usize::from(gif.width());
    let mut picture = vec![0; width * usize::from(gif.height())];
    let mut frames = 0;
    while let Some(frame) = gif.read_next_frame().unwrap() {
        for (at, &index) in frame.buffer.iter().enumerate() {
            let row = usize::from(frame.top) + at / usize::from(frame.width);
            let column = usize::from(frame.left) + at % usize::from(frame.width);
            if Some(index) != frame.transparent {
                picture[row * width + column] = index;
            }
        }
        frames += 1;
    }
    (picture, frames)
}

async fn gif_of(caller: &Caller, id: &str) -> Vec<u8> {
    let response = caller.fetch(&format!("/game/{id}/replay.gif")).await;
    assert_eq!(response.headers()["content-type"], "image/gif");
    response.bytes().await.unwrap().into()
}

/// Aimless moves, which come nearer only to escape the rule against stalling.
fn wandering(seating: Seating) -> Play {
    let mut play = Play::new(Position::start(seating, RuleSet::Open)).unwrap();
    let mut luck = fastrand::Rng::with_seed(1);
    while let Some(seat) = play.to_move().filter(|_| play.turns().len() < 3000) {
        let position = *play.position();
        let progress = play.progress(seat);
        let mut moves = position.moves();
        luck.shuffle(&mut moves);
        let aim = progress.lowest - u32::from(progress.idle > 12);
        let best = moves
            .iter()
            .min_by_key(|made| position.after(made).distance(seat).abs_diff(aim));
        play.make(best.unwrap().path()).unwrap();
    }
    play
}

#[tokio::test]
async fn a_gif_has_every_hop_ends_on_the_last_position_and_is_made_once() {
    let server = Server::new().await;
    let player = server.guest().await;
    let id = player
        .create(json!({"seats": ["me", "level:2"], "rated": false}))
        .await;
    for _ in 0..12 {
        player.advance(&id).await;
    }
    let state = player.turn(&id).await;
    let stranger = server.stranger();
    let copies = join_all((0..8).map(|_| gif_of(&stranger, &id))).await;
    assert!(copies.iter().all(|copy| *copy == copies[0]));
    assert_eq!(server.metric("gifs_total").await, 1);

    let paths = state["moves"].as_array().unwrap().iter();
    let hops: usize = paths
        .map(|made| made["path"].as_array().unwrap().len() - 1)
        .sum();
    let position = json!({"cells": state["cells"]});
    let set_up = player
        .create(json!({"seats": ["me", "me"], "position": position}))
        .await;
    let (end, frames) = last_picture(&copies[0]);
    assert_eq!(frames, hops + 1);
    assert!(end == last_picture(&gif_of(&stranger, &set_up).await).0);

    player.advance(&id).await;
    assert!(last_picture(&gif_of(&stranger, &id).await).1 > frames);
}

#[tokio::test]
async fn the_gif_of_a_very_long_game_is_still_small() {
    let server = Server::new().await;
    for seating in [Seating::Two, Seating::Six] {
        let play = wandering(seating);
        assert!(play.turns().len() > 1500, "{}", play.turns().len());
        let moves: String = play.turns().iter().map(|turn| format!("{turn} ")).collect();
        let record = format!("[Rules \"open\"] [Seats \"{}\"] {moves}", seating.count());
        let (status, copy) = server.stranger().post_raw("/imports", record.into()).await;
        assert_eq!(status, 201, "{copy}");
        let gif = gif_of(&server.stranger(), &text(&copy["id"])).await;
        assert!(gif.len() < 1_500_000, "{} bytes", gif.len());
        assert!(last_picture(&gif).1 > 10);
    }
}

#[tokio::test]
async fn only_the_embedded_page_may_be_framed_and_it_is_nobodys() {
    let server = Server::new().await;
    let host = server.browser().await;
    let id = host.create(json!({"seats": ["me", "open"]})).await;
    let invite = text(&host.state(&id).await["invite"]);
    for (path, is_frameable) in [
        (format!("/game/{id}/embed"), true),
        (format!("/game/{id}"), false),
        ("/game/nothing/embed".into(), false),
        ("/who".into(), false),
    ] {
        let response = host.fetch(&path).await;
        let policy = response.headers()["content-security-policy"]
            .to_str()
            .unwrap();
        assert_eq!(
            !policy.contains("frame-ancestors 'none'"),
            is_frameable,
            "{path}"
        );
    }
    let page = host.page(&format!("/game/{id}/embed")).await;
    assert!(!page.contains(&invite) && !page.contains("<form"));
    let socket = host
        .open(&format!("/games/{id}/socket?anonymous=true"), None)
        .await;
    assert_eq!(socket.unwrap().next().await.unwrap()["you"], json!([]));
}

#[tokio::test]
async fn an_analysis_link_previews_its_own_board() {
    let server = Server::new().await;
    let visitor = server.stranger();
    let preview = async |query: &str| {
        let page = visitor.page(&format!("/analysis{query}")).await;
        let (_, rest) = page.split_once("og:image\" content=\"").unwrap();
        let address = rest.split('"').next().unwrap().replace("&#38;", "&");
        let picture = visitor
            .fetch(address.strip_prefix(&server.url).unwrap())
            .await;
        assert_eq!(picture.headers()["content-type"], "image/png");
        picture.bytes().await.unwrap()
    };
    let start = preview("").await;
    assert!(preview("?turn=0&pegs=15").await != start);
    assert!(preview("?cells=damaged").await == start);
}
