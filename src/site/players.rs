//! Whose page may be opened, and what it tells each visitor.

use super::ratings::Series;
use super::{Site, Thing};
use crate::game::{GameId, Label, PlayerId};
use crate::rating::Animal;
use crate::store::{Best, Opponent, Player, Result, Score};

/// What there has been between a visitor and another player.
#[derive(Default)]
pub struct Relation {
    /// The last game that they finished together.
    pub last_meeting: Option<GameId>,
    /// The visitor's, over all their games.
    pub score: Option<Score>,
    pub is_among_people: bool,
    pub is_blocked: bool,
    pub is_reported: bool,
}

/// What only the player sees, since it tells of their private games too.
#[derive(Default)]
pub struct PrivateRecord {
    pub bests: Vec<Best>,
    pub moves_needed: Series,
    pub accuracies: Series,
    pub blocked: Vec<(PlayerId, Label)>,
}

/// A player's wins, draws and losses against each opponent.
#[derive(Default)]
pub struct Scores {
    pub animals: Vec<(Animal, Score)>,
    pub rivals: Vec<(PlayerId, Label, Score)>,
}

impl Site {
    pub async fn player(&self, id: &PlayerId) -> Result<Option<Player>> {
        self.store.player(id).await
    }

    /// To everyone else, a suspended player is no player at all.
    pub async fn browsable_player(&self, id: &PlayerId) -> Result<Option<Player>> {
        Ok(self.player(id).await?.filter(|player| !player.is_suspended))
    }

    /// The listed game that a player is playing now, for those who follow them.
    pub async fn game_to_follow(&self, player: &PlayerId) -> Result<Option<GameId>> {
        self.store.game_in_play(player).await
    }

    pub async fn scores(&self, visitor: Option<&PlayerId>, player: &PlayerId) -> Result<Scores> {
        if !self.may_see(visitor, Thing::PublicRecord(player)) {
            return Ok(Scores::default());
        }
        let with_unlisted = self.may_see(visitor, Thing::WholeRecord(player));
        let mut rivals = Vec::new();
        for rival in self.store.rivalries(player, with_unlisted).await? {
            let label = self.label_for(visitor, &rival.player).await?;
            rivals.push((rival.player.id, label, rival.score));
        }
        Ok(Scores {
            animals: self.store.animal_scores(player, with_unlisted).await?,
            rivals,
        })
    }

    pub async fn private_record(
        &self,
        visitor: Option<&PlayerId>,
        player: &PlayerId,
    ) -> Result<PrivateRecord> {
        if !self.may_see(visitor, Thing::WholeRecord(player)) {
            return Ok(PrivateRecord::default());
        }
        self.follow_up_for(player).await?;
        let mut blocked = Vec::new();
        for id in self.store.blocked_by(player).await? {
            let label = self.label_of(visitor, &id).await?;
            blocked.extend(label.map(|label| (id, label)));
        }
        Ok(PrivateRecord {
            bests: self.store.bests(player).await?,
            moves_needed: self.store.moves_needed(player).await?,
            accuracies: self.store.accuracies(player).await?,
            blocked,
        })
    }

    pub async fn relation(
        &self,
        visitor: Option<&PlayerId>,
        player: &PlayerId,
    ) -> Result<Relation> {
        let Some(visitor) = visitor.filter(|&visitor| visitor != player) else {
            return Ok(Relation::default());
        };
        self.follow_up_for(visitor).await?;
        let opponent = Opponent::Person(player.clone());
        Ok(Relation {
            score: self.store.score(visitor, &opponent).await?,
            is_among_people: self.store.is_among_people(visitor, player).await?,
            last_meeting: self.store.last_meeting(visitor, player).await?,
            is_blocked: self.store.blocked_by(visitor).await?.contains(player),
            is_reported: self.store.has_reported(visitor, player).await?,
        })
    }
}
