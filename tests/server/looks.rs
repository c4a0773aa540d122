//! Nicknames and colours.

use crate::harness::*;
use serde_json::json;

#[tokio::test]
async fn a_guests_nickname_and_colour_reach_the_table_at_once_and_come_along_to_the_next() {
    let mut server = Server::new().await;
    let ([first, second], id) = server.people(json!({})).await;
    let (mut socket, _) = first.socket(&id).await;
    let look = format!("/games/{id}/look");
    assert_eq!(
        second.post(&look, json!({"colour": 0})).await.1["cause"],
        "colour_taken"
    );
    assert_eq!(
        second.post(&look, json!({"nickname": "Dragon"})).await.1["cause"],
        "name_reserved"
    );
    assert_eq!(
        second.post(&look, json!({"seat": 0, "colour": 1})).await.1["cause"],
        "not_seated"
    );
    assert_eq!(second.post(&look, json!({"colour": 6})).await.0, 400);
    assert_eq!(
        second
            .post(&look, json!({"colour": 4, "nickname": " Zoë  K "}))
            .await
            .1["seats"][1]["label"],
        "Zoë K"
    );
    assert_eq!(
        socket
            .until(|state| state["seats"][1]["label"] == "Zoë K")
            .await["seats"][1]["colour"],
        4
    );

    first.post(&look, json!({"colour": 3})).await;
    let against_computer = first.create(json!({"seats": ["me", "level:1"]})).await;
    let next = seat_all(&[first.clone(), second.clone()], json!({})).await;
    server.kill().await;
    server.revive().await;
    assert_eq!(
        seats(&first.state(&against_computer).await, "colour"),
        json!([3, 0])
    );
    assert_eq!(seats(&first.state(&next).await, "colour"), json!([3, 4]));
    first.resign(&id).await;
    assert_eq!(
        second.post(&look, json!({"colour": 1})).await.1["cause"],
        "game_over"
    );

    // A finished game keeps the name that it had, and an account's name is nobody's nickname.
    let look = format!("/games/{next}/look");
    assert_eq!(
        second.post(&look, json!({"nickname": "Max"})).await.1["seats"][1]["name"],
        "Max"
    );
    assert_eq!(first.state(&id).await["seats"][1]["name"], "Zoë K");
    server
        .stranger()
        .submit(
            "/account/sign-up",
            &[("name", "Alice"), ("password", "long enough")],
        )
        .await;
    second
        .clone()
        .submit("/play", &[("nickname", ""), ("nickname_was", "")])
        .await;
    assert!(
        second
            .page("/history")
            .await
            .contains("<bdi>Max</bdi></span></h1>")
    );
}

#[tokio::test]
async fn each_person_at_a_shared_screen_has_a_look_of_their_own_and_keeps_it_in_the_rematch() {
    let server = Server::new().await;
    let guest = server.guest().await;
    let id = guest.create(json!({"seats": ["me", "me"]})).await;
    let look = format!("/games/{id}/look");
    let name = guest.state(&id).await["seats"][0]["name"].take();
    guest
        .post(&look, json!({"seat": 1, "nickname": "Gran", "colour": 0}))
        .await;
    guest.act(&id, json!({"type": "resign", "seat": 0})).await;
    let next = guest
        .state(&text(
            &guest.act(&id, json!({"type": "rematch"})).await["rematch"],
        ))
        .await;
    assert_eq!(
        (seats(&next, "label"), seats(&next, "colour")),
        (json!(["Gran", "Blue"]), json!([0, 3]))
    );
    assert_eq!(next["seats"][1]["name"], name);
}
