//! What the engine has found: in a review, on the analysis board, and in practice.

use crate::engine::Line;
use crate::review::{Course, Decision, Explanation, Review, Story, Verdict, in_moves};
use crate::rules::{Move, Play, Position};
use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewProgress {
    pub done: usize,
    pub total: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VerdictReason {
    #[serde(flatten)]
    pub explanation: Explanation,
    pub text: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExplainedVerdict {
    #[serde(flatten)]
    verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub reason: Option<VerdictReason>,
}

impl ExplainedVerdict {
    /// `position` is the one before the move.
    pub fn new(verdict: Verdict, position: &Position) -> Self {
        let explanation = verdict.explanation(position);
        Self::with(verdict, explanation)
    }

    fn with(verdict: Verdict, explanation: Option<Explanation>) -> Self {
        Self {
            verdict,
            reason: explanation.map(|explanation| VerdictReason {
                explanation,
                text: None,
            }),
        }
    }
}

/// A whole game's review.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    accuracy: [f64; 2],
    pub moves: Vec<ExplainedVerdict>,
    decision: Decision,
    stories: [Story; 2],
    outdated: bool,
}

impl Report {
    pub fn new(play: &Play, review: Review) -> Self {
        let course = Course::new(play, &review.moves);
        let decision = Decision::of(&course);
        let stories = [0, 1].map(|seat| Story::of(seat, &course));
        let explanations = course.explanations;
        Self {
            accuracy: review.accuracy,
            decision,
            stories,
            outdated: review.is_outdated(),
            moves: std::iter::zip(review.moves, explanations)
                .map(|(verdict, explanation)| ExplainedVerdict::with(verdict, explanation))
                .collect(),
        }
    }
}

/// The answer to a try at one of the caller's own mistakes.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PracticeResult {
    pub verdict: Option<ExplainedVerdict>,
    /// How many mistakes still wait.
    pub left: u32,
    /// In how many days this one comes back, unless it is mended.
    pub back_in: Option<i64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LegalMoves {
    pub turn: usize,
    pub legal: Vec<Vec<usize>>,
    pub winner: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct AnalysedMove {
    path: Vec<usize>,
    /// The mover's, in moves.
    lead: f64,
    /// Both sides' next moves, starting with this one.
    line: Vec<Vec<usize>>,
}

/// The best few moves of a position.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Analysis {
    lines: Vec<AnalysedMove>,
}

impl Analysis {
    /// Each of the `lines` has a future, which begins with its move.
    pub fn new(lines: &[Line], futures: &[Vec<Move>]) -> Self {
        let analysed = |(line, future): (&Line, &Vec<Move>)| {
            Some(AnalysedMove {
                path: future.first()?.ids(),
                lead: in_moves(line.lead),
                line: future.iter().map(Move::ids).collect(),
            })
        };
        Self {
            lines: lines.iter().zip(futures).filter_map(analysed).collect(),
        }
    }
}
