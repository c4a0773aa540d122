//! What one move cost.

use super::future::Future;
use super::reason::{Explanation, Reason, name};
use super::{Gauge, contrast, glance};
use crate::engine::{Line, evaluator::MOVE};
use crate::rules::{Hole, Move, Position};
use serde::{Deserialize, Serialize};
use std::slice;

#[derive(Clone, Copy, PartialEq, PartialOrd, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Judgement {
    #[default]
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// What became of one turn. Leads and losses are in moves.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    pub seat: usize,
    pub path: Vec<usize>,
    pub best: Vec<usize>,
    /// The mover's, after the move.
    pub lead: f64,
    pub loss: f64,
    pub judgement: Judgement,
    /// For an error, both sides' next moves: after the one that was made, and after the best. Each
    /// begins with that move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<Vec<usize>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub best_line: Vec<Vec<usize>>,
    /// Where a race's lines show no reason, the mover's own moves to the finish, beginning with the
    /// same two.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub way: Vec<Vec<usize>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub best_way: Vec<Vec<usize>>,
}

pub fn in_moves(hundredths: i32) -> f64 {
    f64::from(hundredths) / f64::from(MOVE)
}

/// The whole paths of a `future` that begins with `first`, and where they lead if each move has the
/// effect `after`.
fn paths(
    start: &Position,
    first: &[usize],
    future: &[Line],
    after: impl Fn(Position, &Move) -> Position,
) -> (Vec<Vec<usize>>, Position) {
    // A chain can have two paths, and the first is shown as it was made.
    let mut paths = vec![first.to_vec()];
    let mut position = *start;
    for (at, line) in future.iter().enumerate() {
        let Ok(made) = position.check(&line.ends) else {
            break;
        };
        position = after(position, &made);
        paths.extend((at > 0).then(|| made.ids()));
    }
    (paths, position)
}

impl Verdict {
    /// Judges `made` by `lines`, which have to include it.
    pub fn new(position: &Position, made: &Move, lines: &[Line]) -> Option<Self> {
        let played = lines
            .iter()
            .find(|line| line.ends == [made.from(), made.to()])?;
        let loss = (lines[0].lead - played.lead).max(0);
        // From a full home every move goes forward, and nobody can be expected to know which of
        // them the engine likes.
        let is_first =
            position.pegs(position.turn()) == position.usual_start().pegs(position.turn());
        let gauge = Gauge::of(position.variant());
        let loss = if is_first {
            loss.min(gauge.inaccuracy - 1)
        } else {
            loss
        };
        let judgement = gauge.judge(loss);
        let best = if judgement == Judgement::Best {
            made.clone()
        } else {
            position.check(&lines[0].ends).ok()?
        };
        Some(Self {
            seat: position.turn().index(),
            path: made.ids(),
            best: best.ids(),
            lead: in_moves(played.lead),
            loss: if judgement == Judgement::Best {
                0.0
            } else {
                in_moves(loss)
            },
            judgement,
            ..Self::default()
        })
    }

    pub fn is_error(&self) -> bool {
        self.judgement >= Judgement::Inaccuracy
    }

    /// For an error, the moves whose futures are wanted: the one that was made, and the best.
    pub fn to_foresee(&self) -> Option<[[Hole; 2]; 2]> {
        let ends = |ids: &[usize]| Some([Hole::new(*ids.first()?)?, Hole::new(*ids.last()?)?]);
        Some([ends(&self.path)?, ends(&self.best)?]).filter(|_| self.is_error())
    }

    /// Takes the futures of those two, from the `position` before the move.
    pub fn add_lines(&mut self, position: &Position, futures: [Vec<Line>; 2]) {
        let [played, best] = futures;
        self.line = paths(position, &self.path, &played, Position::after).0;
        self.best_line = paths(position, &self.best, &best, Position::after).0;
    }

    /// Takes their ways home, if both get there and the best move's is the shorter.
    pub fn add_ways(&mut self, position: &Position, ways: [Vec<Line>; 2]) {
        let alone = |position: Position, made: &Move| position.after(made).passed();
        let [played, best] = ways;
        let (way, end) = paths(position, &self.path, &played, alone);
        let (best_way, best_end) = paths(position, &self.best, &best, alone);
        if end.is_filled(position.turn())
            && best_end.is_filled(position.turn())
            && best_way.len() < way.len()
        {
            (self.way, self.best_way) = (way, best_way);
        }
    }

    /// Why the move was an error, where that can be shown. It follows from the rest, so it is never
    /// stored.
    pub fn explanation(&self, position: &Position) -> Option<Explanation> {
        let replay =
            |paths: &[Vec<usize>]| Future::replay(*position, paths).filter(|_| self.is_error());
        if !self.way.is_empty() {
            let better = name(&replay(slice::from_ref(&self.best))?.first().made);
            return Some(
                Reason::LongerWay {
                    better,
                    moves: self.way.len(),
                    best_moves: self.best_way.len(),
                }
                .into(),
            );
        }
        if !self.line.is_empty() {
            return contrast::find(&replay(&self.line)?, &replay(&self.best_line)?);
        }
        let played = replay(slice::from_ref(&self.path))?;
        let best = replay(slice::from_ref(&self.best))?;
        glance::find(position, &played.first().made, &best.first().made).map(Explanation::from)
    }

    /// A pass, which was the only thing to do, after a turn that left the rival with `rivals_lead`.
    pub(super) fn pass(seat: usize, rivals_lead: f64) -> Self {
        Self {
            seat,
            lead: -rivals_lead,
            ..Self::default()
        }
    }

    /// The mover's, had they made the best move.
    pub(super) fn lead_before(&self) -> f64 {
        self.lead + self.loss
    }
}
