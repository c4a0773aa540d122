//! A computer that plays for someone who is away, so that a family's game can go on. The seat stays
//! theirs.

use super::decide::MOST_EVENTS;
use super::{Context, Event, Game, Refusal, Uptime};
use crate::rating::Level;
use crate::rules::Seat;

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub(super) struct StandIn {
    /// That of the computer which plays the seat now.
    pub level: Option<Level>,
    pub has_been: bool,
}

impl Game {
    /// The seats that a computer plays for their holders.
    pub fn stand_ins(&self) -> impl Iterator<Item = Seat> {
        self.play.playing().filter(|&seat| self.has_stand_in(seat))
    }

    pub fn has_stand_in(&self, seat: Seat) -> bool {
        self.stand_ins[seat].level.is_some()
    }

    /// Gives the computer all the seats of whoever is to move.
    pub(super) fn call_stand_in(
        &self,
        seats: &[Seat],
        named: Option<usize>,
        context: &Context,
    ) -> Result<Vec<Event>, Refusal> {
        if self.table.holders.len() < 3 || self.pool().is_ok() {
            return Err(Refusal::StandInNeedsCasual);
        }
        if self.logged() >= MOST_EVENTS {
            return Err(Refusal::GameTooLong);
        }
        let is_meant =
            |seat: &Seat| !seats.contains(seat) && named.is_none_or(|named| named == seat.index());
        let has_kept_waiting = self.half_time().is_none_or(|at| at <= context.now);
        let is_missed =
            |seat: &Seat| context.presence.is_gone(*seat, context.now) && has_kept_waiting;
        let absent = self
            .to_move()
            .filter(is_meant)
            .filter(is_missed)
            .filter(|&seat| self.computer_at(seat).is_none());
        let theirs =
            self.still_playing(&self.table.held_with(absent.ok_or(Refusal::NobodyAbsent)?))?;
        Ok(theirs
            .iter()
            .map(|seat| Event::StoodIn {
                seat: seat.index(),
                level: Level::DEFAULT,
            })
            .collect())
    }

    /// With days a move, being away is usual. So it takes half of them to count as absent.
    pub(super) fn half_time(&self) -> Option<Uptime> {
        let deadline = self.deadline().filter(|_| self.table.settings.has_days())?;
        Some(self.turn_began_at.midpoint(deadline))
    }

    pub(super) fn take_seats_back(&self, seats: &[Seat]) -> Result<Vec<Event>, Refusal> {
        let own = self.stand_ins().filter(|seat| seats.contains(seat));
        let events: Vec<Event> = own
            .map(|seat| Event::Returned { seat: seat.index() })
            .collect();
        if events.is_empty() {
            Err(Refusal::NoStandIn)
        } else {
            Ok(events)
        }
    }

    /// The seat is charged for the time that has passed, and for none while the computer has it.
    pub(super) fn set_stand_in(&mut self, seat: Seat, level: Option<Level>, at: Uptime) {
        let is_ticking = self.ticking() == Some(seat);
        if let Some(clocks) = self.clocks.as_mut().filter(|_| is_ticking) {
            clocks.charge(seat, at - self.turn_began_at);
            clocks.credit_move(seat);
        }
        if self.to_move() == Some(seat) {
            self.turn_began_at = at;
        }
        // Who has to agree to it has changed.
        self.offers.open = None;
        self.reminders.is_told[seat] = false;
        self.stand_ins[seat] = StandIn {
            level,
            has_been: true,
        };
    }
}
