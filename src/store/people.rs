//! Each player's list of those whom they have played by invitation.

use super::players::player_columns;
use super::{Player, Result, Score, Store};
use crate::game::{GameId, PlayerId};
use sqlx::{FromRow, SqliteConnection};

#[derive(FromRow)]
pub struct ListedPerson {
    #[sqlx(flatten)]
    pub player: Player,
    #[sqlx(flatten)]
    pub score: Score,
    /// The last one that the two of them finished together.
    #[sqlx(try_from = "String")]
    pub last_game: GameId,
}

/// After a game has ended. One by invitation adds its players to each other's lists, and any other
/// only moves up those who are there.
pub(super) async fn note(db: &mut SqliteConnection, game: i64) -> Result<()> {
    let note = sqlx::query(
        "INSERT INTO people SELECT player, other, ordered_at, NULL FROM meetings CROSS JOIN games ON key = game
         WHERE game = ?1 AND invite IS NOT NULL AND NOT public
         ON CONFLICT DO UPDATE SET removed_after = NULL WHERE removed_after < ?1;
         UPDATE people SET met_at = max(met_at, ordered_at) FROM meetings
         WHERE game = ?1 AND (people.player, people.other) = (meetings.player, meetings.other)",
    );
    note.bind(game).execute(db).await?;
    Ok(())
}

impl Store {
    /// The last met first. It leaves out whoever is suspended, or kept apart from the player.
    pub async fn people(&self, player: &PlayerId, most: u32) -> Result<Vec<ListedPerson>> {
        let select = sqlx::query_as(concat!(
            "SELECT ",
            player_columns!(),
            ", coalesce(wins, 0) AS wins, coalesce(draws, 0) AS draws, coalesce(losses, 0) AS losses, (
                 SELECT games.id FROM meetings CROSS JOIN games ON key = game
                 WHERE meetings.player = ?1 AND meetings.other = people.other AND is_over
                 ORDER BY ordered_at DESC LIMIT 1
             ) AS last_game
             FROM people INDEXED BY people_in_order CROSS JOIN players ON id = other
             LEFT JOIN scores ON scores.player = ?1 AND rival = other
             WHERE people.player = ?1 AND removed_after IS NULL AND NOT is_suspended AND last_game IS NOT NULL
                 AND NOT EXISTS (SELECT * FROM blocks WHERE blocks.player = ?1 AND blocked = other)
                 AND NOT EXISTS (SELECT * FROM blocks WHERE blocks.player = other AND blocked = ?1)
             ORDER BY met_at DESC LIMIT ?2"
        ));
        Ok(select
            .bind(&player.0)
            .bind(most)
            .fetch_all(&self.readers)
            .await?)
    }

    pub async fn is_among_people(&self, player: &PlayerId, other: &PlayerId) -> Result<bool> {
        let select = sqlx::query_scalar(
            "SELECT EXISTS (SELECT * FROM people WHERE player = ? AND other = ? AND removed_after IS NULL)",
        );
        Ok(select
            .bind(&player.0)
            .bind(&other.0)
            .fetch_one(&self.readers)
            .await?)
    }

    pub async fn remove_from_people(&self, player: &PlayerId, other: &PlayerId) -> Result<()> {
        let update = sqlx::query(
            "UPDATE people SET removed_after = (SELECT max(key) FROM games) WHERE player = ? AND other = ?",
        );
        update
            .bind(&player.0)
            .bind(&other.0)
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}
