//! Turns a record back into a game.

use super::asides::{self, Tags};
use super::grammar::{self, Token};
use super::replay::Replay;
use super::{Unreadable, seats};
use crate::game::{BadSetup, Clock, Date, Event, Game, GameId, Origin, Settings, Table, setup};
use crate::rules::{RuleSet, Seating, Variant};
use serde_json::Value;
use std::cmp::Reverse;

/// Why a reading failed, after how many turns.
pub(super) type Failure = (usize, Unreadable);

pub(super) struct Text {
    tags: Tags,
    pub moves: Vec<Token>,
}

impl Text {
    fn new(text: &str) -> Result<Self, Unreadable> {
        let is_json = |value: Value| value.is_object() || value[0].is_object();
        if serde_json::Deserializer::from_str(text)
            .into_iter()
            .next()
            .is_some_and(|first| first.is_ok_and(is_json))
        {
            return Err(Unreadable::RecordIsJson);
        }
        let (mut tags, rest) = asides::split(text)?;
        Ok(Self {
            moves: grammar::moves(&rest, grammar::Writing::of(&rest), &mut tags)?,
            tags,
        })
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }
}

/// As a record has it, or in minutes as the site shows it. A copy has no running clock, so any
/// other is left out.
fn clock(text: &Text) -> Option<Clock> {
    let tag = text.tag("clock")?;
    let is_export = text.tag("game").and(text.tag("seats")).is_some();
    let in_minutes = tag.split_once('+').and_then(|(minutes, increment)| {
        let minutes = minutes
            .parse::<u32>()
            .ok()
            .filter(|&minutes| minutes < 60)?;
        format!("{}+{increment}", minutes * 60).parse().ok()
    });
    if is_export {
        tag.parse().ok().or(in_minutes)
    } else {
        in_minutes.or(tag.parse().ok())
    }
}

/// What a record says.
pub struct Imported {
    pub table: Table,
    pub events: Vec<Event>,
    /// Midnight UTC of the day that it gives.
    pub date: Option<Date>,
}

pub fn read(bytes: &[u8]) -> Result<Imported, Unreadable> {
    let text = Text::new(&asides::decode(bytes))?;
    if text.moves.is_empty() && text.tag("seats").or(text.tag("position")).is_none() {
        return Err(Unreadable::RecordWithoutMoves);
    }
    // House rules are never guessed, since a mistyped move could be legal under them.
    let names_the_teams = |name, value: &str| name == "teams" && value.parse::<u8>().is_err();
    let tagged =
        setup::variant(|name| text.tag(name).filter(|value| !names_the_teams(name, value)))?;
    let seatings = match text.tag("seats") {
        Some(seats) => vec![setup::seating(seats)?],
        None if tagged.teams.is_some() => Seating::ALL
            .into_iter()
            .filter(|seating| seating.count() > 3)
            .rev()
            .collect(),
        None => Seating::ALL.into(),
    };
    let variants = match text.tag("rules") {
        Some(_) => vec![tagged],
        None => vec![
            tagged,
            Variant {
                rules: RuleSet::Open,
                ..tagged
            },
        ],
    };

    // What the tags leave open, the moves decide. If nothing fits, the reading that got furthest is
    // the one meant.
    let mut failures = Vec::new();
    for (seating, variant) in seatings
        .iter()
        .flat_map(|&seating| variants.iter().map(move |&variant| (seating, variant)))
    {
        let game = table(&text, seating, variant).map_err(|cause| (0, cause.into()));
        match game.and_then(|game| Replay::run(game, &text)) {
            Ok((game, events)) => {
                return Ok(Imported {
                    table: Table::clone(&game.table),
                    events,
                    date: date(&text),
                });
            }
            Err(failure) => failures.push(failure),
        }
    }
    Err(failures
        .into_iter()
        .min_by_key(|&(turns, _)| Reverse(turns))
        .expect("there was a reading")
        .1)
}

fn table(text: &Text, seating: Seating, variant: Variant) -> Result<Game, BadSetup> {
    let usual = setup::start(seating, variant)?;
    let cells = text
        .tag("position")
        .map_or_else(|| usual.cells(), str::to_owned);
    let start = setup::position(&usual, &cells, setup::turn(text.tag("turn"))?)?;
    let settings = Settings {
        clock: clock(text),
        origin: Origin::Import,
        ..Settings::private(start)
    };
    Game::new(
        GameId(String::new()),
        seats::table(&text.tags, settings),
        Date::default(),
        0,
    )
}

fn date(text: &Text) -> Option<Date> {
    let date = text.tag("date")?.replace(['.', '/'], "-");
    let day = time::Date::parse(
        &date,
        time::macros::format_description!("[year]-[month]-[day]"),
    )
    .ok()?;
    Some(Date(day.midnight().as_utc().unix_timestamp() * 1000))
}
