//! Who leads: by points, and then by Sonneborn-Berger.

use super::{History, Pairing};

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Standing {
    pub player: usize,
    /// From 1. Those who are level in both figures share one.
    pub place: usize,
    pub points: f64,
    /// The points of each opponent whom they beat, and half those of each with whom they drew.
    pub tie_break: f64,
}

/// Those of `listed`, the best first, out of so many `players`.
pub fn standings(players: usize, listed: &[usize], pairings: &[Pairing]) -> Vec<Standing> {
    let history = History::new(players, pairings.iter().copied());
    let mut quarters = vec![0; players];
    for pairing in pairings {
        if let Some((second, result)) = pairing.second.zip(pairing.result) {
            let [of_first, of_second] = result.half_points();
            quarters[pairing.first] += of_first * history.half_points(second);
            quarters[second] += of_second * history.half_points(pairing.first);
        }
    }
    let score = |player: usize| (history.half_points(player), quarters[player]);
    let mut ranked = listed.to_vec();
    ranked.sort_by_key(|&player| std::cmp::Reverse(score(player)));
    let standing = |&player: &usize| Standing {
        player,
        place: 1 + ranked.partition_point(|&other| score(other) > score(player)),
        points: f64::from(history.half_points(player)) / 2.0,
        tie_break: f64::from(quarters[player]) / 4.0,
    };
    ranked.iter().map(standing).collect()
}
