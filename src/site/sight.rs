//! What a visitor may see without having been given its link. Every list, chart, count and name
//! asks `may_see`.

use super::Site;
use crate::game::{GameBrief, Label, PlayerId, Table};
use crate::store::{Player, Result};

#[derive(Clone, Copy)]
pub enum Thing<'a> {
    /// The pages that are nothing but lists: the lobby, the watch page and the leaderboard.
    Lists,
    /// That a game exists, with its id, its names and its times.
    Game(&'a Table),
    /// A player's present ratings, and their listed games with the scores from those.
    PublicRecord(&'a PlayerId),
    /// Whatever also tells of their other games: charts, counts, bests and dates.
    WholeRecord(&'a PlayerId),
    /// The name that a guest has typed. `has_met` says that the visitor has sat at a table with
    /// them.
    Nickname { of: &'a PlayerId, has_met: bool },
}

impl Site {
    /// Whether it has lists at all, whoever may see them.
    pub fn is_listing(&self) -> bool {
        self.games.is_listing
    }

    pub fn may_see(&self, visitor: Option<&PlayerId>, thing: Thing) -> bool {
        let is_let_in = || visitor.is_some() || !self.is_by_invitation();
        match thing {
            Thing::Lists => self.games.is_listing && is_let_in(),
            Thing::Game(table) => {
                self.games.is_listing && table.settings.listed
                    || !table.seats_of(visitor).is_empty()
            }
            Thing::PublicRecord(player) => {
                self.games.is_listing && is_let_in() || visitor == Some(player)
            }
            Thing::WholeRecord(player) => visitor == Some(player),
            Thing::Nickname { of, has_met } => has_met || visitor == Some(of),
        }
    }

    /// Those of `games` that a list may show to this visitor.
    pub fn visible(&self, visitor: Option<&PlayerId>, mut games: Vec<GameBrief>) -> Vec<GameBrief> {
        games.retain(|game| self.may_see(visitor, Thing::Game(&game.table)));
        games
    }

    /// What a player is called to this visitor, outside of any game.
    pub async fn label_for(&self, visitor: Option<&PlayerId>, player: &Player) -> Result<Label> {
        let has_met = match visitor {
            Some(visitor) if player.nickname.is_some() => {
                self.store.have_met(visitor, &player.id).await?
            }
            _ => false,
        };
        let of = &player.id;
        if self.may_see(visitor, Thing::Nickname { of, has_met }) {
            self.known_label(player).await
        } else {
            Ok(player.name.label())
        }
    }

    /// What a player is called to those who may see their nickname.
    pub(super) async fn known_label(&self, player: &Player) -> Result<Label> {
        let Some(nickname) = &player.nickname else {
            return Ok(player.name.label());
        };
        let is_namesake = self
            .store
            .passes_for_another(nickname, Some(&player.id))
            .await?;
        Ok(Label::of_nickname(nickname, is_namesake))
    }

    /// The same by the player's id. `None` if they have just been deleted.
    pub async fn label_of(
        &self,
        visitor: Option<&PlayerId>,
        id: &PlayerId,
    ) -> Result<Option<Label>> {
        let Some(player) = self.store.player(id).await? else {
            return Ok(None);
        };
        self.label_for(visitor, &player).await.map(Some)
    }
}
