//! What the operator reads and changes about a player. Each change leaves word for a running
//! server.

use super::{AccountName, MemberName, Result, Store, Transaction, lookalikes, members};
use crate::game::{Date, PlayerId};
use sqlx::FromRow;

#[derive(FromRow)]
pub struct Report {
    pub reporter: String,
    pub name: String,
    pub at: Date,
    pub is_open: bool,
}

/// The operator has acted on whatever was reported.
async fn conclude(mut transaction: Transaction, player: &PlayerId) -> Result<()> {
    sqlx::query(
        "UPDATE reports SET is_open = FALSE WHERE player = ?1; INSERT OR IGNORE INTO changed_players VALUES (?1)",
    )
    .bind(&player.0)
    .execute(&mut *transaction)
    .await?;
    Ok(transaction.commit().await?)
}

impl Store {
    /// Leaves word for a running server that it has to look at this player again.
    pub async fn note_changed(&self, player: &PlayerId) -> Result<()> {
        sqlx::query("INSERT OR IGNORE INTO changed_players VALUES (?)")
            .bind(&player.0)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    pub async fn take_changed(&self) -> Result<Vec<PlayerId>> {
        let delete = sqlx::query_scalar("DELETE FROM changed_players RETURNING player");
        Ok(delete
            .fetch_all(&self.writer)
            .await?
            .into_iter()
            .map(PlayerId)
            .collect())
    }

    /// Newest first.
    pub async fn reports(&self, player: &PlayerId) -> Result<Vec<Report>> {
        let select = sqlx::query_as("SELECT * FROM reports WHERE player = ? ORDER BY at DESC");
        Ok(select.bind(&player.0).fetch_all(&self.readers).await?)
    }

    /// The players with open reports and how many, the most reported first.
    pub async fn reported(&self) -> Result<Vec<(String, u32)>> {
        let select = sqlx::query_as(
            "SELECT player, count(*) FROM reports WHERE is_open GROUP BY player ORDER BY 2 DESC",
        );
        Ok(select.fetch_all(&self.readers).await?)
    }

    /// Those that the player has used in games and clubs.
    pub async fn nicknames(&self, player: &PlayerId) -> Result<Vec<String>> {
        let select = sqlx::query_scalar(
            "SELECT nickname FROM seats WHERE player = ?1 AND nickname IS NOT NULL
             UNION SELECT name FROM members WHERE player = ?1 AND name IS NOT NULL",
        );
        Ok(select.bind(&player.0).fetch_all(&self.readers).await?)
    }

    /// The name replaces all of the player's nicknames too, in old games as well.
    pub async fn rename(&self, player: &PlayerId, name: &AccountName) -> Result<()> {
        let mut transaction = self.begin().await?;
        let select = sqlx::query_scalar("SELECT password IS NOT NULL FROM players WHERE id = ?");
        let is_account: bool = select.bind(&player.0).fetch_one(&mut *transaction).await?;
        let update = sqlx::query(
            "UPDATE players SET name = ?2, name_key = ?3, nickname = NULL, is_newly_named = TRUE WHERE id = ?1;
             UPDATE seats SET nickname = NULL WHERE player = ?1",
        );
        update
            .bind(&player.0)
            .bind(&name.shown)
            .bind(is_account.then_some(&name.key))
            .execute(&mut *transaction)
            .await?;
        let in_clubs = MemberName {
            shown: name.shown.clone(),
            key: name.key.clone(),
        };
        members::rename_everywhere(&mut transaction, player, &in_clubs).await?;
        if is_account {
            lookalikes::set(&mut transaction, player, &name.skeletons).await?;
        }
        conclude(transaction, player).await
    }

    pub async fn note_name_seen(&self, player: &PlayerId) -> Result<()> {
        let update = sqlx::query("UPDATE players SET is_newly_named = FALSE WHERE id = ?");
        update.bind(&player.0).execute(&self.writer).await?;
        Ok(())
    }

    /// Their unfinished games fall due, so that those asleep learn of it too.
    /// The reports on their studies are closed.
    pub async fn set_suspension(&self, player: &PlayerId, is_suspended: bool) -> Result<()> {
        let mut transaction = self.begin().await?;
        let change = sqlx::query(
            "DELETE FROM suspensions WHERE player = ?1;
             INSERT INTO suspensions SELECT ?1 WHERE ?2;
             UPDATE tournaments SET due_at = coalesce(due_at, 0)
             WHERE club IN (SELECT club FROM members WHERE player = ?1) AND NOT is_ended;
             DELETE FROM study_reports WHERE study IN (SELECT id FROM studies WHERE player = ?1);
             UPDATE games SET due_at = min(due_at, 0)
                 WHERE key IN (SELECT game FROM histories WHERE player = ?1 AND NOT is_over)",
        );
        change
            .bind(&player.0)
            .bind(is_suspended)
            .execute(&mut *transaction)
            .await?;
        conclude(transaction, player).await
    }
}
