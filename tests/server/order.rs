//! Keeping order: names, reports, blocks, and the operator's commands.

use crate::harness::*;
use serde_json::json;

async fn sign_up(server: &Server, name: &str) -> Caller {
    let mut account = server.stranger();
    assert_eq!(account.submit("/account/sign-up", &[("name", name), ("password", "long enough")]).await.status(), 200);
    let id = account.create(json!({"seats": ["me", "open"]})).await;
    account.id = text(&account.resign(&id).await["seats"][0]["player"]);
    account
}

#[tokio::test]
async fn a_name_that_is_abusive_or_passes_for_another_is_refused_and_ordinary_ones_in_any_script_are_not() {
    let mut server = Server::new().await;
    sign_up(&server, "Paula").await;
    // As in a database from before names' looks were noted.
    sqlx::query("DELETE FROM lookalikes").execute(&mut server.sql().await).await.unwrap();
    server.restart_after(0).await;
    let ([guest, _], id) = server.people(json!({})).await;
    let cause =
        async |name: &str| guest.post(&format!("/games/{id}/look"), json!({"nickname": name})).await.1["cause"].take();
    eventually(async || (cause("PauIa").await == "name_lookalike").then_some(())).await;

    for (expected, names) in [
        (
            json!("name_abusive"),
            "FuckYou|sh1t head|f.u.c.k|ＢＩＴＣＨ|wanker99|Arschloch|hijo de puta|你是傻逼|сука|씨발",
        ),
        (json!("name_lookalike"), "\u{420}\u{430}ul\u{430}|P.aula"),
        (json!("name_reserved"), "Site admin|M0derator|Sternhalma team|Merry Otter"),
        (
            json!(null),
            "Paulá|Yamashita|Anusha|Dick van Dijk|Cassandra|Scunthorpe|Wolf|Phúc|София|王秀英|さくら|민준|محمد|สมชาย|अनन्या",
        ),
    ] {
        for name in names.split('|') {
            assert_eq!(cause(name).await, expected, "{name}");
        }
    }
}

#[tokio::test]
async fn a_block_keeps_two_players_from_pairing_public_tables_and_invitations_until_it_is_lifted() {
    let server = Server::new().await;
    let ([mut own, mut pest], past) = server.people(json!({})).await;
    own.resign(&past).await;
    let again = format!("/game/{past}/again");
    pest.start(&again, &[]).await;
    own.submit(&format!("/player/{}/block", pest.id), &[]).await;
    assert_eq!(own.page("/turns").await, "[]");
    assert!(own.page("/history").await.contains("Players you have blocked"));

    let clock = json!({"clock": {"initial": 300}});
    let table = text(&own.post("/pairings", clock.clone()).await.1["id"]);
    assert_eq!(pest.get("/lobby").await.1["games"], json!([]));
    assert_eq!(pest.post(&format!("/games/{table}/seats"), json!({})).await.1["cause"], "kept_apart");
    assert_eq!(pest.submit(&format!("/join/{table}"), &[]).await.status(), 403);
    assert_eq!(pest.post("/pairings", clock.clone()).await.1["status"], "waiting");
    let other_past = seat_all(&[own.clone(), pest.clone()], json!({})).await;
    own.resign(&other_past).await;
    assert_eq!(pest.submit(&format!("/game/{other_past}/again"), &[]).await.status(), 403);

    own.submit(&format!("/player/{}/unblock", pest.id), &[]).await;
    assert_eq!(pest.post(&format!("/games/{table}/seats"), json!({})).await.1["status"], "playing");
}
