//! One member invites another to a game that is in no tournament.

use crate::game::{Game, GameRequest, MemberId, Newcomer, Origin, PlayerId, SeatRequest};
use crate::live::{Snapshot, Topic};
use crate::site::{Refusal, Result, Site};
use crate::store::{Club, Player};
use std::sync::Arc;

impl Site {
    /// If the other has asked first, `host` joins them.
    pub async fn invite_member(
        &self,
        club: &Club,
        host: &Player,
        member: &MemberId,
    ) -> Result<Snapshot> {
        let own = club.place_of(&host.id).ok_or(Refusal::NotInClub)?;
        let member = club.member(member)?;
        let other = member
            .player
            .as_ref()
            .filter(|_| member.id != own.id && !member.is_suspended);
        let other = other.ok_or(Refusal::NoSuchMember)?;
        let _turn = self.pairing.lock().await;
        if self.store.kept_apart_from(&host.id).await?.contains(other) {
            return Err(Refusal::KeptApart.into());
        }
        let newcomer = Newcomer {
            nickname: own.name.clone(),
            ..host.newcomer()
        };
        if let Some(theirs) = self.friendly_for(&host.id, other).await? {
            let invite = theirs.table.settings.invite.clone();
            return Ok(self.games.join(&theirs.id, newcomer, invite).await?);
        }
        let table = match self.friendly_for(other, &host.id).await? {
            Some(waiting) => self.games.peek(&waiting.id).await?,
            None => {
                let request = GameRequest {
                    origin: Origin::Club,
                    rated: false,
                    ..GameRequest::new(vec![SeatRequest::Me, SeatRequest::Open])
                };
                self.set_table(newcomer, &request).await?
            }
        };
        self.store
            .invite_member(
                &table.game.id,
                other,
                member.name.as_deref(),
                self.games.now(),
            )
            .await?;
        self.games.changes.tell(&Topic::TurnsOf(other.clone()));
        Ok(table)
    }

    /// A club's table at which `host` waits for `invited`.
    async fn friendly_for(&self, invited: &PlayerId, host: &PlayerId) -> Result<Option<Arc<Game>>> {
        for id in self.store.invitations_with(invited, host).await? {
            let game = self.games.game(&id).await?;
            if game.table.settings.origin == Origin::Club {
                return Ok(Some(game));
            }
        }
        Ok(None)
    }
}
