//! Reviews seeded games of every kind, and checks that what their stories say is true.

use super::reviews::review_of;
use crate::game::{HeadStart, Label};
use crate::rating::{Level, Strength};
use crate::review::{Course, Decision, Story, false_claims};
use crate::rules::{Jumps, Pegs, Play, Position, Reason, RuleSet, Seat, Seating, Variant};
use crate::think::{Job, Task};
use crate::words::Language;
use fastrand::Rng;
use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::AtomicBool;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 300)]
    games: u64,
    /// The seed of the first game. Each has the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// What a game is to show, by the last digit of its seed.
#[derive(Clone, Copy, PartialEq, Debug)]
enum Plot {
    Plain,
    HeadStart,
    Stall,
    Resignation,
    Comeback,
    LongJumps,
    FifteenPegs,
}

impl Plot {
    fn of(seed: u64) -> Self {
        match seed % 10 {
            0 => Self::HeadStart,
            1 => Self::Stall,
            2 | 3 => Self::Resignation,
            4 => Self::Comeback,
            5 => Self::LongJumps,
            6 => Self::FifteenPegs,
            _ => Self::Plain,
        }
    }

    fn start(self, rng: &mut Rng) -> Position {
        let variant = Variant {
            jumps: if self == Self::LongJumps {
                Jumps::Long
            } else {
                Jumps::Short
            },
            pegs: if self == Self::FifteenPegs {
                Pegs::Fifteen
            } else {
                Pegs::Ten
            },
            ..RuleSet::Classic.into()
        };
        let start = Position::start_of(Seating::Two, variant).expect("the rules are for two");
        match (self, rng.bool()) {
            (Self::HeadStart, true) => HeadStart::Small.given(start, Seat::FIRST),
            (Self::HeadStart, false) => HeadStart::Big.given(start, Seat::FIRST),
            _ => start,
        }
    }
}

fn strength(level: usize) -> Strength {
    Level::all()
        .nth(level - 1)
        .expect("there is such a level")
        .strength()
}

/// The first seat is the one that stalls, resigns or comes back.
fn play_out(plot: Plot, rng: &mut Rng) -> Play {
    let mut play = Play::new(plot.start(rng)).expect("the start is not won");
    let usual = rng.usize(2..=6);
    let levels = [usual, usual + rng.usize(0..=2) - 1];
    let twist_at = rng.usize(16..70);
    while let Some(seat) = play.to_move() {
        let is_twisted = seat == Seat::FIRST && play.turns().len() >= twist_at;
        let position = *play.position();
        let level = match plot {
            Plot::Resignation if is_twisted => {
                play.forfeit(seat, Reason::Resigned);
                continue;
            }
            Plot::Stall if is_twisted => {
                let idle = position
                    .moves()
                    .into_iter()
                    .min_by_key(|made| position.gain(made).abs());
                play.make(idle.expect("it can move").path())
                    .expect("the move is legal");
                continue;
            }
            Plot::Comeback if is_twisted => 7,
            Plot::Comeback if seat == Seat::FIRST => 1,
            _ => levels[seat.index()],
        };
        let task = Task::Move {
            strength: strength(level),
            seed: rng.u64(..),
        };
        let answer = Job::new(&play, task).run(&AtomicBool::new(false));
        play.make(&answer[0].ends).expect("the move is legal");
    }
    play
}

/// For a reader to hold against the first seat's lead after each of its moves.
fn print_story(play: &Play, course: &Course) {
    let decision = Decision::of(course);
    let seat = serde_json::json!(decision)["seat"].as_u64();
    let who = match seat {
        Some(1) => Label::Named { name: "Ada".into() },
        _ => Label::You,
    };
    println!("  {}", Language::ENGLISH.tell(&decision).with("who", who));
    let own = course.moves.iter().filter(|made| made.seat == 0);
    let leads: Vec<_> = own.map(|made| format!("{:.1}", made.lead)).collect();
    let place = play.standing(Seat::FIRST).map(|standing| standing.place);
    println!(
        "  place {place:?} by {:?}: {}",
        play.reason(),
        leads.join(" ")
    );
    let key_moves = Story::of(0, course).key_moves;
    println!(
        "  key moves: {:?}",
        Vec::from_iter(key_moves.iter().map(|at| at / 2 + 1))
    );
}

pub fn run(options: &Options) -> io::Result<()> {
    let mut kinds = BTreeMap::new();
    let mut faults = 0;
    for seed in options.seed..options.seed + options.games {
        let plot = Plot::of(seed);
        let play = play_out(plot, &mut Rng::with_seed(seed).fork());
        let review = review_of(&play);
        let course = Course::new(&play, &review.moves);
        println!("game {seed}, {plot:?}");
        print_story(&play, &course);
        for claim in false_claims(&course) {
            println!("  FALSE: {claim}");
            faults += 1;
        }
        let kind = serde_json::json!(Decision::of(&course))["kind"].to_string();
        *kinds.entry(kind).or_insert(0) += 1;
    }
    println!("{kinds:?}");
    match faults {
        0 => Ok(()),
        _ => Err(io::Error::other(format!("{faults} claims were false"))),
    }
}
