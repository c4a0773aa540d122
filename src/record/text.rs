//! Finds the tags and the moves in a record as people type and save it. Nothing here knows the board.

use super::Unreadable;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use regex_lite::{Captures, Regex};
use std::collections::HashMap;
use std::sync::LazyLock;
use unicode_normalization::UnicodeNormalization;

const QUOTES: &[char] = &['"', '\'', '“', '”', '„', '‘', '’', '‚', '«', '»', '`'];

const ONE_TO_A_GAME: [&str; 8] = ["game", "event", "rules", "seats", "seat0", "date", "result", "position"];

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is sound")
}

/// Tags and comments are one pattern, since either may have the other's brackets in it.
static ASIDE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?xim)
          \[ \s* (?<name> [a-z]{2,} \x20? \d? ) \s* [:=]? \s*
              (?: " (?<escaped> (?: [^"\\\n] | \\. )* ) " \s* | (?<bare> [^\[\]\n]* ) ) \]
        | ^ [\x20\t]* (?<key> game|rules|seats|seat\x20?\d|date|result|reason|left|clock|position ) [\x20\t]* [:=]
              (?<value> [^\n]* )
        | \{ [^{}]* \}
        | \( (?: [^()] | \( [^()]* \) )* \)
        | (?: ^ | [\x20\t] ) (?: \#[^\d\n] | // | % ) [^\n]*"#,
    )
});

/// Whatever none of these matches only separates.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?xi)
          (?<draw> 1[/⁄]2 - 1[/⁄]2 )
        | (?<year> \b (?: \d+ [-./] ){0,2} (?:19|20)\d\d (?: [-./] \d+ ){0,2} \b )
        | (?<numbering> \d+ (?: \.+ | [):] ) )
        | (?<holes> [a-z]?\d+ (?: (?: [-=>x]+ | to ) [a-z]?\d+ | [a-z]\d+ )* \b )
        | (?<pass> pass(?:es|ed)? \b )
        | (?<filler> (?: to|x|moves?|round|turn|red|yellow|green|blue|purple|white ) \b | [a-z]+: | \$\d+ )
        | (?<word> [\w{}ª-ɏͰ-ῼぁ-힣] [\w{}ª-ɏͰ-ῼぁ-힣-]* )",
    )
});

static HOLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)(?:[-=>x]+|to)?([a-z]?\d+)"));

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// One hole, or several that are joined.
    Holes,
    Pass,
    /// Something that stands where a move should.
    Word,
    Numbering,
    Year,
    Draw,
}

pub struct Token {
    pub kind: Kind,
    pub text: String,
}

impl Token {
    pub fn holes(&self) -> impl Iterator<Item = &str> {
        HOLE.captures_iter(&self.text).filter_map(|found| Some(found.get(1)?.as_str()))
    }

    fn is_number(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    fn is_move(&self) -> bool {
        self.kind == Kind::Holes && !self.is_number()
    }

    fn is_by_name(&self) -> bool {
        self.kind == Kind::Holes && self.holes().any(|hole| hole.parse::<u64>().is_err())
    }
}

pub struct Text {
    /// By their names in lower case.
    tags: HashMap<String, String>,
    pub moves: Vec<Token>,
}

impl Text {
    pub fn new(bytes: &[u8]) -> Result<Self, Unreadable> {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let text = detector.guess(None, Utf8Detection::Allow).decode(bytes).0;
        let text: String = text.replace("\r\n", "\n").chars().filter_map(plain_space).collect();

        // A line like `Game: Ann against Bo` may be only a title, so a tag in brackets comes before it.
        let (mut tags, mut loose_tags, mut is_several) = (HashMap::new(), HashMap::new(), false);
        let body = ASIDE.replace_all(&text, |found: &Captures| {
            if let Some((name, value)) = tag(found) {
                let is_loose = found.name("key").is_some();
                is_several |= !is_loose && ONE_TO_A_GAME.contains(&name.as_str()) && tags.contains_key(&name);
                if is_loose { &mut loose_tags } else { &mut tags }.insert(name, value);
            }
            " "
        });
        loose_tags.extend(tags);
        let mut text = Self { tags: loose_tags, moves: Vec::new() };
        text.read_moves(&body.nfkc().map(plain_dash).collect::<String>().replace("-\n", "-"))?;
        if is_several { Err(Unreadable::SeveralGames) } else { Ok(text) }
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    fn read_moves(&mut self, body: &str) -> Result<(), Unreadable> {
        let mut moves = 0;
        for line in body.lines().map(line_tokens) {
            if is_prose(&line, moves > 0) {
                continue;
            }
            for token in line {
                moves += usize::from(token.is_move());
                match token.kind {
                    Kind::Numbering if moves > 1 && matches!(token.text.as_str(), "1." | "1)" | "1:") => {
                        return Err(Unreadable::SeveralGames);
                    }
                    Kind::Numbering => {}
                    Kind::Draw => self.add_result("1 1"),
                    _ => self.moves.push(token),
                }
            }
        }
        // A number on its own is a hole only in a record that has nothing else.
        if moves > 0 {
            self.moves.retain(|token| !token.is_number());
        }
        if self.moves.iter().any(Token::is_by_name)
            && let Some(result) = self.moves.pop_if(|last| matches!(last.text.as_str(), "1-0" | "0-1"))
        {
            self.add_result(&result.text);
        }
        Ok(())
    }

    fn add_result(&mut self, result: &str) {
        self.tags.entry("result".into()).or_insert_with(|| result.into());
    }
}

/// Any line end or space as the plain one, and nothing for what cannot be seen.
fn plain_space(character: char) -> Option<char> {
    match character {
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character).filter(|character| !character.is_control()),
    }
}

fn plain_dash(character: char) -> char {
    if matches!(character, '‐'..='―' | '−' | '×' | '→' | '⇒' | '➔' | '➜' | '⟶') {
        '-'
    } else {
        character
    }
}

fn tag(found: &Captures) -> Option<(String, String)> {
    let name = found.name("name").or(found.name("key"))?.as_str().to_lowercase().replace(' ', "");
    let Some(escaped) = found.name("escaped") else {
        let value = found.name("bare").or(found.name("value"))?.as_str();
        return Some((name, value.trim().trim_matches(QUOTES).trim().into()));
    };
    let parts: Vec<_> = escaped.as_str().split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
    Some((name, parts.join("\\").trim().into()))
}

/// A semicolon separates moves, unless words follow it: then it begins a comment, as in chess.
fn line_tokens(line: &str) -> Vec<Token> {
    let kinds = [
        ("holes", Kind::Holes),
        ("numbering", Kind::Numbering),
        ("word", Kind::Word),
        ("pass", Kind::Pass),
        ("year", Kind::Year),
        ("draw", Kind::Draw),
    ];
    let token = |found: Captures| {
        let (_, kind) = kinds.into_iter().find(|(name, _)| found.name(name).is_some())?;
        Some(Token { kind, text: found[0].into() })
    };
    let mut parts = line.split(';').map(|part| TOKEN.captures_iter(part).filter_map(token).collect::<Vec<_>>());
    let first = parts.next().unwrap_or_default();
    let is_comment = |part: &[Token]| {
        // One mistyped move between semicolons must be refused, not passed over.
        let is_plain_word =
            |token: &Token| token.kind == Kind::Word && !token.text.contains(|c: char| c.is_ascii_digit());
        part.first().is_some_and(|first| first.kind != Kind::Numbering) && part.iter().any(is_plain_word)
    };
    first.into_iter().chain(parts.take_while(|part| !is_comment(part)).flatten()).collect()
}

/// Whether a line is a title or a remark, and no part of the game.
fn is_prose(line: &[Token], has_begun: bool) -> bool {
    let words = line.iter().filter(|token| matches!(token.kind, Kind::Word | Kind::Year)).count();
    let moves = line.iter().filter(|token| token.is_move()).count();
    match line.first() {
        Some(first) if first.kind == Kind::Numbering => false,
        _ if has_begun => moves == 0 && words > 1,
        Some(first) if first.is_move() && first.holes().count() > 1 => false,
        _ => words > moves,
    }
}
