//! Partners, and players who hold a whole team.

use crate::harness::*;
use serde_json::json;

#[tokio::test]
async fn one_resignation_places_a_whole_team_and_each_reads_it_from_their_own_side() {
    let server = Server::new().await;
    let (people, id) = server.people::<4>(json!({"teams": 2})).await;
    rounds(&people, &id, 1).await;
    let end = people[3].resign(&id).await;
    assert_eq!(
        json!([seats(&end, "team"), seats(&end, "place")]),
        json!([[0, 1, 0, 1], [1, 2, 1, 2]])
    );
    assert_eq!(
        (&end["unrated"], &people[0].rating("party").await["games"]),
        (&json!("teams"), &json!(0))
    );

    let names = seats(&end, "label");
    assert_eq!(
        end["result"]["headline"],
        format!("{} & {} win", text(&names[0]), text(&names[2]))
    );
    assert_eq!(
        people[2].state(&id).await["result"]["headline"],
        "Your team wins!"
    );
    for (person, wins) in people.iter().zip([1, 0, 1, 0]) {
        let found = person
            .get(&format!("/players/{}/games?result=win", person.id))
            .await
            .1;
        assert_eq!(found["games"].as_array().unwrap().len(), wins);
    }
}

#[tokio::test]
async fn with_two_colours_each_a_friend_takes_a_whole_team_under_one_name() {
    let mut server = Server::new().await;
    let mut host = server.guest().await;
    let friend = server.guest().await;
    let fields = [
        ("seats", "3"),
        ("seat0", "me"),
        ("seat1", "open"),
        ("seat2", "open"),
        ("teams", "2each"),
    ];
    let table = host
        .start("/table", &[&fields[..], &[("nickname", "Nan")]].concat())
        .await;
    let id = text(&table["id"]);
    let invite = json!({"invite": table["invite"]});
    assert_eq!(json!([table["teams"], table["you"]]), json!([3, [0, 3]]));
    let invitation = friend
        .page(&format!("/join/{id}/{}", text(&table["invite"])))
        .await;
    assert!(invitation.contains("Two colours each") && invitation.contains("2 seats free"));

    server.kill().await;
    server.revive().await;
    let seats_path = format!("/games/{id}/seats");
    assert_eq!(
        friend.post(&seats_path, invite.clone()).await.1["you"],
        json!([1, 4])
    );
    assert_eq!(friend.resign(&id).await["you"], json!([]));
    friend.post(&seats_path, invite).await;
    let full = host
        .act(&id, json!({"type": "fill", "seat": 5, "level": 2}))
        .await;
    let name = &full["seats"][1]["name"];
    assert_eq!(full["status"], "playing");
    assert_eq!(
        seats(&full, "label"),
        json!(["Nan", name, "Duckling", "Nan", name, "Duckling"])
    );

    rounds(&[host.clone(), friend.clone()], &id, 3).await;
    assert_eq!(
        seats(&friend.resign(&id).await, "place"),
        json!([null, 3, null, null, 3, null])
    );

    let renamed = host
        .post(
            &format!("/games/{id}/look"),
            json!({"seat": 3, "nickname": "Gran"}),
        )
        .await
        .1;
    assert_eq!(
        seats(&renamed, "label"),
        json!(["Gran", name, "Duckling", "Gran", name, "Duckling"])
    );
    host.resign(&id).await;
    assert_eq!(
        host.page(&format!("/api/v1/games/{id}/record"))
            .await
            .matches("Gran")
            .count(),
        2
    );
    assert_eq!(host.get("/people").await.1["people"][0]["wins"], 1);
    host.act(&id, json!({"type": "rematch"})).await;
    let next = host
        .state(&text(
            &friend.act(&id, json!({"type": "rematch"})).await["rematch"],
        ))
        .await;
    assert_eq!(
        seats(&next, "label"),
        json!([name, "Duckling", "Gran", name, "Duckling", "Gran"])
    );
}

#[tokio::test]
async fn a_colour_that_is_across_is_lifted_while_its_team_plays_on_to_a_win() {
    let server = Server::new().await;
    let guest = server.guest().await;
    let id = guest
        .create(json!({"seats": ["me", "rating:600", "level:7", "rating:600"], "teams": 2}))
        .await;
    let (mut watcher, _) = server.stranger().socket(&id).await;
    let is_partner_across =
        |message: &serde_json::Value| message["seats"][2]["lifted_after"].is_u64();
    let (end, across) = tokio::join!(guest.play_out(&id), watcher.until(is_partner_across));
    assert!(across["seats"][2]["place"].is_null() && !text(&across["cells"]).contains('2'));
    assert_eq!(
        (&end["reason"], seats(&end, "place")),
        (&json!("filled"), json!([1, 2, 1, 2]))
    );

    let record = guest.page(&format!("/api/v1/games/{id}/record")).await;
    assert_eq!(
        seats(&guest.post_raw("/imports", record.into()).await.1, "place"),
        json!([1, 2, 1, 2])
    );
}

#[tokio::test]
async fn five_people_get_a_computer_for_the_sixth_seat() {
    let server = Server::new().await;
    let mut fields = vec![
        ("seats", "5"),
        ("seat0", "me"),
        ("sixth", "level:4"),
        ("teams", "3"),
    ];
    fields.extend(["seat1", "seat2", "seat3", "seat4", "seat5"].map(|seat| (seat, "open")));
    let table = server.guest().await.start("/table", &fields).await;
    assert_eq!(
        seats(&table, "level"),
        json!([null, null, null, null, null, 4])
    );
}
