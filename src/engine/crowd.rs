//! A table of three, four or six seats, as each of them sees it.

use super::bitboard::{Bitboard, Square};
use super::moves::{Ends, Mover, Moves};
use super::side::Side;
use super::terms::Terms;
use crate::rules::{Hole, Holes, Position};
use std::sync::LazyLock;

/// Each square, turned clockwise by 0 to 5 sixths.
static TURNED: LazyLock<[[Square; 256]; 6]> = LazyLock::new(|| {
    let mut table = [[Square::default(); 256]; 6];
    for (sixths, turned) in table.iter_mut().enumerate() {
        Hole::all().for_each(|hole| turned[Square::of(hole).index()] = Square::of(hole.turned(sixths)));
    }
    table
});

/// For each seat in turn order, from the one to move: its home camp, and the board with that camp at the bottom.
#[derive(Clone)]
pub struct Crowd(Vec<(usize, Mover)>);

impl Crowd {
    pub fn new(position: &Position) -> Self {
        let seating = position.seating();
        let seats = std::iter::successors(Some(position.turn()), |&seat| Some(seating.after(seat)));
        let view = |seat| {
            let home = seating.home(seat).index();
            let turned = |holes: Holes| Bitboard::of(holes.iter().map(|hole| hole.turned(6 - home)).collect());
            let (pegs, occupied) = (turned(position.pegs(seat)), turned(position.occupied()));
            (home, Mover { side: Side::Up, pegs, occupied, terms: Terms::of(position.variant()) })
        };
        Self(seats.take(seating.count()).map(view).collect())
    }

    pub fn seats(&self) -> usize {
        self.0.len()
    }

    pub fn mover(&self, seat: usize) -> Mover {
        self.0[seat].1
    }

    /// A move of the first seat's, on the board as it really lies.
    pub fn holes(&self, ends: Ends) -> [Hole; 2] {
        ends.holes().map(|hole| hole.turned(self.0[0].0))
    }

    pub fn make(&mut self, seat: usize, ends: Ends) {
        self.toggle(seat, ends.from);
        self.toggle(seat, ends.to);
    }

    /// Has a seat take its longest move forward, misjudged by up to `slack` sixteenths of a step as `luck` has it.
    /// A seat that finishes is lifted off the board.
    pub fn hurry(&mut self, seat: usize, slack: i32, luck: u64, moves: &mut Moves) {
        let worth = |ends: &&Ends| {
            let dice = (luck ^ u64::from(ends.from.0) << 8 ^ u64::from(ends.to.0)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            64 * ends.gain(Side::Up) + 3 * Side::Up.steps_to_tip(ends.from) + (dice >> 56) as i32 * slack / 64
        };
        let Some(&ends) = self.mover(seat).generate(0, moves).iter().max_by_key(worth) else { return };
        self.make(seat, ends);
        if self.mover(seat).is_filled() {
            self.mover(seat).pegs.iter().for_each(|peg| self.toggle(seat, peg));
        }
    }

    fn toggle(&mut self, seat: usize, square: Square) {
        let (home, mover) = &mut self.0[seat];
        mover.pegs.toggle(square);
        let home = *home;
        for (other, mover) in &mut self.0 {
            mover.occupied.toggle(TURNED[(6 + home - *other) % 6][square.index()]);
        }
    }
}
