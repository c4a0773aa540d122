//! The places in a club: who has each, and under what name.

use super::{Result, Store, handover};
use crate::game::{ClubId, Date, MemberId, PlayerId};
use crate::secret;
use sqlx::{FromRow, SqliteConnection};

#[derive(FromRow)]
pub struct Member {
    pub id: MemberId,
    /// Someone who has been deleted has neither of these.
    pub player: Option<PlayerId>,
    pub name: Option<String>,
    pub has_left: bool,
    pub is_suspended: bool,
    pub return_code: Option<String>,
    pub return_until: Option<Date>,
}

pub struct MemberName {
    pub shown: String,
    /// No two members of a club have the same.
    pub key: String,
}

pub enum Joined {
    As(MemberId),
    NameTaken,
    Full,
}

pub(super) async fn of_club(db: &mut SqliteConnection, club: &ClubId) -> Result<Vec<Member>> {
    let select = sqlx::query_as(
        "SELECT members.*, suspensions.player IS NOT NULL AS is_suspended
         FROM members LEFT JOIN suspensions USING (player) WHERE club = ? ORDER BY number",
    );
    Ok(select.bind(club).fetch_all(db).await?)
}

async fn places_of(db: &mut SqliteConnection, player: &PlayerId) -> Result<Vec<MemberId>> {
    let select = sqlx::query_scalar("SELECT id FROM members WHERE player = ?");
    Ok(select.bind(player).fetch_all(db).await?)
}

/// In the club's games too. Returns false if another member has that name.
async fn set_name(
    db: &mut SqliteConnection,
    id: &MemberId,
    name: Option<&MemberName>,
) -> Result<bool> {
    let select = sqlx::query_as("SELECT player, name FROM members WHERE id = ?");
    let old: Option<(Option<PlayerId>, Option<String>)> =
        select.bind(id).fetch_optional(&mut *db).await?;
    let (player, old_name) = old.unwrap_or_default();
    let shown = name.map(|name| &name.shown);
    let update = sqlx::query("UPDATE OR IGNORE members SET name = ?, name_key = ? WHERE id = ?");
    let update = update.bind(shown).bind(name.map(|name| &name.key)).bind(id);
    if update.execute(&mut *db).await?.rows_affected() == 0 {
        return Ok(false);
    }
    sqlx::query(
        "UPDATE seats SET nickname = ?2 WHERE (game, seat) IN (
             SELECT key, second = ?1 FROM pairings CROSS JOIN games ON games.id = pairings.game
             WHERE first = ?1 OR second = ?1
         );
         WITH mates AS (SELECT player FROM members WHERE club = (SELECT club FROM members WHERE id = ?1) AND id != ?1)
         UPDATE seats SET nickname = ?2
         WHERE player = ?3 AND nickname = ?4 AND 'club' = (SELECT origin FROM games WHERE key = game)
         AND (EXISTS (SELECT * FROM seats AS other WHERE game = seats.game AND player IN mates)
             OR EXISTS (SELECT * FROM invitations WHERE game = seats.game AND player IN mates));
         UPDATE invitations SET club_name = ?2 WHERE player = ?3 AND club_name = ?4 AND EXISTS (
             SELECT * FROM seats CROSS JOIN members USING (player)
             WHERE game = invitations.game AND club = (SELECT club FROM members WHERE id = ?1)
         )",
    )
    .bind(id)
    .bind(shown)
    .bind(player)
    .bind(old_name)
    .execute(db)
    .await?;
    Ok(true)
}

/// A place that has no results is forgotten.
async fn vacate(db: &mut SqliteConnection, id: &MemberId) -> Result<()> {
    let change = sqlx::query(
        "UPDATE members SET has_left = TRUE, return_code = NULL WHERE id = ?1;
         UPDATE tournaments SET due_at = coalesce(due_at, 0)
         WHERE club = (SELECT club FROM members WHERE id = ?1) AND NOT is_ended;
         DELETE FROM members WHERE id = ?1 AND NOT EXISTS (SELECT * FROM pairings WHERE first = ?1 OR second = ?1)",
    );
    change.bind(id).execute(db).await?;
    Ok(())
}

/// For a player who is being deleted. So are the clubs that nobody else runs.
pub(super) async fn forget(db: &mut SqliteConnection, player: &PlayerId) -> Result<()> {
    for id in places_of(db, player).await? {
        set_name(db, &id, None).await?;
        vacate(db, &id).await?;
    }
    let change = sqlx::query(
        "UPDATE members SET player = NULL WHERE player = ?1;
         DELETE FROM clubs WHERE id IN (SELECT club FROM organisers WHERE player = ?1)
         AND NOT EXISTS (SELECT * FROM organisers WHERE club = clubs.id AND player != ?1)",
    );
    change.bind(player).execute(db).await?;
    Ok(())
}

/// In a club that has them both, the account keeps its own place and the guest's is left.
pub(super) async fn hand_over(
    db: &mut SqliteConnection,
    guest: &PlayerId,
    account: &PlayerId,
) -> Result<()> {
    let select = sqlx::query_scalar(
        "SELECT id FROM members WHERE player = ?
         AND club IN (SELECT club FROM members WHERE player = ? AND NOT has_left)",
    );
    let second_places: Vec<MemberId> = select.bind(guest).bind(account).fetch_all(&mut *db).await?;
    for id in &second_places {
        vacate(db, id).await?;
    }
    let update = sqlx::query(
        "UPDATE members SET player = ?2 WHERE player = ?1;
         UPDATE OR REPLACE organisers SET player = ?2 WHERE player = ?1",
    );
    update.bind(guest).bind(account).execute(db).await?;
    Ok(())
}

/// For a player whom the operator renames. Where that name is taken, they have none until an
/// organiser gives them one.
pub(super) async fn rename_everywhere(
    db: &mut SqliteConnection,
    player: &PlayerId,
    name: &MemberName,
) -> Result<()> {
    for id in places_of(db, player).await? {
        if !set_name(db, &id, Some(name)).await? {
            set_name(db, &id, None).await?;
        }
    }
    Ok(())
}

impl Store {
    /// A member stays as they are, and someone who has left gets their results back, and
    /// their old name if it is free.
    pub async fn join_club(
        &self,
        club: &ClubId,
        player: &PlayerId,
        name: &MemberName,
        most: u32,
    ) -> Result<Joined> {
        let mut transaction = self.begin().await?;
        let select = sqlx::query_as(
            "SELECT id, has_left FROM members WHERE player = ? AND club = ? ORDER BY has_left LIMIT 1",
        );
        let id = match select
            .bind(player)
            .bind(club)
            .fetch_optional(&mut *transaction)
            .await?
        {
            Some((id, false)) => return Ok(Joined::As(id)),
            Some((id, true)) => id,
            None => secret::id(),
        };
        let count = sqlx::query_as(
            "SELECT count(*), total(name_key = ?) > 0 FROM members WHERE club = ? AND NOT has_left",
        );
        let (members, is_taken): (u32, bool) = count
            .bind(&name.key)
            .bind(club)
            .fetch_one(&mut *transaction)
            .await?;
        if members >= most {
            return Ok(Joined::Full);
        }
        if is_taken {
            return Ok(Joined::NameTaken);
        }
        let revive = sqlx::query(
            "UPDATE OR IGNORE members SET has_left = FALSE WHERE id = ? AND name IS NOT NULL",
        );
        if revive
            .bind(&id)
            .execute(&mut *transaction)
            .await?
            .rows_affected()
            == 0
        {
            let insert = sqlx::query(
                "INSERT INTO members (id, club, player) VALUES (?, ?, ?)
                 ON CONFLICT (id) DO UPDATE SET has_left = FALSE, name_key = NULL",
            );
            insert
                .bind(&id)
                .bind(club)
                .bind(player)
                .execute(&mut *transaction)
                .await?;
            set_name(&mut transaction, &id, Some(name)).await?;
        }
        let update = sqlx::query(
            "UPDATE players SET has_played = TRUE WHERE id = ?1;
             UPDATE tournaments SET due_at = coalesce(due_at, 0) WHERE club = ?2 AND NOT is_ended AND is_automatic",
        );
        update
            .bind(player)
            .bind(club)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(Joined::As(id))
    }

    /// Returns false if another member has that name.
    pub async fn rename_member(&self, id: &MemberId, name: &MemberName) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let is_renamed = set_name(&mut transaction, id, Some(name)).await?;
        transaction.commit().await?;
        Ok(is_renamed)
    }

    pub async fn remove_member(&self, id: &MemberId) -> Result<()> {
        let mut transaction = self.begin().await?;
        vacate(&mut transaction, id).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn add_return_code(&self, id: &MemberId, until: Date) -> Result<()> {
        let update =
            sqlx::query("UPDATE members SET return_code = ?, return_until = ? WHERE id = ?");
        update
            .bind(secret::short_code())
            .bind(until)
            .bind(id)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// Spends a return code. The place passes to `heir`, with its seats in unfinished rounds and
    /// nothing else. The old holder no longer runs the club, unless nobody else does. Returns false if the code is no longer good.
    pub async fn pass_place(&self, code: &str, heir: &PlayerId, now: Date) -> Result<bool> {
        let mut transaction = self.begin().await?;
        let select = sqlx::query_as(
            "SELECT id, player FROM members WHERE return_code = ? AND return_until > ?",
        );
        let found: Option<(MemberId, PlayerId)> = select
            .bind(code)
            .bind(now)
            .fetch_optional(&mut *transaction)
            .await?;
        let Some((id, holder)) = found else {
            return Ok(false);
        };
        handover::keep_ratings_in_seats(&mut transaction, &holder, now).await?;
        let select = sqlx::query_scalar(
            "SELECT key FROM pairings CROSS JOIN games ON games.id = pairings.game
             WHERE (first = ?1 OR second = ?1) AND result IS NULL AND ?2 NOT IN (SELECT player FROM histories WHERE game = key)",
        );
        let games: Vec<i64> = select
            .bind(&id)
            .bind(heir)
            .fetch_all(&mut *transaction)
            .await?;
        for key in games {
            let update = sqlx::query(
                "UPDATE seats SET player = ?3 WHERE game = ?1 AND player = ?2;
                 UPDATE histories SET player = ?3 WHERE game = ?1 AND player = ?2;
                 UPDATE meetings SET player = ?3 WHERE game = ?1 AND player = ?2;
                 UPDATE meetings SET other = ?3 WHERE game = ?1 AND other = ?2",
            );
            update
                .bind(key)
                .bind(&holder)
                .bind(heir)
                .execute(&mut *transaction)
                .await?;
        }
        let delete = sqlx::query(
            "DELETE FROM organisers WHERE club = (SELECT club FROM members WHERE id = ?1) AND player = ?2 AND player != ?3
             AND EXISTS (SELECT * FROM organisers AS other WHERE club = organisers.club AND player != ?2)",
        );
        delete
            .bind(&id)
            .bind(&holder)
            .bind(heir)
            .execute(&mut *transaction)
            .await?;
        let update = sqlx::query(
            "UPDATE members SET player = ?2, return_code = NULL WHERE id = ?1;
             UPDATE players SET has_played = TRUE WHERE id = ?2",
        );
        update
            .bind(&id)
            .bind(heir)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(true)
    }
}
