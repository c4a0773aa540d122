//! Reading a record's tokens as moves, which takes the position that they are made in.

use super::BadMove;
use super::grammar::{Kind, Token};
use crate::rules::{Hole, Move, Position};

/// Whether `tokens` begin with a word that only names who moves: a peg of the seat to move comes
/// next, so no move is missing.
pub fn begins_with_a_name(position: &Position, tokens: &[Token]) -> bool {
    let [first, next, ..] = tokens else {
        return false;
    };
    let from = next.holes().next().and_then(|name| name.parse().ok());
    first.kind == Kind::Word
        && from.and_then(|hole| position.seat_at(hole)) == Some(position.turn())
}

/// Holes that stand apart are one move for as long as they are empty, since the next move begins
/// with a peg.
pub fn length_of_move(position: &Position, tokens: &[Token]) -> usize {
    let lone = |token: &Token| token.text.parse::<Hole>().ok();
    let goes_on = |token: &&Token| lone(token).is_some_and(|hole| position.seat_at(hole).is_none());
    match tokens {
        [first, second, rest @ ..] if lone(first).and(lone(second)).is_some() => {
            2 + rest.iter().take_while(goes_on).count()
        }
        _ => 1,
    }
}

pub fn read_move(position: &Position, parts: &[Token]) -> Result<Move, BadMove> {
    match parts[0].kind {
        Kind::Path | Kind::Hole | Kind::Number => {}
        Kind::Pass => return Err(BadMove::NeedlessPass),
        _ => return Err(BadMove::NotAMove),
    }
    let hole = |name: &str| {
        name.parse()
            .map_err(|_| BadMove::NoHoleName { text: name.into() })
    };
    let path = parts.iter().flat_map(Token::holes).map(hole);
    let path = path.collect::<Result<Vec<Hole>, _>>()?;
    if let [only] = path[..] {
        return Err(BadMove::OneHoleOnly {
            hole: only.to_string(),
        });
    }
    position
        .check(&path)
        .map_err(|illegal| BadMove::Illegal(illegal.into()))
}

/// As a refusal quotes them.
pub fn quoted(parts: &[Token]) -> String {
    let words: Vec<&str> = parts.iter().map(|part| part.text.as_str()).collect();
    words.join(" ").chars().take(80).collect()
}
