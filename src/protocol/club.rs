//! A club and its tournaments, as the API gives them.

use super::VariantFacts;
use crate::game::{Clock, ClubId, GameId, GameResult, MemberId, TournamentId};
use crate::pairing::{Format, Phase};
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

#[derive(Serialize)]
pub struct TournamentState {
    pub id: TournamentId,
    pub club: ClubId,
    pub format: Format,
    pub status: Phase,
    #[serde(flatten)]
    pub variant: VariantFacts,
    pub clock: Option<Clock>,
    pub rated: bool,
    pub automatic: bool,
    pub planned_rounds: usize,
    pub sitting_out: Vec<MemberId>,
    pub rounds: Vec<RoundState>,
    pub standings: Vec<StandingState>,
}

#[derive(Serialize)]
pub struct RoundState {
    pub number: usize,
    pub pairings: Vec<PairingState>,
}

#[derive(Serialize)]
pub struct PairingState {
    /// In the order of their seats.
    pub members: Vec<MemberId>,
    pub game: Option<GameId>,
    pub result: Option<GameResult>,
}

#[derive(Serialize)]
pub struct StandingState {
    pub member: MemberId,
    pub name: Option<String>,
    pub place: usize,
    pub points: f64,
    pub tie_break: f64,
}
