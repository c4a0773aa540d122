//! A player's games, a page at a time.

use super::{Result, Store};
use crate::game::{GameId, PlayerId, Uptime};
use crate::rating::{Animal, Outcome};
use sqlx::AssertSqlSafe;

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

/// Which of a player's games to list.
#[derive(Clone, Default)]
pub struct Filter {
    /// With a person as the `opponent`, it is the result against them.
    pub result: Option<Outcome>,
    pub opponent: Option<Opponent>,
    /// Only games older than this one.
    pub before: Option<GameId>,
    pub with_unlisted: bool,
}

impl Filter {
    /// The index that has the fewest other games among those that are wanted.
    fn index(&self) -> &'static str {
        match (&self.opponent, self.result) {
            (Some(Opponent::Person(_)), _) => "meetings AS found",
            (Some(_), _) => "histories AS found INDEXED BY histories_by_opponent",
            (None, Some(_)) => "histories AS found INDEXED BY histories_by_outcome",
            (None, None) => "histories AS found INDEXED BY histories_in_order",
        }
    }

    fn conditions(&self) -> String {
        let conditions = [
            self.result.map(|_| " AND found.outcome = ?5"),
            self.opponent.as_ref().map(|opponent| match opponent {
                Opponent::Animal(_) => " AND found.opponent = ?6",
                Opponent::Person(_) => " AND found.other = ?6",
            }),
            (!self.with_unlisted).then_some(" AND listed"),
        ];
        conditions.into_iter().flatten().collect()
    }
}

pub struct Page {
    pub ids: Vec<GameId>,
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
        let statement = format!(
            "SELECT id FROM {} CROSS JOIN games ON key = found.game
             WHERE found.player = ?1 AND (found.ordered_at, found.game) < (?2, ?3) {}
             ORDER BY found.ordered_at DESC, found.game DESC LIMIT ?4",
            filter.index(),
            filter.conditions()
        );
        let mut ids: Vec<String> = sqlx::query_scalar(AssertSqlSafe(statement))
            .bind(&player.0)
            .bind(ordered_at)
            .bind(key)
            .bind(PAGE as i64 + 1)
            .bind(filter.result.map(Outcome::code))
            .bind(filter.opponent.as_ref().map(Opponent::to_string))
            .fetch_all(&self.readers)
            .await?;
        let next = (ids.len() > PAGE).then(|| GameId(ids[PAGE - 1].clone()));
        ids.truncate(PAGE);
        Ok(Page {
            ids: ids.into_iter().map(GameId).collect(),
            next,
        })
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
