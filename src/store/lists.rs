//! Lists of games: all of a player's, the lobby, and what there is to watch.

use super::{Result, Store};
use crate::game::{Clock, GameId, PlayerId};
use crate::rating::Pool;
use sqlx::FromRow;

const TO_WATCH: i64 = 24;

#[derive(FromRow)]
pub struct WaitingTable {
    #[sqlx(try_from = "String")]
    pub id: GameId,
    pub rules: String,
    pub seats: u8,
    pub wants_rating: bool,
    pub listed: bool,
    #[sqlx(try_from = "String")]
    pub host: PlayerId,
    pub host_rating: Option<f64>,
}

impl Store {
    /// The ids of all of a player's games, newest first.
    pub async fn all_ids(&self, player: &PlayerId) -> Result<Vec<GameId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM histories CROSS JOIN games ON key = game WHERE player = ? ORDER BY game DESC",
        );
        Ok(select
            .bind(&player.0)
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(GameId)
            .collect())
    }

    /// The ids of all the games that a player has yet to finish, newest first.
    pub async fn unfinished_ids(&self, player: &PlayerId) -> Result<Vec<GameId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM histories INDEXED BY histories_unfinished CROSS JOIN games ON key = game
             WHERE player = ? AND NOT is_over ORDER BY game DESC",
        );
        Ok(select
            .bind(&player.0)
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(GameId)
            .collect())
    }

    /// The newest of a player's listed games that is being played right now.
    pub async fn game_in_play(&self, player: &PlayerId) -> Result<Option<GameId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM histories INDEXED BY histories_unfinished CROSS JOIN games ON key = game
             WHERE player = ? AND NOT is_over AND status = 'playing' AND listed AND is_awake AND key NOT IN hidden_games
             ORDER BY game DESC LIMIT 1",
        );
        Ok(select
            .bind(&player.0)
            .fetch_optional(&self.readers)
            .await?
            .map(GameId))
    }

    /// Listed games in progress: those being played right now, and then the newest of the rest.
    pub async fn to_watch(&self) -> Result<Vec<GameId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM (SELECT * FROM games WHERE status = 'playing' AND listed ORDER BY key DESC LIMIT 1000)
             WHERE key NOT IN hidden_games ORDER BY is_awake DESC, key DESC LIMIT ?",
        );
        Ok(select
            .bind(TO_WATCH)
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(GameId)
            .collect())
    }

    /// Public tables with an open seat, oldest first.
    pub async fn lobby(&self, most: u32) -> Result<Vec<GameId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM games INDEXED BY games_to_join
             WHERE status = 'waiting' AND public AND listed AND key NOT IN hidden_games ORDER BY key LIMIT ?",
        );
        Ok(select
            .bind(most)
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(GameId)
            .collect())
    }

    /// The public tables at which this player sits and waits.
    pub async fn hosted_tables(&self, player: &PlayerId) -> Result<Vec<GameId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM histories INDEXED BY histories_unfinished CROSS JOIN games ON key = game
             WHERE player = ? AND NOT is_over AND status = 'waiting' AND public",
        );
        Ok(select
            .bind(&player.0)
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(GameId)
            .collect())
    }

    /// The oldest thousand public tables that wait with this clock, each with its host's rating in
    /// `pool`.
    pub async fn waiting_tables(&self, clock: Clock, pool: Pool) -> Result<Vec<WaitingTable>> {
        let select = sqlx::query_as(
            "SELECT id, rules, wants_rating, listed, seats.player AS host, ratings.rating AS host_rating,
                 (SELECT count(*) FROM seats WHERE game = key) AS seats
             FROM games CROSS JOIN seats ON game = key AND seat = games.host
             LEFT JOIN ratings ON ratings.player = seats.player AND pool = ?
             WHERE status = 'waiting' AND public AND clock = ? AND seats.player IS NOT NULL AND key NOT IN hidden_games
             ORDER BY key LIMIT 1000",
        );
        Ok(select
            .bind(pool.code())
            .bind(clock.code())
            .fetch_all(&self.readers)
            .await?)
    }
}
