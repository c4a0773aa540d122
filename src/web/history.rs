//! Looking through a player's games, for the API and the pages alike.

use super::Refusal;
use super::Result;
use super::visit::Visit;
use crate::game::{GameId, PlayerId, setup};
use crate::rating::Outcome;
use crate::site::{self, Found, Opponent, Player};

/// A query string. A form sends "any" as an empty value.
#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub struct Search {
    pub result: String,
    pub opponent: String,
    pub before: String,
}

pub async fn player(visit: &Visit, id: &PlayerId) -> Result<Player> {
    visit
        .site()
        .browsable_player(id)
        .await?
        .ok_or(Refusal::NoSuchPlayer.into())
}

impl Search {
    pub async fn run(&self, visit: &Visit, player: &Player) -> Result<Found> {
        let given = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
        let outcome = |text: String| {
            text.parse::<Outcome>()
                .map_err(|_| Refusal::UnknownResult { text })
        };
        let search = site::Search {
            result: given(&self.result).map(outcome).transpose()?,
            opponent: self.opponent(visit).await?,
            before: given(&self.before).map(GameId),
        };
        Ok(visit
            .site()
            .history(visit.player_id().as_ref(), &player.id, search)
            .await?)
    }

    /// An animal by its name, or a person by their id.
    async fn opponent(&self, visit: &Visit) -> Result<Option<Opponent>> {
        if self.opponent.is_empty() {
            return Ok(None);
        }
        let not_an_animal = match setup::animal(&self.opponent) {
            Ok(animal) => return Ok(Some(Opponent::Animal(animal))),
            Err(bad) => bad,
        };
        let id = PlayerId(self.opponent.clone());
        let person = visit.site().browsable_player(&id).await?;
        Ok(Some(Opponent::Person(person.ok_or(not_an_animal)?.id)))
    }

    /// A page shows all games rather than refuse a filter that it does not know.
    pub async fn without_nonsense(mut self, visit: &Visit) -> Self {
        if self.result.parse::<Outcome>().is_err() {
            self.result.clear();
        }
        if self.opponent(visit).await.is_err() {
            self.opponent.clear();
        }
        self
    }

    pub fn is_filtered(&self) -> bool {
        [&self.result, &self.opponent]
            .iter()
            .any(|value| !value.is_empty())
    }

    /// The same search, from an older game on.
    pub fn query_before(&self, before: &GameId) -> String {
        let pairs = [
            ("result", &self.result),
            ("opponent", &self.opponent),
            ("before", &before.0),
        ];
        url::form_urlencoded::Serializer::new(String::new())
            .extend_pairs(pairs.iter().filter(|(_, value)| !value.is_empty()))
            .finish()
    }
}
