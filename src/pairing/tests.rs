//! Made-up tournaments, checked against the rules as they are stated and against brute force.

use super::*;
use fastrand::Rng;

/// The rules, worked out from the pairings alone.
struct Referee<'a>(&'a [Pairing]);

impl Referee<'_> {
    fn count(&self, wanted: impl Fn(&Pairing) -> bool) -> i32 {
        self.0.iter().filter(|pairing| wanted(pairing)).count() as i32
    }

    fn byes(&self, player: usize) -> i32 {
        self.count(|pairing| pairing.first == player && pairing.second.is_none())
    }

    fn balance(&self, player: usize) -> i32 {
        self.count(|pairing| pairing.first == player && pairing.second.is_some())
            - self.count(|pairing| pairing.second == Some(player))
    }

    fn points(&self, player: usize) -> i32 {
        let earned = |pairing: &Pairing| {
            let seat = pairing.players().position(|one| one == player)?;
            Some(pairing.result?.half_points()[seat] as i32)
        };
        self.0.iter().filter_map(earned).sum()
    }

    fn have_met(&self, one: usize, other: usize) -> bool {
        let is_theirs = |pairing: &Pairing| {
            pairing
                .players()
                .filter(|player| [one, other].contains(player))
                .count()
                == 2
        };
        self.0.iter().any(is_theirs)
    }

    fn allows(&self, pairing: &Pairing, entrants: &[usize]) -> bool {
        let first = pairing.first;
        match pairing.second {
            Some(second) => {
                !self.have_met(first, second)
                    && self.balance(first) < 2
                    && self.balance(second) > -2
            }
            None => entrants
                .iter()
                .all(|&other| self.byes(other) >= self.byes(first)),
        }
    }

    /// The square of the gap in scores. A bye is against the lowest.
    fn gap(&self, pairing: &Pairing, entrants: &[usize]) -> i32 {
        let lowest = entrants
            .iter()
            .map(|&player| self.points(player))
            .min()
            .unwrap();
        (self.points(pairing.first) - pairing.second.map_or(lowest, |second| self.points(second)))
            .pow(2)
    }

    /// The least sum of gaps over every round that seats all who are `left`, if there is any.
    fn best_round(&self, left: &[usize], entrants: &[usize]) -> Option<i32> {
        let [first, rest @ ..] = left else {
            return Some(0);
        };
        let games = rest
            .iter()
            .flat_map(|&other| [Pairing::game(*first, other), Pairing::game(other, *first)]);
        let bye = (left.len() % 2 == 1).then(|| Pairing::bye(*first));
        let total = |pairing: Pairing| {
            let mut others = rest.to_vec();
            others.retain(|other| pairing.players().all(|player| player != *other));
            Some(self.gap(&pairing, entrants) + self.best_round(&others, entrants)?)
        };
        games
            .chain(bye)
            .filter(|pairing| self.allows(pairing, entrants))
            .filter_map(total)
            .min()
    }

    /// Fails unless the round is allowed. Returns who is in it.
    fn check(&self, round: &[Pairing], entrants: &[usize]) -> Vec<usize> {
        assert!(
            round.iter().all(|pairing| self.allows(pairing, entrants)),
            "{round:?}"
        );
        let mut seated: Vec<usize> = round.iter().flat_map(Pairing::players).collect();
        seated.sort();
        assert!(seated.windows(2).all(|pair| pair[0] < pair[1]), "{round:?}");
        assert!(seated.iter().all(|player| entrants.contains(player)));
        seated
    }
}

fn played(round: Vec<Pairing>, rng: &mut Rng) -> impl Iterator<Item = Pairing> {
    use GameResult::*;
    round.into_iter().map(|pairing| Pairing {
        result: pairing
            .result
            .or(rng.choice([First, First, Second, Second, Draw, Neither])),
        ..pairing
    })
}

#[test]
fn a_swiss_round_is_found_whenever_one_exists_and_none_has_closer_scores() {
    let (mut found, mut dead_ends) = (0, 0);
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let players = rng.usize(2..=9);
        let mut past = Vec::new();
        for number in 0..players + 2 {
            let entrants: Vec<usize> = (0..players)
                .filter(|_| seed % 2 == 0 || rng.u8(..5) > 0)
                .collect();
            let referee = Referee(&past);
            let best = referee
                .best_round(&entrants, &entrants)
                .filter(|_| entrants.len() > 1);
            let round = Format::Swiss.pair(&entrants, &History::new(players, past.clone()), number);
            let gaps = |round: &Vec<Pairing>| {
                round
                    .iter()
                    .map(|pairing| referee.gap(pairing, &entrants))
                    .sum()
            };
            assert_eq!(round.as_ref().map(gaps), best, "seed {seed}");
            let Some(round) = round else {
                dead_ends += 1;
                continue;
            };
            assert_eq!(referee.check(&round, &entrants), entrants);
            past.extend(played(round, &mut rng));
            found += 1;
        }
    }
    assert!(found > 1000 && dead_ends > 500, "{found} and {dead_ends}");
}

/// Plays until no round is left. Returns the pairings and the number of rounds.
fn all_play_all(
    players: usize,
    mut entrants_of: impl FnMut(usize) -> Vec<usize>,
) -> (Vec<Pairing>, usize) {
    let mut past = Vec::new();
    let mut rounds = 0;
    loop {
        let entrants = entrants_of(rounds);
        let history = History::new(players, past.clone());
        let Some(round) = Format::AllPlayAll.pair(&entrants, &history, rounds) else {
            return (past, rounds);
        };
        Referee(&past).check(&round, &entrants);
        past.extend(played(round, &mut Rng::with_seed(1)));
        rounds += 1;
    }
}

#[test]
fn all_play_all_in_the_fewest_rounds_with_one_bye_each_if_they_are_odd() {
    for players in 2..=21 {
        let (past, rounds) = all_play_all(players, |_| (0..players).collect());
        let referee = Referee(&past);
        assert_eq!(rounds, Format::AllPlayAll.usual_rounds(players));
        for one in 0..players {
            assert_eq!(referee.byes(one) as usize, players % 2);
            assert!(referee.balance(one).abs() <= 1);
            assert!((0..one).all(|other| referee.have_met(one, other)));
        }
    }
}

#[test]
fn someone_who_comes_late_or_misses_a_round_still_plays_all() {
    for players in 4..=12 {
        for absent in 0..players {
            for away in [0..1, 0..2, 1..2, 2..3] {
                let is_there =
                    |player: usize, round: usize| player != absent || !away.contains(&round);
                let (past, _) = all_play_all(players, |round| {
                    (0..players)
                        .filter(|&player| is_there(player, round))
                        .collect()
                });
                let games = past
                    .iter()
                    .filter(|pairing| pairing.second.is_some())
                    .count();
                assert_eq!(
                    games,
                    players * (players - 1) / 2,
                    "{players} {absent} {away:?}"
                );
            }
        }
    }
}

#[test]
fn a_tie_goes_to_whoever_beat_the_stronger_players_or_else_is_shared() {
    let game = |first, second, result| Pairing {
        result: Some(result),
        ..Pairing::game(first, second)
    };
    let past = [
        game(0, 1, GameResult::First),
        game(2, 3, GameResult::First),
        game(1, 2, GameResult::Draw),
        game(3, 0, GameResult::Neither),
        Pairing::bye(4),
        Pairing::bye(5),
        Pairing::game(4, 5),
    ];
    let rows: Vec<_> = standings(6, &[5, 4, 3, 2, 1, 0], &past)
        .iter()
        .map(|row| (row.place, row.player, row.points, row.tie_break))
        .collect();
    let wanted = [
        (1, 2, 1.5, 0.25),
        (2, 0, 1.0, 0.5),
        (3, 5, 1.0, 0.0),
        (3, 4, 1.0, 0.0),
        (5, 1, 0.5, 0.75),
        (6, 3, 0.0, 0.0),
    ];
    assert_eq!(rows, wanted);
}
