//! How much a loss or a lead means under some rules. docs/learning.md says how these were fitted.

use super::Judgement;
use crate::rules::{Jumps, Pegs, Variant};

/// A smaller loss than this is within the engine's noise.
const GOOD: i32 = 5;

#[derive(Clone, Copy)]
pub struct Gauge {
    /// The least loss of an inaccuracy, a mistake and a blunder, in hundredths of a move.
    pub inaccuracy: i32,
    pub mistake: i32,
    pub blunder: i32,
    /// The lead, in moves, at which the odds of winning are e to 1.
    lead_scale: f64,
}

impl Gauge {
    pub fn of(variant: Variant) -> Self {
        let (inaccuracy, mistake, blunder, lead_scale) = match (variant.jumps, variant.pegs) {
            (Jumps::Short, Pegs::Ten) => (50, 90, 160, 0.8),
            (Jumps::Long, Pegs::Ten) => (70, 100, 220, 1.0),
            (Jumps::Short, Pegs::Fifteen) => (50, 90, 190, 1.3),
            (Jumps::Long, Pegs::Fifteen) => (85, 130, 325, 1.4),
        };
        Self {
            inaccuracy,
            mistake,
            blunder,
            lead_scale,
        }
    }

    pub fn judge(self, loss: i32) -> Judgement {
        match loss {
            _ if loss >= self.blunder => Judgement::Blunder,
            _ if loss >= self.mistake => Judgement::Mistake,
            _ if loss >= self.inaccuracy => Judgement::Inaccuracy,
            GOOD.. => Judgement::Good,
            _ => Judgement::Best,
        }
    }

    /// With a lead of so many moves, more than nine games in ten are won.
    pub fn decisive(self) -> f64 {
        2.5 * self.lead_scale
    }

    /// The chance of winning with this lead.
    pub fn chance(self, lead: f64) -> f64 {
        1.0 / (1.0 + (-lead / self.lead_scale).exp())
    }
}
