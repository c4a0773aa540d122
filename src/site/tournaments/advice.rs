//! What the engine makes of a game that an organiser has to decide.

use super::Tournament;
use crate::game::{Game, GameId, GameResult, PlayerId, Status};
use crate::live::Failed;
use crate::rules::Seat;
use crate::site::{Result, Site};
use crate::think::{Job, Task};

/// A smaller lead than this many moves is as good as level.
const CLEAR_LEAD: f64 = 1.0;

#[derive(Clone, Copy, serde::Serialize)]
pub struct Advice {
    /// The first seat's, in moves. There is none until both have moved.
    pub lead: Option<f64>,
    pub result: GameResult,
}

impl Site {
    /// `None` for a game that is over, or is the organiser's own, or if the engine failed.
    pub async fn advice(
        &self,
        tournament: &Tournament,
        organiser: &PlayerId,
        id: &GameId,
    ) -> Result<Option<Advice>> {
        tournament.club.check_organiser(organiser)?;
        let board = tournament.board_of_game(id).ok_or(Failed::NoSuchGame)?;
        let snapshot = self.games.peek(id).await?;
        let game = &snapshot.game;
        if game.status() == Status::Over || tournament.is_at(board, organiser) {
            return Ok(None);
        }
        if !game.play().is_under_way() {
            let result = match game.play().turns() {
                [] if snapshot.presence.is_away(Seat::SECOND) => GameResult::Neither,
                [] => GameResult::Second,
                _ => GameResult::First,
            };
            return Ok(Some(Advice { lead: None, result }));
        }
        let advice = |lead: f64| Advice {
            lead: Some(lead),
            result: match lead {
                CLEAR_LEAD.. => GameResult::First,
                _ if lead > -CLEAR_LEAD => GameResult::Draw,
                _ => GameResult::Second,
            },
        };
        Ok(self.lead_in(game, organiser).await.map(advice))
    }

    /// The first seat's, to a tenth of a move.
    async fn lead_in(&self, game: &Game, asker: &PlayerId) -> Option<f64> {
        let position = game.play().position();
        let moves = position.moves();
        let longest = moves
            .iter()
            .min_by_key(|made| position.after(made).distance(position.turn()))?;
        // Weighing any move also finds the best one, in much less time than an analysis.
        let task = Task::Weigh([*longest.path().first()?, *longest.path().last()?]);
        let mut ticket = self.thinkers.submit(&asker.0, Job::new(game.play(), task));
        let movers = (f64::from(ticket.answer().await?.first()?.lead) / 10.0).round() / 10.0;
        Some(if position.turn() == Seat::FIRST {
            movers
        } else {
            -movers
        })
    }
}
