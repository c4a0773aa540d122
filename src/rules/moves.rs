use super::{Hole, Holes, Position};
use std::{error::Error, fmt};

/// A chain lands only on every other hole of every other row, and never twice on one. There are at most so many.
const LONGEST_PATH: usize = 37;

/// A move that is legal in the position it came from, with the path that shows it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Move {
    /// Not on the heap, since a server lists and copies moves all the time.
    holes: [Hole; LONGEST_PATH],
    length: u8,
}

impl Move {
    fn along(path: impl IntoIterator<Item = Hole>) -> Self {
        let mut made = Self { holes: [Hole(0); _], length: 0 };
        for hole in path {
            made.holes[usize::from(made.length)] = hole;
            made.length += 1;
        }
        made
    }

    /// Where the peg stood.
    pub fn from(&self) -> Hole {
        self.holes[0]
    }

    /// Where the peg stops.
    pub fn to(&self) -> Hole {
        self.holes[usize::from(self.length) - 1]
    }

    /// Every hole that the peg visits, both ends included.
    pub fn path(&self) -> &[Hole] {
        &self.holes[..self.length.into()]
    }

    /// The path by its holes' ids.
    pub(crate) fn ids(&self) -> Vec<usize> {
        self.path().iter().map(|hole| hole.id()).collect()
    }

    /// Whether one of its hops passes over `hole`.
    pub(crate) fn jumps_over(&self, hole: Hole) -> bool {
        self.path().windows(2).any(|hop| hop[0].lines().any(|line| line == (hole, Some(hop[1]))))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Move({self})")
    }
}

/// Writes the path by name, as in `a1-c1-e5`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.from())?;
        self.path()[1..].iter().try_for_each(|hole| write!(f, "-{hole}"))
    }
}

/// The empty holes that one peg can get to, each with the hole before it on a shortest path.
struct Reach {
    origin: Hole,
    holes: Holes,
    before: [Hole; Hole::COUNT],
}

impl Reach {
    fn new(origin: Hole, occupied: Holes) -> Self {
        let mut reach = Self { origin, holes: Holes::NONE, before: [origin; Hole::COUNT] };
        let mut frontier = Holes::NONE.with(origin);
        while !frontier.is_empty() {
            for here in std::mem::take(&mut frontier).iter() {
                for landing in jumps(here, occupied) {
                    if !reach.holes.contains(landing) {
                        reach.holes = reach.holes.with(landing);
                        reach.before[landing.id()] = here;
                        frontier = frontier.with(landing);
                    }
                }
            }
        }
        let adjacent: Holes = origin.lines().map(|(next, _)| next).collect();
        reach.holes = reach.holes | adjacent & !occupied;
        reach
    }

    fn move_to(&self, end: Hole) -> Move {
        let back = |hole: &Hole| (*hole != self.origin).then(|| self.before[hole.id()]);
        let mut made = Move::along(std::iter::successors(Some(end), back));
        made.holes[..made.length.into()].reverse();
        made
    }
}

fn jumps(from: Hole, occupied: Holes) -> impl Iterator<Item = Hole> {
    from.lines()
        .filter_map(move |(over, beyond)| beyond.filter(|&to| occupied.contains(over) && !occupied.contains(to)))
}

impl Position {
    /// Every legal move of the seat to move, each with one shortest path, ordered by their ends.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(96);
        for reach in self.reaches() {
            moves.extend((reach.holes & self.stops()).iter().map(|end| reach.move_to(end)));
        }
        moves
    }

    /// Whether the seat to move has a legal move.
    pub fn can_move(&self) -> bool {
        self.reaches().any(|reach| !(reach.holes & self.stops()).is_empty())
    }

    /// Checks a move that is given by its two ends or by its whole path.
    pub fn check(&self, path: &[Hole]) -> Result<Move, IllegalMove> {
        let &[from, .., to] = path else { return Err(IllegalMove::TooShort) };
        let occupied = self.occupied();
        if !self.pegs(self.turn()).contains(from) {
            return Err(IllegalMove::NoPeg(from));
        }
        if let Some((_, &hole)) = path.iter().enumerate().find(|&(index, hole)| path[..index].contains(hole)) {
            return Err(IllegalMove::Revisits(hole));
        }
        if let Some(&hole) = path[1..].iter().find(|&&hole| occupied.contains(hole)) {
            return Err(IllegalMove::Occupied(hole));
        }
        let checked = if path.len() == 2 {
            let reach = Reach::new(from, occupied);
            reach.holes.contains(to).then(|| reach.move_to(to)).ok_or(IllegalMove::Unreachable(from, to))?
        } else {
            match path.windows(2).find(|hop| !jumps(hop[0], occupied).any(|landing| landing == hop[1])) {
                Some(hop) => return Err(IllegalMove::NoJump(hop[0], hop[1])),
                None => Move::along(path.iter().copied()),
            }
        };
        if self.stops().contains(to) { Ok(checked) } else { Err(IllegalMove::SideCamp(to)) }
    }

    /// Counts the sequences of `depth` moves from here, taking no notice of endings.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.reaches().map(|reach| (reach.holes & self.stops()).len() as u64).sum(),
            _ => self.moves().iter().map(|next| self.after(next).perft(depth - 1)).sum(),
        }
    }

    fn reaches(&self) -> impl Iterator<Item = Reach> {
        let occupied = self.occupied();
        self.pegs(self.turn()).iter().map(move |peg| Reach::new(peg, occupied))
    }

    fn stops(&self) -> Holes {
        self.rules().stops(self.seating().home(self.turn()))
    }
}

/// Why a path is no legal move.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum IllegalMove {
    /// It has fewer than two holes.
    TooShort,
    /// The seat to move has no peg in its first hole.
    NoPeg(Hole),
    /// It comes to this hole twice.
    Revisits(Hole),
    /// It lands on a peg.
    Occupied(Hole),
    /// Neither a step nor a chain joins its ends.
    Unreachable(Hole, Hole),
    /// This part of a chain is no jump.
    NoJump(Hole, Hole),
    /// It stops in a camp where the rule set forbids that.
    SideCamp(Hole),
    /// The game has ended.
    GameOver,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooShort => write!(f, "a move needs a hole to leave and a hole to stop in"),
            Self::NoPeg(hole) => write!(f, "the seat to move has no peg on {hole}"),
            Self::Revisits(hole) => write!(f, "a move can't visit {hole} twice"),
            Self::Occupied(hole) => write!(f, "there is already a peg on {hole}"),
            Self::Unreachable(from, to) => {
                write!(f, "{to} is neither a step from {from} nor reached by jumping adjacent pegs")
            }
            Self::NoJump(from, to) => write!(f, "{from}-{to} is not a jump over an adjacent peg"),
            Self::SideCamp(hole) => write!(f, "a peg can't stop on {hole}, in a side camp"),
            Self::GameOver => write!(f, "the game is over"),
        }
    }
}

impl Error for IllegalMove {}
