//! Finds the moves in what is left of a record once its comments and variations are out. Nothing
//! here knows the board.
//!
//! There is one rule: whatever looks like a move is played or refused. Words are passed over
//! wherever they stand.

use super::Unreadable;
use super::asides::Tags;
use super::mistyped::{could_be_a_move, is_mistyped, near_hole};
use regex_lite::{Captures, Regex};
use std::sync::LazyLock;

/// A letter of a script that puts spaces between its words.
pub const LETTER: &str = "[a-zA-ZÀ-ÖØ-öø-ɏͰ-ῼ]";
/// Chinese, Japanese and Korean words touch what stands beside them, so they end where a move
/// begins.
const CJK: &str = "[ぁ-ゟァ-ヺー-힣]";

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is sound")
}

/// Whatever none of these matches only separates.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let near_hole = near_hole();
    pattern(&format!(
        r"(?xi)
          (?<draw> 1[/⁄]2 - 1[/⁄]2 )
        | (?<filler> \b (?: \d+ [-./] ){{0,2}} (?:19|20)\d\d (?: [-./] \d+ ){{0,2}} \b | \$\d+
            | [a-z]{{2,}} \x20? \d{{0,2}} : \B
            | (?: to|x|moves?|round|turn|red|yellow|green|blue|purple|white ) \b | [a-z]+: )
        | (?<label> (?: {LETTER}{{2,}} | {CJK}+ ) (?: \x20? \d\d? )? : | (?: 玩家 | プレイヤー | 플레이어 ) \x20? \d \x20 )
        | (?<counted> {CJK}*? 第 \x20? \d+ | \d+ (?: 手目 | [手局回步轮輪年月日分秒수턴] ) )
        | (?<numbering> \d+ (?: \.+ | [):] ) )
        | (?<holes> [a-z]?\d+ (?: (?: [-=>x]+ | to ) [a-z]?\d+ | [a-z]\d+ )* \b
            (?<tail> [-=>]+ (?: \w+ | (?-i: {near_hole} ) ) )? )
        | (?<pass> pass(?:es|ed)? \b )
        | (?<word> (?: \w | {LETTER} ) (?: [\w-] | {LETTER} )* | {CJK}+ )"
    ))
});

static HOLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)(?:[-=>x]+|to)?([a-z]?\d+)"));

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Holes that are joined.
    Path,
    /// One hole by its name. Those that follow it may make up its move.
    Hole,
    /// A hole's id, in a record that has nothing else, and otherwise only a number.
    Number,
    Pass,
    /// Something that stands where a move should, and is none.
    Mistyped,
    /// Among the moves, one that follows a move's number. It names who moves, or stands for a move
    /// that is missing.
    Word,
    /// A word that is known to stand for no move, such as `Игрок 1:` or `第3手`.
    Label,
    Numbering,
    Draw,
}

pub struct Token {
    pub kind: Kind,
    pub text: String,
}

impl Token {
    fn new(found: &Captures) -> Option<Self> {
        let text = &found[0];
        let is = |group| found.name(group).is_some();
        let kind = match () {
            () if is("filler") => return None,
            () if is("draw") => Kind::Draw,
            () if is("label") || is("counted") => Kind::Label,
            () if is("numbering") => Kind::Numbering,
            () if is("pass") => Kind::Pass,
            () if is("tail") || is("word") && is_mistyped(text) => Kind::Mistyped,
            () if is("word") => Kind::Word,
            () if text.bytes().all(|byte| byte.is_ascii_digit()) => Kind::Number,
            () if HOLE.find_iter(text).count() == 1 => Kind::Hole,
            () => Kind::Path,
        };
        Some(Self {
            kind,
            text: text.into(),
        })
    }

    pub fn holes(&self) -> impl Iterator<Item = &str> {
        HOLE.captures_iter(&self.text)
            .filter_map(|found| Some(found.get(1)?.as_str()))
    }

    fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Path | Kind::Hole | Kind::Mistyped)
    }

    fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Label)
    }

    fn is_by_name(&self) -> bool {
        self.is_move() && self.holes().any(|hole| hole.parse::<u64>().is_err())
    }
}

fn tokens(line: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = TOKEN
        .captures_iter(line)
        .filter_map(|found| Token::new(&found))
        .collect();
    for index in 1..tokens.len() {
        if tokens[index - 1].kind == Kind::Numbering
            && begins_with_a_mistyped_move(&tokens[index..])
        {
            tokens[index].kind = Kind::Mistyped;
        }
    }
    tokens
}

fn begins_with_a_mistyped_move(tokens: &[Token]) -> bool {
    let words = tokens
        .iter()
        .take(2)
        .take_while(|token| token.kind == Kind::Word);
    let words: Vec<&str> = words.map(|word| word.text.as_str()).collect();
    words
        .first()
        .is_some_and(|first| could_be_a_move(first) || could_be_a_move(&words.join(" ")))
}

pub fn has_move(text: &str) -> bool {
    tokens(text)
        .iter()
        .any(|token| token.kind == Kind::Path && token.is_by_name())
}

/// A heading such as `Room B2` or `Ann 2-1 Bo`: words, with at most one thing that could be part of
/// a move and is not one by name.
fn is_heading(line: &[Token], names_its_holes: bool) -> bool {
    let mut doubtful = line.iter().filter(|token| token.is_move());
    let is_only_doubtful = match (doubtful.next(), doubtful.next()) {
        (Some(one), None)
            if one.kind == Kind::Mistyped && one.holes().count() == 1 && !one.is_by_name() =>
        {
            true
        }
        (Some(one), None) => names_its_holes && (one.kind == Kind::Hole || !one.is_by_name()),
        (first, _) => {
            first.is_none()
                && line
                    .iter()
                    .filter(|token| token.kind == Kind::Number)
                    .count()
                    < 2
        }
    };
    is_only_doubtful && line[0].kind != Kind::Numbering && line.iter().any(Token::is_word)
}

/// Until both of two seats have moved, a second `1.` may be the other's.
fn has_a_round(moves: &[Token]) -> bool {
    moves.iter().filter(|token| !token.is_word()).count() > 3
        || moves
            .iter()
            .filter(|token| token.kind == Kind::Path)
            .count()
            > 1
}

/// How a whole record writes its holes.
#[derive(Clone, Copy)]
pub struct Writing {
    names_its_holes: bool,
    has_only_ids: bool,
}

impl Writing {
    pub fn of(text: &str) -> Self {
        let all = || text.lines().flat_map(tokens);
        Self {
            names_its_holes: all().any(|token| token.is_by_name()),
            has_only_ids: !all().any(|token| matches!(token.kind, Kind::Path | Kind::Hole)),
        }
    }
}

/// The tokens that have to be played, in order. A result among them goes to `tags`.
pub fn moves(text: &str, writing: Writing, tags: &mut Tags) -> Result<Vec<Token>, Unreadable> {
    let lines: Vec<Vec<Token>> = text
        .lines()
        .map(tokens)
        .filter(|line| !line.is_empty())
        .collect();
    let Writing {
        names_its_holes,
        has_only_ids,
    } = writing;
    let mut moves: Vec<Token> = Vec::new();
    // A word right after a move's number may stand for that move, unless it is the record's last.
    let mut gap: Option<Token> = None;
    for line in lines {
        let is_prose = is_heading(&line, names_its_holes);
        if is_prose && (moves.is_empty() || !line.iter().any(Token::is_move)) {
            continue;
        }
        let mut follows_number = false;
        let mut follows_word = false;
        for token in line {
            let kind = token.kind;
            match kind {
                Kind::Numbering
                    if matches!(token.text.as_str(), "1." | "1)" | "1:") && has_a_round(&moves) =>
                {
                    return Err(Unreadable::SeveralGames);
                }
                Kind::Draw => tags.add_unless_given("result", "1 1"),
                Kind::Word if follows_number => gap = gap.or(Some(token)),
                Kind::Numbering => {
                    gap = gap.map(|word| Token {
                        kind: Kind::Mistyped,
                        ..word
                    })
                }
                Kind::Word | Kind::Label => {}
                Kind::Number if !has_only_ids => {}
                Kind::Path | Kind::Hole | Kind::Number | Kind::Pass | Kind::Mistyped => {
                    moves.extend(gap.take().into_iter().chain([token]));
                }
            }
            follows_number = kind == Kind::Numbering && !follows_word;
            follows_word = matches!(kind, Kind::Word | Kind::Label);
        }
    }
    if let Some(result) =
        moves.pop_if(|last| names_its_holes && matches!(last.text.as_str(), "1-0" | "0-1"))
    {
        tags.add_unless_given("result", &result.text);
    }
    Ok(moves)
}
