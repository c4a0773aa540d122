//! A history as its player reads it: sentences, days, stars and imports.

use crate::harness::*;
use crate::people::played;
use serde_json::json;

const RECORD: &str = "[Seat0 \"Ann\"] [Seat1 \"Bo\"] 1. c1-e7 o2-m8";

#[tokio::test]
async fn each_game_is_a_sentence_about_me_and_a_visitor_reads_who_won() {
    let server = Server::new().await;
    let me = server.guest().await;
    let id = me
        .create(json!({"seats": ["me", "level:7"], "listed": true}))
        .await;
    let steps = me.play_out(&id).await["seats"][0]["distance"].take();
    let resigned = me.create(json!({"seats": ["me", "level:3"]})).await;
    me.advance(&resigned).await;
    me.turn(&resigned).await;
    me.resign(&resigned).await;
    let [ada, ben] = server.guests().await;
    played(&[ada, me.clone(), ben]).await;

    let page = me.page("/history").await;
    for sentence in [
        &format!("You lost to the Kangaroo by {steps} steps"),
        "You resigned against the Frog",
        "You came second against",
    ] {
        assert!(page.contains(sentence), "{sentence}");
    }
    let visited = server.stranger().page(&format!("/player/{}", me.id)).await;
    assert!(visited.contains("Kangaroo wins") && !visited.contains("You lost"));
}

#[tokio::test]
async fn games_stand_under_the_readers_own_days() {
    let server = Server::new().await;
    let me = server.guest().await;
    for _ in 0..3 {
        let id = me.create(json!({"seats": ["me", "level:1"]})).await;
        me.resign(&id).await;
    }
    let backdate = "UPDATE games SET ended_at = ended_at - (3 - key) * 86400000";
    sqlx::query(backdate)
        .execute(&mut server.sql().await)
        .await
        .unwrap();
    let page = me.page("/history").await;
    let at = |heading: &str| page.find(heading).unwrap();
    assert!(at("<h2>Today") < at("<h2>Yesterday") && at("<h2>Yesterday") < at("<h2><time"));
}

#[tokio::test]
async fn the_score_against_an_animal_counts_just_the_games_that_its_filter_finds() {
    let server = Server::new().await;
    let me = server.guest().await;
    for seats in [
        json!(["me", "level:3"]),
        json!(["me", "level:1", "level:3"]),
    ] {
        let id = me.create(json!({"seats": seats})).await;
        me.advance(&id).await;
        me.turn(&id).await;
        me.resign(&id).await;
        me.turn(&id).await;
    }
    let page = me.page("/history?opponent=frog&result=loss").await;
    assert_eq!(page.matches("<li class=\"loss\">").count(), 2);
    assert!(page.contains("You 0, Frog 2"));
}

#[tokio::test]
async fn a_star_outlasts_the_games_end_and_is_its_players_alone() {
    let server = Server::new().await;
    let ([mut me, rival], starred) = server.people(json!({"listed": true})).await;
    let other = seat_all(&[me.clone(), rival.clone()], json!({"listed": true})).await;
    let star = format!("/game/{starred}/star");
    assert_eq!(me.submit(&star, &[("starred", "true")]).await.status(), 303);
    me.resign(&starred).await;

    let found = me.page("/history?result=starred").await;
    assert!(found.contains(&star) && !found.contains(&format!("/game/{other}")));
    assert!(!rival.page("/history?result=starred").await.contains(&star));
    let visited = rival
        .page(&format!("/player/{}?result=starred", me.id))
        .await;
    assert!(visited.contains(&format!("/game/{other}")) && !visited.contains(&star));
    assert_eq!(
        server
            .guest()
            .await
            .submit(&star, &[("starred", "true")])
            .await
            .status(),
        403
    );
    me.submit(&star, &[("starred", "false")]).await;
    assert!(!me.page("/history?result=starred").await.contains(&star));
}

#[tokio::test]
async fn an_import_is_in_its_makers_history_alone_and_is_deleted_with_them() {
    let mut server = Server::new().await;
    let mut me = server.browser().await;
    let own = text(&me.post_raw("/imports", RECORD.into()).await.1["id"]);
    let nobodys = text(
        &server
            .stranger()
            .post_raw("/imports", RECORD.into())
            .await
            .1["id"],
    );
    assert!(me.page("/history").await.contains("You imported Ann vs Bo"));
    assert!(
        !server
            .stranger()
            .page(&format!("/player/{}", me.id))
            .await
            .contains(&own)
    );
    assert_eq!(
        me.get(&format!("/players/{}/games", me.id)).await.1["games"],
        json!([])
    );

    server.kill().await;
    let unopened =
        "UPDATE games SET seen_at = -500 * 86400000, is_awake = FALSE WHERE seen_at IS NOT NULL";
    sqlx::query(unopened)
        .execute(&mut server.sql().await)
        .await
        .unwrap();
    server.revive().await;
    let mut db = server.sql().await;
    eventually(async || {
        let select = sqlx::query("SELECT key FROM games WHERE id = ?").bind(&nobodys);
        select
            .fetch_optional(&mut db)
            .await
            .unwrap()
            .is_none()
            .then_some(())
    })
    .await;
    assert_eq!(me.get(&format!("/games/{own}")).await.0, 200);

    me.submit("/account/delete", &[]).await;
    eventually(async || {
        (server.stranger().get(&format!("/games/{own}")).await.0 == 404).then_some(())
    })
    .await;
}
