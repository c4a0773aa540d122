//! The lessons, for someone who has never played.

use super::notation::{holes, moves};
use super::{Exercise, Goal};
use crate::rules::Position;

pub struct Lesson {
    pub title: &'static str,
    pub text: &'static str,
    /// What is said once it is done.
    pub moral: &'static str,
    own: &'static str,
    rivals: &'static str,
    /// The hole to reach. With none, the target has to be filled.
    ring: Option<&'static str>,
    /// It is also as many moves as are allowed.
    solution: &'static str,
}

pub const LESSONS: [Lesson; 7] = [
    Lesson {
        title: "Step",
        text: "Tap the red peg, then a hole next to it. Reach the ring in two steps.",
        moral: "A step goes one hole, in any direction. It is sure, but slow.",
        own: "g6",
        rivals: "",
        ring: Some("i5"),
        solution: "g6-h6 h6-i5",
    },
    Lesson {
        title: "Jump",
        text: "A peg can jump the peg beside it, to the empty hole beyond. Reach the ring in one move.",
        moral: "A jump goes twice as far. You can jump any colour, and nothing is captured.",
        own: "h5",
        rivals: "i5",
        ring: Some("j6"),
        solution: "h5-j6",
    },
    Lesson {
        title: "Chain",
        text: "After a jump you may jump again, and turn as you like. Reach the ring in one move.",
        moral: "That is a chain. Tap it hop by hop, or just tap its far end.",
        own: "e7",
        rivals: "f6 h5 j6 k6",
        ring: Some("k5"),
        solution: "e7-k5",
    },
    Lesson {
        title: "Ladder",
        text: "One rung is missing. Step your front peg into the gap, then climb with the other to the ring.",
        moral: "Pegs with one hole between them make a ladder. Your opponent can climb it too.",
        own: "d2 h6",
        rivals: "e7 g6 k6",
        ring: Some("l6"),
        solution: "h6-i5 d2-l6",
    },
    Lesson {
        title: "The centre line",
        text: "The edge is a long walk. Head for the pegs in the middle, and reach the ring in two moves.",
        moral: "Keep to the centre line: that is where the pegs to jump are.",
        own: "g4",
        rivals: "h5 j5 l6",
        ring: Some("m7"),
        solution: "g4-g5 g5-m7",
    },
    Lesson {
        title: "Stragglers",
        text: "Bring all three pegs into the top camp in four moves. Which has to go first?",
        moral: "Move the last peg while it has others to jump. Alone, it has to walk.",
        own: "j6 k6 m7",
        rivals: "",
        ring: None,
        solution: "j6-n3 k6-l7 l7-n2 m7-o1",
    },
    Lesson {
        title: "The last holes",
        text: "Fill the top camp in three moves. First fill its tip, then jump in.",
        moral: "Fill the target from the back, so that latecomers can jump in. Now you are ready to play.",
        own: "p1 p2 o1 o2 o3 n1 n3 n4 l7 m7",
        rivals: "",
        ring: None,
        solution: "o1-q1 l7-n2 m7-o1",
    },
];

/// Lessons count from 1.
pub fn get(number: usize) -> Option<&'static Lesson> {
    LESSONS.get(number.checked_sub(1)?)
}

impl Lesson {
    pub fn exercise(&self) -> Exercise {
        let solution = moves(self.solution);
        Exercise {
            start: Position::sketch(holes(self.own).collect(), holes(self.rivals).collect()),
            goal: self.ring.and_then(|ring| holes(ring).next()).map_or(Goal::Fill, Goal::Reach),
            most_moves: solution.len(),
            solution,
        }
    }
}
