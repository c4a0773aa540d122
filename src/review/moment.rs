//! The positions of a game, and asking the engine about each.

use super::Gauge;
use crate::engine::board::Board;
use crate::engine::{self, Line, Network, Question};
use crate::rules::{Hole, Move, Play, Position, Progress, Seat};
use std::sync::atomic::AtomicBool;

/// The nodes of each look at a move. Most moves are plainly sound after the first.
const GLANCE: u64 = 2_000;
const LOOK: u64 = 12_000;
pub const LONG_LOOK: u64 = 80_000;

/// A position with its stall counters, and the move that was made there, which is `None` for a
/// pass.
#[derive(Clone, PartialEq)]
pub struct Moment {
    pub position: Position,
    pub progress: Vec<Progress>,
    pub made: Option<Move>,
}

/// One for each turn of a game for two.
pub fn moments(play: &Play) -> Vec<Moment> {
    let mut position = *play.start();
    let mut progress = [Seat::FIRST, Seat::SECOND].map(|seat| Progress {
        lowest: position.distance(seat),
        idle: 0,
    });
    let moment = |turn: &crate::rules::Turn| {
        let moment = Moment {
            position,
            progress: progress.into(),
            made: turn.made.clone(),
        };
        position = turn
            .made
            .as_ref()
            .map_or(position.passed(), |made| position.after(made));
        progress[turn.seat.index()] =
            progress[turn.seat.index()].after(position.distance(turn.seat));
        moment
    };
    play.turns().iter().map(moment).collect()
}

/// The best move and the one that was `played`, from a search of so many `nodes`.
pub fn look(
    network: &Network,
    position: &Position,
    progress: &[Progress],
    played: [Hole; 2],
    nodes: u64,
    stop: &AtomicBool,
) -> Vec<Line> {
    let question = Question {
        lines: 1,
        also: Some(played),
        nodes,
    };
    engine::appraise(network, position, progress, question, stop)
}

/// The same from the shortest look that leaves no doubt.
pub fn weigh(
    network: &Network,
    position: &Position,
    progress: &[Progress],
    played: [Hole; 2],
    stop: &AtomicBool,
) -> Vec<Line> {
    let gauge = Gauge::of(position.variant());
    let look = |nodes| look(network, position, progress, played, nodes, stop);
    let loss = |lines: &[Line]| lines.last().map_or(0, |played| lines[0].lead - played.lead);
    // Counting a race costs little, and a glance may miscount it.
    if !Board::new(position).is_race() {
        let lines = look(GLANCE);
        if 5 * loss(&lines) < 4 * gauge.inaccuracy {
            return lines;
        }
    }
    let lines = look(LOOK);
    let may_be_no_blunder = (gauge.blunder..2 * gauge.blunder).contains(&loss(&lines));
    if may_be_no_blunder {
        look(LONG_LOOK)
    } else {
        lines
    }
}
