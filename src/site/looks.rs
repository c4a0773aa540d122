//! The nickname and the colour that someone picks, for one game and for those to come.

use super::{Refusal, Result, Site, name};
use crate::game::{self, Colour, Face, GameId, Look, PlayerId};
use crate::live::{Failed, Snapshot};
use crate::store::Player;

/// What is `None` stays as it is.
pub struct LookChange {
    /// Checked, or else empty for none.
    nickname: Option<String>,
    colour: Option<Colour>,
}

impl Site {
    /// A nickname is held to the rules for an account's name, but anyone may have it.
    pub async fn check_look_change(
        &self,
        player: Option<&Player>,
        nickname: Option<&str>,
        colour: Option<Colour>,
    ) -> Result<LookChange> {
        let nickname = match nickname.map(str::trim) {
            Some("") => Some(String::new()),
            Some(typed) if let Some(given) = player.and_then(Player::given_name) => {
                if typed != given {
                    return Err(Refusal::NameFixed.into());
                }
                None
            }
            Some(typed) => Some(name::fit(typed).await?),
            None => None,
        };
        Ok(LookChange { nickname, colour })
    }

    /// The nickname as it would be accepted, or none.
    pub(super) async fn fit_nickname(
        &self,
        player: &Player,
        nickname: Option<&str>,
    ) -> Option<String> {
        let change = self.check_look_change(Some(player), nickname, None).await;
        change.ok()?.nickname.filter(|name| !name.is_empty())
    }

    /// Keeps it for the player's next games, and returns the player as they then are.
    pub async fn keep_look(
        &self,
        player: Player,
        LookChange { nickname, colour }: LookChange,
    ) -> Result<Player> {
        self.store
            .set_liking(&player.id, nickname.as_deref(), colour)
            .await?;
        Ok(self.store.player(&player.id).await?.unwrap_or(player))
    }

    pub async fn keep_face(&self, player: &PlayerId, face: Face) -> Result<()> {
        Ok(self.store.set_face(player, face).await?)
    }

    /// Whether whoever renames this player in one game would take others over.
    pub async fn has_several_games(&self, player: &PlayerId) -> Result<bool> {
        Ok(self.store.has_several_games(player).await?)
    }

    /// At a shared screen it is for that seat alone. Anywhere else it is also kept for the player's
    /// next games.
    pub async fn change_look(
        &self,
        id: &GameId,
        player: Player,
        seat: Option<usize>,
        mut change: LookChange,
    ) -> Result<Snapshot> {
        let game = self.games.game(id).await?;
        // A name in a club is the organisers' to change, and must not follow its member elsewhere.
        if game.table.settings.origin.is_in_club() {
            change.nickname = None;
        }
        let own = player.id.clone();
        let seats = game.seats_of(Some(&own));
        let meant = seats
            .iter()
            .find(|held| seat.is_none_or(|seat| seat == held.index()));
        let &seat = meant.ok_or(Failed::Refused(game::Refusal::NotSeated))?;

        let old = game.table.look(seat);
        let is_shared = game.table.is_shared_screen(&seats);
        let nickname = change
            .nickname
            .clone()
            .filter(|_| is_shared || !player.is_account)
            .or(game.table.nickname(seat).cloned());
        let look = Look {
            colour: change.colour.unwrap_or(old.colour),
            nickname: nickname.filter(|name| !name.is_empty()),
        };
        let snapshot = self.games.change_look(id, own, seat, look).await?;
        if !is_shared {
            self.keep_look(player, change).await?;
        }
        Ok(snapshot)
    }
}
