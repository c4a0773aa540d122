//! The home page of someone who has been here before.

use crate::harness::*;
use crate::people::played;
use serde_json::json;

#[tokio::test]
async fn it_names_the_next_opponent_with_the_score_and_shows_the_rating() {
    let server = Server::new().await;
    let me = server.guest().await;
    let newcomers = me.page("/").await;
    assert!(newcomers.contains("Learn to play") && !newcomers.contains("id=\"practice\""));
    let lose_to = async |level: &str| {
        let id = me.create(json!({"seats": ["me", level]})).await;
        me.advance(&id).await;
        me.turn(&id).await;
        me.resign(&id).await;
        me.page("/").await
    };
    lose_to("level:2").await;
    let home = lose_to("level:1").await;
    assert!(home.contains("\"play-whom\">Play the Ladybird<"));
    // The suggestion is passed over, so the choice stands.
    let home = lose_to("level:1").await;
    assert!(
        home.contains("\"play-whom\">Play the Snail<")
            && home.contains("\"play-score\">You 0, Snail 2<")
    );
    let rating = number(&me.rating("computer").await["rating"]).round();
    assert!(home.contains(&format!("\"figure\">{rating}<")));
    assert!(home.contains(&format!("−{} in 3 games", 1500.0 - rating)));
    assert!(!home.contains("Learn to play") && home.contains("id=\"practice\""));
}

#[tokio::test]
async fn the_usual_group_is_the_one_that_met_most_and_goes_with_any_of_its_members() {
    let server = Server::new().await;
    let [mut me, ada, ben, cy] = server.guests().await;
    played(&[me.clone(), ada.clone(), ben.clone()]).await;
    let usual = played(&[me.clone(), ada.clone(), ben.clone()]).await;
    let other = played(&[me.clone(), ada.clone(), cy.clone()]).await;
    let group_plays_as_in = async |me: &Caller| {
        let home = me.page("/").await;
        let (before, _) = home.split_once("The group")?;
        let (_, form) = before.rsplit_once("action=\"/game/")?;
        Some(form.split('/').next()?.to_owned())
    };
    assert_eq!(group_plays_as_in(&me).await, Some(usual));
    me.submit(&format!("/player/{}/remove", ben.id), &[]).await;
    assert_eq!(group_plays_as_in(&me).await, Some(other));
    me.submit(&format!("/player/{}/block", cy.id), &[]).await;
    assert_eq!(group_plays_as_in(&me).await, None);
}

#[tokio::test]
async fn invitations_are_told_apart_by_whom_they_ask_or_by_a_number() {
    let server = Server::new().await;
    let mut party: [Caller; 3] = server.guests().await;
    let again = format!("/game/{}/again", played(&party).await);
    let [me, ada, ben] = &mut party;
    let ada_name = text(&me.get(&format!("/players/{}", ada.id)).await.1["name"]);
    let ben_name = text(&me.get(&format!("/players/{}", ben.id)).await.1["name"]);
    me.start(&again, &[("with", &ada.id)]).await;
    me.start(&again, &[]).await;
    for _ in 0..2 {
        me.create(json!({"seats": ["me", "open"]})).await;
    }
    let home = me.page("/").await;
    for title in [
        &format!("Invitation to {ada_name}<"),
        "Invitation 1<",
        "Invitation 2<",
    ] {
        assert_eq!(home.matches(title).count(), 1, "{title}");
    }
    let hers = ada.page("/").await;
    assert_eq!(hers.matches("wants to play again").count(), 2);
    assert_eq!(hers.matches(&format!("With {ben_name}")).count(), 1);
}

#[tokio::test]
async fn the_next_game_is_another_that_waits_or_else_the_home_page() {
    let server = Server::new().await;
    let (pair, first) = server.people::<2>(json!({"clock": {"days": 3}})).await;
    let second = seat_all(&pair, json!({"clock": {"days": 3}})).await;
    let next_after = async |id: &str| {
        let response = pair[0].fetch(&format!("/game/{id}/next")).await;
        response.headers()["location"].to_str().unwrap().to_owned()
    };
    pair[0].advance(&first).await;
    assert_eq!(next_after(&first).await, format!("/game/{second}"));
    pair[0].advance(&second).await;
    assert_eq!(next_after(&second).await, "/");
}
