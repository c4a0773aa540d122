//! A club with its organiser and members.

use super::{Caller, Server, text};
use serde_json::{Value, json};

pub struct Club {
    pub id: String,
    pub invite: String,
    pub organiser: Caller,
    /// Each with their id in the club.
    pub members: Vec<(String, Caller)>,
}

impl Club {
    /// Its members are browsers, called "Pupil 0" and so on.
    pub async fn new(server: &Server, members: usize) -> Self {
        let organiser = server.browser().await;
        let (status, made) = organiser.post("/clubs", json!({"name": "Class 4b"})).await;
        assert_eq!(status, 201, "{made}");
        let mut club = Self {
            id: text(&made["id"]),
            invite: text(&made["invite"]),
            organiser,
            members: Vec::new(),
        };
        for number in 0..members {
            club.admit(server.browser().await, &format!("Pupil {number}"))
                .await;
        }
        club
    }

    pub async fn join(&self, caller: &Caller, code: &str, name: &str) -> (u16, Value) {
        let path = format!("/clubs/{}/members", self.id);
        caller
            .post(&path, json!({"invite": code, "name": name}))
            .await
    }

    pub async fn admit(&mut self, caller: Caller, name: &str) {
        let (status, member) = self.join(&caller, &self.invite, name).await;
        assert_eq!(status, 201, "{member}");
        self.members.push((text(&member["id"]), caller));
    }

    pub async fn state(&self) -> Value {
        self.organiser.get(&format!("/clubs/{}", self.id)).await.1
    }

    pub async fn try_as(&self, caller: &Caller, action: Value) -> (u16, Value) {
        caller
            .post(&format!("/clubs/{}/actions", self.id), action)
            .await
    }

    pub async fn act(&self, action: Value) -> Value {
        let (status, state) = self.try_as(&self.organiser, action).await;
        assert_eq!(status, 200, "{state}");
        state
    }

    pub async fn return_code(&self, member: &str) -> String {
        let state = self
            .act(json!({"type": "return_code", "member": member}))
            .await;
        let mut members = state["members"].as_array().unwrap().iter();
        text(&members.find(|one| one["id"] == member).unwrap()["return_code"])
    }
}
