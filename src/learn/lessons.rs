//! The lessons. The catalogues have their words, by number, and progress is stored by it.

use super::notation::{holes, moves};
use super::{Exercise, Goal};
use crate::rules::{Jumps, Position, Variant};
use std::ops::RangeInclusive;

pub struct Lesson {
    own: &'static str,
    rivals: &'static str,
    aim: Aim,
    /// It is also as many moves as are allowed.
    solution: &'static str,
}

enum Aim {
    /// Have a peg in each of these holes.
    Rings(&'static str),
    Fill,
    /// Leave the rival no move that gains more steps.
    Block(i32),
}

/// The course for someone who has never played.
pub const BASICS: RangeInclusive<usize> = 1..=7;
pub const LONG_JUMPS: usize = 8;
/// The course for someone who has the basics.
pub const NEXT_STEPS: RangeInclusive<usize> = 9..=13;

const HOME: &str = "a1 b1 b2 c1 c2 c3 d1 d2 d3 d4";
const RIVALS_HOME: &str = "n1 n2 n3 n4 o1 o2 o3 p1 p2 q1";

pub const LESSONS: [Lesson; 13] = [
    Lesson {
        own: "g6",
        rivals: "",
        aim: Aim::Rings("i5"),
        solution: "g6-h6 h6-i5",
    },
    Lesson {
        own: "h5",
        rivals: "i5",
        aim: Aim::Rings("j6"),
        solution: "h5-j6",
    },
    Lesson {
        own: "e7",
        rivals: "f6 h5 j6 k6",
        aim: Aim::Rings("k5"),
        solution: "e7-k5",
    },
    Lesson {
        own: "d2 h6",
        rivals: "e7 g6 k6",
        aim: Aim::Rings("l6"),
        solution: "h6-i5 d2-l6",
    },
    Lesson {
        own: "g4",
        rivals: "h5 j5 l6",
        aim: Aim::Rings("m7"),
        solution: "g4-g5 g5-m7",
    },
    Lesson {
        own: "j6 k6 m7",
        rivals: "",
        aim: Aim::Fill,
        solution: "j6-n3 k6-l7 l7-n2 m7-o1",
    },
    Lesson {
        own: "p1 p2 o1 o2 o3 n1 n3 n4 l7 m7",
        rivals: "",
        aim: Aim::Fill,
        solution: "o1-q1 l7-n2 m7-o1",
    },
    Lesson {
        own: "d2",
        rivals: "g7 l7",
        aim: Aim::Rings("o1"),
        solution: "d2-e7 e7-o1",
    },
    Lesson {
        own: HOME,
        rivals: RIVALS_HOME,
        aim: Aim::Rings("e6 f6 f7 g7"),
        solution: "d1-e6 b1-f6 d2-f7 c3-g7",
    },
    Lesson {
        own: HOME,
        rivals: RIVALS_HOME,
        aim: Aim::Rings("e6 f6 g5 h5"),
        solution: "d1-e6 b1-f6 c3-g5 d2-h5",
    },
    Lesson {
        own: "f4 g8 l6",
        rivals: "n2 m7 k6 i5",
        aim: Aim::Block(2),
        solution: "l6-l7",
    },
    Lesson {
        own: "d1 e6",
        rivals: "g6 i5 k6 m7",
        aim: Aim::Rings("l7 n2"),
        solution: "d1-n2 e6-f6 f6-l7",
    },
    Lesson {
        own: "k7 l7 m8 n1 n2 n3 o1 o2 o3 p1",
        rivals: "",
        aim: Aim::Fill,
        solution: "o1-q1 k7-o1 l7-p2 m8-n4",
    },
];

/// The course that a lesson is part of. That on long jumps stands alone.
pub fn course_of(number: usize) -> Option<RangeInclusive<usize>> {
    [BASICS, NEXT_STEPS]
        .into_iter()
        .find(|course| course.contains(&number))
}

/// Lessons count from 1.
pub fn exercise(number: usize) -> Option<Exercise> {
    let lesson = LESSONS.get(number.checked_sub(1)?)?;
    let solution = moves(lesson.solution);
    let jumps = if number == LONG_JUMPS {
        Jumps::Long
    } else {
        Jumps::Short
    };
    let pegs = Position::sketch(holes(lesson.own).collect(), holes(lesson.rivals).collect());
    let goal = match lesson.aim {
        Aim::Rings(names) => match holes(names).collect::<Vec<_>>()[..] {
            [hole] => Goal::Reach(hole),
            _ => Goal::Arrange(holes(names).collect()),
        },
        Aim::Fill => Goal::Fill,
        Aim::Block(steps) => Goal::Block(steps),
    };
    Some(Exercise {
        start: pegs.under(Variant {
            jumps,
            ..Variant::default()
        }),
        goal,
        most_moves: solution.len(),
        solution,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::review::{self, Verdict};
    use crate::rules::{Play, Seat};

    #[test]
    fn the_engine_finds_no_fault_with_the_openings_when_both_sides_play_them() {
        for opening in [9, 10].map(|number| exercise(number).unwrap()) {
            let mut play = Play::new(opening.start).unwrap();
            for ends in opening.solution {
                let position = *play.position();
                let progress = [Seat::FIRST, Seat::SECOND].map(|seat| play.progress(seat));
                let network = crate::engine::Network::built_in(position.variant());
                let lines = review::weigh(network, &position, &progress, ends, &Default::default());
                let verdict =
                    Verdict::new(&position, &position.check(&ends).unwrap(), &lines).unwrap();
                assert!(
                    verdict.loss < 0.25,
                    "{}-{} loses {}",
                    ends[0],
                    ends[1],
                    verdict.loss
                );
                play.make(&ends).unwrap();
                play.make(&ends.map(|hole| hole.turned(3))).unwrap();
            }
        }
    }
}
