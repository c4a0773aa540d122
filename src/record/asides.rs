//! Takes a record's tags, comments and variations out, and leaves the text in which its moves
//! stand.

use super::Unreadable;
use super::grammar::{has_move, pattern};
use super::times::without_times;
use crate::rules::HouseRule;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use regex_lite::{Captures, Regex};
use std::collections::HashMap;
use std::sync::LazyLock;
use unicode_normalization::UnicodeNormalization;

const QUOTES: &[char] = &[
    '"', '\'', '“', '”', '„', '‘', '’', '‚', '«', '»', '`', '＂', '＇', '「', '」',
];

const ONE_TO_A_GAME: [&str; 8] = [
    "game", "event", "rules", "seats", "seat0", "date", "result", "position",
];

/// All but variations, which nest. They are one pattern, since each may have the others' brackets
/// in it.
static ASIDE: LazyLock<Regex> = LazyLock::new(|| {
    let house_rules = HouseRule::ALL.map(HouseRule::name).join("|");
    pattern(&format!(
        r#"(?xim)
          [\[［] \s* (?<name> [a-z]{{2,}} \x20? \d? ) \s* [:=：]? \s*
              (?: " (?<escaped> (?: [^"\\\n] | \\. )* ) " \s* | (?<bare> [^\[\]［］\n]* ) ) [\]］]
        | ^ \x20* (?<key> rules|{house_rules}|seats|seat\x20?\d|date|result|reason|left|clock|position ) \x20* [:=：] (?<value> [^\n]* )
        | [{{｛] [^{{}}｛｝]* [}}｝]
        | https?:// \S*
        | (?: ^ | \x20 ) (?: (?: [\#＃] [^\d０-９\n] | // | ／／ | [%％] ) [^\n]* | (?<remark> ; [^;\n]* ) )"#,
    ))
});

/// Letters and lines that look like a dash. They are one only between holes, as `ー` also ends
/// `プレイヤー`.
static STROKE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b[ー一ᅳ─━゠־]+>?\b"));

/// By their names in lower case.
#[derive(Default)]
pub struct Tags(HashMap<String, String>);

impl Tags {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0
            .get(name)
            .map(String::as_str)
            .filter(|value| !value.is_empty())
    }

    pub fn add_unless_given(&mut self, name: &str, value: &str) {
        self.0.entry(name.into()).or_insert_with(|| value.into());
    }
}

pub fn decode(bytes: &[u8]) -> String {
    with_plain_spaces(&decode_as_written(bytes))
}

pub fn decode_as_written(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let text = detector.guess(None, Utf8Detection::Allow).decode(bytes).0;
    text.replace("\r\n", "\n")
}

pub fn with_plain_spaces(text: &str) -> String {
    text.chars().filter_map(plain_space).collect()
}

pub fn split(text: &str) -> Result<(Tags, String), Unreadable> {
    let (tags, rest) = take_out(text, |_| " ".to_owned())?;
    Ok((tags, without_variations(&plain(&rest)).replace("-\n", "-")))
}

/// Leaves the variations in. A remark after a semicolon gives way to what `instead` makes of it.
pub fn take_out(
    text: &str,
    mut instead: impl FnMut(&str) -> String,
) -> Result<(Tags, String), Unreadable> {
    let mut tags = Tags::default();
    let mut loose_tags = Vec::new();
    let mut is_several = false;
    let rest = ASIDE.replace_all(text, |found: &Captures| {
        if is_part_of_the_game(found) {
            return found[0].to_owned();
        }
        match tag(found) {
            Some(tag) if found.name("key").is_some() => loose_tags.push(tag),
            Some((name, value)) => {
                let is_once_only = ONE_TO_A_GAME.contains(&name.as_str());
                is_several |= tags.0.insert(name, value).is_some() && is_once_only;
            }
            None if let Some(remark) = found.name("remark") => {
                return instead(&remark.as_str()[1..]);
            }
            None => {}
        }
        " ".to_owned()
    });
    loose_tags
        .iter()
        .for_each(|(name, value)| tags.add_unless_given(name, value));
    if is_several {
        Err(Unreadable::SeveralGames)
    } else {
        Ok((tags, rest.into_owned()))
    }
}

/// A line like `Left: d1-e6` is no tag, and a semicolon begins a comment only if words come with
/// it.
fn is_part_of_the_game(found: &Captures) -> bool {
    let is_word = |word: &str| word.chars().count() > 1 && word.chars().all(char::is_alphabetic);
    let has_words = |remark: &str| {
        remark
            .split([' ', ';'])
            .any(|word| is_word(word) && !word.eq_ignore_ascii_case("to"))
    };
    let is_numbered = |remark: &str| {
        remark[1..]
            .trim_start()
            .starts_with(|first: char| first.is_ascii_digit())
    };
    let unquoted = found
        .name("bare")
        .filter(|bare| !bare.as_str().starts_with(QUOTES));
    found
        .name("value")
        .or(unquoted)
        .is_some_and(|value| has_move(&plain(value.as_str())))
        || found
            .name("remark")
            .is_some_and(|remark| is_numbered(remark.as_str()) || !has_words(remark.as_str()))
}

/// A sad face, or a bracket that is never closed, hides nothing.
fn without_variations(text: &str) -> String {
    let mut kept = String::new();
    let mut opened_at = Vec::new();
    for character in text.chars() {
        if character == '(' && !kept.ends_with(':') && !kept.ends_with(":-") {
            opened_at.push(kept.len());
        }
        match opened_at.pop_if(|_| character == ')') {
            Some(start) => kept.replace_range(start.., " "),
            None => kept.push(character),
        }
    }
    kept
}

pub fn plain(text: &str) -> String {
    // A number in a circle would become part of the hole beside it.
    let text: String = text
        .replace(|character| matches!(character, '①'..='⒛'), " ")
        .nfkc()
        .map(plain_dash)
        .collect();
    without_times(&STROKE.replace_all(&text, "-"))
}

/// Any line end or space as the plain one, and nothing for what cannot be seen.
fn plain_space(character: char) -> Option<char> {
    match character {
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => {
            None
        }
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character).filter(|character| !character.is_control()),
    }
}

fn plain_dash(character: char) -> char {
    if matches!(
        character,
        '‐'
            ..='―'
                | '−'
                | '⁃'
                | '˗'
                | '⸺'
                | '×'
                | '→'
                | '⇒'
                | '⇨'
                | '➔'
                | '➜'
                | '➡'
                | '⟶'
    ) {
        '-'
    } else {
        character
    }
}

fn tag(found: &Captures) -> Option<(String, String)> {
    let name = found
        .name("name")
        .or(found.name("key"))?
        .as_str()
        .to_lowercase()
        .replace(' ', "");
    let value = value(found)?;
    // A title, and a name in a tag that is about one seat, are kept as they were written.
    let is_free_text = name == "event" || name.ends_with(|last: char| last.is_ascii_digit());
    Some((
        name,
        if is_free_text {
            value
        } else {
            value.nfkc().collect()
        },
    ))
}

fn value(found: &Captures) -> Option<String> {
    let Some(escaped) = found.name("escaped") else {
        let value = found.name("bare").or(found.name("value"))?.as_str();
        return Some(value.trim().trim_matches(QUOTES).trim().into());
    };
    let parts: Vec<_> = escaped
        .as_str()
        .split("\\\\")
        .map(|part| part.replace("\\\"", "\""))
        .collect();
    Some(parts.join("\\").trim().into())
}
