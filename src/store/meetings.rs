//! Who has sat at a table with whom.

use super::{Result, Store};
use crate::game::{Game, GameId, Holder, Ledger, PlayerId, Rival, Status};
use sqlx::SqliteConnection;

/// A player's usual group is looked for among so many of their latest meetings at parties.
const LATEST_AT_PARTIES: u32 = 60;

/// A finished game of three or more people.
pub struct Party {
    pub game: GameId,
    /// Everyone but the player who asks, in the order of their ids.
    pub others: Vec<PlayerId>,
}

/// Brings a game's meetings in step with its seats and its result. A table that closed before it
/// was full has none.
pub(super) async fn note(db: &mut SqliteConnection, game: &Game, key: i64) -> Result<()> {
    let replace = sqlx::query(
        "DELETE FROM meetings WHERE game = ?1;
         INSERT INTO meetings SELECT own.player, theirs.player, own.ordered_at, ?1, own.is_over, ?2, NULL
         FROM histories AS own CROSS JOIN histories AS theirs USING (game)
         WHERE game = ?1 AND own.player != theirs.player AND NOT ?3",
    );
    let was_never_full =
        game.status() == Status::Over && game.holders().any(|(_, holder)| *holder == Holder::Open);
    let is_party = game.players().len() > 2;
    replace
        .bind(key)
        .bind(is_party)
        .bind(was_never_full)
        .execute(&mut *db)
        .await?;
    if game.status() != Status::Over {
        return Ok(());
    }
    for scored in game.scores(&Ledger::default()) {
        let Rival::Person(other) = scored.rival else {
            continue;
        };
        sqlx::query("UPDATE meetings SET outcome = ? WHERE (player, other, ordered_at, game) = (?, ?, ?, ?)")
            .bind(scored.outcome.code())
            .bind(&scored.player.0)
            .bind(&other.0)
            .bind(game.ordered_at())
            .bind(key)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}

impl Store {
    /// Whether they have sat at one table.
    pub async fn have_met(&self, one: &PlayerId, other: &PlayerId) -> Result<bool> {
        let select = sqlx::query_scalar(
            "SELECT EXISTS (SELECT * FROM meetings WHERE player = ? AND other = ?)",
        );
        Ok(select
            .bind(&one.0)
            .bind(&other.0)
            .fetch_one(&self.readers)
            .await?)
    }

    /// The last game that they finished together.
    pub async fn last_meeting(&self, one: &PlayerId, other: &PlayerId) -> Result<Option<GameId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM meetings CROSS JOIN games ON key = game
             WHERE player = ? AND other = ? AND is_over ORDER BY ordered_at DESC LIMIT 1",
        );
        let id = select
            .bind(&one.0)
            .bind(&other.0)
            .fetch_optional(&self.readers)
            .await?;
        Ok(id.map(GameId))
    }

    /// The latest first.
    pub async fn latest_parties(&self, player: &PlayerId) -> Result<Vec<Party>> {
        let select = sqlx::query_as(
            "SELECT id, (
                 SELECT group_concat(other, ' ' ORDER BY other) FROM meetings INDEXED BY meetings_by_game
                 WHERE game = key AND player = ?1
             ) FROM (
                 SELECT game, ordered_at FROM meetings INDEXED BY meetings_at_parties
                 WHERE player = ?1 AND is_party AND is_over ORDER BY ordered_at DESC LIMIT ?2
             ) AS latest CROSS JOIN games ON key = latest.game
             GROUP BY key ORDER BY latest.ordered_at DESC",
        );
        let select = select.bind(&player.0).bind(LATEST_AT_PARTIES);
        let rows: Vec<(String, String)> = select.fetch_all(&self.readers).await?;
        let party = |(id, others): (String, String)| Party {
            game: GameId(id),
            others: others.split(' ').map(|id| PlayerId(id.into())).collect(),
        };
        Ok(rows.into_iter().map(party).collect())
    }
}
