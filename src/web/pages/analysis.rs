//! The analysis board, for a position that its address holds, a game or a study.

use super::board::{Live, View};
use super::house_rules::Panel;
use super::{Frame, Result, Visit, render};
use crate::forms::{Field, RuleFields};
use crate::game::{BadSetup, GameId, setup};
use crate::protocol::{Cause, FlatTree, VariantFacts};
use crate::rating::Animal;
use crate::record::{LONGEST_COMMENT, LONGEST_TAG, Study, Unreadable};
use crate::rules::{Position, RuleSet, Seating};
use crate::words::Sentence;
use actix_web::HttpResponse;
use actix_web::web::Query;
use askama::Template;

#[derive(Template)]
#[template(path = "learn/analysis.html")]
struct AnalysisPage {
    frame: Frame,
    position: Position,
    board: Live,
    house_rules: Panel,
    refusal: Option<Sentence>,
    /// That of the game which the position is from.
    opponent: Option<Animal>,
    tree: FlatTree,
    /// So many moves of the main line have been made.
    made: usize,
    saved: Option<Saved>,
}

pub struct Saved {
    pub id: String,
    pub title: String,
    /// For a reader without scripts.
    pub record: String,
    pub is_own: bool,
    pub is_reported: bool,
}

impl AnalysisPage {
    fn new(visit: &Visit, study: Study) -> Self {
        let position = study.start;
        Self {
            frame: visit.frame("learn"),
            position,
            board: Live {
                view: View::new(&position, None),
                language: visit.language,
            },
            house_rules: Panel::for_two(position.variant(), visit.language),
            refusal: None,
            opponent: None,
            tree: study.into(),
            made: 0,
            saved: None,
        }
    }

    fn title(&self) -> String {
        match &self.saved {
            None => self.frame.t("analysis").to_string(),
            Some(saved) if saved.title.is_empty() => self.frame.t("study").to_string(),
            Some(saved) => saved.title.clone(),
        }
    }

    fn save_label(&self) -> Sentence {
        match &self.saved {
            None => self.frame.t("study-save"),
            Some(saved) if saved.is_own => self.frame.t("study-save-changes"),
            Some(_) => self.frame.t("study-save-copy"),
        }
    }

    /// The query that gives the page's position.
    fn position_query(&self) -> String {
        let Self { position, .. } = self;
        let mut query = format!(
            "cells={}&turn={}&rules={}",
            position.cells(),
            position.turn(),
            position.rules()
        );
        for (rule, value) in position.variant().house_rules() {
            query += &format!("&{}={value}", rule.name());
        }
        query
    }

    fn opponent(&self) -> Animal {
        self.opponent.unwrap_or(Animal::Chameleon)
    }

    fn variant(&self) -> VariantFacts {
        self.position.variant().into()
    }
}

#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub struct Address {
    cells: Option<String>,
    turn: Option<String>,
    opponent: Field<Animal>,
    /// One for two, whose moves are brought along, and how many of them to make.
    game: Option<GameId>,
    #[serde(rename = "move")]
    made: Option<String>,
    #[serde(flatten)]
    rules: RuleFields,
}

pub fn position(address: &Address) -> std::result::Result<Position, BadSetup> {
    let start = setup::start(Seating::Two, address.rules.variant()?)?;
    let turn = setup::turn(address.turn.as_deref())?;
    match &address.cells {
        Some(cells) => setup::position(&start, cells, turn),
        None => Ok(start),
    }
}

async fn study_of_game(visit: &Visit, id: &GameId) -> Result<Study> {
    let game = visit.site().games.game(id).await?;
    if game.seating() != Seating::Two {
        return Err(Unreadable::StudyNeedsTwo.into());
    }
    Ok(Study::of_game(game.play()))
}

pub fn of_study(visit: &Visit, study: Study, saved: Saved) -> HttpResponse {
    render(&AnalysisPage {
        saved: Some(saved),
        ..AnalysisPage::new(visit, study)
    })
}

/// A damaged link gives the start, and says what was wrong with it.
pub async fn show(visit: Visit, address: Query<Address>) -> Result<HttpResponse> {
    let (study, refusal) = match (&address.game, position(&address)) {
        (Some(id), _) => (study_of_game(&visit, id).await?, None),
        (None, Ok(position)) => (Study::at(position), None),
        (None, Err(bad)) => (
            Study::at(Position::start(Seating::Two, RuleSet::default())),
            Some(visit.language.tell(&Cause::of(&bad))),
        ),
    };
    let made = address.made.as_ref().and_then(|made| made.parse().ok());
    Ok(render(&AnalysisPage {
        made: made.unwrap_or(study.moves.len()),
        opponent: address.opponent.sound(),
        refusal,
        ..AnalysisPage::new(&visit, study)
    }))
}
