//! Turns a study into its record.

use super::Study;
use crate::record::write::{rule_tags, start_tags, tag_lines, wrapped};
use crate::rules::Seat;
use std::collections::HashMap;

pub fn write_study(study: &Study) -> String {
    let mut tags = rule_tags(&study.start);
    tags.extend(
        study
            .tags
            .iter()
            .map(|(name, value)| ((*name).to_owned(), value.clone())),
    );
    if study.start != study.start.usual_start() {
        tags.extend(start_tags(&study.start));
    }
    let mut writer = Writer {
        study,
        next_moves: HashMap::new(),
        words: Vec::new(),
    };
    for (index, made) in study.moves.iter().enumerate() {
        writer
            .next_moves
            .entry(made.follows)
            .or_default()
            .push(index);
    }
    writer.comment(&study.comment);
    writer.line_after(None, true);
    tag_lines(tags) + &wrapped(&writer.words) + "\n"
}

struct Writer<'a> {
    study: &'a Study,
    next_moves: HashMap<Option<usize>, Vec<usize>>,
    /// No line is broken within one.
    words: Vec<String>,
}

impl Writer<'_> {
    fn comment(&mut self, text: &str) {
        self.words
            .extend((!text.is_empty()).then(|| format!("{{{text}}}")));
    }

    /// The second seat's move needs its number only where something has come before it.
    fn one_move(&mut self, index: usize, needs_number: bool) {
        let made = &self.study.moves[index];
        self.comment(&made.preface);
        let number = match made.seat {
            Seat::FIRST => format!("{}. ", made.round),
            _ if needs_number => format!("{}... ", made.round),
            _ => String::new(),
        };
        self.words
            .push(format!("{number}{}{}", made.made, made.mark));
        self.comment(&made.comment);
    }

    fn line_after(&mut self, mut last: Option<usize>, mut needs_number: bool) {
        while let Some(choices) = self.next_moves.remove(&last) {
            let main = choices[0];
            self.one_move(main, needs_number);
            for &other in &choices[1..] {
                let begin = self.words.len();
                self.one_move(other, true);
                self.line_after(Some(other), !self.study.moves[other].comment.is_empty());
                self.words[begin].insert(0, '(');
                self.words
                    .last_mut()
                    .into_iter()
                    .for_each(|word| word.push(')'));
            }
            needs_number = choices.len() > 1 || !self.study.moves[main].comment.is_empty();
            last = Some(main);
        }
    }
}
