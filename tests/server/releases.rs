//! What earlier releases stored and said. A later one may add to it, and may change none of it.

use crate::harness::*;
use serde_json::{Value, json};

/// Whether `actual` has all that `golden` has. There, `<string>` and `<number>` stand for any.
fn keeps(actual: &Value, golden: &Value) -> bool {
    match golden {
        Value::Object(fields) => {
            fields.iter().all(|(name, golden)| actual.get(name).is_some_and(|field| keeps(field, golden)))
        }
        Value::Array(items) => actual.as_array().is_some_and(|actual| {
            actual.len() == items.len() && actual.iter().zip(items).all(|(item, golden)| keeps(item, golden))
        }),
        _ => {
            actual == golden || golden == "<string>" && actual.is_string() || golden == "<number>" && actual.is_number()
        }
    }
}

fn lines(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

#[tokio::test]
async fn the_first_releases_database_and_records_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("sternhalma.db"), include_bytes!("../fixtures/release-1/sternhalma.db")).unwrap();
    let server = Server::in_folder(folder, &[]).await;
    let mut caller = server.stranger();
    for line in lines(include_str!("../fixtures/release-1/answers.jsonl")) {
        caller.identity = Some(("authorization", format!("Bearer {}", text(&line["token"]))));
        let (path, golden) = (text(&line["path"]), &line["answer"]);
        let Some(record) = golden.as_str() else {
            let actual = caller.get(&path).await.1;
            assert!(keeps(&actual, golden), "{path}: {actual}");
            continue;
        };
        let copy = text(&caller.post_raw("/imports", record.into()).await.1["id"]);
        for path in [path, format!("/games/{copy}/record")] {
            let actual = caller.page(&format!("/api/v1{path}")).await;
            assert!(record.lines().all(|line| actual.lines().any(|kept| kept == line)), "{path}: {actual}");
        }
    }
    let account = [("name", "fixture zoë"), ("password", "fixture password")];
    assert_eq!(server.stranger().submit("/account/sign-in", &account).await.status(), 303);
}

#[tokio::test]
async fn the_socket_still_takes_and_says_what_it_did_in_the_first_release() {
    let server = Server::new().await;
    let ([first, second], id) = server.people(json!({"clock": {"initial": 600, "increment": 5}})).await;
    let mut sockets = Vec::new();
    for caller in [first, second, server.stranger()] {
        sockets.push(caller.try_socket(&id, None).await.unwrap());
    }
    for mut line in lines(include_str!("../fixtures/release-1/socket.jsonl")) {
        let socket = &mut sockets[line["socket"].as_u64().unwrap() as usize];
        if line["sends"].is_object() {
            socket.send(line["sends"].take()).await;
        } else {
            let actual = socket.until(|message| message["type"] == line["hears"]["type"]).await;
            assert!(keeps(&actual, &line["hears"]), "{actual} is not {}", line["hears"]);
        }
    }
}
