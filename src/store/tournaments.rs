//! Tournaments: their terms, who sits out, and when each next needs looking at.

use super::{Error, Result, Store, StoredPairing};
use crate::game::{Clock, ClubId, Date, MemberId, TournamentId, Uptime};
use crate::pairing::Format;
use crate::rules::Variant;
use crate::secret;
use sqlx::FromRow;

#[derive(Clone, Copy)]
pub struct TournamentTerms {
    pub format: Format,
    /// The most that it has.
    pub rounds: Option<u32>,
    pub variant: Variant,
    pub clock: Option<Clock>,
    pub is_rated: bool,
    /// Each round but the first follows by itself.
    pub is_automatic: bool,
}

pub struct StoredTournament {
    pub club: ClubId,
    pub terms: TournamentTerms,
    pub is_ended: bool,
    pub due_at: Option<Uptime>,
    pub absent: Vec<MemberId>,
    /// By round and board.
    pub pairings: Vec<StoredPairing>,
}

#[derive(FromRow, serde::Serialize)]
pub struct TournamentEntry {
    pub id: TournamentId,
    pub format: Format,
    pub created_at: Date,
    pub is_ended: bool,
}

#[derive(FromRow)]
struct Row {
    club: ClubId,
    format: Format,
    rounds: Option<u32>,
    rules: String,
    clock: Option<String>,
    is_rated: bool,
    is_automatic: bool,
    is_ended: bool,
    due_at: Option<Uptime>,
    /// JSON, so that one statement reads all of it as of one moment.
    absent: String,
    pairings: String,
}

impl Row {
    fn read(self) -> Option<StoredTournament> {
        Some(StoredTournament {
            club: self.club,
            terms: TournamentTerms {
                format: self.format,
                rounds: self.rounds,
                variant: Variant::from_code(&self.rules)?,
                clock: self.clock.map(|clock| clock.parse()).transpose().ok()?,
                is_rated: self.is_rated,
                is_automatic: self.is_automatic,
            },
            is_ended: self.is_ended,
            due_at: self.due_at,
            absent: serde_json::from_str(&self.absent).ok()?,
            pairings: serde_json::from_str(&self.pairings).ok()?,
        })
    }
}

impl Store {
    /// `None` if the club has the `most` that have not ended.
    pub async fn add_tournament(
        &self,
        club: &ClubId,
        terms: &TournamentTerms,
        (date, now): (Date, Uptime),
        most: u32,
    ) -> Result<Option<TournamentId>> {
        let id: TournamentId = secret::id();
        let done = sqlx::query(
            "INSERT INTO tournaments (id, club, term, created_at, active_at, format, rounds, rules, clock, is_rated, is_automatic)
             SELECT ?, id, term, ?, ?, ?, ?, ?, ?, ?, ? FROM clubs
             WHERE id = ? AND ? > (SELECT count(*) FROM tournaments WHERE club = clubs.id AND NOT is_ended)",
        )
        .bind(&id)
        .bind(date)
        .bind(now)
        .bind(terms.format)
        .bind(terms.rounds)
        .bind(terms.variant.code())
        .bind(terms.clock.map(Clock::code))
        .bind(terms.is_rated)
        .bind(terms.is_automatic)
        .bind(club)
        .bind(most)
        .execute(&self.writer)
        .await?;
        Ok((done.rows_affected() > 0).then_some(id))
    }

    pub async fn tournament(&self, id: &TournamentId) -> Result<Option<StoredTournament>> {
        let select = sqlx::query_as::<_, Row>(
            "SELECT *,
                 (SELECT json_group_array(member) FROM absences WHERE tournament = ?1) AS absent,
                 (SELECT json_group_array(json_array(
                     round, first, second, game, result,
                     json(iif(result IS NULL AND NOT EXISTS (SELECT * FROM games WHERE id = game), 'true', 'false'))
                 ) ORDER BY round, board) FROM pairings WHERE tournament = ?1) AS pairings
             FROM tournaments WHERE id = ?1",
        );
        let row = select.bind(id).fetch_optional(&self.readers).await?;
        row.map(|row| {
            row.read()
                .ok_or_else(|| Error::of("a tournament is damaged"))
        })
        .transpose()
    }

    /// Those that have not ended, and then the others, each the newest first.
    pub async fn tournaments(&self, club: &ClubId, most: u32) -> Result<Vec<TournamentEntry>> {
        let select = sqlx::query_as(
            "SELECT * FROM tournaments WHERE club = ? ORDER BY is_ended, number DESC LIMIT ?",
        );
        Ok(select
            .bind(club)
            .bind(most)
            .fetch_all(&self.readers)
            .await?)
    }

    /// The last to be made or to begin a round, whether or not it has ended.
    pub async fn latest_tournament(&self, club: &ClubId) -> Result<Option<TournamentId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM tournaments WHERE club = ? ORDER BY active_at DESC, number DESC LIMIT 1",
        );
        Ok(select.bind(club).fetch_optional(&self.readers).await?)
    }

    pub async fn due_tournaments(&self) -> Result<Vec<TournamentId>> {
        let select = sqlx::query_scalar("SELECT id FROM tournaments WHERE due_at IS NOT NULL");
        Ok(select.fetch_all(&self.readers).await?)
    }

    /// Notes that there is nothing to do, unless it has fallen due again `since` it was read.
    pub async fn let_rest(&self, id: &TournamentId, since: Option<Uptime>) -> Result<()> {
        let update =
            sqlx::query("UPDATE tournaments SET due_at = NULL WHERE id = ? AND due_at = ?");
        update.bind(id).bind(since).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn set_automatic(
        &self,
        id: &TournamentId,
        is_automatic: bool,
        now: Uptime,
    ) -> Result<()> {
        let update =
            sqlx::query("UPDATE tournaments SET is_automatic = ?, due_at = ? WHERE id = ?");
        update
            .bind(is_automatic)
            .bind(now)
            .bind(id)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    pub async fn set_absence(
        &self,
        id: &TournamentId,
        member: &MemberId,
        is_absent: bool,
        now: Uptime,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let change = sqlx::query(
            "DELETE FROM absences WHERE tournament = ?1 AND member = ?2;
             INSERT INTO absences SELECT ?1, ?2 WHERE ?3;
             UPDATE tournaments SET due_at = coalesce(due_at, ?4) WHERE id = ?1",
        );
        change
            .bind(id)
            .bind(member)
            .bind(is_absent)
            .bind(now)
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    /// One that has had no round is forgotten.
    pub async fn end_tournament(&self, id: &TournamentId) -> Result<()> {
        let change = sqlx::query(
            "DELETE FROM tournaments WHERE id = ?1 AND NOT EXISTS (SELECT * FROM pairings WHERE tournament = ?1);
             UPDATE tournaments SET is_ended = TRUE, due_at = NULL WHERE id = ?1",
        );
        change.bind(id).execute(&self.writer).await?;
        Ok(())
    }
}
