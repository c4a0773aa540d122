//! What the server sends to a browser, before any script runs.

use crate::harness::*;
use serde_json::json;

const PAGES: [&str; 8] = ["/", "/rules", "/watch", "/history", "/leaderboard", "/table", "/account", "/lobby"];

/// The value of each attribute that is written as `start"…"`.
fn values<'a>(page: &'a str, start: &str) -> Vec<&'a str> {
    page.split(&format!("{start}\"")).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[tokio::test]
async fn looking_at_pages_stores_nothing_and_playing_makes_a_guest_with_a_lasting_cookie() {
    let server = Server::new().await;
    let mut visitor = server.stranger();
    for path in PAGES {
        let response = visitor.fetch(path).await;
        assert!(response.status() == 200 && !response.headers().contains_key("set-cookie"), "{path}");
        assert!(response.headers()["content-security-policy"].to_str().unwrap().starts_with("default-src 'none'"));
    }
    assert_eq!(visitor.submit("/play", &[("level", "9")]).await.status(), 400);
    let players: i64 =
        sqlx::query_scalar("SELECT count(*) FROM players").fetch_one(&mut server.sql().await).await.unwrap();
    assert_eq!(players, 0);

    let response = visitor.submit("/play", &[]).await;
    let cookie = response.headers()["set-cookie"].to_str().unwrap();
    assert!(
        ["HttpOnly", "SameSite=Lax", "Max-Age=34560000"].iter().all(|part| cookie.contains(part))
            && !cookie.contains("Secure")
    );
    assert!(visitor.page("/").await.contains(response.headers()["location"].to_str().unwrap()));
}

#[tokio::test]
async fn a_game_is_drawn_in_the_html_at_any_move_and_unfurls_with_a_picture() {
    let server = Server::new().await;
    let (people, id) = server.people::<2>(json!({})).await;
    let first = people[0].advance(&id).await;
    let second = people[1].advance(&id).await;
    for (query, state) in [("", &second), ("?move=1", &first), ("?move=99", &second)] {
        let page = server.stranger().page(&format!("/game/{id}{query}")).await;
        let drawn: String = page
            .split("data-hole=")
            .skip(1)
            .map(|hole| *values(hole.split('>').next().unwrap(), "data-seat=").first().unwrap_or(&"."))
            .collect();
        assert_eq!(drawn, state["cells"]);
        assert!(values(&page, "og:title\" content=")[0].contains(&text(&state["seats"][1]["name"])));
        let picture = server.stranger().fetch(&values(&page, "og:image\" content=")[0][server.url.len()..]).await;
        assert!(picture.bytes().await.unwrap().starts_with(b"\x89PNG"));
    }
}

#[tokio::test]
async fn a_missing_page_helps_and_every_linked_file_is_there_and_cached_for_good() {
    let server = Server::new().await;
    let guest = server.guest().await;
    let missing = guest.fetch("/game/nothing").await;
    assert!(missing.status() == 404 && missing.text().await.unwrap().contains("There is no game at this address"));

    let page = guest.page(&format!("/game/{}", guest.create(json!({"seats": ["me", "me"]})).await)).await;
    for link in
        [values(&page, " href="), values(&page, " src=")].concat().into_iter().filter(|link| link.starts_with('/'))
    {
        let response = guest.fetch(link).await;
        assert_eq!(response.status(), 200, "{link}");
        assert_eq!(
            response.headers()["cache-control"].to_str().unwrap().contains("immutable"),
            link.starts_with("/static/"),
            "{link}"
        );
    }
    assert_eq!(guest.fetch("/static/0123456789ab/logo.svg").await.headers()["cache-control"], "no-cache");
    assert_eq!(guest.fetch("/static/..%2FCargo.toml").await.status(), 404);
}

#[tokio::test]
async fn under_a_public_url_every_link_and_the_cookie_use_it() {
    let server = Server::with(&["--public-url", "https://games.example:8443/cc/"]).await;
    let mut visitor = server.stranger();
    let response = visitor.submit("/cc/play", &[]).await;
    let (game, cookie) =
        (response.headers()["location"].to_str().unwrap(), response.headers()["set-cookie"].to_str().unwrap());
    assert!(game.starts_with("/cc/game/") && cookie.contains("Secure") && cookie.contains("Path=/cc/"));
    for path in PAGES.into_iter().chain([game, &game["/cc".len()..]]) {
        let page = visitor.page(path).await;
        for link in [" href=", " src=", " action="].into_iter().flat_map(|start| values(&page, start)) {
            assert!(link.starts_with("/cc/") || link.starts_with(['#', '?']), "{link} on {path}");
        }
    }
    assert!(visitor.page(game).await.contains(&format!("value=\"https://games.example:8443{game}\"")));
}
