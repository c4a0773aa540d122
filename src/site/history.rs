//! A player's games, as each visitor may look through them.

use super::{Entry, Kind, Opponent, Refusal, Result, Site, Thing};
use crate::game::{Face, GameBrief, GameId, Holder, PlayerId};
use crate::rating::Outcome;
use crate::store::{self, Filter};
use std::collections::HashMap;

/// Which of a player's games a visitor asks for.
#[derive(Default)]
pub struct Search {
    pub result: Option<Outcome>,
    pub opponent: Option<Opponent>,
    /// Anyone but the player gets only those that were played.
    pub kind: Kind,
    /// Only games older than this one.
    pub before: Option<GameId>,
}

#[derive(Default)]
pub struct Found {
    /// The entries are for the player alone to see.
    pub games: Vec<(GameBrief, Entry)>,
    /// The `before` of the next page, if there is one.
    pub next: Option<GameId>,
}

impl Site {
    /// One page of a player's games.
    pub async fn history(
        &self,
        visitor: Option<&PlayerId>,
        player: &PlayerId,
        search: Search,
    ) -> store::Result<Found> {
        if !self.may_see(visitor, Thing::PublicRecord(player)) {
            return Ok(Found::default());
        }
        let is_own = self.may_see(visitor, Thing::WholeRecord(player));
        let filter = Filter {
            result: search.result,
            opponent: search.opponent,
            kind: if is_own { search.kind } else { Kind::Played },
            before: search.before,
            with_unlisted: is_own,
        };
        let page = self.store.history(player, &filter).await?;
        let mut games = Vec::new();
        for entry in page.entries {
            let game = self.games.brief(&entry.id).await?;
            let game =
                game.filter(|game| is_own || self.may_see(visitor, Thing::Game(&game.table)));
            games.extend(game.map(|game| (game, entry)));
        }
        Ok(Found {
            games,
            next: page.next,
        })
    }

    /// Those of everyone who sat in these games.
    pub async fn faces_in(&self, found: &Found) -> store::Result<HashMap<PlayerId, Face>> {
        let holders = found.games.iter().flat_map(|(game, _)| &game.table.holders);
        let players: Vec<_> = holders.filter_map(Holder::player).collect();
        self.store.faces(&players).await
    }

    pub async fn set_star(&self, player: &PlayerId, id: &GameId, is_starred: bool) -> Result<()> {
        if self.store.set_star(player, id, is_starred).await? {
            Ok(())
        } else {
            Err(Refusal::NotInHistory.into())
        }
    }
}
