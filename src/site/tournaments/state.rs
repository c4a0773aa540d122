//! How a tournament stands. All of it follows from what is stored.

use super::MOST_ROUNDS;
use crate::game::{GameId, MemberId, PlayerId, TournamentId, Uptime};
use crate::pairing::{self, Format, History, Pairing, Phase, Standing};
use crate::store::{Club, Member, StoredTournament, TournamentTerms};
use std::collections::{BTreeSet, HashMap};

/// A pairing's players are indices into its club's members.
pub struct Board {
    pub pairing: Pairing,
    pub game: Option<GameId>,
    is_unopened: bool,
}

pub struct Tournament {
    pub id: TournamentId,
    pub club: Club,
    pub terms: TournamentTerms,
    pub rounds: Vec<Vec<Board>>,
    pub phase: Phase,
    pub absent: Vec<MemberId>,
    pub(super) due_at: Option<Uptime>,
}

impl Tournament {
    pub(super) fn new(id: TournamentId, stored: StoredTournament, club: Club) -> Option<Self> {
        let indices: HashMap<&MemberId, usize> = club
            .members
            .iter()
            .map(|member| &member.id)
            .zip(0..)
            .collect();
        let mut rounds = Vec::new();
        for one in stored.pairings {
            let second = match &one.second {
                Some(second) => Some(*indices.get(second)?),
                None => None,
            };
            rounds.resize_with(one.round, Vec::new);
            rounds.last_mut()?.push(Board {
                pairing: Pairing {
                    first: *indices.get(&one.first)?,
                    second,
                    result: one.result,
                },
                game: one.game,
                is_unopened: one.is_unopened,
            });
        }
        let mut tournament = Self {
            id,
            club,
            terms: stored.terms,
            rounds,
            phase: Phase::Over,
            absent: stored.absent,
            due_at: stored.due_at,
        };
        if !stored.is_ended {
            tournament.phase = tournament.phase_by_results();
        }
        Some(tournament)
    }

    fn phase_by_results(&self) -> Phase {
        if self.rounds.is_empty() {
            Phase::Waiting
        } else if self.unfinished().next().is_some() {
            Phase::Playing
        } else if self.rounds.len() < self.terms.rounds.unwrap_or(MOST_ROUNDS) as usize
            && self.may_go_on()
        {
            Phase::BetweenRounds
        } else {
            Phase::Over
        }
    }

    /// Someone who sits out after taking part may yet be back.
    fn may_go_on(&self) -> bool {
        let mut players = self.paired();
        players.retain(|&index| !self.member(index).has_left);
        players.extend(self.entrants());
        self.history().has_game_left(&Vec::from_iter(players))
    }

    pub fn member(&self, index: usize) -> &Member {
        &self.club.members[index]
    }

    /// The latest round's.
    pub fn boards(&self) -> &[Board] {
        self.rounds.last().map_or(&[], Vec::as_slice)
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Board> {
        self.boards()
            .iter()
            .filter(|board| board.pairing.result.is_none())
    }

    pub(super) fn unopened(&self) -> impl Iterator<Item = &Board> {
        self.boards().iter().filter(|board| board.is_unopened)
    }

    pub fn board_of_game(&self, game: &GameId) -> Option<&Board> {
        self.rounds
            .iter()
            .flatten()
            .find(|board| board.game.as_ref() == Some(game))
    }

    pub fn is_at(&self, board: &Board, player: &PlayerId) -> bool {
        board
            .pairing
            .players()
            .any(|index| self.member(index).player.as_ref() == Some(player))
    }

    fn pairings(&self) -> impl Iterator<Item = Pairing> {
        self.rounds.iter().flatten().map(|board| board.pairing)
    }

    fn paired(&self) -> BTreeSet<usize> {
        self.pairings()
            .flat_map(|pairing| pairing.players())
            .collect()
    }

    pub(super) fn history(&self) -> History {
        History::new(self.club.members.len(), self.pairings())
    }

    pub fn sits_out(&self, member: &Member) -> bool {
        self.absent.contains(&member.id)
    }

    /// Those who would be in a round that started now.
    pub fn entrants(&self) -> Vec<usize> {
        let is_in =
            |member: &Member| !member.has_left && !member.is_suspended && !self.sits_out(member);
        (0..self.club.members.len())
            .filter(|&index| is_in(self.member(index)))
            .collect()
    }

    pub fn has_game_left(&self) -> bool {
        self.history().has_game_left(&self.entrants())
    }

    /// How many rounds it will have, as far as can be told now.
    pub fn planned_rounds(&self) -> usize {
        let usual = self.terms.format.usual_rounds(self.entrants().len());
        let planned = self
            .terms
            .rounds
            .map_or(usual, |most| match self.terms.format {
                Format::Swiss => most as usize,
                Format::AllPlayAll => usual.min(most as usize),
            });
        match self.phase {
            Phase::Over => self.rounds.len(),
            Phase::Playing => planned.max(self.rounds.len()),
            Phase::Waiting | Phase::BetweenRounds => planned.max(self.rounds.len() + 1),
        }
    }

    /// Whoever has been paired stays in them, so that they add up.
    pub fn standings(&self) -> Vec<Standing> {
        let mut listed = self.paired();
        if self.phase != Phase::Over {
            listed.extend(self.entrants());
        }
        let pairings: Vec<Pairing> = self.pairings().collect();
        pairing::standings(self.club.members.len(), &Vec::from_iter(listed), &pairings)
    }
}
