//! Cuts a study's record into its moves, comments, marks and brackets. Nothing here knows the board.

use crate::record::Unreadable;
use crate::record::asides::{self, Tags};
use crate::record::grammar::{self, Token, Writing, pattern};
use regex_lite::{Captures, Regex};
use std::sync::LazyLock;

/// In the order of PGN's `$1` to `$6`.
const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// A comment is kept as it was written, so it is taken out before the rest is made plain. Its
/// number stands in its place, between two of these.
const STAND_IN: char = '\u{e000}';

/// A tag may have braces in it. A comment that is never closed is one match, and not one more
/// search to the end for each brace.
static TAG_OR_COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"\[\s*\w+\s*"(?:[^"\\\n]|\\.)*"\s*\]|\{(?<comment>[^}]*)\}?|｛(?<wide>[^｝]*)｝?"#)
});

/// All that stands between moves. A sad face opens nothing.
static SIGN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"(?x) {STAND_IN} (?<comment> \d+ ) {STAND_IN} | :-?[()] | (?<bracket> [()] )
        | (?<mark> [!?]{{1,2}} ) | \$ (?<glyph> [1-6] ) \b"
    ))
});

pub enum Piece {
    Moves(Vec<Token>),
    Mark(&'static str),
    Comment(String),
    Open,
    Close,
}

/// Adds a comment to the others, and gives its stand-in.
fn set_aside(comments: &mut Vec<String>, comment: &str) -> String {
    let is_kept = |&character: &char| character == '\n' || !character.is_control();
    let comment = comment.trim().replace('\t', " ").replace('}', "｝");
    comments.push(comment.chars().filter(is_kept).collect());
    format!(" {STAND_IN}{}{STAND_IN} ", comments.len() - 1)
}

/// The text without its tags and with stand-ins for its comments, and those.
fn without_asides(text: &str) -> Result<(Tags, String, Vec<String>), Unreadable> {
    let mut comments: Vec<String> = Vec::new();
    let mut is_unclosed = false;
    let text = TAG_OR_COMMENT.replace_all(text, |found: &Captures| {
        let Some(comment) = found.name("comment").or(found.name("wide")) else {
            return found[0].to_owned();
        };
        is_unclosed |= comment.end() == text.len();
        set_aside(&mut comments, comment.as_str())
    });
    if is_unclosed {
        return Err(Unreadable::UnclosedComment);
    }
    // A remark runs to the end of its line, which may have a comment's stand-in on it.
    let keep_remark = |remark: &str| {
        let part = |(index, part): (usize, &str)| match index % 2 {
            0 => set_aside(&mut comments, part),
            _ => format!("{STAND_IN}{part}{STAND_IN}"),
        };
        remark.split(STAND_IN).enumerate().map(part).collect()
    };
    let (tags, rest) = asides::take_out(&asides::with_plain_spaces(&text), keep_remark)?;
    Ok((tags, rest, comments))
}

pub fn split(text: &str) -> Result<(Tags, Vec<Piece>), Unreadable> {
    let (mut tags, rest, comments) = without_asides(&text.replace(STAND_IN, ""))?;
    let rest = asides::plain(&rest).replace("-\n", "-");
    let writing = Writing::of(&SIGN.replace_all(&rest, " "));
    let mut pieces = Vec::new();
    let mut moves_from = 0;
    let mut depth = 0;
    for found in SIGN.captures_iter(&rest) {
        let whole = found.get(0).expect("there is a match");
        let before = &rest[moves_from..whole.start()];
        let part = |name| found.name(name).map(|part| part.as_str());
        let number = |name| part(name)?.parse::<usize>().ok();
        let mark = MARKS.into_iter().find(|&mark| part("mark") == Some(mark));
        // After a word, it is punctuation.
        let follows_a_move = !before.trim_end().ends_with(char::is_alphabetic);
        let piece = match (
            part("bracket"),
            mark.or(number("glyph").map(|glyph| MARKS[glyph - 1])),
        ) {
            (Some("("), _) => Piece::Open,
            // With no variation open, it ends a move's number.
            (Some(_), _) if depth > 0 => Piece::Close,
            (_, Some(mark)) if follows_a_move => Piece::Mark(mark),
            _ if let Some(comment) = number("comment").and_then(|index| comments.get(index)) => {
                Piece::Comment(comment.clone())
            }
            _ => continue,
        };
        depth += i32::from(matches!(piece, Piece::Open)) - i32::from(matches!(piece, Piece::Close));
        pieces.extend([
            Piece::Moves(grammar::moves(before, writing, &mut tags)?),
            piece,
        ]);
        moves_from = whole.end();
    }
    if depth > 0 {
        return Err(Unreadable::UnclosedVariation);
    }
    pieces.push(Piece::Moves(grammar::moves(
        &rest[moves_from..],
        writing,
        &mut tags,
    )?));
    Ok((tags, pieces))
}
