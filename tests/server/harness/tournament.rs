//! A tournament, as its organiser runs it.

use super::{Caller, Club, number, text};
use serde_json::{Value, json};

pub struct Tournament {
    pub id: String,
    organiser: Caller,
}

/// One of a round's games, with its members and their callers in seat order.
pub struct Board {
    pub game: String,
    pub members: [String; 2],
    pub players: [Caller; 2],
}

impl Tournament {
    pub async fn new(club: &Club, settings: Value) -> Self {
        let path = format!("/clubs/{}/tournaments", club.id);
        let (status, made) = club.organiser.post(&path, settings).await;
        assert_eq!(status, 201, "{made}");
        Self {
            id: text(&made["id"]),
            organiser: club.organiser.clone(),
        }
    }

    pub async fn state(&self) -> Value {
        self.organiser
            .get(&format!("/tournaments/{}", self.id))
            .await
            .1
    }

    pub async fn try_round(&self, caller: &Caller, number: usize) -> (u16, Value) {
        caller
            .post(
                &format!("/tournaments/{}/rounds", self.id),
                json!({"number": number}),
            )
            .await
    }

    /// Starts a round, if need be, and gives its games.
    pub async fn round(&self, club: &Club, number: usize) -> Vec<Board> {
        let (status, state) = self.try_round(&self.organiser, number).await;
        assert!(status < 300, "{state}");
        let caller = |member: &String| {
            club.members
                .iter()
                .find(|(id, _)| id == member)
                .unwrap()
                .1
                .clone()
        };
        let board = |pairing: &Value| {
            let game = pairing["game"].as_str()?.to_owned();
            let members = [0, 1].map(|seat| text(&pairing["members"][seat]));
            Some(Board {
                game,
                players: members.each_ref().map(caller),
                members,
            })
        };
        let pairings = state["rounds"][number - 1]["pairings"].as_array().unwrap();
        pairings.iter().filter_map(board).collect()
    }

    pub async fn try_as(&self, caller: &Caller, action: Value) -> (u16, Value) {
        caller
            .post(&format!("/tournaments/{}/actions", self.id), action)
            .await
    }

    pub async fn act(&self, action: Value) -> Value {
        let (status, state) = self.try_as(&self.organiser, action).await;
        assert_eq!(status, 200, "{state}");
        state
    }

    pub async fn standing(&self, member: &str) -> Value {
        let state = self.state().await;
        let mut standings = state["standings"].as_array().unwrap().iter();
        standings
            .find(|line| line["member"] == member)
            .unwrap()
            .clone()
    }

    pub async fn points(&self, board: &Board) -> [f64; 2] {
        let points =
            async |seat: usize| number(&self.standing(&board.members[seat]).await["points"]);
        [points(0).await, points(1).await]
    }

    pub async fn total(&self) -> f64 {
        let state = self.state().await;
        let standings = state["standings"].as_array().unwrap().iter();
        standings.map(|line| number(&line["points"])).sum()
    }
}
