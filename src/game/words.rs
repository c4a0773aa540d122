//! A game's result in plain words, for whoever is looking.

use super::stakes::Unrated;
use super::{Game, Holder, NewRating, Outcome, Status};
use crate::rating::Level;
use crate::rules::{Reason, STALL_LIMIT, Seat};

pub const COLOURS: [&str; 6] = ["Red", "Yellow", "Green", "Blue", "Purple", "White"];

#[derive(serde::Serialize)]
pub struct Summary {
    pub headline: String,
    pub detail: String,
    /// The viewer's new rating, or why there is none.
    pub rating: String,
    /// The level that suits someone who has just played the computer.
    pub next_level: Option<Level>,
}

/// The colour of a seat's pegs, which goes with its home camp.
pub fn colour(game: &Game, seat: Seat) -> &'static str {
    COLOURS[game.seating().home(seat).index()]
}

/// What the pages call a seat. Seats that share a holder go by their colours.
pub fn label(game: &Game, seat: Seat) -> String {
    let is_shared = game.holders().any(|(other, holder)| other != seat && holder == game.holder(seat));
    match game.holder(seat) {
        Holder::Computer(computer) if is_shared => format!("{} {}", colour(game, seat), computer.level.name()),
        Holder::Computer(computer) => computer.level.name().to_owned(),
        Holder::Person(_) if is_shared => colour(game, seat).to_owned(),
        holder => holder.name(),
    }
}

pub fn ordinal(place: usize) -> &'static str {
    ["first", "second", "third", "fourth", "fifth", "sixth"][place - 1]
}

pub fn why_unrated(cause: Unrated) -> &'static str {
    match cause {
        Unrated::Imported => "Not rated: this is an imported record.",
        Unrated::Position => "Not rated: it began from a set-up position.",
        Unrated::SharedScreen => "Not rated: players shared a screen.",
        Unrated::Mixed => "Not rated: the table mixes several people with computers.",
        Unrated::Casual => "Not rated: this is a casual game.",
        Unrated::Helped => "Not rated: an undo or a hint made it casual.",
        Unrated::Aborted => "Not rated: it ended before everyone had moved.",
        Unrated::Repeated => "Not rated: repeated quick wins over the same opponent don't count.",
    }
}

/// The result as the holder of `seats` should read it, once the game is over.
pub fn summary(game: &Game, seats: &[Seat]) -> Option<Summary> {
    if !game.is_settled() {
        return None;
    }
    let you = if let [seat] = seats { Some(*seat) } else { None };
    let (headline, detail) = if game.status() != Status::Over {
        ("Unfinished game".to_owned(), "The record stops before the end.".to_owned())
    } else if game.play().reason() == Some(Reason::Aborted) {
        let never_began = game.holders().any(|(_, holder)| *holder == Holder::Open);
        let detail =
            if never_began { "The table closed before it was full." } else { "It ended before everyone had moved." };
        ("Game called off".to_owned(), detail.to_owned())
    } else {
        (headline(game, you)?, detail(game, you)?)
    };
    Some(Summary { headline, detail, rating: rating(game, you), next_level: you.and_then(|you| next_level(game, you)) })
}

fn first(game: &Game) -> Option<Seat> {
    game.seating().seats().find(|&seat| game.play().standing(seat).is_some_and(|standing| standing.place == 1))
}

fn headline(game: &Game, you: Option<Seat>) -> Option<String> {
    let winner = first(game)?;
    Some(match you {
        _ if game.outcome(winner) == Some(Outcome::Draw) => "It's a draw".to_owned(),
        Some(you) if you == winner => "You win!".to_owned(),
        Some(you) if game.seating().count() > 2 => format!("You came {}", ordinal(game.play().standing(you)?.place)),
        _ => format!("{} wins", label(game, winner)),
    })
}

fn detail(game: &Game, you: Option<Seat>) -> Option<String> {
    let (play, winner) = (game.play(), first(game)?);
    let name = |seat, pronoun: &str| if you == Some(seat) { pronoun.to_owned() } else { label(game, seat) };
    let standing = play.standing(winner)?;
    let others = || game.seating().seats().filter(|&seat| seat != winner);
    let runner_up = others().min_by_key(|&seat| play.standing(seat).map(|standing| standing.place))?;
    Some(match standing.reason {
        Reason::Filled => {
            let moves = play.turns().iter().filter(|turn| turn.seat == winner).count();
            let filled = format!("{} filled the target in {}", name(winner, "You"), count(moves, "move"));
            match others().count() {
                1 => format!(
                    "{filled}; {} had {} to go.",
                    name(runner_up, "you"),
                    count(play.distance(runner_up) as usize, "step")
                ),
                _ => format!("{filled}."),
            }
        }
        Reason::Stalled => {
            let staller = name(play.turns().get(standing.after.checked_sub(1)?)?.seat, "You");
            let nearer = match game.outcome(winner) {
                Some(Outcome::Draw) => "both were equally near".to_owned(),
                _ => format!("{} had less far to go", name(winner, "you")),
            };
            format!("{staller} got no nearer the target for {STALL_LIMIT} turns, and {nearer}.")
        }
        Reason::Resigned => format!("{} resigned.", name(runner_up, "You")),
        Reason::Timeout => format!("{} ran out of time.", name(runner_up, "You")),
        Reason::Abandoned => format!("{} left the game.", name(runner_up, "You")),
        _ => "Both players agreed to it.".to_owned(),
    })
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A change of rating with its sign.
pub fn signed(change: f64) -> String {
    format!("{}{:.0}", if change < 0.0 { '−' } else { '+' }, change.abs())
}

fn rating(game: &Game, you: Option<Seat>) -> String {
    let told = |new: NewRating| {
        format!("{:.0} ({}{})", new.rating, signed(new.change), if new.is_provisional { ", provisional" } else { "" })
    };
    match (you.and_then(|you| game.rated.seats[you.index()]), game.pool()) {
        (Some(new), Ok(_)) => format!("Your rating is now {}.", told(new)),
        (Some(new), Err(_)) => format!("An undo or a hint after your tenth move was rated as a loss: {}.", told(new)),
        (None, Err(cause)) => why_unrated(cause).to_owned(),
        (None, Ok(_)) => String::new(),
    }
}

/// Up after a clear win, down after a clear loss, and the same after a close game.
fn next_level(game: &Game, you: Seat) -> Option<Level> {
    let [(rival, holder)] = game.holders().filter(|&(seat, _)| seat != you).collect::<Vec<_>>()[..] else {
        return None;
    };
    let (level, play) = (holder.level()?.number(), game.play());
    let suited = match (game.outcome(you)?, play.distance(rival), play.distance(you)) {
        _ if game.has_own_start() => return None,
        (Outcome::Win, 30.., _) => level + 2,
        (Outcome::Win, 3.., _) => level + 1,
        (Outcome::Loss, _, 10..) => level - 1,
        _ => level,
    };
    suited.clamp(1, 8).try_into().ok()
}
