//! What follows from a game's end. It is done after the game's own transaction, from the outbox.

use super::Site;
use crate::game::{Achievement, GameId, PlayerId, Status};
use crate::store::{FollowUp, Result};
use std::time::Duration;

/// So that no move waits long for the writer.
const GAMES_AT_ONCE: u32 = 50;
const BETWEEN_BATCHES: Duration = Duration::from_millis(50);
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);

impl Site {
    /// Empties the outbox for as long as the server runs. What fails stays there for the next look.
    pub async fn keep_following_up(&self) {
        loop {
            let pause = match self.follow_up_some().await {
                Ok(GAMES_AT_ONCE) => BETWEEN_BATCHES,
                _ => BETWEEN_LOOKS,
            };
            tokio::time::sleep(pause).await;
        }
    }

    /// For a page that shows what a player has achieved, perhaps a moment ago. If the disk cannot
    /// be written, the page does without.
    pub(super) async fn follow_up_for(&self, player: &PlayerId) -> Result<()> {
        if self.store.has_ended_game(player).await? {
            let _ = self.follow_up_some().await;
        }
        Ok(())
    }

    /// Returns the number of games that it took.
    async fn follow_up_some(&self) -> Result<u32> {
        let mut all = Vec::new();
        for game in self.store.ended_games(GAMES_AT_ONCE).await? {
            let achievements = self.achievements_in(&game).await?;
            all.push(FollowUp { game, achievements });
        }
        if !all.is_empty() {
            self.store.follow_up(&all).await?;
        }
        for FollowUp { game, .. } in &all {
            if let Some(club) = self.store.club_of_game(game).await? {
                self.tell_club(&club);
            }
        }
        Ok(all.len() as u32)
    }

    async fn achievements_in(&self, id: &GameId) -> Result<Vec<Achievement>> {
        if let Some(game) = self.games.in_memory(id)
            && game.status() == Status::Over
        {
            return Ok(game.achievements());
        }
        match self.store.game(id).await {
            Ok(Some(game)) => Ok(game.achievements()),
            Err(error) if error.is_outage => Err(error),
            // A damaged game must not hold up the rest.
            _ => Ok(Vec::new()),
        }
    }
}
