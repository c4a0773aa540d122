//! Getting into a club with a code: as a new member, or back into one's own place.

use crate::game::{MemberId, PlayerId};
use crate::site::{Refusal, Result, Site, name};
use crate::skeleton;
use crate::store::{Club, Joined, Member, MemberName, Player};
use crate::system_time::now;
use unicode_normalization::UnicodeNormalization;

const MOST_MEMBERS: u32 = 1000;

/// What a good code leads to.
pub struct Door {
    pub club: Club,
    pub code: String,
}

impl Door {
    /// The place that the code is a way back to, unless it is the club's invitation.
    pub fn place(&self) -> Option<&Member> {
        self.club
            .present()
            .find(|member| member.way_back() == Some(&self.code))
    }
}

pub(super) async fn member_name(typed: &str) -> Result<MemberName, Refusal> {
    let shown = name::fit(typed).await?;
    Ok(MemberName {
        key: skeleton::key(&shown),
        shown,
    })
}

impl Site {
    /// A code may be typed in small or wide letters, and with gaps.
    pub async fn door(&self, typed: &str) -> Result<Door> {
        let code: String = typed.nfkc().filter(char::is_ascii_alphanumeric).collect();
        let code = code.to_uppercase();
        let id = self.store.club_by_code(&code).await?;
        let club = self.any_club(&id.ok_or(Refusal::WrongCode)?).await?;
        let door = Door { club, code };
        if door.code != door.club.invite && door.place().is_none() {
            return Err(Refusal::WrongCode.into());
        }
        Ok(door)
    }

    /// A guest whom the operator has named keeps that name.
    pub async fn check_member_name(
        &self,
        club: &Club,
        player: Option<&Player>,
        typed: &str,
    ) -> Result<MemberName> {
        let name = member_name(typed).await?;
        let is_same = |other: &str| skeleton::key(other) == name.key;
        if player
            .and_then(Player::given_name)
            .is_some_and(|given| !is_same(given))
        {
            return Err(Refusal::NameFixed.into());
        }
        let own = player.map(|player| &player.id);
        let mut others = club
            .present()
            .filter(|member| member.player.as_ref() != own);
        if others.any(|member| member.name.as_deref().is_some_and(is_same)) {
            return Err(Refusal::NameInClub.into());
        }
        Ok(name)
    }

    pub async fn join_club(
        &self,
        club: &Club,
        player: &PlayerId,
        name: &MemberName,
    ) -> Result<MemberId> {
        let joined = self
            .store
            .join_club(&club.id, player, name, MOST_MEMBERS)
            .await?;
        self.tell_club(&club.id);
        match joined {
            Joined::As(id) => Ok(id),
            Joined::NameTaken => Err(Refusal::NameInClub.into()),
            Joined::Full => Err(Refusal::ClubFull {
                members: MOST_MEMBERS,
            }
            .into()),
        }
    }

    /// Gives `player` the place that a return code is for.
    pub async fn take_place(&self, door: &Door, player: &PlayerId) -> Result<MemberId> {
        let place = door.place().ok_or(Refusal::WrongCode)?;
        if door
            .club
            .place_of(player)
            .is_some_and(|own| own.id != place.id)
        {
            return Err(Refusal::AlreadyMember.into());
        }
        let _turn = self.rounds.lock().await;
        if !self.store.pass_place(&door.code, player, now()).await? {
            return Err(Refusal::WrongCode.into());
        }
        place.player.iter().for_each(|old| self.games.refresh(old));
        self.tell_club(&door.club.id);
        Ok(place.id.clone())
    }
}
