//! A player's games, a page at a time.

use super::{Result, Store};
use crate::game::{Date, GameId, PlayerId, Uptime};
use crate::rating::{Animal, Outcome};
use sqlx::FromRow;

const PAGE: usize = 20;

#[derive(Clone, PartialEq)]
pub enum Opponent {
    Animal(Animal),
    Person(PlayerId),
}

impl std::fmt::Display for Opponent {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Animal(animal) => animal.fmt(f),
            Self::Person(id) => id.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, strum::IntoStaticStr)]
pub enum Kind {
    /// Those in which the player has a seat.
    #[default]
    Played,
    /// Those and their imports.
    All,
    Starred,
    Imported,
}

/// Which of a player's games to list.
#[derive(Clone, Default)]
pub struct Filter {
    /// With a person as the `opponent`, it is the result against them.
    pub result: Option<Outcome>,
    pub opponent: Option<Opponent>,
    /// Only games older than this one.
    pub before: Option<GameId>,
    pub kind: Kind,
    pub with_unlisted: bool,
}

/// What follows the games that an index has found: the other filters, and the page.
macro_rules! rest_of_history {
    () => {
        " AS found CROSS JOIN games ON key = found.game
         LEFT JOIN accuracies ON accuracies.player = ?1 AND accuracies.game = key
         WHERE found.player = ?1 AND (found.ordered_at, found.game) < (?2, ?3)
             AND (?5 IS NULL OR found.outcome = ?5) AND (listed OR ?7)
             AND CASE ?8 WHEN 'Played' THEN imported_at IS NULL WHEN 'Imported' THEN imported_at IS NOT NULL
                 WHEN 'Starred' THEN is_starred ELSE TRUE END
         ORDER BY found.ordered_at DESC, found.game DESC LIMIT ?4"
    };
}
#[cfg(test)]
pub(super) use rest_of_history;

impl Filter {
    /// The one whose index has the fewest other games among those that are wanted.
    fn statement(&self) -> &'static str {
        match (&self.opponent, self.result) {
            (Some(Opponent::Person(_)), _) => concat!(
                "SELECT id, is_starred, imported_at, accuracy FROM (
                     SELECT meetings.*, is_starred, imported_at
                     FROM meetings CROSS JOIN histories USING (player, game) WHERE other = ?6
                 )",
                rest_of_history!()
            ),
            _ if self.kind == Kind::Starred => concat!(
                "SELECT id, is_starred, imported_at, accuracy FROM (
                     SELECT * FROM histories INDEXED BY histories_starred WHERE is_starred AND (?6 IS NULL OR opponent = ?6)
                 )",
                rest_of_history!()
            ),
            _ if self.kind == Kind::Imported => concat!(
                "SELECT id, is_starred, imported_at, accuracy FROM (
                     SELECT * FROM histories INDEXED BY histories_imported WHERE imported_at IS NOT NULL AND ?6 IS NULL
                 )",
                rest_of_history!()
            ),
            (Some(_), Some(_)) => concat!(
                "SELECT id, is_starred, imported_at, accuracy FROM (
                     SELECT * FROM histories INDEXED BY histories_by_opponent_and_outcome WHERE opponent = ?6 AND outcome = ?5
                 )",
                rest_of_history!()
            ),
            (Some(_), None) => concat!(
                "SELECT id, is_starred, imported_at, accuracy FROM (
                     SELECT * FROM histories INDEXED BY histories_by_opponent WHERE opponent = ?6
                 )",
                rest_of_history!()
            ),
            (None, Some(_)) => concat!(
                "SELECT id, is_starred, imported_at, accuracy FROM (
                     SELECT * FROM histories INDEXED BY histories_by_outcome WHERE outcome = ?5
                 )",
                rest_of_history!()
            ),
            (None, None) => concat!(
                "SELECT id, is_starred, imported_at, accuracy FROM (
                     SELECT * FROM histories INDEXED BY histories_in_order
                 )",
                rest_of_history!()
            ),
        }
    }
}

/// What a history has of a game, besides the game itself.
#[derive(FromRow)]
pub struct Entry {
    #[sqlx(try_from = "String")]
    pub id: GameId,
    pub is_starred: bool,
    pub imported_at: Option<Date>,
    /// The player's, if the game has been reviewed.
    pub accuracy: Option<f64>,
}

pub struct Page {
    pub entries: Vec<Entry>,
    /// The `before` of the next page, if there is one.
    pub next: Option<GameId>,
}

impl Store {
    /// One page of a player's games, the last to end first. Any page costs the same, as it begins
    /// at a game and not at a count.
    pub async fn history(&self, player: &PlayerId, filter: &Filter) -> Result<Page> {
        let (ordered_at, key) = match &filter.before {
            Some(before) => self
                .place_in_history(player, before)
                .await?
                .unwrap_or_default(),
            None => (i64::MAX, i64::MAX),
        };
        let mut entries: Vec<Entry> = sqlx::query_as(filter.statement())
            .bind(&player.0)
            .bind(ordered_at)
            .bind(key)
            .bind(PAGE as i64 + 1)
            .bind(filter.result.map(Outcome::code))
            .bind(filter.opponent.as_ref().map(Opponent::to_string))
            .bind(filter.with_unlisted)
            .bind(<&str>::from(filter.kind))
            .fetch_all(&self.readers)
            .await?;
        let next = (entries.len() > PAGE).then(|| entries[PAGE - 1].id.clone());
        entries.truncate(PAGE);
        Ok(Page { entries, next })
    }

    /// At `most` so many games with computers and no other people, from the player's newest page.
    pub async fn latest_against_computers(
        &self,
        player: &PlayerId,
        most: u32,
    ) -> Result<Vec<GameId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM (
                 SELECT game, opponent, ordered_at FROM histories INDEXED BY histories_in_order
                 WHERE player = ? ORDER BY ordered_at DESC, game DESC LIMIT ?
             ) AS newest CROSS JOIN games ON key = newest.game
             WHERE opponent IS NOT NULL AND invite IS NULL AND NOT EXISTS (SELECT * FROM meetings WHERE game = key)
             ORDER BY ordered_at DESC, key DESC LIMIT ?",
        );
        let select = select.bind(&player.0).bind(PAGE as i64).bind(most);
        let ids = select.fetch_all(&self.readers).await?;
        Ok(ids.into_iter().map(GameId).collect())
    }

    pub async fn has_several_games(&self, player: &PlayerId) -> Result<bool> {
        let select = sqlx::query_scalar(
            "SELECT count(*) > 1 FROM (SELECT 1 FROM histories WHERE player = ? LIMIT 2)",
        );
        Ok(select.bind(&player.0).fetch_one(&self.readers).await?)
    }

    /// Tells whether the game is in the player's history.
    pub async fn set_star(&self, player: &PlayerId, id: &GameId, is_starred: bool) -> Result<bool> {
        let update = sqlx::query(
            "UPDATE histories SET is_starred = ? WHERE player = ? AND game = (SELECT key FROM games WHERE id = ?)",
        );
        let update = update.bind(is_starred).bind(&player.0).bind(&id.0);
        Ok(update.execute(&self.writer).await?.rows_affected() > 0)
    }

    /// Puts an import in the history of the player who made it, where it does not expire.
    pub async fn note_import(&self, player: &PlayerId, id: &GameId, date: Date) -> Result<()> {
        let insert = sqlx::query(
            "UPDATE players SET has_played = TRUE WHERE id = ?1;
             UPDATE games SET seen_at = NULL WHERE id = ?2;
             INSERT INTO histories (player, game, is_over, ordered_at, imported_at)
             SELECT players.id, key, TRUE, opened_at, ?3 FROM players, games WHERE players.id = ?1 AND games.id = ?2",
        );
        insert
            .bind(&player.0)
            .bind(&id.0)
            .bind(date)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    async fn place_in_history(
        &self,
        player: &PlayerId,
        id: &GameId,
    ) -> Result<Option<(Uptime, i64)>> {
        let select = sqlx::query_as(
            "SELECT ordered_at, key FROM games CROSS JOIN histories ON game = key WHERE id = ? AND player = ?",
        );
        Ok(select
            .bind(&id.0)
            .bind(&player.0)
            .fetch_optional(&self.readers)
            .await?)
    }
}
