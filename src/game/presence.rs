//! Who is there. A seat's holder is looking at the game, or has been away since some time.
//!
//! Clocks, nudges, stand-ins, claims, phrases and notices all read this, and nothing else.

use super::{Game, MINUTE, Status, Uptime};
use crate::rules::{BySeat, Seat, Seating};

/// Someone who has been away for this long has gone.
const GONE_AFTER: i64 = MINUTE;

/// The last that is known of a seat's holder. All but the first are away, since the time that they
/// give.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Whereabouts {
    /// The game is on one of their screens, or their request is being answered.
    Looking,
    /// They made a request and have opened no socket. A program plays so, and is expected back.
    Called(Uptime),
    /// They hid or closed their page, or this was the last sign of life on its line.
    Left(Uptime),
    /// They are not known to have had the game in view since it came into memory.
    Unseen(Uptime),
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Presence(BySeat<Whereabouts>);

impl Presence {
    pub const fn everyone(whereabouts: Whereabouts) -> Self {
        Self(BySeat::all(whereabouts))
    }

    /// Of a game that has been read from the store. Its people get a minute to come back, unless it
    /// is slow or over.
    pub fn on_waking(game: &Game, now: Uptime) -> Self {
        Self::everyone(Whereabouts::Unseen(match game.status() {
            Status::Over => game.offers.made_at,
            Status::Playing if game.is_slow() => game.turn_began_at.min(now - GONE_AFTER) - 1,
            _ => now,
        }))
    }

    /// At the rematch of a game. Whoever was looking at that has yet to be seen at
    /// this.
    pub fn moved_up(self, seating: Seating, now: Uptime) -> Self {
        Self(BySeat::from_fn(|seat| match self.0[seating.after(seat)] {
            Whereabouts::Looking => Whereabouts::Unseen(now),
            other => other,
        }))
    }

    pub fn set(&mut self, seats: &[Seat], whereabouts: Whereabouts) {
        for &seat in seats {
            self.0[seat] = whereabouts;
        }
    }

    /// Notes that one of their pages was last in view `at` that time.
    pub fn leave(&mut self, seats: &[Seat], at: Uptime) {
        for &seat in seats {
            let since = self.away_since(seat).map_or(at, |since| since.max(at));
            self.0[seat] = Whereabouts::Left(since);
        }
    }

    /// Notes that their page has opened hidden, so the request that loaded it was no look at the
    /// game.
    pub fn open_hidden(&mut self, seats: &[Seat]) {
        for &seat in seats {
            self.0[seat] = self
                .away_since(seat)
                .map_or(Whereabouts::Looking, Whereabouts::Unseen);
        }
    }

    /// Notes a request. Someone who plays on a page is not expected back for that.
    pub fn call(&mut self, seats: &[Seat], now: Uptime) {
        for &seat in seats {
            let own = &mut self.0[seat];
            *own = if matches!(own, Whereabouts::Left(_)) {
                Whereabouts::Left(now)
            } else {
                Whereabouts::Called(now)
            };
        }
    }

    pub fn away_since(&self, seat: Seat) -> Option<Uptime> {
        match self.0[seat] {
            Whereabouts::Looking => None,
            Whereabouts::Called(since) | Whereabouts::Left(since) | Whereabouts::Unseen(since) => {
                Some(since)
            }
        }
    }

    pub(super) fn is_unseen(&self, seat: Seat) -> bool {
        matches!(self.0[seat], Whereabouts::Unseen(_))
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.away_since(seat).is_some()
    }

    pub fn gone_at(&self, seat: Seat) -> Option<Uptime> {
        Some(self.away_since(seat)? + GONE_AFTER)
    }

    pub fn is_gone(&self, seat: Seat, now: Uptime) -> bool {
        self.gone_at(seat).is_some_and(|at| at <= now)
    }

    /// Whether they would notice a clock that started now.
    pub fn is_at_hand(&self, seat: Seat, now: Uptime) -> bool {
        match self.0[seat] {
            Whereabouts::Looking => true,
            Whereabouts::Called(_) => !self.is_gone(seat, now),
            Whereabouts::Left(_) | Whereabouts::Unseen(_) => false,
        }
    }

    /// Whether, by what is known now, they were at hand at an earlier time.
    pub(super) fn was_at_hand(&self, seat: Seat, then: Uptime) -> bool {
        match self.0[seat] {
            Whereabouts::Left(at) => at >= then,
            _ => self.is_at_hand(seat, then),
        }
    }
}

impl Game {
    /// The seats that this site's players hold.
    pub fn peoples_seats(&self) -> impl Iterator<Item = Seat> {
        self.seating()
            .seats()
            .filter(|&seat| self.holder(seat).player().is_some())
    }

    pub fn looking(&self, presence: &Presence) -> impl Iterator<Item = Seat> {
        self.peoples_seats().filter(|&seat| !presence.is_away(seat))
    }

    pub fn away(&self, presence: &Presence) -> impl Iterator<Item = Seat> {
        self.peoples_seats().filter(|&seat| presence.is_away(seat))
    }

    pub fn gone(&self, presence: &Presence, now: Uptime) -> impl Iterator<Item = Seat> {
        self.peoples_seats()
            .filter(move |&seat| presence.is_gone(seat, now))
    }

    /// The next time at which time alone changes who has gone, or what the others may do about it.
    pub fn next_change_after(&self, presence: &Presence, after: Uptime) -> Option<Uptime> {
        let goings = self
            .peoples_seats()
            .filter_map(|seat| presence.gone_at(seat));
        goings
            .chain(self.half_time())
            .chain(self.reminders.next_nudges())
            .filter(|&at| at > after)
            .min()
    }
}
