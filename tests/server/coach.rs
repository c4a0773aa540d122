//! A review that is ready when its game ends, and the practice that follows from reviews.

use crate::harness::*;
use crate::releases::{table, upgraded};
use crate::reviews::between;
use serde_json::{Value, json};

async fn next(caller: &Caller, path: &str) -> String {
    let response = caller.fetch(path).await;
    response.headers()["location"].to_str().unwrap().to_owned()
}

fn key_moves(review: &Value, seat: usize) -> Vec<usize> {
    serde_json::from_value(review["stories"][seat]["key_moves"].clone()).unwrap()
}

/// Brings every mistake so many days nearer to being due.
async fn let_days_pass(server: &Server, days: i64) {
    let update = "UPDATE mistakes SET due_at = due_at - ?1, tried_at = max(0, tried_at - ?1)";
    let update = sqlx::query(update).bind(days * 86_400_000);
    update.execute(&mut server.sql().await).await.unwrap();
}

#[tokio::test]
async fn a_game_against_the_computer_is_judged_as_it_goes_and_none_of_it_shows_before_its_end() {
    let server = Server::new().await;
    let player = server.guest().await;
    let id = player
        .create(json!({"seats": ["me", "level:1"], "rated": false}))
        .await;
    for _ in 0..8 {
        player.advance(&id).await;
    }
    let seq = player.turn(&id).await["seq"].take();
    server.metric_becomes("prejudged_moves_total", 16).await;
    let path = format!("/games/{id}/review?ready=true");
    assert_eq!(
        player.post(&path, json!({})).await.1["cause"],
        "review_too_early"
    );
    let mistake = format!("/games/{id}/mistakes/2");
    assert_eq!(player.post(&mistake, json!({})).await.0, 404);

    // Another move in place of the last must not get its verdict.
    let undone = player.act(&id, json!({"type": "undo", "seq": seq})).await;
    let other = json!({"type": "move", "seq": undone["seq"], "path": undone["legal"][0]});
    player.act(&id, other).await;
    player.turn(&id).await;
    server.metric_becomes("prejudged_moves_total", 18).await;
    player.resign(&id).await;
    let jobs = server.metric("engine_jobs_total").await;
    assert_eq!(player.post(&path, json!({})).await.0, 202);
    let review = player.review(&id).await;
    assert_eq!(server.metric("engine_jobs_total").await, jobs);

    let record = player.page(&format!("/api/v1/games/{id}/record")).await;
    let copy = text(&player.post_raw("/imports", record.into()).await.1["id"]);
    let path = format!("/games/{copy}/review?ready=true");
    assert_eq!(player.post(&path, json!({})).await.0, 404);
    assert_eq!(player.review(&copy).await, review);
}

#[tokio::test]
async fn the_key_moves_come_back_after_a_day_and_a_week_and_never_twice_running() {
    let server = Server::new().await;
    let [player, other] = server.guests().await;
    let id = between(&player, [1, 4]).await;
    let review = other.review(&id).await;
    let turns = key_moves(&review, 0);
    assert!(turns.len() > 1, "{turns:?}");
    assert!(
        turns
            .iter()
            .all(|&turn| review["moves"][turn]["reason"].is_object())
    );
    let answer = async |caller: &Caller, turn: usize, is_right: bool| {
        let path = is_right.then(|| &review["moves"][turn]["best"]);
        caller
            .post(
                &format!("/games/{id}/mistakes/{turn}"),
                json!({"path": path}),
            )
            .await
            .1
    };
    assert_eq!(next(&other, "/practice").await, "/learn");
    assert_eq!(
        answer(&other, turns[0], false).await["cause"],
        "no_such_mistake"
    );

    assert_eq!(answer(&player, turns[0], false).await["left"], turns.len());
    for &turn in &turns[1..] {
        assert_eq!(answer(&player, turn, true).await["back_in"], 1);
    }
    assert_eq!(answer(&player, turns[0], false).await["left"], 1);
    assert_eq!(next(&player, "/practice").await, "/learn");
    assert_eq!(
        answer(&player, turns[1], true).await["back_in"],
        1,
        "an early answer counts for nothing"
    );

    let_days_pass(&server, 1).await;
    assert!(next(&player, "/practice").await.contains(&id));
    let second = answer(&player, turns[1], true).await;
    assert_eq!([&second["back_in"], &second["left"]], [7, turns.len() - 1]);
    let_days_pass(&server, 7).await;
    assert!(answer(&player, turns[1], true).await["back_in"].is_null());

    let accuracy = format!(">{}%<", number(&review["accuracy"][0]).round());
    assert!(player.page("/history").await.contains(&accuracy));
    assert!(
        !other
            .page(&format!("/player/{}", player.id))
            .await
            .contains(&accuracy)
    );
}

#[tokio::test]
async fn the_home_page_offers_a_drill_for_the_costliest_habit_from_the_players_own_games_first() {
    let server = Server::new().await;
    let player = server.guest().await;
    for level in [2, 3] {
        assert!(!player.page("/").await.contains("href=\"/drill\""));
        player.review(&between(&player, [1, level]).await).await;
    }
    assert!(player.page("/").await.contains("href=\"/drill\""));
    assert!(
        player
            .page("/drill")
            .await
            .contains("2 of your last 2 reviewed games")
    );

    let mut positions = Vec::new();
    for done in 0..5 {
        positions.push(next(&player, &format!("/drill?done={done}")).await);
    }
    let own = positions
        .iter()
        .take_while(|path| path.starts_with("/game/"))
        .count();
    assert!(
        own > 0
            && positions[own..]
                .iter()
                .all(|path| path.starts_with("/puzzle/")),
        "{positions:?}"
    );
    assert!(player.page("/drill?done=5").await.contains("Well done"));

    for address in &positions[..own] {
        let parts: Vec<_> = address.split(['/', '?', '=', '&']).collect();
        let path = format!("/games/{}/mistakes/{}", parts[2], parts[4]);
        assert_eq!(player.post(&path, json!({})).await.0, 200);
    }
    assert!(!player.page("/").await.contains("href=\"/drill\""));
}

#[tokio::test]
async fn the_key_moves_of_a_review_from_an_earlier_release_can_be_practised() {
    let server = upgraded().await;
    let (player, id) = table(&server, "reviewed");
    let turns = key_moves(&player.review(&id).await, 0);
    assert!(!turns.is_empty());
    for turn in turns {
        let path = format!("/games/{id}/mistakes/{turn}");
        eventually(async || (player.post(&path, json!({})).await.0 == 200).then_some(())).await;
    }
}

#[tokio::test]
async fn puzzles_are_chosen_by_kind_and_the_next_is_of_the_same() {
    let server = Server::new().await;
    let caller = server.stranger();
    for (kind, title) in [
        ("chain", "Longest chain"),
        ("ladder", "Build a ladder"),
        ("block", "Spoil the ladder"),
        ("finish", "Finish in"),
    ] {
        let path = format!("/puzzle?kind={kind}");
        let page = caller.page(&next(&caller, &path).await).await;
        assert!(
            page.contains(&format!("<h1>{title}")) && page.contains(&path),
            "{kind}"
        );
    }
}

#[tokio::test]
async fn an_analysed_line_goes_some_moves_deep_but_not_through_a_rated_game_in_play() {
    let server = Server::new().await;
    let (people, id) = server.people::<2>(json!({})).await;
    rounds(&people, &id, 7).await;
    let question = json!({"position": {"cells": people[0].state(&id).await["cells"]}});
    rounds(&people, &id, 3).await;
    let line = async || {
        server
            .stranger()
            .post("/analysis", question.clone())
            .await
            .1["lines"][0]
            .take()
    };
    let free = line().await;
    let paths = free["line"].as_array().unwrap();
    assert_eq!((paths.len(), &paths[0]), (6, &free["path"]));

    let (others, along) = server.people::<2>(json!({})).await;
    rounds(&others, &along, 7).await;
    for (mover, path) in others.iter().cycle().zip(&paths[..4]) {
        let seq = mover.state(&along).await["seq"].take();
        mover
            .act(&along, json!({"type": "move", "seq": seq, "path": path}))
            .await;
    }
    assert_eq!(line().await["line"], json!([free["path"]]));
}
