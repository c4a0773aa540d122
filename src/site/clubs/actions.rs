//! What organisers do to a club and its members. A form and the API send the same fields.

use super::ClubName;
use super::joining::member_name;
use crate::game::{DAY, MemberId, PlayerId};
use crate::site::{Refusal, Result, Site};
use crate::store::{Club, Member};
use crate::system_time::now;

const WAY_BACK_LASTS: i64 = DAY;

#[derive(serde::Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClubAction {
    Rename {
        name: String,
    },
    NewInvite,
    NewViewLink,
    NewTerm,
    Delete,
    RenameMember {
        member: MemberId,
        name: String,
    },
    /// A member may also remove themselves.
    RemoveMember {
        member: MemberId,
    },
    AddOrganiser {
        member: MemberId,
    },
    RemoveOrganiser {
        member: MemberId,
    },
    /// This also reaches those who are no members.
    RemoveOtherOrganisers,
    /// Makes a code that puts whoever gives it in that member's place.
    ReturnCode {
        member: MemberId,
    },
}

impl Site {
    pub async fn act_on_club(
        &self,
        club: &Club,
        actor: &PlayerId,
        action: &ClubAction,
    ) -> Result<()> {
        match action {
            ClubAction::RemoveMember { member } => {
                club.check_own_or_organiser(actor, club.member(member)?)?
            }
            _ => club.check_organiser(actor)?,
        }
        let store = &self.store;
        match action {
            ClubAction::Rename { name } => {
                let ClubName(name) = self.check_club_name(name).await?;
                store.rename_club(&club.id, &name).await?;
            }
            ClubAction::NewInvite => store.renew_invite(&club.id).await?,
            ClubAction::NewViewLink => store.renew_view_key(&club.id).await?,
            ClubAction::NewTerm => store.begin_term(&club.id).await?,
            ClubAction::Delete => store.delete_club(&club.id).await?,
            ClubAction::RenameMember { member, name } => {
                self.rename_member(club.past_member(member)?, name).await?
            }
            ClubAction::RemoveMember { member } => {
                self.remove_member(club, club.member(member)?, actor)
                    .await?
            }
            ClubAction::AddOrganiser { member } => {
                if let Some(player) = &club.member(member)?.player {
                    store.add_organiser(&club.id, player).await?;
                }
            }
            ClubAction::RemoveOrganiser { member } => {
                self.remove_organiser(club, club.member(member)?).await?
            }
            ClubAction::RemoveOtherOrganisers => {
                for other in club.organisers.iter().filter(|&other| other != actor) {
                    store.remove_organiser(&club.id, other).await?;
                }
            }
            ClubAction::ReturnCode { member } => {
                let member = club.member(member)?;
                // A second press must not spoil the code that the first one showed.
                if member.way_back().is_none() {
                    store
                        .add_return_code(&member.id, now() + WAY_BACK_LASTS)
                        .await?;
                }
            }
        }
        self.tell_club(&club.id);
        Ok(())
    }

    async fn rename_member(&self, member: &Member, typed: &str) -> Result<()> {
        let name = member_name(typed).await?;
        let _turn = self.rounds.lock().await;
        if !self.store.rename_member(&member.id, &name).await? {
            return Err(Refusal::NameInClub.into());
        }
        member
            .player
            .iter()
            .for_each(|player| self.games.reload(player));
        Ok(())
    }

    async fn remove_organiser(&self, club: &Club, member: &Member) -> Result<()> {
        if let Some(player) = member
            .player
            .as_ref()
            .filter(|player| club.is_run_by(player))
            && !self.store.remove_organiser(&club.id, player).await?
        {
            return Err(Refusal::LastOrganiser.into());
        }
        Ok(())
    }

    /// An organiser who gives up their own place goes on running the club, without playing.
    async fn remove_member(&self, club: &Club, member: &Member, actor: &PlayerId) -> Result<()> {
        if member.player.as_ref() != Some(actor) {
            self.remove_organiser(club, member).await?;
        }
        let _turn = self.rounds.lock().await;
        self.forfeit_games_of(club, member, actor).await?;
        Ok(self.store.remove_member(&member.id).await?)
    }
}
