//! A visitor and a club: whether they are let in, and the codes that they try.

use super::Visit;
use crate::game::{ClubId, MemberId, TournamentId};
use crate::live::Snapshot;
use crate::site::{self, Club, Door, Tournament, TournamentTerms};
use crate::web::Result;
use crate::web::limits::Use;

impl Visit {
    pub async fn club(&self, id: &ClubId) -> Result<Club> {
        Ok(self.site().club(self.player_id().as_ref(), id).await?)
    }

    /// The same, for one of its organisers.
    pub async fn own_club(&self, id: &ClubId) -> Result<Club> {
        let club = self.club(id).await?;
        club.check_organiser(&self.known_player()?.id)?;
        Ok(club)
    }

    /// A name that is refused makes no guest.
    pub async fn add_club(&self, name: &str) -> Result<Club> {
        self.spend(Use::Changes)?;
        let name = self.site().check_club_name(name).await?;
        let organiser = self.player_or_guest().await?;
        Ok(self.site().add_club(&organiser.id, name).await?)
    }

    pub async fn invite_member(&self, club: &ClubId, member: &MemberId) -> Result<Snapshot> {
        let host = self.known_player()?;
        self.spend_game(&host.id.0)?;
        Ok(self
            .site()
            .invite_member(&self.club(club).await?, host, member)
            .await?)
    }

    pub async fn tournament(&self, id: &TournamentId) -> Result<Tournament> {
        Ok(self
            .site()
            .tournament(self.player_id().as_ref(), id)
            .await?)
    }

    pub async fn add_tournament(
        &self,
        club: &Club,
        terms: &TournamentTerms,
    ) -> Result<TournamentId> {
        self.spend(Use::Changes)?;
        let organiser = &self.known_player()?.id;
        Ok(self.site().add_tournament(club, organiser, terms).await?)
    }

    /// A round counts as one game of its organiser's, so that no class meets a quota.
    pub async fn start_round(&self, tournament: &Tournament, number: usize) -> Result<bool> {
        let organiser = &self.known_player()?.id;
        self.spend_game(&organiser.0)?;
        Ok(self
            .site()
            .start_round(tournament, organiser, number)
            .await?)
    }

    /// Codes are short, so an address may try only so many wrong ones.
    pub async fn door(&self, code: &str) -> Result<Door> {
        let limits = &self.shared.endpoint.limits;
        limits.check_failures(Use::Codes, &self.address())?;
        let door = self.site().door(code).await;
        if matches!(door, Err(site::Error::Refused(_))) {
            limits.count_failure(Use::Codes, &self.address());
        }
        Ok(door?)
    }

    /// Joins under this `name`, or takes the place that the door leads back to.
    pub async fn enter(&self, door: &Door, name: &str) -> Result<MemberId> {
        self.spend(Use::Actions)?;
        self.note_invited();
        let site = self.site();
        if door.place().is_some() {
            let player = self.player_or_guest().await?;
            return Ok(site.take_place(door, &player.id).await?);
        }
        let name = site
            .check_member_name(&door.club, self.player.as_ref(), name)
            .await?;
        let player = self.player_or_guest().await?;
        Ok(site.join_club(&door.club, &player.id, &name).await?)
    }
}
