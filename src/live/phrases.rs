//! How often a seat may say something, and how often applause is heard.

use crate::game::{Refusal, SECOND, Uptime};
use crate::rules::{BySeat, Seat};

const BETWEEN_PHRASES: i64 = 2 * SECOND;
const BETWEEN_APPLAUSE: i64 = 5 * SECOND;

#[derive(Default)]
pub struct Phrases {
    allowed_from: BySeat<Uptime>,
    applause_from: Uptime,
}

impl Phrases {
    /// Any that comes soon after the last is taken for part of it.
    pub fn is_new_applause(&mut self, now: Uptime) -> bool {
        let is_new = now >= self.applause_from;
        if is_new {
            self.applause_from = now + BETWEEN_APPLAUSE;
        }
        is_new
    }

    pub fn admit(&mut self, seat: Seat, now: Uptime) -> Result<(), Refusal> {
        let allowed_from = &mut self.allowed_from[seat];
        if now < *allowed_from {
            return Err(Refusal::PhraseTooSoon);
        }
        *allowed_from = now + BETWEEN_PHRASES;
        Ok(())
    }
}
