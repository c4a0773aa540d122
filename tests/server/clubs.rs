//! Making, joining and running a club.

use crate::harness::*;
use crate::moderation::players;
use serde_json::{Value, json};

fn names(club: &Value) -> Vec<&str> {
    let members = club["members"].as_array().unwrap().iter();
    members
        .map(|member| member["name"].as_str().unwrap())
        .collect()
}

fn cause((status, answer): (u16, Value)) -> (u16, String) {
    (status, text(&answer["cause"]))
}

#[tokio::test]
async fn people_join_by_a_code_however_it_is_typed_and_once_each() {
    let server = Server::with(&["--listing", "off"]).await;
    let club = Club::new(&server, 0).await;
    let [mia, other] = server.guests().await;
    let typed = format!(
        " {}-{} ",
        &club.invite[..4],
        club.invite[4..].to_lowercase()
    );
    let first = club.join(&mia, &typed, " Mia ").await;
    assert_eq!(first.0, 201);
    assert_eq!(club.join(&mia, &club.invite, "Mia").await, first);

    let refused = async |code: &str, name: &str| cause(club.join(&other, code, name).await);
    assert_eq!(refused("", "Ben").await, (403, "wrong_code".into()));
    assert_eq!(
        refused(&Club::new(&server, 0).await.invite, "Ben").await,
        (403, "wrong_code".into())
    );
    assert_eq!(
        refused(&club.invite, "MIA").await,
        (409, "name_in_club".into())
    );
    assert_eq!(refused(&club.invite, "").await, (400, "name_length".into()));
    assert_eq!(names(&club.state().await), ["Mia"]);

    let path = format!("/clubs/{}", club.id);
    assert_eq!(cause(other.get(&path).await), (403, "not_in_club".into()));
    let seen = mia.get(&path).await.1;
    assert_eq!(
        (&seen["you"], &seen["invite"], &seen["view_link"]),
        (&first.1["id"], &Value::Null, &Value::Null)
    );
}

#[tokio::test]
async fn only_organisers_run_a_club_and_it_keeps_one() {
    let server = Server::new().await;
    let club = Club::new(&server, 2).await;
    let [(helper_id, helper), (other_id, other)] = &club.members[..] else {
        panic!()
    };
    let kinds = "rename new_invite new_view_link new_term delete rename_member remove_member add_organiser \
                 remove_organiser return_code";
    for kind in kinds.split_whitespace() {
        let action = json!({"type": kind, "member": other_id, "name": "New"});
        assert_eq!(
            cause(club.try_as(helper, action).await),
            (403, "not_organiser".into()),
            "{kind}"
        );
    }

    club.act(json!({"type": "add_organiser", "member": helper_id}))
        .await;
    let rename = json!({"type": "rename_member", "member": other_id, "name": "Ben"});
    assert_eq!(
        names(&club.try_as(helper, rename).await.1),
        ["Pupil 0", "Ben"]
    );
    club.act(json!({"type": "remove_member", "member": other_id}))
        .await;
    club.act(json!({"type": "new_invite"})).await;
    assert_eq!(other.get("/clubs").await.1, json!({"clubs": []}));
    assert_eq!(club.join(other, &club.invite, "Ben").await.0, 403);

    players(&server, &["remove", &club.organiser.id])
        .await
        .unwrap();
    let step_down = json!({"type": "remove_organiser", "member": helper_id});
    assert_eq!(
        cause(club.try_as(helper, step_down).await),
        (400, "last_organiser".into())
    );
    players(&server, &["remove", &helper.id]).await.unwrap();
    assert_eq!(other.get(&format!("/clubs/{}", club.id)).await.0, 404);
}

#[tokio::test]
async fn a_way_back_passes_one_place_on_once() {
    let server = Server::new().await;
    let club = Club::new(&server, 2).await;
    let [(id, lost), (_, classmate)] = &club.members[..] else {
        panic!()
    };
    let code = club.return_code(id).await;
    assert_eq!(club.return_code(id).await, code);
    let path = format!("/clubs/{}", club.id);
    assert!(!classmate.get(&path).await.1.to_string().contains(&code));
    assert_eq!(
        cause(club.join(classmate, &code, "").await),
        (409, "already_member".into())
    );

    let [heir, late] = server.guests().await;
    assert_eq!(club.join(&heir, &code, "").await, (201, json!({"id": id})));
    assert_eq!(heir.get(&path).await.1["you"], *id);
    assert_eq!(lost.get(&path).await.0, 403);
    assert_eq!(club.join(&late, &code, "").await.0, 403);

    let code = club.return_code(id).await;
    let expire = sqlx::query("UPDATE members SET return_until = return_until - 86400001");
    expire.execute(&mut server.sql().await).await.unwrap();
    assert_eq!(club.join(&late, &code, "").await.0, 403);
}

#[tokio::test]
async fn wrong_codes_are_limited_and_so_are_clubs() {
    let server = Server::with(&[]).await;
    let club = Club::new(&server, 0).await;
    let guest = server.guest().await;
    let mut tries = 0;
    while club.join(&guest, "AAAAAAAA", "Ben").await.0 == 403 {
        tries += 1;
        assert!(tries < 450);
    }
    assert!(tries >= 400);

    for _ in 0..20 {
        assert_eq!(
            guest.post("/clubs", json!({"name": "One more"})).await.0,
            201
        );
    }
    let refused = async |name: &str| cause(guest.post("/clubs", json!({"name": name})).await).1;
    assert_eq!(refused("One more").await, "too_many_clubs");
    assert_eq!(refused(" \n").await, "club_name_length");
}

#[tokio::test]
async fn the_operators_new_name_reaches_a_club() {
    let server = Server::new().await;
    let club = Club::new(&server, 1).await;
    players(&server, &["rename", &club.members[0].1.id, "Calm One"])
        .await
        .unwrap();
    assert_eq!(names(&club.state().await), ["Calm One"]);
}

#[tokio::test]
async fn members_invite_each_other_under_their_names_in_the_club() {
    let server = Server::new().await;
    let club = Club::new(&server, 2).await;
    let [(host_id, host), (friend_id, friend)] = &club.members[..] else {
        panic!()
    };
    let invite = async |from: &Caller, to: &str| {
        from.post(
            &format!("/clubs/{}/members/{to}/invitation", club.id),
            json!({}),
        )
        .await
    };
    friend
        .clone()
        .submit("/who/change", &[("nickname", "Secret")])
        .await;
    let table = text(&invite(host, friend_id).await.1["id"]);
    assert_eq!(invite(host, friend_id).await.1["id"], table);
    assert!(friend.page("/").await.contains("Pupil 0 invites you"));
    let waiting = host.page(&format!("/game/{table}")).await;
    assert!(waiting.contains("Pupil 1") && !waiting.contains("Secret"));

    let secret = json!({"invite": host.state(&table).await["invite"]});
    let game = friend
        .post(&format!("/games/{table}/seats"), secret)
        .await
        .1;
    assert_eq!(seats(&game, "name"), json!(["Pupil 0", "Pupil 1"]));

    let next = invite(friend, host_id).await.1;
    let joined = invite(host, friend_id).await.1;
    assert_eq!(
        (&joined["id"], &joined["status"]),
        (&next["id"], &json!("playing"))
    );

    friend
        .clone()
        .submit(&format!("/player/{}/block", host.id), &[])
        .await;
    assert_eq!(
        cause(invite(host, friend_id).await),
        (403, "kept_apart".into())
    );
}

#[tokio::test]
async fn a_new_name_in_one_club_stays_out_of_anothers_games() {
    let server = Server::new().await;
    let mut games = Vec::new();
    let sam = server.guest().await;
    for _ in 0..2 {
        let mut club = Club::new(&server, 1).await;
        club.admit(sam.clone(), "Sam").await;
        let path = format!(
            "/clubs/{}/members/{}/invitation",
            club.id, club.members[0].0
        );
        games.push((text(&sam.post(&path, json!({})).await.1["id"]), club));
    }
    let club = &games[0].1;
    club.act(json!({"type": "rename_member", "member": club.members[1].0, "name": "Sam K"}))
        .await;
    assert_eq!(sam.state(&games[0].0).await["seats"][0]["name"], "Sam K");
    assert_eq!(sam.state(&games[1].0).await["seats"][0]["name"], "Sam");
}
