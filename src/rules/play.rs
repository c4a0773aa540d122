use super::{BySeat, Hole, IllegalMove, Move, Position, Seat};
use std::{error::Error, fmt};

/// A seat is placed by distance after this many turns in a row without a new lowest distance.
pub const STALL_LIMIT: u32 = 20;

/// Why a seat got its place, or a game ended.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Reason {
    /// The seat filled its target.
    Filled,
    /// The seat reached the [`STALL_LIMIT`].
    Stalled,
    /// The seat gave up.
    Resigned,
    /// The seat ran out of time.
    Timeout,
    /// The seat was gone too long.
    Abandoned,
    /// A seat left before every seat had moved, so nobody has a place.
    Aborted,
    /// Two seats agreed a draw.
    Agreed,
    /// A tournament's organiser decided the game.
    Decided,
}

/// Writes the reason as one lower-case word.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Filled => "filled",
            Self::Stalled => "stalled",
            Self::Resigned => "resigned",
            Self::Timeout => "timeout",
            Self::Abandoned => "abandoned",
            Self::Aborted => "aborted",
            Self::Agreed => "agreed",
            Self::Decided => "decided",
        })
    }
}

/// A seat's counters for the stall rule.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Progress {
    /// Its lowest distance so far.
    pub lowest: u32,
    /// Its turns since it reached that distance.
    pub idle: u32,
}

impl Progress {
    /// The counters after a turn that leaves the seat at `distance`.
    pub fn after(self, distance: u32) -> Self {
        if distance < self.lowest {
            Self {
                lowest: distance,
                idle: 0,
            }
        } else {
            Self {
                idle: self.idle + 1,
                ..self
            }
        }
    }
}

/// How a seat's part in a game ended.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Standing {
    /// From 1, the best. Partners share one, and so do the two sides of a draw.
    pub place: usize,
    /// How many turns had been taken by then.
    pub after: usize,
    /// The seat's distance at the time.
    pub distance: u32,
    /// The event that placed it.
    pub reason: Reason,
}

/// What a seat did with its turn.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Turn {
    /// Whose turn it was.
    pub seat: Seat,
    /// The move, or `None` for a pass.
    pub made: Option<Move>,
    /// The seat's counters before it, so that it can be taken back.
    progress: Progress,
}

impl Turn {
    /// The move's path, which is empty for a pass.
    pub fn path(&self) -> &[Hole] {
        self.made.as_ref().map_or(&[], Move::path)
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.made {
            Some(made) => made.fmt(f),
            None => f.write_str("pass"),
        }
    }
}

/// One game from its start to its places. A seat that has no legal move passes by itself.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Play {
    start: Position,
    position: Position,
    turns: Vec<Turn>,
    progress: BySeat<Progress>,
    standings: BySeat<Option<Standing>>,
    /// After how many turns each seat filled its target. In a team it may have no place yet.
    filled: BySeat<Option<usize>>,
    reason: Option<Reason>,
}

impl Play {
    /// Begins a game at `start`.
    pub fn new(start: Position) -> Result<Self, AlreadyWon> {
        if let Some(seat) = start.seating().seats().find(|&seat| start.is_filled(seat)) {
            return Err(AlreadyWon(seat));
        }
        let progress = BySeat::from_fn(|seat| Progress {
            lowest: start.distance(seat),
            idle: 0,
        });
        let mut play = Self {
            start,
            position: start,
            turns: Vec::new(),
            progress,
            standings: BySeat::default(),
            filled: BySeat::default(),
            reason: None,
        };
        play.find_mover();
        Ok(play)
    }

    /// Where the game began.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The board now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every turn so far, passes included.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The stall rule's counters for `seat`.
    pub fn progress(&self, seat: Seat) -> Progress {
        self.progress[seat]
    }

    /// The place of `seat`, once it has one.
    pub fn standing(&self, seat: Seat) -> Option<Standing> {
        self.standings[seat]
    }

    /// After how many turns `seat` filled its target, if it has.
    pub(crate) fn filled_after(&self, seat: Seat) -> Option<usize> {
        self.filled[seat]
    }

    /// The distance of `seat`, or the one it had when it was placed.
    pub fn distance(&self, seat: Seat) -> u32 {
        self.standing(seat).map_or_else(
            || self.position.distance(seat),
            |standing| standing.distance,
        )
    }

    /// Why the game ended, once it has.
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }

    /// The seat to move, until the game ends.
    pub fn to_move(&self) -> Option<Seat> {
        self.reason.is_none().then_some(self.position.turn())
    }

    /// The seats that still play.
    pub fn playing(&self) -> impl Iterator<Item = Seat> {
        self.position
            .seating()
            .seats()
            .filter(|&seat| self.reason.is_none() && !self.is_out(seat))
    }

    /// Whether every seat has had a turn, after which the game can no longer be aborted.
    pub fn is_under_way(&self) -> bool {
        self.turns.len() >= self.position.seating().count()
    }

    /// Makes a move for the seat to move, given its two ends or its whole path.
    pub fn make(&mut self, path: &[Hole]) -> Result<(), IllegalMove> {
        self.to_move().ok_or(IllegalMove::GameOver)?;
        self.take_turn(Some(self.position.check(path)?));
        self.find_mover();
        Ok(())
    }

    /// Gives `seat` and its partners the worst free place, or aborts a game that is not under way.
    /// Ignores a seat that no longer plays.
    pub fn forfeit(&mut self, seat: Seat, reason: Reason) {
        if !self.playing().any(|playing| playing == seat) {
            return;
        }
        if self.is_under_way() {
            self.leave(seat, self.rival_distances(seat).len(), reason);
            self.find_mover();
        } else {
            self.reason = Some(Reason::Aborted);
        }
    }

    /// Ends a game for two, however few moves it has had. With no `loser` it is drawn.
    pub(crate) fn conclude(&mut self, loser: Option<Seat>, reason: Reason) {
        match loser {
            _ if self.reason.is_some() => {}
            Some(loser) => self.leave(loser, 1, reason),
            None => self.end(reason),
        }
    }

    /// Ends the game with no result, however far it has got.
    pub(crate) fn abort(&mut self) {
        self.reason.get_or_insert(Reason::Aborted);
    }

    /// Ends the game with the seats that still play sharing the best free place.
    pub fn agree_draw(&mut self) {
        if self.reason.is_none() {
            self.end(Reason::Agreed);
        }
    }

    /// The game as it was after `turns` turns, and any passes that had to follow them.
    pub fn rewound(&self, turns: usize) -> Self {
        let mut play = self.clone();
        play.rewind(turns);
        play
    }

    /// The same in place. It costs only the turns that are taken back, unless a seat was placed in
    /// them.
    pub(crate) fn rewind(&mut self, turns: usize) {
        let is_placed_since = |standing: &Standing| standing.after >= turns;
        let has_filled_since = self.filled.iter().flatten().any(|&after| after >= turns);
        if self.reason.is_some()
            || has_filled_since
            || self.standings.iter().flatten().any(is_placed_since)
        {
            *self = self.replayed(turns);
            return;
        }
        for Turn {
            seat,
            made,
            progress,
        } in self
            .turns
            .split_off(turns.min(self.turns.len()))
            .into_iter()
            .rev()
        {
            self.position = self.position.before(seat, made.as_ref());
            self.progress[seat] = progress;
        }
        self.find_mover();
    }

    fn replayed(&self, turns: usize) -> Self {
        let mut play = Self::new(self.start).expect("the start was accepted before");
        while play.reason.is_none() && play.turns.len() < turns.min(self.turns.len()) {
            let mut leavers: Vec<_> = play
                .playing()
                .filter_map(|seat| Some((seat, self.standing(seat)?)))
                .collect();
            leavers.retain(|(_, standing)| standing.after == play.turns.len());
            match leavers
                .into_iter()
                .max_by_key(|(_, standing)| standing.place)
            {
                Some((seat, standing)) => play.forfeit(seat, standing.reason),
                None => play
                    .make(self.turns[play.turns.len()].path())
                    .expect("the move was legal before"),
            }
        }
        play
    }

    fn find_mover(&mut self) {
        while let Some(seat) = self.to_move() {
            if self.is_out(seat) {
                self.position = self.position.passed();
            } else if self.position.can_move() {
                return;
            } else {
                self.take_turn(None);
            }
        }
    }

    fn take_turn(&mut self, made: Option<Move>) {
        let seat = self.position.turn();
        self.position = made
            .as_ref()
            .map_or(self.position.passed(), |made| self.position.after(made));
        self.turns.push(Turn {
            seat,
            made,
            progress: self.progress(seat),
        });

        let distance = self.position.distance(seat);
        self.progress[seat] = self.progress(seat).after(distance);
        if self.position.is_filled(seat) {
            self.arrive(seat);
        } else if self.progress(seat).idle >= STALL_LIMIT {
            self.stall(seat);
        }
    }

    fn arrive(&mut self, seat: Seat) {
        self.filled[seat] = Some(self.turns.len());
        if self.team_of(seat).all(|member| self.is_out(member)) {
            self.leave(seat, 0, Reason::Filled);
        } else {
            self.position.lift(seat);
        }
    }

    fn stall(&mut self, seat: Seat) {
        let own = self.team_distance(seat);
        let rivals = self.rival_distances(seat);
        if rivals == [own] {
            self.end(Reason::Stalled);
        } else {
            self.leave(
                seat,
                rivals.iter().filter(|&&rival| rival < own).count(),
                Reason::Stalled,
            );
        }
    }

    /// Gives the team of `seat` the free place that has `better` free places above it.
    fn leave(&mut self, seat: Seat, better: usize, reason: Reason) {
        let place = self.free_place(better);
        self.team_of(seat)
            .for_each(|member| self.place(member, place, reason));
        if self.rival_distances(seat).len() == 1 {
            self.end(reason);
        } else {
            self.team_of(seat)
                .for_each(|member| self.position.lift(member));
        }
    }

    fn end(&mut self, reason: Reason) {
        let place = self.free_place(0);
        for seat in self.position.seating().seats() {
            if self.standing(seat).is_none() {
                self.place(seat, place, reason);
            }
        }
        self.reason = Some(reason);
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.standing(seat).is_some() || self.filled_after(seat).is_some()
    }

    /// `seat` and its partners.
    fn team_of(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        self.position.team_of(seat)
    }

    fn team_distance(&self, seat: Seat) -> u32 {
        self.team_of(seat).map(|member| self.distance(member)).sum()
    }

    /// The distance of each other team that has no place yet.
    fn rival_distances(&self, seat: Seat) -> Vec<u32> {
        let own = self.position.variant().team(seat);
        let rivals = self
            .position
            .teams()
            .filter(|&first| first.index() != own && self.standing(first).is_none());
        rivals.map(|first| self.team_distance(first)).collect()
    }

    fn place(&mut self, seat: Seat, place: usize, reason: Reason) {
        let standing = Standing {
            place,
            after: self.turns.len(),
            distance: self.distance(seat),
            reason,
        };
        self.standings[seat] = Some(standing);
    }

    fn free_place(&self, better: usize) -> usize {
        let free = |place: &usize| {
            self.standings
                .iter()
                .flatten()
                .all(|standing| standing.place != *place)
        };
        (1..=6)
            .filter(free)
            .nth(better)
            .expect("there is a place for every seat")
    }
}

/// A game cannot begin where this seat has already filled its target.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct AlreadyWon(pub Seat);

impl fmt::Display for AlreadyWon {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "seat {} has already won: its target is filled", self.0)
    }
}

impl Error for AlreadyWon {}
