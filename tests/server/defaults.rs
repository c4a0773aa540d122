//! What a host gets with no flag at all.

use crate::harness::*;
use reqwest::Method;

#[cfg(unix)]
#[tokio::test]
async fn only_its_owner_can_read_the_database_whether_it_is_new_or_not() {
    use std::os::unix::fs::PermissionsExt;
    // The test opens no connection of its own, since one that closed after the kill would take the
    // log away.
    let mut server = Server::in_folder(tempfile::tempdir().unwrap(), &[]).await;
    let files = ["", "-wal", "-shm"]
        .map(|ending| server.folder.path().join(format!("sternhalma.db{ending}")));
    let modes = || {
        files
            .each_ref()
            .map(|file| file.metadata().unwrap().permissions().mode() & 0o777)
    };
    assert_eq!(modes(), [0o600; 3]);
    server.kill().await;
    files
        .iter()
        .for_each(|file| std::fs::set_permissions(file, PermissionsExt::from_mode(0o644)).unwrap());
    server.revive().await;
    assert_eq!(modes(), [0o600; 3]);
}

#[tokio::test]
async fn a_start_names_the_database_and_says_when_it_is_new() {
    let folder = tempfile::tempdir().unwrap();
    for is_new in [true, false] {
        let (mut child, mut lines) = launch_to_read(folder.path(), "127.0.0.1:0");
        assert!(
            lines
                .next_line()
                .await
                .unwrap()
                .unwrap()
                .starts_with("listening on")
        );
        signal(&child, "-TERM").await;
        let line = lines.next_line().await.unwrap().unwrap();
        let path = folder.path().canonicalize().unwrap().join("sternhalma.db");
        assert!(
            line.ends_with(path.to_str().unwrap()) && line.contains(" new ") == is_new,
            "{line}"
        );
        child.wait().await.unwrap();
    }
}

#[tokio::test]
async fn a_proxy_on_the_same_machine_is_believed() {
    let server = Server::with(&[]).await;
    let through_proxy = |method, path| {
        server
            .stranger()
            .request(method, path)
            .header("x-forwarded-proto", "https")
    };
    let guest = through_proxy(Method::POST, "/api/v1/guests")
        .send()
        .await
        .unwrap();
    assert!(
        guest.headers()["set-cookie"]
            .to_str()
            .unwrap()
            .contains("Secure")
    );
    let page = through_proxy(Method::GET, "/")
        .send()
        .await
        .unwrap()
        .text()
        .await
        .unwrap();
    assert!(page.contains(&server.url.replace("http:", "https:")));
}

#[tokio::test]
async fn metrics_are_for_this_machine_and_for_whom_the_operator_names() {
    let server = Server::with(&["--metrics-from", "192.0.2.0/28"]).await;
    for (header, value, status) in [
        ("accept", "*/*", 200),
        ("x-forwarded-for", "192.0.2.7", 200),
        ("x-forwarded-for", "192.0.2.99", 403),
        ("x-forwarded-for", "127.0.0.1, 192.0.2.99", 403),
        ("x-real-ip", "192.0.2.99", 403),
    ] {
        let response = server
            .stranger()
            .request(Method::GET, "/metrics")
            .header(header, value)
            .send()
            .await
            .unwrap();
        assert_eq!(response.status(), status, "{header}: {value}");
    }
}

#[tokio::test]
async fn a_clean_stop_leaves_one_whole_file_even_while_another_program_has_it_open() {
    let mut server = Server::new().await;
    let mut other_program = server.sql().await;
    sqlx::query("SELECT * FROM players")
        .execute(&mut other_program)
        .await
        .unwrap();
    let guest = server.guest().await;
    signal(&server.child, "-TERM").await;
    server.child.wait().await.unwrap();

    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(server.database(), folder.path().join("sternhalma.db")).unwrap();
    let copy = Server::in_folder(folder, &[]).await;
    assert_eq!(
        copy.stranger()
            .get(&format!("/players/{}", guest.id))
            .await
            .0,
        200
    );
}
