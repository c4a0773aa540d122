//! Reporting a name, and keeping two players apart. Only a link that one of them is given can seat them together.

use super::{Club, Refusal, Result};
use crate::game::{GameId, Holder, Newcomer, PlayerId, Status, Table};
use crate::live::Snapshot;
use crate::store::Player;
use crate::system_time::now;
use crate::words::Language;

const MOST_BLOCKS: usize = 200;

pub(super) fn seats_any(table: &Table, players: &[PlayerId]) -> bool {
    table.holders.iter().filter_map(Holder::player).any(|seated| players.contains(seated))
}

impl Club {
    pub async fn report(&self, reporter: &PlayerId, player: &Player) -> Result<()> {
        let name = Language::ENGLISH.tell(&player.label()).to_string();
        self.store.report(reporter, &player.id, &name, now()).await?;
        tracing::warn!(player = %player.id, "a name was reported");
        Ok(())
    }

    pub async fn set_block(&self, player: &PlayerId, other: &PlayerId, is_blocked: bool) -> Result<()> {
        if is_blocked && self.store.blocked_by(player).await?.len() >= MOST_BLOCKS {
            return Err(Refusal::TooManyBlocks { players: MOST_BLOCKS }.into());
        }
        Ok(self.store.set_block(player, other, is_blocked && player != other).await?)
    }

    /// Takes a seat, with the table's invitation or else as one of the public.
    pub async fn join(&self, id: &GameId, newcomer: Newcomer, invite: Option<String>) -> Result<Snapshot> {
        let (game, player) = (self.games.game(id).await?, &newcomer.person.id);
        let is_stranger = !game.is_invitation(invite.as_deref()) && game.seats_of(Some(player)).is_empty();
        if is_stranger && seats_any(&game.table, &self.store.kept_apart_from(player).await?) {
            return Err(Refusal::KeptApart.into());
        }
        Ok(self.games.join(id, newcomer, invite).await?)
    }

    /// From the lobby. A clock would start at once, so a table with one is joined only while its host is there.
    pub async fn join_public(&self, id: &GameId, newcomer: Newcomer) -> Result<Snapshot> {
        let game = self.games.game(id).await?;
        if seats_any(&game.table, &self.store.kept_apart_from(&newcomer.person.id).await?) {
            Err(Refusal::KeptApart.into())
        } else if !game.is_slow() && game.status() == Status::Waiting {
            Ok(self.games.join_host(id, newcomer).await?)
        } else {
            Ok(self.games.join(id, newcomer, None).await?)
        }
    }
}
