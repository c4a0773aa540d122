//! A tournament through crashes, lost tablets, merges, deletions and suspensions.

use crate::harness::*;
use crate::moderation::players;
use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};
use std::time::Duration;

async fn count(server: &Server, statement: &'static str) -> i64 {
    sqlx::query_scalar(statement)
        .fetch_one(&mut server.sql().await)
        .await
        .unwrap()
}

/// The status, unless the server died first.
async fn try_post(caller: &Caller, path: String, body: Value) -> Option<u16> {
    let request = caller
        .request(Method::POST, &format!("/api/v1{path}"))
        .json(&body);
    Some(request.send().await.ok()?.status().as_u16())
}

#[tokio::test]
async fn a_kill_at_any_moment_pairs_no_round_twice_and_loses_no_result() {
    let mut server = Server::new().await;
    let mut rng = fastrand::Rng::with_seed(1);
    let club = Club::new(&server, 60).await;
    let tournament = Tournament::new(&club, json!({"rounds": 6})).await;
    let mut kill_soon = async |server: &mut Server| {
        // This is no wait for anything, but the chance in the moment.
        tokio::time::sleep(Duration::from_millis(rng.u64(0..150))).await;
        server.kill().await;
    };
    for number in 1..=6 {
        let path = format!("/tournaments/{}/rounds", tournament.id);
        tokio::join!(
            try_post(&club.organiser, path, json!({"number": number})),
            kill_soon(&mut server)
        );
        server.revive().await;
        let boards = tournament.round(&club, number).await;
        assert_eq!(
            count(&server, "SELECT count(*) FROM games").await,
            30 * number as i64
        );

        let resign = |index: usize| {
            let path = format!("/games/{}/actions", boards[index].game);
            try_post(&boards[index].players[0], path, json!({"type": "resign"}))
        };
        let (answers, ()) = tokio::join!(join_all((0..30).map(resign)), kill_soon(&mut server));
        server.revive().await;
        let pairings = tournament.state().await["rounds"][number - 1]["pairings"].take();
        for (index, answer) in answers.into_iter().enumerate() {
            let is_over = club.organiser.state(&boards[index].game).await["status"] == "over";
            assert_eq!(pairings[index]["result"] == "second", is_over);
            assert!(is_over || answer != Some(200) && resign(index).await == Some(200));
        }
    }
    assert_eq!(tournament.total().await, 180.0);
}

#[tokio::test]
async fn games_that_a_crash_left_unopened_are_opened_unasked() {
    let mut server = Server::new().await;
    let club = Club::new(&server, 4).await;
    let tournament = Tournament::new(&club, json!({})).await;
    server.kill().await;
    let pair = sqlx::query(
        "INSERT INTO pairings VALUES (?1, 1, 1, ?2, ?3, 'AAAAAAAAAAAA', NULL), (?1, 1, 2, ?4, ?5, 'BBBBBBBBBBBB', NULL);
         UPDATE tournaments SET due_at = 0",
    );
    let pair = club
        .members
        .iter()
        .fold(pair.bind(&tournament.id), |pair, (id, _)| pair.bind(id));
    pair.execute(&mut server.sql().await).await.unwrap();
    players(&server, &["remove", &club.members[2].1.id])
        .await
        .unwrap();
    server.revive().await;

    let path = "/games/AAAAAAAAAAAA";
    let game = eventually(async || {
        Some(club.members[1].1.get(path).await).filter(|answer| answer.0 == 200)
    })
    .await
    .1;
    assert_eq!(game["you"], json!([1]));
    let forfeit = tournament.state().await["rounds"][0]["pairings"][1].take();
    assert_eq!(
        (&forfeit["game"], &forfeit["result"]),
        (&Value::Null, &json!("second"))
    );
}

#[tokio::test]
async fn a_child_with_a_new_tablet_carries_on_their_game_and_gets_nothing_else() {
    let server = Server::new().await;
    let club = Club::new(&server, 2).await;
    let tournament = Tournament::new(&club, json!({})).await;
    let board = tournament.round(&club, 1).await.remove(0);
    let [lost, rival] = &board.players;
    let own_game = lost.create(json!({"seats": ["me", "level:1"]})).await;
    rounds(&board.players, &board.game, 1).await;
    let (mut old_socket, _) = lost.socket(&board.game).await;

    let heir = server.guest().await;
    let code = club.return_code(&board.members[0]).await;
    assert_eq!(club.join(&heir, &code, "").await.0, 201);
    old_socket.closes().await;
    assert_eq!(
        lost.refusal(&board.game, json!({"type": "resign"})).await,
        "not_seated"
    );
    heir.advance(&board.game).await;
    rival.resign(&board.game).await;
    assert_eq!(tournament.points(&board).await, [1.0, 0.0]);

    assert_eq!(heir.state(&own_game).await["you"], json!([]));
    let history = heir.get(&format!("/players/{}/games", heir.id)).await.1;
    assert_eq!(history["games"].as_array().unwrap().len(), 1);
    assert_eq!(lost.state(&own_game).await["you"], json!([0]));
}

#[tokio::test]
async fn standings_add_up_after_a_deletion_a_removal_a_suspension_and_a_merge() {
    let mut server = Server::new().await;
    let club = Club::new(&server, 10).await;
    let tournament = Tournament::new(&club, json!({})).await;
    let [deleted, removed, suspended, merged, both_deleted] = &tournament.round(&club, 1).await[..]
    else {
        panic!()
    };

    deleted.players[0]
        .clone()
        .submit("/account/delete", &[])
        .await;
    assert_eq!(tournament.points(deleted).await, [0.0, 1.0]);
    assert_eq!(
        tournament.standing(&deleted.members[0]).await["name"],
        Value::Null
    );

    club.act(json!({"type": "remove_member", "member": removed.members[1]}))
        .await;
    assert_eq!(tournament.points(removed).await, [1.0, 0.0]);

    players(&server, &["suspend", &suspended.players[0].id])
        .await
        .unwrap();
    tournament
        .act(json!({"type": "decide", "game": suspended.game, "result": "draw"}))
        .await;

    // A member turns out to be the same person as the one who won the first game.
    let sign_in = [("name", "Hopper"), ("password", "long enough")];
    deleted.players[1]
        .clone()
        .submit("/account/sign-up", &sign_in)
        .await;
    let mut guest = merged.players[0].clone();
    guest.submit("/account/sign-in", &sign_in).await;
    assert_eq!(guest.submit("/account/adopt", &[]).await.status(), 303);
    merged.players[1].resign(&merged.game).await;
    assert_eq!(tournament.points(merged).await, [1.0, 0.0]);
    assert_eq!(
        guest.get(&format!("/clubs/{}", club.id)).await.1["you"],
        deleted.members[1]
    );

    server.kill().await;
    for player in &both_deleted.players {
        players(&server, &["remove", &player.id]).await.unwrap();
    }
    server.revive().await;
    assert_eq!(tournament.total().await, 4.0);

    let next = tournament.round(&club, 2).await;
    let mut entered: Vec<&String> = next.iter().flat_map(|board| &board.members).collect();
    let mut wanted = [
        &deleted.members[1],
        &removed.members[0],
        &suspended.members[1],
        &merged.members[1],
    ];
    entered.sort();
    wanted.sort();
    assert_eq!(entered, wanted);
    assert_eq!(
        tournament.state().await["standings"]
            .as_array()
            .unwrap()
            .len(),
        10
    );
}
