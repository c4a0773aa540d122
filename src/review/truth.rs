//! What has to hold of every story. The tests ask it of made-up games, and `lab stories` of real ones.

use super::decision::LEVEL;
use super::story::KEY_MOVES;
use super::{Course, Decision, Story};
use crate::rules::Reason;

/// Each claim about the game that is false.
pub fn false_claims(course: &Course) -> Vec<&'static str> {
    let stories = [0, 1].map(|seat| Story::of(seat, course));
    let mut claims = claims_of_decision(course, &stories);
    for (seat, Story { key_moves, .. }) in stories.iter().enumerate() {
        claims.push(("there are few key moves", key_moves.len() <= KEY_MOVES));
        for &at in key_moves {
            let made = &course.moves[at];
            let reach = course.reach(at);
            let could_change = made.lead + made.loss > -reach && made.lead < reach;
            claims.extend([
                (
                    "a key move is an error of the seat's own",
                    made.seat == seat && made.is_error(),
                ),
                ("a key move has a reason", course.explanations[at].is_some()),
                (
                    "a key move could change the result",
                    could_change || course.began_uneven(),
                ),
            ]);
        }
    }
    let broken = claims.into_iter().filter(|(_, holds)| !holds);
    broken.map(|(claim, _)| claim).collect()
}

fn claims_of_decision(course: &Course, stories: &[Story; 2]) -> Vec<(&'static str, bool)> {
    let end = course.moves.len() - 1;
    let lost = |seat| course.loser.is_some_and(|(loser, _)| loser == seat);
    let ended_by = |reason| course.loser.is_some_and(|(_, ending)| ending == reason);
    let is_near = |a: f64, b: f64| (a - b).abs() < 0.06;
    let ever_had = |seat, lead| (0..=end).any(|at| is_near(course.lead(seat, at), lead));
    let last_lead = |seat| course.lead(seat, end);
    let decision = Decision::of(course);
    let is_stall = matches!(decision, Decision::Stalled { .. });
    let mut claims = vec![(
        "a stall is told as one",
        is_stall == ended_by(Reason::Stalled),
    )];
    claims.extend(match decision {
        Decision::Turned { seat, number, .. } => {
            let at = stories[seat].key_moves.first().copied().unwrap_or(end);
            vec![
                ("it turned against the loser", lost(seat)),
                (
                    "it turned on the first key move",
                    course.number(at) == number,
                ),
                (
                    "it was not lost before",
                    course.moves[at].lead_before() > -2.0 * LEVEL,
                ),
                (
                    "it never turned back",
                    (at..=end).all(|at| course.lead(seat, at) <= 0.0),
                ),
            ]
        }
        Decision::Slid {
            seat,
            first,
            last,
            moves,
        } => vec![
            ("the loser slid", lost(seat) && !course.began_uneven()),
            ("a slide takes several moves", first < last),
            (
                "it ended so far behind",
                moves > 0.0 && ever_had(seat, -moves),
            ),
        ],
        Decision::CameBack { seat, moves } => {
            vec![(
                "the winner was so far behind",
                lost(1 - seat) && ever_had(seat, -moves),
            )]
        }
        Decision::BeganBehind {
            seat,
            moves,
            has_won,
        } => vec![
            (
                "it began so",
                course.is_set_up && is_near(course.first_lead(seat), -moves),
            ),
            ("it ended so", lost(if has_won { 1 - seat } else { seat })),
        ],
        Decision::Stalled { seat } => vec![("the loser stalled", lost(seat))],
        Decision::CutShort { seat, moves, .. } => vec![
            ("the loser left", lost(seat) && !ended_by(Reason::Filled)),
            (
                "they were in reach",
                is_near(last_lead(seat), -moves) && -last_lead(seat) < course.reach(end),
            ),
        ],
        Decision::Stopped { seat, moves } => {
            vec![(
                "the leader did not win",
                is_near(last_lead(seat), moves) && !lost(1 - seat),
            )]
        }
        Decision::Level => {
            vec![(
                "it stopped level",
                last_lead(0).abs() < LEVEL && !ended_by(Reason::Filled),
            )]
        }
    });
    claims
}
