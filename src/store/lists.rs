//! Lists of games: a player's history, the lobby, and what there is to watch.

use super::{Result, Store};
use crate::game::{Clock, Game, GameId, Outcome, PlayerId};
use crate::rating::Level;
use sqlx::QueryBuilder;

const PAGE: usize = 20;
const SHELF: i64 = 12;

/// Which of a player's games to list.
#[derive(Clone, Default)]
pub struct Filter {
    pub result: Option<Outcome>,
    pub level: Option<Level>,
    /// Only games older than this one.
    pub before: Option<GameId>,
    pub with_unlisted: bool,
}

pub struct Page {
    pub games: Vec<Game>,
    /// The `before` of the next page, if there is one.
    pub next: Option<GameId>,
}

impl Store {
    /// One page of a player's games, newest first. Any page costs the same, as it begins at a key and not at a count.
    pub async fn history(&self, player: &PlayerId, filter: &Filter) -> Result<Page> {
        let mut select = QueryBuilder::new("SELECT id FROM histories CROSS JOIN games ON key = game WHERE player = ");
        select.push_bind(&player.0).push(" AND (listed OR ").push_bind(filter.with_unlisted).push(")");
        if let Some(result) = filter.result {
            select.push(" AND outcome = ").push_bind(result.code());
        }
        if let Some(level) = filter.level {
            select.push(" AND level = ").push_bind(level.number());
        }
        if let Some(before) = &filter.before {
            select.push(" AND game < (SELECT key FROM games WHERE id = ").push_bind(&before.0).push(")");
        }
        select.push(" ORDER BY game DESC LIMIT ").push_bind(PAGE as i64 + 1);
        let mut ids: Vec<String> = select.build_query_scalar().fetch_all(&self.readers).await?;
        let next = (ids.len() > PAGE).then(|| GameId(ids[PAGE - 1].clone()));
        ids.truncate(PAGE);
        Ok(Page { games: self.games(ids).await?, next })
    }

    /// The ids of all the games that a player has yet to finish, newest first.
    pub async fn unfinished_ids(&self, player: &PlayerId) -> Result<Vec<GameId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM histories INDEXED BY histories_unfinished CROSS JOIN games ON key = game
             WHERE player = ? AND NOT is_over ORDER BY game DESC",
        );
        Ok(select.bind(&player.0).fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    pub async fn unfinished(&self, player: &PlayerId) -> Result<Vec<Game>> {
        self.games(self.unfinished_ids(player).await?.into_iter().take(SHELF as usize).map(|id| id.0).collect()).await
    }

    /// Listed games in progress: those being played right now, and then the newest of the rest.
    pub async fn to_watch(&self) -> Result<Vec<Game>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM (SELECT * FROM games WHERE status = 'playing' AND listed ORDER BY key DESC LIMIT 1000)
             ORDER BY due_at = 0 DESC, key DESC LIMIT ?",
        );
        self.games(select.bind(2 * SHELF).fetch_all(&self.readers).await?).await
    }

    /// Public tables with an open seat, oldest first.
    pub async fn lobby(&self) -> Result<Vec<Game>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM games INDEXED BY games_to_join WHERE status = 'waiting' AND public ORDER BY key LIMIT ?",
        );
        self.games(select.bind(SHELF).fetch_all(&self.readers).await?).await
    }

    /// The rated public tables for two with this clock: the player's own first, then by how near the host's rating is.
    pub async fn pairings(&self, player: &PlayerId, rating: f64, clock: Clock) -> Result<Vec<Game>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM games CROSS JOIN seats ON game = key AND seat = host
             LEFT JOIN ratings ON ratings.player = seats.player AND pool = 'people'
             WHERE status = 'waiting' AND public AND clock = ? AND wants_rating AND rules = 'classic'
                 AND (SELECT count(*) FROM seats WHERE game = key) = 2
             ORDER BY seats.player = ? DESC, abs(coalesce(ratings.rating, ?) - ?), key LIMIT ?",
        );
        let select =
            select.bind(clock.code()).bind(&player.0).bind(crate::rating::Rating::NEW.rating).bind(rating).bind(SHELF);
        self.games(select.fetch_all(&self.readers).await?).await
    }

    async fn games(&self, ids: Vec<String>) -> Result<Vec<Game>> {
        let mut games = Vec::new();
        for id in ids {
            games.extend(self.game(&GameId(id)).await?);
        }
        Ok(games)
    }
}
