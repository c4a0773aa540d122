//! Clubs: private rooms whose members go by first names. docs/clubs.md describes them.

mod actions;
mod friendlies;
mod joining;

pub use actions::ClubAction;
pub use joining::Door;

use super::{Refusal, Result, Site, abuse, name};
use crate::chores;
use crate::game::{ClubId, Label, MemberId, PlayerId};
use crate::live::Topic;
use crate::store::{Club, ClubEntry, Member, TermLine};
use crate::system_time::now;

const MOST_CLUBS: u32 = 20;
const LONGEST_NAME: usize = 60;

impl Member {
    pub fn label(&self) -> Label {
        self.name
            .clone()
            .map_or(Label::Deleted, |name| Label::Named { name })
    }

    /// The code that puts someone back in this place, while it is good.
    pub fn way_back(&self) -> Option<&str> {
        let is_good = self.return_until.is_some_and(|until| until > now());
        self.return_code.as_deref().filter(|_| is_good)
    }
}

impl Club {
    /// Those who have not left.
    pub fn present(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.has_left)
    }

    pub fn member(&self, id: &MemberId) -> Result<&Member, Refusal> {
        let found = self.present().find(|member| member.id == *id);
        found.ok_or(Refusal::NoSuchMember)
    }

    /// The same, though they may have left.
    pub fn past_member(&self, id: &MemberId) -> Result<&Member, Refusal> {
        let found = self
            .members
            .iter()
            .find(|member| member.id == *id && member.player.is_some());
        found.ok_or(Refusal::NoSuchMember)
    }

    pub fn place_of(&self, player: &PlayerId) -> Option<&Member> {
        self.present()
            .find(|member| member.player.as_ref() == Some(player))
    }

    pub fn is_run_by(&self, player: &PlayerId) -> bool {
        self.organisers.contains(player)
    }

    pub fn is_organiser(&self, member: &Member) -> bool {
        member
            .player
            .as_ref()
            .is_some_and(|player| self.is_run_by(player))
    }

    pub fn check_organiser(&self, player: &PlayerId) -> Result<(), Refusal> {
        if self.is_run_by(player) {
            Ok(())
        } else {
            Err(Refusal::NotOrganiser)
        }
    }

    /// For what members may do to their own place, and organisers to any.
    pub fn check_own_or_organiser(
        &self,
        player: &PlayerId,
        member: &Member,
    ) -> Result<(), Refusal> {
        if member.player.as_ref() == Some(player) {
            return Ok(());
        }
        self.check_organiser(player)
    }

    pub fn admits(&self, player: &PlayerId) -> bool {
        self.is_run_by(player) || self.place_of(player).is_some()
    }
}

/// A club's name as it will be shown.
pub struct ClubName(String);

impl Site {
    pub async fn check_club_name(&self, typed: &str) -> Result<ClubName> {
        let name = name::one_line(typed);
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Err(Refusal::ClubNameLength {
                characters: LONGEST_NAME,
            }
            .into());
        }
        let check = move || (!abuse::is_abusive(&name)).then_some(ClubName(name));
        Ok(chores::run("names", check)
            .await
            .ok_or(Refusal::NameAbusive)?)
    }

    pub async fn add_club(&self, organiser: &PlayerId, ClubName(name): ClubName) -> Result<Club> {
        let id = self.store.add_club(organiser, &name, MOST_CLUBS).await?;
        self.any_club(&id.ok_or(Refusal::TooManyClubs { clubs: MOST_CLUBS })?)
            .await
    }

    pub async fn clubs_of(&self, player: &PlayerId) -> Result<Vec<ClubEntry>> {
        Ok(self.store.clubs_of(player).await?)
    }

    /// For a caller who has let the visitor in already.
    pub async fn any_club(&self, id: &ClubId) -> Result<Club> {
        Ok(self.store.club(id).await?.ok_or(Refusal::NoSuchClub)?)
    }

    /// For one of its organisers or members.
    pub async fn club(&self, visitor: Option<&PlayerId>, id: &ClubId) -> Result<Club> {
        let club = self.any_club(id).await?;
        if !visitor.is_some_and(|player| club.admits(player)) {
            return Err(Refusal::NotInClub.into());
        }
        Ok(club)
    }

    pub async fn club_by_view_key(&self, key: &str) -> Result<Club> {
        let id = self.store.club_by_view_key(key).await?;
        self.any_club(&id.ok_or(Refusal::NoSuchProjector)?).await
    }

    pub async fn term_table(&self, club: &Club) -> Result<Vec<TermLine>> {
        Ok(self.store.term_table(&club.id).await?)
    }

    pub(super) fn tell_club(&self, id: &ClubId) {
        self.games.changes.tell(&Topic::Club(id.clone()));
    }

    pub(super) async fn tell_clubs_of(&self, player: &PlayerId) -> Result<()> {
        for club in self.store.clubs_of(player).await? {
            self.tell_club(&club.id);
        }
        Ok(())
    }
}
