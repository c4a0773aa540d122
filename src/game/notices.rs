//! What someone who is away from a game should be told of.

use super::decide::MOST_EVENTS;
use super::{Consequence, Event, Game, PlayerId, Presence, SECOND, Status, Uptime};
use crate::rules::Seat;

/// Someone who leaves on their own turn is told only after this long, as they may just be loading
/// the page again.
const GRACE: i64 = 2 * SECOND;

#[derive(Clone, Copy, PartialEq, Debug, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Occasion {
    /// The game waits for their move, or for their answer to an offer.
    Turn,
    Full,
    Rematch,
    /// A tournament's round has begun, and this is their game in it.
    Round,
    Hurry,
    Nudge,
    StandIn,
    /// The others play on without them.
    Placed,
    Over,
    /// To play again. It is the one that comes to someone who has no seat.
    Invitation,
}

impl Game {
    /// Whether someone may be away from it for hours, while others wait.
    pub(super) fn waits_long(&self) -> bool {
        self.is_slow() || self.is_apart()
    }

    /// When the holder of `seat` is to be told that the game waits for them, if they are away and
    /// have not been.
    pub(super) fn telling_at(&self, seat: Seat, presence: &Presence) -> Option<Uptime> {
        let away_since = presence
            .away_since(seat)
            .filter(|_| !self.reminders.is_told[seat])?;
        self.need_of(&self.table.held_with(seat))
            .filter(|_| self.waits_long() && self.players().len() > 1)?;
        // No notice reaches someone who is suspended, so theirs waits until they are restored.
        self.holder(seat)
            .player()
            .filter(|player| !self.table.circumstances.suspended.contains(player))?;
        let has_seen_it = away_since >= self.turn_began_at.max(self.offers.made_at);
        Some(if has_seen_it {
            away_since + GRACE
        } else {
            away_since
        })
        .filter(|_| self.logged() < MOST_EVENTS)
    }

    pub(super) fn tellings(&self, presence: &Presence, now: Uptime) -> Vec<Event> {
        let is_due = |&seat: &Seat| self.telling_at(seat, presence).is_some_and(|at| at <= now);
        self.peoples_seats()
            .filter(is_due)
            .map(|seat| Event::Told { seat: seat.index() })
            .collect()
    }

    /// For those who are away, now that the game has had these consequences. Of several, the last
    /// says most.
    pub(super) fn notices(
        &self,
        consequences: &[Consequence],
        presence: &Presence,
    ) -> Vec<(PlayerId, Occasion)> {
        let notice = |seat: Seat| {
            let occasion = consequences
                .iter()
                .rev()
                .find_map(|one| self.occasion(seat, one))?;
            Some((self.holder(seat).player()?.clone(), occasion))
        };
        self.away(presence).filter_map(notice).collect()
    }

    fn occasion(&self, seat: Seat, consequence: &Consequence) -> Option<Occasion> {
        let is_to_move = self.to_move() == Some(seat) && !self.has_stand_in(seat);
        let has_company = || self.table.people() > self.table.held_with(seat).len();
        match *consequence {
            Consequence::Told(told) if told == seat => Some(Occasion::Turn),
            Consequence::Started => Some(Occasion::Full),
            Consequence::Nudged if is_to_move => Some(Occasion::Nudge),
            Consequence::Warned if is_to_move => Some(Occasion::Hurry),
            Consequence::StandInChanged(changed) if changed == seat => Some(Occasion::StandIn),
            Consequence::SeatPlaced(placed) if placed == seat && has_company() => {
                self.place(seat).map(|_| Occasion::Placed)
            }
            Consequence::Ended if has_company() => Some(Occasion::Over),
            _ => None,
        }
    }

    /// Whether a notice that has waited is still true for the holder of `seats`.
    pub fn is_still(&self, occasion: Occasion, seats: &[Seat]) -> bool {
        match occasion {
            Occasion::Turn | Occasion::Hurry | Occasion::Nudge => self.need_of(seats).is_some(),
            Occasion::Full | Occasion::Rematch | Occasion::Round | Occasion::Placed => {
                self.status() == Status::Playing
            }
            Occasion::StandIn => self.stand_ins().any(|seat| seats.contains(&seat)),
            Occasion::Over => self.status() == Status::Over,
            Occasion::Invitation => self.status() == Status::Waiting && seats.is_empty(),
        }
    }
}
