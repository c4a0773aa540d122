//! A club and its tournaments, as the API gives them.

use crate::game::{ClubId, MemberId};
use serde::Serialize;

#[derive(Serialize)]
pub struct ClubState {
    pub id: ClubId,
    pub name: String,
    pub members: Vec<MemberState>,
    /// The caller's own place.
    pub you: Option<MemberId>,
    pub is_organiser: bool,
    /// Only organisers are told these two.
    pub invite: Option<String>,
    pub view_link: Option<String>,
}

#[derive(Serialize)]
pub struct MemberState {
    pub id: MemberId,
    pub name: Option<String>,
    pub is_organiser: bool,
    /// Only organisers are told it.
    pub return_code: Option<String>,
}

#[derive(Serialize)]
pub struct Membership {
    pub id: MemberId,
}
