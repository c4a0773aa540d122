//! A reviewed game's moves, with all that its story is made from.

use super::{Explanation, Gauge, Habit, Verdict, moments};
use crate::engine::board::Board;
use crate::rules::{Play, Reason};

/// A set-up position with a smaller lead than this is an even start.
const UNEVEN: f64 = 1.0;

pub struct Course<'a> {
    pub moves: &'a [Verdict],
    /// These two have an entry for each of the moves.
    pub explanations: Vec<Option<Explanation>>,
    pub(super) is_race: Vec<bool>,
    pub(super) gauge: Gauge,
    pub(super) is_set_up: bool,
    /// The seat that lost, if one did, and how the game ended.
    pub(super) loser: Option<(usize, Reason)>,
}

impl<'a> Course<'a> {
    pub fn new(play: &Play, moves: &'a [Verdict]) -> Self {
        let moments = moments(play);
        let positions = || moments.iter().map(|moment| &moment.position);
        let start = play.start();
        let has_lost = |seat: &_| play.standing(*seat).is_some_and(|own| own.place > 1);
        let loser = start.seating().seats().find(has_lost);
        Self {
            moves,
            explanations: std::iter::zip(moves, positions())
                .map(|(verdict, position)| verdict.explanation(position))
                .collect(),
            is_race: positions()
                .map(|position| Board::new(position).is_race())
                .collect(),
            gauge: Gauge::of(start.variant()),
            is_set_up: start.cells() != start.usual_start().cells(),
            loser: loser.map(|seat| seat.index()).zip(play.reason()),
        }
    }

    /// A seat's lead after a move.
    pub(super) fn lead(&self, seat: usize, at: usize) -> f64 {
        self.moves[at].lead * self.sign(seat, at)
    }

    /// A seat's lead before the first move.
    pub(super) fn first_lead(&self, seat: usize) -> f64 {
        self.moves[0].lead_before() * self.sign(seat, 0)
    }

    fn sign(&self, seat: usize, at: usize) -> f64 {
        if self.moves[at].seat == seat {
            1.0
        } else {
            -1.0
        }
    }

    pub(super) fn began_uneven(&self) -> bool {
        self.is_set_up && !self.moves.is_empty() && self.first_lead(0).abs() >= UNEVEN
    }

    /// The number that the list of moves gives a move.
    pub(super) fn number(&self, at: usize) -> usize {
        (at + self.moves[0].seat) / 2 + 1
    }

    /// The lead that can still be made up at a move. In a race the moves are counted, and there is
    /// nothing to make one up with.
    pub(super) fn reach(&self, at: usize) -> f64 {
        if self.is_race[at] {
            0.0
        } else {
            self.gauge.decisive()
        }
    }

    /// Whether the result could still change with a move: the game was not lost before it, and not
    /// still won after it.
    pub(super) fn was_open(&self, at: usize) -> bool {
        let verdict = &self.moves[at];
        verdict.lead_before() > -self.reach(at) && verdict.lead < self.reach(at)
    }

    /// A seat's errors that have a reason.
    pub(super) fn explained(&self, seat: usize) -> impl Iterator<Item = usize> {
        (0..self.moves.len())
            .filter(move |&at| self.moves[at].seat == seat && self.explanations[at].is_some())
    }

    pub fn habit(&self, at: usize) -> Option<Habit> {
        self.explanations[at].as_ref()?.reason.habit()
    }

    /// How much a move took off its maker's chance of winning.
    pub(super) fn swing(&self, at: usize) -> f64 {
        let verdict = &self.moves[at];
        self.gauge.chance(verdict.lead_before()) - self.gauge.chance(verdict.lead)
    }
}
