//! What the server tells its callers about a game. docs/api.md describes each message.

use crate::game::{
    Clock, Code, Game, GameId, Holder, Label, Offer, Phrase, PlayerId, Status, Summary, Timestamp, Unrated,
};
use crate::rating::Level;
use crate::rules::{Hole, Move, Seat, Turn};
use crate::words::{Cause, Language, Sentence};
use bytestring::ByteString;
use serde::{Serialize, Serializer};

type Path = Vec<usize>;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message<'a> {
    State(Box<State<'a>>),
    Moved {
        seq: u64,
        seat: usize,
        path: Path,
        distance: u32,
        idle: u32,
        turn: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        clocks_ms: Option<Vec<i64>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        legal: Option<Legal>,
    },
    Presence {
        watching: usize,
        present: Vec<usize>,
        gone: Vec<usize>,
    },
    Offer {
        offer: Option<&'a Offer>,
    },
    Said {
        seat: usize,
        phrase: Phrase,
        text: Sentence,
    },
    Hint {
        path: Path,
    },
    /// Browsers do not show pings to scripts, so this is how a page knows that its socket is alive.
    Beat,
    Error {
        code: Code,
        cause: String,
        message: Sentence,
    },
}

#[derive(Serialize)]
pub struct State<'a> {
    id: &'a GameId,
    seq: u64,
    status: Status,
    rules: String,
    rated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    unrated: Option<Unrated>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unrated_because: Option<Sentence>,
    listed: bool,
    public: bool,
    imported: bool,
    clock: Option<Clock>,
    cells: String,
    turn: usize,
    reason: Option<String>,
    you: Vec<usize>,
    host: usize,
    start: Start,
    seats: Vec<SeatState<'a>>,
    moves: Vec<MoveMade>,
    offer: Option<&'a Offer>,
    rematch: Option<&'a GameId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<GameResult>,
    #[serde(skip_serializing_if = "Option::is_none")]
    invite: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    legal: Option<Legal>,
}

#[derive(Serialize)]
pub struct GameResult {
    pub headline: Sentence,
    pub detail: Sentence,
    /// The viewer's new rating, or why there is none.
    pub rating: String,
    next_level: Option<Level>,
    facts: Summary,
}

impl GameResult {
    pub fn new(game: &Game, seats: &[Seat], language: Language) -> Option<Self> {
        let facts = game.summary(seats)?;
        let rating = match (&facts.rating, game.pool()) {
            (Some(news), _) => language.tell(news).to_string(),
            (None, Err(cause)) => language.tell(&cause).to_string(),
            (None, Ok(_)) => String::new(),
        };
        let (headline, detail) = (language.tell(&facts.headline), language.tell(&facts.ending));
        Some(Self { headline, detail, rating, next_level: game.next_level(seats), facts })
    }
}

#[derive(Serialize)]
struct Start {
    cells: String,
    turn: usize,
}

#[derive(Serialize)]
pub struct SeatState<'a> {
    name: Option<Sentence>,
    label: Sentence,
    called: Label,
    player: Option<&'a PlayerId>,
    level: Option<Level>,
    distance: u32,
    idle: u32,
    place: Option<usize>,
    placed_after: Option<usize>,
    clock_ms: Option<i64>,
    rating_change: Option<f64>,
}

#[derive(Serialize)]
struct MoveMade {
    seat: usize,
    path: Path,
}

pub fn ids(path: &[Hole]) -> Path {
    path.iter().map(|hole| hole.id()).collect()
}

pub fn indices(seats: &[Seat]) -> Vec<usize> {
    seats.iter().map(|seat| seat.index()).collect()
}

/// Moves, written as paths of ids.
pub struct Legal(Vec<Move>);

impl Serialize for Legal {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        struct Ids<'a>(&'a Move);
        impl Serialize for Ids<'_> {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_seq(self.0.path().iter().map(|hole| hole.id()))
            }
        }
        to.collect_seq(self.0.iter().map(Ids))
    }
}

fn legal(game: &Game, seats: &[Seat]) -> Option<Legal> {
    game.to_move().filter(|seat| seats.contains(seat)).map(|_| Legal(game.play().position().moves()))
}

pub fn seat_states(game: &Game, language: Language, now: Timestamp) -> Vec<SeatState<'_>> {
    let play = game.play();
    let state = |seat| SeatState {
        name: match game.holder(seat) {
            Holder::Open => None,
            Holder::Computer(computer) => Some(language.t("computer-in-full").with("level", computer.level)),
            _ => Some(language.tell(&game.holder_label(seat))),
        },
        label: language.tell(&game.label(seat)),
        called: game.label(seat),
        player: game.holder(seat).player(),
        level: game.holder(seat).level(),
        distance: play.distance(seat),
        idle: play.progress(seat).idle,
        place: play.standing(seat).map(|standing| standing.place),
        placed_after: play.standing(seat).map(|standing| standing.after),
        clock_ms: game.time_left(seat, now),
        rating_change: game.rated.seats[seat.index()].map(|new| (new.change * 100.0).round() / 100.0),
    };
    game.seating().seats().map(state).collect()
}

impl<'a> Message<'a> {
    /// The whole game, as the holder of `seats` may see it.
    pub fn state(game: &'a Game, seats: &[Seat], language: Language, now: Timestamp) -> Self {
        let (play, settings) = (game.play(), &game.settings);
        Self::State(Box::new(State {
            id: &game.id,
            seq: game.seq(),
            status: game.status(),
            rules: settings.start.rules().to_string(),
            rated: game.pool().is_ok(),
            unrated: game.pool().err(),
            unrated_because: game.pool().err().map(|cause| language.tell(&cause)),
            listed: settings.listed,
            public: settings.public,
            imported: settings.imported,
            clock: settings.clock,
            cells: play.position().cells(),
            turn: play.position().turn().index(),
            reason: play.reason().map(|reason| reason.to_string()),
            you: indices(seats),
            host: settings.host.index(),
            start: Start { cells: settings.start.cells(), turn: settings.start.turn().index() },
            seats: seat_states(game, language, now),
            moves: play
                .turns()
                .iter()
                .map(|turn| MoveMade { seat: turn.seat.index(), path: ids(turn.path()) })
                .collect(),
            offer: game.offer(),
            rematch: game.rematch(),
            result: GameResult::new(game, seats, language),
            invite: settings.invite.as_deref().filter(|_| game.status() == Status::Waiting && !seats.is_empty()),
            legal: legal(game, seats),
        }))
    }

    /// The first of `turns`, which are the game's latest: a move, and any passes that had to follow it.
    pub fn moved(game: &Game, turns: &[Turn], seats: &[Seat], now: Timestamp) -> Self {
        let (play, seat) = (game.play(), turns[0].seat);
        Self::Moved {
            seq: game.seq() + 1 - turns.len() as u64,
            seat: seat.index(),
            path: ids(turns[0].path()),
            distance: play.distance(seat),
            idle: play.progress(seat).idle,
            turn: turns.get(1).map_or(play.position().turn(), |pass| pass.seat).index(),
            clocks_ms: game.seating().seats().map(|seat| game.time_left(seat, now)).collect(),
            legal: if turns.len() == 1 { legal(game, seats) } else { None },
        }
    }

    pub fn error(code: Code, cause: &Cause, language: Language) -> Self {
        Self::Error { code, cause: cause.name().to_owned(), message: language.tell(cause) }
    }

    pub fn text(&self) -> ByteString {
        serde_json::to_string(self).expect("messages have only strings as keys").into()
    }
}
