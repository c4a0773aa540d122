//! Clubs, and who runs them.

use super::{Member, Result, Store, members};
use crate::game::{ClubId, PlayerId};
use crate::secret;
use sqlx::FromRow;

#[derive(FromRow)]
pub struct Club {
    pub id: ClubId,
    pub name: String,
    pub invite: String,
    pub view_key: String,
    #[sqlx(skip)]
    pub organisers: Vec<PlayerId>,
    /// In the order in which they joined, with those who have left.
    #[sqlx(skip)]
    pub members: Vec<Member>,
}

#[derive(FromRow, serde::Serialize)]
pub struct ClubEntry {
    pub id: ClubId,
    pub name: String,
}

impl Store {
    /// Returns its id, or `None` if the player runs the `most` already.
    pub async fn add_club(
        &self,
        organiser: &PlayerId,
        name: &str,
        most: u32,
    ) -> Result<Option<ClubId>> {
        let mut transaction = self.begin().await?;
        let count = sqlx::query_scalar("SELECT count(*) FROM organisers WHERE player = ?");
        let clubs: u32 = count.bind(organiser).fetch_one(&mut *transaction).await?;
        if clubs >= most {
            return Ok(None);
        }
        let id: ClubId = secret::id();
        sqlx::query(
            "INSERT INTO clubs (id, name, invite, view_key) VALUES (?2, ?3, ?4, ?5);
             INSERT INTO organisers VALUES (?2, ?1);
             UPDATE players SET has_played = TRUE WHERE id = ?1",
        )
        .bind(organiser)
        .bind(&id)
        .bind(name)
        .bind(secret::short_code())
        .bind(secret::id::<String>())
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(Some(id))
    }

    pub async fn club(&self, id: &ClubId) -> Result<Option<Club>> {
        let mut db = self.readers.acquire().await?;
        let select = sqlx::query_as::<_, Club>("SELECT * FROM clubs WHERE id = ?");
        let Some(mut club) = select.bind(id).fetch_optional(&mut *db).await? else {
            return Ok(None);
        };
        let select = sqlx::query_scalar("SELECT player FROM organisers WHERE club = ?");
        club.organisers = select.bind(id).fetch_all(&mut *db).await?;
        club.members = members::of_club(&mut db, id).await?;
        Ok(Some(club))
    }

    /// Those that the player runs or is a member of, the newest first.
    pub async fn clubs_of(&self, player: &PlayerId) -> Result<Vec<ClubEntry>> {
        let select = sqlx::query_as(
            "SELECT id, name FROM clubs WHERE id IN (
                 SELECT club FROM organisers WHERE player = ?1
                 UNION SELECT club FROM members WHERE player = ?1 AND NOT has_left
             ) ORDER BY rowid DESC",
        );
        Ok(select.bind(player).fetch_all(&self.readers).await?)
    }

    /// The club that has this invitation, or a member with this way back.
    pub async fn club_by_code(&self, code: &str) -> Result<Option<ClubId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM clubs WHERE invite = ?1 UNION ALL SELECT club FROM members WHERE return_code = ?1",
        );
        Ok(select.bind(code).fetch_optional(&self.readers).await?)
    }

    pub async fn club_by_view_key(&self, key: &str) -> Result<Option<ClubId>> {
        let select = sqlx::query_scalar("SELECT id FROM clubs WHERE view_key = ?");
        Ok(select.bind(key).fetch_optional(&self.readers).await?)
    }

    pub async fn rename_club(&self, id: &ClubId, name: &str) -> Result<()> {
        let update = sqlx::query("UPDATE clubs SET name = ? WHERE id = ?");
        update.bind(name).bind(id).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn renew_invite(&self, id: &ClubId) -> Result<()> {
        let update = sqlx::query("UPDATE clubs SET invite = ? WHERE id = ?");
        update
            .bind(secret::short_code())
            .bind(id)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    pub async fn renew_view_key(&self, id: &ClubId) -> Result<()> {
        let update = sqlx::query("UPDATE clubs SET view_key = ? WHERE id = ?");
        update
            .bind(secret::id::<String>())
            .bind(id)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// Tournaments that have not ended go on into it.
    pub async fn begin_term(&self, id: &ClubId) -> Result<()> {
        let mut transaction = self.begin().await?;
        let update = sqlx::query(
            "UPDATE clubs SET term = term + 1 WHERE id = ?1;
             UPDATE tournaments SET term = term + 1 WHERE club = ?1 AND NOT is_ended",
        );
        update.bind(id).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn add_organiser(&self, club: &ClubId, player: &PlayerId) -> Result<()> {
        let insert = sqlx::query("INSERT OR IGNORE INTO organisers VALUES (?, ?)");
        insert.bind(club).bind(player).execute(&self.writer).await?;
        Ok(())
    }

    /// Returns false if the club has no other.
    pub async fn remove_organiser(&self, club: &ClubId, player: &PlayerId) -> Result<bool> {
        let delete = sqlx::query(
            "DELETE FROM organisers WHERE club = ?1 AND player = ?2
             AND EXISTS (SELECT * FROM organisers WHERE club = ?1 AND player != ?2)",
        );
        let done = delete.bind(club).bind(player).execute(&self.writer).await?;
        Ok(done.rows_affected() > 0)
    }

    /// Its games stay in their players' histories.
    pub async fn delete_club(&self, id: &ClubId) -> Result<()> {
        let delete = sqlx::query("DELETE FROM clubs WHERE id = ?");
        delete.bind(id).execute(&self.writer).await?;
        self.fold_log().await
    }
}
