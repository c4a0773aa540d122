//! How the room and the projector both put things.

use crate::game::GameResult;
use crate::pairing::{Phase, Standing};
use crate::site::Tournament;
use crate::web::pages::house_rules::Card;
use crate::words::{Language, Sentence};

/// As `2½`, which reads the same in every language.
pub fn points(points: &f64) -> String {
    let fraction = ["", "¼", "½", "¾"][(points.fract() * 4.0) as usize];
    match points.trunc() {
        0.0 if !fraction.is_empty() => fraction.to_owned(),
        whole => format!("{whole}{fraction}"),
    }
}

pub fn score(result: &GameResult) -> &'static str {
    match result {
        GameResult::First => "1–0",
        GameResult::Draw => "½–½",
        GameResult::Second => "0–1",
        GameResult::Neither => "0–0",
    }
}

/// In two halves, to be read aloud and copied.
pub fn spaced(code: &str) -> String {
    let (first, second) = code.split_at(code.len() / 2);
    format!("{first} {second}")
}

impl Tournament {
    pub(in crate::web::pages::clubs) fn name(
        &self,
        index: &usize,
        language: &Language,
    ) -> Sentence {
        language.tell(&self.member(*index).label())
    }

    pub(in crate::web::pages::clubs) fn heading(&self, language: &Language) -> Sentence {
        let number = self.rounds.len();
        let rounds = self.planned_rounds();
        match self.phase {
            Phase::Waiting => language.t("tournament-waiting"),
            Phase::Playing => language
                .t("round-playing")
                .with("number", number)
                .with("rounds", rounds),
            Phase::BetweenRounds => language
                .t("round-over")
                .with("number", number)
                .with("rounds", rounds),
            Phase::Over => language.t("tournament-over"),
        }
    }

    /// A few tags side by side.
    pub(in crate::web::pages::clubs) fn tags(&self, language: &Language) -> String {
        let terms = self.terms;
        let mut tags = vec![language.t("tournament-format").with("format", terms.format)];
        tags.extend(terms.clock.map(|clock| language.clock(&clock)));
        tags.extend(
            terms
                .variant
                .house_rules()
                .map(|(rule, _)| Card::new(rule, *language).name),
        );
        tags.extend(terms.is_rated.then(|| language.t("rated")));
        let tags: Vec<String> = tags.iter().map(Sentence::to_string).collect();
        tags.join(" · ")
    }

    /// Once it is over, each of the first three places with all who share it.
    pub(in crate::web::pages::clubs) fn podium(&self) -> Vec<Vec<Standing>> {
        let mut placed = self.standings();
        placed.retain(|line| self.phase == Phase::Over && line.place <= 3 && line.points > 0.0);
        let steps = placed.chunk_by(|one, other| one.place == other.place);
        steps.map(<[_]>::to_vec).collect()
    }
}
