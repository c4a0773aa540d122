//! The outbox of ended games. The transaction that ends a game puts it in, and the one that stores
//! what follows from that takes it out, so each is followed up exactly once.

use super::{Result, Store, bests, people};
use crate::game::{Achievement, Date, Game, GameId, PlayerId};
use sqlx::SqliteConnection;

/// What follows from the end of a game.
pub struct FollowUp {
    pub game: GameId,
    pub achievements: Vec<Achievement>,
}

pub(super) async fn announce(db: &mut SqliteConnection, game: &Game, date: Date) -> Result<()> {
    let announce = sqlx::query(
        "UPDATE games SET ended_at = ?1 WHERE id = ?2;
         INSERT INTO ended_games (game) SELECT key FROM games WHERE id = ?2",
    );
    announce.bind(date).bind(&game.id.0).execute(db).await?;
    Ok(())
}

impl Store {
    /// The games in the outbox that ended first.
    pub async fn ended_games(&self, most: u32) -> Result<Vec<GameId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM ended_games CROSS JOIN games ON key = game ORDER BY number LIMIT ?",
        );
        let ids = select.bind(most).fetch_all(&self.readers).await?;
        Ok(ids.into_iter().map(GameId).collect())
    }

    /// Whether the outbox has a game of this player's.
    pub async fn has_ended_game(&self, player: &PlayerId) -> Result<bool> {
        let select = sqlx::query_scalar(
            "SELECT EXISTS (SELECT * FROM ended_games CROSS JOIN seats USING (game) WHERE player = ?)",
        );
        Ok(select.bind(&player.0).fetch_one(&self.readers).await?)
    }

    /// Takes these games out of the outbox. One that has left it meanwhile is passed over.
    pub async fn follow_up(&self, all: &[FollowUp]) -> Result<()> {
        let mut transaction = self.begin().await?;
        for FollowUp { game, achievements } in all {
            let take = sqlx::query_scalar(
                "DELETE FROM ended_games WHERE game = (SELECT key FROM games WHERE id = ?) RETURNING game",
            );
            if let Some(key) = take.bind(&game.0).fetch_optional(&mut *transaction).await? {
                bests::note(&mut transaction, key, achievements).await?;
                people::note(&mut transaction, key).await?;
            }
        }
        Ok(transaction.commit().await?)
    }
}
