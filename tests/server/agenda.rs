//! What needs a player comes first.

use crate::harness::*;
use serde_json::{Value, json};

async fn waiting_for(caller: &Caller) -> Value {
    caller.fetch("/turns").await.json().await.unwrap()
}

/// The part of the home page that has the game to continue.
async fn offered(caller: &Caller) -> String {
    let page = caller.page("/").await;
    page.split("id=\"current\"")
        .nth(1)
        .unwrap()
        .split("</div>")
        .next()
        .unwrap()
        .to_owned()
}

#[tokio::test]
async fn the_nearest_deadline_comes_first_with_its_time_however_many_newer_games_there_are() {
    let mut server = Server::new().await;
    let (people, urgent) = server.people::<2>(json!({"clock": {"days": 1}})).await;
    server.let_pass(23 * HOUR).await;
    let later = seat_all(&people, json!({"clock": {"days": 14}})).await;
    let sooner = seat_all(&people, json!({"clock": {"days": 3}})).await;
    for _ in 0..201 {
        people[0].create(json!({"seats": ["me", "me"]})).await;
    }
    for is_asleep in [false, true] {
        if is_asleep {
            server.metric_becomes("games", 0).await;
        }
        assert_eq!(
            waiting_for(&people[0]).await.as_array().unwrap()[..3],
            [json!(urgent), json!(sooner), json!(later)]
        );
        let offered = offered(&people[0]).await;
        assert!(
            offered.contains(&urgent) && offered.contains("Move by"),
            "{offered}"
        );
    }
    assert_eq!(server.metric("games").await, 0);
}

#[tokio::test]
async fn continue_offers_the_game_that_was_last_played_also_after_a_crash() {
    let mut server = Server::new().await;
    let guest = server.guest().await;
    let older = guest.create(json!({"seats": ["me", "level:1"]})).await;
    guest.create(json!({"seats": ["me", "level:1"]})).await;
    guest.advance(&older).await;
    assert!(offered(&guest).await.contains(&older));
    server.let_pass(5000).await;
    guest.advance(&older).await;
    server.restart_after(0).await;
    assert!(offered(&guest).await.contains(&older));
}

#[tokio::test]
async fn an_offer_is_marked_for_whoever_has_to_answer_it() {
    let server = Server::new().await;
    let (people, id) = server.people::<2>(json!({"clock": {"days": 3}})).await;
    rounds(&people, &id, 1).await;
    assert_eq!(waiting_for(&people[1]).await, json!([]));
    people[0].act(&id, json!({"type": "draw"})).await;
    assert_eq!(waiting_for(&people[1]).await, json!([id]));
    assert!(offered(&people[1]).await.contains("Your answer"));
}

#[tokio::test]
async fn a_slow_game_that_ends_after_twenty_quick_ones_heads_the_history() {
    let server = Server::new().await;
    let (people, slow) = server.people::<2>(json!({"clock": {"days": 3}})).await;
    for _ in 0..20 {
        people[0]
            .resign(&people[0].create(json!({"seats": ["me", "level:1"]})).await)
            .await;
    }
    people[1].resign(&slow).await;
    let first = people[0]
        .get(&format!("/players/{}/games", people[0].id))
        .await
        .1;
    assert_eq!(first["games"][0]["id"], slow);
    let rest = people[0]
        .get(text(&first["next"]).trim_start_matches("/api/v1"))
        .await
        .1;
    assert_eq!(rest["games"].as_array().unwrap().len(), 1);
    assert!(people[0].page("/history").await.contains(&slow));
}
