//! Adds the sentences that the API gives beside its facts. A page words the facts itself.

use super::{Language, Sentence};
use crate::game::RatingNews;
use crate::protocol::{ExplainedVerdict, GameEntry, Message, Occupant, Report, SeatState, State};

/// A message or an answer, or a part of one, that has room for sentences.
pub trait Worded: Sized {
    fn add_sentences(&mut self, language: Language);

    fn worded(mut self, language: Language) -> Self {
        self.add_sentences(language);
        self
    }
}

impl Worded for Message<'_> {
    fn add_sentences(&mut self, language: Language) {
        match self {
            Message::State(state) => state.add_sentences(language),
            Message::Said { phrase, text, .. } => *text = Some(language.tell(phrase).to_string()),
            Message::Error { whole, message, .. } => {
                *message = Some(language.tell(whole).to_string())
            }
            Message::Moved { .. } | Message::Presence { .. } | Message::Offer { .. } => {}
            Message::Hint { .. } | Message::Applause | Message::Beat => {}
        }
    }
}

impl Worded for State<'_> {
    fn add_sentences(&mut self, language: Language) {
        self.unrated_because = self.unrated.map(|cause| language.tell(&cause).to_string());
        self.seats
            .iter_mut()
            .for_each(|seat| seat.add_sentences(language));
        if let Some(result) = &mut self.result {
            let figures = result
                .facts
                .rating
                .as_ref()
                .map(|news| in_figures(news, language).to_string());
            result.headline = Some(language.tell(&result.facts.headline).to_string());
            result.detail = Some(language.tell(&result.facts.ending).to_string());
            result.rating = Some(
                figures
                    .or_else(|| self.unrated_because.clone())
                    .unwrap_or_default(),
            );
        }
    }
}

/// A program is always given the figures, where a page may lead with an animal.
fn in_figures(news: &RatingNews, language: Language) -> Sentence {
    use RatingNews::{Forfeited, Placing, Rated};
    match *news {
        Rated {
            rating,
            change,
            provisional,
        }
        | Placing {
            rating,
            change,
            provisional,
            ..
        } => language
            .t("figures-rated")
            .with("rating", rating)
            .with("change", change)
            .with("provisional", provisional),
        Forfeited {
            rating,
            change,
            provisional,
            ..
        } => language
            .t("figures-forfeited")
            .with("rating", rating)
            .with("change", change)
            .with("provisional", provisional),
    }
}

impl Worded for SeatState {
    fn add_sentences(&mut self, language: Language) {
        let name = match &self.occupant {
            Occupant::Nobody => None,
            Occupant::Computer(strength) => Some(match strength.exact_level() {
                Some(level) => language.t("computer-in-full").with("level", level),
                None => language.t("computer-by-rating").with("rating", strength),
            }),
            Occupant::Person(label) => Some(language.tell(label)),
        };
        self.name = name.map(|name| name.to_string());
        self.label = Some(language.tell(&self.called).to_string());
    }
}

impl Worded for GameEntry {
    fn add_sentences(&mut self, language: Language) {
        self.seats
            .iter_mut()
            .for_each(|seat| seat.add_sentences(language));
    }
}

impl Worded for ExplainedVerdict {
    fn add_sentences(&mut self, language: Language) {
        if let Some(reason) = &mut self.reason {
            reason.text = Some(language.tell(&reason.explanation.reason).to_string());
        }
    }
}

impl Worded for Report {
    fn add_sentences(&mut self, language: Language) {
        self.moves
            .iter_mut()
            .for_each(|verdict| verdict.add_sentences(language));
    }
}
