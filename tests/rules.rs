//! The public rules, against vectors from an independent implementation and against their own properties.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use sternhalma::rules::*;

fn vectors(text: &str) -> impl Iterator<Item = (Value, Seating, RuleSet)> {
    text.lines().map(|line| {
        let vector: Value = serde_json::from_str(line).unwrap();
        let seating = Seating::new(vector["seats"].as_u64().unwrap() as usize).unwrap();
        let rules = vector["rules"].as_str().unwrap().parse().unwrap();
        (vector, seating, rules)
    })
}

fn path(text: &str) -> Vec<Hole> {
    text.split(['-', ' ']).map(|hole| hole.parse().unwrap()).collect()
}

/// Two seats, each with these pegs and the rest at the back of its home.
fn position(first: &str, second: &str, rules: RuleSet) -> Position {
    let mut cells = vec!['.'; Hole::COUNT];
    for (named, digit, home) in [(first, '0', (0..10).collect::<Vec<_>>()), (second, '1', (111..121).rev().collect())] {
        path(named).iter().map(|hole| hole.id()).chain(home).take(10).for_each(|id| cells[id] = digit);
    }
    Position::from_cells(Seating::Two, rules, &String::from_iter(cells), 0).unwrap()
}

#[test]
fn every_position_of_the_vectors_has_its_moves_and_its_perft() {
    for (vector, seating, rules) in vectors(include_str!("vectors/moves.jsonl")) {
        let (cells, turn) = (vector["cells"].as_str().unwrap(), vector["turn"].as_u64().unwrap());
        let position = Position::from_cells(seating, rules, cells, turn as usize).unwrap();
        let moves: Vec<_> =
            position.moves().iter().map(|legal| format!("{}-{}", legal.from().id(), legal.to().id())).collect();
        assert_eq!(moves.join(" "), vector["moves"], "{cells}");
        assert_eq!(position.perft(3), vector["perft3"], "{cells}");
    }
}

#[test]
fn every_game_of_the_vectors_ends_with_its_places() {
    for (vector, seating, rules) in vectors(include_str!("vectors/games.jsonl")) {
        let mut play = Play::new(Position::start(seating, rules)).unwrap();
        for action in vector["actions"].as_str().unwrap().split(' ') {
            match action.strip_prefix("resign:") {
                Some(seat) => play.forfeit(seating.seat(seat.parse().unwrap()).unwrap(), Reason::Resigned),
                None => play.make(&path(action)).unwrap(),
            }
        }
        let places: Vec<_> = seating.seats().map(|seat| play.standing(seat).map(|standing| standing.place)).collect();
        let ending = json!([places, play.reason().unwrap().to_string(), play.position().cells()]);
        assert_eq!(ending, json!([vector["places"], vector["reason"], vector["cells"]]), "{}", vector["about"]);
    }
}

#[test]
fn perft_from_the_start_is_as_published() {
    let classic = [14, 196, 4_648, 110_224, 2_947_496, 78_818_884];
    let open = [14, 196, 4_760, 115_600, 3_188_520, 87_946_884];
    for (rules, counts) in [(RuleSet::Classic, classic), (RuleSet::Open, open)] {
        assert_eq!([1, 2, 3, 4, 5, 6].map(|depth| Position::start(Seating::Two, rules).perft(depth)), counts);
    }
}

#[test]
fn holes_are_read_by_name_in_either_case_and_by_id() {
    assert_eq!(path("a1 E6 q1 60"), [0, 15, 120, 60].map(|id| Hole::new(id).unwrap()));
    assert!(Hole::all().all(|hole| hole.to_string().parse() == Ok(hole)));
    for text in ["", "a", "a0", "a2", "r1", "e14", "121", "é1", "-1"] {
        assert!(text.parse::<Hole>().is_err(), "{text}");
    }
}

#[test]
fn only_an_adjacent_peg_can_be_jumped() {
    let ends = path("i3-i7");
    assert_eq!(position("i3 i5", "m7", RuleSet::Open).check(&ends), Err(IllegalMove::Unreachable(ends[0], ends[1])));
}

#[test]
fn a_chain_may_pass_through_a_side_camp_but_not_stop_there() {
    let [classic, open] = [RuleSet::Classic, RuleSet::Open].map(|rules| position("i8 i9", "m7", rules));
    let chain = position("g8 h8 h9 i9", "m7", RuleSet::Classic);
    assert_eq!(classic.check(&path("i9-h10")), Err(IllegalMove::SideCamp(path("h10")[0])));
    assert!(open.check(&path("i9-h10")).is_ok());
    assert_eq!(chain.check(&path("h8-h10")), Err(IllegalMove::SideCamp(path("h10")[0])));
    assert!(chain.check(&path("h8-h10-j9")).is_ok());
}

#[test]
fn a_seat_that_is_shut_in_passes() {
    let mut cells = vec!['.'; Hole::COUNT];
    let seats = ["a1 b1 b2 c1 c2 c3 d1 d2 d3 d4", "e5 e6 e7 e8 e9 f4 f5 f6 f7 f8", "f9 i1 i2 i3 i4 i5 i6 i7 i8 i9"];
    for (names, digit) in seats.iter().zip('0'..) {
        path(names).iter().for_each(|hole| cells[hole.id()] = digit);
    }
    let play = Play::new(Position::from_cells(Seating::Three, RuleSet::Classic, &String::from_iter(cells), 0).unwrap())
        .unwrap();
    assert_eq!(play.turns().iter().map(Turn::to_string).collect::<Vec<_>>(), ["pass"]);
    assert_eq!((play.to_move(), play.progress(Seat::FIRST).idle), (Some(Seat::SECOND), 1));
}

/// Every stage of a game whose seats hurry with this chance, and otherwise move at random.
fn stages(seating: Seating, rules: RuleSet, hurry: f64, seed: u64) -> impl Iterator<Item = Play> {
    let mut rng = fastrand::Rng::with_seed(seed);
    std::iter::successors(Play::new(Position::start(seating, rules)).ok(), move |play| {
        let (seat, position, mut next) = (play.to_move()?, play.position(), play.clone());
        let mut moves = position.moves();
        rng.shuffle(&mut moves);
        if rng.f64() < hurry {
            moves.sort_by_key(|legal| position.after(legal).distance(seat));
        }
        next.make(moves[0].path()).unwrap();
        Some(next)
    })
}

fn games() -> impl Strategy<Value = (Seating, RuleSet, f64, u64)> {
    let rules = prop::sample::select(&[RuleSet::Classic, RuleSet::Open]);
    (prop::sample::select(&Seating::ALL), rules, 0.0..1.3, any::<u64>())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_game_ends_with_a_place_for_each_seat_and_its_pegs_conserved((seating, rules, hurry, seed) in games()) {
        // A seat can reach a new lowest distance 120 times, with fewer than 20 turns before each.
        let all: Vec<Play> = stages(seating, rules, hurry, seed).take(121 * 20 * seating.count()).collect();
        for play in &all {
            prop_assert!(play.playing().all(|seat| play.position().pegs(seat).len() == 10));
            let pegs: usize = seating.seats().map(|seat| play.position().pegs(seat).len()).sum();
            prop_assert_eq!(play.position().occupied().len(), pegs);
        }
        let (middle, last) = (&all[all.len() / 2], &all[all.len() - 1]);
        prop_assert!(last.reason().is_some() && seating.seats().all(|seat| last.standing(seat).is_some()));
        prop_assert_eq!(&last.rewound(middle.turns().len()), middle);
        prop_assert_eq!(middle.rewound(middle.turns().len() / 2), last.rewound(middle.turns().len() / 2));
    }

    #[test]
    fn every_listed_path_is_legal_hop_by_hop((seating, rules, hurry, seed) in games()) {
        for position in stages(seating, rules, hurry, seed).map(|play| *play.position()).step_by(7) {
            for legal in position.moves() {
                prop_assert_eq!(position.check(legal.path()), Ok(legal.clone()));
                for hop in legal.path().windows(2).filter(|_| legal.from().steps_to(legal.to()) > 1) {
                    let ((a, b), (c, d)) = (hop[0].coordinates(), hop[1].coordinates());
                    let over = Hole::all().find(|over| (2 * over.coordinates().0, 2 * over.coordinates().1) == (a + c, b + d));
                    prop_assert_eq!(hop[0].steps_to(hop[1]), 2);
                    prop_assert!(position.seat_at(over.unwrap()).is_some() && position.seat_at(hop[1]).is_none());
                }
            }
        }
    }

    #[test]
    fn mirrored_positions_have_mirrored_moves((_, rules, hurry, seed) in games()) {
        for position in stages(Seating::Two, rules, hurry, seed).map(|play| *play.position()) {
            let cells: Vec<char> = position.cells().chars().collect();
            let cells: String = Hole::all().map(|hole| cells[hole.mirrored().id()]).collect();
            let mirrored = Position::from_cells(Seating::Two, rules, &cells, position.turn().index()).unwrap();
            let expected: BTreeSet<_> = position.moves().iter().map(|legal| (legal.from().mirrored(), legal.to().mirrored())).collect();
            prop_assert_eq!(mirrored.moves().iter().map(|legal| (legal.from(), legal.to())).collect::<BTreeSet<_>>(), expected);
        }
    }
}
