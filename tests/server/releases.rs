//! What earlier releases stored and said. A later one may add to it, and may take away only what
//! the changelog names.

use crate::harness::*;
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, ConnectOptions, SqliteConnection, sqlite::SqliteConnectOptions};

const REMOVED_FIELDS: [&str; 2] = ["next_level", "turning_points"];
/// These are still there, but are chosen anew from the same verdicts.
const RETOLD_FIELDS: [&str; 1] = ["key_moves"];

/// Sentences for people, as a release had them and as they are now.
const REWORDED: [(&str, &str); 2] = [
    ("this is an imported record.", "this game was imported."),
    ("The record stops before", "The moves stop before"),
];

/// Whether `actual` has all that `golden` has. There, `<string>` and `<number>` stand for any.
fn keeps(actual: &Value, golden: &Value) -> bool {
    match golden {
        Value::Object(fields) => {
            let mut kept = fields
                .iter()
                .filter(|(name, _)| !REMOVED_FIELDS.contains(&name.as_str()));
            kept.all(|(name, golden)| {
                let is_retold = RETOLD_FIELDS.contains(&name.as_str());
                actual
                    .get(name)
                    .is_some_and(|field| is_retold || keeps(field, golden))
            })
        }
        Value::Array(items) => actual.as_array().is_some_and(|actual| {
            actual.len() == items.len()
                && actual
                    .iter()
                    .zip(items)
                    .all(|(item, golden)| keeps(item, golden))
        }),
        _ => {
            actual == golden
                || golden == "<string>" && actual.is_string()
                || golden == "<number>" && actual.is_number()
        }
    }
}

fn lines(text: &str) -> impl Iterator<Item = Value> {
    let reworded = |line: &str| {
        REWORDED
            .iter()
            .fold(line.to_owned(), |line, (old, new)| line.replace(old, new))
    };
    text.lines()
        .map(move |line| serde_json::from_str(&reworded(line)).unwrap())
}

/// Whoever asked for a line of a fixture.
fn asker(server: &Server, line: &Value) -> Caller {
    let mut caller = server.stranger();
    caller.identity = Some(("authorization", format!("Bearer {}", text(&line["token"]))));
    caller
}

async fn assert_answers(server: &Server, answers: &str) {
    for line in lines(answers) {
        let caller = asker(server, &line);
        let golden = &line["answer"];
        // The changelog's step for the filter by level.
        let path = text(&line["path"]).replace("?level=3", "?opponent=frog");
        let Some(record) = golden.as_str() else {
            let actual = caller.get(&path).await.1;
            assert!(keeps(&actual, golden), "{path}: {actual}");
            continue;
        };
        let (kind, way_in) = match path.starts_with("/studies") {
            true => ("studies", "/studies"),
            false => ("games", "/imports"),
        };
        let copy = text(&caller.post_raw(way_in, record.into()).await.1["id"]);
        for path in [path, format!("/{kind}/{copy}/record")] {
            let actual = caller.page(&format!("/api/v1{path}")).await;
            assert!(
                record
                    .lines()
                    .all(|line| actual.lines().any(|kept| kept == line)),
                "{path}: {actual}"
            );
        }
    }
}

/// Serves a fixture's database, once this statement has been run on it.
async fn serve_after(database: &[u8], statement: &'static str) -> Server {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sternhalma.db");
    std::fs::write(&path, database).unwrap();
    let mut database = SqliteConnectOptions::new()
        .filename(path)
        .connect()
        .await
        .unwrap();
    sqlx::query(statement).execute(&mut database).await.unwrap();
    Server::in_folder(folder, &[]).await
}

/// A rating's deviation grows with each day of rest, so the ratings are dated today.
async fn serve(database: &[u8]) -> Server {
    serve_after(database, "UPDATE ratings SET rated_at = unixepoch() * 1000").await
}

/// Plays each game between people that is in progress in a fixture to its end. Returns how many.
async fn finish_games(server: &Server, answers: &str) -> usize {
    let people: Vec<_> = lines(answers)
        .filter(|line| line["about"] == "guest")
        .collect();
    let is_in_progress = |state: &Value| state["status"] == "playing" && state["imported"] == false;
    let games: Vec<_> = lines(answers)
        .map(|line| line["answer"].clone())
        .filter(is_in_progress)
        .collect();
    for game in &games {
        let id = text(&game["id"]);
        let mut state = server.stranger().state(&id).await;
        while state["status"] != "over" {
            let mover = &state["seats"][state["turn"].as_u64().unwrap() as usize]["player"];
            let line = people
                .iter()
                .find(|line| line["answer"]["id"] == *mover)
                .unwrap();
            state = asker(server, line).advance(&id).await;
        }
        assert!(
            state["reason"] == "filled" || state["reason"] == "stalled",
            "{state}"
        );
        assert_eq!(state["rated"], game["rated"]);
        assert_eq!(
            state["seats"][0]["rating_change"].is_number(),
            game["rated"] == true,
            "{state}"
        );
    }
    games.len()
}

#[tokio::test]
async fn the_first_releases_database_and_records_open_whole() {
    let server = serve(include_bytes!("../fixtures/release-1/sternhalma.db")).await;
    assert_answers(&server, include_str!("../fixtures/release-1/answers.jsonl")).await;
    let account = [("name", "fixture zoë"), ("password", "fixture password")];
    assert_eq!(
        server
            .stranger()
            .submit("/account/sign-in", &account)
            .await
            .status(),
        303
    );
}

pub const TABLES: &str = include_str!("../fixtures/release-1/tables.jsonl");

/// Serves the first release's unfinished games and reviews.
pub async fn upgraded() -> Server {
    serve(include_bytes!("../fixtures/release-1/tables.db")).await
}

/// The player who asked about this game of `TABLES`, and its id.
pub fn table(server: &Server, about: &str) -> (Caller, String) {
    find(server, TABLES, about)
}

fn find(server: &Server, answers: &str, about: &str) -> (Caller, String) {
    let line = lines(answers).find(|line| line["about"] == about).unwrap();
    (
        asker(server, &line),
        text(&line["path"]).split('/').nth(2).unwrap().to_owned(),
    )
}

#[tokio::test]
async fn the_first_releases_reviews_guests_deleted_players_and_unfinished_games_read_as_they_did() {
    assert_answers(&upgraded().await, TABLES).await;
}

#[tokio::test]
async fn the_first_releases_waiting_tables_fill_and_its_offers_can_be_answered() {
    let server = upgraded().await;
    let (host, id) = table(&server, "waiting");
    let invite = json!({"invite": host.state(&id).await["invite"]});
    assert_eq!(
        server
            .guest()
            .await
            .post(&format!("/games/{id}/seats"), invite)
            .await
            .1["status"],
        "playing"
    );

    let (player, id) = table(&server, "draw offered");
    assert_eq!(
        player.act(&id, json!({"type": "draw"})).await["reason"],
        "agreed"
    );
    let (player, id) = table(&server, "take-back half agreed");
    assert_eq!(
        player.act(&id, json!({"type": "takeback"})).await["moves"],
        json!([])
    );
    let (player, id) = table(&server, "rematch offered");
    let next = text(&player.act(&id, json!({"type": "rematch"})).await["rematch"]);
    assert_eq!(player.advance(&next).await["seq"], 1);
    let (player, id) = table(&server, "timed");
    assert!(player.advance(&id).await["seats"][1]["clock_ms"].as_i64() > Some(3_400_000));
}

#[tokio::test]
async fn the_first_releases_games_in_progress_are_played_to_their_ends_and_rated() {
    assert_eq!(finish_games(&upgraded().await, TABLES).await, 3);
}

/// Has two players and a spectator send what a fixture says, and checks what each hears.
async fn assert_conversation(conversation: &str) {
    let server = Server::new().await;
    let ([first, second], id) = server
        .people(json!({"clock": {"initial": 600, "increment": 5}, "listed": true}))
        .await;
    let mut sockets = Vec::new();
    for caller in [first, second, server.stranger()] {
        sockets.push(caller.try_socket(&id, None).await.unwrap());
    }
    for mut line in lines(conversation) {
        let socket = &mut sockets[line["socket"].as_u64().unwrap() as usize];
        if line["sends"].is_object() {
            socket.send(line["sends"].take()).await;
        } else {
            let actual = socket
                .until(|message| message["type"] == line["hears"]["type"])
                .await;
            assert!(
                keeps(&actual, &line["hears"]),
                "{actual} is not {}",
                line["hears"]
            );
        }
    }
}

#[tokio::test]
async fn the_socket_still_takes_and_says_what_it_did_in_each_release() {
    assert_conversation(include_str!("../fixtures/release-1/socket.jsonl")).await;
    assert_conversation(include_str!("../fixtures/release-2/socket.jsonl")).await;
    assert_conversation(include_str!("../fixtures/release-3/socket.jsonl")).await;
}

#[tokio::test]
async fn an_outage_that_the_first_release_had_yet_to_give_back_is_charged_to_nobody() {
    // That release was down for four days and then up for one, with its slow games asleep.
    let later = "INSERT INTO uptimes SELECT max(ended_at) + 4 * 86400000, max(ended_at) + 5 * 86400000 FROM uptimes";
    let server = serve_after(include_bytes!("../fixtures/release-1/tables.db"), later).await;
    let (player, id) = table(&server, "draw offered");
    let hours_left = player.state(&id).await["seats"][0]["clock_ms"]
        .as_f64()
        .unwrap()
        / 3_600_000.0;
    assert_eq!(hours_left.round(), 48.0);
}

const SECOND: &str = include_str!("../fixtures/release-2/answers.jsonl");

async fn second_release() -> Server {
    serve(include_bytes!("../fixtures/release-2/sternhalma.db")).await
}

#[tokio::test]
async fn the_second_releases_database_and_records_open_whole() {
    let server = second_release().await;
    assert_answers(&server, SECOND).await;

    let (blocker, id) = find(&server, SECOND, "blocked");
    let blocked = text(&blocker.state(&id).await["seats"][1]["player"]);
    let page = blocker.page(&format!("/player/{blocked}")).await;
    assert!(
        page.contains("/unblock") && page.contains("role=\"status\""),
        "{page}"
    );

    let mut invited = server.stranger();
    let account = [("name", "fixture иван"), ("password", "fixture password")];
    assert_eq!(
        invited.submit("/account/sign-in", &account).await.status(),
        303
    );
    assert!(
        invited
            .page("/")
            .await
            .contains(&find(&server, SECOND, "invitation").1)
    );
}

#[tokio::test]
async fn the_second_releases_games_in_progress_are_played_to_their_ends() {
    let server = second_release().await;
    let (absent, id) = find(&server, SECOND, "stand-in");
    absent.act(&id, json!({"type": "return"})).await;
    assert_eq!(finish_games(&server, SECOND).await, 4);
}

const SECOND_TABLES: &str = include_str!("../fixtures/release-2/tables.jsonl");
const SECOND_TABLES_DATABASE: &[u8] = include_bytes!("../fixtures/release-2/tables.db");

/// Every row of every table, as text.
async fn rows(database: &mut SqliteConnection, columns: &[(String, String)]) -> Vec<String> {
    let mut rows = Vec::new();
    for (table, names) in columns {
        let select = AssertSqlSafe(format!("SELECT '{table} ' || {names} FROM {table}"));
        rows.extend(
            sqlx::query_scalar::<_, String>(select)
                .fetch_all(&mut *database)
                .await
                .unwrap(),
        );
    }
    rows
}

#[tokio::test]
async fn the_upgrade_changes_no_row_of_the_second_release_but_those_that_it_mends() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sternhalma.db");
    std::fs::write(&path, SECOND_TABLES_DATABASE).unwrap();
    let open = async || {
        SqliteConnectOptions::new()
            .filename(&path)
            .connect()
            .await
            .unwrap()
    };
    // `due_at` is cleared so that each unfinished game is read once. A `level` only repeated an
    // `opponent` or a `strength`, which is now always filled in. `imported` became `origin`, and
    // the empty `feats_due` became the outbox.
    let select = sqlx::query_as(
        "SELECT own.name, group_concat('quote(' || part.name || ')', ' || '' '' || ')
         FROM sqlite_schema AS own, pragma_table_info(own.name) AS part
         WHERE own.type = 'table' AND own.name != 'feats_due'
             AND part.name NOT IN ('due_at', 'level', 'imported')
             AND (own.name, part.name) != ('seats', 'strength')
         GROUP BY own.name",
    );
    let columns = select.fetch_all(&mut open().await).await.unwrap();
    let before = rows(&mut open().await, &columns).await;
    let imports = async |condition: &str| -> Vec<String> {
        let select = AssertSqlSafe(format!(
            "SELECT id FROM games WHERE {condition} ORDER BY id"
        ));
        sqlx::query_scalar(select)
            .fetch_all(&mut open().await)
            .await
            .unwrap()
    };
    let imported = imports("imported").await;
    assert!(!imported.is_empty());
    assert!(
        command()
            .current_dir(&folder)
            .args(["players", "reported"])
            .output()
            .await
            .unwrap()
            .status
            .success()
    );

    assert_eq!(imports("origin = 'import'").await, imported);
    let after = rows(&mut open().await, &columns).await;
    let changed = before.iter().filter(|row| !after.contains(row));
    let tables: Vec<_> = changed.map(|row| row.split(' ').next().unwrap()).collect();
    // The helped win and the two that were counted into a broken run; the renamed guest; the host
    // who signed in.
    assert_eq!(tables, ["feats", "feats", "feats", "players", "seats"]);
}

#[tokio::test]
async fn all_that_the_second_release_wrote_reads_as_it_did() {
    let server = serve(SECOND_TABLES_DATABASE).await;
    let (_, awaited) = find(&server, SECOND_TABLES, "awaited");
    assert_eq!(
        server.stranger().state(&awaited).await["awaited"],
        json!([0, 1])
    );
    assert_answers(&server, SECOND_TABLES).await;
}

#[tokio::test]
async fn what_the_second_release_got_wrong_is_right_after_the_upgrade() {
    let broken_merge =
        "INSERT INTO rating_steps SELECT player, pool, games + 1, rating, 0 FROM ratings";
    let server = serve_after(SECOND_TABLES_DATABASE, broken_merge).await;
    let find = |about| find(&server, SECOND_TABLES, about);
    for (about, is_best) in [("helped win", false), ("plain win", true)] {
        assert_eq!(
            find(about).0.page("/history").await.contains("Quickest"),
            is_best,
            "{about}"
        );
    }
    assert!(
        !find("renamed guest")
            .0
            .page("/history")
            .await
            .contains("<h1><bdi>Fixture Again")
    );
    let beyond = sqlx::query(
        "SELECT * FROM rating_steps JOIN ratings USING (player, pool) WHERE rating_steps.games > ratings.games",
    );
    assert!(
        beyond
            .fetch_all(&mut server.sql().await)
            .await
            .unwrap()
            .is_empty()
    );

    let (mut player, id) = find("old default");
    assert_eq!(player.state(&id).await["listed"], true);
    assert_eq!(
        player.start(&format!("/game/{id}/again"), &[]).await["listed"],
        false
    );
    let players = seats(&player.state(&id).await, "player");
    for line in lines(SECOND_TABLES).filter(|line| line["about"] == "guest") {
        if players.as_array().unwrap().contains(&line["answer"]["id"]) {
            asker(&server, &line)
                .act(&id, json!({"type": "rematch"}))
                .await;
        }
    }
    assert_eq!(
        player
            .state(&text(&player.state(&id).await["rematch"]))
            .await["listed"],
        false
    );
    assert!(server.stranger().state(&id).await["rematch"].is_null());
    let (player, id) = find("slow");
    assert!(player.page("/turns").await.contains(&id));
}

const THIRD: &str = include_str!("../fixtures/release-3/answers.jsonl");

async fn third_release() -> Server {
    serve(include_bytes!("../fixtures/release-3/sternhalma.db")).await
}

#[tokio::test]
async fn the_third_releases_database_and_records_open_whole() {
    let server = third_release().await;
    assert_answers(&server, THIRD).await;
    let mut owner = server.stranger();
    let account = [("name", "fixture owner"), ("password", "fixture password")];
    owner.submit("/account/sign-in", &account).await;
    let page = owner.page("/owner").await;
    assert!(page.contains("value=\"Fixture Hall\""), "{page}");
}

#[tokio::test]
async fn the_third_releases_games_and_its_tournament_go_on() {
    let server = third_release().await;
    assert_eq!(finish_games(&server, THIRD).await, 3);
    let (organiser, id) = find(&server, THIRD, "tournament in play");
    let rounds = format!("/tournaments/{id}/rounds");
    let (status, tournament) = organiser.post(&rounds, json!({"number": 3})).await;
    assert_eq!(status, 201, "{tournament}");
    let standings = tournament["standings"].as_array().unwrap();
    let points = standings.iter().map(|row| row["points"].as_f64().unwrap());
    // Four games and three byes.
    assert_eq!(points.sum::<f64>(), 7.0);
}
