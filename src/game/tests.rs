//! The state machine on a made-up clock.

mod clocks;
mod leaving;
mod offers;
mod presence;
mod simulation;
mod tournament;

use super::*;
use crate::rating::{Level, PoolRating, Rating};
use crate::rules::{HouseRule, Position, Reason, RuleSet, Seat, Seating, Variant};
use fastrand::Rng;
pub use simulation::{reloaded, simulate};

pub fn person(number: usize) -> Person {
    Person {
        id: PlayerId(number.to_string()),
        name: Name::Chosen(format!("Player \"{number}\" \\")),
    }
}

pub fn table(holders: Vec<Holder>, clock: Option<Clock>, wants_rating: bool) -> Game {
    let start = Position::start(Seating::new(holders.len()).unwrap(), RuleSet::Classic);
    let settings = Settings {
        clock,
        wants_rating,
        public: true,
        ..Settings::private(start)
    };
    Game::new(
        GameId("game".into()),
        Table::new(settings, holders),
        Date(0),
        0,
    )
    .unwrap()
}

/// Everyone is looking but for the holders of `gone`, who left long ago.
fn without(gone: &[Seat]) -> Presence {
    let mut presence = Presence::everyone(Whereabouts::Looking);
    presence.leave(gone, -DAY);
    presence
}

fn context(now: Uptime, lag: i64, presence: &Presence) -> Context<'_> {
    Context {
        now,
        lag,
        presence,
        engine_version: 1,
        new_id: || GameId("next".into()),
    }
}

pub fn forward(game: &Game, rng: &mut Rng) -> Action {
    let position = game.play.position();
    let mut moves = position.moves();
    rng.shuffle(&mut moves);
    let best = moves
        .iter()
        .take(30)
        .min_by_key(|legal| position.after(legal).distance(position.turn()));
    Action::Move {
        seq: game.seq,
        path: best
            .iter()
            .flat_map(|legal| legal.path())
            .map(|hole| hole.id())
            .collect(),
    }
}

fn move_at(game: &mut Game, now: Uptime, lag: i64) {
    let events = game
        .act(
            &[game.to_move().unwrap()],
            &forward(game, &mut Rng::with_seed(1)),
            &context(now, lag, &without(&[])),
        )
        .unwrap();
    events
        .iter()
        .for_each(|event| game.apply(event, now).unwrap());
}

/// Two people who have each moved, the second at 20 seconds.
fn timed(clock: &str) -> Game {
    let mut game = table(
        vec![Holder::Person(person(0)), Holder::Person(person(1))],
        clock.parse().ok(),
        true,
    );
    move_at(&mut game, 10 * SECOND, 0);
    move_at(&mut game, 20 * SECOND, 0);
    game
}

fn act_at(game: &mut Game, seat: Seat, action: &str, now: Uptime) {
    let action = action.replace("SEQ", &game.seq.to_string());
    let events = game
        .act(
            &[seat],
            &serde_json::from_str(&action).unwrap(),
            &context(now, 0, &without(&[])),
        )
        .unwrap();
    *game = game.after(&events, now);
}
