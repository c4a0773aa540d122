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
    /// When everyone should next be told who is there.
    pub tell_at: Option<Timestamp>,
}

impl Presence {
    pub fn new(now: Timestamp) -> Self {
        Self { seen_at: [now; 6], tell_at: None }
    }

    pub fn saw(&mut self, seats: &[Seat], now: Timestamp) {
        seats.iter().for_each(|seat| self.seen_at[seat.index()] = now);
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
        if !game.settings.public || game.status() != Status::Waiting || !audience.present(game).is_empty() {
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
        let (mut presence, mut audience) = (Presence::new(0), Audience::default());
        presence.saw(&[Seat::SECOND], 5000);
        assert_eq!(presence.deserted_at(&game, &audience), Some(125_000));
        assert_eq!(presence.gone(&game, &audience, 60_000), [Seat::FIRST]);

        let (outbox, _inbox) = connection::channel();
        audience.add(&game, 0, Listener { player: Some(person(0).id), language: Language::ENGLISH, outbox });
        assert_eq!(presence.deserted_at(&game, &audience), None);
    }
}
