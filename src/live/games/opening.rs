//! The one place where a game is made, whether the site opens it or its players agree on a rematch.

use super::Games;
use crate::game::{
    BadSetup, Consequence, Date, Event, Game, GameId, Holder, Presence, Step, Table, Whereabouts,
};
use crate::live::Snapshot;
use crate::store::{self, Change, Priority};
use crate::{engine, secret, system_time};
use std::sync::Arc;

impl Games {
    /// A game that is not stored yet. Computers sit down as today's engine, and a table with an
    /// open seat gets its invitation.
    pub fn new_game(&self, id: GameId, mut table: Table, date: Date) -> Result<Game, BadSetup> {
        let variant = table.variant();
        let settings = &mut table.settings;
        for holder in &mut table.holders {
            if let Some(strength) = holder.strength().filter(|_| !settings.is_import()) {
                *holder = Holder::computer(strength, engine::VERSION, variant);
            }
        }
        let has_open_seat = table.holders.contains(&Holder::Open);
        settings.public &= has_open_seat;
        settings.invite = has_open_seat.then(|| secret::text(16));
        // So that it stays out of sight if the site lists games later.
        settings.listed &= self.is_listing;
        Game::new(id, table, date, self.now())
    }

    /// Stores a new game, with any events that have made it what it is, and starts its actor.
    pub async fn open(&self, game: Game, events: Vec<Event>) -> store::Result<Snapshot> {
        let presence = Presence::everyone(Whereabouts::Called(self.now()));
        let opening = Change::opening(&game, events);
        self.store_and_start(opening, presence, Priority::Foreground)
            .await
    }

    /// The same for one of a round's many games, whose players have yet to come.
    pub async fn open_in_round(&self, game: Game) -> store::Result<Snapshot> {
        let presence = Presence::everyone(Whereabouts::Unseen(game.opened_at - 1));
        let Step {
            events, notices, ..
        } = game.start_in_round(&presence);
        let opening = Change {
            notices,
            ..Change::opening(&game, events)
        };
        self.store_and_start(opening, presence, Priority::Background)
            .await
    }

    async fn store_and_start(
        &self,
        opening: Change,
        presence: Presence,
        priority: Priority,
    ) -> store::Result<Snapshot> {
        let games = self.clone();
        // In a task of its own, so that a caller who hangs up cannot leave a stored game without
        // its actor.
        let task = self.runtime.spawn(async move {
            let game = games.store.commit(vec![opening], priority).await?.remove(0);
            Ok(Snapshot {
                seed: games.seed_of(&game.id),
                game: games.start(game, presence),
                presence,
                now: games.now(),
            })
        });
        task.await.expect("storing a game does not panic")
    }

    pub(super) fn opening_of_rematch(
        &self,
        finished: &Game,
        id: &GameId,
        presence: &Presence,
    ) -> Change {
        let rematch = self
            .new_game(id.clone(), finished.table.moved_up(), system_time::now())
            .expect("the start was accepted before");
        let Step {
            events, notices, ..
        } = rematch.start_as_rematch(presence);
        Change {
            notices,
            ..Change::opening(&rematch, events)
        }
    }

    pub(super) fn start(&self, game: Game, presence: Presence) -> Arc<Game> {
        let game = Arc::new(game);
        let new = Some((Arc::clone(&game), presence));
        self.mailboxes()
            .entry(game.id.clone())
            .or_insert_with(|| self.spawn(game.id.clone(), new));
        self.changes.follow(&game, &Consequence::Opened);
        game
    }
}
