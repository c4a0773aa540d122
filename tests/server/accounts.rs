//! Signing up, in and out.

use crate::harness::*;
use serde_json::json;

const PASSWORD: &str = "correct horse";

/// The secret that a page shows once.
async fn shown_once(response: reqwest::Response) -> String {
    response.text().await.unwrap().split("<code>").nth(1).unwrap().split('<').next().unwrap().to_owned()
}

/// A browser that has pressed Play, and its game.
async fn browser(server: &Server) -> (Caller, String) {
    let mut browser = server.stranger();
    let response = browser.submit("/play", &[("rated", "on"), ("listed", "on")]).await;
    let id = response.headers()["location"].to_str().unwrap()["/game/".len()..].to_owned();
    browser.id = text(&browser.state(&id).await["seats"][0]["player"]);
    (browser, id)
}

async fn sign(browser: &mut Caller, way: &str, name: &str, password: &str) -> reqwest::Response {
    browser.submit(&format!("/account/sign-{way}"), &[("name", name), ("password", password)]).await
}

async fn holds_a_seat(caller: &Caller, id: &str) -> bool {
    caller.state(id).await["you"] == json!([0])
}

#[tokio::test]
async fn signing_up_keeps_the_guests_games_and_signing_in_elsewhere_adds_that_browsers() {
    let server = Server::new().await;
    let ((mut home, finished), (mut away, unfinished)) = (browser(&server).await, browser(&server).await);
    home.advance(&finished).await;
    home.turn(&finished).await;
    home.resign(&finished).await;
    assert_eq!(sign(&mut home, "up", "Zoë", PASSWORD).await.status(), 200);
    assert_eq!(home.rating("computer").await["games"], 1);

    assert_eq!(sign(&mut away, "in", "zoë", "wrong horse").await.status(), 400);
    assert_eq!(sign(&mut away, "in", " ZOE\u{308} ", PASSWORD).await.status(), 303);
    assert_eq!(home.advance(&unfinished).await["seats"][0]["name"], "Zoë");
    let all = away.page("/account/games.txt").await;
    assert!(holds_a_seat(&away, &finished).await && all.matches("[Seat0 \"Zoë\"]").count() == 2, "{all}");
}

#[tokio::test]
async fn names_may_be_in_any_script_and_are_unique_whatever_their_case_or_form() {
    let server = Server::new().await;
    for (name, twin) in
        [("Straße", "STRASSE"), ("跳棋", "跳\u{200d}棋"), ("Οδός", "ΟΔΌΣ"), ("नमस्ते", "नमस्ते "), ("o'hop", "Ｏ'ＨＯＰ")]
    {
        assert_eq!(sign(&mut server.stranger(), "up", name, PASSWORD).await.status(), 200, "{name}");
        assert!(
            sign(&mut server.stranger(), "up", twin, PASSWORD).await.text().await.unwrap().contains("is taken"),
            "{twin}"
        );
    }
    for name in ["", " - ", "<b>bold</b>", "a\u{202e}b", "Computer, level 8", &"x".repeat(25)] {
        let page = sign(&mut server.stranger(), "up", name, PASSWORD).await;
        assert!(page.status() == 400 && !page.text().await.unwrap().contains("<b>bold"), "{name}");
    }
    assert_eq!(sign(&mut server.stranger(), "up", "Brief", "short").await.status(), 400);
}

#[tokio::test]
async fn signing_out_everywhere_and_changing_the_password_shut_other_browsers_and_their_sockets_out() {
    let server = Server::new().await;
    let (mut home, id) = browser(&server).await;
    sign(&mut home, "up", "Hopper", PASSWORD).await;
    for (task, fields) in
        [("change-password", vec![("password", PASSWORD), ("new_password", PASSWORD)]), ("sign-out-everywhere", vec![])]
    {
        let mut away = server.stranger();
        sign(&mut away, "in", "Hopper", PASSWORD).await;
        let (mut socket, _) = away.socket(&id).await;
        home.submit(&format!("/account/{task}"), &fields).await.error_for_status().unwrap();
        socket.closes().await;
        assert!(!holds_a_seat(&away, &id).await);
        assert_eq!(holds_a_seat(&home, &id).await, task == "change-password");
    }
}

#[tokio::test]
async fn a_recovery_code_works_once_and_the_operator_can_reset_a_password() {
    let server = Server::new().await;
    let code = shown_once(sign(&mut server.stranger(), "up", "Hopper", PASSWORD).await).await.to_lowercase();
    let fields = [("name", "hopper"), ("code", &code), ("new_password", "another horse")];
    for status in [200, 400] {
        assert_eq!(server.stranger().submit("/account/recover", &fields).await.status(), status);
    }
    assert_eq!(sign(&mut server.stranger(), "in", "Hopper", "another horse").await.status(), 303);

    let reset = command().current_dir(server.folder.path()).args(["reset-password", "HOPPER"]).output().await.unwrap();
    let password = String::from_utf8(reset.stdout).unwrap().lines().next().unwrap().replace("password: ", "");
    assert_eq!(sign(&mut server.stranger(), "in", "Hopper", "another horse").await.status(), 400);
    assert_eq!(sign(&mut server.stranger(), "in", "Hopper", &password).await.status(), 303);
}

#[tokio::test]
async fn guessing_a_password_is_cut_short() {
    let server = Server::with(&[]).await;
    sign(&mut server.stranger(), "up", "Hopper", PASSWORD).await;
    for _ in 0..10 {
        assert_eq!(sign(&mut server.stranger(), "in", "Hopper", "a wrong guess").await.status(), 400);
    }
    let refused = sign(&mut server.stranger(), "in", "hopper", PASSWORD).await;
    assert!(refused.status() == 429 && refused.headers().contains_key("retry-after"));
}

#[tokio::test]
async fn an_api_token_plays_as_its_owner_until_it_is_revoked() {
    let server = Server::new().await;
    let ((mut owner, id), mut bot) = (browser(&server).await, server.stranger());
    sign(&mut owner, "up", "Hopper", PASSWORD).await;
    let token = shown_once(owner.submit("/account/add-token", &[("label", "<i>bot")]).await).await;
    bot.identity = Some(("authorization", format!("Bearer {token}")));
    assert!(holds_a_seat(&bot, &id).await);

    let page = owner.page("/account").await;
    assert!(!page.contains(&token) && !page.contains("<i>bot"));
    let handle = page.split("name=\"handle\" value=\"").nth(1).unwrap().split('"').next().unwrap();
    owner.submit("/account/revoke-token", &[("handle", handle)]).await;
    assert_eq!(bot.get(&format!("/games/{id}")).await.0, 401);
}

#[tokio::test]
async fn a_deleted_account_leaves_its_opponents_their_games_without_its_name() {
    let server = Server::new().await;
    let mut people = [browser(&server).await.0, server.guest().await];
    sign(&mut people[0], "up", "Hopper", PASSWORD).await;
    let id = seat_all(&people, json!({})).await;
    rounds(&people, &id, 1).await;
    assert_eq!(people[0].submit("/account/delete", &[("password", "wrong horse")]).await.status(), 400);
    assert_eq!(people[0].submit("/account/delete", &[("password", PASSWORD)]).await.status(), 200);

    let state = people[1].state(&id).await;
    assert_eq!((&state["seats"][0]["name"], seats(&state, "place")), (&json!("Former player"), json!([2, 1])));
    let history = people[1].page("/history").await;
    assert!(history.contains(&id) && !history.contains("Hopper"));
    assert_eq!(people[1].get(&format!("/players/{}", people[0].id)).await.0, 404);
}

#[tokio::test]
async fn the_leaderboard_has_only_established_active_accounts() {
    let mut server = Server::new().await;
    let mut people = [browser(&server).await.0, server.guest().await];
    sign(&mut people[0], "up", "Hopper", PASSWORD).await;
    let leaders = async |server: &Server| server.stranger().page("/leaderboard").await.matches("/player/").count();
    while people[0].rating("people").await["provisional"] == true {
        assert_eq!(leaders(&server).await, 0);
        let id = seat_all(&people, json!({})).await;
        rounds(&people, &id, 1).await;
        for person in &people {
            person.act(&id, json!({"type": "draw"})).await;
        }
    }
    assert_eq!(leaders(&server).await, 1);
    server.restart_after(31 * 86_400_000).await;
    assert_eq!(leaders(&server).await, 0);
}
