//! What needs a player comes first: their turns, offers and invitations, however many other games
//! they have.

use super::Site;
use crate::game::{Errand, GameBrief, GameId, PlayerId};
use crate::store::{Result, StoredErrand};

/// The home page shows so many. The rest are in the player's history.
const MOST_UNFINISHED: usize = 200;
const MOST_INVITATIONS: usize = 20;

/// A player's unfinished games and invitations, the most urgent first.
pub struct Agenda(Vec<StoredErrand>);

impl Agenda {
    /// The games that wait for the player's move or answer.
    pub fn waiting(&self) -> Vec<&GameId> {
        self.0
            .iter()
            .filter(|one| one.errand.is_needed)
            .map(|one| &one.game)
            .collect()
    }

    /// The most urgent of those, other than `done`, in which the player has a seat.
    pub fn game_after(&self, done: &GameId) -> Option<&GameId> {
        let waits = |one: &&StoredErrand| one.errand.is_needed && !one.is_invitation;
        let mut games = self.0.iter().filter(waits).map(|one| &one.game);
        games.find(|&game| game != done)
    }

    fn first(&self, most: usize, is_invitation: bool) -> Vec<GameId> {
        let wanted = self
            .0
            .iter()
            .filter(|one| one.is_invitation == is_invitation);
        wanted.take(most).map(|one| one.game.clone()).collect()
    }
}

impl Site {
    /// One query finds it. Games that are in memory correct their own rows, so that no move has to
    /// write one.
    pub async fn agenda(&self, player: &PlayerId) -> Result<Agenda> {
        let mut all = Vec::new();
        for stored in self.store.errands(player).await? {
            let errand = self.current_errand(&stored, player).await;
            all.extend(errand.map(|errand| StoredErrand { errand, ..stored }));
        }
        all.sort_by_key(|one| one.errand.order());
        Ok(Agenda(all))
    }

    async fn current_errand(&self, stored: &StoredErrand, player: &PlayerId) -> Option<Errand> {
        let game = if stored.is_awake {
            self.games.current(&stored.game).await
        } else {
            None
        };
        game.map_or(Some(stored.errand), |game| game.errand_of(player))
    }

    pub async fn unfinished(&self, agenda: &Agenda) -> Result<Vec<GameBrief>> {
        self.games
            .briefs(&agenda.first(MOST_UNFINISHED, false))
            .await
    }

    pub async fn invitations(&self, agenda: &Agenda) -> Result<Vec<GameBrief>> {
        self.games
            .briefs(&agenda.first(MOST_INVITATIONS, true))
            .await
    }
}
