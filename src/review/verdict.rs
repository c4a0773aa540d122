//! What one move cost.

use super::reason::{self, Reason};
use crate::engine::{Line, evaluator::MOVE};
use crate::rules::{Hole, Move, Position, Seat};
use serde::{Deserialize, Serialize};

/// The losses, in hundredths of a move, from which a move is good, an inaccuracy, a mistake and a blunder.
const GOOD: i32 = 5;
const INACCURACY: i32 = 50;
const MISTAKE: i32 = 90;
pub(super) const BLUNDER: i32 = 160;
/// The lead, in moves, at which the odds of winning are e to 1.
const LEAD_SCALE: f64 = 0.8;

#[derive(Clone, Copy, PartialEq, PartialOrd, Debug, Serialize, Deserialize)]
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

/// What became of one turn. Leads and losses are in moves.
#[derive(Serialize, Deserialize)]
pub struct Verdict {
    pub seat: usize,
    pub path: Vec<usize>,
    pub best: Vec<usize>,
    /// The mover's, after the move.
    pub lead: f64,
    pub loss: f64,
    pub judgement: Judgement,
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
        })
    }

    /// Why the move was an error, where the board before it shows that. It follows from the rest, so it is never stored.
    pub fn reason(&self, position: &Position) -> Option<Reason> {
        if self.judgement < Judgement::Inaccuracy {
            return None;
        }
        let checked =
            |ids: &[usize]| position.check(&ids.iter().map(|&id| Hole::new(id)).collect::<Option<Vec<_>>>()?).ok();
        reason::find(position, &checked(&self.path)?, &checked(&self.best)?)
    }

    /// A pass, which was the only thing to do, after a turn that left the rival with `rivals_lead`.
    pub(super) fn pass(seat: Seat, rivals_lead: f64) -> Self {
        let (path, best, judgement) = (Vec::new(), Vec::new(), Judgement::Best);
        Self { seat: seat.index(), path, best, lead: -rivals_lead, loss: 0.0, judgement }
    }

    /// How much the move took off its maker's chance of winning.
    pub(super) fn swing(&self) -> f64 {
        let chance = |lead: f64| 1.0 / (1.0 + (-lead / LEAD_SCALE).exp());
        chance(self.lead + self.loss) - chance(self.lead)
    }
}
