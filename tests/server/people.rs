//! A player's people, the score against each, and the games with each.

use crate::harness::*;
use serde_json::{Value, json};

/// A game by invitation that the last of `people` resigns first, and so on until it is over.
pub async fn played(people: &[Caller]) -> String {
    let id = seat_all(people, json!({})).await;
    rounds(people, &id, 1).await;
    for loser in people[1..].iter().rev() {
        loser.resign(&id).await;
    }
    id
}

/// Each as their id, and the caller's wins and losses.
async fn people_of(caller: &Caller) -> Vec<Value> {
    let (status, answer) = caller.get("/people").await;
    assert_eq!(status, 200, "{answer}");
    let people = answer["people"].as_array().unwrap().iter();
    people
        .map(|one| json!([one["id"], one["wins"], one["losses"]]))
        .collect()
}

async fn games(caller: &Caller, of: &Caller, query: &str) -> Vec<String> {
    let (status, page) = caller
        .get(&format!("/players/{}/games?{query}", of.id))
        .await;
    assert_eq!(status, 200, "{page}");
    page["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(|game| text(&game["id"]))
        .collect()
}

#[tokio::test]
async fn those_played_by_invitation_are_listed_with_the_score_and_strangers_are_not() {
    let server = Server::new().await;
    let [me, ada, ben, stranger] = server.guests().await;
    played(&[me.clone(), ada.clone()]).await;
    played(&[ben.clone(), me.clone()]).await;
    assert_eq!(
        people_of(&me).await,
        [json!([ben.id, 0, 1]), json!([ada.id, 1, 0])]
    );

    let clock = json!({"clock": {"initial": 300, "increment": 3}});
    let paired = text(&me.post("/pairings", clock.clone()).await.1["id"]);
    let _looking = me.socket(&paired).await;
    assert_eq!(stranger.post("/pairings", clock).await.1["id"], paired);
    stranger.resign(&paired).await;
    played(&[me.clone(), ada.clone()]).await;
    assert_eq!(
        people_of(&me).await,
        [json!([ada.id, 2, 0]), json!([ben.id, 0, 1])]
    );
    assert!(people_of(&stranger).await.is_empty());
    assert_eq!(server.stranger().get("/people").await.0, 401);
}

#[tokio::test]
async fn a_history_filtered_by_a_person_counts_as_the_score_does_and_hides_private_games() {
    let server = Server::new().await;
    let [me, ada, ben] = server.guests().await;
    let duel = played(&[ada.clone(), me.clone()]).await;
    let party = played(&[ben.clone(), me.clone(), ada.clone()]).await;
    played(&[me.clone(), ben.clone()]).await;
    let with_ada = format!("opponent={}", ada.id);
    assert_eq!(
        games(&me, &me, &with_ada).await,
        [party.clone(), duel.clone()]
    );
    assert_eq!(
        games(&me, &me, &format!("{with_ada}&result=win")).await,
        [party]
    );
    assert_eq!(
        games(&me, &me, &format!("{with_ada}&result=loss")).await,
        [duel]
    );
    assert!(people_of(&me).await.contains(&json!([ada.id, 1, 1])));
    assert!(games(&server.stranger(), &me, &with_ada).await.is_empty());
    let unknown = format!("/players/{}/games?opponent=nobody", me.id);
    assert_eq!(me.get(&unknown).await.0, 400);
}

#[tokio::test]
async fn someone_taken_off_the_list_stays_off_until_a_game_that_begins_later() {
    let server = Server::new().await;
    let pair: [Caller; 2] = server.guests().await;
    let [me, ada] = &pair;
    played(&pair).await;
    let unfinished = seat_all(&pair, json!({})).await;
    let removal = me.request(
        reqwest::Method::DELETE,
        &format!("/api/v1/people/{}", ada.id),
    );
    assert_eq!(removal.send().await.unwrap().status(), 200);
    ada.resign(&unfinished).await;
    assert!(people_of(me).await.is_empty());
    assert_eq!(people_of(ada).await, [json!([me.id, 0, 1])]);
    played(&pair).await;
    assert_eq!(people_of(me).await, [json!([ada.id, 2, 0])]);
}

#[tokio::test]
async fn the_list_follows_a_merge_a_block_and_a_deletion() {
    let server = Server::new().await;
    let mut me = server.browser().await;
    let [mut account, mut guest] = [server.browser().await, server.browser().await];
    let credentials = [("name", "Ada"), ("password", "long enough")];
    account.submit("/account/sign-up", &credentials).await;
    let first = played(&[me.clone(), account.clone()]).await;
    let second = played(&[guest.clone(), me.clone()]).await;
    guest.submit("/account/sign-in", &credentials).await;
    guest.submit("/account/adopt", &[]).await;
    assert_eq!(people_of(&me).await, [json!([account.id, 1, 1])]);
    assert_eq!(people_of(&account).await, [json!([me.id, 1, 1])]);
    assert_eq!(
        games(&me, &me, &format!("opponent={}", account.id)).await,
        [second, first]
    );

    me.submit(&format!("/player/{}/block", account.id), &[])
        .await;
    assert!(people_of(&me).await.is_empty() && people_of(&account).await.is_empty());
    me.submit(&format!("/player/{}/unblock", account.id), &[])
        .await;
    assert_eq!(people_of(&me).await.len(), 1);
    account.submit("/account/delete", &credentials).await;
    assert!(people_of(&me).await.is_empty());
}

#[tokio::test]
async fn inviting_one_of_a_party_and_inviting_all_of_it_make_two_tables() {
    let server = Server::new().await;
    let mut party: [Caller; 3] = server.guests().await;
    let again = format!("/game/{}/again", played(&party).await);
    let [me, ada, _] = &mut party;
    let for_two = me.start(&again, &[("with", &ada.id)]).await;
    let for_all = me.start(&again, &[]).await;
    assert_eq!(seats(&for_two, "team").as_array().unwrap().len(), 2);
    assert_eq!(seats(&for_all, "team").as_array().unwrap().len(), 3);
    assert_eq!(
        ada.start(&again, &[("with", &me.id)]).await["id"],
        for_two["id"]
    );
}

#[tokio::test]
async fn a_table_that_closes_before_it_is_full_makes_no_people() {
    let server = Server::new().await;
    let [me, ada, ben] = server.guests().await;
    let id = me.create(json!({"seats": ["me", "open", "open"]})).await;
    let invite = json!({"invite": me.state(&id).await["invite"]});
    assert_eq!(ada.post(&format!("/games/{id}/seats"), invite).await.0, 200);
    assert_eq!(me.resign(&id).await["status"], "over");

    played(&[me.clone(), ben.clone()]).await;
    assert_eq!(people_of(&me).await, [json!([ben.id, 1, 0])]);
    assert!(people_of(&ada).await.is_empty());
}
