//! Chooses a move at full strength: by search while the sides can still meet, and by the race solver after that.

use super::board::Board;
use super::budget::Budget;
use super::evaluator::MOVE;
use super::moves::Ends;
use super::network::Network;
use super::race;
use super::search::{Candidate, DECIDED, Search};
use super::table::Table;
use std::sync::atomic::{AtomicBool, Ordering};

/// After so many turns without progress, a side advances unless that would lose.
const PATIENCE: u32 = 2;
/// With a lead like this, the rest of the game is only a matter of getting home.
const SAFE_LEAD: i32 = 4 * MOVE;
/// A distance from which the race solver sees the way home past a rival's stragglers.
const NEARLY_HOME: i32 = 24;

/// What has been found so far.
pub struct Report {
    pub depth: i32,
    pub nodes: u64,
    /// The mover's lead in hundredths of a move, or a proved result near `WIN`.
    pub score: i32,
    pub line: Vec<Ends>,
}

pub struct Thinker<'a> {
    pub network: &'a Network,
    pub table: &'a Table,
    pub threads: usize,
    pub budget: Budget<'a>,
}

impl Thinker<'_> {
    /// The best move, unless there is none. `bonus` is added to each move's score.
    pub fn think(&self, board: &Board, mut bonus: impl FnMut() -> i32, report: &mut dyn FnMut(Report)) -> Option<Ends> {
        let mut search = Search::new(self.network, self.table, self.budget);
        let mut candidates = search.candidates(board);
        let first = *candidates.first()?;
        candidates.iter_mut().for_each(|candidate| candidate.bonus = bonus());

        let is_coasting = first.score > SAFE_LEAD && board.distance(board.turn) <= NEARLY_HOME;
        if board.is_race() || is_coasting {
            search.meter.renew(if board.is_race() { self.budget } else { self.budget.halved(0) });
            if let Some(line) = race::solve(&mut search.evaluator, &mut search.meter, board.mover()) {
                let rival = -search.evaluator.alone(&board.alone(board.turn.other())).lead();
                let (ends, depth) = (line[0], line.len() as i32);
                report(Report { depth, nodes: search.meter.nodes, score: rival + MOVE / 2 - depth * MOVE, line });
                return Some(ends);
            }
        }

        let advancing: Vec<_> = candidates.iter().copied().filter(|candidate| board.advances(candidate.ends)).collect();
        if board.idle(board.turn) >= PATIENCE && !advancing.is_empty() {
            search.meter.renew(self.budget.halved(search.meter.nodes));
            let best = self.deepen(&mut search, board, &advancing, report);
            if best.score > MOVE / 4 {
                return Some(best.ends);
            }
        }
        search.meter.renew(self.budget);
        let best = self.deepen(&mut search, board, &candidates, report);
        if best.score < -DECIDED {
            // Every move loses, so the search has no favourite. Carry on home.
            search.meter.renew(Budget {
                nodes: self.budget.nodes.min(1 << 20).saturating_add(search.meter.nodes),
                ..self.budget
            });
            let way = race::solve(&mut search.evaluator, &mut search.meter, board.mover());
            return Some(way.map_or(first.ends, |way| way[0]));
        }
        Some(best.ends)
    }

    /// Lazy SMP: further threads search the same moves, and help only by what they leave in the table.
    fn deepen(
        &self,
        search: &mut Search,
        board: &Board,
        candidates: &[Candidate],
        report: &mut dyn FnMut(Report),
    ) -> Candidate {
        let done = AtomicBool::new(false);
        std::thread::scope(|scope| {
            for _ in 1..self.threads {
                let budget = Budget { stop: Some(&done), ..Budget::UNLIMITED };
                scope.spawn(move || {
                    Search::new(self.network, self.table, budget).deepen(board, candidates, &mut |_, _, _| ())
                });
            }
            let best = search.deepen(board, candidates, &mut |search, depth, Candidate { ends, score, .. }| {
                report(Report {
                    depth,
                    nodes: search.meter.nodes,
                    score,
                    line: search.line(board, ends, depth as usize),
                });
            });
            done.store(true, Ordering::Relaxed);
            best
        })
    }
}
