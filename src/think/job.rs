//! One piece of work for the engine.

use crate::engine::{self, Line, Network, Question, Sight, Style};
use crate::rating::Strength;
use crate::review;
use crate::rules::{Hole, Play, Position, Progress};
use std::sync::atomic::AtomicBool;

/// The analysis board's three best moves, in about a third of a second.
const ANALYSIS: Question = Question {
    lines: 3,
    also: None,
    nodes: 80_000,
};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Task {
    /// The move that a strength makes.
    Move { strength: Strength, seed: u64 },
    /// The best few moves.
    Analyse,
    /// The best move and this one, for someone who is waiting.
    Weigh([Hole; 2]),
    /// The same, as one slice of a review.
    Review([Hole; 2]),
    /// The same again, from a longer search.
    Reconsider([Hole; 2]),
    /// This move and those that would follow it, as one slice of a review.
    Foresee([Hole; 2]),
    /// The same with more moves, and better ones.
    ForeseeFar([Hole; 2]),
    /// This move and the mover's own way on to the finish of a race.
    WayHome([Hole; 2]),
}

/// All that an answer depends on, so that any thread on any machine gives the same one.
#[derive(Clone, PartialEq, Debug)]
pub struct Job {
    pub position: Position,
    pub progress: Vec<Progress>,
    pub task: Task,
}

/// Moves, best first. A strength's move comes alone, and foreseen ones in their order; those have
/// no lead.
pub type Answer = Vec<Line>;

/// Each lane has threads of its own, so that no job waits behind a longer or less urgent kind.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Lane {
    /// Strengths that answer within a millisecond.
    Quick,
    /// Strengths that search, hints and the analysis board.
    Deep,
    Review,
}

impl Lane {
    pub const ALL: [Self; 3] = [Self::Quick, Self::Deep, Self::Review];

    /// Its threads, where `--engine-threads` is `threads`.
    pub fn threads(self, threads: usize) -> usize {
        if self == Self::Quick { 1 } else { threads }
    }
}

impl Job {
    /// About the position that a game has reached.
    pub fn new(play: &Play, task: Task) -> Self {
        let progress = play
            .position()
            .seating()
            .seats()
            .map(|seat| play.progress(seat))
            .collect();
        Self {
            position: *play.position(),
            progress,
            task,
        }
    }

    /// About a position that a game has been through.
    pub fn about(moment: &review::Moment, task: Task) -> Self {
        Self {
            position: moment.position,
            progress: moment.progress.clone(),
            task,
        }
    }

    pub fn lane(&self) -> Lane {
        match self.task {
            Task::Move { strength, .. } if matches!(Style::of(strength), Style::Amateur(_)) => {
                Lane::Quick
            }
            Task::Move { .. } | Task::Analyse | Task::Weigh(_) => Lane::Deep,
            _ => Lane::Review,
        }
    }

    pub fn run(&self, stop: &AtomicBool) -> Answer {
        let Self {
            position,
            progress,
            task,
        } = self;
        let network = Network::built_in(position.variant());
        match *task {
            Task::Move { strength, seed } => Vec::from_iter(
                engine::choose(network, position, progress, strength, seed, stop)
                    .map(|ends| Line { ends, lead: 0 }),
            ),
            Task::Analyse => engine::appraise(network, position, progress, ANALYSIS, stop),
            Task::Weigh(played) | Task::Review(played) => {
                review::weigh(network, position, progress, played, stop)
            }
            Task::Reconsider(played) => {
                review::look(network, position, progress, played, review::LONG_LOOK, stop)
            }
            Task::Foresee(first) => engine::foresee(network, position, first, Sight::NEAR, stop),
            Task::ForeseeFar(first) => engine::foresee(network, position, first, Sight::FAR, stop),
            Task::WayHome(first) => engine::way_home(network, position, first, stop),
        }
    }

    /// Whether this could be the job's answer: legal moves, among them any that was asked about.
    pub fn accepts(&self, answer: &Answer) -> bool {
        if let Task::Foresee(first) | Task::ForeseeFar(first) | Task::WayHome(first) = self.task {
            let after = |position: Position, line: &Line| {
                let next = position.after(&position.check(&line.ends).ok()?);
                Some(if self.task == Task::WayHome(first) {
                    next.passed()
                } else {
                    next
                })
            };
            let begins_right = answer.first().is_some_and(|line| line.ends == first);
            return begins_right && answer.iter().try_fold(self.position, after).is_some();
        }
        let is_sound = |line: &Line| {
            self.position.check(&line.ends).is_ok() && line.lead.unsigned_abs() < 100_000
        };
        answer.iter().all(is_sound)
            && match self.task {
                Task::Weigh(played) | Task::Review(played) | Task::Reconsider(played) => {
                    answer.iter().any(|line| line.ends == played)
                }
                _ => !answer.is_empty(),
            }
    }
}
