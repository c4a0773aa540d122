//! Whether a game counts for a rating, and what it says about each pair of seats.

use super::{Game, Help, Holder, Origin, Status};
use crate::rating::{Outcome, Pool};
use crate::rules::{BySeat, Reason, Seat};

/// A seat that is placed within this many rounds has hardly played.
const QUICK_ROUNDS: usize = 15;

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct NewRating {
    pub rating: f64,
    pub change: f64,
    pub is_provisional: bool,
}

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Rated {
    pub seats: BySeat<Option<NewRating>>,
    /// The game would have counted, but repeated a quick win once too often.
    pub waived: bool,
}

#[derive(Clone, Copy, PartialEq, Debug, serde::Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(strum::EnumIter, ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Unrated {
    Imported,
    Offline,
    Branch,
    Unconfirmed,
    Position,
    HeadStart,
    Teams,
    SharedScreen,
    Mixed,
    Casual,
    Helped,
    /// Help came so late that it was rated as a loss, and the rest of the game is casual.
    Forfeited,
    Aborted,
    LeftEarly,
    Repeated,
    /// It was forfeited before both had moved, or an organiser decided it.
    Unplayed,
}

/// How one person fared against one other seat.
pub struct Duel<'a> {
    pub seat: Seat,
    pub rival: &'a Holder,
    pub outcome: Outcome,
    /// The loser left early.
    pub is_quick: bool,
}

impl Game {
    /// The pool that this game counts in, or why there is none.
    pub fn pool(&self) -> Result<Pool, Unrated> {
        let people = self.table.people();
        let is_shared = |holder: &Holder| {
            holder.is_player()
                && self
                    .table
                    .holders
                    .iter()
                    .filter(|other| *other == holder)
                    .count()
                    > 1
        };
        match (people, self.table.holders.len()) {
            _ if self.table.settings.is_import() => Err(Unrated::Imported),
            _ if self.table.settings.origin == Origin::Branch => Err(Unrated::Branch),
            _ if self.has_own_start() && self.table.head_start().is_some() => {
                Err(Unrated::HeadStart)
            }
            _ if self.has_own_start() => Err(Unrated::Position),
            _ if self.table.variant().teams.is_some() => Err(Unrated::Teams),
            _ if self.table.holders.iter().any(is_shared) => Err(Unrated::SharedScreen),
            (2.., seats) if people < seats => Err(Unrated::Mixed),
            _ if !self.table.settings.wants_rating => Err(Unrated::Casual),
            _ if self.table.settings.origin == Origin::Device => Err(Unrated::Offline),
            _ if self.is_unconfirmed => Err(Unrated::Unconfirmed),
            _ if self.help == Help::Early => Err(Unrated::Helped),
            _ if self.help == Help::Late => Err(Unrated::Forfeited),
            _ if self.is_unplayed() => Err(Unrated::Unplayed),
            _ if self.was_left_early() => Err(Unrated::LeftEarly),
            _ if self.play.reason() == Some(Reason::Aborted) => Err(Unrated::Aborted),
            _ if self.rated.waived => Err(Unrated::Repeated),
            _ => Ok(self.table.pool()),
        }
    }

    pub(super) fn was_left_early(&self) -> bool {
        self.play.reason() == Some(Reason::Aborted) && self.play.is_under_way()
    }

    pub fn has_own_start(&self) -> bool {
        self.table.settings.start != self.table.settings.start.usual_start()
    }

    /// The pool in which ratings have fallen due. This turns to `Some` once in a game's life at
    /// most.
    pub fn due(&self) -> Option<Pool> {
        match self.help {
            Help::Late => Some(self.table.pool()),
            _ => self.pool().ok().filter(|_| self.status() == Status::Over),
        }
    }

    /// The result against each rival seat that someone else holds. Help taken late is a loss to
    /// all, until there are places.
    pub fn duels(&self, seat: Seat) -> Vec<Duel<'_>> {
        let duel = |(other, rival)| {
            let (outcome, is_quick) = match self.play.standing(seat).zip(self.play.standing(other))
            {
                Some((ours, theirs)) if self.status() == Status::Over => (
                    Outcome::of_places(ours.place, theirs.place),
                    ours.after.min(theirs.after) < QUICK_ROUNDS * self.table.holders.len(),
                ),
                _ if self.status() == Status::Over => return None,
                _ => (Outcome::Loss, false),
            };
            Some(Duel {
                seat: other,
                rival,
                outcome,
                is_quick,
            })
        };
        let is_rival = |&(other, holder): &(Seat, &Holder)| {
            holder != self.holder(seat) && !self.table.are_partners(seat, other)
        };
        self.holders().filter(is_rival).filter_map(duel).collect()
    }

    /// First place alone is a win, and first place shared a draw.
    pub fn outcome(&self, seat: Seat) -> Option<Outcome> {
        let place = |seat| self.place(seat);
        let best_rival = self
            .seating()
            .seats()
            .filter(|&other| !self.table.are_partners(seat, other))
            .map(place)
            .min()??;
        Some(Outcome::of_places(place(seat)?, best_rival))
    }
}
