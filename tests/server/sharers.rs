//! Several players on one device.

use crate::harness::*;
use serde_json::Value;

const QUESTION: &str = "A new player, or a new name?";
const CREDENTIALS: [(&str, &str); 2] = [("name", "Mum"), ("password", "long enough")];

/// The id and the nickname of whoever has the device.
async fn present(device: &Caller) -> (Value, Value) {
    let mut player = device.get("/device/player").await.1;
    (player["id"].take(), player["nickname"].take())
}

async fn switch(device: &mut Caller, to: &Value) -> String {
    let response = device.submit("/who/switch", &[("player", &text(to))]).await;
    response.headers()["location"].to_str().unwrap().to_owned()
}

#[tokio::test]
async fn every_form_with_a_name_asks_before_another_name_takes_a_players_games() {
    let server = Server::new().await;
    let host = server.guest().await;
    let table = host
        .create(serde_json::json!({"seats": ["me", "open"]}))
        .await;
    let invitation = format!(
        "/join/{table}/{}",
        text(&host.state(&table).await["invite"])
    );
    for path in ["/play", "/table", &invitation] {
        let mut device = server.stranger();
        let first = device.start("/play", &[("nickname", "Mia")]).await;
        let mia = present(&device).await;
        let mut form = vec![
            ("seats", "2"),
            ("seat0", "me"),
            ("seat1", "open"),
            ("nickname", "Ben"),
        ];
        let asked = device.submit(path, &form).await.text().await.unwrap();
        assert!(asked.contains(QUESTION), "{path}");
        assert_eq!(present(&device).await, mia);

        form.push(("who", "new"));
        let second = device.start(path, &form).await;
        let (ben, nickname) = present(&device).await;
        assert!(ben != mia.0 && nickname == "Ben");
        assert!(seats(&second, "player").as_array().unwrap().contains(&ben));
        assert!(!device.page("/history").await.contains(&text(&first["id"])));
        assert_eq!(switch(&mut device, &mia.0).await, "/");
        assert_eq!(present(&device).await, mia);
        assert!(device.page("/history").await.contains(&text(&first["id"])));
    }
}

#[tokio::test]
async fn a_new_name_keeps_the_player_and_a_known_name_goes_back_to_its_own() {
    let server = Server::new().await;
    let mut device = server.stranger();
    device.start("/play", &[("nickname", "Mia")]).await;
    let (mia, _) = present(&device).await;
    device.start("/play", &[("nickname", "mia")]).await;
    device
        .start("/play", &[("nickname", "Mimi"), ("who", "same")])
        .await;
    assert_eq!(present(&device).await, (mia.clone(), "Mimi".into()));

    device.submit("/who/new", &[("nickname", "Ben")]).await;
    let asked = device.submit("/play", &[("nickname", "MIMI")]).await;
    assert!(asked.text().await.unwrap().contains("Switch to MIMI"));
    device
        .start("/play", &[("nickname", "MIMI"), ("who", "new")])
        .await;
    assert_eq!(present(&device).await.0, mia);
}

#[tokio::test]
async fn an_account_that_is_left_takes_its_password_again() {
    let server = Server::new().await;
    let mut device = server.stranger();
    device.start("/play", &[("nickname", "Mia")]).await;
    let mia = present(&device).await;
    device.submit("/who/new", &[("nickname", "Mum")]).await;
    device.submit("/account/sign-up", &CREDENTIALS).await;
    let (mum, _) = present(&device).await;
    let as_it_was = device.clone();

    switch(&mut device, &mia.0).await;
    assert!(present(&as_it_was).await.0.is_null());
    assert_eq!(switch(&mut device, &mum).await, "/account?name=Mum");
    assert!(present(&device).await.0.is_null());
    switch(&mut device, &mia.0).await;
    let by_name = device.submit("/who/new", &[("nickname", "mum")]).await;
    assert_eq!(by_name.headers()["location"], "/account?name=Mum");
    assert!(present(&device).await.0.is_null());
    let signed_in = device.submit("/account/sign-in", &CREDENTIALS).await;
    assert_eq!(signed_in.headers()["location"], "/");
    assert_eq!(present(&device).await.0, mum);
    switch(&mut device, &mia.0).await;
    assert_eq!(present(&device).await, mia);
    device
        .submit("/who/forget", &[("player", &text(&mum))])
        .await;
    assert!(!device.page("/who").await.contains(&text(&mum)));
}

#[tokio::test]
async fn a_kept_token_does_not_enter_a_guest_who_has_since_made_an_account() {
    let server = Server::new().await;
    let mut device = server.stranger();
    device.start("/play", &[("nickname", "Mum")]).await;
    let (mum, _) = present(&device).await;
    let mut elsewhere = device.clone();
    device.submit("/who/new", &[("nickname", "Ben")]).await;
    elsewhere.submit("/account/sign-up", &CREDENTIALS).await;
    assert_eq!(switch(&mut device, &mum).await, "/account?name=Mum");
    assert!(present(&device).await.0.is_null());
}

#[tokio::test]
async fn a_guest_who_was_set_aside_by_a_sign_in_is_one_of_the_devices_players() {
    let server = Server::new().await;
    server
        .stranger()
        .submit("/account/sign-up", &CREDENTIALS)
        .await;
    let mut device = server.stranger();
    device.start("/play", &[("nickname", "Mia")]).await;
    let mia = present(&device).await;
    device.submit("/account/sign-in", &CREDENTIALS).await;
    device.submit("/who/new", &[("nickname", "Ben")]).await;
    switch(&mut device, &mia.0).await;
    assert_eq!(present(&device).await, mia);
    let page = device.page("/who").await;
    assert!(page.contains("<bdi>Ben") && page.contains("<bdi>Mum"));
}

#[tokio::test]
async fn a_full_device_refuses_another_player_and_loses_none() {
    let server = Server::new().await;
    let mut device = server.stranger();
    for number in 1..=13 {
        let name = format!("Child {number}");
        let added = device.submit("/who/new", &[("nickname", &name)]).await;
        assert_eq!(added.status(), if number <= 12 { 303 } else { 403 });
    }
    let page = device.page("/who").await;
    assert!((1..=12).all(|number| page.contains(&format!("<bdi>Child {number}<"))));
}

#[tokio::test]
async fn the_game_of_another_player_of_the_device_offers_the_switch_and_opens_after_it() {
    let server = Server::new().await;
    let mut device = server.stranger();
    let id = text(&device.start("/play", &[("nickname", "Mia")]).await["id"]);
    let mia = present(&device).await;
    device.submit("/who/new", &[("nickname", "Leo")]).await;
    let game = format!("/game/{id}");
    assert!(!server.stranger().page(&game).await.contains("Switch to"));
    assert!(device.page(&game).await.contains("Switch to"));

    let form = [("player", &*text(&mia.0)), ("game", &*id)];
    let switched = device.submit("/who/switch", &form).await;
    assert_eq!(switched.headers()["location"], &*game);
    assert_eq!(present(&device).await, mia);
    assert!(!device.page(&game).await.contains("Switch to"));
}
