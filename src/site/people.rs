//! A player's people: those whom they have played by invitation, and how they stand with each.

use super::{Score, Site};
use crate::game::{Face, GameId, Label, PlayerId, Table};
use crate::store::{Opponent, Party, Result};

pub const MOST_PEOPLE: u32 = 100;

#[derive(Clone)]
pub struct Friend {
    pub id: PlayerId,
    pub label: Label,
    pub face: Face,
    pub score: Score,
    /// A new game with them is on this one's terms.
    pub last_game: GameId,
}

/// Several people with whom a player tends to sit down together.
pub struct Group {
    pub members: Vec<Friend>,
    pub last_game: GameId,
}

impl Site {
    /// The last met first.
    pub async fn people(&self, player: &PlayerId, most: u32) -> Result<Vec<Friend>> {
        self.follow_up_for(player).await?;
        let mut friends = Vec::new();
        for listed in self.store.people(player, most).await? {
            friends.push(Friend {
                label: self.known_label(&listed.player).await?,
                face: listed.player.face(),
                id: listed.player.id,
                score: listed.score,
                last_game: listed.last_game,
            });
        }
        Ok(friends)
    }

    /// Of the player's latest parties that had nobody but these `friends`, the one that met most
    /// often, or else last.
    pub async fn usual_group(
        &self,
        player: &PlayerId,
        friends: &[Friend],
    ) -> Result<Option<Group>> {
        if friends.len() < 2 {
            return Ok(None);
        }
        let parties = self.store.latest_parties(player).await?;
        let group = |party: &Party| {
            let members = friends
                .iter()
                .filter(|friend| party.others.contains(&friend.id));
            let members: Vec<Friend> = members.cloned().collect();
            let times = parties
                .iter()
                .filter(|other| other.others == party.others)
                .count();
            let is_whole = members.len() > 1 && members.len() == party.others.len();
            let last_game = party.game.clone();
            is_whole.then_some((times, Group { members, last_game }))
        };
        let oldest_first = parties.iter().rev().filter_map(group);
        Ok(oldest_first
            .max_by_key(|&(times, _)| times)
            .map(|(_, group)| group))
    }

    /// They are back on the list after a game by invitation that begins later.
    pub async fn remove_from_people(&self, player: &PlayerId, other: &PlayerId) -> Result<()> {
        self.follow_up_for(player).await?;
        self.store.remove_from_people(player, other).await
    }

    /// The score of a player at this table against each rival there whom they have played: the
    /// people, or with none the animal.
    pub async fn scores_at(&self, table: &Table, player: &PlayerId) -> Result<Vec<(Label, Score)>> {
        let Some(own) = table.one_side(&table.seats_of(Some(player))) else {
            return Ok(Vec::new());
        };
        let mut rivals = Vec::new();
        for (seat, holder) in table.holders() {
            if let Some(other) = holder.player()
                && !table.are_partners(own, seat)
                && table.one_side(&table.seats_of(Some(other))) == Some(seat)
            {
                rivals.push((table.label(seat), Opponent::Person(other.clone())));
            }
        }
        if let Some(animal) = table.strongest_animal().filter(|_| rivals.is_empty()) {
            rivals.push((Label::Computer { animal }, Opponent::Animal(animal)));
        }
        let mut scores = Vec::new();
        for (label, opponent) in rivals {
            let score = self.store.score(player, &opponent).await?;
            scores.extend(score.map(|score| (label, score)));
        }
        Ok(scores)
    }
}
