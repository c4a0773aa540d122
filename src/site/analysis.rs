//! The best moves of a position, each with how play would go on.

use super::Site;
use crate::engine::Line;
use crate::game::PlayerId;
use crate::protocol::Analysis;
use crate::rules::{Move, Position};
use crate::think::{Job, Task};
use futures_util::future::join_all;

/// Three moves for each side are as many as the board has room to show.
const MOST_PLIES: usize = 6;

/// The moves of a line, each with the position after it.
fn replayed(start: Position, line: &[Line]) -> Vec<(Move, Position)> {
    let make = |position: &mut Position, next: &Line| {
        let made = position.check(&next.ends).ok()?;
        *position = position.after(&made);
        Some((made, *position))
    };
    line.iter().take(MOST_PLIES).scan(start, make).collect()
}

impl Site {
    /// `None` if the engine failed. The work counts as `owner`'s share.
    pub async fn analyse(
        &self,
        job: Job,
        asker: Option<&PlayerId>,
        owner: &str,
    ) -> Option<Analysis> {
        let best = self.thinkers.submit(owner, job.clone()).answer().await?;
        let foresee = async |first: &Line| {
            let task = Task::Foresee(first.ends);
            let mut ticket = self.thinkers.submit(
                owner,
                Job {
                    task,
                    ..job.clone()
                },
            );
            replayed(job.position, &ticket.answer().await.unwrap_or(vec![*first]))
        };
        let lines = join_all(best.iter().map(foresee)).await;
        // A line that leads through a rated game in play would give away its next move.
        let reached: Vec<Position> = lines.iter().flatten().map(|(_, after)| *after).collect();
        let is_free = self.games.check_not_in_play(&reached, asker).await.is_ok();
        let moves_of = |line: Vec<(Move, Position)>| {
            let shown = line.into_iter().take(if is_free { MOST_PLIES } else { 1 });
            shown.map(|(made, _)| made).collect()
        };
        let futures: Vec<Vec<Move>> = lines.into_iter().map(moves_of).collect();
        Some(Analysis::new(&best, &futures))
    }
}
