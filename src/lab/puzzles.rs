//! Mines puzzles from games between the levels, and proves each by trying every move.

use super::arena::between_levels;
use crate::engine::board::Board;
use crate::engine::moves::{ANY_WAY, Ends, Mover, Moves};
use crate::learn::{Exercise, Goal, threat};
use crate::rating::Level;
use crate::review::moments;
use crate::rules::{Camp, Hole, Holes, Move, Position, Seat};
use fastrand::Rng;
use std::collections::HashSet;
use std::io::{self, Write};

/// A puzzle with more first moves that solve it is no puzzle.
const MOST_ANSWERS: usize = 2;
const LONGEST_FINISH: usize = 5;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 600)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A puzzle, and how hard it looks.
type Find = Option<(Exercise, i32)>;

pub fn run(options: &Options) -> io::Result<()> {
    let mut rng = Rng::with_seed(options.seed);
    let mut seen = HashSet::new();
    let kinds: [fn(Position, &mut Rng) -> Find; 6] = [chain, finish, ladder, chain, finish, block];
    for kind in kinds.into_iter().cycle().take(options.count) {
        let (
            Exercise {
                start,
                goal,
                solution,
                ..
            },
            rating,
        ) = loop {
            // Each comes from a game of its own, so that no two look alike.
            let levels = [(); 2].map(|()| Level::try_from(rng.u8(3..8)).expect("these are levels"));
            let mut moments = moments(&between_levels(
                levels,
                crate::rules::RuleSet::Classic.into(),
                &mut rng,
            ));
            rng.shuffle(&mut moments);
            let found = moments
                .iter()
                .find_map(|moment| kind(from_below(&moment.position), &mut rng));
            if let Some(found) = found.filter(|(exercise, _)| seen.insert(exercise.start)) {
                break found;
            }
        };
        let goal = match goal {
            Goal::Gain(steps) => format!("gain {steps}"),
            Goal::Block(steps) => format!("block {steps}"),
            _ => "fill".into(),
        };
        let names = |seat| {
            start
                .pegs(seat)
                .iter()
                .map(|peg| peg.to_string())
                .collect::<Vec<_>>()
                .join(" ")
        };
        let moves = solution
            .iter()
            .map(|[from, to]| format!("{from}-{to}"))
            .collect::<Vec<_>>()
            .join(" ");
        writeln!(
            io::stdout(),
            "{goal}|{rating}|{}|{}|{moves}",
            names(Seat::FIRST),
            names(Seat::SECOND)
        )?;
    }
    Ok(())
}

/// The position turned so that the seat to move is seat 0.
fn from_below(position: &Position) -> Position {
    let turned = |seat| {
        position
            .pegs(seat)
            .iter()
            .map(|peg| peg.turned(3 * position.turn().index()))
            .collect()
    };
    Position::sketch(
        turned(position.turn()),
        turned(position.seating().after(position.turn())),
    )
}

/// The moves with the highest `worth`, and that worth, if there are few enough of them.
fn best_moves(start: &Position, worth: impl Fn(&Move) -> i32) -> Option<(i32, Vec<Move>)> {
    let scored: Vec<_> = start
        .moves()
        .into_iter()
        .map(|made| (worth(&made), made))
        .collect();
    let top = scored.iter().map(|&(worth, _)| worth).max()?;
    let best: Vec<_> = scored
        .into_iter()
        .filter(|&(worth, _)| worth == top)
        .map(|(_, made)| made)
        .collect();
    (best.len() <= MOST_ANSWERS).then_some((top, best))
}

/// Each hop makes a chain harder to see, and one that goes sideways or backwards much more so.
fn obscurity(chain: &Move) -> i32 {
    let way = if chain.to() < chain.from() { -1 } else { 1 };
    let hop = |hop: &[Hole]| match (hop[1].coordinates().1 - hop[0].coordinates().1) * way {
        1.. => 50,
        0 => 170,
        _ => 260,
    };
    chain.path().windows(2).map(hop).sum()
}

fn exercise(start: Position, goal: Goal, solution: &[&Move]) -> Exercise {
    let solution: Vec<_> = solution
        .iter()
        .map(|made| [made.from(), made.to()])
        .collect();
    Exercise {
        start,
        goal,
        most_moves: solution.len(),
        solution,
    }
}

fn chain(start: Position, rng: &mut Rng) -> Find {
    let (gain, best) = best_moves(&start, |made| start.gain(made))?;
    let hops = best[0].path().len() - 1;
    // The move that gains most is also the one with the most hops, so "longest" is true either way.
    let is_longest = start
        .moves()
        .iter()
        .all(|other| other.path().len() <= hops + 1);
    // Short chains are by far the commonest, so most of them are passed over.
    let holds =
        is_longest && best.len() == 1 && gain >= 6 && (hops >= 6 || rng.usize(..100) < hops);
    holds.then(|| {
        (
            exercise(start, Goal::Gain(gain), &[&best[0]]),
            600 + obscurity(&best[0]),
        )
    })
}

fn ladder(start: Position, _: &mut Rng) -> Find {
    let follow_up = |first: &Move| start.after(first).passed().furthest();
    let total =
        |first: &Move| start.gain(first) + follow_up(first).map_or(0, |second| start.gain(&second));
    let (gain, best) = best_moves(&start, total)?;
    let first = &best[0];
    let second = follow_up(&best[0])?;
    let greedy = start.furthest()?;
    let holds =
        gain >= 9 && best.iter().all(|first| start.gain(first) <= 2) && total(&greedy) + 3 <= gain;
    let rating = 1000 + obscurity(&second) + 120 * (2 - start.gain(first));
    holds.then(|| (exercise(start, Goal::Gain(gain), &[first, &second]), rating))
}

fn block(start: Position, _: &mut Rng) -> Find {
    let chain = start.passed().furthest().filter(|_| threat(&start) >= 8)?;
    let (least, best) = best_moves(&start, |made| -threat(&start.after(made).passed()))?;
    let rating = 1150 + obscurity(&chain) + obscurity(&best[0]) / 2 - 100 * (best.len() as i32 - 1);
    (threat(&start) + least >= 5)
        .then(|| (exercise(start, Goal::Block(-least), &[&best[0]]), rating))
}

fn finish(position: Position, rng: &mut Rng) -> Find {
    let start = Position::sketch(position.pegs(Seat::FIRST), Holes::NONE);
    let mover = Board::new(&start).mover();
    let moves = rng.usize(2..=LONGEST_FINISH);
    let is_clear = (position.pegs(Seat::SECOND) & Camp::ALL[3].holes()).is_empty();
    if !is_clear
        || start.distance(Seat::FIRST) > 5 * moves as u32
        || way_home(mover, moves - 1).is_some()
    {
        return None;
    }
    let first_moves = mover.generate(ANY_WAY, &mut Moves::default()).to_vec();
    let way =
        |&first: &Ends| Some([vec![first], way_home(mover.after(first), moves - 1)?].concat());
    let ways: Vec<Vec<Ends>> = first_moves.iter().filter_map(way).collect();
    let solution = ways.first().filter(|_| ways.len() <= MOST_ANSWERS)?;
    let quiet = solution
        .iter()
        .filter(|ends| ends.gain(mover.side) <= 0)
        .count() as i32;
    let rating = 250 + 300 * moves as i32 + 180 * quiet - 120 * (ways.len() as i32 - 1);
    let solution = solution.iter().map(|ends| ends.holes()).collect();
    Some((
        Exercise {
            start,
            goal: Goal::Fill,
            most_moves: moves,
            solution,
        },
        rating,
    ))
}

/// Tries every sequence of at most `moves` moves, but for those that leave more pegs outside than
/// moves to fetch them.
fn way_home(mover: Mover, moves: usize) -> Option<Vec<Ends>> {
    match (mover.pegs & !mover.target()).len() as usize {
        0 => Some(Vec::new()),
        outside if outside > moves => None,
        _ => mover
            .generate(ANY_WAY, &mut Moves::default())
            .iter()
            .find_map(|&first| {
                Some([vec![first], way_home(mover.after(first), moves - 1)?].concat())
            }),
    }
}
