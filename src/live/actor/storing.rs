//! How an actor stores what it has decided, and what it does when that fails.

use super::{Actor, RETRY};
use crate::game::{Event, Game, PlayerId, Refusal};
use crate::live::news;
use crate::protocol::Message;
use crate::store::{Memory, Priority};
use crate::{fault, store};
use std::sync::Arc;

impl Actor {
    /// Commits what is decided. If the store finds that the players have changed meanwhile, it is
    /// decided once more.
    pub(super) async fn carry_out(
        &mut self,
        decide: impl Fn(&Self) -> Result<Vec<Event>, Refusal>,
    ) -> Result<(), Refusal> {
        let done = self.commit(decide(self)?).await;
        if done.is_ok() || self.retry_at > self.now() {
            return done;
        }
        Box::pin(self.reload()).await?;
        Box::pin(self.commit(decide(self)?)).await
    }

    /// Stores the events, and only then makes them true and tells everyone.
    pub(super) async fn commit(&mut self, events: Vec<Event>) -> Result<(), Refusal> {
        if events.is_empty() {
            return Ok(());
        }
        if self.needs_reload {
            return Err(Refusal::Unavailable);
        }
        let memory = if self.is_stored_asleep {
            Memory::Enters
        } else {
            Memory::Stays
        };
        let is_awaited = self.attendance.caller.is_some()
            || self.audience.len() > 0
            || self.game.computer_to_move().is_some();
        let priority = if is_awaited {
            Priority::Foreground
        } else {
            Priority::Background
        };
        let saved = self
            .games
            .save(&self.game, events, &self.presence(), memory, priority)
            .await;
        let (game, consequences) = saved.map_err(|error| self.failed(&error))?;
        self.is_stored_asleep = false;
        fault::maybe_panic("game");

        self.replace(game);
        let snapshot = self.snapshot();
        news::tell(&mut self.audience, &snapshot, &consequences);
        consequences
            .iter()
            .for_each(|consequence| self.games.changes.follow(&self.game, consequence));
        if consequences.iter().any(news::needs_state) {
            self.presence_changed();
        }
        Ok(())
    }

    /// Swaps the game for a later one, and drops any thinking about a position that is gone.
    fn replace(&mut self, game: Game) {
        let has_moved_on = game.seq() != self.game.seq();
        self.game = Arc::new(game);
        self.games.awake.set(&self.game);
        if has_moved_on {
            self.computer
                .stop()
                .into_iter()
                .for_each(|reply| self.reply(reply, Err(Refusal::Stale)));
        }
    }

    fn failed(&mut self, error: &store::Error) -> Refusal {
        self.needs_reload = true;
        if !error.is_overtaken {
            tracing::error!(%error, "a game could not reach the database");
            self.retry_at = self.now() + RETRY;
        }
        Refusal::Unavailable
    }

    pub(super) async fn reload_for(&mut self, player: &PlayerId) {
        // An import does not know whose it is, and is deleted with them.
        self.needs_reload |=
            self.game.players().contains(&player) || self.game.table.settings.is_import();
        self.catch_up().await;
    }

    pub(super) async fn reload(&mut self) -> Result<(), Refusal> {
        let stored = self
            .games
            .store
            .game(&self.game.id)
            .await
            .map_err(|error| self.failed(&error))?;
        self.is_deleted = stored.is_none();
        let game = stored.ok_or(Refusal::GameOver)?;
        if game != *self.game {
            self.replace(game);
            self.audience.reseat(&self.game);
            self.audience.broadcast(&self.snapshot(), Message::state);
            self.presence_changed();
        }
        self.needs_reload = false;
        Ok(())
    }
}
