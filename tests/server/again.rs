//! "Play again with them".

use crate::harness::*;
use serde_json::{Value, json};

async fn waiting_for(caller: &Caller) -> Value {
    caller.fetch("/turns").await.json().await.unwrap()
}

#[tokio::test]
async fn an_invitation_finds_the_other_player_and_asking_twice_or_both_ways_makes_one_table() {
    let mut server = Server::new().await;
    let ([mut first, mut second], id) = server.people(json!({"clock": {"days": 3}, "jumps": "long"})).await;
    let again = format!("/game/{id}/again");
    assert_eq!(first.submit(&again, &[]).await.status(), 403);
    first.resign(&id).await;
    assert_eq!(server.guest().await.submit(&again, &[]).await.status(), 403);

    let table = first.start(&again, &[]).await;
    assert_eq!((&table["you"], &table["jumps"], &table["clock"]), (&json!([1]), &json!("long"), &json!({"days": 3})));
    server.let_pass(48 * HOUR).await;
    assert_eq!(first.start(&again, &[]).await["id"], table["id"]);
    assert_eq!(waiting_for(&second).await, json!([table["id"]]));
    assert!(second.page("/").await.contains(&text(&table["invite"])));

    second.submit(&format!("/game/{}/decline", text(&table["id"])), &[]).await;
    assert_eq!(waiting_for(&second).await, json!([]));
    assert!(first.page(&format!("/game/{}", text(&table["id"]))).await.contains("play now."));
    let joined = second.start(&again, &[]).await;
    assert_eq!((&joined["id"], &joined["status"]), (&table["id"], &json!("playing")));
}

#[tokio::test]
async fn an_opponents_page_invites_that_one_player_out_of_a_party() {
    let server = Server::new().await;
    let ([mut first, second, third, _], id) = server.people(json!({"teams": 2})).await;
    let (page, again) = (format!("/player/{}", second.id), format!("/game/{id}/again"));
    assert!(!first.page(&page).await.contains(&again));
    first.resign(&id).await;
    assert!(first.page(&page).await.contains(&again));
    let table = first.start(&again, &[("with", &second.id)]).await;
    assert_eq!(seats(&table, "player"), json!([first.id, null]));
    assert_eq!([waiting_for(&second).await, waiting_for(&third).await], [json!([table["id"]]), json!([])]);
    let other_table = first.start(&again, &[("with", &third.id)]).await;
    assert_ne!(other_table["id"], table["id"]);
    assert_eq!(waiting_for(&third).await, json!([other_table["id"]]));
}
