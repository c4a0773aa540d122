//! Where a player stands on the ladder of animals, and whom they should play next.

use super::{Score, Site};
use crate::game::{GameBrief, PlayerId, pool_of};
use crate::rating::{Animal, LADDER, Rating, Strength};
use crate::rules::Variant;
use crate::store::Result;
use crate::system_time::now;

/// The animals that a player has beaten without help.
#[derive(Default)]
pub struct Beaten(Vec<Animal>);

impl Beaten {
    pub fn contains(&self, animal: Animal) -> bool {
        self.0.contains(&animal)
    }

    /// The rung above the highest that is beaten.
    pub fn next(&self) -> Option<Animal> {
        let highest = LADDER
            .iter()
            .rposition(|&(animal, _)| self.contains(animal))?;
        LADDER.get(highest + 1).map(|&(animal, _)| animal)
    }
}

impl Site {
    pub async fn beaten(&self, player: Option<&PlayerId>) -> Result<Beaten> {
        let Some(player) = player else {
            return Ok(Beaten::default());
        };
        self.follow_up_for(player).await?;
        let ratings = self.store.beaten(player).await?;
        Ok(Beaten(
            ratings
                .into_iter()
                .map(|rating| Animal::of(Strength::nearest(rating.into())))
                .collect(),
        ))
    }

    /// What the player's last result against the computer suggested, in whatever browser. Someone
    /// who passed over the suggestion before that keeps the animal that they chose.
    pub async fn next_opponent(
        &self,
        player: Option<&PlayerId>,
        beaten: &Beaten,
    ) -> Result<Animal> {
        let Some(id) = player else {
            return Ok(Animal::default());
        };
        let ids = self.store.latest_against_computers(id, 2).await?;
        let played_and_suggested = |game: &GameBrief| {
            let played = game.table.strongest_animal()?;
            let suggested = game.seat_of(player)?.next_opponent;
            // A win with help is no reason to climb.
            let is_earned =
                |next: &Animal| beaten.contains(played) || next.strength() < played.strength();
            Some((played, suggested.filter(is_earned).unwrap_or(played)))
        };
        let games = self.games.briefs(&ids).await?;
        let latest: Vec<_> = games.iter().filter_map(played_and_suggested).collect();
        Ok(match latest[..] {
            [(chosen, _), (before, suggested)] if suggested != before && suggested != chosen => {
                chosen
            }
            [(_, suggested), ..] => suggested,
            [] => beaten.next().unwrap_or_default(),
        })
    }

    /// The player's score against each animal that they have played.
    pub async fn animal_scores(&self, player: Option<&PlayerId>) -> Result<Vec<(Animal, Score)>> {
        match player {
            Some(player) => self.store.animal_scores(player, true).await,
            None => Ok(Vec::new()),
        }
    }

    /// The strength at which an animal plays `player` in this variant.
    pub async fn strength_of(
        &self,
        animal: Animal,
        player: Option<&PlayerId>,
        variant: Variant,
    ) -> Result<Strength> {
        if let Some(strength) = animal.strength() {
            return Ok(strength);
        }
        let pool = pool_of(1, variant);
        let Some(player) = player else {
            return Ok(Strength::matching(Rating::NEW.rating, pool));
        };
        let own = self.store.pool_rating(player, pool, now()).await?;
        Ok(Strength::matching(own.rating.rating, pool))
    }
}
