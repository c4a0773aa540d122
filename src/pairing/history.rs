//! What the rounds so far say of each player.

use super::Pairing;

/// Nobody moves first this many times more than second, or the other way round.
const MOST_IMBALANCE: i32 = 2;

#[derive(Clone, Default)]
struct Past {
    half_points: u32,
    /// First moves, less second moves.
    balance: i32,
    /// 1 if they moved first in their last game, and -1 if second.
    last_order: i32,
    byes: u32,
    met: Vec<usize>,
}

impl Past {
    fn note_game(&mut self, opponent: usize, order: i32) {
        self.met.push(opponent);
        self.balance += order;
        self.last_order = order;
    }
}

pub struct History(Vec<Past>);

impl History {
    /// Of so many `players`, from all their pairings in order.
    pub fn new(players: usize, pairings: impl IntoIterator<Item = Pairing>) -> Self {
        let mut all = vec![Past::default(); players];
        for pairing in pairings {
            let earned = pairing.result.map_or([0, 0], |result| result.half_points());
            for (player, half_points) in pairing.players().zip(earned) {
                all[player].half_points += half_points;
            }
            match pairing.second {
                Some(second) => {
                    all[pairing.first].note_game(second, 1);
                    all[second].note_game(pairing.first, -1);
                }
                None => all[pairing.first].byes += 1,
            }
        }
        Self(all)
    }

    pub fn half_points(&self, player: usize) -> u32 {
        self.0[player].half_points
    }

    pub(super) fn byes(&self, player: usize) -> u32 {
        self.0[player].byes
    }

    /// Whether nobody among `entrants` has had fewer byes.
    pub(super) fn may_have_bye(&self, player: usize, entrants: &[usize]) -> bool {
        entrants
            .iter()
            .all(|&other| self.byes(other) >= self.byes(player))
    }

    /// Whether they may play each other in this order.
    pub(super) fn may_play(&self, first: usize, second: usize) -> bool {
        self.0[first].balance < MOST_IMBALANCE
            && self.0[second].balance > -MOST_IMBALANCE
            && !self.0[first].met.contains(&second)
    }

    pub(super) fn may_meet(&self, one: usize, other: usize) -> bool {
        self.may_play(one, other) || self.may_play(other, one)
    }

    /// Whether any two of these players could still have a game.
    pub fn has_game_left(&self, players: &[usize]) -> bool {
        let has_game = |(index, &one): (usize, &usize)| {
            players[..index]
                .iter()
                .any(|&other| self.may_meet(one, other))
        };
        players.iter().enumerate().any(has_game)
    }

    /// How far both of them lean the same way, so that a game would put one further out.
    pub(super) fn clash(&self, one: usize, other: usize) -> u32 {
        (self.0[one].balance + self.0[other].balance).unsigned_abs()
    }

    /// Whoever has moved first less often does so now, or else whoever did not last time.
    pub(super) fn in_order(&self, one: usize, other: usize) -> Pairing {
        let turn = |player: usize| (self.0[player].balance, self.0[player].last_order);
        if turn(one) <= turn(other) {
            Pairing::game(one, other)
        } else {
            Pairing::game(other, one)
        }
    }
}
