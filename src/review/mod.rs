//! Judging the moves of a game for two, in moves lost. docs/learning.md gives the method.

mod reason;

use crate::engine::{self, Line, Question, evaluator::MOVE};
use crate::rules::{Hole, Move, Play, Position, Progress, Seat};
use reason::Reason;
use serde::Serialize;
use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

/// For the first look at a position.
pub const NODES: u64 = 20_000;
/// A move that seems a blunder, but not twice over, gets a second look, this many times as long.
const SECOND_LOOK: u64 = 12;

/// The losses, in hundredths of a move, from which a move is good, an inaccuracy, a mistake and a blunder.
const GOOD: i32 = 5;
const INACCURACY: i32 = 50;
const MISTAKE: i32 = 90;
const BLUNDER: i32 = 160;
/// The lead, in moves, at which the odds of winning are e to 1.
const LEAD_SCALE: f64 = 0.8;

#[derive(Clone, Copy, PartialEq, PartialOrd, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Judgement {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    fn of(loss: i32) -> Self {
        match loss {
            ..GOOD => Self::Best,
            GOOD..INACCURACY => Self::Good,
            INACCURACY..MISTAKE => Self::Inaccuracy,
            MISTAKE..BLUNDER => Self::Mistake,
            BLUNDER.. => Self::Blunder,
        }
    }
}

/// A position with its stall counters, and the move that was made there, which is `None` for a pass.
#[derive(Clone)]
pub struct Moment {
    pub position: Position,
    pub progress: Vec<Progress>,
    pub made: Option<Move>,
}

/// One for each turn of a game for two.
pub fn moments(play: &Play) -> Vec<Moment> {
    let mut position = *play.start();
    let mut progress = [Seat::FIRST, Seat::SECOND].map(|seat| Progress { lowest: position.distance(seat), idle: 0 });
    let moment = |turn: &crate::rules::Turn| {
        let moment = Moment { position, progress: progress.into(), made: turn.made.clone() };
        position = turn.made.as_ref().map_or(position.passed(), |made| position.after(made));
        progress[turn.seat.index()] = progress[turn.seat.index()].after(position.distance(turn.seat));
        moment
    };
    play.turns().iter().map(moment).collect()
}

/// The best move and the one that was `played`, from a first look of so many `nodes`.
pub fn weigh(
    position: &Position,
    progress: &[Progress],
    played: [Hole; 2],
    nodes: u64,
    stop: &AtomicBool,
) -> Vec<Line> {
    let look = |nodes| engine::appraise(position, progress, Question { lines: 1, also: Some(played), nodes }, stop);
    let lines = look(nodes);
    let is_doubtful =
        lines.last().is_some_and(|played| (BLUNDER..2 * BLUNDER).contains(&(lines[0].lead - played.lead)));
    if is_doubtful { look(nodes * SECOND_LOOK) } else { lines }
}

/// What became of one turn. Leads and losses are in moves.
#[derive(Serialize)]
pub struct Verdict {
    pub seat: usize,
    pub path: Vec<usize>,
    pub best: Vec<usize>,
    /// The mover's, after the move.
    pub lead: f64,
    pub loss: f64,
    pub judgement: Judgement,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Reason>,
}

pub fn in_moves(hundredths: i32) -> f64 {
    f64::from(hundredths) / f64::from(MOVE)
}

impl Verdict {
    /// Judges `made` by `lines`, which have to include it.
    pub fn new(position: &Position, made: &Move, lines: &[Line]) -> Option<Self> {
        let played = lines.iter().find(|line| line.ends == [made.from(), made.to()])?;
        let loss = (lines[0].lead - played.lead).max(0);
        let judgement = Judgement::of(loss);
        let best = if judgement == Judgement::Best { made.clone() } else { position.check(&lines[0].ends).ok()? };
        Some(Self {
            seat: position.turn().index(),
            path: made.ids(),
            best: best.ids(),
            lead: in_moves(played.lead),
            loss: if judgement == Judgement::Best { 0.0 } else { in_moves(loss) },
            judgement,
            reason: (judgement >= Judgement::Inaccuracy).then(|| reason::find(position, made, &best)).flatten(),
        })
    }

    /// A pass, which was the only thing to do, after a turn that left the rival with `rivals_lead`.
    fn pass(seat: Seat, rivals_lead: f64) -> Self {
        let (path, best, judgement) = (Vec::new(), Vec::new(), Judgement::Best);
        Self { seat: seat.index(), path, best, lead: -rivals_lead, loss: 0.0, judgement, reason: None }
    }

    /// How much the move took off its maker's chance of winning.
    fn swing(&self) -> f64 {
        let chance = |lead: f64| 1.0 / (1.0 + (-lead / LEAD_SCALE).exp());
        chance(self.lead + self.loss) - chance(self.lead)
    }
}

#[derive(Serialize)]
pub struct Review {
    pub accuracy: [f64; 2],
    pub moves: Vec<Verdict>,
    /// Indices into `moves`, in order.
    turning_points: BTreeSet<usize>,
}

impl Review {
    /// Puts together each moment's `weigh`. `None` if one of them lacks the move that was made.
    pub fn new(moments: &[Moment], weighed: &[Vec<Line>]) -> Option<Self> {
        let mut moves: Vec<Verdict> = Vec::new();
        for (Moment { position, made, .. }, lines) in moments.iter().zip(weighed) {
            moves.push(match made {
                Some(made) => Verdict::new(position, made, lines)?,
                None => Verdict::pass(position.turn(), moves.last().map_or(0.0, |last| last.lead)),
            });
        }
        // For each seat, the error that cost most of its chances, and the one that cost most moves.
        let worst = |seat, cost: fn(&Verdict) -> f64| {
            let is_error = |&index: &usize| moves[index].seat == seat && moves[index].judgement > Judgement::Good;
            (0..moves.len()).filter(is_error).max_by(|&a, &b| cost(&moves[a]).total_cmp(&cost(&moves[b])))
        };
        let turning_points = (0..2).flat_map(|seat| [worst(seat, Verdict::swing), worst(seat, |verdict| verdict.loss)]);
        let turning_points = turning_points.flatten().collect();
        Some(Self { accuracy: [0, 1].map(|seat| accuracy(&moves, seat)), moves, turning_points })
    }
}

/// The mean of a seat's marks. A best move has 100, and each half move lost halves that.
fn accuracy(moves: &[Verdict], seat: usize) -> f64 {
    let own = moves.iter().filter(|verdict| verdict.seat == seat);
    let marks: Vec<f64> = own.map(|verdict| 100.0 * 0.25_f64.powf(verdict.loss)).collect();
    if marks.is_empty() { 100.0 } else { (10.0 * marks.iter().sum::<f64>() / marks.len() as f64).round() / 10.0 }
}
