//! A game as one line or card of a list.

use super::board::{Still, View};
use crate::game::{Game, Holder, PlayerId, Status, words};
use crate::record;
use crate::rules::{RuleSet, Seat, Seating};

pub struct Listing {
    pub id: String,
    /// Everyone but the player whose list it is.
    pub title: String,
    /// How it stands or how it ended.
    pub state: String,
    pub terms: String,
    pub date: String,
    /// `win`, `draw`, `loss`, `turn` or nothing, for the style.
    pub tone: &'static str,
    pub rating_change: Option<String>,
    view: View,
}

/// A seat's name, with its level if it is the one computer of two seats.
pub fn full_name(game: &Game, seat: Seat) -> String {
    let label = words::label(game, seat);
    let level = game.holder(seat).level().filter(|_| game.seating() == Seating::Two);
    level.map_or_else(|| label.clone(), |level| format!("{label} (level {level})"))
}

pub fn versus(game: &Game) -> String {
    let names: Vec<_> = game.seating().seats().map(|seat| full_name(game, seat)).collect();
    names.join(if names.len() == 2 { " vs " } else { ", " })
}

pub fn terms(game: &Game) -> String {
    let rated = if game.pool().is_ok() { "Rated" } else { "Casual" };
    let clock = game.settings.clock.map_or_else(String::new, |clock| format!(" · {clock}"));
    let rules = if game.settings.start.rules() == RuleSet::Open { " · open rules" } else { "" };
    format!("{rated}{rules}{clock}")
}

impl Listing {
    pub fn new(game: &Game, player: Option<&PlayerId>) -> Self {
        let (seats, play) = (game.seats_of(player), game.play());
        let seat = if let [seat] = seats[..] { Some(seat) } else { None };
        let others = game.holders().filter(|&(other, holder)| !seats.contains(&other) && *holder != Holder::Open);
        let others: Vec<_> = others.map(|(other, _)| full_name(game, other)).collect();
        let open = game.holders().filter(|(_, holder)| **holder == Holder::Open).count();
        let rounds = play.turns().len().div_ceil(game.seating().count());

        let (state, tone) = match (game.status(), seat.and_then(|seat| game.outcome(seat).zip(play.standing(seat)))) {
            (Status::Waiting, _) => (format!("{} free", words::count(open, "seat")), ""),
            (Status::Playing, _) => (format!("Move {}", play.turns().len() / game.seating().count() + 1), "turn"),
            (Status::Over, Some((outcome, standing))) => {
                let result = match game.seating().count() {
                    2 => ["Lost", "Drew", "Won"][(outcome.score() * 2.0) as usize].to_owned(),
                    _ => format!("Came {}", words::ordinal(standing.place)),
                };
                (format!("{result} in {}", words::count(rounds, "move")), outcome.code())
            }
            (Status::Over, None) => (words::summary(game, &[]).map(|summary| summary.headline).unwrap_or_default(), ""),
        };
        Self {
            id: game.id.to_string(),
            title: match others.join(", ") {
                _ if seats.is_empty() && open == 0 => versus(game),
                names if names.is_empty() => if open > 0 { "A new table" } else { "On one screen" }.to_owned(),
                names => names,
            },
            state,
            terms: terms(game),
            date: record::date(game.created_at),
            tone: if tone == "turn" && game.to_move().is_none_or(|mover| !seats.contains(&mover)) { "" } else { tone },
            rating_change: seat.and_then(|seat| game.rated.seats[seat.index()]).map(|new| words::signed(new.change)),
            view: View::new(play.position(), seats.first().copied()),
        }
    }

    pub fn of_all(games: &[Game], player: Option<&PlayerId>) -> Vec<Self> {
        games.iter().map(|game| Self::new(game, player)).collect()
    }

    pub fn picture(&self) -> Still {
        Still::new(self.view.clone())
    }
}
