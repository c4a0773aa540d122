//! Saved studies: who may read, change, report and remove them.

use crate::harness::*;
use crate::moderation::players;
use reqwest::Method;
use serde_json::{Value, json};

const MOVES: &str = "1. c1-e7! {<script>alert(1)</script>} (1. d1-e5?!) 1... o2-m8";

async fn saved(author: &Caller) -> String {
    let record = format!("[Event \"<b>Mine</b>\"] {MOVES}");
    let (status, study) = author.post_raw("/studies", record.into()).await;
    assert_eq!(status, 201, "{study}");
    text(&study["id"])
}

async fn call(caller: &Caller, method: Method, id: &str, body: &'static str) -> (u16, Value) {
    let request = caller.request(method, &format!("/api/v1/studies/{id}"));
    let response = request.body(body).send().await.unwrap();
    (response.status().as_u16(), response.json().await.unwrap())
}

async fn record(caller: &Caller, id: &str) -> String {
    caller.page(&format!("/api/v1/studies/{id}/record")).await
}

async fn is_shown(server: &Server, id: &str) -> bool {
    server
        .stranger()
        .fetch(&format!("/study/{id}"))
        .await
        .status()
        == 200
}

#[tokio::test]
async fn anyone_with_its_link_reads_a_study_as_text_and_only_its_author_changes_it() {
    let mut server = Server::new().await;
    let [author, reader] = server.guests().await;
    let id = saved(&author).await;
    server.restart_after(0).await;
    assert!(
        record(&server.stranger(), &id)
            .await
            .trim_end()
            .ends_with(MOVES)
    );
    for (caller, path) in [
        (&reader, format!("/study/{id}")),
        (&author, "/studies".into()),
    ] {
        let page = caller.page(&path).await;
        assert!(
            page.contains("Mine") && !page.contains("<b>Mine") && !page.contains("<script>alert")
        );
    }
    assert_eq!(reader.get("/studies").await.1, json!({"studies": []}));

    for method in [Method::PUT, Method::DELETE] {
        assert_eq!(
            call(&reader, method, &id, "1. d1-e5").await.1["cause"],
            "not_own_study"
        );
    }
    let refused = call(&author, Method::PUT, &id, "1. d1-e5 (1. d1-k5)")
        .await
        .1;
    assert!(
        text(&refused["message"]).contains("begins 1. d1-k5"),
        "{refused}"
    );
    assert!(record(&reader, &id).await.contains(MOVES));
    assert_eq!(call(&author, Method::PUT, &id, "1. d2-e6").await.0, 200);
    assert!(record(&reader, &id).await.ends_with("1. d2-e6\n"));
    assert_eq!(
        call(&author, Method::DELETE, &id, "").await.1["studies"],
        json!([])
    );
    assert!(!is_shown(&server, &id).await);
}

#[tokio::test]
async fn studies_follow_a_merge_and_are_downloaded_and_deleted_with_the_rest() {
    let server = Server::new().await;
    let credentials = [("name", "Teacher"), ("password", "long enough")];
    let mut owner = server.stranger();
    owner.submit("/account/sign-up", &credentials).await;
    let mut guest = server.browser().await;
    let id = saved(&guest).await;
    guest.submit("/account/sign-in", &credentials).await;
    guest.submit("/account/adopt", &[]).await;

    assert_eq!(owner.get("/studies").await.1["studies"][0]["id"], id);
    assert!(owner.page("/account/games.txt").await.contains(MOVES));
    owner.submit("/account/delete", &credentials[1..]).await;
    assert!(!is_shown(&server, &id).await);
}

#[tokio::test]
async fn a_reported_study_is_listed_for_the_operator_who_can_hide_or_remove_it() {
    let server = Server::new().await;
    let author = server.guest().await;
    let id = saved(&author).await;
    let mut reader = server.stranger();
    reader.submit(&format!("/study/{id}/report"), &[]).await;
    assert!(
        reader
            .page(&format!("/study/{id}"))
            .await
            .contains("Thank you")
    );
    assert!(
        players(&server, &["reported"])
            .await
            .unwrap()
            .contains(&format!("/study/{id}"))
    );

    players(&server, &["suspend", &author.id]).await.unwrap();
    assert!(!is_shown(&server, &id).await);
    assert_eq!(author.post_raw("/studies", MOVES.into()).await.0, 403);
    players(&server, &["restore", &author.id]).await.unwrap();
    assert!(is_shown(&server, &id).await);
    players(&server, &["remove-study", &id]).await.unwrap();
    assert!(!is_shown(&server, &id).await);
}

#[tokio::test]
async fn a_study_past_a_limit_is_refused() {
    let server = Server::new().await;
    let author = server.guest().await;
    let too_large = " ".repeat(256 * 1024 + 1);
    assert_eq!(author.post_raw("/studies", too_large.into()).await.0, 413);
    for _ in 0..200 {
        saved(&author).await;
    }
    let refused = author.post_raw("/studies", MOVES.into()).await.1;
    assert_eq!(refused["cause"], "too_many_studies");
}
