//! Studies, and the reports on them.

use super::{Result, Store};
use crate::game::{Date, PlayerId};
use sqlx::FromRow;

/// A study as a list shows it.
#[derive(FromRow)]
pub struct StudyEntry {
    pub id: String,
    pub title: String,
    pub saved_at: Date,
}

#[derive(FromRow)]
pub struct StoredStudy {
    pub id: String,
    #[sqlx(try_from = "String")]
    pub player: PlayerId,
    pub title: String,
    pub record: String,
}

impl Store {
    /// Returns false, and stores nothing, if the player has the `most` already.
    pub async fn add_study(&self, study: &StoredStudy, now: Date, most: u32) -> Result<bool> {
        let insert = sqlx::query(
            "UPDATE players SET has_played = TRUE WHERE id = ?2;
             INSERT INTO studies SELECT ?1, ?2, ?3, ?4, ?5 WHERE (SELECT count(*) FROM studies WHERE player = ?2) < ?6
             RETURNING id",
        );
        let insert = insert
            .bind(&study.id)
            .bind(&study.player.0)
            .bind(&study.title);
        let insert = insert.bind(now).bind(&study.record).bind(most);
        Ok(!insert.fetch_all(&self.writer).await?.is_empty())
    }

    pub async fn change_study(&self, study: &StoredStudy, now: Date) -> Result<()> {
        sqlx::query(
            "UPDATE studies SET title = ?, saved_at = ?, record = ? WHERE id = ? AND player = ?",
        )
        .bind(&study.title)
        .bind(now)
        .bind(&study.record)
        .bind(&study.id)
        .bind(&study.player.0)
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    pub async fn study(&self, id: &str) -> Result<Option<StoredStudy>> {
        let select = sqlx::query_as("SELECT * FROM studies WHERE id = ?");
        Ok(select.bind(id).fetch_optional(&self.readers).await?)
    }

    /// The last saved first.
    pub async fn studies(&self, player: &PlayerId) -> Result<Vec<StudyEntry>> {
        let select = sqlx::query_as(
            "SELECT id, title, saved_at FROM studies WHERE player = ? ORDER BY saved_at DESC",
        );
        Ok(select.bind(&player.0).fetch_all(&self.readers).await?)
    }

    /// Tells whether there was such a study.
    pub async fn delete_study(&self, id: &str) -> Result<bool> {
        let delete = sqlx::query("DELETE FROM studies WHERE id = ?").bind(id);
        let was_there = delete.execute(&self.writer).await?.rows_affected() > 0;
        // The log has earlier copies of its text.
        self.fold_log().await?;
        Ok(was_there)
    }

    pub async fn report_study(&self, reporter: &PlayerId, id: &str) -> Result<()> {
        let insert = sqlx::query(
            "INSERT OR IGNORE INTO study_reports SELECT id, ?1 FROM studies WHERE id = ?2;
             UPDATE players SET has_played = TRUE WHERE id = ?1",
        );
        insert
            .bind(&reporter.0)
            .bind(id)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    pub async fn has_reported_study(&self, reporter: &PlayerId, id: &str) -> Result<bool> {
        let select = sqlx::query_scalar(
            "SELECT EXISTS (SELECT * FROM study_reports WHERE study = ? AND reporter = ?)",
        );
        Ok(select
            .bind(id)
            .bind(&reporter.0)
            .fetch_one(&self.readers)
            .await?)
    }

    /// Each with its owner and its number of reports, the most reported first.
    pub async fn reported_studies(&self) -> Result<Vec<(String, PlayerId, u32)>> {
        let select = sqlx::query_as(
            "SELECT id, player, count(*) FROM study_reports CROSS JOIN studies ON id = study GROUP BY id ORDER BY 3 DESC",
        );
        Ok(select.fetch_all(&self.readers).await?)
    }
}
