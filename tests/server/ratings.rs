//! What counts for a rating, and the history that shows it.

use crate::harness::*;
use serde_json::{Value, json};

const DAY: i64 = 86_400_000;

async fn against_computer(guest: &Caller, moves: usize, mut settings: Value) -> String {
    settings["seats"] = json!(["me", "level:1"]);
    let id = guest.create(settings).await;
    rounds(std::slice::from_ref(guest), &id, moves).await;
    guest.turn(&id).await;
    id
}

async fn undo(guest: &Caller, id: &str) -> Value {
    guest
        .act(
            id,
            json!({"type": "undo", "seq": guest.turn(id).await["seq"]}),
        )
        .await
}

#[tokio::test]
async fn a_rated_game_moves_a_provisional_rating_by_what_it_says() {
    let server = Server::new().await;
    let guest = server.guest().await;
    let end = guest
        .resign(&against_computer(&guest, 1, json!({})).await)
        .await;
    let rating = guest.rating("computer").await;
    let change = end["seats"][0]["rating_change"].as_f64().unwrap();
    assert!(
        change < 0.0 && (rating["rating"].as_f64().unwrap() - 1500.0 - change).abs() < 0.011,
        "{rating} {change}"
    );
    assert_eq!(
        (&rating["games"], &rating["provisional"]),
        (&json!(1), &json!(true))
    );
    assert!(text(&end["result"]["rating"]).contains("provisional"));
    assert_eq!(guest.rating("people").await["games"], 0);
}

#[tokio::test]
async fn a_game_that_does_not_count_says_why() {
    let server = Server::new().await;
    let guest = server.guest().await;
    let helped = against_computer(&guest, 10, json!({})).await;
    assert_eq!(undo(&guest, &helped).await["rated"], false);
    let casual = against_computer(&guest, 1, json!({"rated": false})).await;
    for (id, why) in [
        (helped, "an undo"),
        (casual, "casual"),
        (
            against_computer(&guest, 0, json!({})).await,
            "before everyone",
        ),
    ] {
        let end = guest.resign(&id).await;
        assert!(
            text(&end["result"]["rating"]).contains(why)
                && end["seats"][0]["rating_change"].is_null(),
            "{end}"
        );
    }
    assert_eq!(guest.rating("computer").await["games"], 0);
}

#[tokio::test]
async fn an_undo_past_the_tenth_move_settles_the_rating_as_a_loss_once() {
    let server = Server::new().await;
    let guest = server.guest().await;
    let id = against_computer(&guest, 11, json!({})).await;
    let state = undo(&guest, &id).await;
    assert!(
        state["status"] == "playing" && state["seats"][0]["rating_change"].as_f64().unwrap() < 0.0
    );
    let settled = guest.rating("computer").await;
    undo(&guest, &id).await;
    assert!(text(&guest.resign(&id).await["result"]["rating"]).contains("rated as a loss"));
    assert_eq!(
        (&settled["games"], &guest.rating("computer").await),
        (&json!(1), &settled)
    );
}

#[tokio::test]
async fn a_game_that_is_left_ends_after_its_days_of_uptime_with_nobody_looking() {
    let mut server = Server::new().await;
    let (people, between_people) = server.people::<2>(json!({})).await;
    rounds(&people, &between_people, 1).await;
    let guest = server.guest().await;
    let early = against_computer(&guest, 10, json!({})).await;
    let late = against_computer(&guest, 11, json!({})).await;
    server.restart_after(31 * DAY).await;
    server.let_pass(7 * DAY - 600_000).await;
    assert_eq!(guest.state(&between_people).await["status"], "playing");
    server.let_pass(600_000).await;
    eventually(async || (people[0].rating("people").await["games"] == 1).then_some(())).await;

    server.let_pass(23 * DAY - 600_000).await;
    assert_eq!(guest.state(&late).await["status"], "playing");
    server.let_pass(600_000).await;
    eventually(async || (guest.rating("computer").await["games"] == 1).then_some(())).await;
    let end = guest.state(&late).await;
    assert_eq!(
        (&end["reason"], seats(&end, "place")),
        (&json!("abandoned"), json!([2, 1]))
    );
    assert_eq!(guest.state(&early).await["unrated"], "left_early");
}

#[tokio::test]
async fn a_history_is_paged_newest_first_filtered_and_keeps_unlisted_games_to_their_players() {
    let server = Server::new().await;
    let guest = server.guest().await;
    let mut ids = Vec::new();
    for count in 0..23 {
        ids.insert(
            0,
            against_computer(
                &guest,
                usize::from(count == 1),
                json!({"listed": count != 5}),
            )
            .await,
        );
    }
    guest.resign(&ids[21]).await;
    ids[..22].rotate_right(1);
    let listed = async |caller: &Caller, query: &str| {
        let mut found = Vec::new();
        let mut next = json!(format!("/api/v1/players/{}/games{query}", guest.id));
        while let Some(path) = next.as_str() {
            let page = caller.get(&path["/api/v1".len()..]).await.1;
            found.extend(
                page["games"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|game| text(&game["id"])),
            );
            next = page["next"].clone();
        }
        found
    };
    assert_eq!(listed(&guest, "").await, ids);
    assert_eq!(
        listed(&guest, "?result=loss&opponent=snail").await,
        [ids[0].clone()]
    );
    assert!(
        listed(&guest, "?opponent=duckling").await.is_empty()
            && listed(&guest, "?result=win").await.is_empty()
    );
    let unlisted = ids.remove(18);
    assert_eq!(listed(&server.stranger(), "").await, ids);
    let watch = server.stranger().page("/watch").await;
    assert!(watch.contains(&ids[1]) && !watch.contains(&unlisted));
}

#[tokio::test]
async fn a_third_rated_quick_win_in_a_row_over_the_same_opponent_earns_nothing() {
    let server = Server::new().await;
    let people = [server.guest().await, server.guest().await];
    for _ in 0..2 {
        let casual = seat_all(&people, json!({"rated": false})).await;
        rounds(&people, &casual, 1).await;
        people[1].resign(&casual).await;
    }
    for (length, counted) in [(1, 1), (1, 2), (1, 2), (15, 3), (1, 4)] {
        let id = seat_all(&people, json!({})).await;
        rounds(&people, &id, length).await;
        let end = people[1].resign(&id).await;
        assert_eq!(people[0].rating("people").await["games"], counted);
        assert_eq!(
            end["rated"] == false,
            text(&end["result"]["rating"]).contains("repeated quick wins")
        );
    }
    assert!(people[0].get("/people").await.1["people"][0]["wins"] == 7);
}

#[tokio::test]
async fn three_people_are_rated_by_their_places_and_their_deviation_grows_while_they_are_away() {
    let mut server = Server::new().await;
    let (people, id) = server.people::<3>(json!({})).await;
    rounds(&people, &id, 1).await;
    assert_eq!(people[0].resign(&id).await["status"], "playing");
    let end = people[2].resign(&id).await;
    let changes: Vec<f64> = serde_json::from_value(seats(&end, "rating_change")).unwrap();
    assert!(
        seats(&end, "place") == json!([3, 1, 2])
            && changes[0] < 0.0
            && changes[1] == -changes[0]
            && changes[2] == 0.0,
        "{end}"
    );

    let before = people[1].rating("party").await;
    server.restart_after(100 * DAY).await;
    let after = people[1].rating("party").await;
    assert!(
        after["games"] == 1
            && after["rating"] == before["rating"]
            && number(&after["deviation"]) > number(&before["deviation"])
    );
}

#[tokio::test]
async fn an_action_that_names_its_price_is_refused_once_that_has_changed() {
    let server = Server::new().await;
    let guest = server.guest().await;
    for (moves, kind, before, after) in [
        (0, "resign", "called_off", "loss"),
        (10, "hint", "casual", "rated_loss"),
    ] {
        let id = against_computer(&guest, moves, json!({})).await;
        let offered = |state: Value| {
            state["may"]
                .as_array()
                .unwrap()
                .iter()
                .find(|may| may["type"] == kind)
                .cloned()
        };
        let shown = offered(guest.state(&id).await).unwrap();
        guest.advance(&id).await;
        let now = offered(guest.turn(&id).await).unwrap();
        assert_eq!([&shown["price"], &now["price"]], [before, after]);

        let (status, error) = guest.post(&format!("/games/{id}/actions"), shown).await;
        assert_eq!((status, &error["cause"]), (409, &json!("price_changed")));
        assert!(guest.state(&id).await["rating_news"].is_null());
        assert!(number(&guest.act(&id, now).await["rating_news"]["change"]) < 0.0);
    }
}

#[tokio::test]
async fn a_stranger_sees_nothing_of_an_unlisted_game_on_either_players_page() {
    let server = Server::new().await;
    let (people, id) = server.people::<2>(json!({"listed": false})).await;
    rounds(&people, &id, 1).await;
    people[1].resign(&id).await;
    people[0]
        .resign(&against_computer(&people[0], 1, json!({"listed": false})).await)
        .await;
    assert!(
        people[0]
            .page("/history")
            .await
            .contains("<option value=\"snail\"")
    );
    for (own, other) in [(&people[0], &people[1]), (&people[1], &people[0])] {
        let path = format!("/player/{}", own.id);
        let seen = server.stranger().page(&path).await;
        let own_page = own.page(&path).await;
        assert!(
            own_page.contains(&other.id)
                && !seen.contains(&other.id)
                && !seen.contains("<option value=\"snail\"")
        );
    }
}

#[tokio::test]
async fn a_history_says_what_became_of_a_games_rating() {
    let server = Server::new().await;
    let guest = server.guest().await;
    guest
        .resign(&against_computer(&guest, 0, json!({})).await)
        .await;
    undo(&guest, &against_computer(&guest, 11, json!({})).await).await;
    let history = guest.page("/history").await;
    assert!(
        history.contains("was called off")
            && history.contains("Rated as a loss")
            && !history.contains("Casual")
    );
}
