//! Ratings, how they came to be, and the best of them.

use super::{Result, Store};
use crate::game::{DAY, Date, PlayerId};
use crate::rating::{ESTABLISHED, Pool, PoolRating, Rating};
use sqlx::{FromRow, SqliteConnection};

const LEADERS: i64 = 50;

#[derive(FromRow)]
pub struct Leader {
    pub id: String,
    pub name: String,
    pub rating: f64,
    pub games: u32,
}

impl Store {
    pub async fn pool_rating(
        &self,
        player: &PlayerId,
        pool: Pool,
        now: Date,
    ) -> Result<PoolRating> {
        pool_rating(&mut *self.readers.acquire().await?, player, pool, now).await
    }

    /// The pools of games in which the player has a rating, that with the most games first.
    pub async fn pools_played(&self, player: &PlayerId) -> Result<Vec<Pool>> {
        let select =
            sqlx::query_scalar("SELECT pool FROM ratings WHERE player = ? ORDER BY games DESC");
        let codes: Vec<String> = select.bind(&player.0).fetch_all(&self.readers).await?;
        let pool = |code: &String| Pool::OF_GAMES.into_iter().find(|pool| pool.code() == code);
        Ok(codes.iter().filter_map(pool).collect())
    }

    /// At `most` so many of the player's latest ratings with their times, oldest first.
    pub async fn rating_steps(
        &self,
        player: &PlayerId,
        pool: Pool,
        most: u32,
    ) -> Result<Vec<(Date, f64)>> {
        let select = sqlx::query_as(
            "SELECT at, rating FROM (SELECT * FROM rating_steps WHERE player = ? AND pool = ? ORDER BY games DESC LIMIT ?)
             ORDER BY games",
        );
        Ok(select
            .bind(&player.0)
            .bind(pool.code())
            .bind(most)
            .fetch_all(&self.readers)
            .await?)
    }

    /// The best established accounts that have played since `active_since`.
    pub async fn leaders(&self, pool: Pool, active_since: Date) -> Result<Vec<Leader>> {
        let select = sqlx::query_as(
            "SELECT id, name, rating, games FROM ratings CROSS JOIN players ON id = player
             WHERE pool = ? AND is_account AND deviation <= ? AND rated_at >= ? AND id NOT IN (SELECT player FROM suspensions)
             ORDER BY rating DESC LIMIT ?",
        );
        Ok(select
            .bind(pool.code())
            .bind(ESTABLISHED)
            .bind(active_since)
            .bind(LEADERS)
            .fetch_all(&self.readers)
            .await?)
    }
}

pub(super) async fn pool_rating(
    db: &mut SqliteConnection,
    player: &PlayerId,
    pool: Pool,
    now: Date,
) -> Result<PoolRating> {
    let select = sqlx::query_as(
        "SELECT rating, deviation, volatility, games, rated_at FROM ratings WHERE player = ? AND pool = ?",
    );
    let row: Option<(f64, f64, f64, u32, Date)> = select
        .bind(&player.0)
        .bind(pool.code())
        .fetch_optional(db)
        .await?;
    Ok(row.map_or(
        PoolRating {
            rating: pool.start(),
            games: 0,
        },
        |(rating, deviation, volatility, games, rated_at)| PoolRating {
            rating: Rating {
                rating,
                deviation,
                volatility,
            }
            .rested(((now - rated_at) / DAY) as f64),
            games,
        },
    ))
}

pub(super) async fn set(
    db: &mut SqliteConnection,
    player: &PlayerId,
    pool: Pool,
    new: PoolRating,
    now: Date,
) -> Result<()> {
    sqlx::query(
        "REPLACE INTO ratings SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, password IS NOT NULL FROM players WHERE id = ?1;
         INSERT INTO rating_steps VALUES (?1, ?2, ?6, ?3, ?7)",
    )
    .bind(&player.0)
    .bind(pool.code())
    .bind(new.rating.rating)
    .bind(new.rating.deviation)
    .bind(new.rating.volatility)
    .bind(new.games)
    .bind(now)
    .execute(db)
    .await?;
    Ok(())
}
