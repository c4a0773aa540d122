//! Move generation.

use super::bitboard::{Between, Bitboard, Square, squares};
use super::kernel::Kernel;
use super::side::Side;
use crate::rules::Hole;

/// Ten pegs have at most 6 steps and 36 landings each.
const MOST_MOVES: usize = 420;

/// As `back`, this allows every legal move.
pub const ANY_WAY: u8 = 16;

/// A move by its two ends.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Ends {
    pub from: Square,
    pub to: Square,
}

impl Ends {
    pub fn holes(self) -> [Hole; 2] {
        [self.from.hole(), self.to.hole()]
    }

    /// How much the move shortens the distance of `side`.
    pub fn gain(self, side: Side) -> i32 {
        side.steps_to_tip(self.from) - side.steps_to_tip(self.to)
    }

    pub fn applied_to(self, mut pegs: Bitboard) -> Bitboard {
        pegs.toggle(self.from);
        pegs.toggle(self.to);
        pegs
    }
}

/// A list that is made once and filled again and again.
pub struct Moves {
    list: [Ends; MOST_MOVES + 1],
    landings: [Bitboard; 10],
}

impl Default for Moves {
    fn default() -> Self {
        Self { list: [Ends::default(); _], landings: [Bitboard::EMPTY; _] }
    }
}

/// One side's pegs among everyone's, and where they may stop.
#[derive(Clone, Copy)]
pub struct Mover {
    pub side: Side,
    pub pegs: Bitboard,
    pub occupied: Bitboard,
    pub stops: Bitboard,
}

impl Mover {
    /// Lists the moves that end at most `back` rows behind their start. Those of one peg stay together.
    pub fn generate(self, back: u8, moves: &mut Moves) -> &mut [Ends] {
        let count = Kernel::detect().run(
            #[inline(always)]
            || self.fill(back, moves),
        );
        &mut moves.list[..count]
    }

    #[inline(always)]
    fn fill(&self, back: u8, moves: &mut Moves) -> usize {
        let mut round = 0;
        self.for_chains(|landings| {
            moves.landings[round] = landings;
            round += 1;
        });
        let free = self.stops & !self.occupied;
        let ways = match (back, self.side) {
            (0, Side::Up) => 0..4,
            (0, Side::Down) => 2..6,
            _ => 0..6,
        };
        let mut count = 0;
        for lattice in 0..4 {
            for (from, landings) in squares(lattice, self.pegs.0[lattice]).zip(&moves.landings) {
                let ahead = self.side.rows_from(self.side.row(from).saturating_sub(back));
                for to in squares(lattice, landings.0[lattice] & ahead.0[lattice]) {
                    moves.list[count] = Ends { from, to };
                    count += 1;
                }
                for &to in &from.neighbours()[ways.clone()] {
                    moves.list[count] = Ends { from, to };
                    count += usize::from(free.contains(to));
                }
            }
        }
        count
    }

    /// The number of legal moves.
    #[inline(always)]
    pub fn count(&self) -> u32 {
        let free = self.stops & !self.occupied;
        let mut count = Between::new(free).count_after(self.pegs) + Between::new(self.pegs).count_after(free);
        self.for_chains(|landings| count += landings.len());
        count
    }

    /// Tells where the chains of each lattice's first peg may stop, then those of each one's second, and so on.
    #[inline(always)]
    fn for_chains(&self, mut tell: impl FnMut(Bitboard)) {
        let (between, mut rest) = (Between::new(self.occupied), self.pegs);
        while !rest.is_empty() {
            tell(between.chains(rest.lowest(), !self.occupied) & self.stops);
            rest = rest & !rest.lowest();
        }
    }

    pub fn after(self, ends: Ends) -> Self {
        Self { pegs: ends.applied_to(self.pegs), occupied: ends.applied_to(self.occupied), ..self }
    }

    pub fn is_filled(&self) -> bool {
        self.side.is_filled(self.pegs, self.occupied)
    }

    /// The first of `moves` that fills the target.
    pub fn finishing(&self, moves: &[Ends]) -> Option<Ends> {
        let near = (self.side.target() & !self.occupied).len() <= 1;
        near.then(|| moves.iter().copied().find(|&ends| self.after(ends).is_filled())).flatten()
    }
}
