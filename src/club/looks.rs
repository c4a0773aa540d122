//! The nickname and the colour that someone picks, for one game and for those to come.

use super::{Club, Refusal, Result, name};
use crate::game::{self, Colour, GameId, Look};
use crate::live::{Failed, Snapshot};
use crate::store::Player;

/// What is `None` stays as it is.
pub struct Liking {
    /// Checked, or else empty for none.
    nickname: Option<String>,
    colour: Option<Colour>,
}

impl Liking {
    pub fn new(nickname: Option<&str>, colour: Option<Colour>) -> Result<Self, Refusal> {
        let checked = |typed: &str| if typed.trim().is_empty() { Ok(String::new()) } else { name::checked(typed) };
        Ok(Self { nickname: nickname.map(checked).transpose()?, colour })
    }
}

impl Club {
    /// Keeps it for the player's next games, and returns the player as they then are.
    pub async fn keep_liking(&self, player: Player, Liking { nickname, colour }: Liking) -> Result<Player> {
        let nickname = nickname.filter(|new| !player.is_account && new != player.name.chosen().unwrap_or_default());
        if nickname.is_none() && colour.is_none_or(|colour| Some(colour) == player.colour()) {
            return Ok(player);
        }
        self.store.set_liking(&player.id, nickname.as_deref(), colour).await?;
        if nickname.is_some() {
            self.games.rename(&player.id, &self.store.unfinished_ids(&player.id).await?);
        }
        Ok(self.store.player(&player.id).await?.unwrap_or(player))
    }

    /// At a shared screen it is for that seat alone. Anywhere else it is the player's own, and is kept.
    pub async fn change_look(
        &self,
        id: &GameId,
        player: Player,
        seat: Option<usize>,
        liking: Liking,
    ) -> Result<Snapshot> {
        let (game, own) = (self.games.game(id).await?, player.id.clone());
        let seats = game.seats_of(Some(&own));
        let meant = seats.iter().find(|held| seat.is_none_or(|seat| seat == held.index()));
        let &seat = meant.ok_or(Failed::Refused(game::Refusal::NotSeated))?;

        let (old, is_shared) = (game.table.look(seat), seats.len() > 1);
        let nickname = liking.nickname.clone().filter(|_| is_shared).or(old.nickname.clone());
        let look =
            Look { colour: liking.colour.unwrap_or(old.colour), nickname: nickname.filter(|name| !name.is_empty()) };
        self.games.change_look(id, own.clone(), seat, look).await?;
        if !is_shared {
            self.keep_liking(player, liking).await?;
        }
        Ok(self.games.snapshot(id, Some(own)).await?)
    }
}
