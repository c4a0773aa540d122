//! A player's ratings, and how they came to be.

use super::{Site, Thing};
use crate::game::{Date, PlayerId};
use crate::rating::{Pool, PoolRating, Rating};
use crate::store::Result;
use crate::system_time::now;

/// Numbers over time, as a chart shows them.
pub type Series = Vec<(Date, f64)>;

/// A trend is taken over so many games.
pub const TREND_GAMES: u32 = 10;

pub struct RatingHistory {
    pub pool: Pool,
    pub rated: PoolRating,
    /// It tells of every rated game, listed or not, so it is empty for anyone but the player.
    pub series: Series,
}

impl RatingHistory {
    /// By how much it has changed of late, and in how many games.
    pub fn trend(&self) -> Option<(f64, usize)> {
        let games = self.series.len().checked_sub(1)?.min(TREND_GAMES as usize);
        let ago = |games: usize| self.series[self.series.len() - 1 - games].1.round();
        (games > 0).then(|| (ago(0) - ago(games), games))
    }
}

impl Site {
    /// The player's rating in each of these pools, or none if the visitor may not see them.
    pub async fn ratings(
        &self,
        visitor: Option<&PlayerId>,
        player: &PlayerId,
        pools: &[Pool],
    ) -> Result<Vec<(Pool, PoolRating)>> {
        let mut ratings = Vec::new();
        if self.may_see(visitor, Thing::PublicRecord(player)) {
            for &pool in pools {
                ratings.push((pool, self.store.pool_rating(player, pool, now()).await?));
            }
        }
        Ok(ratings)
    }

    /// The ratings that a player has earned in games, each through its latest `games`. The one that
    /// they have played for most comes first.
    pub async fn rating_histories(
        &self,
        visitor: Option<&PlayerId>,
        player: &PlayerId,
        games: u32,
    ) -> Result<Vec<RatingHistory>> {
        let pools = self.store.pools_played(player).await?;
        let mut histories = Vec::new();
        for (pool, rated) in self.ratings(visitor, player, &pools).await? {
            let mut series = Series::new();
            if self.may_see(visitor, Thing::WholeRecord(player)) {
                series = self.store.rating_steps(player, pool, games + 1).await?;
            }
            if let Some(&(first_date, _)) = series.first()
                && series.len() == rated.games as usize
            {
                series.insert(0, (first_date, Rating::NEW.rating));
            }
            histories.push(RatingHistory {
                pool,
                rated,
                series,
            });
        }
        Ok(histories)
    }
}
