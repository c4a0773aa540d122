//! A server that other devices at home can reach, and ports that can't be had.

use crate::harness::*;
use serde_json::json;

#[tokio::test]
async fn the_address_for_other_devices_is_printed_and_is_in_the_hosts_own_invitations() {
    let folder = tempfile::tempdir().unwrap();
    let port = reserve_port();
    let (child, mut printed) = launch_to_read(folder.path(), &format!("0.0.0.0:{port}"));
    let mut lines = Vec::new();
    for _ in 0..4 {
        lines.push(printed.next_line().await.unwrap().unwrap());
    }
    let origin = lines[2]
        .strip_prefix("other devices can open ")
        .expect("this machine is on a network");
    assert!(
        origin.ends_with(&format!(":{port}"))
            && !origin.contains("//127.")
            && !origin.contains("//0.")
    );
    assert!(lines[3].starts_with("████"));

    std::fs::write(folder.path().join("log"), "").unwrap();
    let server = Server {
        child,
        url: format!("http://127.0.0.1:{port}"),
        folder,
    };
    let host = server.guest().await;
    let id = host.create(json!({"seats": ["me", "open"]})).await;
    let answer = host.fetch(&format!("/game/{id}")).await;
    let policy = answer.headers()["content-security-policy"]
        .to_str()
        .unwrap()
        .to_owned();
    assert!(
        policy.contains(&format!("ws://127.0.0.1:{port}")),
        "{policy}"
    );
    let page = answer.text().await.unwrap();
    assert!(page.contains(&format!("{origin}/join/{id}/")) && !page.contains("127.0.0.1"));
}

#[tokio::test]
async fn a_port_that_is_taken_is_explained() {
    let server = Server::new().await;
    let elsewhere = tempfile::tempdir().unwrap();
    let address = &server.url["http://".len()..];
    let refused = command()
        .current_dir(&elsewhere)
        .args(["--listen", address])
        .output()
        .await
        .unwrap();
    assert!(
        String::from_utf8(refused.stderr)
            .unwrap()
            .contains("Stop the program that has that port")
    );
}
