//! Looking through a player's games, for the API and the pages alike.

use super::Refusal;
use super::Result;
use super::visit::Visit;
use crate::game::{GameId, PlayerId, setup};
use crate::rating::Outcome;
use crate::site::{self, Found, Kind, Opponent, Player};

/// A query string. A form sends "any" as an empty value.
#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub struct Search {
    /// A page also takes `starred` and `imported` here.
    pub result: String,
    pub opponent: String,
    pub before: String,
}

pub async fn player(visit: &Visit, id: &PlayerId) -> Result<Player> {
    let player = visit.site().browsable_player(id).await?;
    player.ok_or(Refusal::NoSuchPlayer.into())
}

fn given(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}

impl Search {
    /// For the API, which refuses a filter that it does not know.
    pub async fn run(&self, visit: &Visit, player: &Player) -> Result<Found> {
        let outcome = |text: &str| {
            let unknown = |_| Refusal::UnknownResult { text: text.into() };
            text.parse::<Outcome>().map_err(unknown)
        };
        let result = given(&self.result).map(outcome).transpose()?;
        self.find(visit, player, result, Kind::Played).await
    }

    /// For a page, which forgets such a filter instead.
    pub async fn run_for_page(&mut self, visit: &Visit, player: &Player) -> Result<Found> {
        let result = self.result.parse().ok();
        let kind = match self.result.as_str() {
            "starred" => Kind::Starred,
            "imported" => Kind::Imported,
            _ => Kind::All,
        };
        if kind == Kind::All && result.is_none() {
            self.result.clear();
        }
        if self.opponent(visit).await.is_err() {
            self.opponent.clear();
        }
        self.find(visit, player, result, kind).await
    }

    async fn find(
        &self,
        visit: &Visit,
        player: &Player,
        result: Option<Outcome>,
        kind: Kind,
    ) -> Result<Found> {
        let search = site::Search {
            result,
            opponent: self.opponent(visit).await?,
            kind,
            before: given(&self.before).map(|id| GameId(id.into())),
        };
        let visitor = visit.player_id();
        Ok(visit
            .site()
            .history(visitor.as_ref(), &player.id, search)
            .await?)
    }

    /// An animal by its name, or a person by their id.
    async fn opponent(&self, visit: &Visit) -> Result<Option<Opponent>> {
        let not_an_animal = match given(&self.opponent).map(setup::animal).transpose() {
            Ok(animal) => return Ok(animal.map(Opponent::Animal)),
            Err(bad) => bad,
        };
        let id = PlayerId(self.opponent.clone());
        let person = visit.site().browsable_player(&id).await?;
        Ok(Some(Opponent::Person(person.ok_or(not_an_animal)?.id)))
    }

    pub fn is_filtered(&self) -> bool {
        !self.result.is_empty() || !self.opponent.is_empty()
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
