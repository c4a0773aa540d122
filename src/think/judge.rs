//! The jobs that it takes to judge one move of a review.

use super::{Answer, Task};
use crate::review::{Judgement, Verdict};
use crate::rules::{Move, Position};

/// Has each task about `position` done by `ask`. `None` if the engine could not weigh the move.
pub async fn judge<Asked>(
    position: &Position,
    made: &Move,
    ask: impl Fn(Task) -> Asked,
) -> Option<Verdict>
where
    Asked: Future<Output = Answer>,
{
    let ends = [made.from(), made.to()];
    let mut verdict = Verdict::new(position, made, &ask(Task::Review(ends)).await)?;
    explain(&mut verdict, position, &ask).await;
    let lacks_reason = |verdict: &Verdict| {
        verdict.judgement >= Judgement::Mistake && verdict.explanation(position).is_none()
    };

    // A mistake with nothing to show for it may be none, or may take longer to tell.
    if verdict.judgement == Judgement::Mistake && lacks_reason(&verdict) {
        verdict = Verdict::new(position, made, &ask(Task::Reconsider(ends)).await)?;
        explain(&mut verdict, position, &ask).await;
    }
    if let Some([played, best]) = verdict.to_foresee().filter(|_| lacks_reason(&verdict)) {
        verdict.add_lines(
            position,
            [
                ask(Task::ForeseeFar(played)).await,
                ask(Task::ForeseeFar(best)).await,
            ],
        );
    }
    Some(verdict)
}

/// Gives an error its two lines, and its two ways home if the lines show no reason.
async fn explain<Asked>(verdict: &mut Verdict, position: &Position, ask: &impl Fn(Task) -> Asked)
where
    Asked: Future<Output = Answer>,
{
    let Some([played, best]) = verdict.to_foresee() else {
        return;
    };
    verdict.add_lines(
        position,
        [
            ask(Task::Foresee(played)).await,
            ask(Task::Foresee(best)).await,
        ],
    );
    if verdict.explanation(position).is_none() {
        verdict.add_ways(
            position,
            [
                ask(Task::WayHome(played)).await,
                ask(Task::WayHome(best)).await,
            ],
        );
    }
}
