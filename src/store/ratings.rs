//! Ratings and head-to-head scores.

use super::{Result, Store};
use crate::game::{DAY, Duel, Game, Holder, Name, NewRating, Outcome, PlayerId, Rated, Timestamp};
use crate::rating::Level;
use crate::rating::{ESTABLISHED, Pool, Rating};
use sqlx::{FromRow, SqliteConnection};

/// So many quick wins in a row over one opponent count, and further ones do not.
const QUICK_WINS_THAT_COUNT: i64 = 2;
const ACTIVE_FOR: i64 = 30 * DAY;
const LEADERS: i64 = 50;
const CHART_STEPS: i64 = 200;
const RIVALS: i64 = 20;

/// A player's rating in one pool.
#[derive(Clone, Copy)]
pub struct PoolRating {
    pub rating: Rating,
    pub games: u32,
}

#[derive(FromRow)]
pub struct Leader {
    pub id: String,
    pub name: String,
    pub rating: f64,
    pub games: u32,
}

#[derive(FromRow, Clone, Default)]
pub struct Score {
    pub rival: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(FromRow)]
pub struct Rival {
    #[sqlx(flatten)]
    pub name: Name,
    #[sqlx(flatten)]
    pub score: Score,
}

impl Store {
    pub async fn pool_rating(&self, player: &PlayerId, pool: Pool, now: Timestamp) -> Result<PoolRating> {
        pool_rating(&mut *self.readers.acquire().await?, player, pool, now).await
    }

    /// The player's latest ratings with their times, oldest first.
    pub async fn rating_steps(&self, player: &PlayerId, pool: Pool) -> Result<Vec<(Timestamp, f64)>> {
        let select = sqlx::query_as(
            "SELECT at, rating FROM (SELECT * FROM rating_steps WHERE player = ? AND pool = ? ORDER BY games DESC LIMIT ?)
             ORDER BY games",
        );
        Ok(select.bind(&player.0).bind(pool.code()).bind(CHART_STEPS).fetch_all(&self.readers).await?)
    }

    /// The best established accounts that have played lately.
    pub async fn leaders(&self, pool: Pool, now: Timestamp) -> Result<Vec<Leader>> {
        let select = sqlx::query_as(
            "SELECT id, name, rating, games FROM ratings CROSS JOIN players ON id = player
             WHERE pool = ? AND is_account AND deviation <= ? AND rated_at >= ? ORDER BY rating DESC LIMIT ?",
        );
        Ok(select
            .bind(pool.code())
            .bind(ESTABLISHED)
            .bind(now - ACTIVE_FOR)
            .bind(LEADERS)
            .fetch_all(&self.readers)
            .await?)
    }

    /// The player's score against each level that they have played one to one.
    pub async fn level_scores(&self, player: &PlayerId) -> Result<Vec<(Level, Score)>> {
        let select = sqlx::query_as("SELECT * FROM scores WHERE player = ? AND rival BETWEEN 'level:1' AND 'level:9'");
        let scores: Vec<Score> = select.bind(&player.0).fetch_all(&self.readers).await?;
        Ok(scores
            .into_iter()
            .filter_map(|score| Some((score.rival.strip_prefix("level:")?.parse().ok()?, score)))
            .collect())
    }

    /// The player's score against the people whom they have met most.
    pub async fn rival_scores(&self, player: &PlayerId) -> Result<Vec<Rival>> {
        let select = sqlx::query_as(
            "SELECT scores.*, name, generated_name FROM scores CROSS JOIN players ON id = rival
             WHERE player = ? ORDER BY wins + draws + losses DESC LIMIT ?",
        );
        Ok(select.bind(&player.0).bind(RIVALS).fetch_all(&self.readers).await?)
    }
}

pub(super) async fn pool_rating(
    db: &mut SqliteConnection,
    player: &PlayerId,
    pool: Pool,
    now: Timestamp,
) -> Result<PoolRating> {
    let select = sqlx::query_as(
        "SELECT rating, deviation, volatility, games, rated_at FROM ratings WHERE player = ? AND pool = ?",
    );
    let row: Option<(f64, f64, f64, u32, Timestamp)> =
        select.bind(&player.0).bind(pool.code()).fetch_optional(db).await?;
    Ok(row.map_or(PoolRating { rating: pool.start(), games: 0 }, |(rating, deviation, volatility, games, rated_at)| {
        PoolRating { rating: Rating { rating, deviation, volatility }.rested(((now - rated_at) / DAY) as f64), games }
    }))
}

pub(super) async fn set(
    db: &mut SqliteConnection,
    player: &PlayerId,
    pool: Pool,
    new: PoolRating,
    now: Timestamp,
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

/// Whether this is one quick win too many between the same two people.
async fn is_repeat(db: &mut SqliteConnection, player: &PlayerId, duel: &Duel<'_>) -> Result<bool> {
    let (winner, loser) = match (duel.rival.player().filter(|_| duel.is_quick), duel.outcome) {
        (Some(rival), Outcome::Win) => (player, rival),
        (Some(rival), Outcome::Loss) => (rival, player),
        _ => return Ok(false),
    };
    let select = sqlx::query_scalar("SELECT count(*) FROM scores WHERE player = ? AND rival = ? AND quick_wins >= ?");
    Ok(select.bind(&winner.0).bind(&loser.0).bind(QUICK_WINS_THAT_COUNT).fetch_one(db).await?)
}

/// Rates everyone at the table from the ratings that they all had before.
pub(super) async fn rate(
    db: &mut SqliteConnection,
    key: i64,
    game: &Game,
    pool: Pool,
    now: Timestamp,
) -> Result<Rated> {
    let (mut changes, mut any_repeat) = (Vec::new(), false);
    for (seat, player) in game.holders().filter_map(|(seat, holder)| Some((seat, holder.player()?))) {
        let mut scores = Vec::new();
        for duel in game.duels(seat) {
            let rival = match duel.rival {
                _ if is_repeat(db, player, &duel).await? => {
                    any_repeat = true;
                    continue;
                }
                Holder::Person(rival) => pool_rating(db, &rival.id, pool, now).await?.rating,
                Holder::Computer(computer) => Rating::anchor(computer.rating),
                Holder::Open | Holder::Deleted | Holder::Recorded(_) => continue,
            };
            scores.push((rival, duel.outcome.score()));
        }
        if !scores.is_empty() {
            let old = pool_rating(db, player, pool, now).await?;
            changes.push((seat, player, old, old.rating.after_game(&scores)));
        }
    }

    let mut rated = Rated { waived: any_repeat && changes.is_empty(), ..Rated::default() };
    for (seat, player, old, new) in changes {
        let change = new.rating - old.rating.rating;
        rated.seats[seat.index()] =
            Some(NewRating { rating: new.rating, change, is_provisional: new.is_provisional() });
        set(db, player, pool, PoolRating { rating: new, games: old.games + 1 }, now).await?;
        let update =
            sqlx::query("UPDATE seats SET rating = ?, deviation = ?, rating_change = ? WHERE game = ? AND seat = ?");
        update
            .bind(new.rating)
            .bind(new.deviation)
            .bind(change)
            .bind(key)
            .bind(seat.index() as i64)
            .execute(&mut *db)
            .await?;
    }
    sqlx::query("UPDATE games SET waived = ? WHERE key = ?").bind(rated.waived).bind(key).execute(db).await?;
    Ok(rated)
}

/// Adds a finished game to its players' scores against each other, or against its level.
pub(super) async fn score(db: &mut SqliteConnection, game: &Game) -> Result<()> {
    let has_one_seat = |player: &PlayerId| game.seats_of(Some(player)).len() == 1;
    for player in game.players().into_iter().filter(|player| has_one_seat(player) && !game.has_own_start()) {
        for duel in game.duels(game.seats_of(Some(player))[0]) {
            let rival = match duel.rival {
                Holder::Person(rival) if has_one_seat(&rival.id) => rival.id.to_string(),
                Holder::Computer(computer) if game.seating().count() == 2 => format!("level:{}", computer.level),
                _ => continue,
            };
            sqlx::query(
                "INSERT INTO scores VALUES (?1, ?2, ?3 = 'win', ?3 = 'draw', ?3 = 'loss', ?4 AND ?3 = 'win')
                 ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, draws = draws + excluded.draws,
                     losses = losses + excluded.losses, quick_wins = ?4 * (quick_wins + excluded.quick_wins)",
            )
            .bind(&player.0)
            .bind(rival)
            .bind(duel.outcome.code())
            .bind(duel.is_quick)
            .execute(&mut *db)
            .await?;
        }
    }
    Ok(())
}
