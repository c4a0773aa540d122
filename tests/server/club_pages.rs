//! A club's pages as each kind of visitor gets them: who is let in, the CSV and the projector.

use crate::harness::*;
use serde_json::json;

fn path_of(link: &serde_json::Value, server: &Server) -> String {
    text(link).strip_prefix(&server.url).unwrap().to_owned()
}

#[tokio::test]
async fn each_page_is_for_members_or_for_organisers_and_a_stranger_learns_no_name() {
    let server = Server::with(&["--listing", "off"]).await;
    let club = Club::new(&server, 2).await;
    let tournament = Tournament::new(&club, json!({})).await;
    tournament.round(&club, 1).await;
    let stranger = server.browser().await;
    let member = &club.members[0].1;
    let for_members = [
        "/club/C",
        "/club/C/table",
        "/club/C/table.csv",
        "/tournament/T",
    ];
    let for_organisers = [
        "/club/C/settings",
        "/club/C/projector",
        "/club/C/tournament",
        "/club/C/member/M",
        "/tournament/T/results",
    ];
    for pattern in for_members.iter().chain(&for_organisers) {
        let part = |part| match part {
            "C" => &club.id,
            "T" => &tournament.id,
            "M" => &club.members[1].0,
            other => other,
        };
        let path = pattern
            .split('/')
            .map(part)
            .collect::<Vec<&str>>()
            .join("/");
        assert!(
            club.organiser.fetch(&path).await.status().is_success(),
            "{pattern}"
        );
        let answer = member.fetch(&path).await;
        assert_eq!(
            answer.status() == 200,
            for_members.contains(pattern),
            "{pattern}"
        );
        assert!(
            !answer.text().await.unwrap().contains(&club.invite),
            "{pattern}"
        );
        for outsider in [&stranger, &server.stranger()] {
            let answer = outsider.fetch(&path).await;
            assert_eq!(answer.status(), 403, "{pattern}");
            let page = answer.text().await.unwrap();
            assert!(
                !page.contains("Pupil") && !page.contains("Class 4b"),
                "{pattern}"
            );
        }
    }
}

#[tokio::test]
async fn names_stay_text_in_the_csv_and_on_the_pages() {
    let server = Server::new().await;
    let mut club = Club::new(&server, 0).await;
    for name in ["-2-3", "007", "Åsa O'Neil", "小明"] {
        club.admit(server.guest().await, name).await;
    }
    let csv = club
        .organiser
        .fetch(&format!("/club/{}/table.csv", club.id))
        .await;
    let rows = [
        "Name,Points,Won,Drawn,Lost,Byes",
        "'-2-3,0.0,0,0,0,0",
        "'007,0.0,0,0,0,0",
        "Åsa O'Neil,0.0,0,0,0,0",
        "小明,0.0,0,0,0,0",
    ];
    assert_eq!(
        csv.bytes().await.unwrap(),
        format!("\u{feff}{}\n", rows.join("\n"))
    );

    let state = club
        .act(json!({"type": "rename", "name": "<i>4b</i> \"&\""}))
        .await;
    let room = format!("/club/{}", club.id);
    let door = format!("/c/{}", club.invite);
    for path in [
        "/",
        "/clubs",
        &room,
        &door,
        &format!("{room}/settings"),
        &path_of(&state["view_link"], &server),
    ] {
        let page = club.organiser.page(path).await;
        assert!(page.contains("4b") && !page.contains("<i>4b"), "{path}");
    }
}

#[tokio::test]
async fn the_link_for_parents_shows_the_room_without_its_code_until_it_is_changed() {
    let server = Server::with(&["--listing", "off"]).await;
    let club = Club::new(&server, 44).await;
    let link = path_of(&club.state().await["view_link"], &server);
    let parent = server.stranger();
    let mut socket = parent.feed(&format!("{link}/socket")).await;
    assert!(text(&socket.next().await.unwrap()["html"]).contains("Pupil 43"));

    let tournament = Tournament::new(&club, json!({"rounds": 1})).await;
    let boards = tournament.round(&club, 1).await;
    let positions = socket
        .until(|message| message["games"][0].is_object())
        .await;
    assert_eq!(
        positions["games"].as_array().unwrap().len(),
        11,
        "22 boards are two pages"
    );
    let page = parent.page(&link).await;
    assert!(page.contains("Pupil") && !page.contains(&club.invite) && !page.contains(&club.id));

    for board in &boards {
        board.players[0].resign(&board.game).await;
    }
    socket
        .until(|message| {
            message["html"]
                .as_str()
                .is_some_and(|html| html.contains("podium"))
        })
        .await;
    club.act(json!({"type": "new_view_link"})).await;
    socket.closes().await;
    assert_eq!(parent.fetch(&link).await.status(), 404);
}

#[tokio::test]
async fn a_second_child_at_one_tablet_is_a_player_of_their_own() {
    let server = Server::new().await;
    let club = Club::new(&server, 0).await;
    let door = format!("/c/{}", club.invite);
    let mut tablet = server.stranger();
    let refused = tablet.submit(&door, &[("name", "Mia 🙂")]).await;
    assert_eq!(refused.status(), 400);
    assert!(tablet.identity.is_none());
    for name in ["Mia", "mia", "Ben"] {
        assert_eq!(tablet.submit(&door, &[("name", name)]).await.status(), 303);
    }
    assert_eq!(club.state().await["members"].as_array().unwrap().len(), 2);
    assert!(
        tablet
            .page(&format!("/club/{}", club.id))
            .await
            .contains("You are Ben")
    );
    assert!(tablet.page(&door).await.contains("Carry on as Mia"));
}

#[tokio::test]
async fn the_room_keeps_its_podium_though_an_older_tournament_is_unfinished() {
    let server = Server::new().await;
    let club = Club::new(&server, 2).await;
    Tournament::new(&club, json!({"clock": {"days": 3}}))
        .await
        .round(&club, 1)
        .await;
    let board = Tournament::new(&club, json!({}))
        .await
        .round(&club, 1)
        .await
        .remove(0);
    board.players[0].resign(&board.game).await;
    let list = format!("/clubs/{}/tournaments", club.id);
    eventually(async || {
        (club.organiser.get(&list).await.1["tournaments"][1]["is_ended"] == true).then_some(())
    })
    .await;
    assert!(
        club.organiser
            .page(&format!("/club/{}", club.id))
            .await
            .contains("podium")
    );
}

#[tokio::test]
async fn a_way_back_never_makes_an_organiser_and_leaves_none_on_a_lost_tablet() {
    let server = Server::new().await;
    let club = Club::new(&server, 1).await;
    let (member, lost) = &club.members[0];
    club.act(json!({"type": "add_organiser", "member": member}))
        .await;
    let mut lent = club.organiser.clone();
    lent.submit(&format!("/c/{}", club.return_code(member).await), &[])
        .await;
    let path = format!("/clubs/{}", club.id);
    let seen = lent.get(&path).await.1;
    assert_eq!(
        (&seen["you"], &seen["is_organiser"]),
        (&json!(member), &json!(false))
    );
    assert_eq!(lost.get(&path).await.0, 403);

    club.act(json!({"type": "add_organiser", "member": member}))
        .await;
    club.try_as(&lent, json!({"type": "remove_member", "member": member}))
        .await;
    assert_eq!(lent.get(&path).await.0, 200);
    club.act(json!({"type": "remove_other_organisers"})).await;
    assert_eq!(lent.get(&path).await.0, 403);
}
