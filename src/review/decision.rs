//! What decided a game, in one fact.

use super::{Course, Judgement, tenths};
use crate::rules::Reason;
use serde::Serialize;

/// Whoever is no further behind than this is only waiting for their turn.
pub(super) const LEVEL: f64 = 0.5;
/// A winner has come back if they were behind by so many times the lead that usually decides.
const COMEBACK: f64 = 1.25;

/// Moves have the numbers that the list gives them, and leads are in moves.
#[derive(Clone, PartialEq, Debug, Serialize)]
#[cfg_attr(test, derive(strum::EnumIter, ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Decision {
    /// One error of the loser's was most of it, or threw away a lead for good.
    Turned {
        seat: usize,
        number: usize,
        moves: f64,
    },
    /// The loser fell behind over a stretch, and ended it so many `moves` behind.
    Slid {
        seat: usize,
        first: usize,
        last: usize,
        moves: f64,
    },
    /// The winner had been so far behind.
    CameBack {
        seat: usize,
        moves: f64,
    },
    /// The start was set up with this seat behind.
    BeganBehind {
        seat: usize,
        moves: f64,
        has_won: bool,
    },
    /// This seat lost by the stall rule.
    Stalled {
        seat: usize,
    },
    /// This seat resigned, ran out of time or went away while it was behind, but within reach.
    CutShort {
        seat: usize,
        moves: f64,
        ending: String,
    },
    /// This seat led when play stopped, and did not win.
    Stopped {
        seat: usize,
        moves: f64,
    },
    Level,
}

impl Decision {
    pub fn of(course: &Course) -> Self {
        let Some(end) = course.moves.len().checked_sub(1) else {
            return Self::Level;
        };
        if let Some((seat, Reason::Stalled)) = course.loser {
            return Self::Stalled { seat };
        }
        let behind = usize::from(course.lead(0, end) >= 0.0);
        let margin = -course.lead(behind, end);
        let moves = tenths(margin);
        let ending = match course.loser {
            Some((loser, Reason::Filled)) => return Self::on_the_board(course, loser),
            _ if margin < LEVEL => return Self::Level,
            Some((loser, ending)) if loser == behind => ending,
            _ => {
                return Self::Stopped {
                    seat: 1 - behind,
                    moves,
                };
            }
        };
        match Self::on_the_board(course, behind) {
            decided if margin >= course.reach(end) => decided,
            turned @ Self::Turned { .. } if margin >= 2.0 * LEVEL => turned,
            _ => Self::CutShort {
                seat: behind,
                moves,
                ending: ending.to_string(),
            },
        }
    }

    /// How the loser came to be behind.
    fn on_the_board(course: &Course, loser: usize) -> Self {
        let winner = 1 - loser;
        let stretch = Stretch::of(course, loser);
        let first_lead = course.first_lead(loser);
        let was_never_level = course.is_set_up && stretch.begin == 0 && first_lead <= -LEVEL;
        if course.began_uneven() || was_never_level {
            return Self::BeganBehind {
                seat: if first_lead < 0.0 { loser } else { winner },
                moves: tenths(first_lead.abs()),
                has_won: first_lead > 0.0,
            };
        }
        let leads = (0..course.moves.len()).map(|at| course.lead(loser, at));
        let greatest_lead = leads.fold(0.0, f64::max);
        if greatest_lead >= COMEBACK * course.gauge.decisive() {
            return Self::CameBack {
                seat: winner,
                moves: tenths(greatest_lead),
            };
        }
        if let Some(at) = stretch.turning_move(course) {
            return Self::Turned {
                seat: loser,
                number: course.number(at),
                moves: tenths(course.moves[at].loss),
            };
        }
        let last = course.number(stretch.end).max(2);
        Self::Slid {
            seat: loser,
            first: course.number(stretch.begin.saturating_sub(1)).min(last - 1),
            last,
            moves: tenths(-course.lead(loser, stretch.end)),
        }
    }
}

/// The moves from the last time that the loser was level until the game was out of reach, or over.
struct Stretch {
    loser: usize,
    begin: usize,
    end: usize,
}

impl Stretch {
    fn of(course: &Course, loser: usize) -> Self {
        let last = course.moves.len() - 1;
        let margin = -course.lead(loser, last);
        // A close game hovers around `LEVEL`, so there it is where the last half move went.
        let (level, lost_at) = if margin < 2.0 * LEVEL {
            (margin - LEVEL, margin)
        } else {
            (LEVEL, course.gauge.decisive().min(margin))
        };
        let last_level = (0..last).rfind(|&at| course.lead(loser, at) > -level);
        let begin = last_level.map_or(0, |at| at + 1);
        let end = (begin..last).find(|&at| course.lead(loser, at) <= -lost_at);
        Self {
            loser,
            begin,
            end: end.unwrap_or(last),
        }
    }

    fn turning_move(&self, course: &Course) -> Option<usize> {
        let moves = course.moves;
        let within = self.begin..=self.end;
        let own = moves[within.clone()]
            .iter()
            .filter(|made| made.seat == self.loser);
        let lost: f64 = own.map(|made| made.loss).sum();
        let turns = |&at: &usize| {
            let made = &moves[at];
            let threw_away_a_lead = at == self.begin && made.lead_before() >= LEVEL;
            let was_most_of_it = 2.0 * made.loss >= lost && made.lead_before() > -2.0 * LEVEL;
            within.contains(&at)
                && course.was_open(at)
                && (made.judgement >= Judgement::Mistake || course.is_race[at])
                && (threw_away_a_lead || was_most_of_it)
        };
        course.explained(self.loser).find(turns)
    }
}
