//! A game whose players are not all there at once.

use crate::harness::*;
use serde_json::json;

#[tokio::test]
async fn a_phrase_waits_for_whoever_was_not_looking_until_they_have_moved() {
    let mut server = Server::new().await;
    let (people, id) = server.people::<3>(json!({"clock": {"days": 1}})).await;
    let ((mut hidden, _), (_looking, _)) = (people[1].socket(&id).await, people[2].socket(&id).await);
    hidden.news_after(json!({"type": "sync", "hidden": true})).await;
    people[0].act(&id, json!({"type": "say", "phrase": "good_luck"})).await;
    people[0].advance(&id).await;

    server.restart_after(0).await;
    assert_eq!(people[1].state(&id).await["unheard"], json!([{"seat": 0, "phrase": "good_luck"}]));
    for other in [&people[0], &people[2], &server.stranger()] {
        assert_eq!(other.state(&id).await["unheard"], json!([]));
    }
    assert_eq!(people[1].advance(&id).await["unheard"], json!([]));
}

#[tokio::test]
async fn whoever_waits_in_a_slow_game_can_nudge_once_in_six_hours() {
    let mut server = Server::new().await;
    let (people, id) = server.people::<2>(json!({"clock": {"days": 3}})).await;
    let (nudge, actions) = (json!({"type": "nudge"}), format!("/games/{id}/actions"));
    assert_eq!(people[0].post(&actions, nudge.clone()).await.1["cause"], "nobody_to_nudge");
    let (mut socket, _) = people[0].socket(&id).await;
    people[1].act(&id, nudge.clone()).await;
    assert_eq!(socket.news().await["nudged_by"], 1);

    server.let_pass(5 * HOUR).await;
    assert_eq!(people[1].post(&actions, nudge.clone()).await.1["cause"], "nudge_too_soon");
    server.let_pass(HOUR + 5000).await;
    people[1].act(&id, nudge.clone()).await;
    assert!(people[0].advance(&id).await["nudged_by"].is_null());

    let (people, id) = server.people::<2>(json!({"clock": {"initial": 600}})).await;
    assert_eq!(people[1].refusal(&id, nudge).await, "not_allowed");
}
