//! Turns a record into a study.

use super::pieces::{self, Piece};
use super::{KEPT_TAGS, LONGEST_COMMENT, LONGEST_TAG, MOST_DEPTH, MOST_MOVES, Study};
use crate::game::setup;
use crate::record::asides::{self, Tags};
use crate::record::grammar::{Kind, Token};
use crate::record::{BadMove, Unreadable, moves};
use crate::rules::{Position, RuleSet, Seating, Variant};

pub fn read_study(bytes: &[u8]) -> Result<Study, Unreadable> {
    let (tags, pieces) = pieces::split(&asides::decode_as_written(bytes))?;
    if setup::seating(tags.get("seats").unwrap_or("2"))? != Seating::Two {
        return Err(Unreadable::StudyNeedsTwo);
    }
    let tagged = setup::variant(|name| tags.get(name))?;
    let study = read_under(tagged, &tags, &pieces);
    // What the tags leave open, the moves decide.
    let study = match study {
        Err(refusal) if tags.get("rules").is_none() => {
            let open = Variant {
                rules: RuleSet::Open,
                ..tagged
            };
            read_under(open, &tags, &pieces).or(Err(refusal))?
        }
        _ => study?,
    };
    if study.moves.is_empty() && tags.get("seats").or(tags.get("position")).is_none() {
        return Err(Unreadable::RecordWithoutMoves);
    }
    Ok(study)
}

fn read_under(variant: Variant, tags: &Tags, pieces: &[Piece]) -> Result<Study, Unreadable> {
    let usual = setup::start(Seating::Two, variant)?;
    let cells = tags
        .get("position")
        .map_or_else(|| usual.cells(), str::to_owned);
    let mut study = Study::at(setup::position(
        &usual,
        &cells,
        setup::turn(tags.get("turn"))?,
    )?);
    for name in KEPT_TAGS {
        let value = tags.get(&name.to_lowercase());
        if value.is_some_and(|value| value.chars().count() > LONGEST_TAG) {
            return Err(Unreadable::TagTooLong {
                tag: name.into(),
                characters: LONGEST_TAG,
            });
        }
        study
            .tags
            .extend(value.map(|value| (name, value.to_owned())));
    }
    let mut reader = Reader {
        study,
        positions: Vec::new(),
        line: Line::default(),
        outer: Vec::new(),
    };
    pieces.iter().try_for_each(|piece| reader.take(piece))?;
    Ok(reader.study)
}

/// The main line or a variation, as far as it has been read.
#[derive(Default)]
struct Line {
    /// The move that its next one follows.
    last: Option<usize>,
    /// Its own first move.
    first: Option<usize>,
    /// What was said before that.
    preface: String,
}

struct Reader {
    study: Study,
    /// The one after each of the study's moves.
    positions: Vec<Position>,
    line: Line,
    /// The lines that this one is a variation within.
    outer: Vec<Line>,
}

/// Comments that follow each other become one.
fn add_to(comment: &mut String, more: &str) -> Result<(), Unreadable> {
    if more.is_empty() {
        return Ok(());
    }
    *comment = format!("{comment} {more}").trim().to_owned();
    if comment.chars().count() > LONGEST_COMMENT {
        return Err(Unreadable::CommentTooLong {
            characters: LONGEST_COMMENT,
        });
    }
    Ok(())
}

impl Reader {
    fn take(&mut self, piece: &Piece) -> Result<(), Unreadable> {
        // The last move of this line's own.
        let latest = self.line.first.and(self.line.last);
        match piece {
            Piece::Moves(tokens) => self.play(tokens)?,
            Piece::Mark(mark) => latest
                .into_iter()
                .for_each(|index| self.study.moves[index].mark = mark),
            Piece::Comment(comment) => self.comment(comment)?,
            Piece::Open if self.outer.len() == MOST_DEPTH => {
                return Err(Unreadable::StudyTooDeep { depth: MOST_DEPTH });
            }
            Piece::Open => {
                let last = latest.map_or(self.line.last, |index| self.study.moves[index].follows);
                let variation = Line {
                    last,
                    ..Line::default()
                };
                self.outer
                    .push(std::mem::replace(&mut self.line, variation));
            }
            Piece::Close => {
                let outer = self.outer.pop().unwrap_or_default();
                // Brackets with no move in them may have had a comment.
                let ended = std::mem::replace(&mut self.line, outer);
                self.comment(&ended.preface)?;
            }
        }
        Ok(())
    }

    fn comment(&mut self, text: &str) -> Result<(), Unreadable> {
        let comment = match self.line.first.and(self.line.last) {
            Some(index) => &mut self.study.moves[index].comment,
            None if self.outer.is_empty() => &mut self.study.comment,
            None => &mut self.line.preface,
        };
        add_to(comment, text)
    }

    fn play(&mut self, mut tokens: &[Token]) -> Result<(), Unreadable> {
        while let [first, rest @ ..] = tokens {
            let reached = self
                .line
                .last
                .map_or(self.study.start, |index| self.positions[index]);
            let must_pass = reached.moves().is_empty();
            let position = if must_pass { reached.passed() } else { reached };
            if must_pass && first.kind == Kind::Pass || moves::begins_with_a_name(&position, tokens)
            {
                tokens = rest;
                continue;
            }
            let parts;
            (parts, tokens) = tokens.split_at(moves::length_of_move(&position, tokens));
            self.make(position, parts)?;
        }
        Ok(())
    }

    fn make(&mut self, position: Position, parts: &[Token]) -> Result<(), Unreadable> {
        if self.study.moves.len() == MOST_MOVES {
            return Err(Unreadable::StudyTooLong { moves: MOST_MOVES });
        }
        let made = match Seating::Two.seats().any(|seat| position.is_filled(seat)) {
            true => Err(BadMove::RecordGoesOn),
            false => moves::read_move(&position, parts),
        };
        let made = made.map_err(|why| self.refusal(position, parts, why))?;
        self.positions.push(position.after(&made));
        let index = self.study.add(self.line.last, position.turn(), made);
        self.study.moves[index].preface = std::mem::take(&mut self.line.preface);
        self.line.first.get_or_insert(index);
        self.line.last = Some(index);
        Ok(())
    }

    fn refusal(&self, position: Position, parts: &[Token], why: BadMove) -> Unreadable {
        let all = &self.study.moves;
        let number = std::iter::successors(self.line.last, |&index| all[index].follows).count() + 1;
        let round = self.study.round_after(self.line.last, position.turn());
        let text = moves::quoted(parts);
        if self.outer.is_empty() {
            return Unreadable::BadRecordMove {
                number,
                round,
                text,
                why,
            };
        }
        let first = match self.line.first.map(|index| &all[index]) {
            Some(first) => format!("{}. {}", first.round, first.made),
            None => format!("{round}. {text}"),
        };
        Unreadable::BadVariationMove {
            number,
            round,
            text,
            first: first.into(),
            why,
        }
    }
}
