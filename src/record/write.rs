//! Turns a game into its record.

use super::seats;
use crate::game::{Date, Game};
use crate::rules::{Position, Turn};
use std::fmt::Write;

const LINE: usize = 80;

/// The day in UTC, as `2026-12-25`.
pub fn date(at: Date) -> String {
    time::UtcDateTime::from_unix_timestamp(at.0.div_euclid(1000))
        .map(|at| at.date().to_string())
        .unwrap_or_default()
}

/// Whether the turn at `index` is the first of its round.
pub fn opens_round(turns: &[Turn], index: usize) -> bool {
    index == 0 || turns[index].seat <= turns[index - 1].seat
}

pub(super) fn tag_lines(tags: Vec<(String, String)>) -> String {
    let mut text = String::new();
    for (name, value) in tags {
        let _ = writeln!(
            text,
            "[{name} \"{}\"]",
            value.replace('\\', "\\\\").replace('"', "\\\"")
        );
    }
    text
}

/// Each line begins with a line break. No word is broken.
pub(super) fn wrapped(words: &[String]) -> String {
    let mut text = String::new();
    let mut column = LINE;
    for word in words {
        let length = word.chars().count();
        let fits = column + 1 + length <= LINE;
        text.push(if fits { ' ' } else { '\n' });
        column = if fits { column + 1 + length } else { length };
        text += word;
    }
    text
}

pub fn write(game: &Game) -> String {
    let turns = game.play().turns();
    let mut words = Vec::new();
    let mut round = 0;
    for (index, turn) in turns.iter().enumerate() {
        if opens_round(turns, index) {
            round += 1;
            words.push(format!("{round}. {turn}"));
        } else {
            words.push(turn.to_string());
        }
    }
    tag_lines(tags(game)) + &wrapped(&words) + "\n"
}

fn tag(name: &str, value: String) -> (String, String) {
    (name.to_owned(), value)
}

pub(super) fn start_tags(start: &Position) -> [(String, String); 2] {
    [
        tag("Position", start.cells()),
        tag("Turn", start.turn().to_string()),
    ]
}

pub(super) fn rule_tags(start: &Position) -> Vec<(String, String)> {
    let mut tags = vec![
        tag("Game", "Chinese Checkers".into()),
        tag("Rules", start.rules().to_string()),
        tag("Seats", start.seating().count().to_string()),
    ];
    tags.extend(
        start
            .variant()
            .house_rules()
            .map(|(rule, value)| (rule.title(), value.to_owned())),
    );
    tags
}

fn tags(game: &Game) -> Vec<(String, String)> {
    let play = game.play();
    let mut tags = rule_tags(play.start());
    tags.extend(seats::tags(&game.table));
    tags.push(tag("Date", date(game.created_at)));

    let places: Option<Vec<_>> = game
        .seating()
        .seats()
        .map(|seat| Some(play.standing(seat)?.place.to_string()))
        .collect();
    tags.push(tag(
        "Result",
        places.map_or_else(|| "*".into(), |places| places.join(" ")),
    ));
    tags.extend(
        play.reason()
            .map(|reason| tag("Reason", reason.to_string())),
    );
    tags.extend(
        game.table
            .settings
            .clock
            .map(|clock| tag("Clock", clock.code())),
    );
    if game.has_own_start() {
        tags.extend(start_tags(play.start()));
    }

    // Each seat that leaves takes the worst free place, so that is their order.
    let mut placed: Vec<_> = game
        .seating()
        .seats()
        .filter_map(|seat| Some((seat, play.standing(seat)?)))
        .collect();
    placed.sort_by_key(|(_, standing)| std::cmp::Reverse(standing.place));
    placed.retain(|&(seat, _)| game.leaver(seat) == Some(seat));
    let left: Vec<_> = placed
        .iter()
        .map(|(seat, standing)| format!("seat {seat} {} after {}", standing.reason, standing.after))
        .collect();
    tags.extend((!left.is_empty()).then(|| tag("Left", left.join(", "))));
    tags
}
