//! Playing a record's moves, and ending its game as its tags say.

use super::grammar::{Kind, Token};
use super::read::{Failure, Text};
use super::{BadMove, Unreadable, moves, opens_round};
use crate::game::{Departure, Event, Game, GameResult, Status};
use crate::rules::{Reason, Seat, Seating};
use std::cmp::Reverse;
use std::collections::VecDeque;

fn cause(word: &str) -> Option<Departure> {
    word.parse().ok()
}

/// Reads `seat 0 resigned after 4, seat 2 timeout after 9`, as turns and events.
fn leavings(tag: &str, seating: Seating) -> Option<VecDeque<(usize, Event)>> {
    let words: Vec<&str> = tag
        .split([' ', ',', ';'])
        .filter(|word| !word.is_empty())
        .collect();
    let leaving = |words: &[&str]| {
        let [_, seat, why, _, after] = words else {
            return None;
        };
        Some((
            after.parse().ok()?,
            Event::Left {
                seat: seating.seat(seat.parse().ok()?)?.index(),
                cause: cause(why)?,
            },
        ))
    };
    words.chunks(5).map(leaving).collect()
}

/// The places that a Result tag gives, in our way or in chess's. `None` if it gives none.
fn places(result: &str) -> Option<Vec<usize>> {
    let numbers = result
        .split(|character: char| !character.is_ascii_digit())
        .filter_map(|number| number.parse().ok());
    match numbers.collect::<Vec<usize>>()[..] {
        [1, 2] | [1, 2, 1, 2] if result.contains('⁄') => Some(vec![1, 1]),
        [1, 2, 1, 2] if result.contains('/') => Some(vec![1, 1]),
        [1, 0] => Some(vec![1, 2]),
        [0, 1] => Some(vec![2, 1]),
        [] | [_] => None,
        ref places => Some(places.into()),
    }
}

pub(super) struct Replay {
    game: Game,
    events: Vec<Event>,
    leavings: VecDeque<(usize, Event)>,
}

impl Replay {
    /// Plays `text` from the start of `game`.
    pub fn run(game: Game, text: &Text) -> Result<(Game, Vec<Event>), Failure> {
        let unclear = || (0, Unreadable::BadLeftTag);
        let leavings =
            leavings(text.tag("left").unwrap_or_default(), game.seating()).ok_or_else(unclear)?;
        Self {
            game,
            events: Vec::new(),
            leavings,
        }
        .play(text)
    }

    fn play(mut self, text: &Text) -> Result<(Game, Vec<Event>), Failure> {
        // A seat with no move passes by itself, so the game may be ahead of the turns that have
        // been read.
        let mut tokens = &text.moves[..];
        let mut read = 0;
        while let [first, rest @ ..] = tokens {
            self.let_leave();
            if first.kind == Kind::Pass && read < self.turns() {
                (tokens, read) = (rest, read + 1);
                continue;
            }
            let position = *self.game.play().position();
            if moves::begins_with_a_name(&position, tokens) {
                tokens = rest;
                continue;
            }
            let parts;
            (parts, tokens) = tokens.split_at(moves::length_of_move(&position, tokens));
            read = self.turns() + 1;
            self.make(parts)
                .map_err(|why| (read, self.refusal(parts, why)))?;
        }
        self.forfeit(text);
        self.let_leave();
        self.end(text).map_err(|why| (self.turns() + 1, why))?;
        Ok((self.game, self.events))
    }

    fn turns(&self) -> usize {
        self.game.play().turns().len()
    }

    fn happen(&mut self, event: Event) {
        if self.game.status() != Status::Over {
            self.game.apply(&event, 0).expect("the event was checked");
            self.events.push(event);
        }
    }

    fn let_leave(&mut self) {
        while self
            .leavings
            .front()
            .is_some_and(|&(after, _)| after <= self.turns())
        {
            self.leavings
                .pop_front()
                .into_iter()
                .for_each(|(_, event)| self.happen(event));
        }
    }

    /// Someone who leaves before both have moved calls a game off, unless its Result has a winner.
    fn forfeit(&mut self, text: &Text) {
        let has_result = text.tag("result").and_then(places).is_some();
        let is_early = self.game.seating() == Seating::Two && !self.game.play().is_under_way();
        if has_result
            && is_early
            && let Some(&(after, Event::Left { seat, cause })) = self.leavings.front()
            && after == self.turns()
        {
            self.happen(Event::Forfeited { seat, cause });
        }
    }

    fn make(&mut self, parts: &[Token]) -> Result<(), BadMove> {
        let play = self.game.play();
        if play.reason().is_some() {
            return Err(BadMove::RecordGoesOn);
        }
        let made = moves::read_move(play.position(), parts)?;
        self.happen(Event::Moved {
            path: made.ids(),
            refund: 0,
        });
        Ok(())
    }

    fn refusal(&self, parts: &[Token], why: BadMove) -> Unreadable {
        let turns = self.game.play().turns();
        let mover = self.game.play().position().turn();
        let rounds = (0..turns.len())
            .filter(|&index| opens_round(turns, index))
            .count();
        let round = rounds + usize::from(turns.last().is_none_or(|last| mover <= last.seat));
        let text = moves::quoted(parts);
        Unreadable::BadRecordMove {
            number: turns.len() + 1,
            round,
            text,
            why,
        }
    }

    /// Ends the game as the tags say, where the moves have not, and makes sure that the two agree.
    fn end(&mut self, text: &Text) -> Result<(), Unreadable> {
        if let Some((after, _)) = self.leavings.front() {
            return Err(Unreadable::LeftTooLate {
                after: *after,
                moves: self.turns(),
            });
        }
        let is_reason = |reason: Reason| {
            text.tag("reason")
                .is_some_and(|tag| tag.eq_ignore_ascii_case(&reason.to_string()))
        };
        if is_reason(Reason::Aborted) && text.tag("result").and_then(places).is_none() {
            self.happen(Event::CalledOff);
        }
        let Some((result, places)) = text
            .tag("result")
            .and_then(|result| Some((result, places(result)?)))
        else {
            return Ok(());
        };
        if is_reason(Reason::Decided)
            && self.game.seating() == Seating::Two
            && let [first, second] = places[..]
        {
            let result = GameResult::of_places(first, second);
            self.happen(Event::Decided { result });
        }
        if places == [1, 1] && self.game.seating() == Seating::Two {
            self.happen(Event::Drawn);
        }
        let mut playing: Vec<Seat> = self.game.play().playing().collect();
        playing.sort_by_key(|seat| Reverse(places.get(seat.index())));
        for seat in playing {
            let cause = text
                .tag("reason")
                .and_then(cause)
                .unwrap_or(Departure::Resigned);
            self.happen(Event::Left {
                seat: seat.index(),
                cause,
            });
        }

        let play = self.game.play();
        let is_cut_short = [Reason::Filled, Reason::Stalled]
            .into_iter()
            .any(|r| is_reason(r) && play.reason() != Some(r));
        let reached: Vec<_> = self
            .game
            .seating()
            .seats()
            .filter_map(|seat| Some(play.standing(seat)?.place))
            .collect();
        match reached == places && !is_cut_short {
            true => Ok(()),
            false => Err(Unreadable::ResultNotReached {
                result: result.into(),
            }),
        }
    }
}
