//! What a game does to its players' ratings, and to their scores against each other.

use super::stakes::Duel;
use super::{Game, Holder, NewRating, PlayerId, Rated};
use crate::rating::{Animal, Outcome, PoolRating, QuickWins, Rating};
use crate::rules::Seat;
use std::collections::HashMap;

/// Where the people at a table stood before the game.
#[derive(Default)]
pub struct Ledger {
    /// In the pool that the game is rated in.
    pub ratings: HashMap<PlayerId, PoolRating>,
    /// What rivals are rated against instead, for a seat that a guest has handed to an account in
    /// mid-game.
    pub sat_down_with: HashMap<PlayerId, Rating>,
    /// By winner and loser.
    pub quick_wins: HashMap<(PlayerId, PlayerId), QuickWins>,
}

impl Ledger {
    fn quick_wins(&self, winner: &PlayerId, loser: &PlayerId) -> QuickWins {
        self.quick_wins
            .get(&(winner.clone(), loser.clone()))
            .copied()
            .unwrap_or_default()
    }

    /// Whether this is one quick win too many between the same two people.
    fn is_repeat(&self, player: &PlayerId, duel: &Duel) -> bool {
        match (duel.rival.player().filter(|_| duel.is_quick), duel.outcome) {
            (Some(rival), Outcome::Win) => self.quick_wins(player, rival).are_used_up(),
            (Some(rival), Outcome::Loss) => self.quick_wins(rival, player).are_used_up(),
            _ => false,
        }
    }

    fn rating_of(&self, holder: &Holder) -> Option<Rating> {
        match holder {
            Holder::Person(person) if let Some(rating) = self.sat_down_with.get(&person.id) => {
                Some(*rating)
            }
            Holder::Person(person) => Some(self.ratings.get(&person.id)?.rating),
            Holder::Computer(computer) => Some(Rating::anchor(computer.rating)),
            Holder::Deleted { rating, .. } => *rating,
            Holder::Open | Holder::Recorded(_) => None,
        }
    }
}

pub struct Settlement<'a> {
    pub rated: Rated,
    pub ratings: Vec<(Seat, &'a PlayerId, PoolRating)>,
}

pub enum Rival<'a> {
    Person(&'a PlayerId),
    Computer(Animal),
}

/// One game more in a player's score against a rival.
pub struct Scored<'a> {
    pub player: &'a PlayerId,
    pub rival: Rival<'a>,
    pub outcome: Outcome,
    pub quick_wins: QuickWins,
}

impl Game {
    fn people(&self) -> impl Iterator<Item = (Seat, &PlayerId)> {
        self.holders()
            .filter_map(|(seat, holder)| Some((seat, holder.player()?)))
    }

    /// Rates everyone at the table from the ratings that they all had before.
    pub fn settle(&self, ledger: &Ledger) -> Settlement<'_> {
        let mut settlement = Settlement {
            rated: Rated::default(),
            ratings: Vec::new(),
        };
        let mut has_repeat = false;
        for (seat, player) in self.people() {
            let (repeats, counted): (Vec<_>, Vec<_>) = self
                .duels(seat)
                .into_iter()
                .partition(|duel| ledger.is_repeat(player, duel));
            has_repeat |= !repeats.is_empty();
            let outcomes: Vec<_> = counted
                .iter()
                .filter_map(|duel| Some((ledger.rating_of(duel.rival)?, duel.outcome)))
                .collect();
            let Some(old) = ledger.ratings.get(player).filter(|_| !outcomes.is_empty()) else {
                continue;
            };
            let new = old.after(&outcomes);
            settlement.ratings.push((seat, player, new));
            settlement.rated.seats[seat] = Some(NewRating {
                rating: new.rating.rating,
                change: new.rating.rating - old.rating.rating,
                is_provisional: new.rating.is_provisional(),
            });
        }
        settlement.rated.waived = has_repeat && settlement.ratings.is_empty();
        settlement
    }

    /// Scores are kept between people who are on one side each, and against a table's strongest
    /// computer.
    pub fn scores(&self, ledger: &Ledger) -> Vec<Scored<'_>> {
        let side_of = |player: &PlayerId| self.table.one_side(&self.seats_of(Some(player)));
        let is_for_rating = self.pool().is_ok() || self.rated.waived;
        let mut scores = Vec::new();
        for (seat, player) in self
            .people()
            .filter(|&(seat, player)| side_of(player) == Some(seat))
        {
            if let Some((animal, outcome)) = self.table.strongest_animal().zip(self.outcome(seat)) {
                scores.push(Scored {
                    player,
                    rival: Rival::Computer(animal),
                    outcome,
                    quick_wins: QuickWins::default(),
                });
            }
            for duel in self.duels(seat) {
                let rival = duel.rival.player();
                let Some(rival) = rival.filter(|rival| side_of(rival) == Some(duel.seat)) else {
                    continue;
                };
                let mut quick_wins = ledger.quick_wins(player, rival);
                if is_for_rating {
                    quick_wins = quick_wins.after(duel.outcome, duel.is_quick);
                }
                scores.push(Scored {
                    player,
                    rival: Rival::Person(rival),
                    outcome: duel.outcome,
                    quick_wins,
                });
            }
        }
        scores
    }
}
