//! Becoming the site's owner, what an owner can do, and that nobody else can.

use crate::harness::*;
use crate::moderation::{players, sign_up};
use reqwest::Method;
use serde_json::json;

const PASSWORD: (&str, &str) = ("password", "long enough");

fn link_in(printed: &str) -> Option<String> {
    Some(format!(
        "/owner/{}",
        printed.split_once("/owner/")?.1.trim()
    ))
}

async fn new_link(server: &Server) -> String {
    let output = command()
        .current_dir(&server.folder)
        .arg("owner")
        .output()
        .await
        .unwrap();
    link_in(&String::from_utf8(output.stdout).unwrap()).unwrap()
}

async fn owner(server: &Server) -> Caller {
    let mut owner = sign_up(server, "Keeper").await;
    assert_eq!(
        owner.submit(&new_link(server).await, &[]).await.status(),
        303
    );
    owner
}

/// Starts the server once more, and gives any link that it prints.
async fn printed_link(server: &mut Server) -> Option<String> {
    server.kill().await;
    let (mut child, mut lines) = launch_to_read(server.folder.path(), "127.0.0.1:0");
    lines.next_line().await.unwrap();
    signal(&child, "-TERM").await;
    let mut link = None;
    while let Some(line) = lines.next_line().await.unwrap() {
        link = link.or(link_in(&line));
    }
    child.wait().await.unwrap();
    server.revive().await;
    link
}

/// The text of the next `<code>` after this label.
fn code_after(page: &str, label: &str) -> String {
    let (_, rest) = page.split_once(label).unwrap();
    rest.split_once("<code>")
        .unwrap()
        .1
        .split('<')
        .next()
        .unwrap()
        .to_owned()
}

#[tokio::test]
async fn each_start_prints_a_link_until_one_has_made_an_account_the_owner() {
    let mut server = Server::new().await;
    let earlier = printed_link(&mut server).await.unwrap();
    let link = printed_link(&mut server).await.unwrap();
    let mut guest = server.browser().await;
    assert!(guest.page(&link).await.contains("/account?next="));
    assert_eq!(guest.submit(&link, &[]).await.status(), 401);

    let (mut first, mut second) = (
        sign_up(&server, "First").await,
        sign_up(&server, "Second").await,
    );
    assert_eq!(
        first.submit(&link, &[]).await.headers()["location"],
        "/owner"
    );
    assert!(first.page("/account").await.contains("href=\"/owner\""));
    for spent in [&link, &earlier] {
        assert_eq!(second.submit(spent, &[]).await.status(), 404);
        assert!(!server.log().contains(&spent["/owner/".len()..]));
    }
    assert_eq!(printed_link(&mut server).await, None);

    second.submit(&new_link(&server).await, &[]).await;
    players(&server, &["disown", "First"]).await.unwrap();
    assert_eq!(first.fetch("/owner").await.status(), 403);
    assert_eq!(second.fetch("/owner").await.status(), 200);
}

#[tokio::test]
async fn everyone_else_is_refused_on_each_of_the_owners_routes() {
    let server = Server::new().await;
    let mut owner = owner(&server).await;
    let page = owner
        .submit("/account/add-token", &[("label", "bot")])
        .await
        .text()
        .await
        .unwrap();
    let token = code_after(&page, "class=\"notice");
    let with = |name, value: String| {
        let mut caller = server.stranger();
        caller.identity = Some((name, value));
        caller
    };
    let bot = with("authorization", format!("Bearer {token}"));
    assert_eq!(bot.get("/people").await.0, 200);
    let victim = sign_up(&server, "Victim").await;
    let others = [
        server.stranger(),
        server.browser().await,
        victim.clone(),
        bot,
        with("cookie", format!("sternhalma={token}")),
    ];

    let source = include_str!("../../src/web/pages/owner.rs");
    let routes = source
        .split('"')
        .filter(|text| text.starts_with("/owner") && !text.contains("{token}"));
    let paths: Vec<String> = routes
        .map(|route| route.replace("{id}", &victim.id))
        .collect();
    assert!(paths.len() >= 6);
    for path in &paths {
        assert!(owner.fetch(path).await.status().as_u16() < 400, "{path}");
        for (number, other) in others.iter().enumerate() {
            assert_eq!(other.fetch(path).await.status(), 403, "{path} {number}");
            let form = [("type", "remove"), ("name", "Taken"), PASSWORD];
            let sent = other
                .request(Method::POST, path)
                .form(&form)
                .send()
                .await
                .unwrap();
            assert!(
                [403, 405].contains(&sent.status().as_u16()),
                "{path} {number}"
            );
        }
    }
    let link = new_link(&server).await;
    assert_eq!(others[4].clone().submit(&link, &[]).await.status(), 401);
    assert_eq!(server.log().matches("an owner acted").count(), 1);
}

#[tokio::test]
async fn the_owner_finds_a_reported_player_and_does_what_the_commands_do() {
    let server = Server::new().await;
    let mut owner = owner(&server).await;
    let rude = sign_up(&server, "Rude Name").await;
    server
        .browser()
        .await
        .submit(&format!("/player/{}/report", rude.id), &[])
        .await;
    rude.create(json!({"seats": ["me", "me"]})).await;
    let path = format!("/owner/players/{}", rude.id);
    let overview = owner.page("/owner").await;
    assert!(
        overview.contains(&path)
            && overview.contains("<dd>3</dd>")
            && overview.contains("<td>3</td>"),
        "{overview}"
    );
    for who in [
        "rude+name",
        "ude",
        &format!("http://example.org/player/{}", rude.id),
    ] {
        assert!(
            owner
                .page(&format!("/owner/players?who={who}"))
                .await
                .contains(&path),
            "{who}"
        );
    }

    assert_eq!(
        owner
            .submit(&path, &[("type", "rename"), ("name", "Keeper")])
            .await
            .status(),
        400
    );
    owner
        .submit(&path, &[("type", "rename"), ("name", "Polite")])
        .await;
    assert!(!owner.page("/owner").await.contains(&path));
    owner.submit(&path, &[("type", "suspend")]).await;
    assert_eq!(
        rude.post("/games", json!({"seats": ["me", "me"]})).await.1["cause"],
        "suspended"
    );
    owner.submit(&path, &[("type", "restore")]).await;
    let page = owner
        .submit(&path, &[("type", "reset")])
        .await
        .text()
        .await
        .unwrap();
    let password = code_after(&page, "New password");
    let signed_in = server
        .stranger()
        .submit(
            "/account/sign-in",
            &[("name", "Polite"), ("password", &password)],
        )
        .await;
    assert_eq!(signed_in.status(), 303);
    owner.submit(&path, &[("type", "remove")]).await;
    assert_eq!(owner.fetch(&path).await.status(), 404);

    let log = server.log();
    for action in ["rename", "suspend", "restore", "reset", "remove"] {
        assert!(
            log.contains(&format!(
                r#""owner":"{}","action":"{action}","subject":"{}""#,
                owner.id, rude.id
            )),
            "{action}"
        );
    }
    assert!(!log.contains(&password));
    let own = format!("/owner/players/{}", owner.id);
    for measure in ["suspend", "reset", "remove"] {
        assert_eq!(owner.submit(&own, &[("type", measure)]).await.status(), 403);
    }
}

#[tokio::test]
async fn a_backup_takes_the_password_and_is_a_database_that_serves() {
    let server = Server::new().await;
    let mut owner = owner(&server).await;
    let id = owner.create(json!({"seats": ["me", "me"]})).await;
    let refused = owner
        .submit("/owner/backup", &[("password", "not the one")])
        .await;
    assert!(refused.status() == 400 && !server.log().contains("download_backup"));

    let insert = sqlx::query("INSERT INTO certificates VALUES ('a', 'b', 'the site-s own key')");
    insert.execute(&mut server.sql().await).await.unwrap();
    let file = owner
        .submit("/owner/backup", &[PASSWORD])
        .await
        .bytes()
        .await
        .unwrap();
    assert!(!String::from_utf8_lossy(&file).contains("the site-s own key"));
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("sternhalma.db"), file).unwrap();
    assert_eq!(
        Server::in_folder(folder, &[])
            .await
            .stranger()
            .state(&id)
            .await["status"],
        "playing"
    );
    assert!(server.log().contains("download_backup"));
    eventually(async || {
        let left = std::fs::read_dir(server.folder.path().join("sternhalma.db-backups")).unwrap();
        (left.count() == 1).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_site_by_invitation_tells_an_outsider_and_a_player_alike_who_sees_its_lists() {
    let server = Server::new().await;
    let mut owner = owner(&server).await;
    let limit = "only by those who have been let in";
    assert!(!owner.page("/privacy").await.contains(limit));
    let form = [("name", ""), ("contact", ""), ("by_invitation", "on")];
    assert_eq!(owner.submit("/owner/site", &form).await.status(), 303);
    for reader in [server.stranger(), owner] {
        let page = reader.page("/privacy").await;
        assert!(page.contains(limit) && !page.contains("lists no game"));
    }
}

#[tokio::test]
async fn a_site_by_invitation_lets_in_only_those_with_a_link_or_a_code_and_lists_nothing_to_others()
{
    let mut server = Server::new().await;
    let mut owner = owner(&server).await;
    let club = Club::new(&server, 0).await;
    let listed = owner
        .create(json!({"seats": ["me", "open"], "public": true}))
        .await;
    let form = [
        ("name", "The <b>Halls</b>"),
        ("contact", "ask <Ada>"),
        ("by_invitation", "on"),
    ];
    assert_eq!(owner.submit("/owner/site", &form).await.status(), 303);
    server.restart_after(0).await;

    let home = server.stranger().page("/").await;
    assert!(
        home.contains("Halls")
            && home.contains("Ada")
            && !home.contains("<b>Halls")
            && !home.contains("<Ada>")
    );
    assert!(home.contains("by invitation") && !home.contains(&listed));
    assert_eq!(
        server.stranger().post("/guests", json!({})).await.1["cause"],
        "invitation_only"
    );
    let sign_up = [("name", "Gatecrasher"), PASSWORD];
    for path in [
        "/play",
        "/account/sign-up",
        "/clubs",
        &format!("/join/{listed}"),
        &format!("/join/{listed}/wrong"),
    ] {
        let mut stranger = server.stranger();
        assert!(
            stranger
                .submit(path, &sign_up)
                .await
                .status()
                .is_client_error()
                && stranger.identity.is_none(),
            "{path}"
        );
    }
    for path in ["/watch", "/leaderboard"] {
        assert_eq!(server.stranger().fetch(path).await.status(), 404);
        assert_eq!(owner.fetch(path).await.status(), 200);
    }
    for path in [
        format!("/player/{}", owner.id),
        format!("/api/v1/players/{}/games", owner.id),
    ] {
        assert!(
            !server
                .stranger()
                .fetch(&path)
                .await
                .text()
                .await
                .unwrap()
                .contains(&listed),
            "{path}"
        );
    }

    let page = owner.page("/owner").await;
    let link = format!(
        "/welcome/{}",
        &page.split_once("/welcome/").unwrap().1[..16]
    );
    let cookie = server.stranger().fetch(&link).await.headers()["set-cookie"]
        .to_str()
        .unwrap()
        .split(';')
        .next()
        .unwrap()
        .to_owned();
    let mut invited = server.stranger();
    invited.identity = Some(("cookie", cookie));
    assert_eq!(invited.post("/guests", json!({})).await.0, 201);
    let mut removed = invited.clone();
    assert_eq!(removed.submit("/play", &[]).await.status(), 303);
    removed.submit("/account/delete", &[]).await;
    assert_eq!(removed.submit("/play", &[]).await.status(), 403);
    let table = format!(
        "/join/{listed}/{}",
        text(&owner.state(&listed).await["invite"])
    );
    for path in [&table, &format!("/c/{}", club.invite)] {
        assert_eq!(
            server
                .stranger()
                .submit(path, &[("name", "Mia")])
                .await
                .status(),
            303,
            "{path}"
        );
    }

    owner.submit("/owner/invitation", &[]).await;
    assert_eq!(
        invited.post("/guests", json!({})).await.0,
        403,
        "the link is a new one"
    );
    owner.submit("/owner/site", &[]).await;
    server.guest().await;
}

#[tokio::test]
async fn the_health_command_tells_a_server_from_none() {
    let mut server = Server::new().await;
    let address = server.url.replace("http://127.0.0.1", "0.0.0.0");
    let is_well = async || {
        let asked = command().args(["health", "--listen", &address]).output();
        asked.await.unwrap().status.success()
    };
    assert!(is_well().await);
    server.kill().await;
    assert!(!is_well().await);
}
