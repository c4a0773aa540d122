//! A block, a suspension, a rename and a new account each reach what they should, and no more.

use crate::harness::*;
use crate::moderation::{players, sign_up};
use serde_json::json;

#[tokio::test]
async fn a_blocked_opponents_nudges_phrases_and_rematch_offers_do_not_come() {
    let server = Server::new().await;
    let ([mut own, pest, third], id) = server.people(json!({})).await;
    let actions = format!("/games/{id}/actions");
    pest.act(&id, json!({"type": "nudge"})).await;
    own.submit(&format!("/player/{}/block", pest.id), &[]).await;
    let (mut socket, state) = own.socket(&id).await;
    assert!(state["nudged_by"].is_null());
    assert_eq!(
        pest.post(&actions, json!({"type": "nudge"})).await.1["cause"],
        "blocked"
    );
    pest.act(&id, json!({"type": "say", "phrase": "oops"}))
        .await;
    third
        .act(&id, json!({"type": "say", "phrase": "hello"}))
        .await;
    assert_eq!(
        socket.until(|message| message["type"] == "said").await["phrase"],
        "hello"
    );
    assert_eq!(third.state(&id).await["unheard"][0]["phrase"], "oops");

    own.resign(&id).await;
    assert_eq!(
        pest.post(&actions, json!({"type": "rematch"})).await.1["cause"],
        "blocked"
    );
    own.submit(&format!("/player/{}/unblock", pest.id), &[])
        .await;
    assert_eq!(
        pest.act(&id, json!({"type": "rematch"})).await["offer"]["kind"],
        "rematch"
    );
    own.submit(&format!("/player/{}/block", pest.id), &[]).await;
    assert!(own.state(&id).await["offer"].is_null());
}

#[tokio::test]
async fn a_suspended_hosts_link_starts_no_game_and_restoring_them_gives_their_open_page_its_seat_back()
 {
    let server = Server::new().await;
    let (pair, id) = server.people::<2>(json!({})).await;
    let table = pair[0].create(json!({"seats": ["me", "open"]})).await;
    let invite = json!({"invite": pair[0].state(&table).await["invite"]});
    let (mut page, _) = pair[0].socket(&id).await;
    players(&server, &["suspend", &pair[0].id]).await.unwrap();
    let seats = format!("/games/{table}/seats");
    assert_eq!(
        pair[1].post(&seats, invite.clone()).await.1["cause"],
        "player_suspended"
    );

    page.closes().await;
    let (mut page, _) = pair[0].socket(&id).await;
    players(&server, &["restore", &pair[0].id]).await.unwrap();
    page.closes().await;
    assert_eq!(pair[0].socket(&id).await.1["you"], json!([0]));
    assert_eq!(pair[1].post(&seats, invite).await.1["status"], "playing");
}

#[tokio::test]
async fn a_suspended_players_data_stays_theirs() {
    let server = Server::new().await;
    let account = sign_up(&server, "Trouble").await;
    let mut guest = server.browser().await;
    let id = guest.create(json!({"seats": ["me", "me"]})).await;
    for who in [&account.id, &guest.id] {
        players(&server, &["suspend", who]).await.unwrap();
    }
    guest
        .submit(
            "/account/sign-in",
            &[("name", "Trouble"), ("password", "long enough")],
        )
        .await;
    assert!(guest.page("/account/games.txt").await.contains("Trouble"));
    assert_eq!(guest.submit("/account/adopt", &[]).await.status(), 403);
    assert_eq!(guest.submit("/account/sign-out", &[]).await.status(), 303);
    let history = guest.page("/history").await;
    assert!(history.contains(&id) && history.contains("has suspended you"));
    assert_eq!(guest.submit("/account/delete", &[]).await.status(), 200);
}

#[tokio::test]
async fn a_guest_whom_the_operator_has_renamed_is_told_and_the_name_sticks() {
    let server = Server::new().await;
    let ([mut guest, _], id) = server.people(json!({})).await;
    let look = format!("/games/{id}/look");
    let old_name = json!({"nickname": "Ruffian"});
    guest.post(&look, old_name.clone()).await;
    players(&server, &["rename", &guest.id, "Daisy"])
        .await
        .unwrap();
    assert_eq!(guest.post(&look, old_name).await.1["cause"], "name_fixed");
    assert_eq!(
        guest
            .submit("/play", &[("nickname", "Ruffian")])
            .await
            .status(),
        400
    );
    assert_eq!(
        guest
            .submit(
                "/account/sign-up",
                &[("name", "Ruffian"), ("password", "long enough")]
            )
            .await
            .status(),
        400
    );

    assert!(guest.page("/").await.contains("changed your name to Daisy"));
    guest.submit("/account/name-seen", &[]).await;
    assert!(!guest.page("/").await.contains("changed your name"));
}

#[tokio::test]
async fn a_nickname_stays_free_when_an_account_takes_it_and_cannot_pass_for_that_account() {
    let server = Server::new().await;
    let ([guest, _], first) = server.people(json!({})).await;
    let look = format!("/games/{first}/look");
    assert_eq!(
        guest.post(&look, json!({"nickname": "Ada"})).await.1["seats"][0]["label"],
        "Ada"
    );
    let pair = [sign_up(&server, "Ada").await, guest];
    assert_eq!(
        pair[1]
            .post(&look, json!({"nickname": "Ada", "colour": 2}))
            .await
            .1["seats"][0]["colour"],
        2
    );

    let id = seat_all(&pair, json!({})).await;
    rounds(&pair, &id, 1).await;
    assert_eq!(
        seats(&pair[1].resign(&id).await, "label"),
        json!(["Ada", "Ada (guest)"])
    );
    assert_eq!(
        pair[0]
            .page("/history")
            .await
            .matches("Ada (guest)<")
            .count(),
        2
    );
}

#[tokio::test]
async fn two_partners_at_one_screen_have_a_name_each() {
    let server = Server::new().await;
    let host = server.guest().await;
    let id = host
        .create(json!({"seats": ["me", "level:1", "me", "level:1"], "teams": 2}))
        .await;
    let state = host
        .post(
            &format!("/games/{id}/look"),
            json!({"seat": 0, "nickname": "Mia"}),
        )
        .await
        .1;
    assert_eq!(
        [&state["seats"][0]["label"], &state["seats"][2]["label"]],
        ["Mia", "Blue"]
    );
}
