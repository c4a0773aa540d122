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
