//! The visitor's people, each one press from a game.

use super::{Result, Visit};
use crate::game::PlayerId;
use crate::site::{Friend, Group, MOST_PEOPLE};
use crate::words::Language;

/// A usual group is looked for among so many of the people last met.
const LATEST: u32 = 12;

#[derive(Default)]
pub struct PeopleView {
    pub friends: Vec<Friend>,
    pub group: Option<Group>,
}

impl PeopleView {
    /// Those last met.
    pub async fn new(visit: &Visit, player: &PlayerId) -> Result<Self> {
        Self::of_latest(visit, player, LATEST).await
    }

    pub async fn all(visit: &Visit) -> Result<Self> {
        match visit.player_id() {
            Some(player) => Self::of_latest(visit, &player, MOST_PEOPLE).await,
            None => Ok(Self::default()),
        }
    }

    async fn of_latest(visit: &Visit, player: &PlayerId, most: u32) -> Result<Self> {
        let friends = visit.site().people(player, most).await?;
        let group = visit.site().usual_group(player, &friends).await?;
        Ok(Self { friends, group })
    }

    /// Cut down to so many `places`, of which a group takes one.
    pub fn first(mut self, places: usize) -> Self {
        self.friends
            .truncate(places - usize::from(self.group.is_some()));
        self
    }
}

impl Group {
    pub(super) fn names(&self, language: &Language) -> String {
        language.list(
            self.members
                .iter()
                .map(|member| language.tell(&member.label)),
        )
    }
}
