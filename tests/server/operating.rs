//! Starting, stopping, crashing and backing up.

use crate::harness::*;
use serde_json::json;
use std::path::Path;

/// The one line that a server which cannot start says.
async fn complaint(database: &Path, listen: &str) -> String {
    let output =
        command().env("STERNHALMA_DATABASE", database).args(["serve", "--listen", listen]).output().await.unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty() && said.lines().count() == 1, "{said}");
    said
}

#[tokio::test]
async fn a_port_in_use_and_a_database_that_cannot_be_used_are_each_one_clear_line() {
    let mut server = Server::new().await;
    let file = |name| server.folder.path().join(name);
    assert!(complaint(&file("other.db"), &server.url["http://".len()..]).await.contains("in use"));
    assert!(complaint(&file("no/such/folder.db"), "127.0.0.1:0").await.contains("no/such/folder.db"));
    assert!(complaint(&server.database(), "127.0.0.1:0").await.contains("another server"));

    let letter = file("letter.txt");
    std::fs::write(&letter, "Dear reader, this is no database. ".repeat(40)).unwrap();
    server.kill().await;
    let mut sql = server.sql().await;
    sqlx::query("INSERT INTO _sqlx_migrations VALUES (999, 'future', 0, TRUE, x'', 0)")
        .execute(&mut sql)
        .await
        .unwrap();
    sqlx::Connection::close(sql).await.unwrap();
    for (path, cause) in [(letter, "not a database"), (server.database(), "newer version")] {
        let before = std::fs::read(&path).unwrap();
        assert!(complaint(&path, "127.0.0.1:0").await.contains(cause));
        assert!(std::fs::read(&path).unwrap() == before);
    }
}

#[tokio::test]
async fn a_signal_closes_the_sockets_and_ends_the_server_cleanly() {
    for signal in ["-TERM", "-INT"] {
        let mut server = Server::new().await;
        let ([player, _], id) = server.people(json!({})).await;
        let (mut socket, _) = player.socket(&id).await;
        tokio::process::Command::new("kill")
            .arg(signal)
            .arg(server.child.id().unwrap().to_string())
            .status()
            .await
            .unwrap();
        socket.closes().await;
        assert!(server.child.wait().await.unwrap().success());
    }
}

#[tokio::test]
async fn no_acknowledged_move_is_lost_to_a_kill_under_load_and_each_game_is_rated_once() {
    let (mut server, mut rng) = (Server::new().await, fastrand::Rng::with_seed(1));
    let mut tables = Vec::new();
    for _ in 0..8 {
        let guest = server.guest().await;
        tables.push((guest.create(json!({"seats": ["me", "level:1"]})).await, guest, 0));
    }
    while tables.iter().any(|(_, _, seq)| *seq != u64::MAX) {
        let (heard, mut news) = tokio::sync::mpsc::unbounded_channel();
        for (index, (id, guest, acknowledged)) in tables.iter_mut().enumerate() {
            let ((mut socket, mut message), heard) = (guest.socket(id).await, heard.clone());
            assert!(message["status"] == "over" || message["seq"].as_u64().unwrap() >= *acknowledged);
            tokio::spawn(async move {
                loop {
                    let seq = if message["status"] == "over" { Some(u64::MAX) } else { message["seq"].as_u64() };
                    let _ = seq.map(|seq| heard.send((index, seq)));
                    if message["legal"].is_array() {
                        message["seats"] = json!([0, 1]);
                        let _ = futures_util::SinkExt::send(&mut socket.0, brisk(&message).to_string().into()).await;
                    }
                    let Some(next) = socket.next().await.filter(|_| seq != Some(u64::MAX)) else { break };
                    message = next;
                }
            });
        }
        drop(heard);
        let mut until_the_kill = rng.u32(30..300);
        while let Some((index, seq)) = news.recv().await {
            tables[index].2 = seq;
            until_the_kill = until_the_kill.wrapping_sub(1);
            if until_the_kill == 0 {
                server.child.start_kill().unwrap();
            }
        }
        server.restart_after(0).await;
    }
    for (_, guest, _) in tables {
        assert_eq!(guest.rating("computer").await["games"], 1);
    }
    let check: String = sqlx::query_scalar("PRAGMA integrity_check").fetch_one(&mut server.sql().await).await.unwrap();
    assert_eq!(check, "ok");
}

#[tokio::test]
async fn while_the_database_is_locked_moves_are_refused_and_afterwards_play_resumes_by_itself() {
    let server = Server::new().await;
    let guest = server.guest().await;
    let thinking = guest.create(json!({"seats": ["level:8", "me"]})).await;
    let id = guest.create(json!({"seats": ["me", "me"]})).await;
    let (before, mut lock) = (guest.state(&id).await, server.sql().await);
    sqlx::query("BEGIN IMMEDIATE").execute(&mut lock).await.unwrap();

    assert_eq!(guest.refusal(&id, brisk(&before)).await, "unavailable");
    assert_eq!(guest.state(&id).await, before);
    eventually(async || (guest.fetch("/healthz").await.status() == 503).then_some(())).await;

    sqlx::query("ROLLBACK").execute(&mut lock).await.unwrap();
    eventually(async || (guest.fetch("/healthz").await.status() == 200).then_some(())).await;
    assert_eq!((&guest.advance(&id).await["seq"], &guest.turn(&thinking).await["seq"]), (&json!(1), &json!(1)));
}

#[tokio::test]
async fn a_backup_made_while_serving_can_be_served_and_overwrites_nothing() {
    let server = Server::new().await;
    let ([mut player, _], id) = server.people(json!({})).await;
    let (state, copy) = (player.advance(&id).await, server.folder.path().join("copy.db"));
    for works in [true, false] {
        let output =
            command().arg("backup").arg(&copy).arg("--database").arg(server.database()).output().await.unwrap();
        assert_eq!(output.status.success(), works);
    }
    let restored = Server::with(&["--database", copy.to_str().unwrap()]).await;
    let identity = player.identity;
    player = restored.stranger();
    player.identity = identity;
    assert_eq!(player.state(&id).await, state);
}

#[tokio::test]
async fn metrics_count_games_sockets_and_moves() {
    let server = Server::new().await;
    let ([player, _], id) = server.people(json!({})).await;
    let _socket = player.socket(&id).await;
    player.advance(&id).await;
    let metrics = player.page("/metrics").await;
    for line in
        ["sternhalma_games 1", "sternhalma_sockets 1", "sternhalma_move_seconds_count 1", "sternhalma_engine_queue 0"]
    {
        assert!(metrics.lines().any(|metric| metric == line), "{line} is not in {metrics}");
    }
}

#[tokio::test]
async fn a_guest_who_never_played_is_forgotten_after_a_week() {
    let mut server = Server::new().await;
    let (idle, player) = (server.guest().await, server.guest().await);
    let id = player.create(json!({"seats": ["me", "me"]})).await;
    server.restart_after(8 * 86_400_000).await;
    eventually(async || (idle.get(&format!("/games/{id}")).await.0 == 401).then_some(())).await;
    assert_eq!(player.state(&id).await["you"], json!([0, 1]));
}
