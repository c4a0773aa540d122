//! The jobs that it takes to judge one move of a review.

use super::{Answer, Task};
use crate::review::{Judgement, Verdict};
use crate::rules::{Hole, Move, Position};

/// Has each task about `position` done by `ask`. `None` if the engine could not weigh the move.
pub async fn judge<Asked>(position: &Position, made: &Move, ask: impl Fn(Task) -> Asked) -> Option<Verdict>
where
    Asked: Future<Output = Answer>,
{
    let ends = [made.from(), made.to()];
    let mut verdict = Verdict::new(position, made, &ask(Task::Review(ends)).await)?;
    explain(&mut verdict, position, Task::Foresee, &ask).await;
    if verdict.judgement < Judgement::Mistake || verdict.explanation(position).is_some() {
        return Some(verdict);
    }
    // A mistake with nothing to show for it may be none, or may take longer to tell.
    verdict = Verdict::new(position, made, &ask(Task::Reconsider(ends)).await)?;
    explain(&mut verdict, position, Task::Foresee, &ask).await;
    if verdict.explanation(position).is_none() {
        explain(&mut verdict, position, Task::ForeseeFar, &ask).await;
    }
    Some(verdict)
}

/// Gives an error its two lines, and its two ways home if the lines show no reason.
async fn explain<Asked>(
    verdict: &mut Verdict,
    position: &Position,
    foresee: fn([Hole; 2]) -> Task,
    ask: &impl Fn(Task) -> Asked,
) where
    Asked: Future<Output = Answer>,
{
    let Some([played, best]) = verdict.to_foresee() else { return };
    verdict.add_lines(position, [ask(foresee(played)).await, ask(foresee(best)).await]);
    if verdict.explanation(position).is_none() {
        verdict.add_ways(position, [ask(Task::WayHome(played)).await, ask(Task::WayHome(best)).await]);
    }
}
