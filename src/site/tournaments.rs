//! A club's tournaments: making one, and reading it. docs/clubs.md describes them.

mod actions;
mod advice;
mod rounds;
mod state;

pub use actions::TournamentAction;
pub use advice::Advice;
pub use state::{Board, Tournament};

use super::{Refusal, Result, Site};
use crate::game::{ClubId, GameId, PlayerId, TournamentId, setup};
use crate::pairing::Format;
use crate::rules::Seating;
use crate::store::{Club, TournamentEntry, TournamentTerms};
use crate::system_time::now;

const MOST_UNFINISHED: u32 = 10;
const MOST_LISTED: u32 = 100;
const MOST_ROUNDS: u32 = 99;

impl Site {
    pub async fn add_tournament(
        &self,
        club: &Club,
        organiser: &PlayerId,
        terms: &TournamentTerms,
    ) -> Result<TournamentId> {
        club.check_organiser(organiser)?;
        setup::start(Seating::Two, terms.variant)?;
        if terms
            .rounds
            .is_some_and(|rounds| !(1..=MOST_ROUNDS).contains(&rounds))
        {
            return Err(Refusal::RoundCount {
                rounds: MOST_ROUNDS,
            }
            .into());
        }
        let members = MOST_ROUNDS as usize + 1;
        if terms.format == Format::AllPlayAll && club.present().count() > members {
            return Err(Refusal::TooManyToPlayAll { members }.into());
        }
        let id = self
            .store
            .add_tournament(&club.id, terms, (now(), self.games.now()), MOST_UNFINISHED)
            .await?;
        self.tell_club(&club.id);
        Ok(id.ok_or(Refusal::TooManyTournaments {
            tournaments: MOST_UNFINISHED,
        })?)
    }

    pub async fn tournaments(&self, club: &Club) -> Result<Vec<TournamentEntry>> {
        Ok(self.store.tournaments(&club.id, MOST_LISTED).await?)
    }

    /// The club is read last, so that it has everyone who is paired.
    async fn read_tournament(&self, id: &TournamentId) -> Result<Tournament> {
        let stored = self
            .store
            .tournament(id)
            .await?
            .ok_or(Refusal::NoSuchTournament)?;
        let club = self.any_club(&stored.club).await?;
        Ok(Tournament::new(id.clone(), stored, club).ok_or(Refusal::NoSuchTournament)?)
    }

    /// Every game that it names exists, even while a round is being opened or just after a crash.
    async fn opened_tournament(&self, id: &TournamentId) -> Result<Tournament> {
        let tournament = self.read_tournament(id).await?;
        if tournament.unopened().next().is_none() {
            return Ok(tournament);
        }
        let _turn = self.rounds.lock().await;
        self.with_games_open(id).await
    }

    /// For one of its club's organisers or members.
    pub async fn tournament(
        &self,
        visitor: Option<&PlayerId>,
        id: &TournamentId,
    ) -> Result<Tournament> {
        let tournament = self.opened_tournament(id).await?;
        if !visitor.is_some_and(|player| tournament.club.admits(player)) {
            return Err(Refusal::NotInClub.into());
        }
        Ok(tournament)
    }

    /// The one that the room and the projector show.
    pub async fn current_tournament(&self, club: &ClubId) -> Result<Option<Tournament>> {
        match self.store.latest_tournament(club).await? {
            Some(id) => Ok(Some(self.opened_tournament(&id).await?)),
            None => Ok(None),
        }
    }

    /// Whether it is still there, though the room shows another.
    pub async fn is_aside(&self, Tournament { id, club, .. }: &Tournament) -> Result<bool> {
        let is_current = self.store.latest_tournament(&club.id).await?.as_ref() == Some(id);
        Ok(!is_current && self.store.tournament(id).await?.is_some())
    }

    /// That of a tournament's game, if the visitor is in it.
    pub async fn club_of_game(&self, visitor: &PlayerId, game: &GameId) -> Result<Option<ClubId>> {
        let club = self.store.club_of_game(game).await?;
        let own = self.clubs_of(visitor).await?;
        Ok(club.filter(|club| own.iter().any(|own| own.id == *club)))
    }

    /// The game that a member should be at now. One of days can wait.
    pub async fn game_to_be_at(&self, club: &ClubId, player: &PlayerId) -> Result<Option<GameId>> {
        let ids = self.store.games_in_rounds(club, player).await?;
        let mut games = self.games.briefs(&ids).await?.into_iter();
        Ok(games
            .find(|game| !game.table.settings.has_days())
            .map(|game| game.id))
    }
}
