//! Keeping order: names, reports, blocks, and the operator's commands.

use crate::harness::*;
use serde_json::json;

pub async fn sign_up(server: &Server, name: &str) -> Caller {
    let mut account = server.stranger();
    assert_eq!(
        account
            .submit(
                "/account/sign-up",
                &[("name", name), ("password", "long enough")]
            )
            .await
            .status(),
        200
    );
    let id = account.create(json!({"seats": ["me", "open"]})).await;
    account.id = text(&account.resign(&id).await["seats"][0]["player"]);
    account
}

#[tokio::test]
async fn a_name_that_is_abusive_or_passes_for_another_is_refused_and_ordinary_ones_in_any_script_are_not()
 {
    let mut server = Server::new().await;
    sign_up(&server, "Paula").await;
    // As in a database from before names' skeletons were noted.
    sqlx::query("DELETE FROM lookalikes")
        .execute(&mut server.sql().await)
        .await
        .unwrap();
    server.restart_after(0).await;
    let ([guest, _], id) = server.people(json!({})).await;
    let cause = async |name: &str| {
        guest
            .post(&format!("/games/{id}/look"), json!({"nickname": name}))
            .await
            .1["cause"]
            .take()
    };
    let label = async |name: &str| {
        guest
            .post(&format!("/games/{id}/look"), json!({"nickname": name}))
            .await
            .1["seats"][0]["label"]
            .take()
    };
    eventually(async || (label("PauIa").await == "PauIa (guest)").then_some(())).await;
    for name in ["\u{420}\u{430}ul\u{430}", "P.aula"] {
        assert_eq!(label(name).await, format!("{name} (guest)"));
        let refusal = server
            .stranger()
            .submit(
                "/account/sign-up",
                &[("name", name), ("password", "long enough")],
            )
            .await;
        assert!(
            refusal.text().await.unwrap().contains("looks too like"),
            "{name}"
        );
    }

    for (expected, names) in [
        (
            json!("name_abusive"),
            "FuckYou|sh1t head|f.u.c.k|ＢＩＴＣＨ|wanker99|Arschloch|hijo de puta|你是傻逼|сука|씨발",
        ),
        (
            json!("name_reserved"),
            "Site admin|M0derator|Sternhalma team|Merry Otter",
        ),
        (
            json!(null),
            "Paulá|Yamashita|Anusha|Dick van Dijk|Cassandra|Scunthorpe|Wolf|Лев|Viola|León|Phúc|София|王秀英|さくら|민준|محمد|สมชาย|अनन्या",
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
    assert!(
        own.page("/history")
            .await
            .contains("Players you have blocked")
    );

    let clock = json!({"clock": {"initial": 300}});
    let table = text(&own.post("/pairings", clock.clone()).await.1["id"]);
    assert_eq!(pest.get("/lobby").await.1["games"], json!([]));
    assert_eq!(
        pest.post(&format!("/games/{table}/seats"), json!({}))
            .await
            .1["cause"],
        "kept_apart"
    );
    assert_eq!(
        pest.submit(&format!("/join/{table}"), &[]).await.status(),
        403
    );
    assert_eq!(
        pest.post("/pairings", clock.clone()).await.1["status"],
        "waiting"
    );
    let other_past = seat_all(&[own.clone(), pest.clone()], json!({})).await;
    own.resign(&other_past).await;
    assert_eq!(
        pest.submit(&format!("/game/{other_past}/again"), &[])
            .await
            .status(),
        403
    );

    own.submit(&format!("/player/{}/unblock", pest.id), &[])
        .await;
    assert_eq!(
        pest.post(&format!("/games/{table}/seats"), json!({}))
            .await
            .1["status"],
        "playing"
    );
}

/// What `sternhalma players …` prints, or its error.
pub async fn players(server: &Server, arguments: &[&str]) -> Result<String, String> {
    let output = command()
        .arg("players")
        .args(arguments)
        .current_dir(&server.folder)
        .output()
        .await
        .unwrap();
    let [printed, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() {
        Ok(printed)
    } else {
        Err(error)
    }
}

#[tokio::test]
async fn a_reported_name_is_shown_to_the_operator_and_renaming_it_reaches_open_sockets_and_old_games()
 {
    let server = Server::new().await;
    let ([rude, mut other], id) = server.people(json!({})).await;
    rude.post(
        &format!("/games/{id}/look"),
        json!({"nickname": "Smelly Teacher"}),
    )
    .await;
    for _twice in 0..2 {
        other
            .submit(&format!("/player/{}/report", rude.id), &[])
            .await;
    }
    assert_eq!(
        players(&server, &["reported"]).await.unwrap(),
        format!("   1  Smelly Teacher ({})\n", rude.id)
    );
    assert!(
        players(&server, &["show", &rude.id])
            .await
            .unwrap()
            .contains(&format!("by {}", other.id))
    );

    let (mut socket, _) = other.socket(&id).await;
    players(&server, &["rename", &rude.id, "Pupil 7"])
        .await
        .unwrap();
    socket
        .until(|message| message["seats"][0]["label"] == "Pupil 7")
        .await;
    assert_eq!(
        players(&server, &["reported"]).await.unwrap(),
        "no report is open\n"
    );

    sign_up(&server, "Old name").await;
    assert!(
        players(&server, &["rename", &rude.id, "old NAME"])
            .await
            .unwrap_err()
            .contains("is taken")
    );
    players(&server, &["rename", "old name", "New name"])
        .await
        .unwrap();
    assert!(
        players(&server, &["show", "Old name"])
            .await
            .unwrap_err()
            .contains("no player has")
    );
    let fields = [("name", "New name"), ("password", "long enough")];
    assert_eq!(
        server
            .stranger()
            .submit("/account/sign-in", &fields)
            .await
            .status(),
        303
    );
}

#[tokio::test]
async fn a_suspended_player_is_cut_off_and_unlisted_until_restored() {
    let server = Server::new().await;
    let pair = [sign_up(&server, "Trouble").await, server.guest().await];
    let id = seat_all(&pair, json!({"listed": true})).await;
    pair[0]
        .create(json!({"seats": ["me", "open"], "public": true}))
        .await;
    let (mut socket, state) = pair[0].socket(&id).await;
    players(&server, &["suspend", "Trouble"]).await.unwrap();
    socket.closes().await;

    assert_eq!(
        pair[0]
            .post(&format!("/games/{id}/actions"), brisk(&state))
            .await
            .1["cause"],
        "suspended"
    );
    assert_eq!(pair[0].socket(&id).await.1["you"], json!([]));
    assert!(pair[0].page("/").await.contains("has suspended"));
    for path in ["/", "/watch"] {
        assert!(
            !server.stranger().page(path).await.contains("Trouble"),
            "{path}"
        );
    }

    players(&server, &["restore", &pair[0].id]).await.unwrap();
    assert!(server.stranger().page("/").await.contains("Trouble"));
    pair[0].act(&id, brisk(&state)).await;
}

#[tokio::test]
async fn no_page_of_an_opponents_leads_to_a_suspended_player() {
    let server = Server::new().await;
    let mut pair = [sign_up(&server, "Trouble").await, server.guest().await];
    let id = seat_all(&pair, json!({})).await;
    rounds(&pair, &id, 1).await;
    pair[0].resign(&id).await;
    let link = format!("/player/{}", pair[0].id);
    pair[1].submit(&format!("{link}/block"), &[]).await;
    let filter = format!("<option value=\"{}\"", pair[0].id);
    let history = pair[1].page("/history").await;
    assert!(history.contains(&link) && history.contains(&filter));
    players(&server, &["suspend", "Trouble"]).await.unwrap();
    assert!(!pair[1].page("/history").await.contains(&pair[0].id));
}

#[tokio::test]
async fn a_removed_player_loses_their_games_and_leaves_their_tables_whether_or_not_the_server_runs()
{
    let mut server = Server::new().await;
    for is_running in [true, false] {
        let (pair, id) = server.people::<2>(json!({})).await;
        rounds(&pair, &id, 1).await;
        let table = pair[1]
            .create(json!({"seats": ["me", "open", "open"], "public": true}))
            .await;
        pair[0]
            .post(&format!("/games/{table}/seats"), json!({}))
            .await;
        let (mut socket, _) = pair[1].socket(&id).await;
        if !is_running {
            server.kill().await;
        }
        players(&server, &["remove", &pair[0].id]).await.unwrap();
        if is_running {
            socket.until(|message| message["status"] == "over").await;
        } else {
            server.revive().await;
        }
        eventually(async || (pair[1].rating("people").await["games"] == 1).then_some(())).await;
        assert_eq!(
            seats(&pair[1].state(&id).await, "label")[0],
            "Former player"
        );
        assert!(pair[1].state(&table).await["seats"][1]["name"].is_null());
        assert_eq!(pair[0].get(&format!("/games/{id}")).await.0, 401);
    }
}

#[tokio::test]
async fn with_listing_off_no_game_or_player_is_listed_to_anyone_else_and_links_still_work() {
    let server = Server::with(&["--listing", "off"]).await;
    let pair = [sign_up(&server, "Pupil").await, server.guest().await];
    let stranger = server.guest().await;
    let id = seat_all(&pair, json!({"listed": true})).await;
    let table = pair[0]
        .create(json!({"seats": ["me", "open"], "public": true}))
        .await;
    let other = &pair[1].id;
    for path in [
        "/",
        "/lobby",
        "/watch",
        "/leaderboard",
        "/api/v1/lobby",
        &format!("/player/{other}"),
        &format!("/api/v1/players/{other}/games"),
    ] {
        let page = stranger.fetch(path).await.text().await.unwrap();
        assert!(
            ["Pupil", &id, &table, "href=\"/watch"]
                .iter()
                .all(|secret| !page.contains(secret)),
            "{path}"
        );
    }
    assert_eq!(
        stranger.get(&format!("/players/{other}")).await.1["ratings"],
        json!({})
    );
    assert!(pair[1].page("/history").await.contains(&id));
    assert!(
        stranger
            .page(&format!("/game/{id}"))
            .await
            .contains("Pupil")
    );
}

#[tokio::test]
async fn with_listing_off_the_missing_box_does_not_count_as_an_unusual_option() {
    let server = Server::with(&["--listing", "off"]).await;
    for (first, is_open) in [("me", false), ("computer", true)] {
        let mut browser = server.stranger();
        browser
            .submit(
                "/play",
                &[
                    ("options", "on"),
                    ("opponent", "fox"),
                    ("seats", "2"),
                    ("first", first),
                ],
            )
            .await;
        assert_eq!(browser.page("/").await.contains(" open>"), is_open);
    }
}
