//! A spectator's applause.

use crate::harness::*;
use serde_json::json;

/// The number of times that a socket hears applause before the next move.
async fn applause_before_a_move(socket: &mut Socket) -> usize {
    let mut heard = 0;
    let is_news =
        |message: &serde_json::Value| message["type"] == "applause" || message["type"] == "moved";
    while socket.until(is_news).await["type"] == "applause" {
        heard += 1;
    }
    heard
}

#[tokio::test]
async fn a_burst_of_applause_is_heard_as_less_and_never_by_a_player_who_has_blocked_its_giver() {
    let server = Server::new().await;
    let ([first, mut second], id) = server.people(json!({})).await;
    let spectator = server.guest().await;
    second
        .submit(&format!("/player/{}/block", spectator.id), &[])
        .await;
    let mut sockets = [first.socket(&id).await.0, second.socket(&id).await.0];
    let path = format!("/games/{id}/applause");
    assert_eq!(first.post(&path, json!({})).await.0, 403);
    for _ in 0..30 {
        assert_eq!(spectator.post(&path, json!({})).await.0, 200);
    }
    first.advance(&id).await;
    assert!((1..10).contains(&applause_before_a_move(&mut sockets[0]).await));
    assert_eq!(applause_before_a_move(&mut sockets[1]).await, 0);
}

#[tokio::test]
async fn applause_has_a_quota() {
    let server = Server::with(&[]).await;
    let (_, id) = server.people::<2>(json!({})).await;
    let spectator = server.stranger();
    let path = format!("/games/{id}/applause");
    let refusal = eventually(async || {
        let (status, answer) = spectator.post(&path, json!({})).await;
        (status == 429).then_some(answer)
    });
    assert_eq!(refusal.await["cause"], "too_many_applause");
}
