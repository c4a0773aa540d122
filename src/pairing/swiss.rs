//! A Swiss round: everyone plays someone new, with as nearly their own score as can be.

use super::{History, Pairing, matching};

/// So that no balancing of first moves, over a whole round, is worth a worse match of scores.
const GAP_WEIGHT: u32 = 4096;

/// One wide gap is worse than two narrow ones.
fn cost_of_gap(half_points: u32) -> u32 {
    half_points.pow(2) * GAP_WEIGHT
}

/// `None` unless every entrant can have a game, but for an odd one out who can have the bye.
pub fn pair(entrants: &[usize], history: &History) -> Option<Vec<Pairing>> {
    let points = |player: usize| history.half_points(player);
    let lowest = entrants.iter().map(|&player| points(player)).min()?;
    // The bye is one more entrant, who is last in the list and has the lowest score.
    let count = entrants.len().next_multiple_of(2);
    let cost = |one: usize, other: usize| match (entrants[one], entrants.get(other)) {
        (one, Some(&other)) => history
            .may_meet(one, other)
            .then(|| cost_of_gap(points(one).abs_diff(points(other))) + history.clash(one, other)),
        (one, None) => history
            .may_have_bye(one, entrants)
            .then(|| cost_of_gap(points(one) - lowest)),
    };
    let pairs = matching::cheapest(count, cost);
    let pairing = |&(one, other): &(usize, usize)| match entrants.get(other) {
        Some(&other) => history.in_order(entrants[one], other),
        None => Pairing::bye(entrants[one]),
    };
    (2 * pairs.len() == count).then(|| pairs.iter().map(pairing).collect())
}
