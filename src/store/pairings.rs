//! Who meets whom in each round, and with what result.

use super::{Error, Result, Store};
use crate::game::{
    ClubId, Event, Game, GameId, GameResult, MemberId, PlayerId, TournamentId, Uptime,
};
use serde::{Deserialize, Serialize};
use sqlx::{FromRow, SqliteConnection};

#[derive(Serialize, Deserialize)]
pub struct StoredPairing {
    pub round: usize,
    pub first: MemberId,
    pub second: Option<MemberId>,
    pub game: Option<GameId>,
    pub result: Option<GameResult>,
    /// Its game has an id, but does not exist yet.
    pub is_unopened: bool,
}

/// A member's line in the table of a term.
#[derive(FromRow, Serialize)]
pub struct TermLine {
    pub member: MemberId,
    pub name: Option<String>,
    pub points: f64,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub byes: u32,
}

/// In the transaction of the `events` that end a tournament's game, so that no result is ever lost
/// or late. Whoever never came sits out until they are back.
pub(super) async fn note_result(
    db: &mut SqliteConnection,
    game: &Game,
    events: &[Event],
    at: Uptime,
) -> Result<()> {
    note(db, &game.id, game.result(), at).await?;
    for seat in game.no_shows(events) {
        let insert = sqlx::query(
            "INSERT OR IGNORE INTO absences SELECT tournament, iif(?, second, first) FROM pairings WHERE game = ?",
        );
        insert
            .bind(seat.index() > 0)
            .bind(&game.id)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}

/// A round's last result makes its tournament due.
async fn note(
    db: &mut SqliteConnection,
    game: &GameId,
    result: Option<GameResult>,
    at: Uptime,
) -> Result<()> {
    let update = sqlx::query(
        "UPDATE pairings SET result = ?2 WHERE game = ?1;
         UPDATE tournaments SET due_at = ?3
         WHERE id = (SELECT tournament FROM pairings WHERE game = ?1) AND NOT is_ended
         AND NOT EXISTS (SELECT * FROM pairings WHERE tournament = tournaments.id AND result IS NULL)",
    );
    update.bind(game).bind(result).bind(at).execute(db).await?;
    Ok(())
}

impl Store {
    /// Writes a whole round, and the number of `rounds` if none was set. The tournament stays due
    /// until its games are open.
    pub async fn add_round(
        &self,
        id: &TournamentId,
        pairings: &[StoredPairing],
        rounds: Option<u32>,
        now: Uptime,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        sqlx::query(
            "INSERT INTO pairings SELECT ?1, value ->> 'round', key + 1, value ->> 'first', value ->> 'second',
                 value ->> 'game', value ->> 'result' FROM json_each(?2);
             UPDATE tournaments SET rounds = coalesce(rounds, ?3), due_at = ?4, active_at = ?4 WHERE id = ?1",
        )
        .bind(id)
        .bind(serde_json::to_string(pairings).map_err(Error::of)?)
        .bind(rounds)
        .bind(now)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

    /// For a game that is over, or is never to be opened.
    pub async fn set_result(&self, game: &GameId, result: GameResult, now: Uptime) -> Result<()> {
        let mut transaction = self.begin().await?;
        note(&mut transaction, game, Some(result), now).await?;
        let update = sqlx::query(
            "UPDATE pairings SET game = NULL WHERE game = ?1 AND NOT EXISTS (SELECT * FROM games WHERE id = ?1)",
        );
        update.bind(game).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn club_of_game(&self, game: &GameId) -> Result<Option<ClubId>> {
        let select = sqlx::query_scalar(
            "SELECT club FROM pairings CROSS JOIN tournaments ON id = tournament WHERE game = ?",
        );
        Ok(select.bind(game).fetch_optional(&self.readers).await?)
    }

    /// A player's unfinished games in a club's rounds, the newest first.
    pub async fn games_in_rounds(&self, club: &ClubId, player: &PlayerId) -> Result<Vec<GameId>> {
        let select = sqlx::query_scalar(
            "SELECT games.id FROM histories INDEXED BY histories_unfinished
             CROSS JOIN games ON key = histories.game
             CROSS JOIN pairings ON pairings.game = games.id
             CROSS JOIN tournaments ON tournaments.id = tournament
             WHERE player = ? AND NOT is_over AND club = ? ORDER BY key DESC",
        );
        Ok(select
            .bind(player)
            .bind(club)
            .fetch_all(&self.readers)
            .await?)
    }

    /// Everyone who has not left, the best first.
    pub async fn term_table(&self, club: &ClubId) -> Result<Vec<TermLine>> {
        let select = sqlx::query_as(
            "WITH played AS (
                 SELECT first, second, result FROM clubs
                 CROSS JOIN tournaments ON club = clubs.id AND tournaments.term = clubs.term
                 CROSS JOIN pairings ON tournament = tournaments.id
                 WHERE clubs.id = ?1 AND result IS NOT NULL
             ), outcomes (member, outcome) AS (
                 SELECT first, CASE WHEN second IS NULL THEN 'bye' WHEN result = 'first' THEN 'win' ELSE result END FROM played
                 UNION ALL SELECT second, iif(result = 'second', 'win', result) FROM played
             )
             SELECT id AS member, name,
                 total(outcome IN ('win', 'bye')) + total(outcome = 'draw') / 2 AS points,
                 count(*) FILTER (WHERE outcome = 'win') AS wins,
                 count(*) FILTER (WHERE outcome = 'draw') AS draws,
                 count(*) FILTER (WHERE outcome IN ('first', 'second', 'neither')) AS losses,
                 count(*) FILTER (WHERE outcome = 'bye') AS byes
             FROM members LEFT JOIN outcomes ON outcomes.member = id
             WHERE club = ?1 AND NOT has_left GROUP BY id ORDER BY points DESC, name_key",
        );
        Ok(select.bind(club).fetch_all(&self.readers).await?)
    }
}
