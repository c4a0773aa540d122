//! Which of a game's people are away, since when, and what follows from that.

use super::audience::Audience;
use crate::game::{Game, MINUTE, Status, Timestamp};
use crate::rules::Seat;

const GONE_AFTER: i64 = MINUTE;
/// A public table closes this long after the last of its players counts as gone.
const DESERTED_AFTER: i64 = MINUTE;

pub struct Presence {
    /// When each seat's holder was last connected or heard from.
    seen_at: [Timestamp; 6],
    /// The last that was heard from them is that they closed a socket or hid their page.
    has_left: [bool; 6],
    /// When everyone should next be told who is there.
    pub tell_at: Option<Timestamp>,
}

impl Presence {
    /// Of a game that has just been opened, or else woken. Those of a woken game get a minute in which to come back,
    /// unless it is over or slow.
    pub fn new(game: &Game, is_new: bool, now: Timestamp) -> Self {
        let seen_at = match game.status() {
            Status::Over => game.offered_at(),
            Status::Playing if game.is_slow() && !is_new => now - GONE_AFTER,
            _ => now,
        };
        Self { seen_at: [seen_at; 6], has_left: [!is_new; 6], tell_at: None }
    }

    pub fn saw(&mut self, seats: &[Seat], has_left: bool, now: Timestamp) {
        for seat in seats {
            self.seen_at[seat.index()] = now;
            self.has_left[seat.index()] = has_left;
        }
    }

    /// Whether a seat's holder would notice a game's start: by a socket, or as a program that has just called.
    pub fn is_there(&self, seat: Seat, game: &Game, audience: &Audience, now: Timestamp) -> bool {
        let has_just_called = !self.has_left[seat.index()] && now < self.seen_at[seat.index()] + GONE_AFTER;
        has_just_called || game.holder(seat).player().is_some_and(|player| audience.has(player))
    }

    /// The people who are not there, or whose page is hidden.
    pub fn not_looking(&self, game: &Game, audience: &Audience, now: Timestamp) -> Vec<Seat> {
        let away = audience.away(game).into_iter();
        away.filter(|&seat| self.has_left[seat.index()] || !self.is_there(seat, game, audience, now)).collect()
    }

    /// The more there are to tell, the longer changes are gathered first.
    pub fn changed(&mut self, audience: &Audience, now: Timestamp) {
        let soon = now + 100 + audience.len().min(10_000) as i64;
        self.tell_at = Some(self.tell_at.map_or(soon, |at| at.min(soon)));
    }

    /// Everyone has been told. They are told again when someone who is away comes to count as gone.
    pub fn told(&mut self, game: &Game, audience: &Audience, now: Timestamp) {
        self.tell_at = self.away(game, audience).map(|(_, gone_at)| gone_at).filter(|&at| at > now).min();
    }

    pub fn gone(&self, game: &Game, audience: &Audience, now: Timestamp) -> Vec<Seat> {
        self.away(game, audience).filter(|&(_, gone_at)| gone_at <= now).map(|(seat, _)| seat).collect()
    }

    /// When a public table will close because everyone at it has left, so that the lobby offers no empty rooms.
    pub fn deserted_at(&self, game: &Game, audience: &Audience) -> Option<Timestamp> {
        if !game.table.settings.public || game.status() != Status::Waiting || !audience.present(game).is_empty() {
            return None;
        }
        Some(self.away(game, audience).map(|(_, gone_at)| gone_at).max()? + DESERTED_AFTER)
    }

    /// The seats of people who are not connected, each with the time at which it counts as gone.
    fn away(&self, game: &Game, audience: &Audience) -> impl Iterator<Item = (Seat, Timestamp)> {
        let away = game.holders().filter(|(_, holder)| holder.player().is_some_and(|player| !audience.has(player)));
        away.map(|(seat, _)| (seat, self.seen_at[seat.index()] + GONE_AFTER))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Holder;
    use crate::game::tests::{person, table};
    use crate::live::{audience::Listener, connection};
    use crate::words::Language;

    #[test]
    fn a_public_table_is_deserted_two_minutes_after_its_last_player_has_left_and_never_while_one_is_there() {
        let game = table(vec![Holder::Person(person(0)), Holder::Person(person(1)), Holder::Open], None, true);
        let (mut presence, mut audience) = (Presence::new(&game, true, 0), Audience::default());
        presence.saw(&[Seat::SECOND], true, 5000);
        assert_eq!(presence.deserted_at(&game, &audience), Some(125_000));
        assert_eq!(presence.gone(&game, &audience, 60_000), [Seat::FIRST]);

        let (outbox, _inbox) = connection::channel();
        audience.add(&game, 0, Listener::new(Some(person(0).id), Language::ENGLISH, outbox));
        assert_eq!(presence.deserted_at(&game, &audience), None);
    }
}
