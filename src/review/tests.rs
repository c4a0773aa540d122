//! The stories of made-up games.

use super::truth::false_claims;
use super::{Course, Decision, Gauge, Reason, Story, Verdict};
use crate::rules::{Reason as Ending, RuleSet};

/// A game in which the seats take turns to lose so much, and every error has a reason.
struct MadeUp {
    moves: Vec<Verdict>,
    is_set_up: bool,
    race_from: usize,
}

fn gauge() -> Gauge {
    Gauge::of(RuleSet::Classic.into())
}

impl MadeUp {
    /// `lead` is seat 0's at the start.
    fn from(mut lead: f64, rounds: &[[f64; 2]]) -> Self {
        let is_set_up = lead != 0.0;
        let verdict = |(at, &loss): (usize, &f64)| {
            let made = Verdict {
                seat: at % 2,
                lead: lead - loss,
                loss,
                judgement: gauge().judge((100.0 * loss) as i32),
                ..Verdict::default()
            };
            lead = -made.lead;
            made
        };
        let moves = rounds
            .as_flattened()
            .iter()
            .enumerate()
            .map(verdict)
            .collect();
        Self {
            moves,
            is_set_up,
            race_from: usize::MAX,
        }
    }

    fn level(rounds: &[[f64; 2]]) -> Self {
        Self::from(0.0, rounds)
    }

    fn course(&self, loser: Option<(usize, Ending)>) -> Course<'_> {
        let why = |made: &Verdict| {
            made.is_error()
                .then(|| Reason::MissedChain { steps: 6 }.into())
        };
        Course {
            moves: &self.moves,
            explanations: self.moves.iter().map(why).collect(),
            is_race: (0..self.moves.len())
                .map(|at| at >= self.race_from)
                .collect(),
            gauge: gauge(),
            is_set_up: self.is_set_up,
            loser,
        }
    }

    fn lost_by(&self, loser: usize, ending: Ending) -> Decision {
        Decision::of(&self.course(Some((loser, ending))))
    }

    /// Those of seat 0, which has lost.
    fn key_moves(&self) -> Vec<usize> {
        Story::of(0, &self.course(Some((0, Ending::Filled)))).key_moves
    }
}

#[test]
fn one_blunder_is_told_from_a_slide() {
    let blunder = MadeUp::level(&[[0.0, 0.6], [0.5, 0.0], [2.5, 0.0], [3.0, 0.0]]);
    let turned = Decision::Turned {
        seat: 0,
        number: 3,
        moves: 2.5,
    };
    assert_eq!(blunder.lost_by(0, Ending::Filled), turned);
    assert_eq!(blunder.key_moves(), [4, 2]);

    let slip = [0.6, 0.0];
    let slide = MadeUp::level(&[[0.0; 2], [0.0; 2], slip, slip, slip, slip, slip]);
    let slid = Decision::Slid {
        seat: 0,
        first: 2,
        last: 6,
        moves: 2.4,
    };
    assert_eq!(slide.lost_by(0, Ending::Filled), slid);
}

#[test]
fn a_race_turned_where_it_was_thrown_away_and_nothing_after_that_is_a_key_move() {
    let mut race = MadeUp::level(&[[0.0, 0.5], [1.0, 0.0], [0.0, 0.0], [1.0, 0.0]]);
    race.race_from = 2;
    let turned = Decision::Turned {
        seat: 0,
        number: 2,
        moves: 1.0,
    };
    assert_eq!(race.lost_by(0, Ending::Filled), turned);
    assert_eq!(race.key_moves(), [2]);
}

#[test]
fn a_close_game_slid_where_its_margin_was_lost_and_not_where_it_last_wavered() {
    let rounds = [
        [0.0, 0.25],
        [0.25, 0.125],
        [0.375, 0.0],
        [0.375, 0.0],
        [0.0, 0.25],
        [0.125, 0.0],
        [0.0, 0.0],
    ];
    let slid = Decision::Slid {
        seat: 0,
        first: 2,
        last: 4,
        moves: 0.6,
    };
    assert_eq!(MadeUp::level(&rounds).lost_by(0, Ending::Filled), slid);
}

#[test]
fn a_head_start_is_told_and_its_game_has_key_moves() {
    let game = MadeUp::from(-6.0, &[[0.0, 0.0], [0.6, 0.0], [1.0, 0.3]]);
    let behind = Decision::BeganBehind {
        seat: 0,
        moves: 6.0,
        has_won: false,
    };
    assert_eq!(game.lost_by(0, Ending::Filled), behind);
    assert_eq!(game.key_moves(), [4, 2]);
}

#[test]
fn a_game_that_the_race_did_not_decide_is_told_as_it_ended() {
    let game = MadeUp::level(&[[0.0, 0.0], [0.3, 0.0], [0.4, 0.0]]);
    let cut_short = Decision::CutShort {
        seat: 0,
        moves: 0.7,
        ending: "resigned".into(),
    };
    assert_eq!(game.lost_by(0, Ending::Resigned), cut_short);
    assert_eq!(
        game.lost_by(0, Ending::Stalled),
        Decision::Stalled { seat: 0 }
    );
    assert_eq!(
        game.lost_by(1, Ending::Timeout),
        Decision::Stopped {
            seat: 1,
            moves: 0.7
        }
    );
    assert_eq!(
        Decision::of(&MadeUp::level(&[[0.2, 0.1]]).course(None)),
        Decision::Level
    );
}

#[test]
fn a_comeback_is_the_story_and_once_is_no_habit() {
    let game = MadeUp::level(&[[4.0, 0.0], [0.0, 2.0], [0.0, 2.0], [0.0, 1.5]]);
    assert_eq!(
        game.lost_by(1, Ending::Filled),
        Decision::CameBack {
            seat: 0,
            moves: 4.0
        }
    );
    let [winner, loser] = [0, 1].map(|seat| Story::of(seat, &game.course(None)).habit);
    assert!(winner.is_none());
    let habit = serde_json::json!({"kind": "missing_chains", "times": 3, "moves": 5.5});
    assert_eq!(serde_json::json!(loser), habit);
}

#[test]
fn no_story_of_three_thousand_seeded_games_makes_a_false_claim() {
    let mut luck = fastrand::Rng::with_seed(1);
    for number in 0..3000 {
        let length = luck.usize(3..50);
        let start = luck.choice([0.0, 0.0, 0.0, 0.7, -0.7, 4.0, -4.0]).unwrap();
        let mut loss = || 2.0 * luck.f64().powi(4);
        let rounds: Vec<_> = (0..length).map(|_| [loss(), loss()]).collect();
        let mut game = MadeUp::from(start, &rounds);
        game.race_from = luck.usize(0..3 * length);
        let lead = game.moves.last().unwrap().lead;
        let ending = luck
            .choice([Ending::Filled, Ending::Resigned, Ending::Stalled])
            .unwrap();
        let loser = match ending {
            Ending::Filled if lead.abs() < 0.5 => None,
            Ending::Filled => Some(usize::from(lead < 0.0)),
            _ => Some(luck.usize(0..2)),
        };
        let mut course = game.course(loser.map(|seat| (seat, ending)));
        for explanation in &mut course.explanations {
            explanation.take_if(|_| luck.u8(0..5) == 0);
        }
        assert_eq!(false_claims(&course), [""; 0], "game {number}");
    }
}
