//! A round in which all play all. It follows a fixed schedule for as long as the same players stay.

use super::{History, Pairing, matching};

pub fn pair(entrants: &[usize], history: &History, played: usize) -> Vec<Pairing> {
    let is_allowed = |pairing: &Pairing| match pairing.second {
        Some(second) => history.may_play(pairing.first, second),
        None => history.may_have_bye(pairing.first, entrants),
    };
    scheduled(entrants, played)
        .filter(|round| round.iter().all(is_allowed))
        .unwrap_or_else(|| improvised(entrants, history))
}

/// All but the last stand in a ring, and pair off across the line through one of them, who meets
/// the last. With an odd number there is no last, and that one has the bye.
fn scheduled(entrants: &[usize], played: usize) -> Option<Vec<Pairing>> {
    let ring = entrants.len().next_multiple_of(2).checked_sub(1)?;
    if played >= ring {
        return None;
    }
    let pivot = entrants[played];
    let mut round = vec![match entrants.get(ring) {
        Some(&last) if played.is_multiple_of(2) => Pairing::game(pivot, last),
        Some(&last) => Pairing::game(last, pivot),
        None => Pairing::bye(pivot),
    }];
    for step in 1..=ring / 2 {
        let ahead = entrants[(played + step) % ring];
        let behind = entrants[(played + ring - step) % ring];
        round.push(if step.is_multiple_of(2) {
            Pairing::game(ahead, behind)
        } else {
            Pairing::game(behind, ahead)
        });
    }
    Some(round)
}

/// After people have come or gone: as many new games as there can be, first for those who have the
/// most left. Whoever is left over waits, and has a bye only to catch up with those who had one.
fn improvised(entrants: &[usize], history: &History) -> Vec<Pairing> {
    let done: Vec<u32> = entrants
        .iter()
        .map(|&one| {
            entrants
                .iter()
                .filter(|&&other| !history.may_meet(one, other))
                .count() as u32
        })
        .collect();
    let cost = |one: usize, other: usize| {
        let players = (entrants[one], entrants[other]);
        let cost = done[one] + done[other] + history.clash(players.0, players.1);
        history.may_meet(players.0, players.1).then_some(cost)
    };
    let games = matching::cheapest(entrants.len(), cost).into_iter();
    let mut round: Vec<Pairing> = games
        .map(|(one, other)| history.in_order(entrants[one], entrants[other]))
        .collect();
    let playing: Vec<usize> = round.iter().flat_map(Pairing::players).collect();
    let is_behind = |player: usize| {
        entrants
            .iter()
            .any(|&other| history.byes(other) > history.byes(player))
    };
    let is_owed_bye = |player: &usize| {
        !playing.contains(player) && is_behind(*player) && history.may_have_bye(*player, entrants)
    };
    round.extend(
        entrants
            .iter()
            .copied()
            .filter(is_owed_bye)
            .map(Pairing::bye),
    );
    round
}
