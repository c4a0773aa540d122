//! The search for three, four and six seats.
//!
//! With several rivals the board changes too much between one's turns for minimax to mean anything. Instead each
//! likely move is played out for a few rounds, again and again, against rivals who hurry home with some chance in it.
//! The move that leaves the fewest moves to go, on average, is best. Of the rivals only the leader counts, and for
//! less, so that it is not handed a ladder for nothing.

use super::budget::Meter;
use super::crowd::Crowd;
use super::evaluator::{Evaluator, MOVE};
use super::moves::{ANY_WAY, Ends, Mover, Moves};
use super::search::Candidate;
use fastrand::Rng;
use std::cmp::Reverse;

/// How many moves are played out at first. Each stage drops the worse half.
const WIDEST: usize = 12;
const ROUNDS: i32 = 4;
/// How far the imagined rivals misjudge a move, in sixteenths of a step.
const SLACK: i32 = 4;
/// What each step of the leading rival's distance is worth, in hundredths of a move. A step of our own is about 22.
const LEADER: i32 = 12;
/// Imagined moves. More would sharpen little but a guess about the rivals, and five computers may be taking turns.
pub const MOST_NODES: u64 = 15_000;
/// With fewer, each stage would not get to play every move out.
pub const FEWEST_NODES: u64 = 1500;

/// Every legal move, scored as minus the moves that it leaves to go.
pub fn candidates(evaluator: &mut Evaluator, mover: &Mover) -> Vec<Candidate> {
    let sums = evaluator.in_crowd(mover);
    let candidate = |&ends: &Ends| Candidate { ends, bonus: 0, score: sums.lead_after(ends) };
    mover.generate(ANY_WAY, &mut Moves::default()).iter().map(candidate).collect()
}

/// The best of `candidates` for the crowd's first seat, by successive halving.
pub fn search(
    crowd: &Crowd,
    candidates: &[Candidate],
    evaluator: &mut Evaluator,
    meter: &mut Meter,
    rng: &mut Rng,
) -> Option<Ends> {
    let mut totals: Vec<(i64, Candidate)> = candidates.iter().map(|&candidate| (0, candidate)).collect();
    totals.sort_by_key(|(_, candidate)| Reverse(candidate.score));
    totals.truncate(WIDEST);
    let mut moves = Moves::default();
    while totals.len() > 1 && !meter.is_spent {
        let stages = u64::from(totals.len().next_power_of_two().ilog2());
        let until = meter.nodes + (meter.budget.nodes - meter.nodes) / stages;
        while meter.nodes < until && !meter.is_spent {
            // Every move meets the same luck, so that their differences show sooner.
            let luck = rng.fork();
            for (total, candidate) in &mut totals {
                let mut crowd = crowd.clone();
                let own = play_out(&mut crowd, candidate.ends, luck.clone(), evaluator, meter, &mut moves);
                *total += i64::from(own + LEADER * leading_distance(&crowd));
            }
        }
        totals.sort_by_key(|&(total, _)| Reverse(total));
        totals.truncate(totals.len().div_ceil(2));
    }
    Some(totals.first()?.1.ends)
}

/// The lowest distance among the first seat's rivals. One that has finished counts as 0.
fn leading_distance(crowd: &Crowd) -> i32 {
    let distance = |rival: Mover| rival.distance().max(0);
    (1..crowd.seats()).map(|rival| distance(crowd.mover(rival))).min().unwrap_or(0)
}

/// Minus the moves that the first seat needs after `next`, in one imagined future.
fn play_out(
    crowd: &mut Crowd,
    mut next: Ends,
    mut luck: Rng,
    evaluator: &mut Evaluator,
    meter: &mut Meter,
    moves: &mut Moves,
) -> i32 {
    let mut score = 0;
    for round in 1..=ROUNDS {
        meter.tick();
        crowd.make(0, next);
        if crowd.mover(0).is_filled() {
            return (1 - round) * MOVE;
        }
        for rival in 1..crowd.seats() {
            meter.tick();
            crowd.hurry(rival, SLACK, luck.u64(..), moves);
        }
        let mover = crowd.mover(0);
        let (moves, sums) = (mover.generate(0, moves), evaluator.in_crowd(&mover));
        let scored = moves.iter().map(|&ends| (sums.lead_after(ends).min(-MOVE), ends));
        let best = mover.finishing(moves).map(|ends| (0, ends)).or_else(|| scored.max_by_key(|&(lead, _)| lead));
        let Some((lead, ends)) = best else { return sums.lead() - round * MOVE };
        (next, score) = (ends, lead - round * MOVE);
    }
    score
}
