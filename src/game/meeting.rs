//! A clock of minutes waits until the people at its table have all been there together.
//!
//! A line may be dead for some time before that is known, so a meeting counts for someone only once
//! they have moved since. Until then they cannot lose on time or be claimed against, and if they
//! prove to have missed it, it is undone.

use super::decide::MOST_EVENTS;
use super::{Departure, Event, Game, Presence, Status, Uptime};
use crate::rules::{BySeat, Seat};

#[derive(Clone, Default, PartialEq, Debug)]
pub(super) struct Meeting {
    pub is_apart: bool,
    /// The second release awaited single seats, and only for their first moves.
    pub awaits_first_move: bool,
    /// When everyone was last found to be there.
    at: Uptime,
    has_moved_since: BySeat<bool>,
}

impl Meeting {
    pub fn at(at: Uptime) -> Self {
        Self {
            at,
            ..Self::default()
        }
    }

    pub fn apart() -> Self {
        Self {
            is_apart: true,
            ..Self::default()
        }
    }

    pub fn note_move(&mut self, seats: &[Seat]) {
        for &seat in seats {
            self.has_moved_since[seat] = !self.is_apart;
        }
    }
}

impl Game {
    /// Whether its clocks wait for everyone to be there.
    pub fn is_apart(&self) -> bool {
        self.meeting.is_apart && self.status() == Status::Playing
    }

    /// The seats whose holders make their own moves.
    fn attended(&self) -> impl Iterator<Item = Seat> {
        self.play
            .playing()
            .filter(|&seat| self.holder(seat).player().is_some() && !self.has_stand_in(seat))
    }

    /// A tournament's round waits for nobody.
    fn may_wait_for_meeting(&self) -> bool {
        !self.is_slow() && !self.table.settings.is_tournament()
    }

    fn needs_meeting(&self) -> bool {
        let mut holders = self.attended().map(|seat| self.holder(seat));
        let has_several = holders
            .next()
            .is_some_and(|first| holders.any(|other| other != first));
        self.may_wait_for_meeting() && self.status() == Status::Playing && has_several
    }

    /// The seats that the clocks wait for.
    pub fn awaited(&self, presence: &Presence, now: Uptime) -> impl Iterator<Item = Seat> {
        self.attended()
            .filter(move |&seat| self.is_apart() && !presence.is_at_hand(seat, now))
    }

    /// For a game that starts `now`.
    pub(super) fn parting_at_start(&self, presence: &Presence, now: Uptime) -> Option<Event> {
        let lacks_someone = self.attended().any(|seat| !presence.is_at_hand(seat, now));
        (self.needs_meeting() && lacks_someone).then_some(Event::Parted)
    }

    pub(super) fn meeting_or_parting(&self, presence: &Presence, now: Uptime) -> Option<Event> {
        if self.is_apart() {
            return (!self.needs_meeting() || self.awaited(presence, now).next().is_none())
                .then_some(Event::Met);
        }
        let has_missed =
            |seat| !self.is_on_the_clock(seat) && !presence.was_at_hand(seat, self.meeting.at);
        let is_undone = self.needs_meeting() && self.attended().any(has_missed);
        (is_undone && self.logged() < MOST_EVENTS).then_some(Event::Parted)
    }

    /// Whether this seat's holder is known to have been there since its clock could run.
    pub(super) fn is_on_the_clock(&self, seat: Seat) -> bool {
        !self.may_wait_for_meeting() || self.meeting.has_moved_since[seat]
    }

    /// What it comes to when a seat's time is up.
    pub(super) fn time_out(&self, seat: Seat) -> Event {
        if self.is_on_the_clock(seat) || !self.play.is_under_way() {
            self.departure(seat, Departure::Timeout)
        } else {
            Event::CalledOff
        }
    }
}
