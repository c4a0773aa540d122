//! One change to a game, with all that follows from who is there; and the changes that nobody asks
//! for.

use super::consequence::consequences;
use super::{Consequence, Event, Game, Occasion, PlayerId, Presence, Uptime};

use crate::rules::Seat;

pub struct Step {
    /// As it is afterwards.
    pub game: Game,
    pub events: Vec<Event>,
    pub consequences: Vec<Consequence>,
    /// For those who are away.
    pub notices: Vec<(PlayerId, Occasion)>,
}

impl Game {
    /// The step that these events make, which the game has decided on.
    pub fn step(&self, mut events: Vec<Event>, presence: &Presence, now: Uptime) -> Step {
        let mut game = self.clone();
        game.apply_decided(&events, now);
        if events.contains(&Event::Started) {
            let parting = game.parting_at_start(presence, now);
            game.apply_decided(parting.as_slice(), now);
            events.extend(parting);
        }
        let tellings = game.tellings(presence, now);
        game.apply_decided(&tellings, now);
        events.extend(tellings);

        let consequences = consequences(self, &game, &events);
        let notices = game.notices(&consequences, presence);
        Step {
            game,
            events,
            consequences,
            notices,
        }
    }

    /// The first step of a game that has opened as a rematch, given who was there at the game
    /// before.
    pub fn start_as_rematch(&self, before: &Presence) -> Step {
        let now = self.opened_at;
        let presence = &before.moved_up(self.seating(), now);
        let mut step = self.step(
            self.parting_at_start(presence, now).into_iter().collect(),
            presence,
            now,
        );
        let was_there = |seat: Seat| before.is_at_hand(self.seating().after(seat), now);
        let absent = self.peoples_seats().filter(|&seat| !was_there(seat));
        let players = absent.filter_map(|seat| self.holder(seat).player().cloned());
        step.notices
            .extend(players.map(|player| (player, Occasion::Rematch)));
        step
    }

    pub(super) fn apply_decided(&mut self, events: &[Event], at: Uptime) {
        for event in events {
            self.apply(event, at)
                .expect("a game accepts the events that it decided");
        }
    }

    /// The next events that time, presence or a deletion have made due. There are none once it has
    /// caught up.
    pub fn unasked(&self, presence: &Presence, now: Uptime) -> Vec<Event> {
        let departure = self.departure_of_deleted();
        if !departure.is_empty() {
            return departure;
        }
        let event = self
            .nobody_came(presence, now)
            .or_else(|| self.expire(now))
            .or_else(|| self.meeting_or_parting(presence, now))
            .or_else(|| self.lapse(presence, now))
            .or_else(|| self.warn(now));
        event.map_or_else(|| self.tellings(presence, now), |event| vec![event])
    }

    /// When `unasked` will next have something, if nobody comes or goes.
    pub fn next_unasked_at(&self, presence: &Presence) -> Option<Uptime> {
        let tellings = self
            .peoples_seats()
            .filter_map(|seat| self.telling_at(seat, presence));
        tellings
            .chain(self.due_at())
            .chain(self.lapses_at(presence))
            .min()
    }
}
