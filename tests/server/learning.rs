//! Imports, reviews, analysis and exercises.

use crate::harness::*;
use serde_json::{Value, json};
use sternhalma::rules::{Hole, Position, RuleSet, Seating};

const DUEL: &str = include_str!("../fixtures/duel.txt");

#[tokio::test]
async fn an_import_is_an_unrated_copy_in_which_nobody_moves_and_it_outlives_a_restart() {
    let mut server = Server::new().await;
    let guest = server.guest().await;
    let id = guest
        .create(json!({"seats": ["me", "level:1", "me"], "clock": {"days": 1}}))
        .await;
    rounds(std::slice::from_ref(&guest), &id, 3).await;
    let original = guest.turn(&id).await;
    // Cut off before the computer's last move, which the copy's computer must not make.
    let record = guest.page(&format!("/api/v1/games/{id}/record")).await;
    let record = record.trim_end().rsplit_once(' ').unwrap().0.to_owned() + "\n";
    let (status, copy) = server
        .stranger()
        .post_raw("/imports", record.clone().into())
        .await;
    assert_eq!(
        (status, &copy["rated"], seats(&copy, "name")),
        (201, &json!(false), seats(&original, "name"))
    );
    assert_eq!(
        copy["moves"].as_array().unwrap()[..],
        original["moves"].as_array().unwrap()[..4]
    );

    let copy_id = text(&copy["id"]);
    assert_eq!(
        guest.page(&format!("/api/v1/games/{copy_id}/record")).await,
        record
    );
    server.let_pass(30 * 86_400_000).await;
    assert_eq!(guest.state(&copy_id).await, copy);
    assert_eq!(
        guest.refusal(&copy_id, json!({"type": "resign"})).await,
        "not_seated"
    );
}

#[tokio::test]
async fn a_record_that_is_too_large_or_has_several_games_is_refused() {
    let server = Server::new().await;
    for (record, status, cause) in [
        (" ".repeat(256 * 1024 + 1), 413, "256 KiB"),
        (DUEL.repeat(2), 400, "more than one"),
    ] {
        let (got, error) = server.stranger().post_raw("/imports", record.into()).await;
        assert!(
            got == status && text(&error["message"]).contains(cause),
            "{got} {error}"
        );
    }
}

#[tokio::test]
async fn a_review_judges_every_move_finds_the_weaker_player_and_is_stored() {
    let mut server = Server::new().await;
    let caller = server.stranger();
    let game = server.stranger().post_raw("/imports", DUEL.into()).await.1;
    let path = format!("/games/{}/review", text(&game["id"]));
    let moves = game["moves"].as_array().unwrap();
    assert_eq!(caller.get(&path).await.0, 404);
    assert_eq!(
        caller.post(&path, json!({})).await,
        (202, json!({"done": 0, "total": moves.len()}))
    );
    let review = caller.review(&text(&game["id"])).await;

    let verdicts = review["moves"].as_array().unwrap();
    assert_eq!(
        verdicts
            .iter()
            .map(|made| json!({"seat": made["seat"], "path": made["path"]}))
            .collect::<Vec<_>>(),
        *moves
    );
    for verdict in verdicts {
        assert_eq!(
            verdict["judgement"] == "best",
            verdict["loss"] == 0.0,
            "{verdict}"
        );
        assert_eq!(
            verdict["judgement"] == "best",
            verdict["best"] == verdict["path"],
            "{verdict}"
        );
    }
    let last = &verdicts[verdicts.len() - 1];
    let accuracy = &review["accuracy"];
    assert!(
        last["seat"] == 1
            && number(&last["lead"]) > 0.0
            && number(&accuracy[1]) > number(&accuracy[0])
    );
    server.restart_after(0).await;
    assert_eq!(caller.get(&path).await, (200, review));
}

#[tokio::test]
async fn neither_a_game_in_progress_nor_one_for_three_is_reviewed() {
    let server = Server::new().await;
    let ([player, _], playing) = server.people(json!({})).await;
    let party = player
        .create(json!({"seats": ["me", "level:1", "level:1"]}))
        .await;
    player.resign(&party).await;
    for (id, cause) in [(playing, "once it is over"), (party, "for two")] {
        let path = format!("/games/{id}/review");
        for (status, error) in [
            player.post(&path, json!({})).await,
            server.stranger().get(&path).await,
        ] {
            assert!(
                status == 403 && text(&error["message"]).contains(cause),
                "{error}"
            );
        }
    }
}

#[tokio::test]
async fn analysis_counts_a_race_exactly_and_judges_a_wasted_move() {
    let server = Server::new().await;
    // Seat 0 can finish with m7-n3, and seat 1 needs two moves.
    let cells = cells(
        &[104, 111, 112, 114, 115, 116, 117, 118, 119, 120],
        &[0, 1, 2, 3, 4, 5, 6, 7, 8, 30],
    );
    let ask = async |path: Value| {
        server
            .stranger()
            .post(
                "/analysis",
                json!({"position": {"cells": cells}, "path": path}),
            )
            .await
    };
    let lines = ask(Value::Null).await.1["lines"].take();
    assert_eq!(
        (lines.as_array().unwrap().len(), &lines[0]),
        (
            3,
            &json!({"path": [104, 113], "lead": 1.5, "line": [[104, 113]]})
        )
    );
    let verdict = ask(json!([104, 105])).await.1;
    assert_eq!(
        [&verdict["loss"], &verdict["judgement"]],
        [&json!(1.0), &json!("mistake")]
    );
    assert_eq!(ask(json!([104, 60])).await.1["code"], "illegal_move");
}

#[tokio::test]
async fn any_right_answer_solves_an_exercise_only_a_first_try_is_rated_and_signing_in_keeps_it() {
    let server = Server::new().await;
    let mut guest = server.stranger();
    let mut owner = server.stranger();
    guest.submit("/play", &[]).await;
    for via in [51, 50] {
        let state = guest
            .post(
                "/exercises/lesson-1",
                json!({"moves": [[40, via], [via, 60]]}),
            )
            .await
            .1;
        assert_eq!(
            (&state["status"], &state["best"]),
            (&json!("solved"), &json!(2))
        );
    }
    let error = guest
        .post(
            "/exercises/lesson-1",
            json!({"moves": [[40, 50], [40, 60]]}),
        )
        .await
        .1;
    assert!(text(&error["message"]).contains("at move 2"));

    let solution = server
        .stranger()
        .post("/exercises/puzzle-1/solution", json!({}))
        .await
        .1;
    let first = guest.post("/exercises/puzzle-1", solution.clone()).await.1;
    let second = guest.post("/exercises/puzzle-1", solution).await.1;
    assert!(number(&first["rating_change"]) > 0.0 && second["rating_change"].is_null());

    let account = [("name", "Learner"), ("password", "long enough")];
    owner.submit("/account/sign-up", &account).await;
    guest.submit("/account/sign-in", &account).await;
    guest.submit("/account/adopt", &[]).await;
    let kept = owner.get("/exercises/puzzle-1").await.1;
    assert_eq!(
        (&kept["best"], &kept["rating"]),
        (&first["best"], &first["rating"])
    );
}

#[tokio::test]
async fn the_answer_costs_what_was_said_and_copying_it_solves_nothing() {
    let server = Server::new().await;
    let guest = server.guest().await;
    let before = guest.get("/exercises/puzzle-1").await.1;
    let shown = guest
        .post("/exercises/puzzle-1/solution", json!({}))
        .await
        .1;
    let [rating, price] = ["rating", "solution_price"].map(|name| before[name].as_f64().unwrap());
    assert!(
        price < 0.0 && shown["rating_change"] == price && shown["rating"] == rating + price,
        "{before} {shown}"
    );

    let copied = guest
        .post("/exercises/puzzle-1", json!({"moves": shown["moves"]}))
        .await
        .1;
    assert!(
        copied["was_shown"] == true
            && copied["best"].is_null()
            && copied["rating"] == shown["rating"]
    );
}

#[tokio::test]
async fn a_streak_counts_the_days_in_a_row_on_which_the_daily_puzzle_was_solved() {
    let server = Server::new().await;
    let guest = server.guest().await;
    let page = guest.page("/puzzle/daily").await;
    let number: usize = page
        .split(['"', '&'])
        .find_map(|part| part.split_once("puzzle-")?.1.parse().ok())
        .unwrap();
    let earlier = "INSERT INTO dailies SELECT ?, unixepoch() / 86400 - value, 1, TRUE FROM json_each('[1, 2, 4]')";
    sqlx::query(earlier)
        .bind(&guest.id)
        .execute(&mut server.sql().await)
        .await
        .unwrap();
    assert!(guest.page("/learn").await.contains("your streak of 2 days"));

    let path = format!("/exercises/puzzle-{number}");
    let solution = server
        .stranger()
        .post(&format!("{path}/solution"), json!({}))
        .await
        .1;
    assert_eq!(
        guest.post(&path, solution).await.1["daily"],
        json!({"tries": 1, "solved": true, "streak": 3})
    );
}

#[tokio::test]
async fn solve_prints_a_legal_way_home_in_the_fewest_moves_and_names_bad_pegs() {
    for line in include_str!("../vectors/races.jsonl").lines().take(3) {
        let race: Value = serde_json::from_str(line).unwrap();
        let mut pegs: Vec<usize> = serde_json::from_value(race["pegs"].clone()).unwrap();
        let listed = pegs
            .iter()
            .map(usize::to_string)
            .collect::<Vec<_>>()
            .join(",");
        let output = String::from_utf8(
            command()
                .args(["solve", "--pegs", &listed])
                .output()
                .await
                .unwrap()
                .stdout,
        )
        .unwrap();
        let moves: Vec<&str> = output.lines().last().unwrap().split(' ').collect();
        assert_eq!(moves.len(), race["fewest_moves"]);
        for made in moves {
            let path: Vec<Hole> = made.split('-').map(|name| name.parse().unwrap()).collect();
            let cells = cells(&pegs, &Vec::from_iter(0..10));
            let made = Position::start(Seating::Two, RuleSet::Classic)
                .with_cells(&cells, 0)
                .unwrap()
                .check(&path)
                .unwrap();
            pegs.retain(|&peg| peg != made.from().id());
            pegs.push(made.to().id());
        }
        assert!(pegs.iter().all(|&peg| peg >= 111));
    }
    let output = command()
        .args(["solve", "--pegs", "0,1,2"])
        .output()
        .await
        .unwrap();
    assert!(
        !output.status.success()
            && String::from_utf8(output.stderr)
                .unwrap()
                .contains("10 pegs, not 3")
    );
}

#[tokio::test]
async fn importing_a_games_link_gives_that_game() {
    let server = Server::new().await;
    let (_, id) = server.people::<2>(json!({})).await;
    let import = async |id: &str| {
        server
            .stranger()
            .post_raw(
                "/imports",
                format!("{}/game/{id}?move=2\n", server.url).into(),
            )
            .await
            .1
    };
    assert_eq!(
        (
            &import(&id).await["id"],
            &import("elsewhere").await["cause"]
        ),
        (&json!(id), &json!("link_to_no_game"))
    );
}

#[tokio::test]
async fn a_winning_move_shows_a_greater_lead_than_any_other() {
    let server = Server::new().await;
    let cells = cells(
        &[118, 119, 115, 116, 117, 111, 112, 113, 106, 102],
        &[120, 1, 2, 3, 4, 5, 6, 7, 8, 18],
    );
    let lines = server
        .stranger()
        .post("/analysis", json!({"position": {"cells": cells}}))
        .await
        .1["lines"]
        .take();
    let leads: Vec<f64> = lines
        .as_array()
        .unwrap()
        .iter()
        .map(|line| line["lead"].as_f64().unwrap())
        .collect();
    assert_eq!(lines[0]["path"], json!([106, 114]));
    assert!(leads[0] > leads[1] && leads[1] >= leads[2], "{lines}");
}

#[tokio::test]
async fn the_basics_are_suggested_until_a_game_is_won() {
    let server = Server::new().await;
    let (people, id) = server.people(json!({})).await;
    rounds(&people, &id, 3).await;
    let [loser, winner] = people;
    loser.resign(&id).await;
    for (player, lesson) in [(loser, "/lesson/1"), (winner, "/lesson/9")] {
        assert!(
            player
                .page("/learn")
                .await
                .contains(&format!("href=\"{lesson}\">Start<")),
            "{lesson}"
        );
    }
}
