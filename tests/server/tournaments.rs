//! Tournaments from their first round to their last, in tidy rooms and untidy ones.

use crate::harness::*;
use serde_json::{Value, json};

fn blitz() -> Value {
    json!({"format": "swiss", "clock": {"initial": 300, "increment": 3}})
}

#[tokio::test]
async fn five_play_all_in_five_rounds_and_the_term_counts_it() {
    let server = Server::with(&["--listing", "off"]).await;
    let club = Club::new(&server, 5).await;
    let tournament =
        Tournament::new(&club, json!({"format": "all_play_all", "jumps": "long"})).await;
    let rank = |member: &String| club.members.iter().position(|(id, _)| id == member);
    for number in 1..=5 {
        for board in tournament.round(&club, number).await {
            let weaker = usize::from(rank(&board.members[0]) < rank(&board.members[1]));
            let end = board.players[weaker].resign(&board.game).await;
            assert_eq!(
                (&end["reason"], &end["jumps"], &end["rated"]),
                (&json!("resigned"), &json!("long"), &json!(false))
            );
        }
    }
    let state = tournament.state().await;
    assert_eq!(state["status"], "over");
    let table_path = format!("/clubs/{}/table", club.id);
    let table = club.members[0].1.get(&table_path).await.1["table"].take();
    for (index, (id, _)) in club.members.iter().enumerate() {
        let points = json!(5.0 - index as f64);
        assert_eq!(
            (
                &state["standings"][index]["member"],
                &state["standings"][index]["points"]
            ),
            (&json!(id), &points)
        );
        let name = format!("Pupil {index}");
        let line = json!({"member": id, "name": name, "points": points, "wins": 4 - index, "draws": 0, "losses": index, "byes": 1});
        assert_eq!(table[index], line);
    }
    assert_eq!(
        tournament.try_round(&club.organiser, 6).await.1["cause"],
        "tournament_over"
    );

    eventually(async || {
        let listed = club
            .organiser
            .get(&format!("/clubs/{}/tournaments", club.id))
            .await
            .1;
        (listed["tournaments"][0]["is_ended"] == true).then_some(())
    })
    .await;
    club.act(json!({"type": "new_term"})).await;
    assert_eq!(
        club.organiser.get(&table_path).await.1["table"][0]["points"],
        0.0
    );
}

#[tokio::test]
async fn only_an_organiser_starts_a_round_and_only_the_next_and_once() {
    let server = Server::new().await;
    let club = Club::new(&server, 4).await;
    let tournament = Tournament::new(&club, blitz()).await;
    let stranger = server.guest().await;
    for caller in [&club.members[0].1, &stranger] {
        assert_eq!(tournament.try_round(caller, 1).await.0, 403);
        assert_eq!(
            tournament.try_as(caller, json!({"type": "end"})).await.0,
            403
        );
    }
    assert_eq!(
        stranger
            .get(&format!("/tournaments/{}", tournament.id))
            .await
            .0,
        403
    );
    assert_eq!(
        tournament.try_round(&club.organiser, 2).await.1["cause"],
        "wrong_round"
    );

    let presses = (0..4).map(|_| tournament.try_round(&club.organiser, 1));
    let answers = futures_util::future::join_all(presses).await;
    assert_eq!(
        answers.iter().filter(|(status, _)| *status == 201).count(),
        1
    );
    assert!(answers.iter().all(|(_, state)| *state == answers[0].1));
    assert_eq!(answers[0].1["planned_rounds"], 3);
    assert_eq!(
        tournament.try_round(&club.organiser, 2).await.1["cause"],
        "round_unfinished"
    );
}

#[tokio::test]
async fn terms_that_cannot_be_are_refused_with_their_cause() {
    let server = Server::new().await;
    let club = Club::new(&server, 1).await;
    for (settings, cause) in [
        (json!({"rounds": 0}), "round_count"),
        (json!({"rounds": 100}), "round_count"),
        (json!({"format": "knockout"}), "malformed"),
        (json!({"clock": {"days": 99}}), "bad_clock"),
        (json!({"teams": 2}), "uneven_teams"),
    ] {
        let (status, answer) = club
            .organiser
            .post(&format!("/clubs/{}/tournaments", club.id), settings)
            .await;
        assert_eq!((status, &answer["cause"]), (400, &json!(cause)));
    }
    let tournament = Tournament::new(&club, json!({})).await;
    assert_eq!(
        tournament.try_round(&club.organiser, 1).await.1["cause"],
        "too_few_entrants"
    );
    assert_eq!(
        tournament.act(json!({"type": "end"})).await,
        json!({"tournaments": []})
    );
}

#[tokio::test]
async fn a_latecomer_is_in_the_next_round_and_whoever_sits_out_is_not() {
    let server = Server::new().await;
    let mut club = Club::new(&server, 2).await;
    let tournament = Tournament::new(&club, json!({"rounds": 3})).await;
    let first = tournament.round(&club, 1).await.remove(0);
    club.admit(server.guest().await, "Late").await;
    let sit_out = json!({"type": "sit_out", "member": first.members[0]});
    assert_eq!(
        tournament
            .try_as(&first.players[1], sit_out.clone())
            .await
            .0,
        403
    );
    assert_eq!(tournament.try_as(&first.players[0], sit_out).await.0, 200);
    first.players[1].resign(&first.game).await;

    let second = tournament.round(&club, 2).await.remove(0);
    assert_eq!(
        second.members,
        [first.members[1].clone(), club.members[2].0.clone()]
    );
    second.players[0].resign(&second.game).await;
    tournament
        .act(json!({"type": "come_back", "member": first.members[0]}))
        .await;
    let third = tournament.round(&club, 3).await.remove(0);
    assert_eq!(
        third.members,
        [club.members[2].0.clone(), first.members[0].clone()]
    );
}

#[tokio::test]
async fn a_no_show_forfeits_and_sits_out_and_the_next_round_follows_by_itself() {
    let mut server = Server::new().await;
    let club = Club::new(&server, 6).await;
    let mut settings = blitz();
    settings["automatic"] = true.into();
    let tournament = Tournament::new(&club, settings).await;
    let [half_empty, empty, played] = &tournament.round(&club, 1).await[..] else {
        panic!()
    };
    half_empty.players[0].advance(&half_empty.game).await;
    played.players[0].resign(&played.game).await;
    server.let_pass(HOUR / 15).await;

    let state = eventually(async || {
        Some(tournament.state().await).filter(|state| state["status"] == "between_rounds")
    })
    .await;
    assert_eq!(tournament.points(half_empty).await, [1.0, 0.0]);
    assert_eq!(tournament.points(empty).await, [0.0, 0.0]);
    assert_eq!(
        club.organiser.state(&half_empty.game).await["reason"],
        "timeout"
    );
    for path in [
        "/game/ID",
        "/game/ID/replay.gif",
        "/game/ID/board.png",
        "/history",
    ] {
        let answer = played.players[0]
            .fetch(&path.replace("ID", &played.game))
            .await;
        assert_eq!(answer.status(), 200, "{path} of a game with no move");
    }
    let mut absent: Vec<String> = serde_json::from_value(state["sitting_out"].clone()).unwrap();
    let mut wanted = [&half_empty.members[1..], &empty.members].concat();
    absent.sort();
    wanted.sort();
    assert_eq!(absent, wanted);

    server.let_pass(HOUR / 60).await;
    let round = eventually(async || tournament.state().await["rounds"].get(1).cloned()).await;
    assert_eq!(round["pairings"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn the_organiser_decides_a_game_on_advice_and_corrects_a_result() {
    let server = Server::new().await;
    let club = Club::new(&server, 2).await;
    let tournament = Tournament::new(&club, json!({"rated": true})).await;
    let board = tournament.round(&club, 1).await.remove(0);
    let game = &board.game;
    let path = format!("/tournaments/{}/advice/{game}", tournament.id);
    for _ in 0..12 {
        let dawdler = board.players[0].turn(game).await;
        let mut legal = dawdler["legal"].as_array().unwrap().iter();
        let path = legal
            .find(|path| path.as_array().unwrap().len() == 2)
            .unwrap();
        board.players[0]
            .act(
                game,
                json!({"type": "move", "seq": dawdler["seq"], "path": path}),
            )
            .await;
        board.players[1].advance(game).await;
    }
    let advice = club.organiser.get(&path).await.1["advice"].take();
    assert!(
        number(&advice["lead"]) <= -1.0 && advice["result"] == "second",
        "{advice}"
    );
    assert_eq!(board.players[0].get(&path).await.0, 403);
    club.act(json!({"type": "add_organiser", "member": board.members[0]}))
        .await;
    assert_eq!(
        board.players[0].get(&path).await,
        (200, json!({"advice": null}))
    );

    let (mut socket, _) = board.players[0].socket(game).await;
    tournament
        .act(json!({"type": "decide", "game": game, "result": "second"}))
        .await;
    let end = socket.news().await;
    assert_eq!(
        (&end["reason"], seats(&end, "place")),
        (&json!("decided"), json!([2, 1]))
    );
    assert_eq!(board.players[1].rating("people").await["games"], 0);
    tournament
        .act(json!({"type": "decide", "game": game, "result": "first"}))
        .await;
    assert_eq!(tournament.points(&board).await, [1.0, 0.0]);
    tournament
        .act(json!({"type": "correct", "game": game, "result": "draw"}))
        .await;
    assert_eq!(tournament.points(&board).await, [0.5, 0.5]);

    let (_, elsewhere) = server.people::<2>(json!({})).await;
    let action = json!({"type": "decide", "game": elsewhere, "result": "draw"});
    assert_eq!(tournament.try_as(&club.organiser, action).await.0, 404);
}

#[tokio::test]
async fn a_rated_game_that_is_played_counts_and_a_clubs_name_stays_in_the_club() {
    let server = Server::new().await;
    let club = Club::new(&server, 2).await;
    let tournament = Tournament::new(&club, json!({"rated": true})).await;
    let board = tournament.round(&club, 1).await.remove(0);
    let [first, second] = &board.players;
    let look = json!({"nickname": "Pupil 9", "colour": 2});
    assert_eq!(
        first
            .post(&format!("/games/{}/look", board.game), look)
            .await
            .0,
        200
    );
    club.act(json!({"type": "rename_member", "member": board.members[1], "name": "Pupil Ben"}))
        .await;
    rounds(&board.players, &board.game, 1).await;

    let stranger = server.guest().await;
    for path in [
        "/",
        "/watch",
        "/leaderboard",
        "/api/v1/lobby",
        "/player/ID",
        "/api/v1/players/ID",
        "/api/v1/players/ID/games",
    ] {
        let page = stranger.page(&path.replace("ID", &first.id)).await;
        assert!(
            !page.contains("Pupil") && !page.contains(&board.game),
            "{path}"
        );
    }
    let end = first.resign(&board.game).await;
    assert_eq!(end["seats"][1]["name"], "Pupil Ben");
    tournament
        .act(json!({"type": "decide", "game": board.game, "result": "first"}))
        .await;
    assert_eq!(
        tournament.points(&board).await,
        [0.0, 1.0],
        "the players ended it first"
    );
    assert!(number(&second.rating("people").await["rating"]) > 1500.0);
    let later = first.create(json!({"seats": ["me", "level:1"]})).await;
    assert!(!first.state(&later).await.to_string().contains("Pupil"));
}

#[tokio::test]
async fn a_class_of_forty_at_one_address_meets_no_quota() {
    let server = Server::with(&[]).await;
    let club = Club::new(&server, 40).await;
    let tournament = Tournament::new(&club, json!({"rounds": 6})).await;
    for number in 1..=6 {
        for board in tournament.round(&club, number).await {
            board.players[0].advance(&board.game).await;
            tournament
                .act(json!({"type": "decide", "game": board.game, "result": "first"}))
                .await;
        }
    }
    assert_eq!(tournament.total().await, 120.0);
}

#[tokio::test]
async fn automatic_rounds_wait_for_whoever_sits_out_and_go_on_for_a_latecomer() {
    let mut server = Server::new().await;
    let mut club = Club::new(&server, 3).await;
    let tournament =
        Tournament::new(&club, json!({"format": "all_play_all", "automatic": true})).await;
    let board = tournament.round(&club, 1).await.remove(0);
    let (bye, _) = club
        .members
        .iter()
        .find(|(id, _)| !board.members.contains(id))
        .unwrap();
    tournament
        .act(json!({"type": "sit_out", "member": bye}))
        .await;
    board.players[0].resign(&board.game).await;
    server.let_pass(HOUR).await;
    let mut sql = server.sql().await;
    eventually(async || {
        let due = sqlx::query_scalar::<_, bool>("SELECT due_at IS NOT NULL FROM tournaments");
        (!due.fetch_one(&mut sql).await.unwrap()).then_some(())
    })
    .await;
    assert_eq!(tournament.state().await["status"], "between_rounds");

    club.admit(server.guest().await, "Late").await;
    eventually(async || tournament.state().await["rounds"].get(1).cloned()).await;
}

#[tokio::test]
async fn leaving_the_club_is_a_rated_loss_and_no_way_to_a_new_name() {
    let server = Server::new().await;
    let club = Club::new(&server, 2).await;
    let tournament = Tournament::new(&club, json!({"rated": true})).await;
    let board = tournament.round(&club, 1).await.remove(0);
    rounds(&board.players, &board.game, 1).await;
    let (member, leaver) = (&board.members[0], &board.players[0]);
    assert_eq!(
        club.try_as(leaver, json!({"type": "remove_member", "member": member}))
            .await
            .0,
        200
    );
    assert!(number(&leaver.rating("people").await["rating"]) < 1500.0);

    club.act(json!({"type": "rename_member", "member": member, "name": "Polite"}))
        .await;
    assert_eq!(
        club.join(leaver, &club.invite, "Rude").await,
        (201, json!({"id": member}))
    );
    assert_eq!(tournament.standing(member).await["name"], "Polite");
}
