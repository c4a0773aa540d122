//! The one thing that a spectator can say.

use super::{Refusal, Result, Site};
use crate::game::{GameId, PlayerId};

impl Site {
    /// A player who is kept apart from the `spectator` does not hear it.
    pub async fn applaud(&self, id: &GameId, spectator: Option<&PlayerId>) -> Result<()> {
        if !self.games.game(id).await?.seats_of(spectator).is_empty() {
            return Err(Refusal::OwnApplause.into());
        }
        let unheard_by = match spectator {
            Some(spectator) => self.store.kept_apart_from(spectator).await?,
            None => Vec::new(),
        };
        Ok(self.games.applaud(id, unheard_by).await?)
    }
}
