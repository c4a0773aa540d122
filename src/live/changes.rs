//! Wakes those who wait for a change outside of any one game.

use crate::game::{ClubId, Consequence, Game, Holder, PlayerId, Status};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use tokio::sync::watch;

#[derive(PartialEq, Eq, Hash)]
pub enum Topic {
    /// The public tables with an open seat.
    Lobby,
    /// A listed game of this player's has begun.
    GamesOf(PlayerId),
    /// A game of this player's has gone on, they are invited to one, or their invitation is
    /// declined. Only they hear it.
    TurnsOf(PlayerId),
    /// Its members, its tournaments or their results have changed.
    Club(ClubId),
}

#[derive(Clone, Default)]
pub struct Changes(Arc<Mutex<HashMap<Topic, watch::Sender<()>>>>);

impl Changes {
    fn topics(&self) -> MutexGuard<'_, HashMap<Topic, watch::Sender<()>>> {
        self.0.lock().expect("nothing panics under the lock")
    }

    pub fn subscribe(&self, topic: Topic) -> watch::Receiver<()> {
        self.topics().entry(topic).or_default().subscribe()
    }

    pub fn forget_the_unheard(&self) {
        self.topics()
            .retain(|_, sender| sender.receiver_count() > 0);
    }

    /// Tells of a consequence that is on disk.
    pub(super) fn follow(&self, game: &Game, consequence: &Consequence) {
        let settings = &game.table.settings;
        let is_full = !game.table.holders.contains(&Holder::Open);
        let changes_seats = matches!(
            consequence,
            Consequence::Opened | Consequence::SeatChanged(_)
        );
        let changes_names = matches!(
            consequence,
            Consequence::LookChanged(_) | Consequence::Ended
        ) && !is_full;
        if settings.public && (changes_seats || changes_names) {
            self.tell(&Topic::Lobby);
        }
        if settings.listed && changes_seats && game.status() == Status::Playing {
            game.players()
                .into_iter()
                .for_each(|player| self.tell(&Topic::GamesOf(player.clone())));
        }
        if !matches!(
            consequence,
            Consequence::Told(_) | Consequence::Nudged | Consequence::RatingsDue(_)
        ) {
            game.players()
                .into_iter()
                .for_each(|player| self.tell(&Topic::TurnsOf(player.clone())));
        }
    }

    /// For a change to a player, who may be in any of them.
    pub fn tell_every_club(&self) {
        for (topic, sender) in self.topics().iter() {
            if matches!(topic, Topic::Club(_)) {
                sender.send_replace(());
            }
        }
    }

    pub fn tell(&self, topic: &Topic) {
        if let Some(sender) = self.topics().get(topic) {
            sender.send_replace(());
        }
    }
}
